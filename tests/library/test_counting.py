from collections import Counter

import numpy as np
import pytest
from brute_force import SMALL_DICE, biggest

from yahtzee_lib import largest_match, outcomes, pattern, pattern_counts
from yahtzee_lib.counting import count_patterns


def test_five_dice_have_7776_outcomes_and_252_hands():
    listed = list(outcomes())
    assert len(listed) == len(set(listed)) == 7776
    assert len({tuple(sorted(outcome)) for outcome in listed}) == 252


def test_the_seven_patterns():
    assert pattern_counts() == {
        (1, 1, 1, 1, 1): 720,
        (2, 1, 1, 1): 3600,
        (2, 2, 1): 1800,
        (3, 1, 1): 1200,
        (3, 2): 300,
        (4, 1): 150,
        (5,): 6,
    }


@pytest.mark.parametrize(("dice", "sides"), [*SMALL_DICE, (5, 6)])
def test_the_formula_agrees_with_brute_force(dice, sides):
    listed = list(outcomes(dice=dice, sides=sides))
    counted = Counter(tuple(n for _, n in Counter(hand).most_common()) for hand in listed)
    assert pattern_counts(dice=dice, sides=sides) == dict(counted) == Counter(map(pattern, listed))
    assert count_patterns(dice, sides) == len(counted)
    assert list(map(largest_match, listed)) == list(map(biggest, listed))


@pytest.mark.parametrize("kind", [list, tuple, iter, np.array])
def test_a_hand_is_any_sequence_of_faces(kind):
    assert pattern(kind([5, 2, 20, 5, 2])) == (2, 2, 1)


def test_a_pattern_may_be_looked_up_in_any_order():
    counts = pattern_counts()
    assert [counts[key] for key in [(1, 2, 2), (2, 1, 2), (2, 3), (4, 4), 5]] == [
        1800,
        1800,
        300,
        0,
        0,
    ]
