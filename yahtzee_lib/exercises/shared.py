"""Pieces that the questions of several lessons use."""

from collections.abc import Iterable
from itertools import combinations_with_replacement, product
from random import Random

from ..transitions import roll_table
from .checker.problem import Mistake


def copied(value: object) -> Mistake:
    """The answer to the lesson's own example, given to a question about other dice."""
    message = "That is the answer to the lesson's example. Use its method, with these dice."
    return Mistake("the lesson's numbers", value, message)


def listed_tables(kept: Iterable[int], *, dice: int = 5, sides: int = 6) -> str:
    """A Markdown table with a row for each number of dice kept, for answering on paper."""
    matches = range(1, dice + 1)
    rows = [["kept", *(f"ways to {match}" for match in matches), "out of"], ["--:"] * (dice + 2)]
    for size in sorted(kept):
        table = roll_table(size, dice=dice, sides=sides)
        rows.append(
            [f"{n:,}" for n in (size, *(table[m] for m in matches), sides ** (dice - size))]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def many_hands(dice: int, shuffled: int) -> list[tuple[int, ...]]:
    """Every sorted hand of ordinary dice, and then a seeded sample of outcomes in any order."""
    faces = range(1, 7)
    sample = Random(0).sample(list(product(faces, repeat=dice)), shuffled)
    return list(dict.fromkeys([*combinations_with_replacement(faces, dice), *sample]))


def rotated(options: list[str], places: int) -> list[str]:
    """The same options from another starting point, so that a variant has another letter."""
    start = places % len(options)
    return options[start:] + options[:start]
