"""Each lesson in a real JupyterLab. The fixture fails on error output or an outside request."""

import pytest
from playwright.sync_api import expect

from yahtzee_lib.common.workbook import lesson_paths

pytestmark = pytest.mark.slow

# These widgets are not moved by sliders and menus, and have tests of their own.
PLAYED_ELSEWHERE = {"00": 1, "08": 2, "09": 1}
CONTROLS = ".noUi-handle, select"


def nudge(control):
    """Move a slider or a menu one place from the keyboard."""
    control.focus()
    if control.evaluate("control => control.tagName") == "SELECT":
        at_end = control.evaluate("menu => menu.selectedIndex == menu.length - 1")
        control.press("ArrowUp" if at_end else "ArrowDown")
    else:
        at_end = control.get_attribute("aria-valuenow") == control.get_attribute("aria-valuemax")
        control.press("ArrowLeft" if at_end else "ArrowRight")


@pytest.mark.parametrize("name", [path.name for path in lesson_paths()])
def test_it_runs_and_every_control_changes_its_picture(open_lesson, name):
    lesson = open_lesson(name)
    lesson.run_all()
    expect(lesson.widgets.first).to_be_attached()
    explorers = lesson.root.locator(".yahtzee-widget:not(.yahtzee-card)")
    explorers = explorers.filter(has=lesson.page.locator(CONTROLS))
    assert lesson.widgets.count() - explorers.count() <= PLAYED_ELSEWHERE.get(name[:2], 0)
    for widget in explorers.all():
        widget.scroll_into_view_if_needed()
        picture = widget.locator("img")
        for control in widget.locator(CONTROLS).all():
            before = picture.get_attribute("src")
            nudge(control)
            expect(picture).not_to_have_attribute("src", before)
            expect(picture).to_have_count(1)
    assert lesson.root.locator(".jp-OutputArea img:not([alt]), img[alt='']").count() == 0


def test_a_wrong_answer_and_then_a_right_one(open_lesson):
    lesson = open_lesson("01_counting_outcomes.ipynb")
    lesson.run_all()
    output = lesson.run(lesson.cell("q5.check"), "q5.check(10 * 9 * 8 * 30)")
    expect(output).to_contain_text("You counted each two-pair outcome twice")
    output = lesson.run(lesson.cell("q5.check"), 'q5.check("10,800")')
    expect(output).to_contain_text("✓ Right")
    expect(lesson.run(lesson.cell("progress()"), "progress()")).to_contain_text("1 of 6 right")


def test_a_saved_lesson_reopens_with_pictures_of_its_widgets(open_lesson, folder):
    name = "04_expected_rolls.ipynb"
    lesson = open_lesson(name)
    lesson.run_all()
    with lesson.page.expect_response(lambda r: r.request.method == "PUT" and name in r.url):
        lesson.page.keyboard.press("ControlOrMeta+s")
    expect(open_lesson(name).root.get_by_alt_text("waits are over by roll 3")).to_be_attached()
    assert "widget-view" not in (folder / name).read_text("utf-8")
