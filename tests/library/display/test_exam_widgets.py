"""The widgets of lessons 10 to 12 show the right figures, and bear out what the lessons say."""

import re
from fractions import Fraction

import pytest
from redrawing import one_redraw
from scipy.stats import binom

from yahtzee_lib import display


def words(name, **values):
    widget = getattr(display, f"{name}_explorer")()
    with one_redraw(widget):
        for control, value in values.items():
            widget.controls[control].value = value
    return widget.still().alt


@pytest.mark.parametrize(
    ("values", "figure"),
    [
        ({}, "4 in A"),
        ({}, "7 in both"),
        ({}, "3 in B"),
        ({}, "22 in neither"),
        ({"known": "B"}, "P(A | B) = 7/10"),
        ({"known": "not B"}, "P(A | not B) = 4/26"),
        ({"a": "two sixes", "b": "at least one six", "known": "B"}, "= 1/11"),
        ({"a": "two sixes", "b": "first die is a six", "known": "B"}, "= 1/6"),
        ({"a": "total 7", "b": "a double"}, "0 in both"),
    ],
)
def test_the_outcomes_shrink_to_the_condition(values, figure):
    assert f" {figure}" in f" {words('given', **values)}"


@pytest.mark.slow
def test_a_lesson_can_open_a_widget_at_its_second_use():
    assert "P(A | B) = 7/10" in display.given_explorer(shrunk=True).still().alt
    assert "simulated games" in display.binomial_explorer(with_data=True).still().alt


@pytest.mark.parametrize("die", [1, 2, 3, 4])
def test_a_belief_updated_roll_by_roll_is_bayes_theorem_in_one_go(die):
    alt = words("belief", die=f"mystery {die}", rolls=24)
    sixes = int(re.search(r"Sixes: (\d+)", alt)[1])
    loaded, fair = binom.pmf(sixes, 24, 1 / 2), 9 * binom.pmf(sixes, 24, 1 / 6)
    assert f"{loaded / (loaded + fair):.4f}" in alt
    assert (loaded > fair) == (die in (1, 4))


def test_a_belief_is_called_approximate_only_if_it_is():
    assert "= 0.1000" in words("belief", rolls=0, one_in=10)
    assert "≈ 0.3932" in words("belief", rolls=6, one_in=10)


@pytest.mark.parametrize(("n", "p", "k"), [(13, "0.046", 0), (40, "2/3", 25), (3, "0.5", 9)])
def test_the_binomial_agrees_with_scipy(n, p, k):
    model = binom(n, float(Fraction(p)))
    shown = re.search(r"mean (\S+), variance (\S+), (.*?)\. ", words("binomial", n=n, p=p, k=k))
    assert float(shown[1]) == float(f"{model.mean():.3g}")
    assert float(shown[2]) == float(f"{model.var():.3g}")
    assert shown[3] == f"P(X ≤ {k}) = {model.cdf(k):.4f}"


def test_the_binomial_rounds_a_half_upward_as_a_pupil_does():
    assert "P(X ≤ 0) = 0.0313" in words("binomial", n=5, p="0.5", k=0)  # 0.03125
    assert "variance 1.13," in words("binomial", n=6, p="0.25")  # 1.125


def test_the_share_within_two_standard_deviations():
    assert f"{34 / 36:.1%}" in words("bell", dice=2)
    within = binom.pmf(range(5, 16), 60, 1 / 6).sum()  # 10 ± 5.77
    assert f"{within:.1%}" in words("bell", dice=60, die="1 for a six, or else 0")


@pytest.mark.parametrize("level", [50, 95])
def test_intervals_catch_the_truth_about_as_often_as_they_claim(level):
    alts = [words("intervals", rolls=400, level=level, seed=seed) for seed in (2, 3, 4)]
    caught = sum(int(re.search(r"(\d+) of 100", alt)[1]) for alt in alts)
    low, high = binom.interval(0.99, 300, level / 100)
    assert low <= caught <= high


@pytest.mark.parametrize(("rolls", "level"), [(30, 1), (60, 5), (120, 5), (180, 5), (300, 1)])
def test_both_errors_agree_with_scipy(rolls, level):
    last_safe = int(binom.isf(level / 100, rolls, 1 / 6))
    first, second = binom.sf(last_safe, rolls, 1 / 6), binom.cdf(last_safe, rolls, 1 / 4)
    alt = words("power", rolls=rolls, level=level)
    assert re.search(rf"\b{last_safe + 1} sixes", alt)
    assert f"Type I {first:.1%}" in alt and f"Type II {second:.1%}" in alt
    assert (second < 0.2) == (rolls >= 180)
