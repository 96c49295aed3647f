from collections import Counter
from fractions import Fraction

import brute_force
import numpy as np
import pytest

from yahtzee_lib import (
    expected_rolls,
    roll_cases,
    transition_matrix,
    wait_equations,
    yahtzee_chance,
    yahtzee_paths,
)


def test_the_cases_for_one_two_and_three_kept():
    found = {kept: {case.rolled: case.ways for case in roll_cases(kept)} for kept in (1, 2, 3)}
    assert found[1] == {
        **{"BCDE": 120, "ABCD": 240, "ABBC": 240, "BBCC": 60, "BBCD": 360, "AABC": 120},
        **{"AABB": 30, "ABBB": 20, "BBBC": 80, "AAAB": 20, "BBBB": 5, "AAAA": 1},
    }
    assert found[2] == {"BCD": 60, "BBC": 60, "ABC": 60, "ABB": 15, "BBB": 5, "AAB": 15, "AAA": 1}
    assert found[3] == {"BC": 20, "BB": 5, "AB": 10, "AA": 1}


def test_only_a_strictly_larger_group_is_a_switch():
    switches = [[case.rolled for case in roll_cases(kept) if case.switch] for kept in range(6)]
    assert switches == [[], ["BBCD", "BBCC", "ABBB", "BBBC", "BBBB"], ["BBB"], [], [], []]


@pytest.mark.parametrize(("dice", "sides"), brute_force.SMALL_DICE)
def test_the_working_adds_up_to_the_answers(dice, sides):
    size = {"dice": dice, "sides": sides}
    for kept in range(dice + 1):
        ways = Counter()
        for case in roll_cases(kept, **size):
            ways[case.ends_at] += case.ways
        assert ways == brute_force.table(kept, dice, sides)
        for rolls in range(4):
            chance = yahtzee_chance(rolls, kept=kept, **size)
            assert sum(path.chance for path in yahtzee_paths(rolls, kept=kept, **size)) == chance
            matrix = np.array(transition_matrix(**size))
            assert np.linalg.matrix_power(matrix, rolls)[kept, dice] == chance
    for terms, constant in wait_equations(**size):
        assert sum(times * expected_rolls(match, **size) for match, times in terms) == constant


def test_the_paths_by_first_roll():
    numerators = Counter()
    for path in yahtzee_paths():
        numerators[path.matches[0]] += path.chance * 6**14
    assert numerators == {1: 91653120, 2: 1581638400, 3: 1411344000, 4: 461894400, 5: 60466176}
    assert yahtzee_paths(2, kept=4)[0] == (
        (4, 5),
        (Fraction(5, 6), Fraction(1, 6)),
        Fraction(5, 36),
    )


def test_the_equations():
    assert repr(wait_equations()).splitlines() == [
        "1176·E1 - 900·E2 - 250·E3 - 25·E4 = 1296",
        "96·E2 - 80·E3 - 15·E4 = 216",
        "11·E3 - 10·E4 = 36",
        "1·E4 = 6",
    ]
