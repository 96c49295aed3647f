"""Reads a plain value from text that a pupil could have written. Nothing in it is ever run.

A plain value is a number, text, arithmetic, a `Fraction` or `Decimal`, or a list, tuple, set or
dict of those. Arithmetic gives what Python would give.
"""

import ast
import json
import operator
import re
import warnings
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any

from yahtzee_lib.exercises.checker.record import MAX_VALUE_LENGTH
from yahtzee_lib.exercises.checker.sums import MAX_SUM_BITS

# In a browser, a parser that overflows its stack ends Python, and raises nothing to catch.
_MOST_TOKENS, _MOST_BRACKETS, _DEEPEST = 600, 80, 50
_NUMERAL = r"[-+./_\d\s]{1,4000}([eE][-+]?\d{1,3})?\s*"
_SIGNS: dict[type[ast.AST], Any] = {
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}


class NotPlain(ValueError):
    """The text is not a plain value, or is too large to work out."""


def read_json(text: str) -> Any:
    """JSON from outside. It raises a ValueError for any that is damaged or deeply nested."""
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if any(depth > _DEEPEST for depth in depths):
        raise NotPlain
    return json.loads(text)


def parsed(source: str) -> list[ast.stmt]:
    """The statements in some source."""
    if len(source) > MAX_VALUE_LENGTH or sum(map(source.count, "([{")) > _MOST_BRACKETS:
        raise NotPlain
    if len(re.findall(r"\w+|[^\s,]", source)) > _MOST_TOKENS:
        raise NotPlain
    try:
        with warnings.catch_warnings(action="ignore"):  # about a pupil's style
            return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise NotPlain from None


def read_literal(text: str) -> Any:
    match parsed(text):
        case [ast.Expr(value=node)]:
            return value_of(node)
    raise NotPlain


def value_of(node: ast.expr) -> Any:
    try:
        return _value(node, _DEEPEST)
    except (ArithmeticError, TypeError, ValueError):
        raise NotPlain from None


def _value(node: ast.expr | None, depth: int) -> Any:
    def each(*nodes: ast.expr | None) -> list[Any]:
        if not depth:
            raise NotPlain
        return [_value(inner, depth - 1) for inner in nodes]

    match node:
        case ast.Constant(value=value) if not isinstance(value, bytes | complex):
            return value
        case ast.List(elts=items):
            return each(*items)
        case ast.Tuple(elts=items):
            return tuple(each(*items))
        case ast.Set(elts=items):
            return set(each(*items))
        case ast.Dict(keys=keys, values=values):
            return dict(zip(each(*keys), each(*values), strict=True))
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _SIGNS:
            return _worked_out(sign, *each(operand))
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
            return _worked_out(sign, *each(left, right))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return _made(name, each(*arguments))
    raise NotPlain


def _made(name: str, arguments: list[Any]) -> Fraction | Decimal:
    match name, arguments:
        case "Decimal", [str(text)] if re.fullmatch(_NUMERAL, text):
            return Decimal(text)
        case "Fraction", [str(text)] if re.fullmatch(_NUMERAL, text):
            return Fraction(text)
        case "Fraction", _ if all(isinstance(each, int | float | Fraction) for each in arguments):
            return Fraction(*arguments)
    raise NotPlain


def _worked_out(sign: ast.AST, *numbers: Any) -> Any:
    if max(map(_bits, numbers)) > MAX_SUM_BITS:
        raise NotPlain
    is_exact_power = isinstance(sign, ast.Pow) and float not in map(type, numbers)
    if is_exact_power and _bits(numbers[0]) * abs(numbers[1]) > MAX_SUM_BITS:
        raise NotPlain
    result = _SIGNS[type(sign)](*numbers)
    if _bits(result) > MAX_SUM_BITS:
        raise NotPlain
    return result


def _bits(number: object) -> int:
    if not isinstance(number, int | float | Fraction):
        raise NotPlain
    return max(map(abs, number.as_integer_ratio())).bit_length()
