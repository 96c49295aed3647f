"""Works a tab of the teacher's notebook with no browser, by the labels that a teacher reads."""

import json
from base64 import b64decode, b64encode

import ipywidgets as widgets
from bs4 import BeautifulSoup


def on_show(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from on_show(child)


def downloads(page):
    return {a["download"]: b64decode(a["href"].partition(",")[2]) for a in page("a", download=True)}


class Tab:
    def __init__(self, box):
        self.box = box

    def __getitem__(self, label):
        """The first control whose label is this, or else starts with it."""
        found = [w for w in on_show(self.box) if getattr(w, "description", "").startswith(label)]
        return min(found, key=lambda widget: widget.description != label)

    def __setitem__(self, label, value):
        self[label].value = value

    def choose(self, label, words):
        names = [each if isinstance(each, str) else each[0] for each in self[label].options]
        self[label].index = next(place for place, name in enumerate(names) if words in name)

    def press(self, label):
        self[label].click()
        return self

    def upload(self, label, files, part=1000):
        """Send files as desk.js does, for as long as Python asks for more."""
        boxes = (w.children for w in on_show(self.box) if "desk-chooser" in w._dom_classes)
        channel = next(channel for control, channel, _ in boxes if label in self._text(control))
        sizes, whole = [[name, len(files[name])] for name in files], b"".join(files.values())
        for start in range(0, len(whole) or 1, part):
            data = b64encode(whole[start : start + part]).decode()
            channel.value = json.dumps({"files": sizes, "start": start, "data": data})
            if channel.value:
                break

    def _text(self, widget):
        return BeautifulSoup(widget.value, "html.parser").text

    @property
    def page(self):
        html = (w.value for w in on_show(self.box) if isinstance(w, widgets.HTML))
        return BeautifulSoup("\n".join(html), "html.parser")

    @property
    def text(self):
        return " ".join(self.page.text.split())

    @property
    def problem(self):
        return " ".join(alert.text for alert in self.page.select("[role=alert]"))

    @property
    def files(self):
        return downloads(self.page)
