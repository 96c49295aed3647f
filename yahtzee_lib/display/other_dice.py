"""The wait for all the dice to match, as the dice and their sides change."""

from functools import lru_cache

from ..common.numbers import decimal
from ..transitions import yahtzee_chance
from ..waiting import expected_rolls
from .shell.live import Explorer, Live, slider, stepper
from .shell.page import BLUE, GREY, INK, ORANGE, Page

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_MARKS = (1, 2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 60, 100)  # enough for a smooth curve
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=len(_SIDES) * _MARKS[-1])
def _wait(dice: int, sides: int) -> float:
    return float(expected_rolls(dice=dice, sides=sides))


def draw_other_dice(page: Page, dice: int, sides: int) -> str:
    wait, most = _wait(dice, sides), _MARKS[-1]
    subject = "1 die" if dice == 1 else f"{dice} dice"
    title = f"{subject} with {sides} sides: the expected wait is {wait:.2f} rolls"
    one_in, _, power = decimal(1 / yahtzee_chance(dice=dice, sides=sides), 3).partition("e+")
    one_in += f" × 10{power.lstrip('0').translate(_RAISED)}" if power else ""
    turn = f"All alike within three rolls: 1 in {one_in}"
    axes = page.chart(title, 3.9, "dice", "expected rolls", top=0.7, percent=False)
    page.text(0.5, 0.87, turn, ha="center")
    marks = sorted({*_MARKS, dice})
    axes.plot(marks, [_wait(mark, sides) for mark in marks], color=BLUE, lw=2, label="true wait")
    guess = "if the wait grew in proportion, from 5 dice"
    axes.plot([0, most], [0, _wait(5, sides) * most / 5], color=GREY, ls="--", label=guess)
    axes.plot(dice, wait, "o", ms=10, mfc=ORANGE, mec=INK, clip_on=False)
    axes.set(xlim=(0, most + 2), ylim=(0, 1.25 * _wait(most, sides)))
    axes.legend(loc="lower right", fontsize=10)
    return f"{title}. {turn}. The curve flattens, reaching {_wait(most, sides):.2f} at {most} dice."


def dice_explorer() -> Live:
    """Change the dice and their sides, and see the wait for them all to match."""
    dice, sides = slider("Dice", 1, _MARKS[-1], 5), stepper("Sides", _SIDES, 6)
    return Explorer(draw_other_dice, dice=dice, sides=sides)
