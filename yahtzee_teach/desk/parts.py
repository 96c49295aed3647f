"""The controls and messages that the tabs are made of."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import ipywidgets as widgets

from ..pages import render


class Panel(widgets.HTML):  # type: ignore[misc]
    """A place for text, in which no dollar sign is taken for a formula."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.add_class("mathjax_ignore").add_class("tex2jax_ignore")
        self.say(text)

    def show(self, template: str, **values: object) -> None:
        self.value = render(template, **values).decode()

    def say(self, *notes: str) -> None:
        self.offer({}, notes)

    def offer(self, files: Mapping[str, tuple[str, bytes]], notes: Sequence[str] = ()) -> None:
        """Give a link for each label, which downloads a file of that name and those contents."""
        links = [(label, name, b64encode(data).decode()) for label, (name, data) in files.items()]
        self.show("downloads.html", links=links, notes=list(filter(None, notes)))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show whatever stops a job, since a notebook hides the errors of a button."""
        try:
            yield
        except ValueError as error:
            self.show("desk_problem.html", problem=error)
        except Exception as error:
            problem = f"That failed, through a fault in the workbook. Please report it: {error!r}"
            self.show("desk_problem.html", problem=problem)
            raise


def by_name(files: Mapping[str, bytes]) -> dict[str, tuple[str, bytes]]:
    """Files to offer under their own names."""
    return {f"Download {name}": (name, data) for name, data in files.items()}


def button(label: str, action: Callable[[], None], *, is_main: bool = False) -> widgets.Button:
    made = widgets.Button(description=label, button_style="primary" if is_main else "")
    made.on_click(lambda _: action())
    return made


def field(label: str, example: str = "", *, rows: int = 1) -> widgets.Text:
    """A box to type in. desk.js sends its text at each pause in the typing."""
    look = {"description": label, "placeholder": example, "continuous_update": False}
    return widgets.Text(**look) if rows == 1 else widgets.Textarea(rows=rows, **look)


def on_change(action: Callable[[], None], *controls: widgets.Widget) -> None:
    for control in controls:
        control.observe(lambda _: action(), "value")


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children).add_class("desk-row")


def set_visible(widget: widgets.Widget, is_visible: object) -> None:
    widget.layout.display = "" if is_visible else "none"  # JupyterLite would not pass on a None


def discard(widget: widgets.Widget) -> None:
    """Close a widget and all that it holds, since a kernel keeps each until it is closed."""
    for child in getattr(widget, "children", ()):
        discard(child)
    for extra in filter(None, (widget.layout, getattr(widget, "style", None))):
        extra.close()
    widget.close()
