"""Where a turn ends, for any number of rolls and any starting match."""

from ..common.numbers import percent
from ..transitions import match_distribution
from .plots import draw_bars
from .shell.live import Explorer, Live, slider
from .shell.page import Page


def draw_rolls(page: Page, rolls: int, kept: int) -> str:
    chances = match_distribution(rolls, kept=kept)
    start = f"{kept} kept" if kept else "nothing kept"
    length = f"{rolls} roll{'s' * (rolls > 1)}"
    title = f"From {start}, the chance of a Yahtzee in {length} is {percent(chances[5], 4)}"
    bars = {match: chances[match] for match in range(1, 6)}
    alt = draw_bars(page, bars, title, "largest match at the end", "chance")
    page.axes[0].set_ylim(0, 1.08)
    return alt


def rolls_explorer() -> Live:
    """Choose the rolls and the dice kept at the start, and see how the turn ends."""
    return Explorer(draw_rolls, rolls=slider("Rolls", 1, 20, 3), kept=slider("Dice kept", 0, 4, 0))
