"""The three rule sets: bonuses, Jokers, and which boxes a hand may go in.

A set of filled boxes is a number with one bit for each box, in the order of `BOXES`.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..common.numbers import brief
from ..scoring import BOXES, FIXED_POINTS, UPPER_BOXES, box_points
from .turn import DICE, FACES, HAND_ROW, HANDS, Ints

RULES = ("forced", "free", "basic")
UPPER_TARGET = 63
UPPER_BONUS = 35
YAHTZEE_BONUS = 100
YAHTZEE_POINTS = FIXED_POINTS["yahtzee"]
YAHTZEE = BOXES.index("yahtzee")
UPPER = len(UPPER_BOXES)
BARRED = -1  # stands for the points in a box that may not be used

POINTS = np.array([[box_points(hand, box) for hand in HANDS] for box in BOXES])
FIVE_ALIKE = np.array([HAND_ROW[(face,) * DICE] for face in FACES])


def rule_set(value: object) -> str:
    """The name of a rule set as `RULES` spells it."""
    if isinstance(value, str) and value.strip().lower() in RULES:
        return value.strip().lower()
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f'rules must be "forced" (official), "free" or "basic", not {brief(value)}.')


def _is_open(filled: Ints) -> NDArray[np.bool_]:
    return np.asarray((filled >> np.arange(len(BOXES))[:, None]) & 1 == 0)


@cache
def five_alike_points(rules: str) -> NDArray[np.int8]:
    """The points for five alike, by box, face (from 0) and set of filled boxes."""
    is_open = _is_open(np.arange(2 ** len(BOXES)))
    box = np.arange(len(BOXES))[:, None]
    joker = ~is_open[YAHTZEE] & (rules != "basic")
    table = []
    for own_box, usual in enumerate(POINTS[:, FIVE_ALIKE].T):
        wild = np.array([FIXED_POINTS.get(*pair) for pair in zip(BOXES, usual, strict=True)])
        points = np.where(joker & ~is_open[own_box], wild[:, None], usual[:, None])
        allowed = is_open
        if rules == "forced":
            elsewhere = (box >= UPPER) | ~is_open[UPPER:].any(axis=0)
            allowed = is_open & (~joker | np.where(is_open[own_box], box == own_box, elsewhere))
        table.append(np.where(allowed, points, BARRED).astype(np.int8))
    points_by_box = np.stack(table, axis=1)
    points_by_box.flags.writeable = False
    return points_by_box


def offers(hands: Ints, filled: Ints, rules: str) -> Ints:
    """The points in each box (a row each) for each pair of a hand and its filled boxes."""
    points = np.where(_is_open(filled), POINTS[:, hands], BARRED)
    face, pair = np.nonzero(hands == FIVE_ALIKE[:, None])
    points[:, pair] = five_alike_points(rules)[:, face, filled[pair]]
    return points


@cache
def upper_totals(boxes: int) -> frozenset[int]:
    """Every total that a set of filled upper boxes can hold."""
    if not boxes:
        return frozenset({0})
    face = boxes.bit_length()
    others = upper_totals(boxes - (1 << (face - 1)))
    return frozenset(total + face * count for total in others for count in range(DICE + 1))
