"""The few lines of a statistical table that a question needs, and the ways to read them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate, product
from math import floor
from statistics import NormalDist

from .._support.binomial import binomial_chances
from .checker import Mistake

LookUp = Callable[[float], float]  # gives Φ(z), or P(X ≤ k)
Method = Callable[[LookUp], float]  # works out an answer from what it looks up

_phi = NormalDist().cdf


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
    return table_strip("z", "Φ(z)", {f"{z:.2f}": f"{_phi(z):.4f}" for z in sizes})


class Routes:
    """The sound ways to look a value up, the exact one first. Their last digits differ."""

    def __init__(self, *look_ups: LookUp) -> None:
        self._look_ups = look_ups

    def values(self, *methods: Method) -> Sequence[float]:
        """What the methods give by each route, without repeats."""
        pairs = product(methods, self._look_ups)
        found = (float(f"{method(look_up):.13g}") for method, look_up in pairs)
        return list(dict.fromkeys(found))

    def mistake(self, name: str, method: Method, message: str, slip: bool = False) -> Mistake:
        value, *others = self.values(method)
        return Mistake(name, value, message, slip=slip, also=others)


def binomial_routes(n: int, p: Fraction) -> Routes:
    """P(X ≤ k) by calculator, from a table, and by adding terms of four places."""
    chances = binomial_chances(n, p)
    totals, added = list(accumulate(chances)), list(accumulate(map(as_printed, chances)))
    lists = (list(map(float, totals)), list(map(as_printed, totals)), added)
    return Routes(*(partial(_entry, entries) for entries in lists))


def _entry(entries: Sequence[float], k: float) -> float:
    return entries[int(k)]


def _interpolated(z: float) -> float:
    """Φ on the straight line between two entries of a table."""
    below = floor(z * 100)
    low, high = as_printed(_phi(below / 100)), as_printed(_phi((below + 1) / 100))
    return low + (z * 100 - below) * (high - low)


@cache
def _read_normal(places: int, curve: LookUp, is_printed: bool, halves: int, z: float) -> float:
    """Φ with z rounded to so many places, and its halves taken away from 0 or towards it."""
    area = curve(round(z * (1 + halves * 1e-14), places))
    return as_printed(area) if is_printed else area


NORMAL = Routes(
    _phi,
    *(
        partial(_read_normal, *route)
        for route in product((2, 3, 4, 12), (_phi, _interpolated), (True, False), (1, -1))
    ),
)
