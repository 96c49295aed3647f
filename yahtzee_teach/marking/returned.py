"""The files that a class hands in: folders, zips and loose files. No zip is ever unpacked."""

import io
import os
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from yahtzee_lib.common.checks import within

MAX_RETURNED_FILES = 20_000
MAX_UNPACKED_BYTES = 1_000_000_000
Opener = Callable[[], IO[bytes]]
Files = dict[PurePosixPath, Opener | None]  # None stands for a folder
_TOO_MUCH = "Name a folder or zip that holds only one class's returned work."


class Upload(NamedTuple):
    """A file that is held in memory, as it is in the teacher's notebook."""

    name: str
    data: bytes


@contextmanager
def downloads(sources: Sequence[Path | Upload], skip: Path | None = None) -> Iterator[list[Files]]:
    """The files of each folder and zip, and then the loose ones. `skip` is a folder to pass by."""
    found: list[Files] = []
    loose: Files = {}
    with ExitStack() as archives:
        for source in sources:
            if isinstance(source, Path) and source.is_dir():
                found.append(_in_folder(source, skip))
                continue
            opener = _opener(source)
            if _is_zip(source.name, opener):
                found.append(_in_zip(source.name, archives, opener))
            else:
                loose[_unused(PurePosixPath(source.name), loose)] = opener
        yield [*found, loose]


def _opener(source: Path | Upload) -> Opener:
    if isinstance(source, Upload):
        return partial(io.BytesIO, source.data)
    if not source.is_file():
        raise ValueError(f"{source} was not found. Name the folder, zip or files of returned work.")
    return partial(io.FileIO, source)


def _is_zip(name: str, opener: Opener) -> bool:
    """A download may have lost its ending. A spreadsheet or a document is a zip only inside."""
    with opener() as stream:
        starts_as_one = stream.read(4) == b"PK\x03\x04"
    return name.lower().endswith(".zip") or (starts_as_one and not Path(name).suffix)


def _unused(name: PurePosixPath, files: Files) -> PurePosixPath:
    """Two pupils' files may have one name."""
    others = (name.with_name(f"{name.stem} ({n}){name.suffix}") for n in count(1))
    return next(other for other in others if other not in files) if name in files else name


def _in_folder(top: Path, skip: Path | None) -> Files:
    files: Files = {}
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if _shows(name) and Path(folder, name) != skip]
        here = PurePosixPath(*Path(folder).relative_to(top).parts)
        files |= {here / name: None for name in inner}
        for name in filter(_shows, names):
            files[here / name] = partial(io.FileIO, Path(folder, name))
        within(f"The count of files in {top}", len(files), MAX_RETURNED_FILES, _TOO_MUCH)
    return files


def _in_zip(title: str, archives: ExitStack, opener: Opener) -> Files:
    try:
        archive = archives.enter_context(zipfile.ZipFile(archives.enter_context(opener())))
    except (OSError, zipfile.BadZipFile, NotImplementedError, UnicodeError):
        raise ValueError(f"{title} is not a whole zip. Download it again.") from None
    entries = archive.infolist()
    within(f"The count of files in {title}", len(entries), MAX_RETURNED_FILES, _TOO_MUCH)
    size = sum(entry.file_size for entry in entries)
    within(f"The unpacked size in bytes of {title}", size, MAX_UNPACKED_BYTES, _TOO_MUCH)
    files: Files = {}
    for entry in entries:
        name = entry.filename.replace("\\", "/")
        with suppress(UnicodeError):  # a Mac's zip does not say that its names are UTF-8
            name = name.encode("cp437").decode("utf-8")
        path = PurePosixPath(*(part for part in name.split("/") if part != ".."))
        if path.parts and all(map(_shows, path.parts)):
            if entry.is_dir():
                files[path] = None
            else:  # Google Drive lets two files in a folder share a name
                files[_unused(path, files)] = partial(archive.open, entry)
    return files


def _shows(name: str) -> bool:
    return not name.startswith(".") and name not in ("__MACOSX", "__pycache__")
