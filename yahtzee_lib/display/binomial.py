"""A binomial distribution, beside counts that it may or may not fit."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from .._support.binomial import binomial_chances
from ..common.numbers import decimal, fixed
from ..simulation import simulate_turns
from .shell.live import Explorer, Live, menu, slider, stepper
from .shell.page import BLUE, ORANGE, PALE_BLUE, Page

_CHANCES = ["0.046", "0.1", "1/6", "0.25", "1/3", "0.4", "0.5", "0.6", "2/3", "0.75", "0.9"]
_GAMES, _MATCHES, _WELDON = "simulated games", "simulated largest matches", "Weldon's dice"


@cache
def _counts(data: str) -> Mapping[int, int]:
    if data == _GAMES:
        return Counter(simulate_turns(13, seed=game).counts[5] for game in range(1000))
    if data == _MATCHES:
        return simulate_turns(10_000, seed=1).counts
    # W. F. R. Weldon (1894): throws of twelve dice, by how many showed a five or a six.
    return dict(enumerate([185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0]))


def draw_binomial(page: Page, n: int, p: str, k: int, data: str) -> str:
    chance = Fraction(p)
    exact = binomial_chances(n, chance)
    bars = [float(bar) for bar in exact]
    spread = f"mean {decimal(n * chance, 3)}, variance {decimal(n * chance * (1 - chance), 3)}"
    title = f"B({n}, {p}): {spread}, P(X ≤ {k}) = {fixed(sum(exact[: k + 1]), 4)}"
    axes = page.chart(title, 3.7, "number of successes, X", "probability", top=0.75)
    axes.bar(range(n + 1), bars, color="white", ec=BLUE)
    axes.bar(range(min(k, n) + 1), bars[: k + 1], color=PALE_BLUE, ec=BLUE, label=f"X ≤ {k}")
    if data != "none":
        counts = _counts(data)
        shares = [count / sum(counts.values()) for count in counts.values()]
        axes.plot(list(counts), shares, "o", color=ORANGE, label=data)
        title += f". Dots show {data}"
    axes.set_xlim(left=-0.7)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.99), ncols=2)
    axes.locator_params("x", nbins=14)
    return f"{title}. The tallest bar is at {bars.index(max(bars))}."


def binomial_explorer(*, with_data: bool = False) -> Live:
    """Choose n and p, shade a cumulative probability, and compare the bars with data."""
    return Explorer(
        draw_binomial,
        n=slider("Trials, n", 1, 40, 10),
        p=stepper("Success, p", _CHANCES, "1/6"),
        k=slider("Shade up to", 0, 40, 2),
        data=menu("Data", ["none", _GAMES, _MATCHES, _WELDON], _GAMES if with_data else "none"),
    )
