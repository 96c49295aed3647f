"""Numbers as text, however long or small they are, and whether Python's or NumPy's."""

import reprlib
import sys
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import ceil, log10
from numbers import Integral
from typing import Any

_READABLE = 10**24  # a longer number is shown rounded
_PRINTABLE = 10**4300  # Python refuses to turn a longer int into text


class MeanScore(Fraction):
    """A mean score. It is no chance, so it is never shown as a percentage."""

    def __repr__(self) -> str:
        return repr(Fraction(self))


def from_numpy(value: Any) -> Any:
    """A NumPy number or array as the Python value that it prints as."""
    if not (np := sys.modules.get("numpy")):  # so no value can be one of its own
        return value
    if isinstance(value, np.floating):
        return float(str(value))
    if type(value) is Fraction and set(map(type, value.as_integer_ratio())) != {int}:
        return Fraction(*map(int, value.as_integer_ratio()))  # it kept NumPy's, which overflow
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else value


def significant(value: int | float | Fraction, digits: int) -> Decimal:
    """Round to significant digits, halves upward as in school. No float is made, to underflow."""
    top, bottom = _as_written(value).as_integer_ratio()
    context = Context(digits, ROUND_HALF_UP, MIN_EMIN, MAX_EMAX)
    shift = 0
    if bottom > _PRINTABLE:  # Decimal is slow to read so many digits, so keep only the first few
        shift = max(digits + 2 + ceil(log10(bottom) - log10(abs(top))), 0)
        top, bottom = abs(top) * 10**shift // bottom * (1 if top > 0 else -1), 1
    return context.divide(Decimal(top), Decimal(bottom)).scaleb(-shift, context)


def decimal(value: int | float | Fraction, digits: int = 5) -> str:
    number = significant(value, digits)
    return f"{number:,f}" if -7 < number.adjusted() < 15 else f"{number:e}"


def percent(chance: int | float | Fraction, digits: int = 5) -> str:
    return f"{decimal(_as_written(chance) * 100, digits)}%"


def fixed(value: int | float | Fraction, places: int) -> str:
    """Round to decimal places, halves upward. Python's own formats take 31.25 down to 31.2."""
    top, bottom = _as_written(value).as_integer_ratio()
    return f"{(Decimal(top) / bottom).quantize(Decimal(10) ** -places, ROUND_HALF_UP):,f}"


def _as_written(value: int | float | Fraction) -> Fraction:
    return Fraction(str(value) if isinstance(value, float) else from_numpy(value))


def readable(value: Fraction) -> bool:
    """Whether a fraction is short enough to be worth showing in full."""
    return max(abs(value.numerator), value.denominator) < _READABLE


def rounded(value: Fraction) -> str:
    """A percentage for what could be a chance, and a decimal for anything else."""
    return percent(value) if _is_chance(value) else decimal(value, 7)


def loses_digits(value: Fraction, digits: int | None = None) -> bool:
    """Whether it differs from its first significant digits: by default, those of `rounded`."""
    digits = digits or (5 if _is_chance(value) else 7)
    return Fraction(significant(value, digits)) != _as_written(value)


def _is_chance(value: Fraction) -> bool:
    return Fraction(1, 10**8) <= from_numpy(value) <= 1 and not isinstance(value, MeanScore)


def as_text(value: object) -> str:
    """A value as a table cell or a plain-text answer shows it."""
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, Integral):
        value = Fraction(int(value))
    if isinstance(value, float):
        return f"{value:,.6g}"
    if not isinstance(value, Fraction):
        return str(value)
    if not readable(value):
        return "about " * loses_digits(value) + rounded(value)
    if value.denominator == 1:
        return f"{value.numerator:,}"
    return f"{value} ({rounded(value)})"


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        if x.bit_length() > 10_000:
            return f"a number of about {x.bit_length() * 3 // 10:,} digits"
        return as_text(x)


def brief(value: object) -> str:
    """A short `repr` for an error message, safe for a value of any size."""
    if hasattr(value, "_repr_html_"):  # a result whose repr is a whole table
        return f"<{type(value).__name__.lstrip('_')}>"
    return _Brief().repr(value)


class _LongFraction(Fraction):
    """An exact fraction with too many digits for Python to print, so it prints rounded."""

    def __repr__(self) -> str:
        about = "about " * loses_digits(self, 10)
        return f"<an exact Fraction of thousands of digits, {about}{decimal(self, 10)}>"

    def __str__(self) -> str:
        return decimal(self, 10)

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else str(self)


class _LongMeanScore(_LongFraction, MeanScore):
    pass


def fraction(top: int | Fraction, bottom: int, *, score: bool = False) -> Fraction:
    """`Fraction(top, bottom)`, printable whatever its length."""
    value = Fraction(top, bottom)
    if max(abs(value.numerator), value.denominator) < _PRINTABLE:
        return MeanScore(value) if score else value
    return _LongMeanScore(value) if score else _LongFraction(value)
