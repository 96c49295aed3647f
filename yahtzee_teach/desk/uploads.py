"""Choosing files, which reach Python in parts.

FileUpload of ipywidgets sends all in one message. Past 10 MB, most Jupyter servers drop that
without a word, so desk.js sends the parts through a hidden text box instead.
"""

import json
from base64 import b64decode
from collections.abc import Callable
from io import BytesIO

import ipywidgets as widgets
from traitlets import Unicode

from yahtzee_lib.common.checks import within

from ..marking.returned import Upload
from .parts import Panel, on_change

MAX_UPLOAD_BYTES = 200_000_000


class _Channel(widgets.Text):  # type: ignore[misc]
    """The page puts a part here. Python answers "" for the next one, or "stop"."""

    value = Unicode().tag(sync=True, echo_update=False)


def check_size(size: int) -> None:
    advice = "Choose fewer files, or take any photos and videos out of the zip."
    within("The size of the files in bytes", size, MAX_UPLOAD_BYTES, advice)


class Chooser:
    """A button that chooses files. `receive` may refuse them with a ValueError."""

    def __init__(
        self, label: str, receive: Callable[[list[Upload]], None], *, several: bool = False
    ) -> None:
        self._receive, self._arrived = receive, BytesIO()
        self.channel = _Channel(layout={"display": "none"}).add_class("desk-channel")
        self.news, control = Panel(), Panel()
        control.show("desk_chooser.html", label=label, several=several)
        self.box = widgets.VBox([control, self.channel, self.news]).add_class("desk-chooser")
        on_change(self._take_part, self.channel)

    def _take_part(self) -> None:
        if not self.channel.value.startswith("{"):
            return
        part, answer = json.loads(self.channel.value), "stop"
        try:
            with self.news.reporting():
                self._add(part["files"], part["start"], b64decode(part["data"]))
                answer = ""
        finally:
            self.channel.value = answer

    def _add(self, files: list[tuple[str, int]], start: int, data: bytes) -> None:
        """`files` has each one's name and size. Their contents come end to end."""
        total = sum(size for _, size in files)
        check_size(total)
        if start == 0:
            self._arrived = BytesIO()
        if start != self._arrived.tell():
            raise ValueError("Part of a file did not arrive. Choose the files again.")
        self._arrived.write(data)
        if self._arrived.tell() < total:
            return self.news.say(f"Reading… {self._arrived.tell() / total:.0%}")
        self.news.say()
        with self._arrived as whole:
            whole.seek(0)
            uploads = [Upload(name, whole.read(size)) for name, size in files]
        self._arrived = BytesIO()
        self._receive(uploads)
