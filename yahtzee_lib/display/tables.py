"""Tables of a lesson's own making."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Any

from .._support.tables import Grid
from ..common.numbers import brief


def show_table(rows: Iterable[Sequence[object]] | Mapping[Any, object], *headings: str) -> Grid:
    """A table from rows, or from a dict's keys and values, with one heading for each column."""
    if not isinstance(rows, Iterable) or isinstance(rows, str):
        raise TypeError(f"rows must be a list of rows or a dict, not {brief(rows)}.")
    listed = list(rows.items() if isinstance(rows, Mapping) else rows)
    for entries in listed:
        is_row = isinstance(entries, Sized) and not isinstance(entries, Mapping | str)
        if not is_row or len(entries) != len(headings):
            raise ValueError(
                f"rows has the row {brief(entries)}, and the headings are {brief(headings)}. "
                "Give rows as lists, and a heading for each entry: show_table([[1, 2]], 'a', 'b')."
            )
    return Grid(headings, listed)
