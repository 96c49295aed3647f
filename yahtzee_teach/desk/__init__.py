"""The teacher's notebook."""

import ipywidgets as widgets

from .printing import sheet_maker


def teachers_desk() -> widgets.Tab:
    return widgets.Tab([sheet_maker()], titles=["Print"])
