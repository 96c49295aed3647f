"""Runs inside the kernel that marks a notebook, and logs what the checker says of each answer."""

import importlib
import io
import json
import os
import sys
from fractions import Fraction
from numbers import Real
from typing import Any

from IPython.core.getipython import get_ipython

from yahtzee_lib.common.numbers import as_text, brief
from yahtzee_lib.exercises import Feedback, Question

MAX_KERNEL_BYTES = 2 * 1024**3


class _Nowhere(io.TextIOBase):
    """Loses what is printed, so that printing without end fills no memory."""

    def write(self, text: str) -> int:
        return len(text)

    def __setattr__(self, name: str, value: object) -> None:
        """IPython would swap `write` for one that keeps a copy."""


def _witness(question: Question, name: str, shell: Any) -> None:
    """Log the verdict on what is checked, and on what a cell puts in `name` and does not check."""
    problem, real_check = question.problem, question.check
    seen: object = ...

    def log(answer: object, feedback: Feedback, checked: bool) -> Feedback:
        nonlocal seen
        seen = shell.user_ns.get(name, ...)
        written = as_text(answer) if isinstance(answer, Real) else brief(answer)
        written = "" if callable(answer) or answer is ... else written
        said = feedback.status, checked, feedback.mistake or "", feedback.diagnosis
        with open(os.environ["YAHTZEE_VERDICTS"], "a", encoding="utf-8") as file:
            file.write(json.dumps([question.name, *said, written, problem.prompt]) + "\n")
        return feedback

    def after_cell(_: object) -> None:
        if (answer := shell.user_ns.get(name, ...)) is not seen:
            log(answer, problem.judge(answer), False)

    log(..., problem.judge(...), False)
    vars(question)["check"] = lambda answer=...: log(answer, real_check(answer), True)
    shell.events.register("post_run_cell", after_cell)


def prepare(number: str, homework: str, answer_names: dict[str, str]) -> None:
    """Give the questions the numbers that were set, and put a witness beside each."""
    lesson = importlib.import_module(f"yahtzee_lib.exercises.lesson{number}").lesson
    if values := eval(homework, {"Fraction": Fraction}):
        lesson.set_homework(**values)
        lesson.set_homework = dict  # the notebook's own call may have been edited
    shell: Any = get_ipython()
    for question in lesson.questions:
        _witness(question, answer_names[question.name], shell)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)  # these end the cell, not the kernel
    sys.stdout = sys.stderr = _Nowhere()
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= MAX_KERNEL_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_KERNEL_BYTES, hard))
