"""Perfect play, found by working backward from the last turn."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ..common.progress import progress
from . import turn
from .positions import COUNT, START, BoxMoves, chunks, layers, moves
from .rules import YAHTZEE
from .turn import FACES, FIRST_ROLL, FULL, HANDS, HOLDS, Floats, Ints


@cache
def solve(rules: str) -> Floats:
    """The points still to come from each position, on average, with perfect play."""
    values = np.zeros(COUNT)
    work = [chunk for layer in reversed(layers(rules)) for chunk in chunks(layer)]
    for positions in progress(work, "Solving the game"):
        values[positions] = _before_rolling(list(moves(values, positions, rules)))
    values.flags.writeable = False
    return values


def _before_rolling(boxes: list[BoxMoves]) -> Floats:
    """The mean worth of the first roll's best hold. With `@`, NumPy would start threads."""
    _, holds = hold_worths(boxes)
    return np.asarray(np.einsum("h,hp->p", FIRST_ROLL[:, 0], turn.best(holds)))


def hold_worths(boxes: list[BoxMoves]) -> Iterator[Floats]:
    """The points to come after each hold with one roll left, and then, in the same array, two."""
    holds = turn.blank(boxes[0].worth.shape[1])
    _best_box(boxes, [box.worth for box in boxes], holds[FULL])
    yield turn.average(holds)
    turn.best(holds)
    yield turn.average(holds)


def _best_box(boxes: list[BoxMoves], worths: list[Floats], hands: Floats) -> Floats:
    """Fill in what each final hand is worth in its best box, from the worth of each box's moves.

    Most hands make a box's lowest score, its row 0, and more points never do harm. So every hand
    starts from the best of those rows, except five alike, which a Joker's rules may keep out.
    """
    lowest = np.max([worth[0] for worth in worths], axis=0)
    offered = [(box.row_of_hand, list(worth)) for box, worth in zip(boxes, worths, strict=True)]
    for number, hand in enumerate(hands):
        so_far = -np.inf if HANDS[number][0] == HANDS[number][-1] else lowest
        for better in [worth[row] for rows, worth in offered if (row := rows[number])] or [lowest]:
            so_far = np.maximum(so_far, better, out=hand)
    return hands


class Plan(NamedTuple):
    """The best choices in a turn: a row for each hand, and a column for each position."""

    holds: tuple[Ints, Ints]  # the row in HOLDS, after the first roll and after the second
    move: Ints  # the move after the last roll, counting on through the rows of `boxes`
    boxes: list[BoxMoves]
    box_of_move: Ints


def plan(values: Floats, positions: Ints, rules: str) -> Plan:
    """Choose as `solve` assumes. A tie goes to the smaller hold, or the first box on the card."""
    boxes = list(moves(values, positions, rules))
    box_of_move = np.concatenate([np.full(len(box.worth), box.box) for box in boxes])
    keys = [turn.labelled(box.worth, box_of_move.searchsorted(box.box)) for box in boxes]
    move = turn.label(_best_box(boxes, keys, np.empty((len(HANDS), len(positions)))))
    second, first = (turn.label(turn.best(turn.labelled(holds))) for holds in hold_worths(boxes))
    return Plan((first, second), move, boxes, box_of_move)


def _collect(chances: Floats, choices: Ints, rows: int) -> Floats:
    """The chance of each choice, from the chance of each hand and what is chosen with it."""
    width = choices.shape[1]
    cells = choices * width + np.arange(width)  # counting along each row of the answer in turn
    totals = np.bincount(cells.ravel(), chances.ravel(), rows * width)
    return np.asarray(totals, dtype=np.float64).reshape(rows, width)


class Outlook(NamedTuple):
    standard_deviation: float
    five_alike_chance: float
    yahtzee_box_chance: float
    upper_bonus_chance: float


def outlook(values: Floats, rules: str, start: int = START) -> Outlook:
    """Carry the chance of each position forward from `start`, with perfect play.

    Each turn moves the expected final score by an amount whose mean is 0, whatever came before.
    So the variance of the final score is the sum of the mean squares of those amounts.
    """
    reached = np.zeros(COUNT)
    reached_dry = np.zeros(COUNT)  # the chance of getting there without five alike
    reached[start] = reached_dry[start] = 1
    variance = five_alike = yahtzee_box = upper_bonus = 0.0
    for layer in progress(layers(rules), "Following perfect play"):
        for positions in chunks(layer[reached[layer] > 0]):
            choices = plan(values, positions, rules)
            hands = np.repeat(FIRST_ROLL, len(positions), axis=1)
            for hold in choices.holds:
                hands = turn.roll(_collect(hands, hold, len(HOLDS)))
            chances = _collect(hands, choices.move, len(choices.box_of_move))
            for box in choices.boxes:
                chance, chances = chances[: len(box.worth)], chances[len(box.worth) :]
                flow, dry_flow = chance * reached[positions], chance * reached_dry[positions]
                change = np.maximum(box.worth, 0) - values[positions]
                variance += np.sum(flow * change**2)
                upper_bonus += np.sum(flow * np.asarray(box.wins_upper_bonus))
                if box.box == YAHTZEE:
                    yahtzee_box += np.sum(flow[-len(FACES) :])
                five_alike += np.sum(dry_flow[-len(FACES) :])
                dry_flow[-len(FACES) :] = 0
                after = np.broadcast_to(box.after, flow.shape).ravel()
                np.add.at(reached, after, flow.ravel())
                np.add.at(reached_dry, after, dry_flow.ravel())
    return Outlook(*map(float, (variance**0.5, five_alike, yahtzee_box, upper_bonus)))
