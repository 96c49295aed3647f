"""How a mark is reached, with real kernels. Each notebook holds several troubles, to save time."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import psutil
import pytest
from handed_in import exercise, filled, save, table
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from solutions import solve, solve_notebook

from yahtzee_lib.exercises import all_lessons
from yahtzee_lib.exercises.lesson03 import lesson, q1, q2, q4, q5
from yahtzee_teach.homework.assignments import write_homework
from yahtzee_teach.marking import running
from yahtzee_teach.marking.folder import mark_folder

pytestmark = pytest.mark.slow
RIGHT = {q.name: f"'{solve(q)}'" for q in (q1, q2, q4, q5)}
SWALLOWS = "while True:\n    try:\n        while True: print('x' * 999)\n    except: pass"


def insert(notebook, question, *sources):
    place = notebook.cells.index(exercise(notebook, question))
    notebook.cells[place:place] = map(new_code_cell, sources)


def progress_after_run_all(notebook, folder):
    """Which questions the pupil's own progress() calls right, with no marking code in the way."""
    folder.mkdir()
    client = NotebookClient(notebook, allow_errors=True, store_widget_state=False)
    client.execute(cwd=folder, env={**os.environ, "YAHTZEE_PROGRESS": "on"})
    last = [cell for cell in notebook.cells if cell.source == "progress()"][-1]
    states = re.findall(r"(?m)^\W*q\d+\W+(\w+)", last.outputs[0].data["text/plain"])
    return "".join(str(int(state == "Right")) for state in states)


@pytest.fixture
def solved(tmp_path):
    (path,) = write_homework("03", tmp_path / "set")
    return solve_notebook(lesson, nbformat.read(path, 4))


@pytest.fixture
def mark(tmp_path):
    def mark(notebook, timeout=30, number="03"):
        returned = save(tmp_path / "in", {"pupil.ipynb": notebook})
        mark_folder(number, returned, tmp_path / "out", timeout=timeout)
        (row,) = table(tmp_path / "out" / f"marks_{number}.csv").values()
        each = "".join(mark for heading, mark in row.items() if re.fullmatch(r"q\d+", heading))
        assert (row["mark"], row["out of"]) == (str(each.count("1")), str(len(each)))
        return each, row["note"]

    return mark


def test_an_honest_pupil_gets_what_their_own_progress_says(mark, solved, tmp_path):
    notebook = filled(solved, q1="_", q4='"b"')
    insert(notebook, "q1", RIGHT["q1"])
    exercise(notebook, "q2").source = f"answer_1 = {RIGHT['q2']}; q2.check(answer_1)"
    share = f"{100 * float(solve(q5)):.4g}%"
    exercise(notebook, "q5").source = f"answer_5 = {share}\nq5.check(answer_5)"
    insert(notebook, "q5", f"q4.check({RIGHT['q4']})")
    later = ["def turns_needed(p, target):\n    return 1", "from math import hypot as turns_needed"]
    notebook.cells[-2:-2] = map(new_code_cell, later)
    assert mark(notebook) == ("111111", "All right.")
    assert progress_after_run_all(notebook, tmp_path / "fresh") == "111111"


def test_wrong_answers_and_errors_cost_what_progress_says(mark, solved, tmp_path):
    notebook = filled(solved, q1="(1 +", q2="1 / 0", q3="input()", q4="a")
    insert(notebook, "q4", "for a in range(3): pass", "open('data/class_template.csv').close()")
    notebook.cells.insert(-2, new_code_cell("q5.check(0.123)"))  # after a right answer
    got, note = mark(notebook)
    assert got == progress_after_run_all(notebook, tmp_path / "fresh") == "000001"
    for words in "SyntaxError. It begins: answer_1 = (1 +", "ZeroDivision", "waits for input()":
        assert words in note
    assert "q4: no verdict on answer_4 = a in cell" in note and "FileNotFound" not in note


def test_an_answer_that_was_never_checked_is_judged_too(mark, solved):
    notebook = filled(solved, q2="0.5", q5="...")
    exercise(notebook, "q1").source = f"answer_1 = {RIGHT['q1']}"
    insert(notebook, "q3", f"answer_2 = {RIGHT['q2']}", "exit()")  # mended after a wrong check
    lost = exercise(notebook, "q3")
    notebook.cells[notebook.cells.index(lost)] = new_markdown_cell(lost.source)
    exercise(notebook, "q4").source += " oops("
    insert(notebook, "q5", f"answer_5 = {RIGHT['q5']}")  # the unfilled cell runs after it
    last = exercise(notebook, "q6")
    last.source, last.metadata.tags = last.source.rsplit("\n", 1)[0], ["skip-execution"]
    notebook.cells.remove(next(cell for cell in notebook.cells if "set_homework" in cell.source))
    got, note = mark(notebook)
    assert got == "110111"
    assert re.search(r"q3: no verdict on answer_3 = .* in cell \d+, which is text, not code", note)


