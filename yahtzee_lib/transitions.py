"""From one roll to the next, for a player who keeps the largest group and rolls the rest."""

from collections import deque
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from operator import add, mul

from ._support.tables import Table
from .common import checks
from .common.numbers import fraction
from .common.progress import progress


def roll_table(kept: int, *, dice: int = 5, sides: int = 6) -> Table[int, int]:
    """The ways that one roll ends at each largest match, out of `sides ** (dice - kept)`."""
    kept, dice, sides = checks.kept_dice_and_sides(kept, dice, sides)
    return Table(dict(enumerate(all_tables(dice, sides)[kept])), "largest match", "ways")


def match_distribution(
    rolls: int = 3, *, kept: int = 0, dice: int = 5, sides: int = 6
) -> Table[int, Fraction]:
    """The chance of each largest match after the rolls, starting with `kept` dice alike."""
    ways, total = deque(ways_by_roll(rolls, kept, dice, sides), maxlen=1).pop()
    chances = {match: fraction(count, total) for match, count in enumerate(ways)}
    return Table(chances, "largest match", "chance")


def yahtzee_chance(rolls: int = 3, *, kept: int = 0, dice: int = 5, sides: int = 6) -> Fraction:
    """The chance that all the dice are alike within the rolls, starting with `kept` alike."""
    ways, total = deque(ways_by_roll(rolls, kept, dice, sides), maxlen=1).pop()
    return fraction(ways[-1], total)


def ways_by_roll(rolls: int, kept: int, dice: int, sides: int) -> Iterator[tuple[list[int], int]]:
    """The ways to stand at each largest match, and their total: at the start and after each roll.

    A kept die counts as `sides` ways to stay as it is. That puts every roll over the one
    denominator `sides ** dice`, so no fraction needs reducing until the end.
    """
    kept, dice, sides = checks.kept_dice_and_sides(kept, dice, sides)
    rolls = checks.exact_rolls(rolls, dice)
    columns = list(zip(*all_tables(dice, sides), strict=True))
    staying = [sides**match for match in range(dice + 1)]
    ways, total = [int(match == kept) for match in range(dice + 1)], 1
    yield ways, total
    for _ in progress(range(rolls), "Rolling", quick=dice * rolls <= 200):
        scaled = list(map(mul, ways, staying))
        ways = [sum(map(mul, scaled, column)) for column in columns]
        total *= staying[dice]
        yield ways, total


@lru_cache(maxsize=16)
def all_tables(dice: int, sides: int) -> tuple[tuple[int, ...], ...]:
    """`all_tables(...)[kept][match]`: every roll table, without listing an outcome.

    A roll ends at `cap` or less when the kept face and every other face stay within `cap`.
    Choose which rolled dice miss the kept face, and multiply by the ways that those can fall.
    The ways to end at exactly `cap` are then a difference.
    """
    choose = [[1]]  # Pascal's triangle
    for _ in range(dice):
        choose.append([1, *map(add, choose[-1], choose[-1][1:]), 1])
    at_most = [[0] * (dice + 1) for _ in range(dice + 1)]
    for cap in range(1, dice + 1):
        fewest = dice - cap  # any fewer misses, and the kept face would pass the cap
        misses = _capped_ways(dice, sides - 1, cap, choose)[fewest:]
        for kept in range(cap + 1):
            at_most[kept][cap] = sum(map(mul, choose[dice - kept][fewest:], misses))
    return tuple((0, *(more - less for less, more in pairwise(row))) for row in at_most)


def _capped_ways(dice: int, faces: int, cap: int, choose: Sequence[Sequence[int]]) -> list[int]:
    """The ways that 0, 1, ... `dice` dice fall on `faces` faces, none more than `cap` times.

    One more die may show any face but one that has reached the cap. Those are counted by
    choosing the `cap` dice that show it, and letting the rest fall on one face fewer.
    """
    depth = min(faces, dice // (cap + 1))  # no more faces than this can pass the cap together
    ways = [(faces - depth) ** count for count in range(dice - depth * (cap + 1) + 1)]
    for level in reversed(range(depth)):
        fewer, ways = ways, [1]
        for count in range(dice - level * (cap + 1)):
            full = choose[count][cap] * fewer[count - cap] if count >= cap else 0
            ways.append((faces - level) * (ways[count] - full))
    return ways
