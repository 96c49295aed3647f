"""Positions between turns, and the moves from one to the next.

A position is all that the rest of the game depends on, packed into one number: the points
still needed for the upper bonus (6 bits), whether five alike would earn a Yahtzee bonus
(1 bit) and the filled boxes (13 bits). Needs that come to the same thing are merged: with only
sixes open, needing 13 is needing 18, and a bonus that is won or out of reach needs 0.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..scoring import BOXES
from .rules import (
    BARRED,
    FIVE_ALIKE,
    POINTS,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    YAHTZEE,
    YAHTZEE_BONUS,
    YAHTZEE_POINTS,
    five_alike_points,
    upper_totals,
)
from .turn import FACES, Floats, Ints

_NEEDS = 64
_BONUS_ON = 64
_FILLED = 7
_UPPER_SETS = 2**UPPER
COUNT = 2 ** (_FILLED + len(BOXES))
START = UPPER_TARGET
CHUNK = 6144  # positions worked on together: NumPy wants many, and the processor's cache few


def _rounded_needs(open_boxes: int) -> Ints:
    """Each need from 0 to 63, raised to a total that these boxes can give; 0 if there is none."""
    totals = sorted(upper_totals(open_boxes))
    rounded = np.array([*totals, 0])[np.searchsorted(totals, range(UPPER_TARGET + 1))]
    return np.asarray(np.minimum(rounded, UPPER_TARGET))


_ROUNDED = np.array([_rounded_needs(_UPPER_SETS - 1 - filled) for filled in range(_UPPER_SETS)])

# For each box, its different scores, and which of them each hand gets. Five alike may be a
# Joker, so those six hands have rows of their own after the others.
_SCORES = [np.unique(np.delete(points, FIVE_ALIKE)) for points in POINTS]
_ROWS = [np.searchsorted(*pair) for pair in zip(_SCORES, POINTS, strict=True)]
for _scores, _rows in zip(_SCORES, _ROWS, strict=True):
    _rows[FIVE_ALIKE] = len(_scores) + np.arange(len(FACES))
_ROW_POINTS = [np.append(s, p[FIVE_ALIKE])[:, None] for s, p in zip(_SCORES, POINTS, strict=True)]


def position(filled: ArrayLike, upper: ArrayLike, fifty: ArrayLike, rules: str) -> Ints:
    """The positions with these filled boxes and upper totals, and 50 for a Yahtzee or not."""
    filled, needed = np.asarray(filled), np.maximum(UPPER_TARGET - np.asarray(upper), 0)
    bonus_on = _BONUS_ON * np.logical_and(fifty, rules != "basic")
    return np.asarray(filled << _FILLED | bonus_on | _ROUNDED[filled % _UPPER_SETS, needed])


def layers(rules: str) -> list[Ints]:
    """Every position at the start of turn 1, of turn 2, and so on to turn 13."""
    possible = np.zeros(COUNT, dtype=bool)
    for boxes in range(_UPPER_SETS):
        filled = np.arange(boxes, 2 ** len(BOXES), _UPPER_SETS)[:, None]
        totals = sorted(upper_totals(boxes))
        for fifty in (False, filled >> YAHTZEE & 1):
            possible[position(filled, totals, fifty, rules)] = True
    positions = np.flatnonzero(possible)
    # A chunk skips the boxes that all its positions have filled, and the upper ones cost most.
    positions = positions[np.argsort((positions >> _FILLED) % _UPPER_SETS, kind="stable")]
    turns_taken = np.bitwise_count(positions >> _FILLED)
    return [positions[turns_taken == turns] for turns in range(len(BOXES))]


def chunks(positions: Ints) -> list[Ints]:
    return [positions[start : start + CHUNK] for start in range(0, len(positions), CHUNK)]


class BoxMoves(NamedTuple):
    """The ways to fill one box: a row for each, and a column for each position.

    The last six rows are the moves made with five alike.
    """

    box: int
    row_of_hand: list[int]
    worth: Floats  # its points, any bonus and all that is to come; minus infinity if not allowed
    after: Ints  # the next position; a single row if it is the same for every move
    wins_upper_bonus: ArrayLike


@cache
def _five_alike_extra(rules: str, box: int) -> Floats:
    """What the Joker rules add to the usual points for five alike, by face and filled boxes."""
    points = five_alike_points(rules)[box]
    return np.where(points == BARRED, -np.inf, points - POINTS[box, FIVE_ALIKE, None])


@cache
def _needs_after(box: int) -> Ints:
    """The need after each move in an upper box, for each set of filled upper boxes and need."""
    filled, needed = np.divmod(np.arange(_UPPER_SETS * _NEEDS), _NEEDS)
    upper = UPPER_TARGET - needed + _ROW_POINTS[box]
    return position(filled | 1 << box, upper, False, "basic") % _NEEDS


def moves(values: Floats, positions: Ints, rules: str) -> Iterator[BoxMoves]:
    """The moves for each box that is open in any of the positions, given the later `values`."""
    filled, needed = positions >> _FILLED, positions % _NEEDS
    never_open = int(np.bitwise_and.reduce(filled))
    yahtzee_bonus = np.where(positions & _BONUS_ON, YAHTZEE_BONUS, 0.0)
    upper_state = filled % _UPPER_SETS * _NEEDS + needed
    to_win = np.where(needed > 0, needed, _NEEDS)  # no box can win a bonus that is settled
    for box, points in enumerate(_ROW_POINTS):
        if never_open >> box & 1:
            continue
        after = positions[None] | 1 << (box + _FILLED)
        if box < UPPER:
            after = after - needed + _needs_after(box).take(upper_state, axis=1)
        elif box == YAHTZEE and rules != "basic":
            after = after | np.where(points == YAHTZEE_POINTS, _BONUS_ON, 0)
        later = values.take(after)
        later += np.where(filled & 1 << box, -np.inf, 0)
        wins = box < UPPER and points >= to_win
        if box < UPPER:
            later += wins * float(UPPER_BONUS)
        worth = later + points
        five_alike = _five_alike_extra(rules, box).take(filled, axis=1)
        worth[-len(FACES) :] += five_alike + yahtzee_bonus
        yield BoxMoves(box, _ROWS[box].tolist(), worth, after, wins)
