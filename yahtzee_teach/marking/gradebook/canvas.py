"""Makes a file for Canvas to import, from the gradebook that it exported.

Canvas takes every cell of an import as the new grade, even a blank one. So the file has one
assignment's column, and only the pupils whose grade it fills in.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from yahtzee_lib.common.numbers import brief

from ..cells import as_csv, never_a_formula, printable
from ..names import same_name
from ..platforms import Owner
from ..sheets import Rows
from .matching import Grade, NoRow, Row, marks_to_write

_ASSIGNMENT = re.compile(r"(.*)\s\((\d+)\)", re.DOTALL)  # its title and its ID
_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")  # Canvas skips these
_POINTS_POSSIBLE = "Points Possible"


def table(rows: Rows) -> Rows:
    """The headings and the rows below them, or nothing if they are not Canvas's."""
    for place, row in enumerate(rows[:-1]):
        titles = [cell.strip().casefold() for cell in row]
        starts_well = titles[:2] == ["student", "id"] or titles[:3] == [
            "lastname",
            "firstname",
            "id",
        ]
        if starts_well and "section" in titles:
            return rows[place:]
    return []


class Export:
    def __init__(self, rows: Rows, column: str) -> None:
        self._headings, *below = ([cell.strip() for cell in row] for row in rows)
        titles = [heading.casefold() for heading in self._headings]
        self._id, self._section = titles.index("id"), titles.index("section")
        maximums = (r for r in below if same_name(r[0], _POINTS_POSSIBLE) and not r[self._id])
        self._maximums = next(maximums, [])
        below = [row for row in below if row is not self._maximums]
        self._rows = [row for row in below if row[self._id].isdecimal()]
        self._nobodys = [row for row in below if row[0] and not row[self._id].isdecimal()]
        if not self._rows:
            raise ValueError("No row has a number under ID. Export it again.")
        self._rows = [row for row in self._rows if not self._is_test_student(row)]
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, row in enumerate(self._rows):
            self._places[row[self._id]].append(place)
        self.names = list(map(self._name_in, self._rows))
        self._assignments = {
            place: found
            for place, heading in enumerate(self._headings)
            if (found := _ASSIGNMENT.fullmatch(heading)) and not _TOTAL.search(heading)
        }
        self._chosen = self._named(column) if column.strip() else None
        if column.strip() and self._chosen is None:
            choices = ", ".join(printable(self._headings[place]) for place in self._assignments)
            raise ValueError(
                f"It has no assignment called {brief(column)}. "
                + (f"Name one of these: {choices}." if choices else "Publish it and export again.")
            )

    def filled(self, grades: Sequence[Grade], title: str, out_of: int) -> tuple[bytes, list[str]]:
        """The file to import, and what the teacher should know about it."""
        column = self._chosen or self._named(title)
        title = _as_a_title(title)
        column = column or self._named(title)  # Canvas itself would match a title that it has
        is_from_canvas = any(g.owner and g.owner.platform == "canvas" for g in grades)
        if not column and is_from_canvas and len(self._assignments) == 1:
            (column,) = self._assignments
        heading = self._headings[column] if column else title
        maximum = self._maximum(column) if column else Fraction(out_of)
        rows = [self._pupil(row, row[column] if column else "") for row in self._rows]
        marks, remarks = marks_to_write(rows, grades, maximum, "canvas", self._rows_of)
        if not column:
            remarks.insert(
                0,
                f"The marks are in a new column, {heading}, out of {out_of}. When Canvas asks "
                "what it is, choose a new assignment. To fill in an assignment that Canvas "
                "already has, name its column and mark again.",
            )
        elif not self._chosen:
            remarks.insert(0, f"The marks are in the column {printable(heading)}.")
        if any(row.grade == "N/A" for row in rows):
            remarks.append(
                "Canvas shows N/A, and takes no grade, where the work was not set for that pupil "
                "or is still anonymous."
            )
        remarks += [f"{printable(row[0])}: this row has no ID." for row in self._nobodys]
        copy = [
            ["Student", "ID", "Section", heading],
            [f"    {_POINTS_POSSIBLE}", "", "", f"{float(maximum):.2f}"],
        ]
        for place, mark in marks.items():
            name, row = never_a_formula(self.names[place]), self._rows[place]
            copy.append([name, row[self._id], never_a_formula(row[self._section]), mark])
        return as_csv(copy), remarks

    def _name_in(self, row: list[str]) -> str:
        """Canvas wraps a name that starts with an equals sign as `="name"`."""
        parts = (re.sub(r'^="(.*)"$', r"\1", part) for part in row[: self._id] if part)
        return printable(", ".join(parts))

    def _is_test_student(self, row: list[str]) -> bool:
        """Its name may be translated, but it comes last, with 40 hex digits for a login."""
        has_its_login = any(re.fullmatch("[0-9a-f]{40}", cell) for cell in row[: self._section])
        is_named = same_name(self._name_in(row), "Test Student")
        return is_named or (has_its_login and row is self._rows[-1])

    def _pupil(self, row: list[str], grade: str) -> Row:
        name = self._name_in(row)
        return Row(name, f"{name} ({printable(row[self._id])})", grade, _points(grade))

    def _named(self, name: str) -> int | None:
        """The column of the assignment with this heading, title or ID."""
        for part in range(3):
            places = [
                p for p, found in self._assignments.items() if _tidy(found[part]) == _tidy(name)
            ]
            if len(places) > 1:
                choices = " or ".join(printable(self._headings[place]) for place in places)
                raise ValueError(f"Several assignments are called {brief(name)}. Name {choices}.")
            if places:
                self._maximum(places[0])
                return places[0]
        return None

    def _maximum(self, column: int) -> Fraction:
        if not self._maximums:
            raise ValueError(f"Canvas's gradebook has no row of {_POINTS_POSSIBLE}. Export again.")
        if not (maximum := _points(self._maximums[column])):
            raise ValueError(
                f"{printable(self._headings[column])} has {brief(self._maximums[column])} for "
                f"{_POINTS_POSSIBLE}. Give it some points in Canvas, and export again."
            )
        return maximum

    def _rows_of(self, owner: Owner) -> list[int]:
        if owner.id.startswith("anon"):
            raise NoRow("the work is anonymous, so enter its mark in SpeedGrader")
        places = self._places.get(owner.id, [])
        if len(places) != 1:
            raise NoRow(f"{'several rows have' if places else 'no row has'} the ID {owner.id}")
        name = self.names[places[0]]
        spellings = name, name.encode("ascii", "ignore").decode()  # as older versions filed it
        if owner.name != "anon" and not any(same_name(owner.name, each) for each in spellings):
            filed = printable(owner.name)
            raise NoRow(f"the row with the ID {owner.id} is {name}, but the file says {filed}")
        return places


def _tidy(title: str) -> str:
    return " ".join(printable(title, 400).casefold().split())


def _as_a_title(title: str) -> str:
    """Canvas would take "Homework (3)" for the assignment whose ID is 3."""
    title = _ASSIGNMENT.sub(r"\1 [\2]", printable(title) or "Homework")
    return never_a_formula(_TOTAL.sub(lambda words: words[0].capitalize(), title))


def _points(text: str) -> Fraction | None:
    """As Canvas reads a number: its last comma or point is the decimal one."""
    digits = re.sub(r"[.,](?=.*[.,])|\s", "", text[:40]).replace(",", ".")
    return Fraction(digits) if re.fullmatch(r"\d+(\.\d+)?", digits) else None
