"""Fills in Moodle's grading worksheet. Its headings are translated, so its shape is read."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from yahtzee_lib.common.numbers import brief

from ..cells import as_csv, never_a_formula, printable
from ..names import same_name
from ..platforms import Owner
from ..sheets import Rows
from .matching import Grade, NoRow, Row, marks_to_write

_ID = re.compile(r"\s*([^\W\d][^\d,;\t|]*)(\d+)\s*")  # such as "Participant 104231"
_DATE = re.compile(r"\s*-\s*|(?=.{0,80}\Z).*\d[:.]\d\d.*")
_PUPILS_HEADING = re.compile(r"^submission|online|en l[ií]")
_TEACHERS_HEADING = re.compile(r"feedback|[ck]omm?ent|remark|notes")


def table(rows: Rows) -> Rows:
    """The headings and the rows below them, or nothing if no row has an identifier."""
    for place, (above, cells) in enumerate(zip(rows, rows[1:], strict=False)):
        if _ID.fullmatch(cells[0]) and sum(map(bool, above)) > 3:
            return [] if _ID.fullmatch(above[0]) else rows[place:]
    return []


class Worksheet:
    """It starts with an identifier, any name, the status, any group, any marker and the grade."""

    def __init__(self, rows: Rows) -> None:
        self._headings, *below = rows
        self._titles = [heading.strip().casefold() for heading in self._headings]
        self._rows = [row for row in below if _ID.fullmatch(row[0])]
        self._nobodys = [row for row in below if not _ID.fullmatch(row[0])]
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, row in enumerate(self._rows):
            self._places[_ID.sub(r"\2", row[0])].append(place)
        self._grade = self._grade_column()
        self._name = self._name_column()
        self.names = [name for row in self._rows if (name := self._name_in(row))]

    def filled(self, grades: Sequence[Grade], title: str, out_of: int) -> tuple[bytes, list[str]]:
        """A copy with the marks in it, and what the teacher should know about it."""
        owners = {g.owner for g in grades if g.owner and g.owner.platform == "moodle"}
        maximum = self._rows[0][self._grade + 1]
        marks, remarks = marks_to_write(
            list(map(self._pupil, self._rows)),
            grades,
            _points(maximum) or Fraction(),
            "moodle",
            partial(self._rows_of, groups=self._groups(owners), ids=_ids_by_name(owners)),
        )
        theirs = self._pupils_columns()
        copy = [
            [never_a_formula(cell) if column in theirs else cell for column, cell in enumerate(row)]
            for row in self._rows
        ]
        for place, mark in marks.items():
            copy[place][self._grade] = mark.replace(".", ",") if "," in maximum else mark
        for row in self._nobodys:
            start = printable(" ".join(filter(None, row)), 60)
            remarks.append(f"{start}: this row has no identifier, and is left out of the copy.")
        return as_csv([self._headings, *copy]), remarks

    def _grade_column(self) -> int:
        """The maximum is one number all the way down, and the grade comes just before it."""
        places = range(1, len(self._titles) - 1)
        faults: dict[int, str] = {}
        for place in places:
            for row in reversed(self._rows):
                grade, maximum = map(_points, row[place : place + 2])
                if not maximum or maximum != _points(self._rows[0][place + 1]):
                    faults[place] = f"The maximum grade of {row[0]} is {brief(row[place + 1])}. "
                elif row[place].strip() and grade is None:
                    faults[place] = f"The grade of {row[0]} is {brief(row[place])}. "
        titled = [p for p in places if self._titles[p : p + 2] == ["grade", "maximum grade"]]
        sound = [p for p in (titled if "grade" in self._titles else places) if p not in faults]
        if len(sound) != 1:
            raise ValueError(
                f"{''.join(faults.get(place, '') for place in titled)}It needs a Grade in points, "
                "just before a Maximum grade that is the same for all. Mend or download it again."
            )
        return sound[0]

    def _name_column(self) -> int | None:
        """Where names are hidden the status comes second, and its few wordings repeat."""
        if "full name" in self._titles:
            return self._titles.index("full name")
        if self._grade <= 2 or re.match("stat|estado|état", self._titles[1]):
            return None
        return 1 if 2 * len({row[1] for row in self._rows}) > len(self._rows) else None

    def _name_in(self, row: list[str]) -> str:
        return printable(row[self._name]) if self._name else ""

    def _pupil(self, row: list[str]) -> Row:
        name, identifier, grade = self._name_in(row), printable(row[0]), row[self._grade].strip()
        return Row(name, f"{name} ({identifier})" if name else identifier, grade, _points(grade))

    def _groups(self, owners: set[Owner]) -> dict[str, list[int]]:
        """The members of each group. Under another heading, the files' names show the column."""
        if "group" in self._titles:
            columns = [self._titles.index("group")]
            wanted = {_as_filed(row[column]) for column in columns for row in self._rows}
        else:
            columns = list(range(2, self._grade))[-2:]
            wanted = {_as_filed(owner.name) for owner in owners if not self._is_named(owner)}
        for column in columns:
            members = defaultdict(list)
            for place, row in enumerate(self._rows):
                members[_as_filed(row[column])].append(place)
            members.pop("", None)
            if members.keys() & wanted:
                return members
        return {}

    def _is_named(self, owner: Owner) -> bool:
        """Whether the row with this ID has this name, or the word that stands for a hidden one."""
        words = printable(owner.name).split("-")  # before 4.1, a group's name could come first
        return any(
            same_name("-".join(words[start:]), name)
            for place in self._places.get(owner.id, [])
            for name in (self._name_in(self._rows[place]), _ID.sub(r"\1", self._rows[place][0]))
            for start in range(len(words))
        )

    def _rows_of(
        self, owner: Owner, groups: dict[str, list[int]], ids: dict[str, set[str]]
    ) -> list[int]:
        name = _as_filed(owner.name)
        if members := groups.get(name):
            if len(ids[name]) > 1:
                raise NoRow("several groups have this name")
            if not owner.id.isdigit() and len(members) > 1:
                raise NoRow("all who are in no group, or in several, share this one hand-in")
            return members
        places = self._places.get(owner.id, [])
        if len(places) > 1:
            raise NoRow(f"several rows have the ID {owner.id}")
        # Where the files hide names, they all carry one word, in whatever language.
        is_hidden = len(ids) == 1 and len(ids[name]) > 1 and not groups
        shows_nothing = not self._name and set(self._titles[2 : self._grade]) <= {"marker"}
        if places and (self._is_named(owner) or is_hidden or shows_nothing):
            return places
        if groups:
            raise NoRow("no row is in a group of this name")
        if not places:
            raise NoRow(f"no row has the ID {owner.id}")
        label = self._pupil(self._rows[places[0]]).label
        raise NoRow(f"the row with this ID is {label}, which does not show this name")

    def _pupils_columns(self) -> set[int]:
        """Those that a pupil may have written in. Moodle would import an apostrophe in the rest.

        The online text lies between the two dates, and the teacher's comments come after them.
        """
        after = range(self._grade + 2, len(self._titles))
        dates = [c for c in after if all(_DATE.fullmatch(row[c]) for row in self._rows)]
        last = max(dates[:2], default=len(self._titles))
        return {
            column
            for column, title in enumerate(self._titles)
            if _PUPILS_HEADING.search(title)
            or (column <= last and not _TEACHERS_HEADING.search(title))
        }


def _ids_by_name(owners: set[Owner]) -> dict[str, set[str]]:
    ids = defaultdict(set)
    for owner in owners:
        ids[_as_filed(owner.name)].add(owner.id)
    return ids


def _as_filed(group: str) -> str:
    """A group's name as a file's name has it. "A+" and "A-", or "1.1" and "11", stay apart."""
    cleaned = re.sub(r"""(amp|lt|gt|quot);|[&<>"`|':\\/*?]""", "", group).replace("_", " ")
    return " ".join(unicodedata.normalize("NFC", cleaned).split())


def _points(text: str) -> Fraction | None:
    is_number = re.fullmatch(r"\s*\d{1,9}([.,]\d{1,20})?(E\+\d\d?)?\s*", text)
    return Fraction(text.replace(",", ".")) if is_number else None
