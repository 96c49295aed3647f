"""A progress bar that appears only when work turns out to be slow."""

from collections.abc import Callable, Iterable
from threading import RLock
from typing import Any, TypeVar

from tqdm import tqdm

from .._support.notebook import running_notebook

T = TypeVar("T")
Advance = Callable[[int], object]


class _Bar(tqdm):  # type: ignore[misc]
    """On standard error in a terminal. In a notebook, where that is red, an output of its own."""

    monitor_interval = 0  # or tqdm starts a thread, which a browser cannot
    _output: Any = None

    def display(self, msg: str | None = None, pos: int | None = None) -> bool:
        if not running_notebook():
            return bool(super().display(msg, pos))
        from IPython.display import display

        # The output starts empty and ends empty, so a saved notebook keeps nothing of the bar.
        self._output = self._output or display(display_id=True)
        self._output.update({} if msg == "" else {"text/plain": str(self)}, raw=True)
        return False


_Bar.set_lock(RLock())  # tqdm's own lock is one that processes can share, and slow to make


def meter(
    label: str, total: int | None, steps: Iterable[object] | None = None, delay: float = 1
) -> Any:
    """A bar for a `with` block, which reports the steps done to its `update`."""
    layout = "{l_bar}{bar:30}| {elapsed}<{remaining}"
    return _Bar(steps, label, total, leave=False, delay=delay, miniters=0, bar_format=layout)


def progress(
    steps: Iterable[T], label: str, total: int | None = None, quick: bool = False
) -> Iterable[T]:
    """The steps, under a bar. `quick` marks work that takes less time than making the bar."""
    return steps if quick else meter(label, total, steps)
