"""Calling a learner's strategy or bot, and saying what is wrong with its answer."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager, redirect_stdout, suppress
from inspect import signature
from io import StringIO
from itertools import islice
from typing import Any

from ..common import checks
from ..common.numbers import brief

_MOST_LINES = 10


def check_function(name: str, value: Any, *parameters: str) -> None:
    try:
        signature(value).bind(*parameters)
    except TypeError:
        raise TypeError(
            f"{name} must be a function of ({', '.join(parameters)}), not {brief(value)}. Check "
            "its def line, and pass its name without brackets or quotes."
        ) from None
    except ValueError:
        pass  # some built-in functions have no signature


def ask(strategy: Callable[[Any], Any], turn: Any) -> tuple[int, ...]:
    """Put one turn to the strategy, and return the faces that it keeps, checked and sorted."""
    return faces_kept("strategy", answer_of("strategy", strategy, turn), turn)


def answer_of(name: str, function: Callable[..., Any], turn: Any, *more: Any) -> Any:
    try:
        answer = function(turn, *more)
        return list(islice(answer, len(turn.hand) + 1)) if isinstance(answer, Iterator) else answer
    except Exception as error:
        advice = f"Call it yourself with {turn}{' and the card' * len(more)} to see why."
        if isinstance(error, AttributeError) and error.obj is turn:
            advice = "A turn has only turn.hand, turn.held and turn.rerolls."
        if isinstance(error, AttributeError | TypeError):
            with suppress(Exception):
                function(turn.hand, *more)
                advice = "It is given a turn, not a hand. The dice are in turn.hand."
        raise ValueError(
            f"{name} raised {type(error).__name__} ({error}) for {where(turn)}. {advice}"
        ) from error


def faces_kept(name: str, answer: Any, turn: Any) -> tuple[int, ...]:
    """The answer as a sorted hold from the turn's hand. A set keeps one die of each face."""
    try:
        kept = checks.hand(list(answer) if isinstance(answer, Set) else answer, empty=True)
    except (TypeError, ValueError) as error:
        missing = "Does every path through it reach a return? " * (answer is None)
        raise type(error)(
            f"{name} returned {brief(answer)} for {where(turn)}. {missing}It must return a list "
            f"of the faces to keep, such as {list(turn.hand[-2:])}, or [] to keep none."
        ) from None
    for face in kept:
        if kept.count(face) > turn.hand.count(face):
            raise ValueError(
                f"{name} kept {' '.join(map(str, kept))} from {where(turn)}. It can keep only "
                f"dice that are in the hand, {_why_not(kept, face, turn)}."
            )
    return kept


def _why_not(kept: tuple[int, ...], face: int, turn: Any) -> str:
    if Counter(turn.held) <= Counter(kept) <= Counter(turn.held + turn.hand):
        return "and turn.hand already includes the dice in turn.held"
    if face in turn.hand:
        return f"which has only {turn.hand.count(face)} showing {face}"
    could_be_positions = len(set(kept)) == len(kept) and kept[-1] <= len(turn.hand)
    return f"which has no {face}" + ". Return faces, not positions" * could_be_positions


def where(turn: Any) -> str:
    held = f"turn.held is {turn.held} and " if turn.held else ""
    return f"the hand {turn.hand}, when {held}turn.rerolls is {turn.rerolls}"


class _FirstLines(StringIO):
    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < 200 * _MOST_LINES else len(text)


@contextmanager
def few_prints() -> Iterator[None]:
    """Show only the start of what is printed by a function that is called thousands of times."""
    printed = _FirstLines()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        lines = printed.getvalue().splitlines()
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = ["… and so on. Your function is called many times."]
        sys.stdout.write("".join(f"{line}\n" for line in lines))  # a browser has no `writelines`
