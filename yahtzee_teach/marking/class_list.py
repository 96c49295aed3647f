"""Reads the names in a class list, and says who on it has handed nothing in."""

import re
from collections.abc import Sequence
from contextlib import suppress

from yahtzee_lib.common.numbers import brief

from .cells import printable
from .gradebook import canvas, moodle
from .names import Register, alphabetical, like_names
from .sheets import Rows, read_tables

_WHO = "(?:pupil|student|learner|candidate|participant|legal|preferred)?s?"
_HEADINGS = {  # without accents, spaces or punctuation
    "first": f"{_WHO}(first(name)?|forename|givenname|vorname|prenom|voornaam|nombre)s?",
    "last": f"{_WHO}(last(name)?|surname|familyname|nachname|achternaam|nomdefamille|apellido)s?",
    "whole": f"{_WHO}((full|display)?names?|nom|naam|nomcomplet|nombrecompleto|surnameforename)?"
    "|nameof(pupil|student)|vollstandigername|(eleve|alumno|schuler|leerling)s?",
}
_ADVICE = "Put the heading Name above the names, or First name and Last name above two columns."
_NUMBERING = re.compile(r"^(\d+[.)]?\s+|\d+[.)]|[-*•]\s+)")
_TYPED = re.compile(r'[^,;\t"]+(, [^,;\t"\d@]+)?[,;]?')  # "Ana Lee" or "Lee, Ana"
_TITLE = re.compile(r"(?i)\b(class|list|register|roster|group|maths?|mathematics)\b")
_SUMMARY = re.compile(r"(?i)((grand |class )?(total|average|mean)|count)\b[\W\d]*")


def read_class_list(name: str, data: bytes) -> list[str]:
    """The names in some lines of text, a CSV or xlsx file, or a platform's gradebook."""
    try:
        sheets = read_tables(data, _sense)
        headed = {title: rows for title, rows in sheets.items() if _heading_row(rows) is not None}
        if len(lists := headed or sheets) > 1:
            titles = ", ".join(map(brief, lists))
            raise ValueError(f"It has several sheets ({titles}). Keep only this class's.")
        names = [name for rows in lists.values() for name in _names(rows)]
        if not names:
            raise ValueError("It shows no names. Give one on each line.")
    except ValueError as error:
        raise ValueError(f"The class list {printable(name)} cannot be read. {error}") from None
    return names


def missing(names: Sequence[str], pupils: Sequence[str]) -> tuple[list[str], list[str]]:
    """Those of a class list's `names` who are not among the `pupils` with a row, and remarks.

    Only the same name makes a pupil present. One that is merely like it gets a remark.
    """
    if not names:
        return [], []
    register = Register(names)
    present: set[int] = set()
    shared: dict[int, list[int]] = {}
    unknown, remarks = [], []
    for pupil in pupils:
        places = register.find(pupil)
        if free := [place for place in places if place not in present]:
            present.add(free[0])
            shared[places[0]] = places
        elif places:
            remarks.append(f"{pupil} has more rows than places on the class list.")
        else:
            unknown.append(pupil)
    for first, places in shared.items():
        if (rows := len(present.intersection(places))) < len(places):
            remarks.append(
                f"{names[first]} is on the class list {len(places)} times, but only {rows} of "
                "them handed in, and the name does not say which."
            )
    absent = [name for place, name in enumerate(names) if place not in present]
    for pupil, like in zip(unknown, like_names(unknown, absent), strict=True):
        hint = f" It may be {' or '.join(like[:3])}, who is shown as missing." if like else ""
        remarks.append(f"{pupil} is not on the class list.{hint}")
    return absent, list(dict.fromkeys(remarks))


def _sense(rows: Rows) -> tuple[int, ...]:
    """Typed lines stay whole, commas and all. Anything else is split wherever it can be."""
    if not rows:
        return ()
    is_typed = all(len(row) == 1 and _TYPED.fullmatch(row[0].strip()) for row in rows)
    top = _heading_row(rows)
    headings = 0 if top is None else sum(map(bool, rows[top]))
    splits = sum(sum(map(bool, row)) > 1 for row in rows)
    return headings if headings > 1 else 0, is_typed, splits


