"""Text that pupils wrote, made safe for a line of a report or a cell of a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable


def printable(text: object, limit: int = 200) -> str:
    """One short line that any file can hold, whatever a pupil typed or called their work."""
    line = unicodedata.normalize("NFC", str(text)[:limit])
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in line).strip()


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles accents


def never_a_formula(text: str) -> str:
    """Where Excel expects semicolons, a new cell starts after each, and after a line break."""
    return re.sub(r'(^|[;\r\n])(?=(?:[^\S\r\n]|")*[-=+@].)', r"\1'", text)


def never_a_number(text: str) -> str:
    """Keeps a spreadsheet from turning 007 into 7, or 1/6 into a date."""
    return f"'{text}" if re.fullmatch(r"\d[\d\s.,:/%eE+-]*", text) else never_a_formula(text)
