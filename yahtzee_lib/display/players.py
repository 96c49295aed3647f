"""The chance that a table of players sees a Yahtzee."""

import numpy as np

from ..common.numbers import percent
from ..transitions import yahtzee_chance
from .shell.live import Explorer, Live, slider
from .shell.page import BLUE, GREY, ORANGE, Page

_MOST_PLAYERS, _MOST_TURNS = 8, 13


def draw_players(page: Page, players: int, turns: int) -> str:
    chance, tries = yahtzee_chance(), players * turns
    nobody = (1 - chance) ** tries
    both = f"no Yahtzee {percent(nobody, 3)}, at least one {percent(1 - nobody, 3)}"
    title = f"{players} × {turns} turns: {both}"
    axes = page.chart(title, 3.6, "turns played in all", "chance of at least one Yahtzee")
    totals, p = np.arange(_MOST_PLAYERS * _MOST_TURNS + 1), float(chance)
    axes.axhline(1, color=GREY, lw=0.6)
    axes.plot(totals, 1 - (1 - p) ** totals, color=BLUE, lw=2, label="right: 1 − (1 − p) ** turns")
    axes.plot(totals, totals * p, color=GREY, ls="--", label="wrong: turns × p")
    axes.plot(tries, float(1 - nobody), "o", color=ORANGE, ms=10, clip_on=False)
    axes.set(xlim=(0, totals[-1]), ylim=(0, 1.15), yticks=[0, 0.25, 0.5, 0.75, 1])
    axes.legend(loc="lower right")
    return f"{title}. The curve nears 100% and never reaches it; the wrong sum passes 100%."


def players_explorer() -> Live:
    """Choose players and turns, and see the chance that nobody gets a Yahtzee."""
    return Explorer(
        draw_players,
        players=slider("Players", 1, _MOST_PLAYERS, 4),
        turns=slider("Turns each", 1, _MOST_TURNS, 13),
    )
