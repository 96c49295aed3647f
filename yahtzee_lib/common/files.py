"""Writing a user's file whole or not at all."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_new(path: str | os.PathLike[str], data: bytes) -> bool:
    """Create `path`, and any folders above it. If the name is taken, return False instead."""
    target = Path(path)
    if os.path.lexists(target):
        return False
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with _draft(target, data) as draft:
            _publish(draft, target)
    except FileExistsError:
        return False
    return True


def replace_whole(path: Path, data: bytes) -> None:
    """Write `path`. A reader, or a crash, finds either all the old data or all the new."""
    with _draft(path, data) as draft:
        for _ in range(10):
            with suppress(PermissionError):  # on Windows, while anything is reading either file
                return os.replace(draft, path)
            time.sleep(0.02)
        os.replace(draft, path)


@contextmanager
def plain_write_errors(
    folder: Path, advice: str = "Name a folder that you can write to."
) -> Iterator[None]:
    """Turn a failure to write in `folder` into a ValueError that says what to do."""
    if os.path.isfile(folder):
        raise ValueError(f"{folder} is a file, not a folder. {advice}")
    try:
        yield
    except OSError as error:
        raise ValueError(f"Could not write {error.filename} ({error.strerror}). {advice}") from None


@contextmanager
def _draft(target: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside the target that holds all the data, and is ready to take its name."""
    draft = target.with_name(f".yahtzee-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    except OSError as error:  # name the file that was asked for, not the draft
        raise OSError(error.errno, error.strerror, str(target)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _publish(draft: Path, target: Path) -> None:
    """Claim the name, or raise FileExistsError, and then fill it."""
    target.touch(exist_ok=False)
    try:
        os.replace(draft, target)
    except OSError:  # on Windows, a virus scanner that is reading a file lets nobody rename it
        shutil.copyfile(draft, target)
