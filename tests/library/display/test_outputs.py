from fractions import Fraction

import numpy as np
import pytest

from yahtzee_lib import match_distribution
from yahtzee_lib.display import plot_bars, plot_comparison, show_dice, show_table
from yahtzee_lib.display.shell.typeset import latex


@pytest.mark.parametrize(
    ("value", "typeset"),
    [
        (Fraction(1, 4), r"$\dfrac{1}{4} = 25\%$"),
        (Fraction(11, 36), r"$\dfrac{11}{36} \approx 30.556\%$"),
        (Fraction(96, 11), r"$\dfrac{96}{11} \approx 8.727273$"),
        (Fraction(6), "$6$"),
        (Fraction(65, 64), r"$\dfrac{65}{64} = 1.015625$"),
        (Fraction(129, 128), r"$\dfrac{129}{128} \approx 1.007813$"),
        (Fraction(63, 64), r"$\dfrac{63}{64} \approx 98.438\%$"),
        (Fraction(1, 10**30), r"$1 \times 10^{-30}$"),
        (Fraction(1, 3 * 10**5000), r"$\approx 3.333333 \times 10^{-5001}$"),
    ],
    ids=range(9),
)
def test_fractions_are_typeset(value, typeset):
    assert latex(value).startswith(typeset)


@pytest.mark.parametrize("whole", [np.int64, np.int32, np.uint8])
@pytest.mark.parametrize(("top", "bottom"), [(1, 8), (25, 162), (200, 3), (8, 4)])
@pytest.mark.filterwarnings("error")
def test_a_fraction_of_numpy_counts_shows_as_any_other(whole, top, bottom):
    def shown(value):
        table, chance = show_table([[value]], "a"), {1: min(value, 1)}
        return [
            latex(value),
            repr(table),
            table._repr_html_(),
            plot_bars({1: value}, title="t", x="x", y="y").alt,
            plot_bars(chance, title="t", x="x").alt,
            plot_comparison({1: 3}, chance, 10, title="t", x="x").alt,
        ]

    expected = shown(Fraction(top, bottom))
    assert shown(Fraction(whole(top), bottom)) == expected
    assert shown(Fraction(top, whole(bottom))) == expected


def test_dice_keep_their_order_and_have_alternative_text():
    assert 'alt="dice: 6 1 20"' in show_dice(np.array([6, 1, 20]))._repr_html_()
    assert repr(show_dice([])) == "no dice"


def test_a_table_needs_a_heading_for_each_column():
    assert repr(show_table({"a": 1500}, "key", "ways")).split() == ["key", "ways", "a", "1,500"]
    with pytest.raises(ValueError, match="rows"):
        show_table([(1, 2, 3)], "one", "two")


def test_a_title_stays_text():
    picture = plot_bars({"$a^": 0.5}, title='"><b>$\\oops$', x="x")
    assert "<b>" not in picture.html
    assert "$a^: 50%" in picture.alt


def test_a_comparison_counts_the_shares_that_luck_explains():
    counts = {2: 256, 3: 452, 4: 192, 5: 100}
    picture = plot_comparison(counts, match_distribution(), 1000, title="Too lucky", x="match")
    assert "3 of 5" in picture.alt


@pytest.mark.parametrize(
    "values", [[1, 2], {}, {1: "a"}, {1: float("nan")}, {1: 10**400}, {1: 120}]
)
def test_bars_refuse_what_cannot_be_drawn(values):
    with pytest.raises((TypeError, ValueError), match="values"):
        plot_bars(values, title="", x="")


def test_plots_take_numpy_numbers_and_any_keys():
    assert "1: 25%" in plot_bars({np.int64(1): np.float32(0.25)}, title=5, x="x").alt
    chances = {(2,): 0.5, (1, 1): 0.5}
    assert "2 of 2" in plot_comparison({(2,): 5, (1, 1): 5}, chances, 10, title="t", x="x").alt


@pytest.mark.parametrize("counts", [{1: 8, 2: 8}, {1: -1}])
def test_counts_must_fit_the_trials(counts):
    with pytest.raises(ValueError, match="counts"):
        plot_comparison(counts, {1: 0.5}, 10, title="t", x="x")


@pytest.mark.parametrize(
    ("chance", "label"),
    [
        (Fraction(10, 32), "31.3%"),
        (2.15e-21, "under 0.0001%"),
        (Fraction(9999, 10000), "over 99.9%"),
        (0, "0%"),
        (1, "100%"),
    ],
)
def test_a_bar_is_labelled_as_a_pupil_would_read_it(chance, label):
    assert plot_bars({1: chance}, title="t", x="x").alt.endswith(f"1: {label}.")
