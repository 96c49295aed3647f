"""Reading the turns that a class played with real dice. docs/class-files.md gives the format."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path

from .._support.tables import Table, Tabular
from ..common.numbers import brief
from .grid import best_headings
from .rows import ClassRow
from .sheet_reading import could_hold_turns, read_sheet
from .spreadsheets import Spreadsheet, file_bytes, read_sheets


class SeveralSheetsError(ValueError):
    """Its `problem` leaves out how to choose a sheet, for a caller that has its own way."""

    def __init__(self, problem: str) -> None:
        super().__init__(f'{problem} Or add sheet="NAME" after the file\'s name.')
        self.problem = problem


@dataclass(frozen=True, repr=False)
class ClassResults(Tabular):
    """A class's turns, with `notes` on all that was passed over."""

    rows: tuple[ClassRow, ...]
    notes: tuple[str, ...] = ()
    warnings = ()  # whatever could hold turns is read, or the file is refused

    @property
    def counts(self) -> Table[int, int]:
        """How many turns ended with each largest match."""
        counts = Counter(sorted(row.largest_match for row in self.rows))
        return Table(counts, "largest match", "turns")

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        return ("row", "name", "dice", "largest match"), [
            (row, name, " ".join(map(str, hand or ())), match)
            for row, name, hand, match in self.rows
        ]

    def __repr__(self) -> str:
        return "\n".join([super().__repr__(), *self.notes])

    def _repr_html_(self) -> str:
        return super()._repr_html_() + "".join(
            f'<p class="tex2jax_ignore mathjax_ignore">{escape(note)}</p>' for note in self.notes
        )


def read_class_results(path: str | os.PathLike[str], *, sheet: str | None = None) -> ClassResults:
    """Read a CSV or xlsx file with a row for each turn or for each pupil, or with a tally.

    `sheet` chooses among the sheets of a workbook that has turns on several.
    A `ValueError` lists the rows that cannot be read.
    """
    if not isinstance(path, str | os.PathLike):
        given = f"the {type(path).__name__} {brief(path)}"
        raise TypeError(f'path must be a file name such as "class.csv", not {given}.')
    file = Path(os.path.expanduser(path))
    return read_class_bytes(file_bytes(file), file.name, sheet=sheet)


def read_class_bytes(
    data: bytes | bytearray | memoryview, name: str, *, sheet: str | None = None
) -> ClassResults:
    """Like `read_class_results`, for an upload. The file's `name` is used only in messages."""
    if not isinstance(data, bytes | bytearray | memoryview):
        raise TypeError(f"data must be the bytes of a file, not the {type(data).__name__}.")
    if not isinstance(sheet, str | None):
        raise TypeError(f'sheet must be a name such as "Sheet1", not {brief(sheet)}.')
    called = name
    try:
        sheets = read_sheets(bytes(data), lambda trial: best_headings(trial)[0])
        chosen = _choose(sheets, sheet)
        called += f" (sheet {chosen.title!r})" * (len(sheets) > 1)
        turns, notes, _ = read_sheet(chosen)
    except ValueError as error:
        raise ValueError(f"Cannot read {called}. {error}") from error.__cause__
    others = [other for other in sheets if other.rows and other is not chosen]
    notes += [f"Sheet {other.title!r} was not used." for other in others]
    results = ClassResults(tuple(turns), tuple(notes))
    more = [other for other in others if sheet is None and _has_more_turns(other, chosen, results)]
    if more:
        titles = ", ".join(repr(each.title) + " (hidden)" * each.hidden for each in [chosen, *more])
        raise SeveralSheetsError(
            f"Cannot read {name}. Several sheets could hold turns: {titles}. Copy the turns onto "
            "one sheet and delete the others, or save the sheet that you want as a CSV file."
        )
    return results


def _choose(sheets: list[Spreadsheet], wanted: str | None) -> Spreadsheet:
    """The sheet that was asked for, or else the longest with headings that we know."""
    if wanted is None:
        return max(sheets, key=lambda s: (bool(best_headings(s)[1]), not s.hidden, len(s.rows)))
    titled = {sheet.title: sheet for sheet in sheets}
    if wanted not in titled:
        titles = ", ".join(map(repr, filter(None, titled))) or "none, as it is a CSV file"
        raise ValueError(f"sheet is {brief(wanted)}, but the named sheets are: {titles}.")
    return titled[wanted]


def _has_more_turns(other: Spreadsheet, chosen: Spreadsheet, results: ClassResults) -> bool:
    """A cover has none, and nor has a summary: a tally of the results, under other headings."""
    with suppress(ValueError):
        turns, _, is_tally = read_sheet(other)
        agrees = ClassResults(tuple(turns)).counts == results.counts
        return not (is_tally and agrees and best_headings(other)[2] != best_headings(chosen)[2])
    return any(could_hold_turns(cells) for _, cells in other.rows)
