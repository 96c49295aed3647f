"""Fills a notebook's exercise cells with their solutions."""

import ast
import random
import re
from itertools import accumulate

from yahtzee_lib.exercises import Function

CHECK = re.compile(r"(\w+)\.check\((\w+)\)")


def assignment(question, name):
    """Source that runs a question's solution and leaves its answer in `name`."""
    problem = question.problem
    if isinstance(problem, Function):
        return f"{problem.program}\n{name} = {problem.answer.__name__}"
    *steps, last = ast.parse(problem.program).body
    assert isinstance(last, ast.Expr), f"The code of {question.name} must end in an expression."
    return "\n".join([*map(ast.unparse, steps), f"{name} = {ast.unparse(last)}"])


def solve(question):
    """The answer that a question's code gives."""
    scope = {}
    exec(assignment(question, "answer"), scope)
    return scope["answer"]


def drawing(chances):
    """A function that draws a result with these chances."""
    results, totals = list(chances), list(accumulate(chances.values()))
    return lambda: random.choices(results, cum_weights=totals)[0]


def solved_cell(lesson, source):
    """The source that replaces an exercise cell, whose last line is `qN.check(NAME)`."""
    check = CHECK.fullmatch(source.strip().splitlines()[-1])
    assert check, f"An exercise cell must end with qN.check(NAME):\n{source}"
    (question,) = (q for q in (*lesson.questions, *lesson.extras) if q.name == check[1])
    # The cell's own lines stay, because they may set up names that later cells use.
    return f"{source[: source.rindex(check[0])]}{assignment(question, check[2])}\n{check[0]}"


def solve_notebook(lesson, notebook):
    """Solve, in place, every cell tagged "exercise"."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and "exercise" in cell.metadata.get("tags", ()):
            cell.source = solved_cell(lesson, cell.source)
    return notebook
