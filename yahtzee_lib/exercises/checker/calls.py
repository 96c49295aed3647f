"""The call on which a learner's function failed: what it was given, and where it stopped."""

import linecache
import re
from collections.abc import Iterable, Iterator
from traceback import walk_tb
from typing import Any

from ..._support.dice import Dice
from ..._support.notebook import is_ours
from ...common.checks import MAX_DICE, MAX_SIDES
from .feedback import Note, as_python, line, quoted

_HOLDS_DICE = re.compile("hand|held|hold|kept|keep|dice|faces|outcome|roll")

Piece = str | Note | Dice


def given(names: Iterable[str], arguments: Iterable[Any]) -> Note | str:
    """The arguments, with any dice drawn."""
    pieces: list[Piece] = []
    for name, value in zip(names, arguments, strict=False):
        for label, shown in _parts(name, value):
            pieces += [", " if pieces else "Given ", quoted(label), " = ", shown]
    return line(*pieces) if pieces else ""


def _parts(name: str, value: Any) -> Iterator[tuple[str, Piece]]:
    """A label and its value: several for a turn or a score card, and one for anything else."""
    if hasattr(value, "open_boxes"):
        yield f"{name}.open_boxes", as_python(value.open_boxes)
        yield f"{name}.points", str(value.points)  # it may be too long to quote
    elif fields := [field for field in ("hand", "held", "rerolls") if hasattr(value, field)]:
        for field in fields:
            yield f"{name}.{field}", _drawn(field, getattr(value, field))
    else:
        yield name, _drawn(name, value)


def _drawn(name: str, value: Any) -> Note | Dice:
    is_row = _HOLDS_DICE.search(name) and isinstance(value, list | tuple) and len(value) <= MAX_DICE
    if is_row and all(type(face) is int and 1 <= face <= MAX_SIDES for face in value):
        return Dice(tuple(value))
    return as_python(value)


def stopped_at(error: BaseException) -> Note | str:
    """The last of the learner's own lines in a traceback, even if it is in one of their helpers."""
    steps = list(walk_tb(error.__traceback__))
    others = [frame for frame, _ in steps if not is_ours(frame)]
    if not others:
        return ""
    frame, number = [step for step in steps if step[0].f_globals is others[0].f_globals][-1]
    source = linecache.getline(frame.f_code.co_filename, number).strip()
    where = f"It stopped at line {number}, in ", quoted(frame.f_code.co_name)
    return line(*where, ": ", quoted(source)) if source else line(*where, ".")
