"""The whole story in plain Python: slow, obvious, and sharing nothing with the fast code.

Every answer here comes from listing outcomes. The tests check that the rest of the library,
which finds cleverer routes (`transitions.py` is the first), arrives at the same fractions.

>>> len(outcomes(5))
7776
>>> yahtzee_chance()  # 4.6%
Fraction(347897, 7558272)
>>> expected_rolls()  # 11.09
Fraction(191283, 17248)
>>> best_hold((1, 2, 4, 5, 6), sum, rerolls=1)
(4, 5, 6)
"""

import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations, product

Faces = tuple[int, ...]
Worth = Callable[[Faces], int | Fraction]  # a final hand's score, or True and False for 1 and 0


def outcomes(dice: int, sides: int = 6) -> list[Faces]:
    """Every way that the dice can fall. All are equally likely."""
    return list(product(range(1, sides + 1), repeat=dice))


def largest_match(hand: Faces) -> int:
    """The size of the biggest group of equal faces."""
    return max(hand.count(face) for face in hand)


@cache  # remembers each answer, so that nothing is worked out twice
def roll_table(kept: int, dice: int = 5, sides: int = 6) -> Counter[int]:
    """Keep some dice alike and roll the rest: the ways to end at each largest match."""
    held = (1,) * kept  # any face would do
    return Counter(largest_match(held + rolled) for rolled in outcomes(dice - kept, sides))


def roll_chances(kept: int, dice: int = 5, sides: int = 6) -> dict[int, Fraction]:
    """The same table, as chances."""
    table = roll_table(kept, dice, sides)
    return {match: Fraction(ways, table.total()) for match, ways in table.items()}


def yahtzee_chance(rolls: int = 3, kept: int = 0, dice: int = 5, sides: int = 6) -> Fraction:
    """Wherever this roll leads, multiply its chance by the chance from there. Then add."""
    if rolls == 0:
        return Fraction(1 if kept == dice else 0)
    total = Fraction(0)
    for match, chance in roll_chances(kept, dice, sides).items():
        total += chance * yahtzee_chance(rolls - 1, match, dice, sides)
    return total


def expected_rolls(kept: int = 0, dice: int = 5, sides: int = 6) -> Fraction:
    """The mean wait E is one roll, and then the wait from wherever that roll leads.

    It may lead back here, so E = 1 + stay × E + onward, and E = (1 + onward) / (1 - stay).
    """
    if kept == dice:
        return Fraction(0)
    stay = onward = Fraction(0)
    for match, chance in roll_chances(kept, dice, sides).items():
        if match == kept:
            stay = chance
        else:
            onward += chance * expected_rolls(match, dice, sides)
    return (1 + onward) / (1 - stay)


def holds(hand: Faces) -> list[Faces]:
    """Every choice of dice to keep, from all of them down to none."""
    return [hold for size in range(len(hand), -1, -1) for hold in combinations(hand, size)]


@cache
def hold_worth(held: Faces, goal: Worth, rolls: int, dice: int = 5, sides: int = 6) -> Fraction:
    """The mean worth of the final hand, if we roll the other dice and go on to hold well."""
    hands = [tuple(sorted(held + rolled)) for rolled in outcomes(dice - len(held), sides)]
    total = Fraction(0)
    for hand, ways in Counter(hands).items():
        if rolls == 1:
            total += ways * goal(hand)
        else:
            hold = best_hold(hand, goal, rolls - 1, sides)
            total += ways * hold_worth(hold, goal, rolls - 1, dice, sides)
    return total / len(hands)


@cache
def best_hold(hand: Faces, goal: Worth, rerolls: int, sides: int = 6) -> Faces:
    """Try every hold, and take the one that is worth most."""
    return max(holds(hand), key=lambda hold: hold_worth(hold, goal, rerolls, len(hand), sides))


def simulate_turn(rolls: int = 3, dice: int = 5, sides: int = 6) -> Faces:
    """Play one turn with random dice, keeping the largest group. Return the final hand."""
    held: Faces = ()
    for _ in range(rolls):
        hand = held + tuple(random.randint(1, sides) for _ in range(dice - len(held)))
        commonest = max(hand, key=hand.count)
        held = (commonest,) * hand.count(commonest)
    return hand
