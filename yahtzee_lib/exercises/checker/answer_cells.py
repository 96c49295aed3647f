"""Two conveniences in a notebook: a bare percentage as an answer, and a hint beside a check."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from .advice import load_ipython_extension

_BARE_PERCENTAGE = re.compile(r"^(answer_\w+\s*=\s*)([\d.,]+ ?%)(?=\s*(#|$))")


class AnswerCells:
    """Knows which cell is running, and can put off a job until that cell ends."""

    def __init__(self, shell: Any) -> None:
        self.source: str = shell.history_manager.input_hist_raw[-1]  # the cell that imports it
        self.afterwards: list[Callable[[], object]] = []
        shell.events.register("pre_run_cell", self._before)
        shell.events.register("post_run_cell", self._after)
        shell.input_transformers_cleanup.append(quote_percentages)
        load_ipython_extension(shell)

    def _before(self, cell: Any) -> None:
        self.source = cell.raw_cell

    def _after(self, _: object) -> None:
        self.source = ""
        while self.afterwards:
            self.afterwards.pop(0)()


@cache
def answer_cells(shell: Any) -> AnswerCells:
    """The one that serves this notebook's shell."""
    return AnswerCells(shell)


def quote_percentages(lines: list[str]) -> list[str]:
    """Read `answer_2 = 42.1%` as it was meant, where Python would stop at a SyntaxError."""
    return [_BARE_PERCENTAGE.sub(r'\1"\2"', line) for line in lines]
