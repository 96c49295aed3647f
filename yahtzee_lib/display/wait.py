"""The distribution of the wait for a Yahtzee, with a movable cut-off."""

from ..common.numbers import percent
from ..transitions import yahtzee_chance
from ..waiting import expected_rolls, wait_distribution
from .shell.live import Explorer, Live, slider
from .shell.page import BLUE, INK, ORANGE, PALE_BLUE, Page

_LONGEST = 40


def draw_wait(page: Page, cutoff: int) -> str:
    waits = wait_distribution(_LONGEST)
    title = f"{percent(yahtzee_chance(cutoff), 3)} of waits are over by roll {cutoff}"
    axes = page.chart(title, 3.6, "roll on which the Yahtzee comes", "chance", top=0.45)
    colours = [BLUE if roll <= cutoff else PALE_BLUE for roll in waits]
    axes.vlines(list(waits), 0, [float(chance) for chance in waits.values()], colours, lw=9)
    axes.vlines(cutoff + 0.5, 0, 0.088, INK, "dashed", label="cut-off")
    mean = float(expected_rolls())
    axes.vlines(mean, 0, 0.088, ORANGE, "dotted", lw=2, label=f"mean: {mean:.2f} rolls")
    axes.legend(loc="upper right", ncols=2, borderpad=0, borderaxespad=0)
    axes.set(xlim=(0, _LONGEST + 1), ylim=(0, 0.1), xticks=range(0, _LONGEST + 1, 5))
    peak = max(waits, key=waits.__getitem__)
    return f"{title}. The bars peak at roll {peak} and fall in a long tail. The mean is {mean:.2f}."


def wait_explorer() -> Live:
    """Move a cut-off along the distribution of the wait."""
    return Explorer(draw_wait, cutoff=slider("Cut-off", 1, _LONGEST, 3))
