"""The working behind the answers: cases, paths, the matrix and the equations."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise
from math import comb, prod
from string import ascii_uppercase
from typing import NamedTuple

from ._support.tables import Tabular
from .common import checks
from .counting import arrangements, count_patterns, face_choices, patterns
from .transitions import all_tables


class Case(NamedTuple):
    """One kind of roll. In `rolled`, A is the kept face and each other letter is another face."""

    rolled: str
    ends_at: int
    faces: int
    positions: int
    ways: int
    switch: bool


class _Cases(Tabular, list[Case]):
    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        return ("rolled", "ends at", "faces", "positions", "ways", "switch"), self


def roll_cases(kept: int, *, dice: int = 5, sides: int = 6) -> list[Case]:
    """The cases that add up to each count of `roll_table(kept)`."""
    kept, dice, sides = checks.kept_dice_and_sides(kept, dice, sides)
    rolling = dice - kept
    hit_counts = range(rolling + 1 if kept else 1)
    others, letters = sides - 1 if kept else sides, ascii_uppercase[1:]
    advice = "Roll fewer dice, or use roll_table for the totals."
    count = sum(count_patterns(rolling - hits, others) for hits in hit_counts)
    checks.within("the number of cases for these dice", count, checks.MAX_CASES, advice)
    checks.within("the letters needed for these dice", min(rolling, others), len(letters), advice)
    cases = []
    for hits in reversed(hit_counts):
        for groups in patterns(rolling - hits, others):
            rolled = "A" * hits + "".join(map(str.__mul__, letters, groups))
            ends_at = max((kept + hits, *groups))
            faces, positions = face_choices(groups, others), arrangements((hits, *groups))
            switch = 0 < kept + hits < ends_at
            cases.append(Case(rolled, ends_at, faces, positions, faces * positions, switch))
    return _Cases(sorted(cases, key=lambda case: case.ends_at))


class Path(NamedTuple):
    """One route to all alike: the largest match after each roll, and each step's chance."""

    matches: tuple[int, ...]
    steps: tuple[Fraction, ...]
    chance: Fraction


class _Paths(Tabular, list[Path]):
    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        rows = [
            (" → ".join(map(str, path.matches)), " × ".join(map(str, path.steps)), path.chance)
            for path in self
        ]
        total = ("total", "", sum(path.chance for path in self))
        return ("largest match after each roll", "steps", "chance"), [*rows, total]


def yahtzee_paths(rolls: int = 3, *, kept: int = 0, dice: int = 5, sides: int = 6) -> list[Path]:
    """Every path to all alike within the rolls. Their chances add up to `yahtzee_chance`."""
    kept, dice, sides = checks.kept_dice_and_sides(kept, dice, sides)
    rolls = checks.exact_rolls(rolls, dice)
    if kept == dice:
        return _Paths([Path((), (), Fraction(1))])
    short = range(max(kept, 1), dice)  # the largest matches that a path can pass through
    steps_in_all = rolls * comb(len(short) + rolls - 1, len(short)) if rolls else 0
    advice = "Use fewer dice or rolls, or use yahtzee_chance for the total."
    checks.within("paths × rolls", steps_in_all, checks.MAX_PATH_STEPS, advice)
    matrix = transition_matrix(dice=dice, sides=sides)
    paths = []
    for length in range(rolls):
        for before in combinations_with_replacement(short, length):
            steps = tuple(matrix[a][b] for a, b in pairwise((kept, *before, dice)))
            if all(steps):
                paths.append(Path((*before, dice), steps, prod(steps, start=Fraction(1))))
    return _Paths(sorted(paths))


class _Matrix(Tabular, tuple[tuple[Fraction, ...], ...]):
    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        headings = ["", *(f"to {match}" for match in range(len(self)))]
        return headings, [(f"from {kept}", *row) for kept, row in enumerate(self)]


def transition_matrix(*, dice: int = 5, sides: int = 6) -> tuple[tuple[Fraction, ...], ...]:
    """`matrix[kept][match]`: the chance that one roll takes `kept` alike to `match` alike."""
    dice, sides = checks.dice_and_sides(dice, sides)
    totals = (sides ** (dice - kept) for kept in range(dice + 1))
    return _Matrix(
        tuple(Fraction(ways, total) for ways in row)
        for row, total in zip(all_tables(dice, sides), totals, strict=True)
    )


class Equation(NamedTuple):
    """Σ coefficient × E[match] = constant, where `terms` holds (match, coefficient) pairs."""

    terms: tuple[tuple[int, int], ...]
    constant: int


class _Equations(list[Equation]):
    def _lines(self, term: str) -> list[tuple[str, int]]:
        return [
            (" - ".join(term.format(abs(times), match) for match, times in terms), constant)
            for terms, constant in self
        ]

    def __repr__(self) -> str:
        return "\n".join(f"{left} = {right}" for left, right in self._lines("{}·E{}"))

    def _repr_latex_(self) -> str:
        lines = (f"{left} &= {right}" for left, right in self._lines(r"{}\,E_{{{}}}"))
        return r"$$\begin{aligned}" + r" \\ ".join(lines) + r"\end{aligned}$$"


def wait_equations(*, dice: int = 5, sides: int = 6) -> list[Equation]:
    """The equations for E[1] to E[dice - 1], the expected rolls, with denominators cleared."""
    dice, sides = checks.dice_and_sides(dice, sides)
    equations = []
    for kept, ways in list(enumerate(all_tables(dice, sides)))[1:dice]:
        total = sides ** (dice - kept)
        higher = ((match, -ways[match]) for match in range(kept + 1, dice) if ways[match])
        equations.append(Equation(((kept, total - ways[kept]), *higher), total))
    return _Equations(equations)
