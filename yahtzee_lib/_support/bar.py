"""tqdm's bar, fitted to a notebook and a browser."""

from threading import RLock
from typing import Any

from tqdm import tqdm

from .notebook import running_notebook


class Bar(tqdm):  # type: ignore[misc]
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


Bar.set_lock(RLock())  # tqdm's own lock is one that processes can share, and slow to make
