"""The binomial distribution, for the widgets and questions of the exam course."""

from fractions import Fraction
from math import comb


def binomial_chances(n: int, p: Fraction) -> list[Fraction]:
    """The chances of 0, 1, ... n successes."""
    return [comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]
