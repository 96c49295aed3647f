"""One cell of a class file, as people type it: a hand or a whole number."""

import re
import unicodedata
from contextlib import suppress

from ..common.numbers import brief
from ..hands import Hand


def bare(text: str) -> str:
    """A cell without the brackets, quotation marks and odd spaces that may surround its digits."""
    return unicodedata.normalize("NFKC", text).strip(" \t\n=\"'‘’“”[](){},;")


def read_hand(text: str, column: str = "dice") -> Hand:
    plain = bare(text)
    grouped = re.fullmatch(r"(\d\d)[ ,.'’]?(\d{3})(?:[.,]0+)?", plain)  # 33,356.00
    scientific = re.fullmatch(r"(\d)[.,](\d{4})0*[eE]\+?0*4", plain)  # 3.3356E+04
    if number := grouped or scientific:
        plain = number[1] + number[2]
    # Digits may touch in 333 56, but not among other marks: 12/3/24 is a date.
    marks = r"[-\s,;.:/|+_'\u2010-\u2015\u2212]+"
    if re.fullmatch(rf"[1-6](?:\s*[1-6]){{4}}|[1-6](?:{marks}[1-6]){{4}}\.?", plain):
        return tuple(sorted(map(int, re.findall("[1-6]", plain))))
    raise unexpected(column, text, "five faces from 1 to 6, such as 3 3 3 5 6")


def is_hand(text: str) -> bool:
    with suppress(ValueError):
        return bool(read_hand(text))
    return False


def is_result(text: str) -> bool:
    return is_hand(text) or whole_number(text) in range(1, 6)


def whole_number(text: str) -> int | None:
    """The number, however a spreadsheet has formatted it: 3, 3.0, 3,00 or 3E+00."""
    found = re.fullmatch(r"(\d{1,9})(?:[.,]0{0,2}|[.,]0{4,})?(?:[eE]\+?0+)?", bare(text))
    found = found or re.fullmatch(r"(\d)[.,]000(?:[eE]\+?0+)?", bare(text))
    return int(found[1]) if found else None


def read_number(text: str, column: str, high: int) -> int:
    number = whole_number(text)
    if number is None or not 1 <= number <= high:
        raise unexpected(column, text, f"a whole number from 1 to {high}")
    return number


def read_count(text: str, column: str) -> int:
    """A number of turns in a tally, where an empty cell or a dash means none."""
    number = whole_number(text) if text.strip("-–—") else 0
    if number is None or re.fullmatch(r"\d[.,]000", text):  # one, or a thousand?
        raise unexpected(column, text, "a number of turns, such as 0, 12 or 1000")
    return number


def unexpected(column: str, text: str, expected: str) -> ValueError:
    advice = ""
    if text.startswith("="):
        advice = " This formula has no saved answer: open the file in a spreadsheet and save it."
    elif re.fullmatch(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}( [\d:]+)?|\d+:\d\d(:\d\d)?", text):
        advice = " It looks like a date or time: format the column as Text and type it again."
    found = brief(text) if text else "empty"
    return ValueError(f"{column} is {found}. Expected {expected}.{advice}")
