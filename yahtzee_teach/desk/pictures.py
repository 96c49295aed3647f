"""Sheets and notebooks may hold pictures. On the site, what draws them is fetched at first need."""

import asyncio
import sys
from collections.abc import Callable

from .parts import Panel

_WAITING = "Making the files…"
_NOT_FETCHED = "Part of the site did not arrive. Check your connection, and reload this page."
_waiting: set[asyncio.Task[None]] = set()  # a task that nothing holds may be dropped


def make_files(panel: Panel, job: Callable[[], None]) -> None:
    """Do a job that may draw, and that puts its files in `panel`."""
    panel.say(_WAITING)
    if sys.platform == "emscripten":
        task = asyncio.ensure_future(_fetch_first(panel, job))
        _waiting.add(task)
        task.add_done_callback(_waiting.discard)
    else:
        with panel.reporting():
            job()


async def _fetch_first(panel: Panel, job: Callable[[], None]) -> None:
    with panel.reporting():
        if sys.platform == "emscripten":
            from pyodide_js import loadPackage

            errors: list[str] = []
            await loadPackage("matplotlib", messageCallback=str, errorCallback=errors.append)
            if errors:
                raise ValueError(_NOT_FETCHED)
        if _WAITING in panel.value:  # any change of mind has cleared it
            job()
