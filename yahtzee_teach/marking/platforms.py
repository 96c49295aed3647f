"""How each learning platform names a pupil's files. To add one, use it in `owners`."""

import re
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

_MOODLE = re.compile(r"(.*?)(?:_([0-9]+)_?)?_assignsubmission_")
_CANVAS = re.compile(
    r"""
    (?: (?P<name> (?:[a-z0-9_]|[^\x00-\x7f])+? ) _ )??  # in any script, and never in capitals
    (?P<late> LATE_|late_ )?
    (?P<id> (?(name) [1-9][0-9]* | anon_(?!\d{5})[1-9A-Za-z]{5} ) ) _  # or marked anonymously
    (?: (?P<file> [1-9][0-9]* ) _ | (?:text|link)\.html$ )
    """,
    re.VERBOSE,
)
_VERSION = re.compile(r"(?i)(?:[vw]er[sz](?:i|j|ã|e\b)\w{0,4}?|версия|版本)[ _]?([0-9]{1,6})")
_SUBMITTED, _WORKING = "submitted files", "working files"


class Owner(NamedTuple):
    """What a file's name says about whose work it is. In Moodle, that may be a group."""

    platform: str  # "moodle", "canvas" or "teams"
    name: str
    id: str
    name_is_whole: bool = True  # if it is not, the name that the pupil typed is better
    is_late: bool = False
    feedback_folder: str = ""  # where the platform looks for their page, in a zip of feedback
    version: int = 0  # the highest is the latest, and -1 is a draft that was not handed in


Owners = dict[PurePosixPath, Owner]


def owners(files: Collection[PurePosixPath]) -> Owners:
    """The owner of each file of one download that has one.

    A pupil chooses the end of a file's name, so what a platform puts before it comes first.
    """
    found = {file: owner for file in files if (owner := _moodle(file.parent.parts))}
    found |= _teams([file for file in files if file not in found])
    found |= _canvas([file for file in files if file not in found])
    rest = [file for file in files if file not in found]
    return found | {file: owner for file in rest if (owner := _moodle([file.name]))}


def _moodle(parts: Iterable[str]) -> Owner | None:
    """`Full Name_104231_assignsubmission_file`, as a folder or as the start of a file's name."""
    for found in filter(None, map(_MOODLE.match, parts)):
        if not found[2]:  # the default group has no number
            return Owner("moodle", found[1], found[1])
        return Owner("moodle", found[1], found[2], feedback_folder=f"{found[0]}file_")
    return None


def _canvas(files: Collection[PurePosixPath]) -> Owners:
    """`surnamefirst_48212_9913401_work.ipynb`, with `LATE` after the name if it was.

    A pupil may call their own file `homework_3_1_mine.ipynb`. So a short last number, or a name
    with an underscore, counts only if the whole download is as Canvas would have made it.
    """
    found = {file: match for file in files if (match := _CANVAS.match(file.name))}
    numbers = [match["file"] for match in found.values() if match["file"]]
    is_all_canvas = (
        len(found) == len(files)
        and len(set(numbers)) == len(numbers)
        and len({match["id"] for match in found.values()}) > 1
    )
    return {
        file: Owner("canvas", match["name"] or match["id"], match["id"], False, bool(match["late"]))
        for file, match in found.items()
        if is_all_canvas or not ("_" in (match["name"] or "") or 0 < len(match["file"] or "") < 5)
    }


class _Place(NamedTuple):
    """Where a file lies in Teams' folders."""

    root: tuple[str, ...]  # the folders above the pupil's
    pupil: str
    assignment: str
    version: int


def _teams(files: Collection[PurePosixPath]) -> Owners:
    """`Submitted files/PUPIL/ASSIGNMENT/Version 2/work.ipynb`, or that from `PUPIL` on."""
    places = {file: place for file in files if (place := _place(file.parent.parts))}
    places |= _drafts([file for file in files if file not in places], places.values())
    # `Class/Ana/Version 1` beside `Class/Bo/Version 1` must not make one pupil called Class.
    pupils = {(place.root, place.pupil) for place in places.values()}
    is_unsure = len(pupils) == 1 and not any(_is_root(root[-1]) for root, _ in pupils if root)
    if is_unsure and len({place.assignment for place in places.values()}) > 1:
        return {
            file: Owner("teams", place.assignment, place.assignment, False, version=place.version)
            for file, place in places.items()
        }
    # Two classes may each have a pupil of one name.
    is_one_class = len({place.root for place in places.values() if place.version >= 0}) <= 1
    return {
        file: Owner(
            "teams",
            place.pupil,
            place.pupil if is_one_class else "/".join([*_class_of(place.root), place.pupil]),
            version=place.version,
        )
        for file, place in places.items()
        if place.pupil
    }


def _is_root(folder: str) -> bool:
    """A folder that is synced to a computer has the class's name before its own."""
    return folder.casefold().endswith((_SUBMITTED, _WORKING))


def _class_of(root: tuple[str, ...]) -> tuple[str, ...]:
    return root[:-1] if root and root[-1].casefold() in (_SUBMITTED, _WORKING) else root


def _place(folders: tuple[str, ...]) -> _Place | None:
    for depth, folder in enumerate(folders):
        if depth and (found := _VERSION.fullmatch(folder)):
            *root, pupil, assignment = ("",) * (depth < 2) + folders[:depth]
            return _Place(tuple(root), pupil, assignment, int(found[1]))
        if _is_root(folder) and folders[depth + 2 :]:
            pupil, assignment, *below = folders[depth + 1 :]
            found = re.fullmatch(r"\D*([0-9]{1,6})", below[0]) if below else None
            version = int(found[1]) if found else 0
            is_draft = folder.casefold().endswith(_WORKING)
            return _Place(folders[: depth + 1], pupil, assignment, -1 if is_draft else version)
    return None


def _drafts(
    files: Collection[PurePosixPath], handed_in: Collection[_Place]
) -> dict[PurePosixPath, _Place]:
    """In any language, "Working files" has the pupils' folders again, but with no versions."""
    roots = {place.root for place in handed_in}
    known = {(place.root[:-1], place.pupil, place.assignment) for place in handed_in if place.root}
    beside = {
        file: _Place(file.parts[:-3], file.parts[-3], file.parts[-2], version=-1)
        for file in files
        if len(file.parts) > 3 and file.parts[:-3] not in roots
    }
    working = {p.root for p in beside.values() if (p.root[:-1], p.pupil, p.assignment) in known}
    return {file: place for file, place in beside.items() if place.root in working}
