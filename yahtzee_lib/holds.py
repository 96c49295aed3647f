"""The best dice to hold for any goal, found by working backward from the last roll."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations_with_replacement

from ._support.asking import few_prints
from ._support.tables import Tabular
from ._support.weights import whole_weights
from .common import checks
from .common.numbers import fraction
from .common.progress import progress
from .goals import Goal, is_score, worth
from .hands import Hand, holds_from, joined, spelled


def best_chance(
    goal: Goal,
    *,
    rolls: int = 3,
    weights: Iterable[int | Fraction] | None = None,
    dice: int = 5,
    sides: int = 6,
) -> Fraction:
    """The chance of the goal (or, for a score, the mean) when every hold is the best one."""
    dice, sides = checks.dice_and_sides(dice, sides)
    rolls = checks.whole("rolls", rolls, 1, checks.MAX_ROLLS)
    checks.hold_search(dice, sides, rolls)
    return _hold_worths(goal, [()], rolls, dice, whole_weights(weights, sides))[()]


class _Ranking(Tabular, list[tuple[Hand, Fraction]]):
    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        return ("hold", "worth"), [(spelled(hold), value) for hold, value in self]


def rank_holds(
    hand: Iterable[int],
    goal: Goal,
    *,
    rerolls: int,
    sides: int = 6,
    weights: Iterable[int | Fraction] | None = None,
) -> list[tuple[Hand, Fraction]]:
    """Each different hold from the hand, and its worth if the later holds are the best.

    The best comes first, and of equal holds the larger. With no re-rolls left, the only hold
    is the whole hand.
    """
    sides = checks.whole("sides", sides, 1, checks.MAX_SIDES)
    faces = checks.hand(hand, sides)
    rerolls = checks.whole("rerolls", rerolls, 0, checks.MAX_ROLLS)
    shares = whole_weights(weights, sides)
    if rerolls == 0:
        value = worth(goal)(faces)
        return _Ranking([(faces, fraction(value, 1, score=is_score(goal, [value])))])
    checks.hold_search(len(faces), sides, rerolls)
    worths = _hold_worths(goal, holds_from(faces), rerolls, len(faces), shares)
    best_first = sorted(worths, key=lambda hold: (worths[hold], len(hold), hold), reverse=True)
    return _Ranking((hold, worths[hold]) for hold in best_first)


def _hold_worths(
    goal: Goal, holds: Iterable[Hand], rolls: int, dice: int, weights: tuple[int, ...]
) -> dict[Hand, Fraction]:
    """What each of these holds is worth, with `rolls` rolls to come."""
    final_worth = worth(goal)
    hands = list(combinations_with_replacement(range(1, len(weights) + 1), dice))
    with few_prints():
        finals = tuple(map(final_worth, progress(hands, "Judging hands", quick=len(hands) < 500)))
    values, score = _work_backward(finals, rolls, dice, weights), is_score(goal, finals)
    scale = sum(weights) ** (dice * rolls)
    return {hold: fraction(values[hold], scale, score=score) for hold in holds}


@lru_cache(maxsize=32)  # a strategy may call rank_holds for every turn
def _work_backward(
    finals: Sequence[int | Fraction], rolls: int, dice: int, weights: Sequence[int]
) -> dict[Hand, int | Fraction]:
    """From the worth of each final hand to that of each hold, times the outcomes of all the rolls.

    A hold is worth the mean of the holds with one die more. A hand is worth its best hold,
    which is found by dropping one die at a time.
    """
    faces, total = range(1, len(weights) + 1), sum(weights)
    by_size = [list(combinations_with_replacement(faces, size)) for size in range(dice + 1)]
    larger = {hold: [joined(hold, [face]) for face in faces] for hold in chain(*by_size[:-1])}
    best = dict(zip(by_size[dice], finals, strict=True))
    outcomes = total**dice
    for _ in progress(range(rolls), "Working backward"):
        values = {hand: best[hand] * outcomes for hand in by_size[dice]}
        for hold in reversed(larger):
            added = sum(w * values[more] for w, more in zip(weights, larger[hold], strict=True))
            values[hold] = added // total if isinstance(added, int) else added / total
        best = dict(values)
        for hold, with_one_more in larger.items():
            for more in with_one_more:
                best[more] = max(best[more], best[hold])
    return values
