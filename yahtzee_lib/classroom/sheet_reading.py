"""The turns on one sheet, or the rows that stop it from being read."""

import re
from collections import Counter, defaultdict
from itertools import chain

from ..common.numbers import brief
from .cells import is_hand, is_result, whole_number
from .grid import Grid, count_in
from .headings import meaning
from .rows import ClassRow, read_row
from .shapes import SHAPES, Shape, shape_of
from .spreadsheets import MAX_CLASS_ROWS, Spreadsheet
from .totals import totals_among

_MOST_EXPLAINED = 20


def read_sheet(sheet: Spreadsheet) -> tuple[list[ClassRow], list[str], bool]:
    """A sheet's turns, notes on what was passed over, and whether it is a tally."""
    grid = Grid(sheet)
    unused = [number for number in grid.rows if meaning(grid.names[number]) == "worked out"]
    unused = grid.remove(n for n in unused if not any(map(is_hand, grid.rows[n].values())))
    shape = shape_of(grid)
    unused += grid.remove(_totals_of_columns(grid, shape) if shape.counts and shape.results else [])
    lines = _lines(sheet, grid, shape)
    if not lines:
        advice = "Add a row for each turn, with dice such as 3 3 3 5 6, and save it."
        raise ValueError(f"It has headings but no turns yet. {advice}")
    notes = [f"Row {number} is worked out from the turns, so it was not used." for number in unused]
    if sheet.rows[0][0] < grid.number:
        notes.append(f"All above the headings in row {grid.number} was taken as a title.")
    if shape.counts:
        under = ", ".join(brief(grid.heading(place)) for place in shape.counts)
        notes.append(f"The table was read as a tally, with the numbers of turns under {under}.")
        for line in totals_among(lines, shape.kind == "downward"):
            notes.append(f"Its {line} adds up other counts, so it was taken as a total.")
            del lines[line]
    return sorted(chain(*lines.values()), key=lambda turn: turn.row), notes, bool(shape.counts)


def could_hold_turns(cells: list[str], matches: bool = True) -> bool:
    """Whether a row has a hand, enough numbers for dice or counts, or a largest match."""
    numbers = [cell for cell in cells if whole_number(cell) is not None]
    return len(numbers) > 3 or any(map(is_result if matches else is_hand, cells))


def _totals_of_columns(grid: Grid, shape: Shape) -> list[int]:
    """The rows of a tally downward that give no result, and are totals of the rows that do."""
    counts = {n: [count_in(row, place) for place in shape.counts] for n, row in grid.rows.items()}
    counted = [counts[number] for number, row in grid.rows.items() if grid.has_result(row)]
    sums = list(map(sum, zip(*counted, strict=True))) if len(counted) > 1 else None
    others = (number for number, row in grid.rows.items() if not grid.has_result(row))
    return [n for n in others if counts[n] == sums or meaning(grid.names[n]) == "total"]


def _lines(sheet: Spreadsheet, grid: Grid, shape: Shape) -> dict[str, list[ClassRow]]:
    """The turns of each row, or of each table where a tally has a column or several rows for it."""
    lines: dict[str, list[ClassRow]] = defaultdict(list)
    seen = Counter[tuple[str, int]]()
    for row in _read_rows(sheet, grid, shape):
        for index, (turn, times) in enumerate(row):
            where = f"row {turn.row}"
            if shape.kind == "tables":
                where = f"column {shape.counts[index] + 1}"
            elif shape.kind == "downward":  # a table's next tally starts when a match comes again
                seen[turn.name, turn.largest_match] += not turn.hand
                where = f"tally {seen[turn.name, turn.largest_match] or 1}"
            lines[where + f" ({turn.name!r})" * bool(turn.name)] += [turn] * times
    return {line: turns for line, turns in lines.items() if turns}


def _read_rows(sheet: Spreadsheet, grid: Grid, shape: Shape) -> list[list[tuple[ClassRow, int]]]:
    rows, faults, turns = [], {}, 0
    mark = re.escape(sheet.delimiter)
    for number, cells in sheet.rows:
        if number < grid.number and could_hold_turns(cells, "dice" not in grid.places):
            faults[number] = "could hold turns, but is above the headings. Move it, or delete it."
        # Two stray quotation marks, such as ditto marks, fold several rows into one cell.
        elif mark and any("\n" in c and re.search(rf"{mark}\d|\d{mark}$", c, re.M) for c in cells):
            faults[number] = 'has a quotation mark (") that joins it to the next row. Remove it.'
        elif number in grid.rows and turns <= MAX_CLASS_ROWS:
            try:
                rows.append(read_row(grid, shape, number))
                if (turns := turns + sum(times for _, times in rows[-1])) > MAX_CLASS_ROWS:
                    raise ValueError(f"takes the turns past the limit of {MAX_CLASS_ROWS:,}.")
            except ValueError as error:
                name = grid.names[number]
                faults[number] = f"{error} (name: {brief(name)})" if name else str(error)
                if "largest match" in map(meaning, cells):
                    faults[number] = "starts a second table. Move it to a sheet of its own."
    if faults:
        listed = [f"row {number}: {fault}" for number, fault in faults.items()][:_MOST_EXPLAINED]
        if rest := list(faults)[_MOST_EXPLAINED:]:
            listed.append(f"and {len(rest):,} more, from row {rest[0]} to row {rest[-1]}.")
        shapes = "" if rows else f"\n{SHAPES}"
        raise ValueError("\n  ".join(["Please mend these rows:", *listed]) + shapes)
    return rows
