"""A one-tailed test of a die, and its two kinds of error."""

from fractions import Fraction

from .._support.binomial import binomial_chances
from .shell.live import Explorer, Live, stepper
from .shell.page import BLUE, INK, ORANGE, Page


def draw_power(page: Page, rolls: int, level: int, truth: str) -> str:
    fair = [float(chance) for chance in binomial_chances(rolls, Fraction(1, 6))]
    loaded = [float(chance) for chance in binomial_chances(rolls, Fraction(truth))]
    critical = next(k for k in range(rolls + 1) if sum(fair[k:]) <= level / 100)
    errors = f"Type I {sum(fair[critical:]):.1%}, Type II {sum(loaded[:critical]):.1%}"
    title = f"Reject H₀ at {critical} sixes or more: {errors}, power {sum(loaded[critical:]):.1%}"
    axes = page.chart(title, 3.7, f"sixes in {rolls} rolls", "probability", top=0.95)
    edges = [k - 0.5 for k in range(rolls + 2)]
    axes.stairs(fair, edges, color=BLUE, lw=1.5, label="if fair: p = 1/6")
    axes.stairs(loaded, edges, color=ORANGE, ls="--", lw=1.5, label=f"if loaded: p = {truth}")
    axes.stairs(fair[critical:], edges[critical:], fill=True, color=BLUE, label="Type I error")
    missed = loaded[:critical], edges[: critical + 1]
    axes.stairs(*missed, color=ORANGE, hatch="///", lw=0, label="Type II error")
    axes.axvline(critical - 0.5, color=INK, lw=1)
    axes.set(xlim=(-0.5, rolls * 0.5 + 4), ylim=(0, 1.15 * max(fair)))
    axes.text(critical - 0.5, 1.07 * max(fair), " critical region →")
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.99), ncols=2, fontsize=10)
    return f"{title}. Two humps show the sixes in {rolls} rolls, for p = 1/6 and p = {truth}."


def power_explorer() -> Live:
    """Choose a test's size and level, and see how often it makes each kind of error."""
    return Explorer(
        draw_power,
        rolls=stepper("Rolls", [30, 60, 90, 120, 180, 240, 300], 60),
        level=stepper("Level, %", [1, 5, 10], 5),
        truth=stepper("Loaded p", ["1/5", "1/4", "1/3"], "1/4"),
    )
