"""Telling a tally's totals from its tables' own counts."""

from .headings import meaning
from .rows import ClassRow


def totals_among(lines: dict[str, list[ClassRow]], is_downward: bool) -> list[str]:
    """Of a tally's rows or columns, those that add up others. A ValueError names one in doubt."""
    # With six digits for each largest match, one number stands for a line's five counts.
    counts = {line: sum(10 ** (6 * turn.largest_match) for turn in lines[line]) for line in lines}
    meant = {line: meaning(turns[0].name) for line, turns in lines.items()}
    for line, turns in lines.items():  # downward, a row or two may well equal others by luck
        if is_downward and meant[line] != "total" and len({turn.row for turn in turns}) < 3:
            meant[line] = "own"
    everything = sum(counts.values())
    for line in lines:
        if len(lines) > 2 and 2 * counts[line] == everything and meant[line] != "own":
            return [line]  # and it shows that every other line is a table
    tables, totals = list(lines), []
    for _ in ("down", "up", "down"):  # a total may stand after its parts, or before them
        kept: list[str] = []
        whole, lengths = 0, {0: 0}
        for line in tables:
            # Only the first or the latest lines are tried, for a free choice fits almost any line.
            latest = len(kept) - lengths.get(whole - counts[line], len(kept))
            parts = max(latest, lengths.get(counts[line], 0))
            if parts >= (1 if meant[line] == "total" else 2) and meant[line] != "own":
                totals.append(line)
            else:
                kept.append(line)
                whole += counts[line]
                lengths[whole] = len(kept)
        tables = kept[::-1]

    has_names = any(lines[line][0].name for line in kept)
    called_totals = {n for n in lines if meant[n] == "total" or has_names > bool(lines[n][0].name)}
    doubts = [line for line in kept if line in called_totals and len(lines) > 1]
    if len(kept) > 3:  # a total with a slip in it is still about as large as all the rest
        size = sum(len(lines[line]) for line in kept)
        doubts += [n for n in kept if 0.47 < len(lines[n]) / size < 0.53 and meant[n] != "own"]
    # Subtotals cover every table between them. A table that equals two others by luck does not.
    subtotals = [line for line in totals if counts[line] != whole]
    if sum(counts[line] for line in subtotals) != whole:
        doubts += [n for n in subtotals if n not in called_totals or 2 * counts[n] == whole]
    if doubts:
        raise ValueError(
            f"Its {doubts[0]} looks like a total, but does not add up all the other counts. "
            "Delete every total, or if it holds turns of its own, type (own) after its name."
        )
    return totals
