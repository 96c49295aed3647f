"""One roll: its outcomes, their patterns, and how many ways each pattern can fall."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import factorial, perm, prod

from ._support.tables import Table
from .common import checks
from .common.progress import progress

Pattern = tuple[int, ...]


def outcomes(*, dice: int = 5, sides: int = 6) -> Iterator[tuple[int, ...]]:
    """Every way that the dice can fall, in order. All are equally likely."""
    dice, sides = checks.dice_and_sides(dice, sides)
    advice = "Use fewer dice or sides, or count without listing: see pattern_counts."
    checks.within("sides ** dice", sides**dice, checks.MAX_OUTCOMES, advice)
    return product(range(1, sides + 1), repeat=dice)


def pattern(hand: Iterable[int]) -> Pattern:
    """The sizes of a hand's groups of equal faces, largest first: 2 2 5 5 6 gives (2, 2, 1)."""
    faces = checks.hand(hand)
    return tuple(sorted(map(faces.count, set(faces)), reverse=True))


def largest_match(hand: Iterable[int]) -> int:
    """The size of a hand's biggest group of equal faces."""
    return pattern(hand)[0]


class _PatternTable(Table[Pattern, int]):
    def __missing__(self, key: Pattern) -> int:
        """(1, 2, 2) is two pairs just as (2, 2, 1) is."""
        return self.get(tuple(sorted(key, reverse=True)), 0) if isinstance(key, tuple) else 0


def pattern_counts(*, dice: int = 5, sides: int = 6) -> Table[Pattern, int]:
    """How many of the `sides ** dice` outcomes show each pattern."""
    dice, sides = checks.dice_and_sides(dice, sides)
    count = count_patterns(dice, sides)
    advice = "Use fewer dice or sides, or count by largest match with roll_table(0)."
    name = f"the number of patterns for dice={dice} and sides={sides}"
    checks.within(name, count, checks.MAX_PATTERNS, advice)
    ways = {
        groups: face_choices(groups, sides) * arrangements(groups)
        for groups in progress(patterns(dice, sides), "Counting patterns", count)
    }
    return _PatternTable(ways, "pattern", "ways")


def face_choices(groups: Pattern, sides: int) -> int:
    """The ways to give each group its own face. Swapping equal groups' faces changes nothing."""
    return perm(sides, len(groups)) // prod(map(factorial, Counter(groups).values()))


def arrangements(groups: Iterable[int]) -> int:
    """The ways to put dice in a row, when they come in groups of these sizes."""
    sizes = list(groups)
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


def patterns(dice: int, sides: int, largest: int | None = None) -> Iterator[Pattern]:
    """Every pattern with at most `sides` groups and none above `largest`, flattest first."""
    if dice == 0:
        yield ()
    elif sides > 0:
        smallest = -(-dice // sides)
        for first in range(smallest, min(dice, largest or dice) + 1):
            for rest in patterns(dice - first, sides - 1, first):
                yield (first, *rest)


def count_patterns(dice: int, sides: int) -> int:
    """How many patterns there are, found without listing them."""
    counts = [1] + [0] * dice
    for groups in range(1, min(dice, sides) + 1):
        for total in range(groups, dice + 1):
            counts[total] += counts[total - groups]
    return counts[dice]
