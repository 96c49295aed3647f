"""What the two commands share: plain errors, a tidy stop, and paths as people type them."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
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


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """Take `kill` or a closed terminal as Ctrl+C, so that a job clears up after itself."""
    with ExitStack() as undo:
        for name in {"SIGTERM", "SIGHUP"} & vars(signal).keys():
            number = getattr(signal, name)
            if signal.getsignal(number) == signal.SIG_DFL:
                undo.callback(signal.signal, number, signal.SIG_DFL)
                signal.signal(number, signal.default_int_handler)
        yield


def full_path(text: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(text)))
