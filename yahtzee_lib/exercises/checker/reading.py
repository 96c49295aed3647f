"""Reads an answer as a person typed it. Text is matched against patterns, never evaluated."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Real

from ...common.checks import MAX_ANSWER_LENGTH, MAX_DICE, MAX_SIDES
from ...common.numbers import from_numpy
from ...hands import Hand

ROUNDING = "Give an exact answer, or round only at the end, to at least three significant figures."
FIGURES = 3
_MOST_BITS = 200_000  # room for any exact answer that the library gives for 100 dice
_MOST_EXPONENT = 999
_EXAMPLES = "Give one number, such as `37`, `0.375`, `3/8` or `37.5%`."
_TOO_BIG = "That number is too large or too small to check. Look again at any powers."
_TIDY = str.maketrans({"−": "-", "–": "-", "⁄": "/", "∕": "/", "÷": "/", "’": "'", "％": "%"})


class Unclear(Exception):
    """The answer cannot be judged as it stands. The message, in Markdown, says what to do."""


@dataclass(frozen=True)
class Reading:
    """A value, and how far from it a number can lie and still round to it."""

    value: Fraction
    slack: Fraction = Fraction(0)
    figures: int = FIGURES
    percent: bool = False

    def fits(self, number: Fraction) -> bool:
        return abs(number - self.value) <= self.slack

    def comes_from(self, number: Fraction) -> bool:
        """Whether it is too like `number` for luck. One figure is like too many numbers."""
        if self.figures == 1 or not self.slack:
            return number == self.value
        return self.fits(number) or abs(number - self.value) < abs(number) / 1000


def _rounded(number: Decimal) -> Reading:
    _, digits, place = number.as_tuple()
    if not isinstance(place, int):
        raise Unclear("That is infinite, or not a number. Look for a division by zero.")
    if abs(place) > _MOST_EXPONENT or len(digits) > _MOST_EXPONENT:
        raise Unclear(_TOO_BIG)
    value, figures = Fraction(number), len(digits)
    while place >= 0 and figures > FIGURES and digits[figures - 1] == 0:  # 1300 may be 1296
        place, figures = place + 1, figures - 1
    slack = Fraction(10) ** place / 2 if value else value
    # The last digits of a long decimal are a computer's rounding error.
    return Reading(value, max(slack, abs(value) / 10**9), figures)


def is_blank(answer: object) -> bool:
    if isinstance(answer, str):
        return answer.strip() in ("", "...", "…")
    return answer is ... or answer is None


def tidy(text: str) -> str:
    """Lower case, with ordinary spaces, and without any quotes that were typed into a box."""
    if len(text) > MAX_ANSWER_LENGTH:
        raise Unclear(f"That is past the limit of {MAX_ANSWER_LENGTH} characters.")
    return " ".join(text.translate(_TIDY).lower().split()).strip("\"'“”‘")


def readings_of(answer: object) -> list[Reading]:
    """Every number that the answer could mean, the usual meaning first."""
    match from_numpy(answer):
        case bool():
            raise Unclear(f"That is `{answer}`, not a number. Did you type `==` for `=`?")
        case str(text):
            return _read_text(tidy(text))
        case Decimal() as digits:
            return [_rounded(digits)]
        case int(whole) if abs(whole) < 10**15:
            return [_rounded(Decimal(whole))]
        case float(number):
            return [_read_float(number)]
        case (int() | Fraction()) as number:
            return [_read_fraction(*number.as_integer_ratio())]
        case tuple([Real(), Real(), *_]):
            raise Unclear(
                "Python reads a comma as the gap between two numbers. Leave commas out of a long "
                "number, as in `12345`, and write decimals with a point, as in `0.375`."
            )
    if callable(answer):
        raise Unclear("That is a function. Call it, with brackets, and check the number it gives.")
    raise Unclear(f"That is not a single number. {_EXAMPLES}")


def _read_float(number: float) -> Reading:
    return _rounded(Decimal(number if number.is_integer() else f"{number:.13g}"))


def _read_fraction(top: int, bottom: int) -> Reading:
    if max(abs(top), bottom).bit_length() > _MOST_BITS:
        raise Unclear(_TOO_BIG)
    # Fraction(0.1) is not 1/10, but the float nearest to it, so it is read as that decimal.
    exact = Fraction(top, bottom)
    is_too_long_to_type = bottom > 10**9
    is_a_float = top.bit_length() <= sys.float_info.mant_dig and float(exact) == exact
    if is_too_long_to_type and is_a_float:
        return _read_float(float(exact))
    return Reading(exact)


def _read_text(text: str) -> list[Reading]:
    text = re.sub(r"^(?:about|roughly|approx\.?|[~≈=]) ?", "", text)
    text = re.sub(r"( (roll|turn|way|point|outcome|hand|game|dice|trial)s?)?(\.+|…)?$", "", text)
    text = re.sub(r" ?[x×*] ?10 ?(?:\^|\*\*) ?([-+]?\d+)", r"e\1", text)
    if found := re.fullmatch(r"(.+?) ?(?:%|per ?cent)", text):
        return [Reading(r.value / 100, r.slack / 100, r.figures, True) for r in _numeral(found[1])]
    if found := re.fullmatch(r"(?:1|one) (?:in|out of) (.+)", text):
        return [_ratio(Fraction(1), bottom, exact=False) for bottom in _numeral(found[1])]
    if found := re.fullmatch(r"fraction\((\d+), ?(\d+)\)|(.+?)(?: ?/ ?| in | out of )(.+)", text):
        tops, bottoms = (_numeral(part) for part in found.groups() if part)
        return [_ratio(t.value, b, exact=b.value.denominator == 1) for t in tops for b in bottoms]
    return _numeral(text)


def _ratio(top: Fraction, bottom: Reading, exact: bool) -> Reading:
    if not bottom.value:
        raise Unclear("That divides by zero. Look again at the bottom of the fraction.")
    value = top / bottom.value
    slack = abs(value) * bottom.slack / (abs(bottom.value) - bottom.slack)
    return Reading(value) if exact else Reading(value, slack, bottom.figures)


def _numeral(text: str) -> list[Reading]:
    """The meanings of one numeral: a comma or a point may mark either thousands or decimals."""
    if re.fullmatch(r"[-+]?\d{1,3}([ '_]\d{3})*([.,](\d{3} )*\d+)?", text):
        text = re.sub("[ '_]", "", text)
    forms = []
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text):
        forms.append(text.replace(",", ""))
    is_thousands = forms and text.endswith(",000")  # nobody gives a whole number three decimals
    if re.fullmatch(r"[-+]?(\d+([.,]\d+)?|[.,]\d+)(e[-+]?\d{1,12})?", text) and not is_thousands:
        forms.append(text.replace(",", "."))
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?", text):
        forms.append(text.replace(".", "").replace(",", "."))
    if forms:
        return [_rounded(Decimal(form)) for form in forms]
    if re.search(r"\d ?(:|to) ?\d", text):
        raise Unclear("Odds can be read either way round. Give a fraction, such as `3/8`.")
    if re.search(r"\d", text) and re.search(r"[-+*×^()!/²³⁴⁵]", text):
        raise Unclear(
            "Give the number that this comes to. In a code cell? Drop the quotes, and Python will "
            "work it out, with `*` for times and `**` for a power, as in `3 * 2**7`."
        )
    raise Unclear(f"That does not read as a number. {_EXAMPLES}")


def read_faces(answer: object, hand: Iterable[int] = ()) -> Hand:
    """The faces of a hold, sorted. "12" is a 1 and a 2, unless the hand has a 12."""
    answer = from_numpy(answer)
    if type(answer) is int and 0 < answer < 10**20:
        answer = str(answer)
    if isinstance(answer, str):
        text = tidy(answer).strip("()[] ")
        if text in ("", "none", "nothing", "no dice"):
            return ()
        if re.fullmatch(r"\d+((?:[-,; ]|and)+\d+)*,?", text):
            run_together = re.fullmatch("[1-9]+", text) and int(text) not in hand
            answer = list(map(int, text if run_together else re.findall(r"\d+", text)))
    if isinstance(answer, list | tuple | set) and len(answer) <= MAX_DICE:
        faces = [from_numpy(face) for face in answer]
        if all(type(face) is int and 1 <= face <= MAX_SIDES for face in faces):
            return tuple(sorted(faces))
    raise Unclear('Give the faces to hold, such as `2, 2, 6`, or `"none"`.')
