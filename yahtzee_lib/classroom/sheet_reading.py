"""All that one sheet holds: its turns, its bad rows, and whatever was passed over."""

import re
from collections import Counter
from typing import NamedTuple

from ..common.numbers import brief
from ..hands import Hand
from .blocks import Block
from .cells import is_hand, whole_number
from .shapes import SHAPES, Shape, could_count, is_total, possible_counts, read_row, shape_of
from .spreadsheets import MAX_CLASS_ROWS, Spreadsheet

_MOST_EXPLAINED = 20


class ClassRow(NamedTuple):
    """One turn. `hand` is sorted, or None if the file gave only the largest match."""

    row: int
    name: str
    hand: Hand | None
    largest_match: int


class SheetReading:
    def __init__(self, sheet: Spreadsheet) -> None:
        self.sheet, self.blocks = sheet, _blocks(sheet)
        self.turns: list[ClassRow] = []
        self.faults: dict[int, str] = {}
        self.notes: dict[str, bool] = {}  # True for a warning about what could have held turns
        shapes = {}
        for block in self.blocks:
            try:
                shapes[block] = shape_of(block)
            except ValueError as error:
                self.faults[block.number] = str(error)
        self.is_tally = bool(shapes) and all(shape.counts for shape in shapes.values())
        if self.blocks:
            self._check_titles(self.blocks[0])
        summaries = [block for block in shapes if shapes[block].counts and not self.is_tally]
        for block in (block for block in shapes if block not in summaries):
            self.turns += self._read(block, shapes[block], self.faults)
            self.notes |= _remarks(block, shapes[block])
        for block in summaries:
            tally = self._read(block, shapes[block], {})
            self.pass_over(f"The tally in row {block.number}", not self.agrees_with(tally))

    def sense(self) -> tuple[int, int, int]:
        """Higher for a reading that is more likely to be the one meant."""
        first = self.blocks[0] if self.blocks else Block(0, [])
        return len(self.turns), len(first.places), len(first.words)

    def agrees_with(self, tally: list[ClassRow]) -> bool:
        ours, theirs = (Counter(t.largest_match for t in each) for each in (self.turns, tally))
        return ours == theirs

    def pass_over(self, what: str, could_matter: bool) -> None:
        self.notes[f"{what}{' could hold turns, but' * could_matter} was not used."] = could_matter

    def refuse_if_faulty(self) -> None:
        if not self.blocks:
            raise ValueError(f"It has no row of headings that we know. {SHAPES}")
        if faults := sorted(self.faults.items()):
            lines = [f"row {number}: {fault}" for number, fault in faults[:_MOST_EXPLAINED]]
            if rest := faults[_MOST_EXPLAINED:]:
                lines.append(f"and {len(rest):,} more, from row {rest[0][0]} to row {rest[-1][0]}.")
            shapes = "" if self.turns or self.blocks[0].number in self.faults else f"\n{SHAPES}"
            raise ValueError("\n  ".join(["Please mend these rows:", *lines]) + shapes)
        if not self.turns:
            advice = "Add a row for each turn, with dice such as 3 3 3 5 6, and save it."
            raise ValueError(f"It has headings but no turns yet. {advice}")

    def _read(self, block: Block, shape: Shape, faults: dict[int, str]) -> list[ClassRow]:
        turns: list[ClassRow] = []
        for number, row in block.rows.items():
            if shape.counts and is_total(row):
                continue
            name = block.name(row)
            try:
                _check_quotes(list(row.values()), self.sheet.delimiter)
                if not (results := read_row(block, shape, row)):
                    raise ValueError("has no turns. Add them, or delete the row.")
                for hand, match, times in results:
                    if len(self.turns) + len(turns) + times > MAX_CLASS_ROWS:
                        raise ValueError(f"takes the turns past the limit of {MAX_CLASS_ROWS:,}.")
                    turns += [ClassRow(number, name, hand, match)] * times
            except ValueError as error:
                faults[number] = f"{error} (name: {brief(name)})" if name else str(error)
        return turns

    def _check_titles(self, first: Block) -> None:
        above = {number: cells for number, cells in self.sheet.rows if number < first.number}
        if above:
            note = f"All above the headings in row {first.number} was taken as a title."
            self.notes[note] = False
        suspects = [number for number in above if could_hold_a_turn(above[number])]
        advice = f"Move the headings up from row {first.number}."
        for number in suspects:  # a few small numbers may be a period and a set, but not many
            if _has_hand(above[number]) or (len(suspects) > 5 and number == suspects[0]):
                self.faults[number] = f"has a result above the headings. {advice}"
        if suspects and not first.places.keys() & {"dice", "die 1"}:
            self.pass_over(f"Row {suspects[0]}, above the headings,", True)


