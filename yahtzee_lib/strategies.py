"""A strategy is a function from a turn to the faces to keep. Any of them has an exact chance."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import comb
from random import Random

from ._support.asking import ask, check_function, few_prints, where
from ._support.weights import whole_weights
from .common import checks
from .common.numbers import brief, fraction
from .common.progress import progress
from .goals import Goal, is_score, worth
from .hands import Hand, joined, rolls_by_size, spelled


@dataclass(frozen=True, slots=True)
class Turn:
    """What a strategy is told: the sorted hand, what it held before this roll, re-rolls left."""

    hand: Hand
    held: Hand = ()
    rerolls: int = 2


Strategy = Callable[[Turn], Iterable[int]]

# For one choice in a turn: what was held → what it keeps after each roll of the other dice,
# in the order of `rolls_by_size`.
Replies = dict[Hand, list[Hand]]


class UnsteadyStrategy(ValueError):
    """The strategy does not always give the same answer to the same turn."""


def keep_largest_group(turn: Turn) -> Hand:
    """The built-in strategy: keep the commonest face, and the highest if there is a tie."""
    if not hasattr(turn, "hand"):
        raise TypeError(f"turn must be a Turn, such as Turn((1, 2, 2, 3, 4)), not {brief(turn)}.")
    face = max(sorted(turn.hand, reverse=True), key=turn.hand.count)
    return (face,) * turn.hand.count(face)


def strategy_chance(
    strategy: Strategy,
    goal: Goal = "yahtzee",
    *,
    rolls: int = 3,
    weights: Iterable[int | Fraction] | None = None,
    dice: int = 5,
    sides: int = 6,
) -> Fraction:
    """The chance that following the strategy ends on the goal (or, for a score, the mean)."""
    check_function("strategy", strategy, "turn")
    final_worth = worth(goal)
    dice, sides = checks.dice_and_sides(dice, sides)
    rolls = checks.whole("rolls", rolls, 1, checks.MAX_ROLLS)
    shares = whole_weights(weights, sides)
    advice = "Use fewer dice, sides or rolls, or estimate the chance with simulate_turns."
    name = "the number of different turns for these dice, sides and rolls"
    checks.within(name, count_turns(dice, sides, rolls), checks.MAX_TURNS, advice)
    checks.hold_search(dice, sides, rolls)

    rolls_of = rolls_by_size(dice, shares)
    ways: Counter[Hand] = Counter({(): 1})
    # After the last roll the whole hand stays, whatever the strategy might like.
    for replies in progress([*learn(strategy, dice, shares, rolls), None], "Adding the paths"):
        before, ways = ways, Counter()
        for held, count in before.items():
            count *= sum(shares) ** len(held)  # so that every roll is out of the same total
            for index, (rolled, rolled_ways) in enumerate(rolls_of[dice - len(held)].items()):
                kept = replies[held][index] if replies else joined(held, rolled)
                ways[kept] += count * rolled_ways
    with few_prints():
        worths = {hand: final_worth(hand) for hand in progress(rolls_of[dice], "Judging hands")}
    total = sum(ways[hand] * worths[hand] for hand in ways)
    return fraction(total, sum(shares) ** (dice * rolls), score=is_score(goal, worths.values()))


def count_turns(dice: int, sides: int, rolls: int) -> int:
    """The most different turns that could arise, counting the final hands."""
    return comb(dice + sides - 1, dice) + (rolls - 1) * comb(dice + 2 * sides - 1, dice)


@few_prints()
def learn(strategy: Strategy, dice: int, weights: Sequence[int], rolls: int) -> list[Replies]:
    """Write down the strategy's answer to every turn that it can reach, one `Replies` a re-roll."""
    rolls_of = rolls_by_size(dice, weights)
    answers: dict[Turn, Hand] = {}
    plan: list[Replies] = []
    holds: list[Hand] = [()]
    for rerolls in progress(range(rolls - 1, 0, -1), "Following each roll"):
        replies: Replies = {held: [] for held in holds}
        for held in progress(holds, "Asking the strategy"):
            for rolled in rolls_of[dice - len(held)]:
                turn = Turn(joined(held, rolled), held, rerolls)
                answers[turn] = ask(strategy, turn)
                replies[held].append(answers[turn])
        plan.append(replies)
        holds = sorted(set(chain(*replies.values())))
    _ask_again(strategy, answers)
    return plan


def _ask_again(strategy: Strategy, answers: dict[Turn, Hand]) -> None:
    """In another order, which shows up a strategy that takes notes as well as one that gambles."""
    for turn in progress(Random(0).sample(list(answers), len(answers)), "Asking again"):
        if (kept := ask(strategy, turn)) != answers[turn]:
            raise UnsteadyStrategy(
                f"strategy kept {spelled(answers[turn])} and then {spelled(kept)} from "
                f"{where(turn)}. A strategy has an exact chance only if it always gives the same "
                "answer to the same turn. Estimate this one by simulation, with "
                "simulate_turns(100_000, strategy=..., goal=...)."
            )
