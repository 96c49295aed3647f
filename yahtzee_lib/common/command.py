"""What the two commands share: plain errors, and paths as people type them."""

import io
import os
import sys
from collections.abc import Callable
from pathlib import Path


def run(name: str, job: Callable[[], None], *, after_stop: str) -> int:
    """Do a command's job, and return its exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # any folder's name must print in any locale
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        job()
    except (OSError, ValueError) as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"\nStopped. {after_stop}", file=sys.stderr)
        return 130
    return 0


def full_path(text: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(text)))
