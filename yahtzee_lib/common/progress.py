"""A progress bar that appears only when work turns out to be slow."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, TypeVar

from .._support.notebook import running_notebook

T = TypeVar("T")
Advance = Callable[[int], object]

if running_notebook():  # now, or loading it could count against the time of a learner's function
    import_module("yahtzee_lib._support.bar")


def meter(
    label: str, total: int | None, steps: Iterable[object] | None = None, delay: float = 1
) -> Any:
    """A bar for a `with` block, which reports the steps done to its `update`."""
    from .._support.bar import Bar  # tqdm takes longer to load than all of the mathematics

    layout = "{l_bar}{bar:30}| {elapsed}<{remaining}"
    return Bar(steps, label, total, leave=False, delay=delay, miniters=0, bar_format=layout)


def progress(
    steps: Iterable[T], label: str, total: int | None = None, quick: bool = False
) -> Iterable[T]:
    """The steps, under a bar. `quick` marks work that takes less time than making the bar."""
    return steps if quick else meter(label, total, steps)
