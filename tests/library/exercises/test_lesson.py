import dataclasses
import re
import runpy
from pathlib import Path

import nbformat
import pytest
import sample_lesson
from nbclient import NotebookClient
from solutions import solve, solve_notebook

from yahtzee_lib.exercises import Lesson, markdown_to_html


@pytest.fixture
def fresh():
    return runpy.run_path(sample_lesson.__file__)["lesson"]


def test_hints_build_up_and_progress_follows_the_latest_check(fresh, capsys):
    first, second = fresh.questions[:2]
    assert "List them" not in first.hint().text
    assert re.search("Start small.*List them.*no more", first.hint().text, re.S)
    first.check("1 in 216")
    second.check(1800)
    second.check(1)
    assert "1 of 8 right" in fresh.progress().text
    assert capsys.readouterr().out.count("Sample: 1 of 8 right") == 1


def test_a_solution_shows_code_that_runs_anywhere(fresh):
    text = fresh.questions[1].solution().text
    assert "1,800" in text and "from math import comb" in text


def test_feedback_cannot_be_changed(fresh):
    with pytest.raises(dataclasses.FrozenInstanceError):
        fresh.questions[0].check(0).status = "right"


def test_variants_leave_out_what_is_unsound(fresh):
    variants = {tuple(q.values.values()): q for q in fresh.questions[0].variants()}
    assert list(variants) == [(4, 4), (4, 8)]
    lucky = fresh.questions[0].with_values(dice=2)  # where a mistake gives the answer
    assert [mistake.name for mistake in lucky.problem.mistakes] == ["one named face"]
    with pytest.raises(ValueError, match="cannot be asked"):
        fresh.questions[0].with_values(dice=1).check(1)
    with pytest.raises(TypeError, match="colour"):
        fresh.questions[0].with_values(colour=1)


def test_a_question_is_built_only_when_needed():
    question = Lesson("98", "Lazy").question()(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        question.check(1)


def test_markdown_leaves_formulas_whole_and_html_inert():
    html = markdown_to_html(r"$a*b*c \% \{x_1\} < 2$ `$y$` <i> *z*")
    assert html == "<p>$a*b*c \\% \\{x_1\\} &lt; 2$ <code>$y$</code> &lt;i&gt; <em>z</em></p>\n"


@pytest.mark.slow
def test_in_jupyter_each_call_shows_once_and_solutions_give_full_progress():
    cell = nbformat.v4.new_code_cell
    tests = str(Path(sample_lesson.__file__).parent)
    notebook = nbformat.v4.new_notebook(
        cells=[
            cell(f"import sys; sys.path.append({tests!r})\nfrom sample_lesson import *"),
            cell("q1.hint()\nq1.check(...)"),
            cell("kept = q1.check(0)\nx = 1"),
            cell("kept"),
            *(
                cell(f"mine = ...\n{q.name}.check(mine)", metadata={"tags": ["exercise"]})
                for q in sample_lesson.lesson.questions
            ),
            cell("lesson.progress()"),
        ]
    )
    NotebookClient(solve_notebook(sample_lesson.lesson, notebook)).execute()
    assert [len(cell.outputs) for cell in notebook.cells] == [0, 2] + [1] * 11
    assert "8 of 8 right" in notebook.cells[-1].outputs[0].data["text/html"]


def test_the_example_in_the_docs():
    page = (Path(__file__).parents[3] / "docs" / "exercises.md").read_text(encoding="utf-8")
    scope = {}
    exec(page.split("## Add a question")[1].split("```python")[1].split("```")[0], scope)
    question = scope["q1"]
    assert question.check("1 in 1000").status == "wrong"
    assert question.check("3/8").mistake == "chances added"
    assert len(question.variants()) == 5
    assert all(q.check(solve(q)) for q in [question, *question.variants()])
