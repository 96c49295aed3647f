"""The total of more and more dice, under the normal curve with the same mean and variance."""

from math import sqrt
from statistics import NormalDist

import numpy as np

from .shell.live import Explorer, Live, menu, slider
from .shell.page import BLUE, INK, PALE_BLUE, Page

_DICE = {  # how many faces show each score, from 0 up
    "fair": [0, 1, 1, 1, 1, 1, 1],
    "a six half the time": [0, 1, 1, 1, 1, 1, 5],
    "1 for a six, or else 0": [5, 1],
}


def draw_bell(page: Page, dice: int, die: str) -> str:
    chances = np.ones(1)
    for _ in range(dice):
        chances = np.convolve(chances, np.divide(_DICE[die], sum(_DICE[die])))
    totals = np.arange(len(chances))
    mean = float(totals @ chances)
    sigma = sqrt((totals - mean) ** 2 @ chances)
    near = np.abs(totals - mean) <= 2 * sigma + 1e-9  # a total on the very edge is inside
    title = f"Dice added: {dice}. Within 2σ of the mean: {chances[near].sum():.1%}"
    axes = page.chart(
        title, 3.7, f"total (μ = {mean:.1f}, σ = {sigma:.2f})", "probability", top=0.75
    )
    seen = np.abs(totals - mean) <= 4.5 * sigma
    axes.bar(totals[seen], chances[seen], 1, color="white", ec=BLUE, lw=0.6)
    axes.bar(totals[near], chances[near], 1, color=PALE_BLUE, ec=BLUE, lw=0.6, label="within 2σ")
    xs, curve = mean + sigma * np.linspace(-4, 4, 161), NormalDist(mean, sigma)
    axes.plot(xs, [curve.pdf(x) for x in xs], color=INK, label="normal curve")
    axes.set_xlim(xs[0], xs[-1])
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.99), ncols=2)
    return f"{title}. The mean is {mean:.1f}, and σ is {sigma:.2f}. More dice fit the curve better."


def bell_explorer() -> Live:
    """Add dice one by one, and watch their total take the shape of a bell."""
    return Explorer(draw_bell, dice=slider("Dice", 1, 60, 2), die=menu("Die", list(_DICE), "fair"))
