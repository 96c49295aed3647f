"""The files that a class hands in, from a folder or a zip. A zip is read, but never unpacked."""

import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO

from yahtzee_lib.common.checks import within

MAX_RETURNED_FILES = 20_000
MAX_UNPACKED_BYTES = 1_000_000_000
Opener = Callable[[], IO[bytes]]
Files = dict[PurePosixPath, Opener | None]  # None stands for a folder
_TOO_MUCH = "Name a folder or zip that holds only one class's returned work."


@contextmanager
def returned_files(returned: Path, out: Path) -> Iterator[Files]:
    files: Files = {}
    if returned.is_dir():
        for folder, inner, names in os.walk(returned):
            inner[:] = [name for name in inner if _shows(name) and Path(folder, name) != out]
            here = PurePosixPath(*Path(folder).relative_to(returned).parts)
            files |= {here / name: None for name in inner}
            for name in filter(_shows, names):
                files[here / name] = partial(FileIO, Path(folder, name))
            within(f"The count of files in {returned}", len(files), MAX_RETURNED_FILES, _TOO_MUCH)
        yield files
        return
    try:
        archive = zipfile.ZipFile(returned)
    except (OSError, zipfile.BadZipFile, NotImplementedError, UnicodeError):
        advice = "Name the folder or the zip of returned work, or download the zip again."
        raise ValueError(f"{returned} is not a folder, nor a whole zip. {advice}") from None
    with archive:
        entries = archive.infolist()
        within(f"The count of files in {returned}", len(entries), MAX_RETURNED_FILES, _TOO_MUCH)
        size = sum(entry.file_size for entry in entries)
        within(f"The unpacked size in bytes of {returned}", size, MAX_UNPACKED_BYTES, _TOO_MUCH)
        for entry in entries:
            name = entry.filename.replace("\\", "/")
            with suppress(UnicodeError):  # a Mac's zip does not say that its names are UTF-8
                name = name.encode("cp437").decode("utf-8")
            path = PurePosixPath(*(part for part in name.split("/") if part != ".."))
            if path.parts and all(map(_shows, path.parts)):
                files[path] = None if entry.is_dir() else partial(archive.open, entry)
        yield files


def _shows(name: str) -> bool:
    return not name.startswith(".") and name not in ("__MACOSX", "__pycache__")