def _blocks(sheet: Spreadsheet) -> list[Block]:
    """The sheet, cut at each row of headings."""
    blocks: list[Block] = []
    for number, cells in sheet.rows:
        new, last = Block(number, cells), blocks[-1] if blocks else None
        if last:  # if this turns out to be headings, it is taken out again
            last.add(number, cells)
        if not new.places.keys() - {"name", "count"}:
            continue
        # A bad row may happen to say "dice". Headings say more, and have no numbers.
        is_sure = len(new.places) > 1 and not any(map(str.isdigit, new.words))
        if not last or (len(blocks) == 1 and new.words != last.words and _is_title(last)):
            blocks = [new]
        elif new.words == last.words or is_sure:
            del last.rows[number]
            blocks.append(new)
    return blocks


def _is_title(block: Block) -> bool:
    """A lone "Dice" with no turn below it was not a heading after all."""
    if len(block.places) > 1:
        return False
    hands, matches = (block.column(block.places.get(c, -1)) for c in ("dice", "largest match"))
    return not (any(map(is_hand, hands)) or any(whole_number(m) in range(1, 6) for m in matches))


def _check_quotes(cells: list[str], delimiter: str) -> None:
    """Two stray quotation marks, such as ditto marks, fold several turns into one row."""
    text = delimiter.join(cells)
    if delimiter and "\n" in text:
        rows_with_turns = sum(could_hold_a_turn(line.split(delimiter)) for line in text.split("\n"))
        swallowed = any(re.match(rf"{re.escape(delimiter)}.*\d$", cell) for cell in cells)
        if rows_with_turns > 1 or swallowed:
            raise ValueError('has a quotation mark (") that joins it to the next row. Remove it.')


def _has_hand(cells: list[str]) -> bool:
    single_faces = " ".join(cell for cell in cells if len(cell.strip()) == 1)
    return any(map(is_hand, [*cells, single_faces]))


def could_hold_a_turn(cells: list[str]) -> bool:
    return _has_hand(cells) or any(whole_number(cell) in range(1, 6) for cell in cells)


def _remarks(block: Block, shape: Shape) -> dict[str, bool]:
    """How a block was read, and a warning for each column passed over that could hold turns."""
    notes = {}
    if shape.counts:
        under = ", ".join(map(repr, shape.counts.values()))
        notes[f"The table was read as a tally, with the numbers of turns under {under}."] = False
    elif shape.repeats:
        notes["The summary beside the turns was not used."] = False
    known = {*shape.results, *shape.counts, *shape.repeats, block.places.get("name")}
    counts = [block.places.get("count"), *possible_counts(block, shape.results)]
    for place in sorted({place for row in block.rows.values() for place in row} - known):
        cells = block.column(place)
        are_small = 2 * sum(whole_number(cell) in range(1, 7) for cell in cells) > len(cells)
        suspect = are_small or shape.counts or place in counts
        if any(map(is_hand, cells)) or (suspect and could_count(block, place)):
            heading = "".join(block.headings[place : place + 1]).strip()
            called = brief(heading) if heading else "no heading"
            notes[f"Column {place + 1} ({called}) could hold turns, but was not used."] = True
    return notes
