"""The teacher's own questions: ticking, adding, editing and removing them, and their file."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from ..homework.own import OwnQuestion
from ..marking.returned import Upload
from .exercises import Chosen, fill, tick_box
from .parts import Panel, button, row, set_visible
from .question_form import QuestionForm, preview
from .shelf import QUESTIONS, Shelf, as_file, questions_in
from .uploads import Chooser


class OwnQuestions:
    def __init__(self, shelf: Shelf, chosen: Chosen, changed: Callable[[], None]) -> None:
        self._shelf, self._chosen, self._changed = shelf, chosen, changed
        self._editing: OwnQuestion | None = None
        self._removed: list[OwnQuestion] = []
        self._form, self._rows = QuestionForm(shelf), widgets.VBox()
        self._news, self._file = Panel(), Panel()
        self._add = button("Add this question", self._keep, is_main=True)
        self._undo = button("Undo Remove", self._put_back)
        actions = row(self._add, button("Clear the form", self._clear_form), self._undo)
        files = row(Chooser("Load questions from a file", self._load).box, self._file)
        parts = [self._form.box, actions, self._news, self._form.preview, self._rows, files]
        self.box = widgets.Accordion([widgets.VBox(parts)], titles=["Your own questions"])
        self.box.selected_index = None if self._form.is_blank else 0

    def show(self, news: str = "") -> None:
        """List those that are kept, and any others that an earlier homework has brought."""
        self._news.say(news)
        questions = [each for each in self._chosen if isinstance(each, OwnQuestion)]
        with self._news.reporting():
            questions = list(dict.fromkeys([*self._shelf.questions(), *questions]))
        fill(self._rows, [self._row(n, each) for n, each in enumerate(questions, 1)][::-1])
        self.box.titles = ["Your own questions" + f" ({len(questions)})" * bool(questions)]
        saved = f"{QUESTIONS}.json", as_file(QUESTIONS, [each.as_data() for each in questions])
        self._file.offer({"Save them all to a file": saved} if questions else {})
        set_visible(self._undo, self._removed)

    def _row(self, number: int, question: OwnQuestion) -> widgets.VBox:
        tick = tick_box(f"Your question {number}", question, self._chosen, self._changed)
        edit = button("Edit", partial(self._edit, question))
        remove = button("Remove", partial(self._remove, question))
        preview(shown := Panel(), question)
        return widgets.VBox([row(tick, edit, remove), shown])

    def _done(self, news: str) -> None:
        self.show(news)
        self._changed()

    def add_what_is_typed(self) -> bool:
        """Put any question that is still in the form into the homework. Say if there was one."""
        if self._form.is_blank:
            return False
        self.box.selected_index = 0
        try:
            self._take_form()
        except ValueError as error:
            raise ValueError(
                f"The question in the form under “Your own questions” cannot be added. {error} "
                "To go on without it, press Clear the form."
            ) from None
        return True

    def _keep(self) -> None:
        with self._news.reporting():
            self._take_form()

    def _take_form(self) -> None:
        new, old = self._form.question(), self._editing
        self._shelf.change_questions([new], old)
        replaced = (new if each == old else each for each in self._chosen)
        self._chosen[:] = dict.fromkeys([*replaced, new])
        self._clear_form()
        self._done("It is kept below, and is in this homework.")

    def _clear_form(self) -> None:
        self._form.clear()
        self._editing, self._add.description = None, "Add this question"
        self._news.say()

    def _edit(self, question: OwnQuestion) -> None:
        with self._news.reporting():
            if not self._form.is_blank:
                raise ValueError("The form has a question in it. Finish that, or clear the form.")
            self._form.edit(question)
            self._editing, self._add.description = question, "Keep the changes"
            self._news.say("It is in the form. A link that you have given out does not change.")

    def _remove(self, question: OwnQuestion) -> None:
        with self._news.reporting():
            self._shelf.change_questions([], question)
            self._removed.append(question)
            self._chosen[:] = [each for each in self._chosen if each != question]
            self._done("It is removed.")

    def _put_back(self) -> None:
        with self._news.reporting():
            self._shelf.change_questions(self._removed[-1:])
            del self._removed[-1:]
            self._done("It is back. Tick it to put it in this homework.")

    def _load(self, files: list[Upload]) -> None:
        (file,) = files
        questions = questions_in(file.name, file.data, "Choose a file that was saved from here.")
        self._shelf.change_questions(questions)
        self._done(f"Questions loaded: {len(questions)}. Tick those that you want.")
