"""What the teacher's notebook keeps between visits. None of it is a pupil's work.

Each file is read afresh for every change, and one that cannot be read is never written over.
"""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from yahtzee_lib.common.checks import within
from yahtzee_lib.common.files import plain_write_errors, replace_whole

from ..homework.links import Homework
from ..homework.literals import NotPlain, read_json
from ..homework.own import OwnQuestion

VERSION = 1
MAX_OWN_QUESTIONS = 300
QUESTIONS, _HOMEWORK, _TYPED = "own-questions", "homework-set", "typed"


def as_file(kind: str, entries: Sequence[object]) -> bytes:
    return json.dumps({"format": kind, "version": VERSION, "entries": entries}, indent=1).encode()


def _entries(kind: str, data: bytes, name: str, advice: str) -> list[Any]:
    with suppress(json.JSONDecodeError, UnicodeError, NotPlain):
        match read_json(data.decode("utf-8-sig")):
            case {"format": found, "version": int(version), "entries": list(entries)}:
                if version > VERSION:
                    raise ValueError(f"{name} is from a later release. Update the workbook.")
                if found == kind:
                    return entries
    raise ValueError(f"{name} is damaged, or is another kind of file. {advice}")


def _check_count(questions: Sequence[object]) -> None:
    advice = "Save them to a file, and remove some."
    within("The count of your own questions", len(questions), MAX_OWN_QUESTIONS, advice)


def questions_in(name: str, data: bytes, advice: str) -> list[OwnQuestion]:
    entries, questions = _entries(QUESTIONS, data, name, advice), []
    _check_count(entries)
    for number, entry in enumerate(entries, 1):
        try:
            questions.append(OwnQuestion.read(entry))
        except ValueError as error:
            raise ValueError(f"{name}, question {number}: {error} {advice}") from None
    return questions


class Shelf:
    _ADVICE = "It has been left as it is. Rename it, and this notebook will start another."

    def __init__(self, beside: Path) -> None:
        self.folder = beside / "my-progress"
        # Over plain http, the browser's Python cannot reach the stored files.
        self.is_lasting = sys.platform != "emscripten" or beside.is_relative_to("/drive")

    def homework(self) -> dict[Homework, datetime]:
        """Each homework and when it was last set, the latest first."""
        found: dict[Homework, datetime] = {}
        for entry in reversed(self._read(_HOMEWORK)):
            with suppress(ValueError, LookupError, TypeError):  # it stays in the file
                found.setdefault(Homework.read(entry), datetime.fromisoformat(entry["time"]))
        return found

    def add_homework(self, homework: Homework) -> None:
        if homework != next(iter(self.homework()), None):
            entry = homework.as_data() | {"time": datetime.now().isoformat(timespec="minutes")}
            self._write(_HOMEWORK, [*self._read(_HOMEWORK), entry])

    def questions(self) -> list[OwnQuestion]:
        return questions_in(self._name(QUESTIONS), self._bytes(QUESTIONS), self._ADVICE)

    def change_questions(self, new: Sequence[OwnQuestion], old: OwnQuestion | None = None) -> None:
        """Put the `new` in the place of the `old`, or else at the end."""
        questions = self.questions()
        place = questions.index(old) if old and old in questions else len(questions)
        questions[place : place + 1] = new
        questions = list(dict.fromkeys(questions))
        _check_count(questions)
        self._write(QUESTIONS, [question.as_data() for question in questions])

    def typed(self, name: str) -> list[str]:
        """What was last typed in the boxes of this name."""
        return list(map(str, self._read(f"{_TYPED}-{name}")))

    def keep_typed(self, name: str, texts: list[str]) -> None:
        if texts != self.typed(name):
            self._write(f"{_TYPED}-{name}", texts)

    def _name(self, kind: str) -> str:
        return f"{self.folder.name}/{kind}.json"

    def _bytes(self, kind: str) -> bytes:
        try:
            return (self.folder / f"{kind}.json").read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return as_file(kind, [])
        except OSError as error:
            raise ValueError(f"Could not read {self._name(kind)} ({error.strerror}).") from None

    def _read(self, kind: str) -> list[Any]:
        return _entries(kind, self._bytes(kind), self._name(kind), self._ADVICE)

    def _write(self, kind: str, entries: Sequence[object]) -> None:
        advice = "Free some space, or move this notebook to a folder that you can write to."
        with plain_write_errors(self.folder, advice):
            self.folder.mkdir(exist_ok=True)
            replace_whole(self.folder / f"{kind}.json", as_file(kind, entries))
