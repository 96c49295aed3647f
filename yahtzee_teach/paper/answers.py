"""Answers as paper writes them, and whether a page has already printed one."""

import re
from fractions import Fraction
from functools import cache
from typing import Any

from yahtzee_lib.common.numbers import decimal, significant
from yahtzee_lib.exercises import Chance, Choice, Fill, Function, Hold, Mistake, Number, Problem

MOST_FIGURES = 12  # of a float, that can be trusted
_LONGEST = 999_999  # nobody checks a fraction of larger numbers by eye
_NUMERAL = re.compile(r"\d+/\d+|\d+(?:,\d{3})*(?:\.\d+)?%?")
_COMMON = 20  # a whole number up to this is as likely to count the dice, or their sides


def kind(problem: Problem) -> str:
    kinds = Function, Choice, Fill, Hold
    return next((each.__name__ for each in kinds if isinstance(problem, each)), "Number")


def digits(value: Fraction | float, figures: int = MOST_FIGURES) -> str:
    """Rounded, with no exponent, commas or trailing zeros."""
    return f"{significant(value, figures).normalize():f}"


def _number(value: Any, form: type[Problem] | None) -> str:
    exact = Fraction(digits(value) if isinstance(value, float) else value)
    if exact.denominator == 1:
        return f"{exact.numerator:,}"
    is_chance = form is Chance and 0 < exact < 1
    if not is_chance and Fraction(digits(exact, 7)) == exact:
        return digits(exact, 7)
    rounded = f"{digits(100 * exact, 5)}%" if is_chance else digits(exact, 5)
    is_short = isinstance(value, Fraction) and max(exact.as_integer_ratio()) <= _LONGEST
    return f"{exact} ({rounded})" if is_short else rounded


def written(problem: Problem, mistake: Mistake | None = None) -> list[str]:
    """The right answer, or a mistake's, in lines. A mistake in a table gives what it changes."""
    value = mistake.value if mistake else problem.answer
    if isinstance(problem, Function):
        return ["(code)"]
    if isinstance(problem, Choice):
        return [f"({value})"]
    if isinstance(problem, Hold):
        return [(Hold("", answer=value) if mistake else problem).answer_text]
    if isinstance(problem, Fill):
        keys = changed(problem, mistake) if mistake else problem.answer
        return [f"{key}: {_number(value[key], problem.entry)}" for key in keys]
    # A printed table, or rounding on the way, may give another value that the checker takes.
    others = {digits(v, 3): float(digits(v, 4)) for v in getattr(problem, "also", ())}
    values = value, *(others[v] for v in others if v != digits(value, 3) and not mistake)
    return [" or ".join(_number(each, type(problem)) for each in values)]


def changed(problem: Fill, mistake: Mistake) -> list[object]:
    return [key for key, right in problem.answer.items() if mistake.value.get(key, right) != right]


def hand_mistakes(problem: Problem) -> list[Mistake]:
    """The mistakes that can be made with no Python."""
    return [mistake for mistake in problem.mistakes if not mistake.in_python]


def gives_away(text: str, problem: Problem) -> bool:
    """Whether a pupil could copy the problem's answer, or an entry of it, from this text."""
    if isinstance(problem, Fill):
        values = list(problem.answer.values())
        if " | ".join(map(str, values)) in text:  # a row of a table, however small its numbers
            return True
        values = [value for value in values if value % 1 or value >= 100]
    else:
        values = [problem.answer] if isinstance(problem, Number) else []
    numerals = {numeral.replace(",", "") for numeral in _NUMERAL.findall(text)}
    return any(_forms(value) & numerals for value in values)


@cache
def _forms(value: Any) -> set[str]:
    """The ways that a text might print a value: exactly, or rounded to three or more figures."""
    exact = Fraction(value)
    if exact.denominator == 1:
        return {str(exact)} if exact > _COMMON else set()
    forms = {str(exact)}
    if exact < 1 and _COMMON % exact.denominator == 0:  # a round 30% may be a coincidence
        return forms
    for figures in range(3, 8):
        forms |= {decimal(exact, figures).replace(",", ""), f"{decimal(100 * exact, figures)}%"}
    return forms
