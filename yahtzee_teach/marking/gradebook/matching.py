"""Which row of a gradebook each mark belongs in, and what to tell the teacher of the rest."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from yahtzee_lib.common.numbers import fixed

from ..cells import printable
from ..names import Register, like_names
from ..platforms import Owner


class Grade(NamedTuple):
    pupil: str
    owner: Owner | None
    share: Fraction | None  # of the full marks; None leaves the grade unfilled
    why: str = ""  # a clause that says why it is None


class Row(NamedTuple):
    """A pupil in a gradebook."""

    name: str  # empty if names are hidden
    label: str  # what a remark calls them
    grade: str  # as the gradebook has it
    points: Fraction | None  # that grade, if it is a number


class NoRow(Exception):
    """Its clause says why some work belongs in no row."""


def marks_to_write(
    rows: Sequence[Row],
    grades: Sequence[Grade],
    maximum: Fraction,
    platform: str,
    rows_of: Callable[[Owner], list[int]],
) -> tuple[dict[int, str], list[str]]:
    """The mark for each row that gets one, by its place, and the remarks.

    Work from the gradebook's own `platform` goes to `rows_of` its owner, and any other by name.
    """
    claims: dict[int, list[Grade]] = defaultdict(list)
    strays, others = [], []
    for grade in grades:
        if not grade.owner or grade.owner.platform != platform:
            others.append(grade)
            continue
        try:
            for place in rows_of(grade.owner):
                claims[place].append(grade)
        except NoRow as reason:
            strays.append(f"{printable(grade.pupil)}: {reason}. {_by_hand(grade, maximum)}")
    by_id = set(claims)
    strays += _claim_by_name(rows, others, claims, maximum)
    marks, remarks = {}, []
    for place, row in enumerate(rows):
        if reason_to_leave := _reason_to_leave(row, claims.get(place, []), maximum):
            remarks.append(f"{row.label}: {reason_to_leave}.")
        elif not row.grade:
            marks[place] = _mark(claims[place][0], maximum)
    if by_name := len(marks.keys() - by_id):
        strays.append(
            f"{by_name} of the grades went by the pupil's name alone, since the work has no "
            f"{platform.title()} ID."
        )
    return marks, remarks + strays


def _claim_by_name(
    rows: Sequence[Row], grades: Sequence[Grade], claims: dict[int, list[Grade]], maximum: Fraction
) -> list[str]:
    """Anyone can type a name, so it never takes a row from work that has the row's ID."""
    register, by_id = Register(row.name for row in rows), set(claims)
    strays, unknown = [], []
    for grade in grades:
        places = register.find(grade.pupil)
        if not places:
            unknown.append(grade)
        elif len(places) == 1 and places[0] not in by_id:
            claims[places[0]].append(grade)
        else:
            reason = "several rows have this name" if places[1:] else "other work has this row's ID"
            strays.append(f"{printable(grade.pupil)}: {reason}. {_by_hand(grade, maximum)}")
    free = [row.name for place, row in enumerate(rows) if place not in claims]
    for grade, like in zip(unknown, like_names([g.pupil for g in unknown], free), strict=True):
        hint = f", but it is like {' and '.join(like[:3])}" if like else ""
        reason = f"no row has this name{hint}"
        strays.append(f"{printable(grade.pupil)}: {reason}. {_by_hand(grade, maximum)}")
    return strays


def _reason_to_leave(row: Row, grades: list[Grade], maximum: Fraction) -> str:
    if not grades:
        return "no work was matched to this row"
    if len(grades) > 1:
        return f"{len(grades)} pieces of work match this row, so choose its grade yourself"
    (grade,) = grades
    if grade.share is None:
        return grade.why.rstrip(".") or "the mark is not known"
    mark = _mark(grade, maximum)
    if row.grade and row.points != Fraction(mark):
        return f"the grade {printable(row.grade)} was kept, though this work earns {mark}"
    return ""


def _mark(grade: Grade, maximum: Fraction) -> str:
    return "" if grade.share is None else fixed(grade.share * maximum, 2).replace(",", "")


def _by_hand(grade: Grade, maximum: Fraction) -> str:
    mark = _mark(grade, maximum)
    return f"The work earns {mark}, which is not filled in." if mark else "The work has no mark."
