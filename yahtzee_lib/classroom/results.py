"""Reading the turns that a class played with real dice. docs/class-files.md gives the format."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from .._support.tables import Table, Tabular
from ..common.numbers import brief
from .sheet_reading import ClassRow, SheetReading, could_hold_a_turn
from .spreadsheets import file_bytes, read_sheets


@dataclass(frozen=True, repr=False)
class ClassResults(Tabular):
    """A class's turns, with `notes` on all that was passed over.

    The `warnings` are those of the notes that are about something that could hold turns.
    """

    rows: tuple[ClassRow, ...]
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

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
    try:
        sheets = read_sheets(bytes(data), lambda trial: SheetReading(trial).sense())
        readings = {each.title: SheetReading(each) for each in sheets}
        found = readings.pop(_choose(readings, sheet))
        name += f" (sheet {found.sheet.title!r})" if readings else ""
        found.refuse_if_faulty()
    except ValueError as error:
        raise ValueError(f"Cannot read {name}. {error}") from error.__cause__
    for title, other in readings.items():
        if rows := other.sheet.rows:
            is_summary = other.is_tally and found.agrees_with(other.turns)
            suspect = not is_summary and any(could_hold_a_turn(cells) for _, cells in rows)
            called = "The hidden sheet" if other.sheet.hidden else "Sheet"
            found.pass_over(f"{called} {title!r}", suspect and sheet is None)
    warnings = (note for note, is_warning in found.notes.items() if is_warning)
    return ClassResults(tuple(found.turns), tuple(found.notes), tuple(warnings))


def _choose(readings: dict[str, SheetReading], wanted: str | None) -> str:
    """The title of the sheet to use."""
    if wanted is not None:
        if wanted not in readings:
            titles = ", ".join(map(repr, filter(None, readings))) or "none, as it is a CSV file"
            raise ValueError(f"sheet is {brief(wanted)}, but the named sheets are: {titles}.")
        return wanted
    used = [title for title, r in readings.items() if r.turns or (r.faults and r.sense()[1] > 1)]
    used = [title for title in used if not readings[title].sheet.hidden] or used
    used = [title for title in used if not readings[title].is_tally] or used  # often a summary
    if len(used) > 1:
        raise ValueError(
            f"It has turns on several sheets: {', '.join(map(repr, used))}. Copy them all onto "
            f'one, or choose one: --sheet "NAME" after the command, or sheet="NAME" in Python.'
        )
    return used[0] if used else max(readings, key=lambda title: readings[title].sense())
