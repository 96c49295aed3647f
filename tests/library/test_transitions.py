from fractions import Fraction

import brute_force
import pytest
from brute_force import SMALL_DICE
from hypothesis import given
from hypothesis import strategies as st

from yahtzee_lib import match_distribution, roll_table, yahtzee_chance


def test_the_roll_tables():
    assert [roll_table(kept) for kept in range(6)] == [
        {1: 720, 2: 5400, 3: 1500, 4: 150, 5: 6},
        {1: 120, 2: 900, 3: 250, 4: 25, 5: 1},
        {2: 120, 3: 80, 4: 15, 5: 1},
        {3: 25, 4: 10, 5: 1},
        {4: 5, 5: 1},
        {5: 1},
    ]


@pytest.mark.parametrize(("dice", "sides"), [*SMALL_DICE, (5, 6), (9, 3), (7, 4)])
def test_every_table_agrees_with_brute_force(dice, sides):
    for kept in range(dice + 1):
        assert roll_table(kept, dice=dice, sides=sides) == dict(
            brute_force.table(kept, dice, sides)
        )


@pytest.mark.parametrize(("dice", "sides"), SMALL_DICE)
@pytest.mark.parametrize("rolls", [1, 2, 4])
def test_every_ending_agrees_with_playing_real_hands(dice, sides, rolls):
    chances = match_distribution(rolls, dice=dice, sides=sides)
    for match in range(1, dice + 1):
        assert chances[match] == brute_force.follow(
            brute_force.largest_group,
            lambda hand, match=match: brute_force.biggest(hand) == match,
            rolls,
            dice,
            (1,) * sides,
        )


def test_a_yahtzee_within_one_two_and_three_rolls():
    assert [yahtzee_chance(rolls) for rolls in (1, 2, 3)] == [
        Fraction(1, 1296),
        Fraction(221, 17496),
        Fraction(347897, 7558272),
    ]
    assert type(yahtzee_chance()) is Fraction


def test_how_a_turn_ends():
    assert match_distribution() == {
        1: Fraction(125, 157464),
        2: Fraction(26875, 104976),
        3: Fraction(3419375, 7558272),
        4: Fraction(115625, 472392),
        5: Fraction(347897, 7558272),
    }


def test_whole_games_of_chasing():
    miss = 1 - yahtzee_chance()
    assert round(float(miss**52), 4) == 0.0863
    assert round(float(1 - miss**13), 3) == 0.458


def test_other_dice():
    assert f"{float(yahtzee_chance(dice=10)):.9f}" == "0.000767275"
    assert f"{float(yahtzee_chance(dice=20, sides=20)):.5e}" == "2.34036e-16"


def test_the_smallest_cases():
    assert match_distribution(0) == {0: 1}
    assert match_distribution(0, kept=2) == {2: 1}
    assert (yahtzee_chance(0), yahtzee_chance(0, kept=5)) == (0, 1)
    assert yahtzee_chance(1, dice=1) == yahtzee_chance(1, sides=1) == 1


def test_changing_a_result_changes_no_later_one():
    roll_table(2).clear()
    match_distribution()[5] = 1
    assert roll_table(2)[3] == 80
    assert match_distribution()[5] == Fraction(347897, 7558272)


@given(st.integers(1, 25), st.integers(1, 30), st.integers(0, 6), st.data())
def test_chances_add_to_one_and_more_never_hurts(dice, sides, rolls, data):
    kept = data.draw(st.integers(0, dice - 1))
    size = {"dice": dice, "sides": sides}
    chances = match_distribution(rolls, kept=kept, **size)
    assert sum(chances.values()) == 1
    assert min(chances.values()) > 0
    assert yahtzee_chance(rolls + 1, kept=kept, **size) >= chances[dice]
    assert yahtzee_chance(rolls, kept=kept + 1, **size) >= chances[dice]