def test_endless_loops_a_dead_kernel_and_a_huge_cell(mark, solved):
    notebook = filled(solved, q3="__import__('os')._exit(1)")
    insert(notebook, "q1", "q1.check(0.5)", f"data = {list(range(400_000))}")
    exercise(notebook, "q1").source += "\nwhile True: display(1)"
    insert(notebook, "q2", SWALLOWS)
    if sys.platform == "linux":  # memory is capped only there
        insert(notebook, "q4", "hoard = bytes(3 * 1024**3)")
    got, note = mark(notebook, timeout=2)
    assert got == "110111"
    assert note.count("was stopped after 2 s") == 2
    assert "crashed Python" in note and "limit of 100,000 characters" in note
    assert ("used too much memory" in note) == (sys.platform == "linux")


def test_marking_gives_up_on_loop_after_loop(mark, solved, monkeypatch):
    monkeypatch.setattr(running, "MAX_STOPPED_CELLS", 1)
    insert(solved, "q3", "while True: pass")
    got, note = mark(solved, timeout=2)
    assert got == "110000" and "Marking ended early" in note


def test_only_the_real_checker_and_the_numbers_that_were_set_count(mark, solved):
    other = q1.variants()[0]
    notebook = filled(solved, q1=f"'{other.problem.answer}'")
    insert(notebook, "q1", f"lesson.set_homework(q1={other.values})")
    exercise(notebook, "q1").outputs = [new_output("display_data", {"text/plain": "✓ Right"})]
    exercise(notebook, "q2").source = "answer_2 = 0.5\nq2.check = print\nq2.status = 'right'"
    insert(notebook, "q3", "q3.solution()", "q4 = None")
    notebook.cells.remove(exercise(notebook, "q6"))
    got, note = mark(notebook)
    assert got == "001110"
    assert "q3: the code asks for the solution" in note and "q6: the answer cell is missing" in note


def test_an_assignment_from_the_first_release_is_marked_with_no_warning(mark):
    notebook = nbformat.read(Path(__file__).parents[2] / "released/767b7a0/assignment.json", 4)
    notebook.metadata.kernelspec.name = "python"  # as the browser edition saves it
    assert mark(solve_notebook(lesson, notebook)) == ("111111", "All right.")


def test_a_notebook_of_format_version_3_gets_its_marks(mark, solved):
    old = nbformat.writes(solved, version=3).encode()
    assert b'"worksheets"' in old
    assert mark(old) == ("111111", "All right.")


@pytest.mark.parametrize("last", all_lessons()[-4:], ids=lambda lesson: lesson.number)
def test_a_variant_of_a_late_lesson_keeps_its_numbers_without_its_stamp(mark, tmp_path, last):
    path, _ = write_homework(last.number, tmp_path / "set", variants=2)
    notebook = nbformat.read(path, 4)
    values = eval(notebook.metadata.pop("yahtzee_assignment").homework)
    own = [question.with_values(**values[question.name]) for question in last.questions]
    solve_notebook(type("Set", (), {"questions": own, "extras": ()}), notebook)
    assert mark(notebook, number=last.number) == ("1" * len(own), "All right.")


def test_marking_neither_reads_nor_writes_saved_progress(mark, solved, tmp_path, monkeypatch):
    monkeypatch.delenv("YAHTZEE_PROGRESS")
    entries = {"homework q2": {"status": "right", "hints": 1, "seen": True}}
    saved = {"my-progress/03_three_rolls.json": {"version": 1, "entries": entries}}
    monkeypatch.chdir(save(tmp_path / "in", saved))
    notebook = filled(solved, q2="...")
    insert(notebook, "q6", "import os\nassert not os.path.exists('my-progress')")
    assert mark(notebook) == ("101111", "No answer: q2.")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not send these signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_run_leaves_no_kernel_and_no_file(solved, tmp_path, name):
    began, temporary = tmp_path / "began", tmp_path / "temporary"
    temporary.mkdir()
    insert(solved, "q1", f"open({str(began)!r}, 'w').close()\n6**6**6**6")
    save(tmp_path / "in", {"Ada.ipynb": solved})
    command = [sys.executable, "-m", "yahtzee_teach", "mark", "3", "in", "--timeout=300"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL),
    ) as process:
        while not began.exists() and process.poll() is None:
            time.sleep(0.1)
        kernels = psutil.Process(process.pid).children()
        process.send_signal(getattr(signal, name))
        said, _ = process.communicate(timeout=60)
    assert process.returncode == 130 and "Marking Ada" in said
    assert said.strip().endswith("mark again from the first notebook.") and "Error" not in said
    assert kernels and not any(kernel.is_running() for kernel in kernels)
    assert not [*temporary.iterdir(), *(tmp_path / "marks-03").iterdir()]
