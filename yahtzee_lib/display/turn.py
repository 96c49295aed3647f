"""Play a turn: roll, hold and roll again."""

import random

import ipywidgets as widgets

from ..common import checks
from ..counting import largest_match
from ..hands import spelled
from .shell.dice_buttons import DiceButtons
from .shell.live import Live, once_button
from .shell.page import Page
from .shell.picture import picture


class TurnPlayer(Live):
    """The first roll is fixed, so that a lesson can talk about it. The rest are left to luck."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._roll, self._turns, self._yahtzees = 1, 0, 0
        self.dice = DiceButtons()
        self.dice.show((2, 5, 2, 6, 3))
        self.button = once_button(self._press, button_style="primary", layout={"width": "220px"})
        self.status = widgets.HTML()
        self._report()
        super().__init__([self.dice.box, self.button, self.status], lambda: picture(self._draw))

    def _draw(self, page: Page) -> str:
        page.paper(self._message(), 1.5).hands([(1.9, 1.0, self.dice.faces)], 0.65)
        return f"Five dice show {spelled(self.dice.faces)}. {self._message()}"

    @property
    def _over(self) -> bool:
        return self._roll == 3 or largest_match(self.dice.faces) == 5

    def _press(self, _: object) -> None:
        fresh = self._over
        self._roll = 1 if fresh else self._roll + 1
        dice = zip(self.dice.faces, self.dice.held, strict=True)
        faces = [face if held and not fresh else self._random.randint(1, 6) for face, held in dice]
        yahtzee = largest_match(faces) == 5
        self.dice.show(faces, release=fresh, locked=yahtzee or self._roll == 3)
        self._turns += self._over
        self._yahtzees += yahtzee
        self._report()

    def _message(self) -> str:
        match = largest_match(self.dice.faces)
        if match == 5:
            return f"Yahtzee, on roll {self._roll}!"
        if self._over:
            return f"The turn is over, and your largest match is {match}."
        return f"Roll {self._roll} of 3. Click the dice to hold, then roll the rest."

    def _report(self) -> None:
        self.button.description = "Start a new turn" if self._over else "Roll the rest"
        tally = f"Turns finished: {self._turns}. Yahtzees: {self._yahtzees}."
        self.status.value = f'<div role="status"><b>{self._message()}</b><br>{tally}</div>'


def play_turn(*, seed: int | None = None) -> Live:
    """Five dice to roll and hold, with a count of your turns and Yahtzees."""
    return TurnPlayer(checks.seed(seed))
