"""Watches a notebook's answer cells, so that the names used in one never change the lesson.

An answer runs among the lesson's variables, and may use or replace any of them. When its cell
ends, each is put back as it was. Names that only answers have set are the learner's, and stay.
"""

import builtins
import copy
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from symtable import symtable
from types import FunctionType
from typing import Any

import numpy as np

from ..._support.way_on import load_ipython_extension

_ANSWER_CELL = re.compile(r"(?m)^[^#\n]*\b(?:(?:q\d+|extra)\.check\b|answer_\w+\s*=[^=])")
_BARE_PERCENTAGE = re.compile(r"^(answer_\w+\s*=\s*)([\d.,]+ ?%)(?=\s*(#|$))")
_CachedFunction = type(cache(len))


class AnswerCells:
    def __init__(self, shell: Any) -> None:
        self.source = ""  # of the cell that is running
        self.answer_functions: set[str] = set()  # the names that questions ask for
        self.afterwards: list[Callable[[], object]] = []
        self._shell = shell
        self._learners: set[str] = set()
        self._lessons: dict[str, object] | None = None
        self._copies: dict[str, object] = {}
        shell.events.register("pre_run_cell", self._before)
        shell.events.register("post_run_cell", self._after)
        shell.input_transformers_cleanup.append(_quote_percentages)
        load_ipython_extension(shell)

    def _names(self) -> dict[str, object]:
        hidden = self._shell.user_ns_hidden
        return {k: v for k, v in self._shell.user_ns.items() if k not in hidden and k[:1] != "_"}

    def _before(self, cell: Any) -> None:
        self.source = cell.raw_cell
        if _ANSWER_CELL.search(self.source):
            self._lessons = {k: v for k, v in self._names().items() if k not in self._learners}
            self._copies = {name: _copied(value) for name, value in self._lessons.items()}

    def _after(self, _: object) -> None:
        if self._lessons is None:
            self._give_up_names()
        else:
            self._put_back(self._lessons)
        self.source, self._lessons, self._copies = "", None, {}
        while self.afterwards:
            self.afterwards.pop(0)()

    def _give_up_names(self) -> None:
        """A name that a cell of the lesson has set is the lesson's from now on."""
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            for symbol in symtable(self.source, "cell", "exec").get_symbols():
                if symbol.is_assigned() or symbol.is_imported():
                    self._learners.discard(symbol.get_name())

    def _put_back(self, lessons: dict[str, object]) -> None:
        scope = self._shell.user_ns
        as_answered = dict(scope)
        new = {k: v for k, v in self._names().items() if k not in lessons or v is not lessons[k]}
        answers = {k for k in new if k.startswith("answer_") or k in self.answer_functions}
        taken = {name for name in new if name in lessons or hasattr(builtins, name)} - answers
        for name in taken:
            del scope[name]
        scope.update({name: value for name, value in self._copies.items() if name not in answers})
        if taken:
            for value in lessons.values():
                if isinstance(
                    value, _CachedFunction
                ):  # it may hold results from the answer's values
                    value.cache_clear()
            # The answer's own functions go on seeing the values that they were written with.
            for name, value in new.items():
                if isinstance(value, FunctionType) and value.__globals__ is scope:
                    new[name] = as_answered[name] = _within(as_answered, value)
        self._learners = set(new) - taken
        scope.update({name: new[name] for name in self._learners})


@cache
def answer_cells(shell: Any) -> AnswerCells:
    """The one watcher of a notebook's shell."""
    return AnswerCells(shell)


def _copied(value: Any) -> Any:
    """A copy that changes to a list, dict, set or array, or to one inside it, will not reach."""
    if not isinstance(value, list | dict | set | np.ndarray):
        return value
    result = copy.copy(value)
    if isinstance(result, list | dict):
        for key, entry in result.items() if isinstance(result, dict) else enumerate(result):
            if isinstance(entry, list | dict | set) and entry is not value:
                result[key] = copy.copy(entry)
    return result


def _within(scope: dict[str, object], function: FunctionType) -> FunctionType:
    moved = FunctionType(
        function.__code__, scope, None, function.__defaults__, function.__closure__
    )
    moved.__kwdefaults__ = function.__kwdefaults__
    return moved


def _quote_percentages(lines: list[str]) -> list[str]:
    """Read `answer_2 = 42.1%` as it was meant, where Python would stop at a SyntaxError."""
    return [_BARE_PERCENTAGE.sub(r'\1"\2"', line) for line in lines]
