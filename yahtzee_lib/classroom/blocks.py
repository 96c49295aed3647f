"""A block of a spreadsheet: a row of headings, and the rows below it."""

import re
from itertools import pairwise, takewhile

from .cells import heading_word, is_hand, whole_number

Row = dict[int, str]  # the cells that are filled, by their place
DIE_COLUMNS = [f"die {n}" for n in range(1, 6)]
# Each column's headings, as `heading_word` gives them. The earliest that a file has is used.
_HEADINGS = {
    "name": "name names pupil pupilname student studentname player table group groupname team",
    "dice": "finaldice finalhand dice hand",
    "largest match": "finallargestmatch largestmatch",
    "count": "count counts frequency howmany numberofturns turns observed total totals sum tally",
    **{f"die {n}": f"die{n} dice{n} d{n}" for n in range(1, 7)},
}
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "remarks"}
_TURN = re.compile(r"turn(\d+)")
_DIGITS = re.compile(r"[\W\d]+")  # with any punctuation, but no letters


class Block:
    def __init__(self, number: int, headings: list[str]) -> None:
        self.number, self.headings = number, headings
        self.words = list(map(heading_word, headings))
        self.rows: dict[int, Row] = {}  # by their numbers
        self.places: dict[str, int] = {}  # of each column that we know by its heading
        for column, spellings in _HEADINGS.items():
            if word := next((word for word in spellings.split() if word in self.words), None):
                self.places[column] = self.words.index(word)
        # A lone "Turn 1" only labels a row, so the columns of a form come in twos at least.
        turns = {n: turn for n, word in enumerate(self.words) if (turn := _TURN.search(word))}
        if len(turns) > 1 or ("dice" in self.places and "turn2" in self.words):
            self.places |= {f"turn {turn[1]}": place for place, turn in turns.items()}

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.rows.values() if place in row]

    def name(self, row: Row) -> str:
        return " ".join(row.get(self.places.get("name", -1), "").split())

    def only_labels_rows(self, place: int) -> bool:
        """Whether a column numbers the rows (1, 2, 3, 1, 2, ...), or is the same in each."""
        numbers = list(map(whole_number, self.column(place)))
        if None in numbers or len(numbers) < len(self.rows):
            return False
        counting_on = [b == (a or 0) + 1 for a, b in pairwise(numbers)]
        starts = [n for n, on in zip(numbers, [False, *counting_on], strict=True) if not on]
        is_constant = len(set(numbers)) == 1 and place != self.places.get("count")
        starts_again_at_one = set(starts[1:]) <= {0, 1}
        return is_constant or (starts_again_at_one and 2 * len(starts) <= len(numbers))

    def add(self, number: int, cells: list[str]) -> None:
        cells = [cell.strip(" \t\xa0") for cell in cells]
        cells = self._gathered(cells) if "dice" in self.places else cells
        self.rows[number] = {place: cell for place, cell in enumerate(cells) if cell}

    def _gathered(self, cells: list[str]) -> list[str]:
        """A row with its hand in one cell, though 3,3,3,5,6 without quotes spreads over five."""
        start = self.places["dice"]
        run = list(takewhile(_DIGITS.fullmatch, cells[start:]))
        if len(run) < 2:
            return cells
        later_headings = self.words[start + 1 :]
        unheaded = len(list(takewhile(lambda word: not word, later_headings)))
        if unheaded or not later_headings:  # it spread into spare columns, and moved nothing
            run = run[: 1 + unheaded] if any(later_headings) else run
            padding = [""] * (len(run) - 1)
        else:
            run, padding = run[: self._hand_width(cells, run)], []
        return [*cells[:start], ",".join(run), *padding, *cells[start + len(run) :]]

    def _hand_width(self, cells: list[str], run: list[str]) -> int:
        """How many of a run of numbers are the hand, when the rest belong to later columns."""
        # Each comma in the hand has pushed the row one cell further past the last heading.
        pushed = _last_filled(cells) - _last_filled(self.words)
        if is_hand(run[0]):
            has_decimal_comma = pushed > 0 and not run[1].strip("0")  # 33356,0
            return 2 if has_decimal_comma else 1
        if self.words[self.places["dice"] + 1] in _NOTE_HEADINGS:  # a note is not a number
            return len(run)
        empty_cells_pushed = min(len(cells) - len(self.words), 4)
        return 1 + max(0, pushed, empty_cells_pushed)


def _last_filled(cells: list[str]) -> int:
    return max(place for place, cell in enumerate(cells) if cell)
