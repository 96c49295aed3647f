"""The workbook on the web: the browser edition, which runs, and the static edition."""
