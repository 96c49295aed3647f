"""Writes marks into a copy of a platform's gradebook: `moodle` and `canvas` know one each."""

from ..cells import printable
from ..sheets import Rows, read_tables
from . import canvas, moodle
from .matching import Grade

__all__ = ["Grade", "Gradebook", "read_gradebook"]

Gradebook = moodle.Worksheet | canvas.Export


def read_gradebook(name: str, data: bytes, column: str = "") -> Gradebook:
    """Moodle's grading worksheet, or Canvas's export, in which `column` names an assignment."""
    try:
        sheets = list(read_tables(data, _sense).values())
    except ValueError as error:
        raise ValueError(f"The gradebook {printable(name)} cannot be read. {error}") from None
    exports = [table for rows in sheets if (table := canvas.table(rows))]
    worksheets = [table for rows in sheets if not exports and (table := moodle.table(rows))]
    if not exports and not worksheets:
        raise ValueError(
            f"{printable(name)} is neither Moodle's grading worksheet, whose rows start with an "
            "identifier such as Participant 104231, nor Canvas's exported gradebook, whose "
            "headings start with Student and ID. It needs its headings and at least one pupil. "
            "Download it again."
        )
    kind = "Canvas gradebook" if exports else "Moodle grading worksheet"
    try:
        if len(exports or worksheets) > 1:
            raise ValueError("It has one on each of several sheets. Keep only this class's.")
        return canvas.Export(exports[0], column) if exports else moodle.Worksheet(worksheets[0])
    except ValueError as error:
        raise ValueError(f"{printable(name)} cannot be filled in as a {kind}. {error}") from None


def _sense(rows: Rows) -> tuple[int, ...]:
    return len(canvas.table(rows)), len(moodle.table(rows))
