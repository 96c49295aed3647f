"""A goal, named or written as a function, turned into the exact worth of a final hand."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, partial
from math import isfinite
from numbers import Integral, Real
from typing import Any

from .common.numbers import brief, from_numpy
from .hands import Hand
from .scoring import UPPER_BOXES, box_name, box_points

Goal = str | Callable[[Hand], Any]

# These boxes take any hand, so their goal is a high score. For the others it is to qualify.
_SCORED = (*UPPER_BOXES, "chance")


def worth(goal: Goal) -> Callable[[Hand], int | Fraction]:
    """A function from a sorted hand to 1 or 0 for a hit or a miss, or else to its score."""
    if box := goal_box(goal):
        return partial(_box_worth, box)
    if not callable(goal):
        raise TypeError(
            f'goal must be a box such as "large straight", or a function of a hand, '
            f"not {brief(goal)}."
        )
    return partial(_judge, goal)


def goal_box(goal: Goal) -> str | None:
    """The box that a goal names, unless it is a function."""
    if not isinstance(goal, str):
        return None
    return "chance" if goal.lower().split() == ["highest", "sum"] else box_name(goal, "goal")


def is_score(goal: Goal, worths: Iterable[int | Fraction]) -> bool:
    """Whether a goal that gave these worths is a score, and not just met or missed."""
    return goal_box(goal) in _SCORED or not set(worths) <= {0, 1}


@lru_cache(maxsize=4096)
def _box_worth(box: str, hand: Hand) -> int:
    points = box_points(hand, box)
    return points if box in _SCORED else int(points > 0)


def _judge(goal: Callable[[Hand], Any], hand: Hand) -> int | Fraction:
    try:
        value = from_numpy(goal(hand))
    except Exception as error:
        raise ValueError(
            f"goal raised {type(error).__name__} ({error}) for the hand {hand}. "
            f"Call it yourself with that hand to see why."
        ) from error
    if isinstance(value, (int, Integral)):
        return int(value)
    if isinstance(value, Fraction):
        return value
    advice = "It must return True or False, or a finite score."
    message = f"goal returned {brief(value)} for the hand {hand}. {advice}"
    if not isinstance(value, Real):
        raise TypeError(message)
    if not isfinite(value):
        raise ValueError(message)
    return Fraction(str(float(value)))  # 0.1 means a tenth, not the nearest binary fraction
