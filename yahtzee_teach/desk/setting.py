"""The Set tab: choose the questions, and get the link."""

from collections.abc import Callable

import ipywidgets as widgets

from ..homework.links import Homework, site_address
from . import naming
from .exercises import Chosen, Exercises
from .own_questions import OwnQuestions
from .parts import Panel, button, field, on_change, row, set_visible
from .sharing import own_site, share
from .shelf import Shelf

_NOT_LASTING = (
    "This site's address does not start with https, so nothing here is kept when you leave. "
    "Keep each link, and save your own questions to a file."
)


class SetTab:
    def __init__(
        self, shelf: Shelf, on_set: Callable[[], None], on_print: Callable[[], None]
    ) -> None:
        self._shelf, self._on_set, self._on_print = shelf, on_set, on_print
        self._chosen: Chosen = []
        self._earlier: list[tuple[str, Homework]] = []
        self._is_listing = False
        self._summary, self._result = Panel(), Panel()
        self._news = Panel("" if shelf.is_lasting else _NOT_LASTING)
        self._start = widgets.Dropdown(description="Start from")
        self._exercises = Exercises(self._chosen, self._changed)
        self._own = OwnQuestions(shelf, self._chosen, self._changed)
        self._title = field("Title", "optional, such as Year 12, for Friday")
        self._site = field("Your site's address", "https://example.org/yahtzee/")
        set_visible(self._site, not own_site())
        with self._news.reporting():
            self._site.value = own_site() or "".join(shelf.typed("site"))

        get_link = button("Get the link", self._set, is_main=True)
        actions = row(get_link, button("Print it", self._print))
        choices = widgets.VBox([self._start, self._own.box, self._exercises.box])
        made = [self._summary, self._title, self._site, actions, self._news, self._result]
        self.box = row(choices.add_class("desk-wide"), widgets.VBox(made).add_class("desk-narrow"))
        self._list_starts(naming.plans()[0][1])
        self._start_again()
        self._start.observe(lambda _: self._start_again(), "index")
        on_change(self._changed, self._title, self._site)

    def homework(self) -> Homework:
        """Exercises come in the order of the lessons, and the teacher's own questions last.

        One that is still in the form is added first, so that it is never left out in silence.
        """
        if self._own.add_what_is_typed():
            self._changed("The question that you were typing has been added.")
        exercises = naming.by_lesson(self._chosen).items()
        names = [f"{lesson} q{n}" for lesson, numbers in exercises for n in numbers]
        own = [each for each in self._chosen if not isinstance(each, str)]
        return Homework((*names, *own), " ".join(self._title.value.split()))

    def _list_starts(self, selected: Homework) -> None:
        with self._news.reporting():
            self._earlier = naming.set_before(self._shelf.homework())
        self._is_listing = True
        self._start.options = [*naming.plans(), ("No questions", None), *self._earlier]
        places = [n for n, (_, each) in enumerate(self._start.options) if each == selected]
        self._start.index = min(places, default=None)
        self._is_listing = False

    def _start_again(self) -> None:
        if self._is_listing:
            return
        start: Homework | None = self._start.value
        self._chosen[:] = start.questions if start else ()
        self._title.value = start.title if start else ""
        self._exercises.show(
            min(naming.by_lesson(self._chosen), default=self._exercises.lesson.value)
        )
        self._own.show()
        self._changed()
        if start and (self._start.label, start) in self._earlier:
            with self._result.reporting():
                share(self._result, start, self._site.value)

    def _changed(self, news: str = "") -> None:
        """No link on show is out of date."""
        self._result.say()
        phrases = naming.contents(self._chosen)
        self._summary.show("desk_summary.html", count=len(self._chosen), phrases=phrases, news=news)

    def _print(self) -> None:
        with self._result.reporting():
            self.homework()  # any fault is shown here, where it can be mended
            self._on_print()

    def _set(self) -> None:
        with self._result.reporting():
            homework, typed = self.homework(), self._site.value
            site = site_address(typed) if typed.strip() else ""
            share(self._result, homework, site)
            with self._news.reporting():  # the link works even if it cannot be remembered
                self._shelf.add_homework(homework)
                if not own_site():
                    self._shelf.keep_typed("site", [site])
            self._list_starts(homework)
            self._on_set()
