"""A class's marks as a spreadsheet, pages and a few lines for the terminal."""

import csv
import io
import re
import zipfile
from collections import Counter, defaultdict
from statistics import fmean
from typing import Any

from ..homework.assignments import Assignment
from ..pages import render
from .script import Script, printable


class Marks:
    def __init__(self, assignment: Assignment, rows: list[Script], passed_over: list[str]) -> None:
        self.assignment, self.rows, self.passed_over = assignment, rows, passed_over
        self.unfilled: list[str] = []  # whom the gradebook could not be filled in for, and why
        self.marked = [row for row in rows if not row.fault]
        self.title = f"Marks for lesson {assignment.lesson.number}: {assignment.lesson.title}"
        sets = Counter(tuple(row.verdicts) for row in self.marked)
        self.usual = max(sets, key=sets.__getitem__, default=tuple(assignment.exercises))
        self.questions = [q for q in assignment.exercises if q in set(self.usual).union(*sets)]
        written = Counter(words for row in rows for words in set(row.words))
        self.mistakes: dict[tuple[str, str], list[Script]] = defaultdict(list)
        for row in self.marked:
            if tuple(row.verdicts) != self.usual:
                row.notes.append("It has other exercises than most of the class.")
            # What most of a class has word for word, the teacher added before handing it out.
            row.words = [words for words in row.words if written[words] <= max(2, len(rows) / 2)]
            for question, verdict in row.verdicts.items():
                if verdict.mistake:
                    self.mistakes[question, verdict.mistake].append(row)
        self.commonest = sorted(self.mistakes, key=lambda key: (-len(self.mistakes[key]), key))
        totals = [row.total for row in self.marked if tuple(row.verdicts) == self.usual]
        mean = f" Mean mark: {fmean(totals):.1f} out of {len(self.usual)}." if totals else ""
        unmarked = len(rows) - len(self.marked)
        self.headline = f"Marked: {len(self.marked)}. Could not be marked: {unmarked}.{mean}"

    def summary(self) -> list[str]:
        lines = [self.title, self.headline, *(["Commonest mistakes:"] if self.mistakes else [])]
        lines += [f"{len(self.mistakes[key]):>4} × {': '.join(key)}" for key in self.commonest[:5]]
        if noted := [row.pupil for row in self.rows if _look(row)]:
            lines.append(f"Read the notes on: {', '.join(noted)}.")
        if self.unfilled:
            lines.append("\n  ".join(["Not filled in the gradebook:", *self.unfilled]))
        if self.passed_over:
            lines.append(f"Files passed over, and listed in the report: {len(self.passed_over)}.")
        return lines

    def spreadsheet(self) -> bytes:
        headings = ["pupil", "name typed", "mark", "out of", *self.questions]
        table: list[list[object]] = [[*headings, "look", "note", "file", "id"]]
        for row in self.rows:
            each = {q: verdict.mark for q, verdict in row.verdicts.items()}
            each = dict.fromkeys(self.usual, 0) if row.fault else each
            marks = [sum(each.values()), len(each), *map(each.get, self.questions)]
            names = map(_never_a_number, [row.pupil, row.typed_name])
            rest = map(never_a_formula, [_look(row), _note(row), printable(row.file)])
            table.append([*names, *marks, *rest, row.platform_id])
        return as_csv(table)

    def page(self, row: Script) -> bytes:
        """One pupil's page. Its template is given nothing of the others."""
        return render("feedback.html", row=row, assignment=self.assignment)

    def for_moodle(self) -> bytes:
        with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for row in (row for row in self.rows if row.moodle_folder):
                archive.writestr(f"{row.moodle_folder}/feedback.html", self.page(row))
        return data.getvalue()


def _look(row: Script) -> str:
    return "not marked" if row.fault else "yes" if row.notes or row.troubles else ""


def _note(row: Script) -> str:
    if row.fault:
        return f"Not marked: {row.fault}."
    parts = ["All right."] if row.total == len(row.verdicts) else []
    for status, words in [("wrong", "Wrong"), ("unclear", "No verdict"), ("blank", "No answer")]:
        mistakes = {q: each.mistake for q, each in row.verdicts.items() if each.status == status}
        if named := [f"{q} ({mistake})" if mistake else q for q, mistake in mistakes.items()]:
            parts.append(f"{words}: {', '.join(named)}.")
    return " ".join([*parts, *row.troubles, *row.notes])


def as_csv(rows: list[Any]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles accents


def never_a_formula(text: str) -> str:
    """Where Excel expects semicolons between columns, a new cell starts after each one too."""
    return re.sub(r'(^|;)(?=[\s"]*[-=+@].)', r"\1'", text)


def _never_a_number(text: str) -> str:
    return f"'{text}" if re.fullmatch(r"\d[\d\s.,:/%eE+-]*", text) else never_a_formula(text)
