"""An answer as data, which a teacher's checker can judge again. docs/formats.md describes it."""

import math
import zlib
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from ...common.numbers import from_numpy
from .feedback import HEADINGS, Feedback, Status

KEY = "yahtzee_record"  # in the metadata of a check's output
VERSION = 1
MAX_VALUE_LENGTH = 20_000
_MOST_ITEMS, _DEEPEST = 200, 3


class Try(NamedTuple):
    """One answer and its verdict. Values are text, since a browser would round JSON's numbers."""

    values: str  # the question's numbers, such as "{'sides': 8}"
    answer: str = "..."  # empty for a function, or anything else that is not a plain value
    status: Status = "blank"
    mistake: str = ""

    @classmethod
    def of(cls, values: Mapping[str, Any], answer: object, feedback: Feedback) -> "Try":
        return cls(literal(values), literal(answer), feedback.status, feedback.mistake or "")

    @classmethod
    def read(cls, data: object) -> "Try | None":
        """The try that JSON holds as a list, or None for anything else."""
        match data:
            case [str(values), str(answer), str(status), str(mistake)] if status in HEADINGS:
                return cls(values, answer, status, mistake)
        return None

    @property
    def has_verdict(self) -> bool:
        return self.status in ("right", "wrong")


class Record(NamedTuple):
    """What a pupil has done with one question."""

    lesson: str
    question: str
    last: Try
    first: Try | None = None  # the first that was called right or wrong
    hints: int = 0  # these two stop counting at the first right answer
    solution: bool = False
    time: float = 0  # of a notebook's check, in seconds since 1970
    cell: str = ""  # the fingerprint of the cell that made it

    def as_data(self) -> dict[str, Any]:
        return {"version": VERSION, **self._asdict()}


def cell_fingerprint(source: str) -> str:
    """Enough to tell whether a cell has been edited. The browser's kernel adds a last newline."""
    lines = [line.rstrip() for line in source.strip().splitlines()]
    return f"{zlib.crc32(ascii(lines).encode()):08x}"


def literal(value: object) -> str:
    """A plain value as Python writes it, or "" for any other, or for one that is too large."""
    try:
        text = _literal(value, _DEEPEST)
    except TypeError:
        return ""
    return text if len(text) <= MAX_VALUE_LENGTH else ""


def _literal(value: object, depth: int) -> str:
    match value := from_numpy(value):
        case _ if value is ...:
            return "..."
        case None | bool():
            return repr(value)
        case str():
            return repr(str(value))
        case int():
            return f"{value:d}" if value.bit_length() < 10_000 else hex(value)
        case float() if math.isfinite(value):
            return repr(float(value))
        case Decimal():
            return f"Decimal('{value}')"
        case Fraction(numerator=top, denominator=bottom):
            return f"Fraction({_literal(top, 0)}, {_literal(bottom, 0)})"
        case Mapping() if depth and len(value) <= _MOST_ITEMS:
            pairs = (f"{_literal(k, depth - 1)}: {_literal(value[k], depth - 1)}" for k in value)
            return f"{{{', '.join(pairs)}}}"
        case list() | tuple() | set() if depth and len(value) <= _MOST_ITEMS:
            items = ", ".join(_literal(item, depth - 1) for item in value)
            if isinstance(value, list):
                return f"[{items}]"
            if isinstance(value, set) and value:
                return f"{{{items}}}"
            return f"({items},)" if len(value) == 1 else f"({items})"
    raise TypeError
