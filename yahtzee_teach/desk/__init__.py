"""The teacher's notebook, which has a tab for each of three jobs.

setting.py    Set, with exercises.py, own_questions.py, question_form.py and sharing.py
printing.py   Print
marking.py    Mark
shelf.py      what is kept between visits
naming.py, parts.py, pictures.py, uploads.py, desk.js, desk.css   what the tabs have in common
"""

from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from .marking import MarkTab
from .printing import PrintTab
from .setting import SetTab
from .shelf import Shelf

_NOT_RUN = "The tabs appear here when the cell above has run."


class Desk:
    """The three tabs. What they remember is kept in `folder`."""

    def __init__(self, folder: Path) -> None:
        shelf = Shelf(folder)
        self.mark = MarkTab(shelf)
        self.set = SetTab(shelf, on_set=self.mark.offer_latest, on_print=self._print_homework)
        self.print = PrintTab(self.set.homework)
        boxes = [self.set.box, self.print.box, self.mark.box]
        self.tabs = widgets.Tab(boxes, titles=["Set", "Print", "Mark"])
        script, style = (files(__name__) / f"desk.{kind}" for kind in ("js", "css"))
        # A widget's HTML cannot run a <script>, but a <style> reports when it has joined the page.
        head = f'<style onload="{escape(script.read_text("utf-8"))}">{style.read_text("utf-8")}'
        hidden = widgets.HTML(f"{head}</style>", layout={"display": "none"})
        self._view = widgets.VBox([self.tabs, hidden]).add_class("yahtzee-desk")

    def _print_homework(self) -> None:
        self.tabs.selected_index = self.tabs.children.index(self.print.box)
        self.print.make_homework()

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """A saved notebook keeps only this sentence, and so nothing of a class's work."""
        still = {"text/plain": _NOT_RUN, "text/html": f"<p>{_NOT_RUN}</p>"}
        return {**self._view._repr_mimebundle_(), **still}


def teachers_desk() -> Desk:
    return Desk(Path.cwd())
