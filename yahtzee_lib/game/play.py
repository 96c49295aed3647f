"""Whole games played with real rolls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .._support.asking import check_function, few_prints
from .._support.tables import Tabular
from ..common import checks
from ..common.numbers import brief, percent
from ..common.progress import progress
from ..strategies import Turn, keep_largest_group
from . import bots, solver
from .card import ScoreCard, box_bits, checked_card
from .positions import CHUNK, chunks, position
from .review import Review, review, standard_error
from .rules import (
    FIVE_ALIKE,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    YAHTZEE,
    YAHTZEE_BONUS,
    offers,
    rule_set,
)
from .turn import DICE, FACES, FULL, HANDS, HOLD_ROW, WITH_DIE, Ints

Throws = NDArray[np.int8]  # faces numbered from 0, with a column for each game

_BATCH = 50_000  # games played side by side
_REMEMBERED = 5_000  # games of a bot whose decisions are kept, for a review
_LARGEST_GROUP = np.array([HOLD_ROW[keep_largest_group(Turn(hand))] for hand in HANDS])


@dataclass(frozen=True, repr=False, eq=False)
class Games(Tabular):
    """What happened in each game, as read-only arrays with one entry for each."""

    player: str
    _decisions: Sequence[list[bots.Decision]]
    scores: Ints
    five_alike: NDArray[np.bool_]  # some turn ended with five alike
    yahtzee_box: NDArray[np.bool_]  # the yahtzee box holds 50
    upper_bonus: NDArray[np.bool_]

    @property
    def mean(self) -> float:
        return float(self.scores.mean())

    @property
    def standard_error(self) -> float:
        return standard_error(self.scores)

    def review(self) -> Review:
        """Where a bot lost its points, in its first 5,000 games."""
        if not self._decisions:
            raise ValueError("Only a bot has a review. Give a function: play_games(policy=bot).")
        return review(self._decisions, self.scores[:_REMEMBERED])

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        return ("games", len(self.scores)), [
            ("mean score", f"{self.mean:.2f}"),
            ("standard error of the mean", f"{self.standard_error:.2f}"),
            ("median score", float(np.median(self.scores))),
            ("five alike in some turn", percent(self.five_alike.mean(), 4)),
            ("50 in the yahtzee box", percent(self.yahtzee_box.mean(), 4)),
            ("upper bonus won", percent(self.upper_bonus.mean(), 4)),
        ]


def play_games(
    games: int,
    *,
    policy: str | bots.Bot = "best",
    card: ScoreCard | None = None,
    rules: str | None = None,
    seed: int | None = None,
) -> Games:
    """Roll the dice for whole games, from an empty card or from `card`.

    A card brings its own rules. An empty one has `rules`, or else the official ones.

    "best" is perfect play. "simple" always holds the largest group (the higher face in a tie)
    and re-rolls the rest. Then it fills the box that gives the most points (the first in a tie).
    A function `bot(turn, card)` returns the dice to hold, or the name of a box to fill.
    """
    games = checks.whole("games", games, 1, checks.MAX_GAMES)
    rules = None if rules is None else rule_set(rules)
    card = checked_card(ScoreCard(rules=rules or "forced") if card is None else card, rules)
    rng = np.random.default_rng(checks.seed(seed))
    decisions: list[list[bots.Decision]] = []
    if callable(policy):
        check_function("policy", policy, "turn", "card")
        player = getattr(policy, "__name__", "bot")
        columns = _one_by_one(games, policy, card, rng, decisions)
    elif isinstance(policy, str) and policy.strip().lower() in ("best", "simple"):
        perfect = policy.strip().lower() == "best"
        player = "perfect play" if perfect else "simple play"
        columns = _side_by_side(games, perfect, card, rng)
    else:
        error = ValueError if isinstance(policy, str) else TypeError
        raise error(f'policy must be "best", "simple" or a function, not {brief(policy)}.')
    for column in columns:
        column.flags.writeable = False
    return Games(player, decisions, *columns)


@few_prints()
def _one_by_one(
    games: int, bot: bots.Bot, card: ScoreCard, rng: Generator, kept: list[list[bots.Decision]]
) -> list[NDArray[Any]]:
    results = []
    for _ in progress(range(games), "Playing games"):
        rolls = rng.integers(len(FACES), size=(len(card.open_boxes), 3, DICE)) + 1
        final, decisions = bots.play(bot, card, rolls.tolist())
        alike = any(len(set(d.turn.hand)) == 1 for d in decisions if isinstance(d.move, str))
        results.append((final.total, alike, final.points["yahtzee"] > 0, final.upper_bonus > 0))
        if len(kept) < _REMEMBERED:
            kept.append(decisions)
    return [np.array(column) for column in zip(*results, strict=True)]


def _side_by_side(games: int, perfect: bool, card: ScoreCard, rng: Generator) -> list[NDArray[Any]]:
    rules = card.rules
    if perfect:
        solver.solve(rules)  # first, so that the two progress bars come one after the other

    filled, upper = np.full(games, box_bits(card.points)), np.full(games, card.upper_total)
    scores = np.full(games, card.total - card.upper_bonus)
    five_alike, fifty = np.full(games, False), np.full(games, bool(card.points.get("yahtzee")))
    batches = [slice(start, start + _BATCH) for start in range(0, games, _BATCH)]
    for batch in progress(batches * len(card.open_boxes), "Playing games"):
        rolls = rng.integers(len(FACES), size=(3, DICE, len(scores[batch])), dtype=np.int8)
        hands = _throw(HOLD_ROW[()], rolls[0])
        if perfect:
            positions = position(filled[batch], upper[batch], fifty[batch], rules)
            hands, boxes = _perfect_turn(hands, rolls[1:], positions, rules)
        else:
            for dice in rolls[1:]:
                hands = _throw(_LARGEST_GROUP[hands], dice)
            boxes = offers(hands, filled[batch], rules).argmax(axis=0)
        points = offers(hands, filled[batch], rules)[boxes, np.arange(len(hands))]
        alike = np.isin(hands, FIVE_ALIKE)
        scores[batch] += points + YAHTZEE_BONUS * (alike & fifty[batch] & (rules != "basic"))
        upper[batch] += points * (boxes < UPPER)
        filled[batch] |= 1 << boxes
        fifty[batch] |= alike & (boxes == YAHTZEE)
        five_alike[batch] |= alike
    upper_bonus = upper >= UPPER_TARGET
    return [scores + UPPER_BONUS * upper_bonus, five_alike, fifty, upper_bonus]


def _throw(holds: Ints | int, dice: Throws) -> Ints:
    """The hands made by each hold and as many of the last of its new dice as it has room for."""
    for die in dice[::-1]:
        holds = WITH_DIE[holds, die]
    return np.asarray(holds - FULL.start)


def _perfect_turn(hands: Ints, rerolls: Throws, positions: Ints, rules: str) -> tuple[Ints, Ints]:
    """Each game's final hand and chosen box. Games in the same position share one plan."""
    boxes = np.empty_like(hands)
    different, place = np.unique(positions, return_inverse=True)
    chunk_of_game, column_of_game = np.divmod(place, CHUNK)
    for number, chunk in enumerate(chunks(different)):
        plan = solver.plan(solver.solve(rules), chunk, rules)
        games = np.flatnonzero(chunk_of_game == number)
        columns = column_of_game[games]
        for holds, dice in zip(plan.holds, rerolls, strict=True):
            hands[games] = _throw(holds[hands[games], columns], dice[:, games])
        boxes[games] = plan.box_of_move[plan.move[hands[games], columns]]
    return hands, boxes
