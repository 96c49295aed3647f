"""The turns in one row of a class file."""

import re
from typing import NamedTuple

from ..counting import largest_match
from ..hands import Hand
from .cells import read_count, read_hand, read_number, whole_number
from .grid import Grid
from .headings import DIE_COLUMNS, meaning
from .shapes import Shape


class ClassRow(NamedTuple):
    """One turn. `hand` is sorted, or None if the file gave only the largest match."""

    row: int
    name: str
    hand: Hand | None
    largest_match: int


def read_row(grid: Grid, shape: Shape, number: int) -> list[tuple[ClassRow, int]]:
    """Each result in a row, and how many turns had it."""
    row, name, counts = grid.rows[number], grid.names[number], shape.counts
    given = {column: row[place] for place, column in shape.results.items() if place in row}
    times = {place: read_count(row.get(place, ""), grid.called(place)) for place in counts}
    if shape.kind == "across":
        if not name and counts[0] in row and counts[-1] not in row:
            advice = "Start it with a name such as Table 1, or type 0 under 5."
            raise ValueError(f"has no name, so its counts could be a column early. {advice}")
        if name and meaning(name) != "total" and row.keys().isdisjoint(counts[1:]):
            raise ValueError("has too few counts. Add them, or delete the row.")
        name = name or row.get(grid.places["largest match"], "")
        return [(ClassRow(number, name, None, int(grid.meanings[p])), times[p]) for p in counts]
    if not given:
        raise ValueError("has no dice. Expected a turn's result: add it, or delete the row.")
    if shape.kind == "pupils":
        return [(ClassRow(number, name, *_hand_or_match(text, c)), 1) for c, text in given.items()]
    turn = ClassRow(number, name, *_turn(given))
    if shape.kind == "tables":
        return [(turn._replace(name=grid.heading(place)), times[place]) for place in counts]
    if turn.hand and counts and counts[0] not in row:
        raise ValueError(f"has dice, but nothing in {grid.called(counts[0])}. Type its count.")
    return [(turn, times[counts[0]] if counts else 1)]


def _hand_or_match(text: str, column: str) -> tuple[Hand | None, int]:
    if whole_number(text) in range(10):
        return None, read_number(text, column, 5)
    hand = read_hand(text, column)
    return hand, largest_match(hand)


def _turn(given: dict[str, str]) -> tuple[Hand | None, int]:
    """The one turn in a row, which may be given in several ways if they agree."""
    # A formula that was never worked out does no harm beside the dice that it works from.
    given = {c: text for c, text in given.items() if not re.match(r'=[^"]', text)} or given
    hands = {read_hand(given["dice"])} if "dice" in given else set()
    if given.keys() & DIE_COLUMNS:
        hands.add(tuple(sorted(read_number(given.get(c, ""), c, 6) for c in DIE_COLUMNS)))
    if len(hands) > 1:
        raise ValueError("dice differs from die 1 to die 5. Expected the same hand in both.")
    stated = "largest match" in given and read_number(given["largest match"], "largest match", 5)
    hand = hands.pop() if hands else None
    match = largest_match(hand) if hand else stated
    if stated and stated != match:
        raise ValueError(f"largest match is {stated}. Expected {match}, from its dice.")
    return hand, match
