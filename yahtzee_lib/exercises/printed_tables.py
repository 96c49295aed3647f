"""The few lines of a statistical table that a question needs, for answering on paper."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from statistics import NormalDist

from .._support.binomial import binomial_chances


def at_most(n: int, p: Fraction) -> list[Fraction]:
    """P(X ≤ k) for each k from 0 to n."""
    return list(accumulate(binomial_chances(n, p)))


def as_printed(value: float | Fraction) -> float:
    """A probability to the four decimal places of a table."""
    return round(float(value), 4)


def table_strip(top: str, bottom: str, entries: Mapping[str, str]) -> str:
    """A Markdown table of two rows, as a paragraph of its own."""
    rows = [[top, *entries], [":--", *["--:"] * len(entries)], [bottom, *entries.values()]]
    return "\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


def binomial_strip(n: int, p: Fraction, counts: Iterable[int]) -> str:
    totals = at_most(n, p)
    entries = {str(k): f"{float(totals[k]):.4f}" for k in counts if 0 <= k <= n}
    return table_strip("k", "P(X ≤ k)", entries)


def normal_strip(scores: Iterable[float]) -> str:
    """Φ at the size of each z. As in a book of tables, a negative z is left to symmetry."""
    sizes = sorted({round(abs(z), 2) for z in scores if abs(z) < 3.5})
    return table_strip("z", "Φ(z)", {f"{z:.2f}": f"{NormalDist().cdf(z):.4f}" for z in sizes})
