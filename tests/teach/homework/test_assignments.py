import ast
import re
from fractions import Fraction

import nbformat
import pytest

from yahtzee_lib.common.workbook import lesson_paths, lessons_folder
from yahtzee_lib.exercises import Fill, all_lessons
from yahtzee_teach.homework.assignments import (
    STAMP,
    find_assignment,
    write_assignment,
    write_homework,
)
from yahtzee_teach.paper.texts import lesson_markdown

NOTEBOOKS = {path.name[:2]: path for path in lesson_paths()}
LESSONS = [lesson for lesson in all_lessons() if lesson.number in NOTEBOOKS]


def code(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_an_assignment_is_the_whole_lesson_unrun_and_stands_alone(lesson, tmp_path):
    path = write_assignment(lesson.number, tmp_path / "année 12")
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    name, *rest = code(notebook)
    assert name.startswith("my_name")
    assert rest == code(nbformat.read(NOTEBOOKS[lesson.number], 4))
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert not any(re.search(r"\]\(\w+\.ipynb", cell.source) for cell in notebook.cells)
    assert f" {len(lesson.questions)} in all" in notebook.cells[0].source
    for file in re.findall(r"data/[\w.]+", "\n".join(rest)):
        assert (path.parent / file).read_bytes() == (lessons_folder() / file).read_bytes()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_every_question_is_set_and_the_first_cell_imports_them(lesson):
    assignment = find_assignment(lesson.number)
    assert sorted(assignment.exercises) == sorted(q.name for q in lesson.questions)
    assert f"exercises.lesson{lesson.number} import" in assignment.code[0]


def test_an_assignment_comes_with_just_the_data_that_it_reads(tmp_path, monkeypatch):
    """No lesson with exercises reads a file yet, so this gives one a cell that does."""
    assignment, file = find_assignment("03"), "data/simulated_class.csv"
    assignment.notebook["cells"].append(nbformat.v4.new_code_cell(f"open({file!r})"))
    monkeypatch.setattr("yahtzee_teach.homework.assignments.find_assignment", lambda _: assignment)
    write_assignment("03", tmp_path)
    assert list((tmp_path / "data").iterdir()) == [tmp_path / file]
    assert (tmp_path / file).read_bytes() == (lessons_folder() / file).read_bytes()


def test_an_edited_assignment_is_never_overwritten(tmp_path):
    path = write_assignment("03", tmp_path)
    assert write_assignment("03", tmp_path) == path
    path.write_bytes(b"my edits")
    with pytest.raises(ValueError, match=re.escape(path.name)):
        write_assignment("03", tmp_path)
    assert path.read_bytes() == b"my edits"
    with pytest.raises(ValueError, match="is a file"):
        write_assignment("03", path)


@pytest.mark.parametrize("lesson", ["00", "99", "", "../03"])
def test_a_lesson_without_exercises_is_refused(lesson, tmp_path):
    with pytest.raises(ValueError, match=f"{re.escape(repr(lesson))}.*01, 02"):
        write_assignment(lesson, tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_number_is_not_a_lesson(tmp_path):
    with pytest.raises(TypeError, match='^lesson .*"03"'):
        write_assignment(3, tmp_path)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_each_variant_asks_what_its_stamp_and_its_code_set(lesson, tmp_path):
    paths = write_homework(lesson.number, tmp_path, variants=3)
    notebooks = [nbformat.read(path, 4) for path in paths]
    assert len({notebook.metadata[STAMP].homework for notebook in notebooks}) == 3
    for notebook in notebooks:
        nbformat.validate(notebook)
        _, opening, *answers, last = code(notebook)
        imports, call = opening.split("lesson.set_homework")
        exec(imports, scope := {})
        values = eval(f"dict{call}", scope)
        assert values == eval(notebook.metadata[STAMP].homework, {"Fraction": Fraction})
        assert last == "progress()" and "display" not in imports
        text = "\n".join(cell.source for cell in notebook.cells)
        for question, source in zip(lesson.questions, answers, strict=True):
            problem = question.with_values(**values[question.name]).problem
            assert f"### {question.heading}\n\n{problem.prompt}" in text
            assert f"{question.name}.check(" in source and not re.search(r"#.*=\d", source)
            if isinstance(problem, Fill):
                blanks = ast.literal_eval(ast.parse(source).body[0].value)
                assert blanks == dict.fromkeys(problem.answer, ...)


def test_a_short_homework_has_just_those_exercises_and_the_lessons_numbers(tmp_path):
    (path,) = write_homework("03", tmp_path, [5, 1, 2, 1])
    assert write_homework("03", tmp_path, [1, 2, 5]) == [path]
    text = "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
    assert re.findall(r"q(\d)\.check", text) == ["1", "2", "5"]
    assert LESSONS[2].questions[4].problem.prompt in text
    reminders = lesson_markdown("03", "reminders").strip()
    assert " 3 in all" in text and reminders and reminders in text


def test_an_exercise_that_is_not_there_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"\b17\b.*1 to 6"):
        write_homework("03", tmp_path, [1, 17])
    assert not list(tmp_path.iterdir())
