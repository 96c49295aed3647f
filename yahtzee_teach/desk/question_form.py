"""The form for one of the teacher's own questions. Half a question is kept as it is typed."""

import ipywidgets as widgets

from yahtzee_lib.exercises import Choice, Count

from ..homework.own import MAX_WRONG_ANSWERS, OwnQuestion
from ..paper.answers import is_rounded, written
from .parts import Panel, button, field, on_change, row, set_visible
from .shelf import Shelf


def preview(panel: Panel, question: OwnQuestion) -> None:
    """Show the question as a pupil will read it, and say how its answer was understood."""
    problem = question.problem()
    (answer,) = written(problem)
    if isinstance(problem, Choice):
        reading = f"Read as a choice, in alphabetical order. The right one is {answer}."
    elif is_rounded(problem, problem.answer):
        reading = f"Read as {answer}, rounded. Whatever rounds to that is right."
    elif isinstance(problem, Count):
        reading = f"Read as the whole number {answer}. Pupils must give it exactly."
    else:
        reading = f"Read as exactly {answer}. Pupils may round it to three significant figures."
    panel.show("desk_question.html", prompt=problem.prompt, reading=reading)


class QuestionForm:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._is_filling = shelf, False
        self._boxes = [
            field("Wording", "Two fair coins are tossed. What is the chance of two heads?", rows=3),
            field("Answer", "a number such as 1/4, 0.167 or 36, or words"),
        ]
        self._wrong = []
        for number in range(1, MAX_WRONG_ANSWERS + 1):
            wrong = field(f"Wrong answer {number}", "optional")
            feedback = field(f"Feedback {number}", "what to say of it")
            self._boxes += wrong, feedback
            self._wrong.append(row(wrong, feedback))
        self._more = button("Another wrong answer", lambda: self._show_rows(self._rows + 1))
        self.box = widgets.VBox([*self._boxes[:2], *self._wrong, row(self._more)])
        self.preview = Panel()
        self._show_rows(1)
        with self.preview.reporting():
            self._fill(shelf.typed("question"))
        on_change(self._changed, *self._boxes)

    @property
    def is_blank(self) -> bool:
        return not any(box.value.strip() for box in self._boxes)

    def question(self) -> OwnQuestion:
        wording, answer, *rest = (box.value.strip() for box in self._boxes)
        wrong = tuple(filter(any, zip(rest[::2], rest[1::2], strict=True)))
        return OwnQuestion(wording, answer, wrong)

    def edit(self, question: OwnQuestion) -> None:
        wrong = [text for pair in question.wrong for text in pair]
        self._fill([question.wording, question.answer, *wrong])

    def clear(self) -> None:
        self._fill([])

    def _fill(self, texts: list[str]) -> None:
        self._is_filling = True
        for place, box in enumerate(self._boxes):
            box.value = texts[place] if place < len(texts) else ""
        self._is_filling = False
        self._show_rows(max((place // 2 for place, text in enumerate(texts) if text), default=0))
        self._changed()

    def _show_rows(self, count: int) -> None:
        self._rows = max(count, 1)
        for place, each in enumerate(self._wrong):
            set_visible(each, place < self._rows)
        set_visible(self._more, self._rows < MAX_WRONG_ANSWERS)

    def _changed(self) -> None:
        if self._is_filling:
            return
        with self.preview.reporting():
            texts = [] if self.is_blank else [box.value for box in self._boxes]
            self._shelf.keep_typed("question", texts)
            if texts and all(map(str.strip, texts[:2])):
                preview(self.preview, self.question())
            else:
                self.preview.say()
