"""Fractions typeset in a notebook."""

from fractions import Fraction
from typing import Any

from IPython.core.getipython import get_ipython

from ...common.numbers import as_text, loses_digits, readable, rounded


def latex(value: Fraction) -> str:
    """The fraction with its percentage or decimal, or the latter alone if it is very long."""
    short = rounded(value).replace(",", "{,}").replace("%", r"\%")
    if "e" in short:
        digits, power = short.split("e")
        short = rf"{digits} \times 10^{{{int(power)}}}"
    if not readable(value):
        if not loses_digits(value):
            return f"${short}$"
        return rf"$\approx {short}$ (rounded: the exact fraction is too long to show)"
    if value.denominator == 1:
        return f"${value}$"
    sign = r"\approx" if loses_digits(value) else "="
    return rf"$\dfrac{{{value.numerator}}}{{{value.denominator}}} {sign} {short}$"


def typeset_fractions() -> None:
    """Have the running notebook, if there is one, typeset every Fraction that a cell shows."""
    if (shell := get_ipython()) and shell.display_formatter:
        formatters = shell.display_formatter.formatters
        formatters["text/latex"].for_type(Fraction, latex)
        formatters["text/plain"].for_type(Fraction, _plain)


def _plain(value: Fraction, printer: Any, cycle: bool) -> None:
    printer.text(repr(value) if readable(value) else as_text(value))
