"""Results that print as tables, in a terminal and in Jupyter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from math import lcm
from typing import Any, TypeVar, cast

from ..common.numbers import as_text, readable, rounded

K = TypeVar("K")
V = TypeVar("V")

_MOST_ROWS = 60


def _cell_html(value: object) -> str:
    if hasattr(value, "_repr_html_"):
        return str(value._repr_html_())
    if isinstance(value, Fraction) and value.denominator > 1 and readable(value):
        return (
            f"<sup>{value.numerator}</sup>&frasl;<sub>{value.denominator}</sub> ({rounded(value)})"
        )
    return escape(as_text(value))


class Tabular:
    """Gives a result its text and HTML forms from `_grid`: the headings, then the rows."""

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        raise NotImplementedError

    def _shown(self) -> list[Sequence[object]]:
        headings, rows = self._grid()
        if len(rows) > _MOST_ROWS:
            rows = [*rows[: _MOST_ROWS - 5], ["…"] * len(headings), *rows[-5:]]
        return [headings, *rows]

    def __repr__(self) -> str:
        lines = [[as_text(cell) for cell in row] for row in self._shown()]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.rjust, line, widths)).rstrip() for line in lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        headings, *rows = self._shown()
        head = "".join(f"<th>{_cell_html(cell)}</th>" for cell in headings)
        body = "".join(
            "<tr>" + "".join(f"<td>{_cell_html(cell)}</td>" for cell in row) + "</tr>\n"
            for row in rows
        )
        # The classes stop MathJax from reading dollar signs in a cell as a formula.
        return (
            '<table class="tex2jax_ignore mathjax_ignore">\n'
            f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody></table>"
        )


@dataclass(frozen=True, repr=False)
class Grid(Tabular):
    """Rows under headings, for showing."""

    headings: Sequence[object]
    rows: Sequence[Sequence[object]]

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        return self.headings, self.rows


class Table(Tabular, dict[K, V]):
    """A dict that shows as a table. Like a `Counter`, it leaves out zeros and reads them as 0."""

    def __init__(self, entries: Mapping[K, V], key: str = "key", value: str = "value") -> None:
        super().__init__((k, v) for k, v in dict(entries).items() if v)
        self._headings = (key, value)

    def __missing__(self, key: K) -> int:
        return 0

    def _grid(self) -> tuple[Sequence[object], Sequence[Sequence[object]]]:
        numbers = [Fraction(cast(Fraction, value)) for value in self.values()]
        # One common denominator is far quicker than reducing a long fraction at every step.
        bottom = lcm(*(number.denominator for number in numbers))
        total = Fraction(sum(n.numerator * (bottom // n.denominator) for n in numbers), bottom)
        return self._headings, [*self.items(), ("total", total)]
