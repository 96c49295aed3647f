"""How each learning platform names a pupil's files. To add one, use it in `pupils.gather`."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import NamedTuple

_CANVAS = re.compile(
    r"""
    (?: (?P<name> (?:[a-z0-9_]|[^\x00-\x7f])+? ) _ )??  # in any script, and never in capitals
    (?P<late> LATE_|late_ )?
    (?P<id> (?(name) [1-9][0-9]* | anon_(?!\d{5})[1-9A-Za-z]{5} ) ) _  # or marked anonymously
    (?: (?P<file> [1-9][0-9]* ) _ | text\. | link\. )
    """,
    re.VERBOSE,
)


class Owner(NamedTuple):
    """What a file's name says about whose work it is."""

    name: str
    id: str
    name_is_whole: bool = True  # if it is not, the name that the pupil typed is better
    is_late: bool = False
    feedback_folder: str = ""  # where the platform looks for their page, in a zip of feedback


def moodle(file: PurePosixPath) -> Owner | None:
    """`Full Name_104231_assignsubmission_file`, as a folder or as the start of a file's name."""
    if found := re.search(r"([^/]*?)_(\d+)_assignsubmission_", str(file)):
        return Owner(found[1], found[2], feedback_folder=f"{found[0]}file_")
    return None


def canvas(files: Collection[PurePosixPath]) -> dict[PurePosixPath, Owner]:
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
        file: Owner(match["name"] or match["id"], match["id"], False, is_late=bool(match["late"]))
        for file, match in found.items()
        if is_all_canvas or not ("_" in (match["name"] or "") or 0 < len(match["file"] or "") < 5)
    }
