"""Calls a learner's function with a time limit, and puts whatever goes wrong into plain words."""

import ast
import inspect
import io
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dis import opmap
from itertools import islice
from textwrap import dedent
from time import monotonic, process_time
from traceback import format_exception_only
from types import FrameType
from typing import Any

from .feedback import Note, as_python, line, quoted

_MOST_YIELDED = 100_000
# `while True: pass` on one line, for which Python 3.11 reports each instruction but no new line.
_JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])
_ADVICE = {
    "too slow": "Your function took too long, so it was stopped. Is there a loop that never "
    "ends? Check that something inside it changes the condition.",
    "prints instead of returning": "Your function prints, but returns nothing. Printing only "
    "shows a value: use `return` to hand it back.",
    "returns None": "Your function ended without a value, so it returned `None`. Is a `return` "
    "missing, or does a loop run out before it gets there?",
    "returns the wrong kind": "Read the question again to see what it should return.",
    "changes its argument": "Your function changes what it is given, which would surprise the "
    "code that calls it. Work on a copy: `sorted(x)` and `list(x)` both make one.",
}


def clock() -> float:
    """Seconds of work, which a busy machine does not use up. Waiting counts for a twentieth."""
    return process_time() + monotonic() / 20


class Fault(BaseException):
    """Ends a check. It is no `Exception`, so a learner's `except Exception` cannot swallow it."""

    def __init__(self, name: str, *seen: Note, advice: str = "") -> None:
        self.name, self.seen, self.advice = name, seen, advice or _ADVICE.get(name, "")


class Watched(io.TextIOBase):
    """Stands in for a learner's function, and for the screen that it prints to."""

    def __init__(self, function: Callable[..., Any], seconds: float) -> None:
        self.arguments: tuple[Any, ...] = ()  # of the latest call
        self._function, self._seconds = function, seconds
        self._result: object = None
        self._printed = False
        self._deadline = self._end = clock() + 15 * seconds
        self._next_look = 0.0

    def write(self, text: str) -> int:
        self._printed = True
        return len(text)

    def run(self, job: Callable[[Any], Any]) -> Any:
        """`job(function)`, with `random` seeded, and put back afterwards."""
        state = random.getstate()
        random.seed(0)
        try:
            with redirect_stdout(self):
                return job(self)
        except Exception as error:  # the job could not use what was returned
            seen = line("Your function returned ", as_python(self._result))
            why = line("The check could not use that: ", quoted(str(error)))
            raise Fault("returns the wrong kind", seen, why) from None
        finally:
            random.setstate(state)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        self.arguments, self._deadline = arguments, min(self._end, clock() + self._seconds)
        debugger = sys.gettrace()
        sys.settrace(self._each_call)  # a browser has neither threads nor signals
        try:
            result = self._function(*arguments, **keywords)
            is_lazy = hasattr(result, "__next__")
            self._result = list(islice(result, _MOST_YIELDED)) if is_lazy else result
        except (Exception, SystemExit) as error:
            sys.settrace(debugger)
            said = quoted(format_exception_only(error)[-1].strip())
            seen = line("Running your function stopped with an error: ", said)
            raise Fault("raises an error", seen, advice=self._advice(error)) from None
        finally:
            sys.settrace(debugger)
        if result is ... or (result is None and _is_empty(self._function)):
            raise Fault("blank")
        if result is None:
            raise Fault("prints instead of returning" if self._printed else "returns None")
        return self._result

    def _each_call(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_globals is random.__dict__:
            return None  # a simulation spends most of its lines there, and they always end
        frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        return self._each_line

    def _each_line(self, frame: FrameType, event: str, _: object) -> Any:
        if monotonic() > self._next_look:  # `clock` is too slow to read at every line
            if clock() > self._deadline:
                raise Fault("too slow")
            self._next_look = monotonic() + 0.01
        return self._each_line

    def _advice(self, error: BaseException) -> str:
        """The error's usual cause, if the function has it. Only a question where it may not."""
        if isinstance(error, AttributeError) and type(error.obj) is tuple:
            if error.name in dir(list):
                return "A tuple cannot be changed. `list(x)` or `sorted(x)` makes a list that can."
        elif isinstance(error, TypeError | AttributeError):
            for node in _nodes(self._function):
                if isinstance(node, ast.Constant) and node.value is ...:
                    return "Is there still a `...` to fill in?"
                if isinstance(node, ast.BitXor):
                    return "Did you mean a power? `^` is not a power in Python: use `**`."
        return "Call it yourself in a new cell to see what goes wrong."


def _nodes(function: Any) -> Iterator[ast.AST]:
    try:
        return ast.walk(ast.parse(dedent(inspect.getsource(function))))
    except (OSError, TypeError, SyntaxError):  # no source, or a lambda in the middle of a line
        return iter(())


def _is_empty(function: Any) -> bool:
    """Whether its body is only `...`, `pass` or a docstring."""
    nodes = {type(node) for node in _nodes(function)}
    return ast.FunctionDef in nodes and not nodes & {ast.Name, ast.Return}
