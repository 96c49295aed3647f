import re

import pytest
from redrawing import one_redraw

from yahtzee_lib.display import holds_explorer
from yahtzee_lib.display.holds import draw_holds
from yahtzee_lib.display.shell.page import Page


def drawn(hand, goal, rerolls):
    figure = Page()
    dice = {f"die_{place}": face for place, face in enumerate(hand, 1)}
    return draw_holds(figure, goal, rerolls, **dice), figure.axes[0]


@pytest.mark.parametrize(
    ("hand", "goal", "rerolls", "top"),
    [
        ((5, 1, 4, 5, 3), "large straight", 2, f"1 3 4 5: {11 / 36:.2%}; 3 4 5: {5 / 18:.2%}"),
        ((1, 1, 1, 6, 6), "large straight", 2, "nothing: "),
        ((1, 2, 4, 5, 6), "chance", 2, f"5 6: {11 + 3 * 4.25:.2f};"),
        ((1, 2, 4, 5, 6), "chance", 1, f"4 5 6: {15 + 2 * 3.5:.2f};"),
        ((1, 2, 3, 3, 3), "threes", 1, f"3 3 3: {9 + 2 * 3 / 6:.2f};"),
    ],
)
def test_the_best_hold_comes_first_with_its_worth(hand, goal, rerolls, top):
    assert f" are {top}" in drawn(hand, goal, rerolls)[0]


def test_bars_are_as_long_as_the_holds_are_good():
    _, paper = drawn((1, 3, 4, 5, 5), "large straight", 2)
    first, second, *_ = (end[0] - start[0] for start, end in paper.collections[0].get_segments())
    assert second / first == pytest.approx(10 / 11)


def test_equal_holds_share_a_place():
    words, paper = drawn((2, 2, 5, 5, 6), "yahtzee", 2)
    places = [text.get_text() for text in paper.texts if text.get_text().endswith(".")]
    assert re.search(r"\b2\D+\btie", words)
    assert places[:3] == ["1.", "1.", "3."]


@pytest.mark.slow
def test_every_goal_draws_for_the_hand_with_fewest_holds():
    explorer = holds_explorer()
    *dice, goal, rerolls = explorer.controls.values()
    with one_redraw(explorer):
        rerolls.value = 1
        for die in dice:
            die.value = 6
    for label, box in goal.options:
        goal.value = box
        alt = explorer.still().alt
        assert alt.startswith(label.capitalize()) and "1 re-roll" in alt and "6 6 6 6 6" in alt
    assert len(goal.options) == 13
    explorer.close()
