"""Many turns or waits, played and tallied."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, log, sqrt

import numpy as np

from .._support.asking import check_function, few_prints
from .._support.tables import Table, Tabular
from .._support.weights import whole_weights
from ..common import checks
from ..common.numbers import decimal, fixed, percent
from ..common.progress import meter
from ..goals import Goal, goal_box, is_score, worth
from ..strategies import Strategy, UnsteadyStrategy, count_turns, keep_largest_group, learn
from .rolling import Endings, LargestGroup, OneByOne, Planned, Player, Roller


@dataclass(frozen=True, repr=False)
class SimulatedTurns(Tabular):
    """How the turns ended, and on which roll each final Yahtzee was completed."""

    trials: int
    counts: Table[int, int]
    yahtzees_by_roll: Table[int, int]
    estimate: float  # the share of turns that met the goal (or else a Yahtzee), or the mean score
    standard_error: float
    _measure: str | None  # "share" or "mean score", if a goal was given

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        if self._measure:
            show = percent if self._measure == "share" else decimal
            row = (self.trials, show(self.estimate), show(self.standard_error, 2))
            return ("turns", self._measure, "standard error"), [row]
        rows = [(m, n, f"{fixed(100 * n / self.trials, 3)}%") for m, n in self.counts.items()]
        return ("final largest match", "turns", "share"), rows


@dataclass(frozen=True, repr=False)
class SimulatedWaits(Tabular):
    """How many rolls each trial needed to get all the dice alike."""

    trials: int
    counts: Table[int, int]

    @property
    def mean(self) -> float:
        return sum(rolls * count for rolls, count in self.counts.items()) / self.trials

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        row = (self.trials, min(self.counts), self.mean, max(self.counts))
        return ("trials", "shortest wait", "mean wait", "longest wait"), [row]


@few_prints()
def simulate_turns(
    trials: int,
    *,
    goal: Goal | None = None,
    rolls: int = 3,
    strategy: Strategy | None = None,
    weights: Iterable[int | Fraction] | None = None,
    seed: int | None = None,
    dice: int = 5,
    sides: int = 6,
) -> SimulatedTurns:
    """Play `trials` turns with the strategy, or else by keeping the largest group.

    The goal judges each final hand. It does not change how the turns are played.
    """
    trials = checks.whole("trials", trials, 1, checks.MAX_TRIALS)
    rolls = checks.whole("rolls", rolls, 1, checks.MAX_ROLLS)
    dice, sides = checks.dice_and_sides(dice, sides)
    shares = whole_weights(weights, sides)
    _check_work(trials * dice * rolls, checks.MAX_DICE_ROLLED)
    roller = Roller(dice, shares, np.random.default_rng(checks.seed(seed)))

    all_alike = goal is None or goal_box(goal) == "yahtzee"
    final_worth = worth("yahtzee" if goal is None else goal)
    if strategy is None and not all_alike:
        strategy = keep_largest_group  # the quicker `LargestGroup` forgets the other dice
    player, endings = _player(strategy, trials, rolls, roller), Endings()
    with meter("Simulating", trials * rolls) as bar:
        for size in _chunks(trials, player.chunk):
            player.turns(size, rolls, endings, bar.update)

    worths: list[tuple[int | Fraction, int]] = [(1, endings.matches[dice])]
    if not all_alike:
        worths = [(final_worth(hand), count) for hand, count in endings.hands.items()]
    mean = Fraction(sum(value * count for value, count in worths), trials)
    variance = Fraction(sum(value**2 * count for value, count in worths), trials) - mean**2
    return SimulatedTurns(
        trials,
        Table(dict(sorted(endings.matches.items())), "largest match", "turns"),
        Table(dict(sorted(endings.made_on.items())), "roll", "Yahtzees"),
        float(mean),
        sqrt(variance / trials),
        goal and ("mean score" if is_score(goal, dict(worths)) else "share"),
    )


def simulate_waits(
    trials: int, *, seed: int | None = None, dice: int = 5, sides: int = 6
) -> SimulatedWaits:
    """Keep the largest group and roll until all the dice are alike, `trials` times over."""
    trials = checks.whole("trials", trials, 1, checks.MAX_TRIALS)
    dice, sides = checks.dice_and_sides(dice, sides)
    rolls = ceil(sides * (1 + log(dice)))  # a little more than the mean wait
    _check_work(trials * dice * rolls, checks.MAX_DICE_ROLLED)
    roller = Roller(dice, (1,) * sides, np.random.default_rng(checks.seed(seed)))
    player = LargestGroup(roller)
    waits: Counter[int] = Counter()
    # The bar counts rolls. With many sides, no trial ends until most of the work is done.
    with meter("Simulating", trials * rolls) as bar:
        for size in _chunks(trials, player.chunk):
            for roll, ended in enumerate(player.waits(size), 1):
                waits[roll] += ended
                bar.update(size if roll <= rolls else 0)
            bar.update(size * max(rolls - roll, 0))
    return SimulatedWaits(trials, Table(dict(sorted(waits.items())), "rolls", "trials"))


def running_yahtzees(marks: Sequence[int], strategy: Strategy | None, seed: int) -> list[int]:
    """How many Yahtzees one long run of ordinary turns has seen by each of the rising marks."""
    roller = Roller(5, (1,) * 6, np.random.default_rng(seed))
    player = (
        Planned(roller, learn(strategy, 5, roller.weights, 3)) if strategy else LargestGroup(roller)
    )
    endings, seen = Endings(), []
    for start, end in pairwise([0, *marks]):
        for size in _chunks(end - start, player.chunk):
            player.turns(size, 3, endings, lambda _: None)
        seen.append(endings.matches[5])
    return seen


def _player(strategy: Strategy | None, trials: int, rolls: int, roller: Roller) -> Player:
    """Look up the strategy's answers where that is sound and quicker; else ask at every roll."""
    if strategy is None:
        return LargestGroup(roller)
    check_function("strategy", strategy, "turn")
    turns, work = count_turns(roller.dice, roller.sides, rolls), trials * roller.dice * rolls
    if roller.numbered and turns <= min(trials * rolls, checks.MAX_TURNS):
        try:
            return Planned(roller, learn(strategy, roller.dice, roller.weights, rolls))
        except UnsteadyStrategy:
            pass
        except (TypeError, ValueError):
            # One that takes notes may fail only when asked out of order. Real turns will tell.
            if work > checks.MAX_DICE_ROLLED_SINGLY:
                raise
    why = " for a strategy that must be asked at every roll"
    _check_work(work, checks.MAX_DICE_ROLLED_SINGLY, why)
    return OneByOne(roller, strategy)


def _chunks(trials: int, size: int) -> Iterator[int]:
    for done in range(0, trials, size):
        yield min(size, trials - done)


def _check_work(dice_rolled: int, limit: int, why: str = "") -> None:
    checks.within(f"trials × dice × rolls{why}", dice_rolled, limit, "Use fewer trials.")
