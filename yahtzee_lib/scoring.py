"""The thirteen boxes of the score card, and what a hand is worth in each."""

import re
from collections.abc import Callable, Iterable

from .common import checks
from .common.numbers import brief
from .counting import largest_match, pattern
from .hands import Hand

# What a hand needs to score in each lower box.
_NEEDS: dict[str, Callable[[Hand], bool]] = {
    "three of a kind": lambda hand: largest_match(hand) >= 3,
    "four of a kind": lambda hand: largest_match(hand) >= 4,
    "full house": lambda hand: largest_match(hand) >= 3 and max(pattern(hand)[1:], default=0) >= 2,
    "small straight": lambda hand: _has_run(hand, 4),
    "large straight": lambda hand: _has_run(hand, 5),
    "yahtzee": lambda hand: len(set(hand)) == 1,
    "chance": lambda hand: True,
}
UPPER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER_BOXES = tuple(_NEEDS)
BOXES = UPPER_BOXES + LOWER_BOXES
FIXED_POINTS = {"full house": 25, "small straight": 30, "large straight": 40, "yahtzee": 50}

_OTHER_NAMES = {"aces": "ones", "3ofakind": "three of a kind", "4ofakind": "four of a kind"}
_SPELLINGS = {box.replace(" ", ""): box for box in BOXES} | _OTHER_NAMES


def box_name(value: object, name: str = "box") -> str:
    """The name of a box as `BOXES` spells it, whatever its case, spaces or hyphens."""
    if isinstance(value, str) and (box := _SPELLINGS.get(re.sub(r"[\s_-]", "", value.lower()))):
        return box
    error = ValueError if isinstance(value, str) else TypeError
    raise error(
        f"{name} must be the name of a box, not {brief(value)}. The boxes are: {', '.join(BOXES)}."
    )


def box_points(hand: Hand, box: str) -> int:
    """`score` without the checks, for a sorted hand and a name from `BOXES`."""
    if box in UPPER_BOXES:
        face = UPPER_BOXES.index(box) + 1
        return face * hand.count(face)
    return FIXED_POINTS.get(box, sum(hand)) if _NEEDS[box](hand) else 0


def _has_run(hand: Hand, length: int) -> bool:
    faces = set(hand)
    return any(faces.issuperset(range(low, low + length)) for low in faces)


def score(hand: Iterable[int], box: str) -> int:
    """The points for a hand of any dice in a box, with no bonus or Joker.

    >>> score([3, 3, 3, 5, 5], "full house")
    25
    """
    return box_points(checks.hand(hand), box_name(box))
