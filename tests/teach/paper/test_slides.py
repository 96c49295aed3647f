import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from yahtzee_lib.common.workbook import lesson_paths
from yahtzee_lib.exercises import all_lessons
from yahtzee_teach.paper.printouts import make_slides
from yahtzee_teach.paper.texts import lesson_setting

PLANS = (Path(__file__).parents[3] / "docs" / "teaching.md").read_text("utf-8")
PERFECT_MEAN = 254.5877
pytestmark = pytest.mark.slow


def letters(text):
    return re.sub(r"[\W_]", "", text.lower())


@pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)
def test_a_lessons_slides_run_from_its_title_to_its_plans_exit_question(path):
    number = path.name[:2]
    (page,) = make_slides([number]).files.values()
    slides = BeautifulSoup(page.decode(), "html.parser").select("section")
    assert 8 <= len(slides) <= 14
    assert f"# {slides[0].h1.text}\n" == json.loads(path.read_bytes())["cells"][0]["source"][0]
    headings = [slide.h2.text if slide.h2 else "" for slide in slides]
    predictions = [place for place, heading in enumerate(headings) if heading == "Predict"]
    assert predictions and all(
        headings[p + 1] not in ("Predict", "Exit question") for p in predictions
    )
    assert any(slide.figure for slide in slides)
    for slide in slides:
        assert not slide.select("pre, code") and not re.search(r"\$|\\[a-z]|\*\*|\|-", slide.text)
    for mean in re.findall(r"(?i)perfect play averages (\d+(?:\.\d+)?)", page.decode()):
        assert float(mean) == round(PERFECT_MEAN, len(mean.partition(".")[2]))
    plan = PLANS.partition(f"### {number} ")[2].partition("\n#")[0]
    assert headings[-2] == "Exit question"
    assert letters(slides[-2].p.text) in letters(plan.partition("Exit question:")[2])


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.number)
def test_a_lessons_settings_name_things_that_exist(lesson):
    questions = {question.name: question for question in lesson.questions + lesson.extras}
    named = {
        *lesson_setting(lesson.number, "minutes"),
        *lesson_setting(lesson.number, "exam_style"),
    }
    assert named and named <= set(questions)


def test_the_teachers_menus_load_nothing_that_a_browser_lacks():
    code = "import sys, yahtzee_teach.desk; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "jinja2" in loaded and not {"nbconvert", "nbformat", "bs4"} & set(loaded)
