from collections import Counter
from fractions import Fraction
from itertools import accumulate, combinations, product

import brute_force
import numpy as np
import pytest

from yahtzee_lib import expected_rolls, wait_distribution, yahtzee_chance


def test_expected_rolls_from_each_start():
    whole = Fraction(191283, 17248)
    expected = [whole, whole, Fraction(1841, 176), Fraction(96, 11), 6, 0]
    assert [expected_rolls(kept) for kept in range(6)] == expected


@pytest.mark.parametrize(("dice", "sides"), brute_force.SMALL_DICE)
def test_each_answer_satisfies_its_equation_counted_by_brute_force(dice, sides):
    waits = [expected_rolls(kept, dice=dice, sides=sides) for kept in range(dice + 1)]
    assert waits[dice] == 0
    for kept in range(dice):
        ways = brute_force.table(kept, dice, sides)
        assert waits[kept] == 1 + sum(n * waits[match] for match, n in ways.items()) / ways.total()


@pytest.mark.parametrize(
    ("dice", "sides", "rolls"),
    [
        (10, 6, 15.294399),
        (20, 20, 68.068126),
        (50, 20, 86.775385),
        (100, 6, 28.594745),
        (100, 20, 100.669863),
        (100, 100, 513.122202),
    ],
)
def test_other_dice(dice, sides, rolls):
    assert round(float(expected_rolls(dice=dice, sides=sides)), 6) == rolls


def test_the_chance_on_each_roll():
    percentages = {roll: round(float(100 * p), 4) for roll, p in wait_distribution().items()}
    assert percentages == {1: 0.0772, 2: 1.1860, 3: 3.3397}
    assert wait_distribution(0) == {}
    assert wait_distribution(3, kept=5) == {0: 1}


def test_the_shape_of_the_wait():
    waits = wait_distribution(300)
    within = list(accumulate(waits.values()))
    assert within[11] == yahtzee_chance(12)
    assert max(waits, key=waits.get) == 7
    first_to_reach = [1 + sum(p < share for p in within) for share in (0.5, 0.9, 0.95, 0.99)]
    assert first_to_reach == [10, 19, 23, 32]
    mean = sum(roll * p for roll, p in waits.items())
    variance = sum((roll - mean) ** 2 * p for roll, p in waits.items())
    assert abs(mean - expected_rolls()) < 1e-15
    assert abs(variance - Fraction(12125651655, 297493504)) < 1e-15


@pytest.mark.parametrize(
    ("goal", "rolls"),
    [
        ("small straight", 3.486722),
        ("Full House", 5.238823),
        ("four of a kind", 5.606911),
        ("large straight", 6.408236),
        ("yahtzee", 11.090155),
    ],
)
def test_the_wait_for_each_box(goal, rolls):
    wait = expected_rolls(goal=goal)
    assert isinstance(wait, Fraction) and round(float(wait), 6) == rolls


def test_the_wait_for_a_function_is_exact():
    assert expected_rolls(goal=brute_force.all_alike) == Fraction(191283, 17248)
    assert expected_rolls(goal=lambda hand: 6 in hand) == Fraction(6**5, 6**5 - 5**5)
    assert expected_rolls(goal=lambda hand: True) == 1
    assert expected_rolls(3, goal="yahtzee") == Fraction(96, 11)


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 5), (3, 4), (4, 3)])
@pytest.mark.parametrize("seed", range(5))
def test_the_wait_for_any_goal_agrees_with_value_iteration(dice, sides, seed):
    def throws(held):
        rolls = product(range(1, sides + 1), repeat=dice - len(held))
        return Counter(tuple(sorted(held + rolled)) for rolled in rolls)

    hands = list(throws(()))
    wanted = [hands[n] for n in np.random.default_rng(seed).choice(len(hands), 1 + seed % 3)]
    holds = {hand: [h for n in range(dice) for h in combinations(hand, n)] for hand in hands}
    ways = {hold: throws(hold) for hand in hands for hold in holds[hand]}
    left = dict.fromkeys(hands, 0)
    for _ in range(200):
        after = {h: 1 + sum(n * left[k] for k, n in w.items()) / w.total() for h, w in ways.items()}
        left = {hand: 0 if hand in wanted else min(map(after.get, holds[hand])) for hand in hands}
    wait = expected_rolls(goal=lambda hand: hand in wanted, dice=dice, sides=sides)
    assert wait == pytest.approx(after[()], abs=1e-9)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"goal": sum}, "^goal .*score"),
        ({"goal": "sixes"}, "^goal .*score"),
        ({"goal": "ones", "dice": 1}, "^goal .*score"),
        ({"goal": "highest sum"}, "^goal .*score"),
        ({"goal": lambda hand: sum(hand) > 30}, "^goal .*never"),
        ({"goal": "large straight", "dice": 4}, "^goal .*never"),
        ({"goal": "full house", "kept": 2}, "^kept .*Yahtzee"),
        ({"goal": "full house", "dice": 20}, "limit.* 50,000"),
    ],
)
def test_a_goal_that_has_no_wait_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        expected_rolls(**arguments)
