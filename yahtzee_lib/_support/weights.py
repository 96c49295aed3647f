"""The weights of a loaded die, as whole numbers."""

from fractions import Fraction
from math import gcd, lcm

from ..common.checks import MAX_SIDES, MAX_WEIGHT_TOTAL, items, whole, within
from ..common.numbers import from_numpy

_LONGEST_WEIGHT = MAX_WEIGHT_TOTAL**3  # before they are put in lowest terms


def whole_weights(value: object, sides: int) -> tuple[int, ...]:
    """The relative chances of the faces, as the smallest whole numbers in the same ratio."""
    if value is None:
        return (1,) * sides
    entries = items("weights", value, MAX_SIDES, "(1, 1, 1, 1, 1, 2)")
    if len(entries) != sides:
        raise ValueError(
            f"weights has {len(entries)} entries, but sides is {sides}. "
            "Give one weight for each face, or change sides."
        )
    shares = [_weight(from_numpy(entry)) for entry in entries]
    if min(shares) < 0 or max(shares) == 0:
        raise ValueError("weights must all be 0 or more, and at least one must be above 0.")
    advice = "Round them to fewer digits."
    longest = max(max(share.as_integer_ratio()) for share in shares)
    within("a numerator or denominator in weights", longest, _LONGEST_WEIGHT, advice)
    scale = lcm(*(share.denominator for share in shares))
    scaled = [int(share * scale) for share in shares]
    common = gcd(*scaled)
    within("the total of weights as whole numbers", sum(scaled) // common, MAX_WEIGHT_TOTAL, advice)
    return tuple(weight // common for weight in scaled)


def _weight(entry: object) -> Fraction:
    if isinstance(entry, Fraction):
        return entry
    if isinstance(entry, float):
        raise TypeError(
            f"weights must be whole numbers or Fractions, not the float {entry}. "
            "Scale them up: (1, 1.5) becomes (2, 3)."
        )
    return Fraction(whole("each of weights", entry))
