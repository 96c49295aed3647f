"""What a learner does in an answer cell: it is ordinary Python, and it is remembered."""

import json
import re
from types import SimpleNamespace

import pytest

from yahtzee_lib.common.workbook import copy_lessons
from yahtzee_lib.exercises.checker import advice


def test_what_an_answer_cell_sets_changes_or_deletes_stays_so(restart):
    run = restart()
    run("total, usual, spare = 1, {'chance': 22}, 0")
    answer = "total = 6**5\nusual['chance'] = 13\ndel spare\nanswer_1 = 6\nq1.check(answer_1)"
    assert "✓ Right" in run(answer)
    assert run("print(total, usual, 'spare' in globals())") == "7776 {'chance': 13} False\n"


def test_a_checked_function_goes_on_seeing_the_notebooks_names(restart):
    run = restart()
    run("times = 3\ndef by(): return 0")
    source = "times = 2\ndef by(): return times\ndef double(n): return by() * n\nq2.check(double)"
    assert "✓ Right" in run(source)
    assert run("print(double(5))") == "10\n"
    assert run("times = 7\nprint(double(5))") == "35\n"


def test_a_hint_left_beside_the_answer_stays_at_one_and_goes_once_right(restart):
    run = restart()
    for guess in 1, 2, 3:
        assert "Hint 1 of 3" in run(f"q1.hint()\nq1.check({guess})")
    assert "Hint" not in run("q1.hint()\nq1.check(6)")
    assert "Hint 2 of 3" in run("q1.hint()")


def test_common_slips_get_advice(restart):
    run = restart()
    assert re.search(r"brackets.*hint\(\)", run("q1.hint"))
    assert re.search(r"brackets.*progress\(\)", run("lesson.progress"))
    assert "Run All Above" in run("step(2, 3)")
    for slip in "q1.check(1 - 0.95^17)", "q1.check(6^5)":
        assert "write 2**3" in run(slip)
    assert run("print('6^5')  # 6^5") == "6^5\n"
    run("answer_1 = 42.1%  # a chance")
    assert run("print(repr(answer_1), 7 % 4)") == "'42.1%' 3\n"


@pytest.mark.parametrize(
    ("cell", "wanted"),
    [
        ("answer_1 = “a”", "a"),
        ("answer_1 = 25/36 × 5/9  # two steps", "25/36 × 5/9"),
        ("answer_1 = 9 101/143", "9 101/143"),
        ("answer_1 = 0.667 (3sf)", "0.667 (3sf)"),
        ("answer_1 = 0.666...", "0.666..."),
        ("answer_1 = 10C3", "10C3"),
        ("answer_1 = X ≥ 17", "X ≥ 17"),
        ("answer_1 = 2 2 6", "2 2 6"),
        ("answer_1 = 1 in 1296", "1 in 1296"),
        ('answer_1 = {"low": 22.4%, "high": 33.6%}', {"low": "22.4%", "high": "33.6%"}),
        ("answer_1 = {\n    “low”: 22,4 %,  # ±\n    2: 1/3,\n}", {"low": "22,4 %", 2: 1 / 3}),
        ("answer_1 = [½,5%, 3]", ["½", "5%", 3]),
        ("half = 3 ÷ 6\nanswer_1 = half² × 8 − 1", 1),
    ],
)
def test_what_python_cannot_read_is_not_run_and_gets_lines_that_work(restart, cell, wanted):
    run = restart()
    said = run(f"{cell}\nq1.check(6)")
    assert "Right" not in said and run("print('answer_1' in globals())") == "False\n"
    advised = iter(said.split(":\n")[-1].splitlines())
    sound = ("answer_1 = {", "    2: 1/3,", "}")
    run("\n".join(line if line in sound else next(advised) for line in cell.splitlines()))
    assert run(f"print(answer_1 == {wanted!r})") == "True\n"


def test_a_slip_in_real_python_is_not_told_to_become_text(restart):
    run = restart()
    for cell in "answer_1 = Fraction(1, 6", "answer_1 = 1/6 +", "answer_1 = len(5)", "if 1 = 2: 3":
        assert "Copy" not in run(cell)
    run("from fractions import Fraction")
    assert "Copy" not in run("answer_1 = Fraction(1, 6) * (2 + 3)\nlen(5)")
    assert 'q1.check("3!")' in run("q1.check(3!)")


def test_only_the_browser_edition_is_told_to_carry_on(restart, monkeypatch):
    run = restart()
    assert "Carry on" not in run("step(2, 3)")
    monkeypatch.setattr(advice, "sys", SimpleNamespace(platform="emscripten"))
    assert "Carry on" in run("step(2, 3)")


def test_progress_and_hints_survive_a_restart_and_other_lessons(restart):
    run = restart()
    run("q1.hint()")
    run("q1.check(6)")
    restart("02")("q1.check(0)")
    run = restart()
    run("q2.check(lambda n: n + n)")
    assert "2 of 2 right" in run("lesson.progress()")
    assert "Hint 1 of 3" in run("q1.hint()")  # as Restart and Run All does
    assert "Hint 2 of 3" in run("q1.hint()")


def test_a_fresh_copy_a_renamed_copy_and_homework_each_start_with_none(
    restart, tmp_path, monkeypatch
):
    restart()("q1.check(6)")
    assert "1 of 2" in restart()("lesson.progress()")
    homework = restart()
    homework("lesson.set_homework(q1={'n': 7})")
    assert "0 of 1" in homework("lesson.progress()") and "Right" in homework("q1.check(7)")
    with monkeypatch.context() as patched:
        patched.setenv("JPY_SESSION_NAME", str(tmp_path / "second try.ipynb"))
        assert "0 of 2" in restart()("lesson.progress()")
    copy_lessons(tmp_path)
    assert "0 of 2" in restart()("lesson.progress()")


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\x00", b"[1]", b"[" * 100_000, b'{"version": 1, "entries": {"01 q1": [3]}}', None],
    ids=["empty", "binary", "a list", "deep", "a bad entry", "a folder"],
)
def test_a_damaged_or_unwritable_file_stops_nothing(content, restart, tmp_path):
    file = tmp_path / "my-progress" / "01_counting_outcomes.json"
    file.parent.mkdir()
    file.mkdir() if content is None else file.write_bytes(content)
    run = restart()
    assert "Right" in run("q1.check(6)") and "1 of 2" in run("lesson.progress()")
    assert ("1 of 2" in restart()("lesson.progress()")) == (content is not None)


def test_version_one_is_read_and_a_later_version_is_left_alone(restart, tmp_path):
    file = tmp_path / "my-progress" / "01_counting_outcomes.json"
    file.parent.mkdir()
    entries = {"01 q1": {"status": "right", "hints": 2, "seen": False}}
    file.write_text(json.dumps({"version": 1, "entries": entries}), "utf-8")
    assert "1 of 2" in restart()("lesson.progress()")
    file.write_text('{"version": 2}', "utf-8")
    restart()("q1.check(6)")
    assert file.read_text("utf-8") == '{"version": 2}'


def test_it_can_be_turned_off(restart, tmp_path, monkeypatch):
    restart()("q1.check(6)")
    monkeypatch.setenv("YAHTZEE_PROGRESS", "off")
    assert "0 of 2" in restart()("lesson.progress()")
    restart("02")("q1.check(6)")
    assert len(list(tmp_path.glob("my-progress/*.json"))) == 1
