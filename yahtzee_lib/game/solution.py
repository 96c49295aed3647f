"""The solved game, and its advice for any card and hand."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from .._support.tables import Tabular
from ..common import checks
from ..common.numbers import brief
from ..hands import Hand, holds_from, spelled
from ..scoring import BOXES, box_name
from . import solver
from .card import Move, ScoreCard, box_bits, checked_card, five_dice
from .positions import CHUNK, START, moves, position
from .rules import RULES, rule_set
from .turn import FACES, HAND_ROW, HOLD_ROW, TIE, Ints


class PricedMove(NamedTuple):
    """One thing that a player may do with a hand."""

    move: Move
    expected_score: float  # for the whole game, with perfect play afterwards
    cost: float  # the points lost against the best choice

    @property
    def description(self) -> str:
        return f"fill {self.move}" if isinstance(self.move, str) else f"hold {spelled(self.move)}"


class _Advice(Tabular, list[PricedMove]):
    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        rows = [(c.description, f"{c.expected_score:.2f}", f"{c.cost:.2f}") for c in self]
        return ("choice", "expected score", "cost"), rows


@dataclass(frozen=True, repr=False)
class Solution:
    """Perfect play for one player: every choice makes the expected final score largest."""

    rules: str

    def __repr__(self) -> str:
        return f"<perfect play under the {self.rules} rules: {self.expected_score:.4f} on average>"

    @property
    def expected_score(self) -> float:
        return float(solver.solve(self.rules)[START])

    @cached_property
    def _outlook(self) -> solver.Outlook:
        return solver.outlook(solver.solve(self.rules), self.rules)

    @property
    def standard_deviation(self) -> float:
        """The spread of the final score."""
        return self._outlook.standard_deviation

    @property
    def five_alike_chance(self) -> float:
        """The chance that at least one turn of a game ends with five alike."""
        return self._outlook.five_alike_chance

    @property
    def yahtzee_box_chance(self) -> float:
        """The chance that a game ends with 50 in the yahtzee box."""
        return self._outlook.yahtzee_box_chance

    @property
    def upper_bonus_chance(self) -> float:
        return self._outlook.upper_bonus_chance

    def expected_from(self, card: ScoreCard) -> float:
        """The expected final score from the start of a turn, counting what the card holds."""
        card = checked_card(card, self.rules, in_play=False)
        return float(solver.solve(self.rules)[_positions([card])][0]) + card.total

    def advise(self, card: ScoreCard, hand: Iterable[int], *, rerolls: int) -> list[PricedMove]:
        """Every box allowed and, while re-rolls are left, every hold, best first."""
        card, hand = checked_card(card, self.rules), five_dice(hand)
        (worths,) = move_worths([(card, hand, checks.whole("rerolls", rerolls, 0, 2))])
        best = max(worths.values())
        options = [
            PricedMove(move, card.total + worth, best - worth if best - worth > TIE else 0.0)
            for move, worth in worths.items()
        ]
        return _Advice(sorted(options, key=lambda option: round(option.cost / TIE)))

    def cost(
        self, card: ScoreCard, hand: Iterable[int], move: Iterable[int] | str, *, rerolls: int
    ) -> float:
        """The points lost, on average, by holding these dice or filling this box."""
        hand = five_dice(hand)
        costs = {choice.move: choice.cost for choice in self.advise(card, hand, rerolls=rerolls)}
        if isinstance(move, str):
            box = box_name(move, "move")
            card.fill(box, hand)  # says why, if the box is not allowed
            return costs[box]
        hold = checks.hand(move, len(FACES), "move", empty=True)
        if not rerolls:
            raise ValueError("move must be the name of a box when no re-rolls are left.")
        if hold not in costs:
            raise ValueError(f"move holds {brief(hold)}, which is not part of the hand {hand}.")
        return costs[hold]


def move_worths(situations: Sequence[tuple[ScoreCard, Hand, int]]) -> Iterator[dict[Move, float]]:
    """For each card, hand and number of re-rolls: the points to come after each legal move."""
    rules = situations[0][0].rules
    values = solver.solve(rules)
    for start in range(0, len(situations), CHUNK):
        cards, hands, rerolls_left = zip(*situations[start : start + CHUNK], strict=True)
        positions, columns = np.unique(_positions(cards), return_inverse=True)
        boxes = list(moves(values, positions, rules))
        holds = [each.copy() for each in islice(solver.hold_worths(boxes), max(rerolls_left))]
        for hand, rerolls, column in zip(hands, rerolls_left, columns.tolist(), strict=True):
            worths: dict[Move, float] = {
                BOXES[box.box]: box.worth.item(box.row_of_hand[HAND_ROW[hand]], column)
                for box in boxes
            }
            for hold in _smallest_holds_first(hand) if rerolls else ():
                worths[hold] = holds[rerolls - 1].item(HOLD_ROW[hold], column)
            yield {move: worth for move, worth in worths.items() if worth > -np.inf}


@cache
def _smallest_holds_first(hand: Hand) -> list[Hand]:
    return sorted(holds_from(hand), key=HOLD_ROW.__getitem__)


def _positions(cards: Sequence[ScoreCard]) -> Ints:
    filled = [box_bits(card.points) for card in cards]
    fifty = [bool(card.points.get("yahtzee")) for card in cards]
    return position(filled, [card.upper_total for card in cards], fifty, cards[0].rules)


_SOLUTIONS = {rules: Solution(rules) for rules in RULES}


def solve_game(rules: str = "forced") -> Solution:
    """Solve the one-player game under the "forced" (official), "free" or "basic" rules.

    The first call takes a few seconds, and the answer stays in memory.
    """
    rules = rule_set(rules)
    solver.solve(rules)
    return _SOLUTIONS[rules]
