from fractions import Fraction
from itertools import combinations_with_replacement

import brute_force
import numpy as np
import pytest

from yahtzee_lib import best_chance, keep_largest_group, rank_holds, strategy_chance, yahtzee_chance

LOADED = (1, 1, 1, 1, 1, 2)


@pytest.mark.parametrize(
    ("goal", "one_roll", "three_rolls"),
    [
        ("three of a kind", "23/108", "234053/314928"),
        ("four of a kind", "13/648", "2197897/7558272"),
        ("Full House", "25/648", "5485535/15116544"),
        ("small straight", "25/162", "753572225/1224440064"),
        ("LARGE STRAIGHT", "5/162", "319695199/1224440064"),
        ("yahtzee", "1/1296", "347897/7558272"),
        ("chance", "35/2", "70/3"),
        (sum, "35/2", "70/3"),
        ("fours", "10/3", "455/54"),
    ],
)
def test_each_goal(goal, one_roll, three_rolls):
    assert best_chance(goal, rolls=1) == Fraction(one_roll)
    assert best_chance(goal) == Fraction(three_rolls)


def test_the_holds_that_surprise():
    ranked = rank_holds([5, 1, 3, 4, 5], "large straight", rerolls=2)
    assert ranked[:2] == [((1, 3, 4, 5), Fraction(11, 36)), ((3, 4, 5), Fraction(5, 18))]
    assert rank_holds([1, 1, 1, 6, 6], "large straight", rerolls=2)[0][0] == ()
    assert rank_holds([1, 2, 4, 5, 6], sum, rerolls=2)[0][0] == (5, 6)
    assert rank_holds([1, 2, 4, 5, 6], sum, rerolls=1)[0][0] == (4, 5, 6)


def test_with_a_loaded_die_the_largest_group_is_not_best():
    best = best_chance("yahtzee", weights=LOADED)
    assert best == Fraction(519049155543, 4747561509943)
    assert best == best_chance("yahtzee", weights=[Fraction(w, 7) for w in LOADED])
    assert best == best_chance("yahtzee", weights=np.array(LOADED))
    assert strategy_chance(keep_largest_group, weights=LOADED) < best
    assert rank_holds([1, 1, 2, 3, 6], "yahtzee", rerolls=2, weights=LOADED)[0][0] == (6,)


def test_rudolf_wolfs_white_die():
    chance = best_chance("yahtzee", weights=(3246, 3449, 2897, 2841, 3635, 3932))
    assert round(float(chance), 6) == 0.052304


@pytest.mark.parametrize(("dice", "sides"), brute_force.SMALL_DICE)
def test_with_fair_dice_the_largest_group_is_best(dice, sides):
    assert best_chance("yahtzee", dice=dice, sides=sides) == yahtzee_chance(dice=dice, sides=sides)


def awkward(hand):
    return Fraction(hand[0] - 2 * hand[-1], 3) + (len(set(hand)) == 2)


@pytest.mark.parametrize("goal", [brute_force.all_alike, sum, awkward])
@pytest.mark.parametrize(("dice", "weights"), [(3, (1, 1, 1, 1)), (4, (3, 0, 1)), (1, (1, 2))])
@pytest.mark.parametrize("rerolls", [1, 2, 3])
def test_every_hold_agrees_with_brute_force(goal, dice, weights, rerolls):
    size = {"sides": len(weights), "weights": weights}
    for hand in combinations_with_replacement(range(1, len(weights) + 1), dice):
        ranked = rank_holds(hand, goal, rerolls=rerolls, **size)
        values = [value for _, value in ranked]
        assert values == sorted(values, reverse=True)
        assert sorted(ranked) == [
            (hold, brute_force.best(hold, goal, rerolls, dice, weights))
            for hold in sorted(brute_force.holds_of(hand))
        ]


def test_with_no_rerolls_the_hand_stands():
    assert rank_holds([2, 1, 3, 4, 6], "small straight", rerolls=0) == [((1, 2, 3, 4, 6), 1)]


def test_a_score_may_be_a_float_or_come_from_numpy():
    assert best_chance(lambda hand: hand[0] / 10, dice=1, rolls=1) == Fraction(35, 100)
    assert best_chance(lambda hand: np.all(np.array(hand) == 6), dice=1) == Fraction(91, 216)


@pytest.mark.parametrize(
    ("goal", "error"),
    [
        (lambda hand: None, TypeError),
        (lambda hand: "yes", TypeError),
        (lambda hand: float("nan"), ValueError),
        (lambda hand: hand[9], ValueError),
    ],
)
def test_a_faulty_goal_is_shown_the_hand(goal, error):
    with pytest.raises(error, match=r"^goal .* the hand \(1, 1, 1, 1, 1\)"):
        best_chance(goal)


def test_numpy_integers_inside_a_fraction_do_not_overflow():
    assert best_chance(lambda hand: Fraction(np.sum(hand), 5), rolls=6) == Fraction(1709, 324)
    weights = [Fraction(np.int64(weight), 7) for weight in LOADED]
    assert best_chance(sum, rolls=9, weights=weights) == best_chance(sum, rolls=9, weights=LOADED)
