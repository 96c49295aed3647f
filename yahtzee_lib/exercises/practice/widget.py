"""The practice widget: a question, a box to type in, and buttons."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from ...display.shell.live import Live, row
from ...display.shell.page import Page
from ...display.shell.picture import picture
from ..checker import Problem, markdown_to_html
from ..checker.feedback import Note, panel
from . import by_hand
from .drill import NONE_TICKED, Drill

_TOUCH = {"height": "44px", "width": "auto", "min_width": "90px"}


class Practice(Live):
    problem: Problem  # there is none until Next question is pressed

    def __init__(self, drill: Drill) -> None:
        self._drill = drill
        self._hints_shown = 0
        ticked = drill.ticked
        self.picks = {
            number: widgets.Checkbox(
                number in ticked,
                description=f"{number} {lesson.title}",
                indent=False,
                layout={"height": "36px", "width": "260px", "max_width": "100%"},
            )
            for number, lesson in drill.lessons.items()
        }
        for pick in self.picks.values():
            pick.observe(self._keep_ticks, "value")
        self.prompt, self.said, self.standings = (widgets.HTMLMath() for _ in range(3))
        self.prompt.add_class("yahtzee-question")
        self.boxes = widgets.VBox()
        actions = {"Check": self._check, "Hint": self._hint, "Working": self._working}
        actions["Next question"] = self._next
        self.buttons = {name: _button(name, action) for name, action in actions.items()}
        self.buttons["Next question"].disabled = False
        self._say()
        parts = [self.prompt, self.boxes, row(self.buttons.values()), self.said, self.standings]
        super().__init__([row(self.picks.values()), *parts], lambda: picture(self._draw))
        self.box.add_class("yahtzee-practice")

    def _ticked(self) -> list[str]:
        return [number for number, pick in self.picks.items() if pick.value]

    def _keep_ticks(self, _: object) -> None:
        self._drill.ticked = self._ticked()

    def _next(self) -> None:
        if not (numbers := self._ticked()):
            self._say(panel(NONE_TICKED))
            return
        heading, self.problem = self._drill.ask(numbers)
        self._hints_shown = 0
        self.prompt.value = _styled(f"<h3>{heading}</h3>{markdown_to_html(self.problem.prompt)}")
        for box in self.boxes.children:
            box.close()
        self.boxes.children = [self._box(label) for label in by_hand.labels(self.problem)]
        for button in self.buttons.values():
            button.disabled = False
        self._say()

    def _box(self, label: str) -> widgets.Text:
        box = widgets.Text(description=label, placeholder=by_hand.example(self.problem))
        box.on_msg(lambda *_: self._check())  # the only message that it sends is for Enter
        return box

    def _check(self) -> None:
        feedback = by_hand.judge(self.problem, [box.value for box in self.boxes.children])
        if feedback is None:
            self._say(by_hand.ask_for_answer(self.problem))
            return
        self._drill.record(feedback)
        self._say(feedback)

    def _hint(self) -> None:
        self._hints_shown += 1
        self._say(by_hand.hints(self.problem, self._hints_shown))

    def _working(self) -> None:
        self._drill.record(None)
        self._say(by_hand.working(self.problem))

    def _say(self, note: Note | None = None) -> None:
        """Show the note, or clear the last one, and bring the table below it up to date."""
        self.said.value = _styled(f'<div role="status">{"" if note is None else note.html}</div>')
        self.standings.value = _styled(self._drill.standings()._repr_html_())

    def _draw(self, page: Page) -> str:
        title = "Tick the lessons to practise, and press Next question"
        lessons = [pick.description for pick in self.picks.values()]
        axes = page.paper(title, 0.7 + 0.15 * len(lessons))
        for place, lesson in enumerate(lessons):
            axes.text(0.5 + 3.4 * (place % 2), 0.75 + 0.28 * (place // 2), f"☐ {lesson}")
        return f"{title}: {', '.join(lessons)}."


def _button(label: str, action: Callable[[], Any]) -> widgets.Button:
    button = widgets.Button(description=label, disabled=True, layout=_TOUCH)
    button.on_click(lambda _: action())
    return button


def _styled(html: str) -> str:
    return f'<div class="jp-RenderedHTMLCommon">{html}</div>'