def _kind(heading: str) -> str:
    letters = re.sub(r"[\W_]", "", alphabetical(heading[:60]))
    kinds = (kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters))
    has_initial = re.search(r"\s\w\.?$", heading)  # Pupil S is not "pupils"
    return next(kinds, "") if len(letters) > 1 and not has_initial else ""


def _heading_row(rows: Rows) -> int | None:
    """The row with most headings for names, since a title above it may be "Students"."""
    scores = [(sum(bool(_kind(c)) for c in row), sum(map(bool, row))) for row in rows[:20]]
    best = max(scores)
    return scores.index(best) if best[0] else None


def _names(rows: Rows) -> list[str]:
    if export := canvas.table(rows):
        return canvas.Export(export, "").names
    if _heading_row(rows) is None and (worksheet := moodle.table(rows)):
        with suppress(ValueError):  # a list of one's own may start with numbers such as A123
            return moodle.Worksheet(worksheet).names
    rows = [[" ".join(printable(cell).split()) for cell in row] for row in rows]
    rows = [row for row in rows if not _SUMMARY.fullmatch(next(filter(None, row), ""))]
    top = _heading_row(rows) if rows else None
    if top is None:
        names = _without_headings(rows)
    else:
        names = _under(rows[top], [row for row in rows[top + 1 :] if row != rows[top]])
    return [name for name in map(_bare, names) if any(map(str.isalnum, name))]


def _bare(name: str) -> str:
    return _NUMBERING.sub("", name).strip(",; ")


def _under(headings: list[str], rows: Rows) -> list[str]:
    columns: dict[str, list[int]] = {kind: [] for kind in _HEADINGS}
    for place, heading in enumerate(headings):
        if (kind := _kind(heading)) and any(_has_letters(row[place]) for row in rows):
            columns[kind].append(place)
    first, last, whole = columns.values()
    if first and whole and not last and any(row[first[0]] not in row[whole[0]] for row in rows):
        last = whole  # in German and French, the surname is headed "name"
    parts = [first, last] if first and last else [whole or first or last]
    for places in parts:
        if any(row[place] != row[places[0]] for place in places[1:] for row in rows):
            choices = " and ".join(brief(headings[place]) for place in places)
            raise ValueError(f"The columns {choices} could each hold the names. Remove one.")
    return [" ".join(row[places[0]] for places in parts if places) for row in rows]


def _without_headings(rows: Rows) -> list[str]:
    columns = [column for column in zip(*rows, strict=True) if any(map(_has_letters, column))]
    if len(columns) > 1:  # numbers, classes and addresses may stand beside the names
        columns = [c for c in columns if 2 * sum(map(_is_only_words, c)) > sum(map(bool, c))]
    if len(columns) != 1 and not (len(columns) == 2 and _are_halves(*columns)):
        raise ValueError(f"No heading says which column holds the names. {_ADVICE}")
    # With a comma between its halves, a name matches whichever of them is the surname.
    names = [_bare(", ".join(filter(None, parts))) for parts in zip(*columns, strict=True)]
    odd = [name for name in names if name and not _is_only_words(name)]
    if len(odd) == len(names):  # the pupils may all be numbered
        odd = [name for name in odd if "@" in name]
    if odd := odd or list(filter(_TITLE.search, names[:1])):
        raise ValueError(f"{brief(odd[0])} may not be a name. {_ADVICE}")
    return names


def _are_halves(*columns: Sequence[str]) -> bool:
    """First names and surnames are mostly single words, and vary more than a house or a sex."""
    return all(
        2 * sum(" " in cell for cell in column) < len(column) < 2 * len(set(column))
        and max(map(len, column)) > 1
        and all(column)
        for column in columns
    )


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _is_only_words(cell: str) -> bool:
    return _has_letters(cell) and not re.search(r"[\d@:]", cell)
