"""A hundred confidence intervals for one known probability, of which some miss."""

from random import Random
from statistics import NormalDist

import numpy as np

from .shell.live import Explorer, Live, slider, stepper
from .shell.page import BLUE, INK, ORANGE, Page

_SAMPLES, _TRUTH = 100, 1 / 3


def draw_intervals(page: Page, rolls: int, level: int, seed: int) -> str:
    rng = Random(seed)
    counts = [sum(rng.random() < _TRUTH for _ in range(rolls)) for _ in range(_SAMPLES)]
    shares, places = np.divide(counts, rolls), np.arange(1, _SAMPLES + 1)
    margins = NormalDist().inv_cdf(0.5 + level / 200) * np.sqrt(shares * (1 - shares) / rolls)
    missed = np.abs(shares - _TRUTH) > margins
    title = f"At {level}% confidence, {_SAMPLES - missed.sum()} of {_SAMPLES} intervals catch 1/3"
    x = f"simulated sample of {rolls} rolls"
    axes = page.chart(title, 3.8, x, "P(five or six)", top=0.75, percent=False)
    colours = [ORANGE if miss else BLUE for miss in missed]
    axes.vlines(places, shares - margins, shares + margins, colours, lw=1.6)
    axes.plot(places[~missed], shares[~missed], ".", color=BLUE, label="catches it")
    axes.plot(places[missed], shares[missed], "X", color=ORANGE, ms=8, label="misses")
    axes.axhline(_TRUTH, color=INK, lw=1, label="the truth")
    axes.set(xlim=(0, _SAMPLES + 1), ylim=(0, 0.75))
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.99), ncols=3)
    return f"{title}. Each is from {rolls} rolls, and reaches about {margins.mean():.3f} each way."


def intervals_explorer() -> Live:
    """Choose a sample size and a confidence level, and count the intervals that miss."""
    return Explorer(
        draw_intervals,
        rolls=stepper("Rolls", [50, 100, 200, 400, 800], 100),
        level=stepper("Confidence, %", [50, 80, 90, 95, 99], 95),
        seed=slider("Seed", 1, 20, 1),
    )
