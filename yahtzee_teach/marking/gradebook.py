"""Fills in Moodle's grading worksheet. Its headings are translated, so its shape is read."""

import re
from fractions import Fraction
from pathlib import Path

from yahtzee_lib.classroom.spreadsheets import Spreadsheet, file_bytes, read_sheets
from yahtzee_lib.common.numbers import brief, fixed

from .report import as_csv, never_a_formula
from .script import Script, printable

_ID = re.compile(r"\s*[^\W\d][^\d,;\t|]*(\d+)\s*")  # such as "Participant 104231"


class Gradebook:
    def __init__(self, path: Path) -> None:
        try:
            sheets = read_sheets(file_bytes(path), lambda sheet: (len(_table(sheet)),))
            tables = [table for sheet in sheets if not sheet.hidden and (table := _table(sheet))]
            if len(tables) != 1:
                raise ValueError(
                    f"It has {len(tables)} tables with headings, and then rows whose first column "
                    "is an identifier such as Participant 104231. Download it again."
                )
            self.headings, *self.rows = tables[0]
            self.place = self._grade_column()
        except ValueError as error:
            raise ValueError(f"{path} is not one Moodle grading worksheet. {error}") from None

    def _grade_column(self) -> int:
        """The maximum is one number all the way down, and the grade comes just before it."""
        pupils = [row for row in self.rows if _ID.fullmatch(row[0])]
        faults: dict[int, str] = {}
        for place in range(1, len(self.headings) - 1):
            for row in reversed(pupils):
                grade, maximum = map(_points, row[place : place + 2])
                if not maximum or maximum != _points(pupils[0][place + 1]):
                    faults[place] = f"The maximum grade of {row[0]} is {brief(row[place + 1])}. "
                elif row[place].strip() and grade is None:
                    faults[place] = f"The grade of {row[0]} is {brief(row[place])}. "
        titles = [heading.strip().casefold() for heading in self.headings]
        places = range(1, len(titles) - 1)
        titled = [p for p in places if titles[p : p + 2] == ["grade", "maximum grade"]]
        sound = [p for p in (titled if "grade" in titles else places) if p not in faults]
        if len(sound) != 1:
            raise ValueError(
                f"{''.join(faults.get(place, '') for place in titled)}It needs a Grade in points, "
                "just before a Maximum grade that is the same for all. Mend or download it again."
            )
        return sound[0]

    def filled(self, scripts: list[Script]) -> tuple[bytes, list[str]]:
        """A copy with the marks in it, and what the teacher should know about it."""
        by_id = {script.platform_id: script for script in scripts if script.moodle_folder}
        rows, left, matched = [self.headings], [], set()
        for row in self.rows:
            who = f"{printable(row[1])} ({printable(row[0])})"
            if not (found := _ID.fullmatch(row[0])):
                left.append(f"{who}: this row has no identifier, and is left out of the copy.")
                continue
            # Moodle would import an apostrophe in its last column, the teacher's own comments.
            rows.append([*map(never_a_formula, row[:-1]), row[-1]])
            script = by_id.get(found[1])
            matched.add(script and script.file)
            if not script or script.fault:
                left.append(f"{who}: {script.fault if script else 'no work has this ID'}.")
                continue
            grade, maximum = row[self.place].strip(), row[self.place + 1]
            share = Fraction(script.total, len(script.verdicts))
            mark = fixed(share * (_points(maximum) or 0), 2).replace(",", "")
            if not grade:
                rows[-1][self.place] = mark.replace(".", ",") if "," in maximum else mark
            elif _points(grade) != Fraction(mark):
                left.append(f"{who}: the grade {grade} was kept, though this work earns {mark}.")
        for script in scripts:
            if script.file not in matched:
                left.append(f"{script.pupil}: no row has the ID of {printable(script.file)}.")
        return as_csv(rows), left


def _points(text: str) -> Fraction | None:
    is_number = re.fullmatch(r"\s*\d{1,9}([.,]\d{1,20})?(E\+\d\d?)?\s*", text)
    return Fraction(text.replace(",", ".")) if is_number else None


def _table(sheet: Spreadsheet) -> list[list[str]]:
    """The headings and the rows below them, all of one width, or nothing if no row has an ID."""
    rows = [cells for _, cells in sheet.rows]
    for place, (above, cells) in enumerate(zip(rows, rows[1:], strict=False)):
        if _ID.fullmatch(cells[0]) and sum(map(bool, above)) > 3:
            table = [row + [""] * (len(above) - len(row)) for row in rows[place:]]
            return [] if _ID.fullmatch(above[0]) else table
    return []
