"""A class's turns beside the exact chances, with the range that chance allows and one verdict."""

import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from itertools import accumulate
from math import ceil, exp, lgamma, log
from typing import Literal, NamedTuple

from .._support.tables import Tabular
from ..common.numbers import brief, percent
from ..transitions import match_distribution, yahtzee_chance
from .results import ClassResults

# Five rows have ten ends between them, so luck passes one in at most 10 × 0.5% = 5% of classes.
_TAIL = 0.005


class MatchCount(NamedTuple):
    """One largest match: the turns that ended with it, and the fewest and most that luck allows."""

    match: int
    chance: Fraction
    seen: int
    low: int
    high: int

    @property
    def place(self) -> str:
        return "below" if self.seen < self.low else "above" if self.seen > self.high else "inside"


@dataclass(frozen=True, repr=False)
class ClassVerdict(Tabular):
    """A row for each largest match, and what the five say together."""

    turns: int
    rows: tuple[MatchCount, ...]

    @property
    def status(self) -> Literal["fits", "does not fit", "too few"]:
        if any(row.place != "inside" for row in self.rows):
            return "does not fit"
        return "too few" if self.turns < _enough_turns() else "fits"

    @property
    def headline(self) -> str:
        return {
            "fits": "These turns fit the exact chances",
            "does not fit": "These turns do not fit the exact chances",
            "too few": "Too few turns to tell",
        }[self.status]

    def _reasons(self) -> list[str]:
        if self.status == "too few":
            return [
                "Every count is inside its range, but with so few turns even dice that could "
                f"never give a Yahtzee might pass. Next time, plan at least {_enough_turns()} "
                "turns, and a few hundred if you can."
            ]
        if self.status == "fits":
            return [
                "Every count is inside its range, so luck is enough to explain the gaps. That is "
                "not proof: a small bias in the dice would need far more turns to show."
            ]
        places = {row.match: row.place for row in self.rows if row.place != "inside"}
        outside = "; ".join(
            f"too {'few' if place == 'below' else 'many'} ended at {match}"
            for match, place in places.items()
        )
        reasons = [
            f"Compared with the ranges, {outside}. Luck alone takes a count outside its range in "
            "at most 1 class in 20, so look for a cause, though this does not prove that there is "
            "one."
        ]
        smaller = {(1, "above"), (2, "above"), (4, "below"), (5, "below")} & places.items()
        larger = {(1, "below"), (2, "below"), (4, "above"), (5, "above")} & places.items()
        if smaller and not larger:
            reasons.append(
                "Matches are smaller than expected. Did anyone keep dice another way (a straight, "
                "a full house, two pairs, only sixes), or stop before the third roll?"
            )
        if larger and not smaller:
            reasons.append(
                "Matches are larger than expected. Did anyone take a fourth roll, or write down "
                "only their best turns?"
            )
        return [
            *reasons,
            "Check the file for typing slips, rows entered twice and results that were not really "
            "rolled, before you blame the dice.",
        ]

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        headings = "largest match", "exact chance", "expected", "chance allows", "class", "range"
        return headings, [
            (
                row.match,
                percent(row.chance, 3),
                f"{float(self.turns * row.chance):,.1f}",
                f"{row.low:,} to {row.high:,}",
                row.seen,
                row.place if row.place == "inside" else row.place.upper(),
            )
            for row in self.rows
        ]

    def _heading(self) -> str:
        return f"{self.headline} ({self.turns:,} turn{'s' * (self.turns != 1)})."

    def __repr__(self) -> str:
        reasons = (textwrap.fill(reason, 78) for reason in self._reasons())
        return "\n\n".join([super().__repr__(), self._heading(), *reasons])

    def _repr_html_(self) -> str:
        opening = '<p class="tex2jax_ignore mathjax_ignore" style="max-width:50em">'
        reasons = "".join(f"{opening}{escape(reason)}</p>" for reason in self._reasons())
        return f"{super()._repr_html_()}<p><strong>{self._heading()}</strong></p>{reasons}"


def compare_class(results: ClassResults) -> ClassVerdict:
    """Judge a class's turns against three rolls of fair dice, keeping the largest group."""
    if not isinstance(results, ClassResults):
        raise TypeError(
            f"results must come from read_class_results, not be {brief(results)}. "
            'Try compare_class(read_class_results("class.csv")).'
        )
    turns, counts = len(results.rows), results.counts
    rows = (
        MatchCount(match, chance, counts[match], *_allowed(turns, chance))
        for match, chance in match_distribution().items()
    )
    return ClassVerdict(turns, tuple(rows))


def _allowed(turns: int, chance: Fraction) -> tuple[int, int]:
    """The counts left when each unlikely tail is cut from the binomial distribution."""
    # Logarithms keep this quick for 100,000 turns, where a Fraction has 700,000 digits.
    hit, miss, orders = log(chance), log(1 - chance), lgamma(turns + 1)
    chances = [
        exp(orders - lgamma(k + 1) - lgamma(turns - k + 1) + k * hit + (turns - k) * miss)
        for k in range(turns + 1)
    ]

    def cut(tail: Iterable[float]) -> int:
        return bisect_right(list(accumulate(tail)), _TAIL)

    # A single rare turn never counts against a class, however few turns it played.
    return cut(chances), max(turns - cut(reversed(chances)), min(turns, 1))


def _enough_turns() -> int:
    """The fewest turns for which no Yahtzee at all would be outside its range."""
    return ceil(log(_TAIL) / log(1 - yahtzee_chance()))
