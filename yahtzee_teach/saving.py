"""Writing a job's files, so that none is overwritten and a second run finishes the first."""

import os
from collections.abc import Mapping
from pathlib import Path

from yahtzee_lib.common.files import plain_write_errors, write_new


def save_together(folder: Path, files: Mapping[str, bytes]) -> str:
    """Write the files that `folder` lacks, in order, and say what was done.

    If one is there with other contents, none is written. So a second run finishes an interrupted
    one, and a new file never lands beside an old one that it disagrees with.
    """
    new = 0
    with plain_write_errors(folder):
        for name in sorted(files, key=lambda name: not os.path.lexists(folder / name)):  # old first
            path = folder / name
            if write_new(path, files[name]):
                new += 1
            elif not (path.is_file() and path.read_bytes() == files[name]):
                raise ValueError(
                    f"{path} is already there, with other contents, and has been left as it was. "
                    "Move it away, or name another folder with --out."
                )
    same = len(files) - new
    return f"Files written: {new}." + f" Already there, and just the same: {same}." * bool(same)
