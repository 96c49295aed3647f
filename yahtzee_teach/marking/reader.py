"""Turns one returned file into scripts. It knows a notebook or a code by what the file holds."""

import mimetypes
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from yahtzee_lib.exercises.checker.record import literal

from ..homework import codes
from ..homework.assignments import find_assignment, fingerprints, own_paragraphs
from ..homework.hand_ins import HandIn, whose
from ..homework.links import Task
from ..homework.records import BadRecord, as_asked
from .answer_cell import Answer
from .cells import printable
from .notebook import DAMAGED, Notebook, Unreadable
from .returned import Opener
from .script import Script
from .verdicts import Verdict, on_hand_in

MAX_RETURNED_BYTES = 50_000_000
MAX_CODES = 2_000
_MOST_PARAGRAPHS, _LONGEST_PARAGRAPH = 50, 5_000  # of a pupil's own words


class Reader:
    """Judges answers to `tasks`. With a homework's `id`, it takes no other homework's hand-in."""

    def __init__(self, tasks: Sequence[Task], homework: str = "") -> None:
        self.tasks, self.homework = tasks, homework
        self.assignments = {n: find_assignment(n) for n in {task.lesson for task in tasks} - {""}}
        self.given = {n: fingerprints(a.notebook["cells"]) for n, a in self.assignments.items()}
        self.remarks: list[str] = []  # on what belongs to no pupil

    def read(self, file: PurePosixPath, opener: Opener) -> list[Script]:
        is_notebook = ".ipynb" in map(str.lower, file.suffixes[-2:])  # it may have gained .txt
        kind = mimetypes.guess_type(file.name)[0] or ""
        if re.match("image|audio|video|application/pdf", kind):
            return []
        try:
            data = _contents(opener)
            is_notebook |= b"{" in data[:10] and b'"cell_type"' in data
            if is_notebook:
                return [self._notebook(file, Notebook(data))]
            return list(self._hand_ins(file, data))
        except Unreadable as why:
            if is_notebook:
                return [Script(file, "notebook", str(why))]
            self.remarks.append(f"{printable(file)} was not read: {why}.")
            return []

    def _notebook(self, file: PurePosixPath, notebook: Notebook) -> Script:
        script = Script(file, "notebook", typed_name=notebook.typed_name)
        script.is_assignment = notebook.is_assignment
        try:
            lesson, chosen = self._lesson_of(notebook), notebook.homework
        except Unreadable as why:
            script.fault = str(why)
            return script
        given = self.given[lesson] | notebook.given
        for task in self.tasks:
            name = task.question.name
            if task.lesson != lesson or (chosen and name not in chosen):
                continue
            try:
                if chosen:
                    task = Task(lesson, as_asked(task.question, literal(chosen[name])))
            except BadRecord as why:
                script.verdicts[task.key] = Verdict("unknown", note=str(why))
                continue
            variable = self.assignments[lesson].exercises[name].answer_name
            answer = Answer(notebook.cells, given, task, variable, is_set=bool(chosen))
            script.verdicts[task.key] = answer.verdict()
            script.time = max(script.time, answer.time)
        texts = (cell.source for cell in notebook.cells if not cell.is_code)
        words = [each for text in texts for each in own_paragraphs(text, given)]
        script.words = [each[:_LONGEST_PARAGRAPH] for each in words[-_MOST_PARAGRAPHS:]]
        return script

    def _lesson_of(self, notebook: Notebook) -> str:
        named = notebook.lessons
        for lesson, assignment in sorted(self.assignments.items()):
            names = (each.answer_name for each in assignment.exercises.values())
            if lesson in named or (not named and any(name in notebook.text for name in names)):
                return lesson
        if named and self.assignments:
            wanted = " or ".join(sorted(self.assignments))
            raise Unreadable(f"this is lesson {named[0]}, not {wanted}")
        raise Unreadable("it has none of the exercises that were set")

    def _hand_ins(self, file: PurePosixPath, data: bytes) -> Iterator[Script]:
        found = self._codes(file, data)
        if len(found) > MAX_CODES:
            raise Unreadable(f"it is past the limit of {MAX_CODES:,} codes")
        for place, code in found:
            script = Script(file.with_name(file.name + place), "hand-in", is_assignment=True)
            try:
                self._take_in(script, HandIn.from_code(code))
            except codes.BadCode as why:
                name, script.random_id = whose(why)
                script.typed_name, script.fault = printable(name), f"its code {why}"
            yield script

    def _codes(self, file: PurePosixPath, data: bytes) -> list[tuple[str, str]]:
        """Each code in a file, after the words that say where it is."""
        is_workbook = data.startswith(b"PK") and b"xl/workbook" in data
        if not (is_workbook or file.suffix.lower() in (".csv", ".tsv")):
            # A code is ASCII, so it reads the same in any encoding, once UTF-16's zeros are gone.
            found = codes.find(codes.WORK, data.replace(b"\0", b"").decode("latin-1"))
            return [(f", code {n}" * (len(found) > 1), code) for n, code in enumerate(found, 1)]
        from yahtzee_lib.classroom.spreadsheets import read_sheets  # slow to load

        try:
            sheets = read_sheets(data, lambda sheet: (sum(len(row) for _, row in sheet.rows),))
        except ValueError as error:
            raise Unreadable(str(error).rstrip(".")) from None
        placed = []
        for sheet in sheets:
            rows = [(n, row, codes.find(codes.WORK, ",".join(row))) for n, row in sheet.rows]
            placed += [(f", row {n}", code) for n, _, found in rows for code in found]
            if any(found for *_, found in rows):
                responses = [each for each in rows if sum(map(bool, each[1])) > 1][1:]
                for number, row, _ in (each for each in responses if not each[2]):
                    said = printable(", ".join(filter(None, row)), 120)
                    self.remarks.append(f"{printable(file)}, row {number}, has no code: {said}")
        return placed

    def _take_in(self, script: Script, hand_in: HandIn) -> None:
        script.typed_name, script.random_id = printable(hand_in.name), hand_in.pupil
        script.time, script.homework = hand_in.time, hand_in.homework
        if self.homework and hand_in.homework != self.homework:
            script.fault = "it answers another homework"
            return
        records = {(record.lesson, record.question): record for record in hand_in.records}
        for task in self.tasks:
            if record := records.get(task.key):
                script.verdicts[task.key] = on_hand_in(task.question, record)
        if not self.homework and {lesson for lesson, _ in records} - self.assignments.keys():
            script.fault = "it answers more than this lesson, so mark it with its homework's link"


def _contents(opener: Opener) -> bytes:
    try:
        with opener() as stream:
            data = stream.read(MAX_RETURNED_BYTES + 1)
    except Exception:  # damage raises almost any exception in zipfile
        raise Unreadable(DAMAGED) from None
    if len(data) > MAX_RETURNED_BYTES:
        raise Unreadable(f"it is past the limit of {MAX_RETURNED_BYTES:,} bytes")
    return data
