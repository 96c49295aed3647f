"""What must hold for every committed notebook. nbval runs them and compares their outputs."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from solutions import solve_notebook

from yahtzee_lib.common.workbook import WIDGET_VIEW, lessons_folder, notebook_paths
from yahtzee_lib.exercises import Function, all_lessons, lesson09, primer

ROOT = Path(__file__).parents[2]
PATHS = {re.search(r"^\d\d|[a-z]+$", path.stem)[0]: path for path in notebook_paths()}
LESSONS = [*all_lessons(), lesson09.lesson, primer.lesson]
every_notebook = pytest.mark.parametrize("number", PATHS)
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)


def read(number):
    return nbformat.read(PATHS[number], as_version=4)


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", ())]


@every_notebook
def test_it_reads_well_with_no_kernel(number):
    notebook = read(number)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "widgets" not in notebook.metadata
    shown = [output for cell in code for output in cell.outputs if "data" in output]
    assert not any(WIDGET_VIEW in output.data for output in shown)
    widgets = [output for output in shown if output.data["text/plain"].startswith("Widget")]
    assert widgets or number in ("glossary", "primer")
    assert all("image/png" in output.data for output in widgets)
    for output in shown:
        assert "image/png" not in output.data or output.metadata["image/png"]["alt"]
        for image in re.findall(r"<img [^>]*>", output.data.get("text/html", "")):
            assert re.search(r'alt="[^"]', image)


@every_notebook
def test_nbval_is_told_to_skip_nothing(number):
    assert "nbval" not in PATHS[number].read_text("utf-8").lower()


@every_notebook
def test_its_links_lead_somewhere(number):
    text = "\n".join(cell.source for cell in read(number).cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\(([^)#]+)\)", text)
    assert [link for link in links if not (lessons_folder() / link).exists()] == []
    following = PATHS.get(f"{int(number) + 1:02}") if number.isdigit() else None
    assert following is None or following.name in links


@every_lesson
def test_the_notebook_asks_the_questions_that_are_checked(lesson):
    notebook = read(lesson.number)
    assert [cell.source for cell in tagged(notebook, "question")] == [
        f"### {question.heading}\n\n{question.problem.prompt}"
        for question in (*lesson.questions, *lesson.extras)
    ]
    for cell in tagged(notebook, "exercise"):
        assert "Not tried yet" in str(cell.outputs)


def spoiling_answer(lesson, cells):
    """An answer that takes for itself every name in the lesson, and some of Python's."""
    names = {"sum", "max", "len", "range", "print"}
    for cell in cells:
        for node in ast.walk(ast.parse(cell.source)):
            if isinstance(node, ast.Name) and not node.id.startswith("answer_"):
                names.add(node.id)
    for question in (*lesson.questions, *lesson.extras):
        if isinstance(question.problem, Function):
            names.discard(question.problem.answer.__name__)  # that would be a new answer
    return f"answer_0 = {' = '.join(sorted(names))} = 12"


def figures(cell):
    """What a cell shows, as text. A picture's text gives the numbers that it draws."""
    shown = [out.get("text") or out["data"].get("text/plain", "") for out in cell.outputs]
    return "".join(shown)


@pytest.mark.slow
@every_lesson
def test_answers_change_nothing_below_them_and_any_cell_can_be_run_twice(lesson):
    stored = solve_notebook(lesson, read(lesson.number))
    code = [cell for cell in stored.cells if cell.cell_type == "code"]
    exercises = tagged(stored, "exercise")
    rerun, second_runs = nbformat.v4.new_notebook(), []
    for cell in code:
        rerun.cells += [nbformat.v4.new_code_cell(cell.source) for _ in range(2)]
        second_runs.append(rerun.cells[-1])
        if cell in exercises:
            rerun.cells.append(nbformat.v4.new_code_cell(spoiling_answer(lesson, code)))
    NotebookClient(rerun, store_widget_state=False).execute(cwd=lessons_folder())

    for cell, again in zip(code, second_runs, strict=True):
        if cell in exercises:
            assert "✓ Right" in figures(again), cell.source
        elif cell.source != "progress()":
            assert figures(again) == figures(cell), cell.source
    if count := len(lesson.questions):
        assert f"{count} of {count} right" in figures(second_runs[-1])


@pytest.mark.slow
def test_nbval_fails_when_a_figure_in_the_library_changes(tmp_path):
    shutil.copytree(ROOT / "yahtzee_lib", tmp_path / "yahtzee_lib")
    (tmp_path / "notebooks").mkdir()
    shutil.copy(PATHS["04"], tmp_path / "notebooks")
    with (tmp_path / "yahtzee_lib" / "waiting.py").open("a", encoding="utf-8") as waiting:
        waiting.write("\nright = expected_rolls\n")
        waiting.write("expected_rolls = lambda *args, **named: right(*args, **named) + 1\n")
    sanitise = ["--nbval-sanitize-with", ROOT / "tests" / "nbval.cfg"]
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", *sanitise, "-x"]
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert run.returncode == 1
    assert "Cell outputs differ" in run.stdout
    assert "12.09016" in run.stdout
