"""A simulation's estimate as it settles, inside the band that luck allows."""

import numpy as np

from ..hands import Hand
from ..simulation.trials import running_yahtzees
from ..strategies import Turn, keep_largest_group
from ..transitions import yahtzee_chance
from .shell.live import Explorer, Live, menu, slider, stepper
from .shell.page import BLUE, INK, PALE_BLUE, Page

_TRIALS = [1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000]
# The same marks for every run, so that a longer run begins as the shorter one did.
_MARKS = sorted({*np.geomspace(10, _TRIALS[-1], 110).round().astype(int).tolist(), *_TRIALS})


def _never_change_face(turn: Turn) -> Hand:
    chosen = (turn.held or keep_largest_group(turn))[0]
    return tuple(face for face in turn.hand if face == chosen)


_STRATEGIES = {
    "keep the largest group": None,
    "never change face": _never_change_face,
    "keep only sixes": lambda turn: [face for face in turn.hand if face == 6],
}


def draw_convergence(page: Page, trials: int, seed: int, strategy: str) -> str:
    marks = np.array([mark for mark in _MARKS if mark <= trials])
    shares = np.array(running_yahtzees(marks.tolist(), _STRATEGIES[strategy], seed)) / marks
    exact = float(yahtzee_chance())
    errors = np.sqrt(exact * (1 - exact) / marks)
    side = "inside" if abs(shares[-1] - exact) <= 2 * errors[-1] else "outside"
    title = f"After {trials:,} turns the estimate is {shares[-1]:.3%}: {side} the band"
    x = "turns so far (each label is ten times the last)"
    axes = page.chart(title, 3.8, x, "share that are Yahtzees", top=0.7, span=(1.05, 6.9))
    band = "2 standard errors each way"
    axes.fill_between(marks, exact - 2 * errors, exact + 2 * errors, color=PALE_BLUE, label=band)
    axes.axhline(exact, color=INK, ls="--", lw=1, label=f"exact: {exact:.3%}")
    axes.plot(marks, shares, color=BLUE, lw=2, marker="o", markevery=[-1], label="estimate")
    reach = max(22 * errors[-1], 1.3 * abs(shares[-1] - exact))
    axes.set(xscale="log", xlim=(trials / 100, trials * 1.08))
    axes.set_ylim(max(0, exact - reach), exact + reach)
    ticks = [trials // 100, trials // 10, trials]
    axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.minorticks_off()
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.98), ncols=3, fontsize=10)
    return f"{title} of two standard errors around {exact:.3%}, playing “{strategy}”, seed {seed}."


def convergence_explorer() -> Live:
    """Choose trials, a seed and a strategy, and watch the estimate settle."""
    return Explorer(
        draw_convergence,
        trials=stepper("Trials", [(f"{trials:,}", trials) for trials in _TRIALS], 10_000),
        seed=slider("Seed", 1, 40, 1),
        strategy=menu("Strategy", list(_STRATEGIES), "keep the largest group"),
    )
