"""The kind of question whose answer is a random function, judged by its whole distribution."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf, log
from typing import Any

from ...common.numbers import from_numpy
from .feedback import Feedback
from .functions import Function
from .problem import Mistake
from .watchdog import Watched, clock

Counts = Counter[int]
_FALSE_ALARMS = 1 / 1000  # at most this share of right functions are called wrong
_CLEARED = log(1 / 100)  # and at most 1 in 100 with a known mistake are cleared of it
_CLOSE_FIT = 4  # a mistake is named only if the surprise that it leaves is below this
_CALLS = [round(100 * 1.25**look) for look in range(-10, 32)]  # it looks after 11, 13, ... 100,974
_FEWEST_TO_PASS, _USUAL_CALLS = 100, 8000
_NEVER = 1e-30
_NOT_RANDOM = "Every call gave the same result. Does it roll dice? Is `random.seed` inside it?"


class Chances(dict[int, float]):
    """The exact chance of each result, lowest first."""

    def log_likelihood(self, counts: Counts) -> float:
        return sum(count * log(self.get(result) or _NEVER) for result, count in counts.items())

    def surprise(self, counts: Counts) -> float:
        """The worst misfit in how often a result came, or how often it or a lower one did.

        By Chernoff's bound, luck takes it beyond s with a chance below 4e^-s.
        """
        seen, calls = [counts[result] for result in self], counts.total()
        chances = [*self.values(), *accumulate(self.values())]
        events = zip([*seen, *accumulate(seen)], chances, strict=True)
        worst = max(_term(n, calls * p) + _term(calls - n, calls * (1 - p)) for n, p in events)
        return worst - log(len(self)) if sum(seen) == calls else inf


def _number(result: object) -> Any:
    if isinstance(result := from_numpy(result), int | float):
        return result
    raise TypeError("it is not a number")


def _term(count: int, expected: float) -> float:
    return count * log(count / max(expected, _NEVER)) if count else 0


@dataclass(frozen=True, kw_only=True)
class Simulation(Function):
    """A function of no arguments that returns a random whole number, with these `chances`.

    Each mistake's value is its own `Chances`. `ruled_out(function)` may name mistakes that it
    has not made, which saves the many calls that it takes to tell a small one from luck.
    """

    chances: Chances
    ruled_out: Callable[[Any], Sequence[str]] = lambda function: ()

    def _by_measure(self, function: Watched) -> Feedback:
        cleared = function.run(self.ruled_out)
        mistakes = [mistake for mistake in self.mistakes if mistake.name not in cleared]
        is_wrong, counts, leads = function.run(lambda _: self._sample(function, mistakes))
        # Those that the results favour as much as the right answer, or as the best mistake.
        best = max([0, *leads])
        likely = [m for m, lead in zip(mistakes, leads, strict=True) if lead - best > _CLEARED]
        if not is_wrong:
            return self._right(*(f"This bug could not be ruled out: {m.name}." for m in likely))
        made = [mistake for mistake in likely if mistake.value.surprise(counts) < _CLOSE_FIT]
        if len(counts) == 1 and not made:
            made = [Mistake("not random", None, _NOT_RANDOM)]
        seen = f"In {counts.total():,} calls, the results did not come up as often as they should."
        return self._wrong(made, seen)

    def _sample(self, function: Watched, mistakes: list[Mistake]) -> tuple[bool, Counts, Any]:
        """Call it until the results favour one side, or time is up (Wald's sequential test).

        A mistake's lead is the log of how much likelier it makes the results than `chances` does.
        """
        # The false alarms are shared among the mistakes and the test of fit, with all its looks.
        enough = log((len(mistakes) + 1) / _FALSE_ALARMS)
        misfit = enough + log(4 * len(_CALLS))
        counts, start = Counts(), clock()
        for calls in _CALLS:
            counts.update(_number(function()) for _ in range(calls - counts.total()))
            right = self.chances.log_likelihood(counts)
            leads = [mistake.value.log_likelihood(counts) - right for mistake in mistakes]
            is_wrong = max([0, *leads]) > enough or self.chances.surprise(counts) > misfit
            settled = is_wrong or all(lead < _CLEARED for lead in leads)
            spent = (clock() - start) / self.seconds
            may_stop = spent > 5 or (settled and (calls >= _USUAL_CALLS or spent > 1))
            if may_stop and (is_wrong or calls >= _FEWEST_TO_PASS):
                break
        return is_wrong, counts, leads
