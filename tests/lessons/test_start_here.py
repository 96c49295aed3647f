"""Lesson 00 and the glossary speak for the whole workbook, so they must keep up with it."""

import re

import nbformat
import pytest

from yahtzee_lib.common.workbook import lessons_folder, notebook_paths
from yahtzee_lib.exercises import Number
from yahtzee_lib.exercises.checker import ROUNDING


def prose(start):
    (path,) = lessons_folder().glob(f"{start}*.ipynb")
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def test_lesson_00_links_to_every_other_notebook():
    links = set(re.findall(r"\]\((\S+\.ipynb)\)", prose("00")))
    assert links == {path.name for path in notebook_paths()[1:]}


def test_lesson_00_gives_the_checkers_rounding_rule_with_true_examples():
    assert ROUNDING in prose("00")
    assert '`0.0278`, `"2.78%"` and `17.4` will do, but not `0.03` or `17`' in prose("00")
    tries = [(1 / 36, 0.0278), (1 / 36, "2.78%"), (17.43, 17.4), (1 / 36, 0.03), (17.43, 17)]
    verdicts = [Number("", answer=right).judge(typed).status for right, typed in tries]
    assert verdicts == ["right"] * 3 + ["unclear"] * 2


@pytest.mark.parametrize("number", ["01", "02", "03", "04", "05"])
def test_the_glossary_has_every_name_that_an_exam_aside_gives(number):
    asides = re.findall(r"\*\*In an exam\.\*\*(.*)", prose(number))
    names = re.findall(r"\*\*(?:95% )?(.+?)\*\*", " ".join(asides))
    glossary = prose("glossary").lower()
    assert names and [name for name in names if name.lower() not in glossary] == []
