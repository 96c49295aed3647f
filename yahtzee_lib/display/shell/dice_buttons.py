"""A hand of dice that can be held with a click, or with Tab and Space."""

from collections.abc import Sequence

import ipywidgets as widgets

from ..._support.dice import PIPS, dice_url
from ...hands import Hand
from .live import row

_FACES = "".join(
    f'.yahtzee-face-{face}.jupyter-button {{ background-image: url("{dice_url((face,))}") }}\n'
    for face in PIPS
)


class DiceButtons:
    """Five dice as toggle buttons, in `box`."""

    def __init__(self) -> None:
        self.buttons = [widgets.ToggleButton().add_class("yahtzee-die") for _ in range(5)]
        self.faces: Hand = (0,) * 5
        for button in self.buttons:
            button.observe(self._label, "value")
        self.box = row([*self.buttons, widgets.HTML(f"<style>{_FACES}</style>")])

    @property
    def held(self) -> list[bool]:
        return [button.value for button in self.buttons]

    def show(self, faces: Sequence[int], *, release: bool = False, locked: bool = False) -> None:
        """Show new faces. `release` lets go of every die, and `locked` stops further holding."""
        old, self.faces = self.faces, tuple(faces)
        for button, was, face in zip(self.buttons, old, faces, strict=True):
            with button.hold_sync():
                button.remove_class(f"yahtzee-face-{was}").add_class(f"yahtzee-face-{face}")
            button.disabled = locked
            button.value = button.value and not release
        self._label()

    def _label(self, _: object = None) -> None:
        for button, face in zip(self.buttons, self.faces, strict=True):
            button.description = f"{face}: held" if button.value else str(face)
