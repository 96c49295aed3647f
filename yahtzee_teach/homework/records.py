"""Reads the records that pupils hand in, trusting nothing in them."""

from functools import lru_cache
from typing import Any

from yahtzee_lib.exercises import Question
from yahtzee_lib.exercises.checker.record import VERSION, Record, Try, literal

from .literals import NotPlain, read_literal


class BadRecord(ValueError):
    """Its message is a clause that can follow the name of a question."""


def read_record(data: Any) -> Record:
    match data:
        case {"version": int(version)} if version > VERSION:
            raise BadRecord("its record is from a later release, so update the workbook")
        case {
            "version": 1,
            "lesson": str(lesson),
            "question": str(question),
            "hints": int(hints),
            "solution": bool(solution),
            "time": int(time) | float(time),
            "cell": str(cell),
        } if 0 <= hints < 100 and 0 <= time < 1e11 and (last := Try.read(data.get("last"))):
            first = Try.read(data.get("first"))
            return Record(lesson, question, last, first, hints, solution, time, cell)
    raise BadRecord("its record is damaged")


def as_asked(question: Question, values: str) -> Question:
    """The question with the values in a record or a stamp, if they are ones that it offers."""
    try:
        given = read_literal(values)
    except NotPlain:
        given = None
    if isinstance(given, dict) and given.keys() <= question.values.keys():
        chosen = dict(question.values)
        for name, value in given.items():
            offered = [question.values[name], *question.vary.get(name, ())]
            chosen[name] = {literal(each): each for each in offered}.get(literal(value), ...)
        if ... not in chosen.values() and (asked := _built(question, *chosen.items())):
            return asked
    raise BadRecord("it has numbers that no release has offered")


@lru_cache(maxsize=1024)
def _built(question: Question, *values: tuple[str, Any]) -> Question | None:
    other = question.with_values(**dict(values))
    try:
        return other if other.problem else None
    except ValueError:  # they do not go together
        return None
