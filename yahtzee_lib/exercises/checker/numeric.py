"""The kinds of question whose answer is one number."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...common.numbers import as_text, brief, decimal, from_numpy, readable, significant
from .feedback import Feedback
from .problem import Mistake, Problem
from .reading import FIGURES, ROUNDING, Reading, Unclear, readings_of

_MORE_DIGITS = (
    "That is too rounded to judge: a wrong method can give those digits too. Give more digits, or "
    "an exact fraction. (Python drops a final zero, unless the number is in quotes.)"
)
_TOO_FEW = Mistake("too few digits", None, f"That needs more digits. {ROUNDING}")
_AMBIGUOUS = (
    "That comma or point could mark either thousands or decimals. Write it again with no mark "
    "between thousands, and with a point only for decimals."
)
_NEARLY = (
    "That is close, but its last digits are off. Did you keep every digit until the last step, and "
    "round to the nearest? If so, the slip is in the method."
)
_CHANCE_SLIPS = {
    "below 0": "A chance is never below 0. Check what you took from what.",
    "the complement": "That is the chance that it does *not* happen. One more step will get there.",
    "a percentage for a proportion": "That looks like a percentage. Divide it by 100, or add `%`.",
    "a proportion for a percentage": "`%` divides by 100. Drop the sign, or multiply by 100 first.",
    "upside down": "A chance is at most 1. Put the ways that succeed on top, and all ways below.",
    "a count for a chance": "That looks like a count. A chance is at most 1: what is it out of?",
    "above 1": "A chance is never above 1, which is 100%. If you meant a percentage, add `%`. If "
    "not, look for something counted twice.",
}


def _exact(value: Any) -> Fraction:
    """An author's number, less any rounding error at the end of a float."""
    value = from_numpy(value)
    return Fraction(f"{value:.13g}" if isinstance(value, float) else value)


@dataclass(frozen=True)
class Number(Problem):
    """A number that may be given rounded, such as an expected wait.

    `also` lists values that are as right, because they follow from a rounded figure in the prompt.
    """

    also: Sequence[float] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        for value in (self.answer, *(mistake.value for mistake in self.mistakes)):
            if not isinstance(from_numpy(value), int | float | Fraction):
                raise TypeError(f"answer and each mistake must be numbers, not {brief(value)}.")

    @property
    def answer_text(self) -> str:
        value = from_numpy(self.answer)
        if not isinstance(value, Fraction) or value.denominator == 1:
            return as_text(value)
        if significant(value, 7) == value:
            return decimal(value, 7)
        return f"{value} ({decimal(value)})" if readable(value) else f"about {decimal(value, 7)}"

    def _readings(self, answer: object) -> list[Reading]:
        return readings_of(answer)

    def read(self, answer: object) -> Reading:
        """What was meant. Of two meanings, it is the one that some known method gives."""
        readings, right = self._readings(answer), _exact(self.answer)
        known = [right, *(_exact(mistake.value) for mistake in self.mistakes)]
        likely = [reading for reading in readings if any(map(reading.comes_from, known))]
        reading = (likely or readings)[0]
        meant_thousands = isinstance(answer, float) and reading.value * 1000 == right >= 1000
        if len({each.value for each in likely}) > 1 or (meant_thousands and not likely):
            raise Unclear(_AMBIGUOUS)
        return reading

    def _judge(self, answer: object) -> Feedback:
        reading, right = self.read(answer), _exact(self.answer)
        if reading.value == right:
            return self._right()
        made = [mistake for mistake in self.mistakes if reading.comes_from(_exact(mistake.value))]
        for value in filter(reading.fits, (right, *map(_exact, self.also))):
            # Python drops final zeros, so 0.25 may be all that is left of 0.250.
            if reading.figures < FIGURES and reading.value != significant(value, FIGURES):
                if exactly := [m for m in made if _exact(m.value) == reading.value]:
                    return self._wrong([*exactly, _TOO_FEW])
                raise Unclear(_TOO_FEW.message)
            if any(reading.fits(_exact(mistake.value)) for mistake in self.mistakes):
                raise Unclear(_MORE_DIGITS)
            return self._right()
        if made:
            return self._wrong([m for m in made if reading.fits(_exact(m.value))] or made)
        is_close = abs(reading.value - right) < abs(right) / 100
        is_cut_short = reading.figures > 1 and 0 < right - reading.value < 2 * reading.slack
        if reading.slack and (is_close or is_cut_short):
            raise Unclear(_NEARLY)
        if is_close and not isinstance(self, Count):
            return self._wrong([Mistake("close", None, "That is close, but it is not the same.")])
        return self._wrong(self._slips(reading, right))

    def _slips(self, reading: Reading, right: Fraction) -> list[Mistake]:
        """What fits, of the slips that can be made in any question of this kind."""
        return []


@dataclass(frozen=True)
class Count(Number):
    """A whole number, which must be exact."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if _exact(self.answer).denominator != 1:
            raise ValueError(f"answer must be whole, not {self.answer}. Use Number or Chance.")

    def _readings(self, answer: object) -> list[Reading]:
        readings = [Reading(r.value, percent=r.percent) for r in readings_of(answer)]
        if isinstance(answer, float) and abs(answer) >= 2**53:
            raise Unclear("A float that large has lost its last digits. Divide with `//`, not `/`.")
        return [reading for reading in readings if reading.value.denominator == 1] or readings

    def _slips(self, reading: Reading, right: Fraction) -> list[Mistake]:
        if reading.percent or 0 < reading.value < 1:
            message = "That looks like a chance. The question asks how many, so give a count."
            return [Mistake("a chance for a count", None, message)]
        unrounded = [m for m in self.mistakes if abs(_exact(m.value) - reading.value) < 1]
        if not unrounded and (reading.value.denominator > 1 or reading.value < 0 <= right):
            return [Mistake("not a count", None, "A count is a whole number: 0, 1, 2 and so on.")]
        return unrounded


@dataclass(frozen=True)
class Chance(Number):
    """A chance, as a fraction, a decimal, a percentage or "1 in n"."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.answer <= 1:
            raise ValueError(f"answer must be from 0 to 1, not {self.answer}. Use Number.")

    @property
    def answer_text(self) -> str:
        return as_text(self.answer)

    def _readings(self, answer: object) -> list[Reading]:
        if isinstance(answer, str):
            answer = {"certain": 1, "impossible": 0}.get(answer.strip().lower(), answer)
        readings = readings_of(answer)
        readings = [reading for reading in readings if reading.value <= 1] or readings[:1]
        # "Certain" is a claim, not a rounding.
        return [Reading(r.value) if r.value == 1 else r for r in readings]

    def _slips(self, reading: Reading, right: Fraction) -> list[Mistake]:
        value, percent, comes_from = reading.value, reading.percent, reading.comes_from
        fitting = {
            "below 0": value < 0,
            "the complement": comes_from(1 - right),
            "a percentage for a proportion": not percent and comes_from(100 * right),
            "a proportion for a percentage": percent and comes_from(right / 100),
            "upside down": value > 1 and right > 0 and comes_from(1 / right),
        }
        names = [name for name, fits in fitting.items() if fits]
        if value > 1 and not names:
            names = ["above 1" if percent or value.denominator > 1 else "a count for a chance"]
        return [Mistake(name, None, _CHANCE_SLIPS[name]) for name in names]
