"""A calculator for typed sums. It works in exact fractions, and runs nothing as Python."""

import re
from collections.abc import Callable
from decimal import Context, Decimal, DecimalException
from fractions import Fraction
from math import comb, factorial, perm

from .feedback import Unclear

TOO_BIG = "That number is too large or too small to check. Look again at any powers."
MAX_SUM_BITS = 20_000  # about 6,000 digits, at any step
_MOST_FACTORS = 2_000
MAX_SUM_DEPTH = 20
_DIGITS = Context(prec=60, Emin=-6000, Emax=6000)  # for roots and logarithms
_FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "√": _DIGITS.sqrt,
    "ln": _DIGITS.ln,
    "log": _DIGITS.log10,
    "exp": _DIGITS.exp,
}
_TOKEN = re.compile(r"(?:[0-9]*\.)?[0-9]+(?:e[-+]?[0-9]+)?|[a-z]+|\S")
_NO_VALUE = "A root, power or logarithm there has no value, or is too large to check."


class NotASum(Exception):
    """The text is something else, such as words."""


class Sum:
    """The `value` of a sum in ASCII signs, with decimal points and no marks between thousands.

    Each method reads one level of precedence, from the loosest down. A `/` binds more tightly than
    `÷`, as the bar of a fraction does.
    """

    def __init__(self, text: str) -> None:
        text = re.sub(r"! ?(?=[0-9])", "! ·", text)  # 3!7! is a product with no sign
        self.is_exact = True  # until a root or a logarithm is taken
        self.repeats_a_bar = False  # as 1/2/3 does, which is read from the left
        self._tokens: list[str] = ["", *reversed(_TOKEN.findall(text))]
        self._depth = 0
        try:
            self.value = self._terms()
        except ZeroDivisionError:
            raise Unclear("That divides by zero. Look again at the bottom of it.") from None
        except (DecimalException, OverflowError):
            raise Unclear(_NO_VALUE) from None
        if self._tokens[-1]:
            raise NotASum

    def _take(self, *wanted: str) -> str:
        """The next token, if it is one of these."""
        return self._tokens.pop() if self._tokens[-1] in wanted else ""

    def _terms(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            term = self._product()
            value = _limited(value + term if sign == "+" else value - term)
        return value

    def _product(self) -> Fraction:
        value = self._fraction()
        while sign := self._take("*", "÷"):
            factor = self._fraction(is_divisor=sign == "÷")
            value = _limited(value * factor if sign == "*" else value / factor)
        return value

    def _fraction(self, is_divisor: bool = False) -> Fraction:
        value, bars = self._side_by_side(is_divisor), 0
        while self._take("/"):
            value, bars = _limited(value / self._side_by_side(is_divisor=True)), bars + 1
        self.repeats_a_bar |= bars > 1
        return value

    def _side_by_side(self, is_divisor: bool) -> Fraction:
        """A product with no sign, such as 10(1/6)^2."""
        value = self._signed(self._choices)
        while self._take("·") or self._tokens[-1] in ("(", "e", *_FUNCTIONS):
            if is_divisor:
                raise Unclear(
                    "Calculators disagree on how much of that is divided by. Put brackets round "
                    "the whole of the bottom, or write `×` where you multiply."
                )
            value = _limited(value * self._choices())
        return value

    def _signed(self, read: Callable[[], Fraction]) -> Fraction:
        is_negative = False
        while sign := self._take("+", "-"):
            is_negative ^= sign == "-"
        return -read() if is_negative else read()

    def _choices(self) -> Fraction:
        value = self._power()
        if letter := self._take("c", "p"):
            value = _ways(value, self._power(), in_order=letter == "p")
        return value

    def _power(self) -> Fraction:
        base = self._suffixed()
        if not self._take("^"):
            return base
        power = self._signed(self._suffixed)
        if self._take("^"):
            raise Unclear("A power of a power can be read in two ways. Put in brackets.")
        if power.denominator > 1:
            return self._roughly(_DIGITS.power, base, power)
        if (_bits(base) - 1) * abs(power) > MAX_SUM_BITS:
            raise Unclear(TOO_BIG)
        return _limited(base**power.numerator)

    def _suffixed(self) -> Fraction:
        value = self._atom()
        if self._take("!"):
            value = _limited(Fraction(factorial(_whole(value, _MOST_FACTORS))))
        return value / 100 if self._take("%") else value

    def _atom(self) -> Fraction:
        if self._tokens[-2:] == ["^", "e"]:  # alone, e is likelier to be a label, as in E(3)
            self._take("e")
            return self._roughly(_DIGITS.exp, Fraction(1))
        if name := self._take(*_FUNCTIONS):
            return self._roughly(_FUNCTIONS[name], self._atom())
        if self._take("("):
            self._depth += 1
            if self._depth > MAX_SUM_DEPTH:
                raise Unclear(
                    f"That is past the limit of {MAX_SUM_DEPTH} brackets within brackets."
                )
            value = self._terms()
            self._depth -= 1
            if not self._take(")"):
                raise NotASum
            return value
        if not re.match(r"\.?[0-9]", self._tokens[-1]):
            raise NotASum
        if re.search(r"e[-+]?[0-9]{4}", self._tokens[-1]):
            raise Unclear(TOO_BIG)
        return Fraction(self._tokens.pop())

    def _roughly(self, function: Callable[..., Decimal], *values: Fraction) -> Fraction:
        self.is_exact = False
        digits = [_DIGITS.divide(*value.as_integer_ratio()) for value in values]
        return _limited(Fraction(function(*digits)))


def _bits(value: Fraction) -> int:
    return max(abs(value.numerator), value.denominator).bit_length()


def _limited(value: Fraction) -> Fraction:
    if _bits(value) > MAX_SUM_BITS:
        raise Unclear(TOO_BIG)
    return value


def _whole(value: Fraction, most: int) -> int:
    if value.denominator > 1 or value < 0:
        raise Unclear("`!`, `C` and `P` need whole numbers, as in `5!` and `10C3`.")
    if value > most:
        raise Unclear(TOO_BIG)
    return value.numerator


def _ways(things: Fraction, chosen: Fraction, in_order: bool) -> Fraction:
    if chosen > things:
        raise Unclear("With `C` or `P`, the larger number comes first, as in `10C3`.")
    n, k = _whole(things, 10**9), _whole(chosen, 10**9)
    if (k if in_order else min(k, n - k)) > _MOST_FACTORS:
        raise Unclear(TOO_BIG)
    return _limited(Fraction(perm(n, k) if in_order else comb(n, k)))
