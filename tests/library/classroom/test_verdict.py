import re
from fractions import Fraction
from math import comb

import numpy as np
import pytest

from yahtzee_lib import match_distribution, simulate_turns
from yahtzee_lib.classroom.results import ClassResults, ClassRow
from yahtzee_lib.classroom.verdict import compare_class


def verdict(counts):
    rows = [ClassRow(0, "", None, match) for match, n in counts.items() for _ in range(n)]
    return compare_class(ClassResults(tuple(rows)))


def words(counts):
    return " ".join(str(verdict(counts)).split())


@pytest.mark.parametrize("turns", [1, 2, 5, 7, 30, 112, 113, 300])
def test_ranges_are_those_of_the_binomial_distribution_in_fractions(turns):
    rows = verdict({3: turns}).rows
    assert len(rows) == 5
    for row in rows:
        p = row.chance
        chances = [comb(turns, k) * p**k * (1 - p) ** (turns - k) for k in range(turns + 1)]
        tail = Fraction(1, 200)
        assert sum(chances[: row.low]) <= tail < sum(chances[: row.low + 1])
        assert sum(chances[row.high + 1 :]) <= tail
        assert sum(chances[row.high :]) > tail or row.high == 1


def test_ranges_near_the_row_limit_agree_with_the_normal_curve():
    rows = verdict({3: 100_000}).rows
    assert len(rows) == 5
    for row in rows:
        mean = float(100_000 * row.chance)
        reach = 2.5758 * (mean * (1 - row.chance)) ** 0.5
        assert (row.low, row.high) == pytest.approx((mean - reach, mean + reach), abs=2)


@pytest.mark.parametrize("turns", [5, 10, 30, 100, 300, 1000])
def test_at_most_one_fair_class_in_twenty_is_a_false_alarm(turns):
    chances = [float(chance) for chance in match_distribution().values()]
    classes = np.random.default_rng(turns).multinomial(turns, chances, 100_000)
    low, high = zip(*((row.low, row.high) for row in verdict({3: turns}).rows), strict=True)
    alarms = ((classes < low) | (classes > high)).any(axis=1)
    print(f"{turns} turns: {alarms.mean():.2%} false alarms")
    assert 0.001 < alarms.mean() < 0.05
    for counts, alarm in [*zip(classes[:20], alarms, strict=False), (classes[alarms][0], True)]:
        assert (verdict(dict(enumerate(counts, 1))).status == "does not fit") == alarm


def only_sixes(turn):
    return [face for face in turn.hand if face == 6]


@pytest.mark.parametrize(
    ("play", "fewest", "most", "advice"),
    [
        ({}, 0, 3, "not proof"),
        ({"rolls": 2}, 20, 20, "third roll"),
        ({"rolls": 4}, 19, 20, "fourth roll"),
        ({"strategy": only_sixes}, 19, 20, "only sixes"),
    ],
)
def test_classes_that_roll_dice(play, fewest, most, advice):
    classes = [simulate_turns(300, seed=seed, **play).counts for seed in range(20)]
    assert fewest <= sum(verdict(counts).status == "does not fit" for counts in classes) <= most
    assert advice in words(classes[0])


def test_a_class_of_thirty_with_no_yahtzee_is_too_small_to_judge():
    counts = {2: 8, 3: 14, 4: 8}
    assert verdict(counts).status == "too few" and verdict(counts).headline in words(counts)
    assert "30 turns" in words(counts) and "113 turns" in words(counts)


def test_enough_turns_is_where_no_yahtzee_becomes_a_surprise():
    assert verdict({2: 30, 3: 52, 4: 30}).status == "too few"
    assert verdict({2: 30, 3: 53, 4: 30}).status == "does not fit"
    assert verdict({2: 30, 3: 52, 4: 30, 5: 1}).status == "fits"


@pytest.mark.parametrize("counts", [{1: 1}, {1: 1, 3: 2}, {1: 1, 2: 7, 3: 14, 4: 7, 5: 1}])
def test_one_rare_turn_raises_no_alarm(counts):
    assert verdict(counts).status == "too few"


def test_a_glaring_misfit_is_named_even_in_a_small_class():
    assert re.search(r"too many\D+5\b", words({5: 10}))
    assert "typing slips" in words({5: 10})
    assert "ABOVE" in verdict({5: 10})._repr_html_()


def test_matches_are_not_called_both_smaller_and_larger():
    said = words({2: 50, 3: 190, 4: 50, 5: 10})
    assert re.search(r"too many\D+3\b", said) and "smaller" not in said and "larger" not in said


def test_a_path_in_place_of_results_is_explained():
    with pytest.raises(TypeError, match="^results .*read_class_results"):
        compare_class("class.csv")
