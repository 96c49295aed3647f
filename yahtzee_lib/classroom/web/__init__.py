"""The browser edition: the workbook as a static site, on JupyterLite and Pyodide."""
