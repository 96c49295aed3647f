"""Many turns at once in NumPy arrays. Faces are numbered from 0 here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._support.asking import ask
from ..common.progress import Advance
from ..counting import largest_match
from ..hands import Hand, joined, rolls_by_size
from ..strategies import Replies, Strategy, Turn

Array = NDArray[Any]

_MOST_NUMBERED = 50_000
_CHUNK = 32_768  # turns at a time: few enough for the arrays to stay in a processor's cache


@dataclass
class Endings:
    """A tally of how turns ended, which each player's `turns` adds to."""

    matches: Counter[int] = field(default_factory=Counter)
    made_on: Counter[int] = field(default_factory=Counter)  # the roll that completed a Yahtzee
    hands: Counter[Hand] = field(default_factory=Counter)  # `LargestGroup` does not know them


class Roller:
    """Throws the dice. Where outcomes are few, a whole throw is drawn as its outcome's number."""

    def __init__(self, dice: int, weights: Sequence[int], rng: np.random.Generator) -> None:
        self.dice, self.sides, self.weights, self.rng = dice, len(weights), weights, rng
        self.outcomes = self.sides**dice
        self.numbered = self.outcomes <= _MOST_NUMBERED
        self._fair = len(set(weights)) == 1

    def faces(self, turns: int) -> Array:
        """A row for each die and a column for each turn."""
        if self._fair:
            return self.rng.integers(self.sides, size=(self.dice, turns), dtype=np.uint16)
        draws = self.rng.integers(sum(self.weights), size=(self.dice, turns))
        return np.cumsum(self.weights).searchsorted(draws, side="right").astype(np.uint16)

    def stream(self) -> Iterator[int]:
        """One die after another, for ever, with faces numbered from 1."""
        while True:
            yield from (self.faces(1024).ravel() + 1).tolist()

    def numbers(self, turns: int) -> Array:
        """Each throw as a number in base `sides`, with a digit for each die."""
        if self._fair:
            return self.rng.integers(self.outcomes, size=turns, dtype=np.int32)
        return self.sides ** np.arange(self.dice) @ self.faces(turns)

    def digits(self, dice: int) -> Array:
        """The first `dice` faces of the outcomes numbered 0, 1, ... `sides ** dice - 1`."""
        places = self.sides ** np.arange(dice)[:, None]
        return (np.arange(self.sides**dice) // places % self.sides).astype(np.uint16)


class LargestGroup:
    """Keeps the largest group. A turn's state is `dice kept × sides + their face`."""

    def __init__(self, roller: Roller) -> None:
        self._roller = roller
        self.chunk = _CHUNK * 16 // max(roller.dice, 16)
        self._all_alike = roller.dice * roller.sides  # the lowest state that has every die alike
        self._lookup: Array | None = None
        states = self._all_alike + roller.sides
        self._state_type = np.min_scalar_type(states)  # the smaller the arrays, the faster
        if roller.numbered and states * roller.outcomes <= 3_000_000:
            # Apply the rule to each state and throw once, not to every turn again.
            # Throws that differ only in the dice that are kept need it just once.
            throws, rows = roller.digits(roller.dice)[:, None], []
            for kept, row in enumerate(np.arange(states).reshape(-1, roller.sides, 1)):
                alike = roller.sides**kept
                rows.append(self._keep(row, throws[..., ::alike]).repeat(alike))
            self._lookup = np.concatenate(rows)

    def _keep(self, state: Array, throw: Array) -> Array:
        """Put the kept dice in place of the first dice thrown, and find the largest group."""
        dice, sides = self._roller.dice, self._roller.sides
        kept, face = np.divmod(state, sides)
        face = face.astype(np.uint16)
        is_kept = [die < kept for die in range(dice)]
        # Each die is its kept face or its thrown one. This sum picks faster than np.where does.
        hand = np.stack([face * stays + throw[die] * ~stays for die, stays in enumerate(is_kept)])
        # The largest group has the highest state. Try each die's face or each face, if fewer.
        best = np.zeros(hand.shape[1:], self._state_type)
        for candidate in hand if dice < sides else np.arange(sides, dtype=np.uint16):
            shows_it = (hand == candidate).view(np.uint8)  # 1 or 0, and bytes add up quickest
            group = shows_it.sum(axis=0, dtype=np.uint8)
            its_state = group.astype(best.dtype) * sides + candidate.astype(best.dtype)
            np.maximum(best, its_state, out=best)
        return best

    def _roll(self, state: Array) -> Array:
        roller = self._roller
        if self._lookup is None:
            return self._keep(state, roller.faces(len(state)))
        return self._lookup.take(state * np.int32(roller.outcomes) + roller.numbers(len(state)))

    def turns(self, turns: int, rolls: int, endings: Endings, advance: Advance) -> None:
        state = np.zeros(turns, self._state_type)
        done = 0
        for roll in range(1, rolls + 1):
            state = self._roll(state)
            before, done = done, int(np.count_nonzero(state >= self._all_alike))
            endings.made_on[roll] += done - before
            advance(turns)
        matches = state // self._roller.sides
        for match in range(1, self._roller.dice + 1):
            endings.matches[match] += int(np.count_nonzero(matches == match))

    def waits(self, trials: int) -> Iterator[int]:
        """How many of the trials get every die alike on roll 1, on roll 2, and so on."""
        state = np.zeros(trials, self._state_type)
        while waiting := len(state):
            state = self._roll(state)
            state = state[state < self._all_alike]
            yield waiting - len(state)


class Planned:
    """Follows a strategy's written-down answers. A turn's state is the number of its hold."""

    chunk = _CHUNK

    def __init__(self, roller: Roller, plan: Sequence[Replies]) -> None:
        self._roller = roller
        dice = roller.dice
        rolls_of = [list(hands) for hands in rolls_by_size(dice, roller.weights)]
        hand_numbers = [self._hand_numbers(hands) for hands in rolls_of]
        holds: list[Hand] = [()]
        # For each roll and hold: if it rolls at all, its throws, where they start and lead.
        self._steps: list[tuple[Array, Array, Array, Array]] = []
        for replies in [*plan, None]:
            after: dict[Hand, int] = {}
            rows = []
            for held in holds:
                rolling = dice - len(held)
                kept = replies[held] if replies else [joined(held, h) for h in rolls_of[rolling]]
                states = np.array([after.setdefault(hold, len(after)) for hold in kept], np.int32)
                rows.append(states[hand_numbers[rolling]])
            sizes = np.array([len(row) for row in rows], np.int32)
            has_dice_to_roll = np.array([len(held) < dice for held in holds])
            self._steps.append(
                (has_dice_to_roll, sizes, sizes.cumsum() - sizes, np.concatenate(rows))
            )
            holds = list(after)
        self._hands, self._matches = holds, np.array(list(map(largest_match, holds)))

    def _hand_numbers(self, hands: list[Hand]) -> Array:
        """For each numbered throw of that many dice, which of the sorted hands it is."""
        throws = np.sort(self._roller.digits(len(hands[0])), axis=0) + 1
        number = {hand: index for index, hand in enumerate(hands)}
        # A throw that shows a face of weight 0 is never drawn, so its entry does not matter.
        return np.array([number.get(tuple(throw), 0) for throw in throws.T.tolist()])

    def turns(self, turns: int, rolls: int, endings: Endings, advance: Advance) -> None:
        state = np.zeros(turns, np.int32)
        made_on = np.ones(turns, np.int16)
        for roll, (rolling, sizes, starts, leads_to) in enumerate(self._steps, 1):
            before, throws = state, sizes.take(state)
            state = leads_to.take(starts.take(state) + self._roller.numbers(turns) % throws)
            made_on[rolling.take(before)] = roll
            advance(turns)
        matches = self._matches.take(state)
        endings.matches.update(_tally(matches))
        endings.made_on.update(_tally(made_on[matches == self._roller.dice]))
        endings.hands.update({self._hands[number]: n for number, n in _tally(state).items()})


class OneByOne:
    """Asks the strategy at every roll, so that it may remember things or toss coins."""

    chunk = 1_000

    def __init__(self, roller: Roller, strategy: Strategy) -> None:
        self._dice, self._faces, self._strategy = roller.dice, roller.stream(), strategy

    def turns(self, turns: int, rolls: int, endings: Endings, advance: Advance) -> None:
        for _ in range(turns):
            held: Hand = ()
            for roll in range(1, rolls + 1):
                if len(held) < self._dice:
                    hand, made_on = joined(held, islice(self._faces, self._dice - len(held))), roll
                if roll < rolls:
                    held = ask(self._strategy, Turn(hand, held, rolls - roll))
            endings.hands[hand] += 1
            endings.matches[largest_match(hand)] += 1
            endings.made_on[made_on] += hand[0] == hand[-1]
            advance(rolls)


Player = LargestGroup | Planned | OneByOne


def _tally(values: Array) -> dict[int, int]:
    return {value: count for value, count in enumerate(np.bincount(values).tolist()) if count}
