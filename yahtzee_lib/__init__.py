"""Exact and simulated chances for Yahtzee, with any number of dice and sides.

The files beside this one are the mathematics. Read them in this order:

    plain.py        the whole story, slow and obvious: 7,776 outcomes, 4.6% and 11.09 rolls
    counting.py     one roll: its patterns, and the ways that each can fall
    transitions.py  the roll tables, and the chance of a Yahtzee
    waiting.py      how many rolls a Yahtzee takes
    working.py      the cases, paths and equations behind those answers
    hands.py, scoring.py, goals.py   hands without their order, and what they are worth
    strategies.py   the exact chance for any way of playing
    holds.py        the best way of playing, for any goal

Then `simulation/` checks it all by rolling dice, and `game/` solves the whole game. The other
folders serve the lessons: `display/` draws, `exercises/` asks and checks, `classroom/` is for
teachers, and `cli/` and `teach/` are the two commands.
"""

from typing import TYPE_CHECKING, Any

from ._support.notebook import shorten_tracebacks as _shorten_tracebacks
from .counting import largest_match, outcomes, pattern, pattern_counts
from .game import ScoreCard, play_games, score, solve_game
from .holds import best_chance, rank_holds
from .simulation import simulate_turns, simulate_waits
from .strategies import Turn, keep_largest_group, strategy_chance
from .transitions import match_distribution, roll_table, yahtzee_chance
from .waiting import expected_rolls, wait_distribution
from .working import roll_cases, transition_matrix, wait_equations, yahtzee_paths

if TYPE_CHECKING:
    from .classroom.results import read_class_results

__all__ = [
    "ScoreCard",
    "Turn",
    "best_chance",
    "expected_rolls",
    "keep_largest_group",
    "largest_match",
    "match_distribution",
    "outcomes",
    "pattern",
    "pattern_counts",
    "play_games",
    "rank_holds",
    "read_class_results",
    "roll_cases",
    "roll_table",
    "score",
    "simulate_turns",
    "simulate_waits",
    "solve_game",
    "strategy_chance",
    "transition_matrix",
    "wait_distribution",
    "wait_equations",
    "yahtzee_chance",
    "yahtzee_paths",
]

_shorten_tracebacks()


def __getattr__(name: str) -> Any:
    """Offer `read_class_results` here, without loading the classroom for those who never ask."""
    if name == "read_class_results":
        from .classroom.results import read_class_results

        return read_class_results
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
