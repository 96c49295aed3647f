"""Writing a user's file whole or not at all, and never over another."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_new(path: str | os.PathLike[str], data: bytes) -> bool:
    """Create `path`, and any folders above it. If the name is taken, return False instead.

    The data goes into a hidden draft, which gets its real name only when it is complete.
    """
    target = Path(path)
    if os.path.lexists(target):
        return False
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".yahtzee-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _publish(draft, target)
    except FileExistsError:
        return False
    except OSError as error:  # name the file that was asked for, not the draft
        raise OSError(error.errno, error.strerror, str(target)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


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


def _publish(draft: Path, target: Path) -> None:
    """Claim the name, or raise FileExistsError, and then fill it."""
    target.touch(exist_ok=False)
    try:
        os.replace(draft, target)
    except OSError:  # on Windows, a virus scanner that is reading a file lets nobody rename it
        shutil.copyfile(draft, target)
