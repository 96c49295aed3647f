"""Writing all of a job's files or none of them, and never over another."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from yahtzee_lib.common.files import plain_write_errors, write_new

NO_ROOM = "Nothing has been saved. Free some disk space, or name a folder that you can write to."


def save_together(folder: Path, files: Mapping[str, bytes]) -> str:
    """Write the files that `folder` lacks, and say what was done.

    If one is there with other contents, or the writing fails or is stopped, none is left. So no
    test is without its key, and a new file never lands beside an old one that it disagrees with.
    """
    new = 0
    with plain_write_errors(folder, NO_ROOM), ExitStack() as undo:
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not os.path.lexists(parent):
                    undo.callback(_quietly, parent.rmdir)
            if write_new(path, data):
                undo.callback(_quietly, path.unlink)
                new += 1
            elif not (path.is_file() and path.read_bytes() == data):
                raise ValueError(
                    f"{path} is already there, with other contents, and has been left as it was. "
                    "Move it away, or name another folder."
                )
        undo.pop_all()
    same = len(files) - new
    return f"Files written: {new}." + f" Already there, and just the same: {same}." * bool(same)


def _quietly(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
