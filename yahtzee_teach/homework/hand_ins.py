"""What a pupil hands in from the homework page: their records, as a code."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from yahtzee_lib.exercises.checker.record import Record

from . import codes
from .links import MAX_HOMEWORK_QUESTIONS
from .records import BadRecord, read_record


class HandIn(NamedTuple):
    name: str
    pupil: str  # drawn at random when they start, so that two of one name are told apart
    homework: str  # its `id`
    time: int  # in seconds since 1970, by the pupil's clock
    records: tuple[Record, ...]  # one for each question, answered or not

    def as_data(self) -> dict[str, Any]:
        return self._asdict() | {"records": [record.as_data() for record in self.records]}

    def code(self) -> str:
        """To keep it short, it names no mistake. Marking finds those again."""
        data = self.as_data()
        for record in data["records"]:
            for which in "first", "last":
                record[which] = record[which] and [*record[which][:3], ""]
        return codes.pack(codes.WORK, data)

    @classmethod
    def read(cls, data: object) -> "HandIn":
        match data:
            case {
                "name": str(name),
                "pupil": str(pupil),
                "homework": str(homework),
                "time": int(time),
                "records": list(records),
            } if pupil and 0 <= time < 1e11 and len(records) <= MAX_HOMEWORK_QUESTIONS:
                with suppress(BadRecord):
                    return cls(name, pupil, homework, time, tuple(map(read_record, records)))
        raise codes.BadCode("is damaged")

    @classmethod
    def from_code(cls, code: str) -> "HandIn":
        """`code` is one that `codes.find` gave."""
        return cls.read(codes.unpack(code))


def whose(damaged: codes.BadCode) -> tuple[str, str]:
    """The `name` and `pupil` that start a code, as far as a damaged one still gives them."""
    start = r'\{"name":("(?:[^"\\]|\\.){0,600}")(?:,"pupil":"([\w-]+)")?'
    with suppress(ValueError):
        if found := re.match(start, damaged.start):
            return json.loads(found[1]), found[2] or ""
    return "", ""
