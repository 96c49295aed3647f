import re
from fractions import Fraction

import pytest

from yahtzee_lib import yahtzee_chance
from yahtzee_lib.display import loaded_explorer
from yahtzee_lib.display.loaded import draw_loaded
from yahtzee_lib.display.shell.page import Page


def chances(face, weight):
    """The labels of the bars: fair dice, the largest group and the best holds."""
    figure = Page()
    draw_loaded(figure, face, Fraction(weight))
    return [text.get_text() for text in figure.axes[0].texts if "%" in text.get_text()][:3]


def test_a_weight_of_one_is_a_fair_die():
    assert chances(3, 1) == ["4.603%"] * 3


def test_a_weight_of_zero_leaves_a_five_sided_die():
    assert chances(6, 0)[1:] == [f"{float(yahtzee_chance(sides=5)):.3%}"] * 2


@pytest.mark.parametrize("face", range(1, 7))
def test_a_face_that_never_comes_up_is_not_in_the_hand(face):
    hand = re.search(r"From ([\d ]+),", draw_loaded(Page(), face, Fraction(0)))[1].split()
    assert len(hand) == 5 and len(set(hand)) == 4 and str(face) not in hand


def test_the_loaded_face_matters_to_the_rule_but_not_to_the_best_holds():
    (_, rule_low, best_low), (_, rule_high, best_high) = chances(1, 2), chances(6, 2)
    assert best_low == best_high == "10.93%"
    assert float(rule_low[:-1]) < float(rule_high[:-1]) < 10.93


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize(("weight", "row"), [(1, 0), (2, 1)], ids=["the pair", "the lone die"])
def test_the_better_hold_is_marked(face, weight, row):
    figure = Page()
    draw_loaded(figure, face, Fraction(weight))
    holds = [text.get_text() for text in figure.axes[0].texts if "%" in text.get_text()][3:]
    assert ["better" in hold for hold in holds] == [row == 0, row == 1]


@pytest.mark.slow
def test_every_weight_and_every_face_draws():
    explorer = loaded_explorer()
    face, weight = explorer.controls["face"], explorer.controls["weight"]
    assert weight.options
    for label, value in weight.options:
        weight.value = value
        assert re.match(rf"\D*6\D+{re.escape(str(label))}(?![\d/])", explorer.still().alt)
    for value in range(face.min, face.max + 1):
        face.value = value
        assert re.match(rf"\D*{value}\D+5\b", explorer.still().alt)
    explorer.close()
