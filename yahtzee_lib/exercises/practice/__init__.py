"""Practice with no Python: the lessons' questions with fresh numbers, one at a time."""

from typing import TYPE_CHECKING

from ...common import checks

if TYPE_CHECKING:
    from .widget import Practice

__all__ = ["practice"]


def practice(*, seed: int | None = None) -> "Practice":
    """Questions from the lessons that you tick, with new numbers each time."""
    from .drill import Drill
    from .widget import Practice  # only now, since a plain web page uses the rest of this folder

    return Practice(Drill(checks.seed(seed)))
