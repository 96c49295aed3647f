"""The kind of question whose answer is a function."""

import ast
import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from ..._support.asking import check_function
from ...common.numbers import as_text, from_numpy
from . import calls
from .feedback import Feedback, Note, Unclear, as_python, judged, line, quoted
from .problem import Problem
from .watchdog import Fault, Watched


@dataclass(frozen=True, kw_only=True)
class Function(Problem):
    """A function to write. The last `def` in `code` is the solution, and becomes `answer`.

    `inputs` go from the smallest up. Each is the argument, or a tuple of them if the function
    does not take exactly one. Each mistake's value is a function. Results must equal the
    solution's, unless one of these is given:

    - `same(got, wanted, *arguments)` says whether a result is as good as the solution's.
    - `measure(function)` gives a number, described by `measured`, that must be within `tolerance`
      of `target` (by default, the solution's measure).
    - `test(function)` returns None if it is right, or else a mistake's name or a message.
    """

    answer: Any = None
    inputs: Sequence[Any] = ()
    same: Callable[..., bool] | None = None
    measure: Callable[[Any], Any] | None = None
    measured: str = "its result"
    target: Any = None
    tolerance: float = 0
    test: Callable[[Any], str | Note | None] | None = None
    seconds: float = 2  # for one call; all the calls together get 15 times as long

    def __post_init__(self) -> None:
        super().__post_init__()
        names = [n.name for n in ast.parse(self.code).body if isinstance(n, ast.FunctionDef)]
        if not names:
            raise ValueError("code must hold the solution, written with def.")
        scope: dict[str, Any] = {}
        exec(self.program, scope)  # the author's code, never a learner's
        self._set(answer=scope[names[-1]], inputs=tuple(self.inputs))
        if type(self) is Function and not (self.inputs or self.measure or self.test):
            raise ValueError("inputs is empty. Give inputs, measure or test to judge by.")

    @property
    def answer_text(self) -> str:
        return self.code

    @cached_property
    def _parameters(self) -> list[str]:
        return list(inspect.signature(self.answer).parameters)

    def _blank(self) -> Feedback:
        return judged("blank", "Write your code in place of `...` and run the cell again.")

    def _is_right(self, value: Any) -> bool:
        return False  # too slow to try, and a right function passes before any mistake is named

    def _judge(self, answer: object) -> Feedback:
        name = self.answer.__name__
        if not callable(answer):
            raise Unclear(f"Give the function itself, with no brackets after it: `check({name})`.")
        try:
            check_function(name, answer, *self._parameters)
        except TypeError:
            start = f"def {name}({', '.join(self._parameters)}):"
            message = f"Your function has the wrong number of parameters. Start it with `{start}`."
            return judged("wrong", message, mistakes=["wrong parameters"])
        function = Watched(answer, self.seconds)
        try:
            return self._try(function)
        except Fault as fault:
            if fault.name == "blank":
                return self._blank()
            error = fault.__context__ if fault.name == "raises an error" else None
            seen = self._given(function), *fault.seen, calls.stopped_at(error) if error else ""
            return judged("wrong", *seen, fault.advice, mistakes=[fault.name])

    def _try(self, function: Watched) -> Feedback:
        if difference := function.run(partial(self._first_difference, self.answer)):
            got, wanted = map(as_python, difference)
            should = "One right result is " if self.same else "It should return "
            seen = self._given(function), line("Your function returned ", got), line(should, wanted)
            made = [m for m in self.mistakes if self._acts_like(m.value, function)]
            return self._wrong(made, *seen)
        if self.test and (said := function.run(self.test)):
            made = [mistake for mistake in self.mistakes if mistake.name == said]
            return self._wrong(made) if made else judged("wrong", said)
        return self._by_measure(function)

    def _first_difference(self, model: Any, function: Watched) -> tuple[Any, Any] | None:
        """What the function and the model return, for the first input on which they differ."""
        for given in self.inputs:
            arguments = (given,) if len(self._parameters) == 1 else tuple(given)
            copies = deepcopy(arguments)
            got, wanted = function(*copies), model(*deepcopy(arguments))
            function.arguments = arguments
            same_mistake = model is not self.answer and _equal(got, wanted)
            if not (same_mistake or self._as_good(got, wanted, arguments)):
                return got, wanted
            for before, after in zip(map(from_numpy, arguments), copies, strict=True):
                if isinstance(before, list | dict | set) and not _equal(before, after):
                    raise Fault("changes its argument")
        return None

    def _as_good(self, got: Any, wanted: Any, arguments: Sequence[Any]) -> bool:
        if self.same is None:
            return bool(self.measure or self.test) or _equal(got, wanted)
        try:
            return bool(self.same(_comparable(got), _comparable(wanted), *arguments))
        except (TypeError, ValueError, LookupError, AttributeError):
            return False  # a result of the wrong shape altogether

    def _acts_like(self, model: Any, function: Watched) -> bool:
        try:
            return function.run(partial(self._first_difference, model)) is None
        except Fault:
            return False

    def _by_measure(self, function: Watched) -> Feedback:
        if not (measure := self.measure):
            return self._right()
        got = function.run(measure)

        def is_near(model: Any, target: Any = None) -> bool:
            size = Watched(model, self.seconds).run(measure) if target is None else target
            return _equal(got, size) or bool(self.tolerance and abs(got - size) <= self.tolerance)

        if is_near(self.answer, self.target):
            return self._right()
        seen = line(f"With your function, {self.measured} is ", quoted(as_text(got)))
        return self._wrong([mistake for mistake in self.mistakes if is_near(mistake.value)], seen)

    def _given(self, function: Watched) -> Note | str:
        return calls.given(self._parameters, function.arguments)


def _comparable(value: Any) -> Any:
    """The same value with tuples for lists and arrays, and Python's numbers for NumPy's."""
    value = from_numpy(value)
    if isinstance(value, list | tuple | range):
        return tuple(map(_comparable, value))
    return {k: _comparable(v) for k, v in value.items()} if isinstance(value, Mapping) else value


def _equal(got: Any, wanted: Any) -> bool:
    pair = got, wanted = from_numpy(got), from_numpy(wanted)
    if all(isinstance(each, list | tuple | range) for each in pair):
        return len(got) == len(wanted) and all(map(_equal, got, wanted))
    if all(isinstance(each, Mapping) for each in pair):
        return all(_equal(got.get(key, 0), wanted.get(key, 0)) for key in {*got, *wanted})
    if all(isinstance(n, int | float | Fraction) for n in pair) and float in map(type, pair):
        return bool(abs(got) < 1e300 and math.isclose(got, wanted, rel_tol=1e-9))
    return (got == wanted) is True
