"""In a notebook, a learner's mistake shows our message under their own lines, and none of ours."""

import sys
from pathlib import Path
from traceback import walk_tb
from types import FrameType, TracebackType
from typing import Any

_PACKAGE = Path(__file__).parents[1]


def running_notebook() -> Any:
    """IPython's shell if this is a notebook's kernel, found without loading IPython if not."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def shorten_tracebacks() -> None:
    shell = running_notebook()
    if shell and not shell.custom_exceptions:  # IPython has room for one handler
        shell.set_custom_exc((ValueError, TypeError, OSError), _show)


def _show(shell: Any, kind: type, error: Exception, trace: TracebackType, **_: object) -> None:
    lines = list(walk_tb(trace))
    if is_ours(lines[-1][0]):
        if error.__cause__:  # what the learner's function raised when we called it
            lines += walk_tb(error.__cause__.__traceback__)
        error.__suppress_context__, error.__cause__ = True, None
        lines = [(frame, number) for frame, number in lines if not is_ours(frame)]
    shown = None
    for frame, number in reversed(lines):
        shown = TracebackType(shown, frame, frame.f_lasti, number)
    shell.showtraceback((kind, error, shown))


def is_ours(frame: FrameType) -> bool:
    return Path(frame.f_code.co_filename).is_relative_to(_PACKAGE)
