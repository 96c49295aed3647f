import pickle
from fractions import Fraction

import numpy as np
import pytest

from yahtzee_lib import (
    best_chance,
    expected_rolls,
    match_distribution,
    rank_holds,
    roll_table,
    strategy_chance,
    yahtzee_chance,
)
from yahtzee_lib._support.tables import Grid
from yahtzee_lib.common.numbers import as_text, decimal, fixed, percent


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (7776, "7,776"),
        (np.int64(7776), "7,776"),
        (Fraction(1, 1296), "1/1296 (0.077160%)"),
        (Fraction(191283, 17248), "191283/17248 (11.09016)"),
        (Fraction(1, 3 * 10**400), "about 3.333333e-401"),
        (Fraction(1, 4 * 10**400), "2.5e-401"),
        (Fraction(10**5000, 3), "about 3.333333e+4999"),
        (Fraction(10**5000 + 1, 4 * 10**5000), "about 25.000%"),
    ],
    ids=range(8),
)
def test_a_number_of_any_size_is_readable(value, text):
    assert as_text(value) == text


def test_an_answer_too_long_to_print_is_exact_and_prints_rounded():
    wait = expected_rolls(dice=100, sides=20)
    assert isinstance(wait, Fraction)
    assert 10**5278 <= wait.denominator < 10**5279
    assert str(wait) == f"{wait}"
    assert round(float(str(wait)), 6) == 100.669863
    assert "about 100.66986" in repr(wait)
    assert pickle.loads(pickle.dumps(wait)) == wait


def test_a_table_of_tiny_chances_shows_them():
    chance = yahtzee_chance(1, dice=200, sides=100)
    assert float(chance) == 0
    assert "e-398" in repr(match_distribution(1, dice=200, sides=100))


def test_a_table_reads_as_a_dict_and_prints_as_a_table():
    table = roll_table(4)
    assert (table[1], 1 in table) == (0, False)
    assert repr(table).split() == ["largest", "match", "ways", "4", "5", "5", "1", "total", "6"]
    assert pickle.loads(pickle.dumps(table)) == {4: 5, 5: 1}


def test_text_in_a_table_stays_text():
    assert "<b>" not in Grid(["<b>"], [["<b>"]])._repr_html_()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (percent(Fraction(10, 32), 3), "31.3%"),
        (percent(10 / 32, 3), "31.3%"),
        (percent(0.145, 2), "15%"),
        (decimal(Fraction(1, 8), 2), "0.13"),
        (fixed(31.25, 1), "31.3"),
        (fixed(np.float64(2.675), 2), "2.68"),
        (fixed(Fraction(2501, 2), 0), "1,251"),
        (fixed(3, 2), "3.00"),
    ],
)
def test_a_half_rounds_up(text, expected):
    assert text == expected


def test_a_mean_score_is_never_a_percentage():
    means = [
        best_chance("ones", rolls=1),
        best_chance(lambda hand: hand.count(1), rolls=1),
        strategy_chance(lambda turn: [], "ones"),
        dict(rank_holds([2, 3, 4, 5, 6], "ones", rerolls=1))[()],
        rank_holds([1, 2], lambda hand: Fraction(5, 6), rerolls=0)[0][1],
    ]
    assert {as_text(mean) for mean in means} == {"5/6 (0.8333333)"}
    assert {repr(mean) for mean in means} == {"Fraction(5, 6)"}
    assert "%" not in rank_holds([2, 3, 4, 5, 6], "ones", rerolls=1)._repr_html_()
    assert as_text(best_chance(lambda hand: 1 in hand, dice=1, rolls=1)) == "1/6 (16.667%)"


def test_a_table_adds_its_long_fractions_without_reducing_each_sum(monkeypatch):
    table = match_distribution(20, dice=30, sides=30)
    for name in "__add__", "__radd__":
        monkeypatch.setattr(Fraction, name, None)
    assert repr(table).split()[-2:] == ["total", "1"]


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(("nudge", "digits"), [(1, "1.3"), (-1, "1.2")])
@pytest.mark.parametrize("power", [-9000, -20, 20, 9000])
def test_a_very_long_fraction_rounds_on_the_right_side_of_a_half(sign, nudge, digits, power):
    value = sign * (Fraction(5, 4) + Fraction(nudge, 7**6000)) * Fraction(10) ** power
    assert decimal(value, 2) == f"{'-' * (sign < 0)}{digits}e{power:+}"
