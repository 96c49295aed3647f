"""A learner who stops half-way, and comes back."""

import json

import pytest
from lab import Notebook, workbook
from playwright.sync_api import expect

from yahtzee_lib.common.workbook import survey
from yahtzee_lib.exercises.lesson01 import q5

pytestmark = pytest.mark.slow
LESSON = "01_counting_outcomes.ipynb"


def test_work_and_progress_are_there_on_the_second_visit(browser, tmp_path, monkeypatch):
    monkeypatch.delenv("YAHTZEE_PROGRESS")
    with workbook(tmp_path) as url_of:
        lesson = Notebook(browser, url_of(LESSON))
        lesson.run(lesson.cell("answer_2"), "answer_2 = 91/ / 216\nq2.check(answer_2)")
        lesson.menu("Run", "Run All Cells")  # goes on past that slip
        expect(lesson.cell("progress()")).to_contain_text("0 of 6 right")
        output = lesson.run(lesson.cell("q5.check"), "q5.check(10 * 9 * 8 * 30)")
        expect(output).to_contain_text(q5.problem.judge(10 * 9 * 8 * 30).diagnosis)
        expect(lesson.widgets).to_have_count(1)
        lesson.run(lesson.cell("answer_2"), "answer_2 = 42.1%\nq2.check(answer_2)")
        expect(lesson.cell("answer_2")).to_contain_text("✓ Right")
        for _ in range(180):  # nobody presses Save, and a busy JupyterLab saves less often
            if "answer_2 = 42.1%" in (tmp_path / LESSON).read_text("utf-8"):
                break
            lesson.page.wait_for_timeout(500)
        assert lesson.outside_requests == []
        lesson.close()  # and its kernel
        assert "widget-view" not in (tmp_path / LESSON).read_text("utf-8")
        assert "answer_2 = 42.1%" in (tmp_path / LESSON).read_text("utf-8")
        assert survey(tmp_path)[0].name == LESSON
        saved = json.loads((tmp_path / "my-progress" / "01_counting_outcomes.json").read_bytes())
        assert saved["entries"]["01 q2"]["status"] == "right"

        lesson = Notebook(browser, url_of(LESSON))
        expect(
            lesson.cell("pattern_explorer()").get_by_role("img", name="outcomes")
        ).to_be_attached()
        output = lesson.run(lesson.cell("answer_1"), "answer_1 = 12**3\nq1.check(answer_1)")
        expect(output).to_contain_text("Run All Above Selected Cell")
        lesson.menu("Run", "Run All Above Selected Cell")
        output = lesson.run(lesson.cell("answer_1"), "q1.check(12**3)\nprogress()")
        expect(output).to_contain_text("2 of 6 right")
        lesson.page.close()
