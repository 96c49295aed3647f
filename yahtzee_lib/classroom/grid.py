"""The table on one sheet: its row of headings, and the rows below it."""

import re
from collections.abc import Iterable
from itertools import pairwise, takewhile

from ..common.numbers import brief
from .cells import is_hand, whole_number
from .headings import RESULTS, heading_word, meanings_of
from .spreadsheets import Spreadsheet

Row = dict[int, str]  # the cells that are filled, by their place
DIGITS = re.compile(r"\W*\d[\W\d]*")  # with any punctuation, but no letters


def best_headings(sheet: Spreadsheet) -> tuple[tuple[int, int], int, list[str]]:
    """The first row with most headings that we know: its score, its number and its cells."""
    found: list[tuple[tuple[int, int], int, list[str]]] = [((0, 0), 0, [])]
    for number, cells in sheet.rows[:200]:
        known = [m for m in meanings_of(cells).values() if m[:1].isalpha() and m != "note"]
        if known and not any(map(is_hand, cells)):
            found.append(((len(known), len(cells) - cells.count("")), number, cells))
    return max(found, key=lambda row: row[0])


class Grid:
    def __init__(self, sheet: Spreadsheet) -> None:
        _, self.number, self.headings = best_headings(sheet)
        self.meanings = meanings_of(self.headings)
        self.places = {meant: place for place, meant in self.meanings.items() if meant}
        words = _words(self.headings)
        below = {n: cells for n, cells in sheet.rows if n > self.number and _words(cells) != words}
        # A tally across that was typed as text, with no names, has no cell under "largest match".
        is_short = all(len(row) == 5 and all(map(DIGITS.fullmatch, row)) for row in below.values())
        is_short &= len(below) == 1 or any(row[0] == "0" for row in below.values())  # no Table 0
        if is_short and sheet.delimiter and list(words.values()) == ["largestmatch", *"12345"]:
            below = {number: ["", *cells] for number, cells in below.items()}
        self.rows = {number: self._filled(cells) for number, cells in below.items()}
        self.names = {number: self._name(row) for number, row in self.rows.items()}
        for above, n in pairwise(self.rows) if "frequency" in self.places else []:
            if self.has_result(self.rows[above]) and self.has_result(self.rows[n]):
                self.names[n] = self.names[n] or self.names[above]  # a tally may name a table once

    def remove(self, numbers: Iterable[int]) -> list[int]:
        """Take out these rows, unless one is a lone title, which may be about the rows below."""
        found = [n for n in numbers if len(self.rows[n]) > 1 or not self.names[n]]
        for number in found:
            del self.rows[number]
        return found

    def has_result(self, row: Row) -> bool:
        return any(self.meanings.get(p) in RESULTS and DIGITS.fullmatch(row[p]) for p in row)

    def heading(self, place: int) -> str:
        return "".join(self.headings[place : place + 1]).strip()

    def called(self, place: int) -> str:
        heading = self.heading(place)
        return f"column {place + 1} ({brief(heading) if heading else 'no heading'})"

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.rows.values() if place in row]

    def _name(self, row: Row) -> str:
        """A row's name, or else any words in place of its result or in the margin."""
        places = [self.places.get("largest match"), self.places.get("dice")]
        others = (row[p] for p in [*places, None if self.heading(0) else 0] if p in row)
        words = (text for text in others if not (DIGITS.fullmatch(text) or is_hand(text)))
        return " ".join((row.get(self.places.get("name", -1)) or next(words, "")).split())

    def _filled(self, cells: list[str]) -> Row:
        cells = [cell.strip(" \t\xa0") for cell in cells]
        start = self.places.get("dice", len(cells))
        run = list(takewhile(DIGITS.fullmatch, cells[start:]))
        if len(run) > 1 and not is_hand(run[0]):  # 3,3,3,5,6 without quotes spreads over five
            later = list(map(heading_word, self.headings[start + 1 :]))
            spare = len(list(takewhile(lambda word: not word, later)))
            if any(later) and not later[0].startswith(("note", "comment", "remark")):
                run = run[: 1 + (spare or max(0, len(cells) - len(self.headings)))]
            cells[start : start + len(run)] = [",".join(run), *[""] * min(spare, len(run) - 1)]
        return {place: cell for place, cell in enumerate(cells) if cell}


def count_in(row: Row, place: int) -> int:
    return whole_number(row.get(place, "")) or 0


def _words(cells: list[str]) -> Row:
    return {place: heading_word(cell) for place, cell in enumerate(cells) if cell.strip()}
