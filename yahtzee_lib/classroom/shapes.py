"""The shapes of table that a class file may have, and the turns that each holds."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Literal, NamedTuple

from ..counting import largest_match
from ..hands import Hand
from .blocks import DIE_COLUMNS, Block, Row
from .cells import heading_word, is_hand, read_count, read_hand, read_number, whole_number

SHAPES = """The table must have one of these shapes, under these headings:
  a row for each turn:    name, dice      (or die 1 to die 5, or largest match)
  a row for each pupil:   name, turn 1, turn 2, ...
  a tally, downward:      largest match, turns      (or a column for each table)
  a tally, across:        largest match, 1, 2, 3, 4, 5      (then a row for each table)"""
_TOTALS = {"total", "totals", "sum", "all"}
_NOT_COUNTED = re.compile("expect|predict|percent|%|chance|share")


class Shape(NamedTuple):
    kind: Literal["a row for each turn", "a row for each pupil", "downward", "across"]
    results: dict[int, str]  # the columns that say how turns ended, by their place
    counts: dict[int, str] = {}  # in a tally, those that say how many ended so
    repeats: list[int] = []  # those that only sum up the others


def shape_of(block: Block) -> Shape:
    """The shape that a block's headings and cells show. A ValueError says why they show none."""
    results = {place: c for c, place in block.places.items() if c not in ("name", "count")}
    if turns := {place: c for place, c in results.items() if c.startswith("turn ")}:
        if "dice" in block.places and "turn 1" not in block.places:
            turns = {block.places["dice"]: "dice", **turns}
        return Shape("a row for each pupil", turns)
    summary = _summary_beside(block) if len(results) > 1 else []
    results = {place: column for place, column in results.items() if place not in summary}
    for place, column in results.items():
        if block.words.count(block.words[place]) > 1:
            raise ValueError(f"has more than one {column!r} column. {SHAPES}")
    dice = [column for column in results.values() if column.startswith("die ")]
    if dice and dice != DIE_COLUMNS:
        raise ValueError(f"has the columns {', '.join(dice)}, not die 1 to die 5. {SHAPES}")
    totals = [place for place, word in enumerate(block.words) if word in _TOTALS]
    if list(results.values()) == ["largest match"] and set("2345") <= set(block.words):
        matches = {place: word for place, word in enumerate(block.words) if word in set("12345")}
        return Shape("across", {}, matches, [*results, *totals])
    counts = [] if summary else possible_counts(block, results)
    if (named := block.places.get("count", -1)) in counts:
        parts = counts if named in totals else totals
        return Shape("downward", results, {named: block.headings[named]}, parts)
    listed = [whole_number(m) or 0 for m in block.column(block.places.get("largest match", -1))]
    is_in_order = listed[:3] in ([1, 2, 3], [2, 3, 4], [3, 4, 5], [5, 4, 3], [4, 3, 2])
    if counts and len(results) == 1 and is_in_order:  # a column for each table
        return Shape("downward", results, {place: block.headings[place] for place in counts})
    return Shape("a row for each turn", results, {}, summary)


def read_row(block: Block, shape: Shape, row: Row) -> list[tuple[Hand | None, int, int]]:
    """For each result in a row: its hand if given, its largest match, and how many turns had it."""
    given = {column: row[place] for place, column in shape.results.items() if place in row}
    counts = [
        (c, read_count(row[place], repr(c))) for place, c in shape.counts.items() if place in row
    ]
    if shape.kind == "across":
        return [(None, int(match), times) for match, times in counts]
    if shape.kind == "a row for each pupil":
        return [(*_hand_or_match(text, column), 1) for column, text in given.items()]
    turn, beside = _turn(given), max(block.places.values()) + 1
    if re.fullmatch("[1-9]", row.get(beside, "")) and not any(block.words[beside : beside + 1]):
        raise ValueError(f"has an extra {row[beside]}. Remove it, or head its column.")
    return [(*turn, sum(times for _, times in counts) if shape.counts else 1)]


def is_total(row: Row) -> bool:
    return not _TOTALS.isdisjoint(map(heading_word, row.values()))


def could_count(block: Block, place: int) -> bool:
    """Whether a column has whole numbers, which are not expected counts or the rows' labels."""
    return (
        not _NOT_COUNTED.search("".join(block.headings[place : place + 1]).casefold())
        and any(whole_number(cell) is not None for cell in block.column(place))
        and not block.only_labels_rows(place)
    )


def _summary_beside(block: Block) -> list[int]:
    """The columns of a short tally that stands beside the turns, if there is one."""
    place = block.places.get("largest match", -2)
    matches = block.column(place)
    is_short = 1 < len(set(matches)) == len(matches) < len(block.rows)
    return [place, place + 1] if is_short and block.places.get("count") == place + 1 else []


def possible_counts(block: Block, results: dict[int, str]) -> list[int]:
    """The headed columns that could say how many turns each row stands for."""
    key = block.places.get("dice", block.places.get("largest match"))
    if key is None or not _lists_each_once(block, key):
        return []
    others = [p for p, word in enumerate(block.words) if word and p != block.places.get("name")]
    counts = [place for place in others if place not in results and could_count(block, place)]
    return [place for place in counts if not _describes_hands(block, key, place)]


def _lists_each_once(block: Block, key: int) -> bool:
    """A tally lists a result once for each name, or again and again in order. Turns repeat."""
    by_name, name = defaultdict(list), ""
    for row in block.rows.values():
        name = block.name(row) or name
        if key in row and not is_total(row):
            by_name[name].append(row[key])
    keys = [each for own in by_name.values() for each in own]
    once_each = all(len(set(own)) == len(own) for own in by_name.values())
    runs = 1 + sum(after <= before for before, after in pairwise(keys))
    return len(keys) >= 2 * len(by_name) > 0 and (once_each or len(keys) >= 4 * runs)


def _describes_hands(block: Block, key: int, place: int) -> bool:
    """Whether a column is each hand's sum or largest match, whatever its heading."""
    pairs = list(zip(block.column(key), block.column(place), strict=False))
    return any(
        all(is_hand(hand) and measure(read_hand(hand)) == whole_number(n) for hand, n in pairs)
        for measure in (sum, largest_match)
    )


def _hand_or_match(text: str, column: str) -> tuple[Hand | None, int]:
    if whole_number(text) in range(10):
        return None, read_number(text, column, 5)
    hand = read_hand(text, column)
    return hand, largest_match(hand)


def _turn(given: dict[str, str]) -> tuple[Hand | None, int]:
    """The one turn in a row, which may be given in several ways if they agree."""
    # A formula that was never worked out does no harm beside the dice that it works from.
    given = {c: text for c, text in given.items() if not re.match(r'=[^"]', text)} or given
    if not given:
        raise ValueError("has no dice. Expected a turn's result: add it, or delete the row.")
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
