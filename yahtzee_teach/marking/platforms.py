"""How each learning platform names a pupil's files. To add one, add its function to `owner`."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple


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


def canvas(file: PurePosixPath) -> Owner | None:
    """`surnamefirst_48212_9913401_work.ipynb`, with `LATE` after the name if it was."""
    if found := re.match(r"([^\W_A-Z]+)_(LATE_|late_)?(\d+)_(\d{5,}_|text\.|link\.)", file.name):
        return Owner(found[1], found[3], name_is_whole=False, is_late=bool(found[2]))
    return None


def owner(file: PurePosixPath) -> Owner | None:
    return moodle(file) or canvas(file)
