"""Type in a real score card and the dice on the table, and be told the best move."""

import random
import re
from html import escape

import ipywidgets as widgets

from ..game import BOXES, ScoreCard
from .coach import CoachedGame
from .game import GamePlayer, card_row
from .shell.live import Live, menu


def _field(label: str, blank: str) -> widgets.Text:
    return widgets.Text(description=label, placeholder=blank).add_class("yahtzee-digits")


def _number(field: widgets.Text) -> int:
    if not re.fullmatch(r"\s*\d{0,4}\s*", field.value):
        raise ValueError(f"{field.description!r} takes a number such as 0, or else nothing.")
    return int(field.value.strip() or 0)


class WhatNow(GamePlayer):
    """A form in front of the game. Each possible card that is typed becomes that game."""

    def _lay_out(self) -> list[widgets.Widget]:
        self.fields = {box: _field(box, "open") for box in BOXES}
        self.bonuses, self.hand = _field("100s won", "0"), _field("Your dice", "")
        self.rerolls, self.answer = menu("Re-rolls left", (2, 1, 0), 2), widgets.HTML()
        self.play = widgets.ToggleButton(description="Play on from here")
        self.play.observe(self._turn_page, "value")
        for control in (*self.fields.values(), self.bonuses, self.hand, self.rerolls):
            control.observe(self._advise, "value")
        self.hand.value = "1 1 6 6 6"
        feet = (self.bonuses, widgets.HTML())
        form = card_row(self.fields, feet, self.hand, self.rerolls, self.answer)
        self._pages = widgets.Stack([form, widgets.VBox(super()._lay_out())], selected_index=0)
        return [self._pages, self.play]

    def _read(self) -> CoachedGame:
        points = {box: _number(field) for box, field in self.fields.items() if field.value.strip()}
        card = ScoreCard(points, yahtzee_bonuses=_number(self.bonuses), rules=self.game.card.rules)
        if not card.open_boxes:
            raise ValueError(f"every box is filled, so the game is over. You scored {card.total}.")
        faces = re.sub(r"[\s,]", "", self.hand.value)
        if not re.fullmatch("[1-6]{5}", faces):
            raise ValueError("your dice must be five faces from 1 to 6, such as 2 3 3 4 5.")
        return CoachedGame(card, self.game.dice, tuple(map(int, faces)), self.rerolls.value)

    def _advise(self, _: object) -> None:
        try:
            self.begin(self._read())
        except ValueError as error:
            said = str(error).replace("yahtzee_bonuses", "'100s won'")
            said, self.play.disabled = f"<b>No advice yet:</b> {escape(said)}", True
        else:
            best, self.play.disabled = self.game.choices[0], False
            said = f"<b>Best: {best.description}.</b><br>You have {self.game.card.total} points, "
            said += f"and can expect to finish on {best.expected_score:.1f}.{self.game.advice}"
        self.answer.value = f'<div aria-live="polite">{said}</div>'

    def _turn_page(self, _: object) -> None:
        self._advise(None)  # play always starts from the typed card
        self._pages.selected_index = int(self.play.value)
        self.play.description = "Back to my card" if self.play.value else "Play on from here"


def what_now(*, rules: str = "forced") -> Live:
    """Type in your score card and your dice, and see the best moves and what each costs."""
    return WhatNow(CoachedGame(ScoreCard(rules=rules), random.Random()))
