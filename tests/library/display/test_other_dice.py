import pytest

from yahtzee_lib.display import dice_explorer
from yahtzee_lib.display.other_dice import draw_other_dice
from yahtzee_lib.display.shell.page import Page


@pytest.mark.parametrize(
    ("dice", "sides", "wait"),
    [(1, 6, 1), (2, 12, 12), (10, 6, 15.294399), (50, 20, 86.775385), (100, 100, 513.122202)],
)
def test_the_dot_is_the_expected_wait_and_lies_on_the_curve(dice, sides, wait):
    figure = Page()
    words = draw_other_dice(figure, dice, sides)
    curve, _, dot = figure.axes[0].lines
    assert dot.get_xydata().tolist() == [[dice, pytest.approx(wait)]]
    assert dict(curve.get_xydata())[dice] == pytest.approx(wait)
    assert f"is {wait:.2f} rolls" in words


@pytest.mark.parametrize(
    ("dice", "sides", "one_in"), [(1, 6, "1"), (10, 6, "1,300"), (20, 20, "4.27 × 10¹⁵")]
)
def test_the_chance_within_three_rolls(dice, sides, one_in):
    assert f"1 in {one_in}. " in draw_other_dice(Page(), dice, sides)


@pytest.mark.slow
def test_both_ends_of_the_dice_slider_draw_for_all_sides():
    explorer = dice_explorer()
    dice, sides = explorer.controls["dice"], explorer.controls["sides"]
    for count in (dice.min, dice.max):
        for faces in sides.options:
            dice.value, sides.value = count, faces
            assert explorer.still().alt.startswith(f"{dice.value} di")
            assert f"with {sides.value} sides" in explorer.still().alt
    assert dice.max == 100
    explorer.close()
