"""On the site, the teacher's notebook starts without the packages that draw pictures."""

import subprocess
import sys
from pathlib import Path

import pytest

from yahtzee_lib.exercises import all_lessons
from yahtzee_teach.homework.assignments import homework_notebooks
from yahtzee_teach.homework.plans import BY_HAND
from yahtzee_teach.site.downloads import PINS

MODULES = {"pillow": "PIL", "python-dateutil": "dateutil"}
SET_AND_MARK = """
import sys
from pathlib import Path

sys.modules.update(dict.fromkeys(sys.argv[2:]))  # so that none of them can be imported

from desk_widgets import Tab
from handed_in import hand_in
from yahtzee_teach.desk import Desk, naming
from yahtzee_teach.homework.links import Homework, find_lesson

desk = Desk(folder := Path(sys.argv[1]))
setting, marking = Tab(desk.set.box), Tab(desk.mark.box)
setting["Your site's address"] = "example.org"
for _, lesson in naming.lessons():
    setting.choose("Start from", f"Homework {lesson}")
    assert setting.press("Get the link").files, setting.problem
    marking["Homework"] = lesson
    marking.upload("Add pupils' files", {"a.ipynb": (folder / lesson).read_bytes()}, part=10**6)
    assert marking.files, marking.problem
    marking.press("Clear")

    every = Homework.of(lesson, range(1, len(find_lesson(lesson).questions) + 1))
    by_hand = [" ".join(task.key) for task in every.tasks if task not in every.programming]
    homework = Homework(tuple(by_hand))
    marking.choose("Homework", "whose link")
    marking["The homework's link"] = homework.link("example.org")
    marking["Pasted codes"] = hand_in(homework, "Pupil A", "r" * len(by_hand))
    assert marking.files, marking.problem
    marking["Pasted codes"] = ""
"""


@pytest.mark.slow
def test_every_lesson_is_set_by_link_and_marked_without_them(tmp_path):
    for lesson in all_lessons():
        if lesson.number in BY_HAND:
            numbers = [int(question.name[1:]) for question in lesson.questions]
            (notebook,) = homework_notebooks(lesson.number, numbers).values()
            (tmp_path / lesson.number).write_bytes(notebook)
    absent = [MODULES.get(name, name) for name in PINS["drawing"]]
    command = [sys.executable, "-c", SET_AND_MARK, tmp_path, *absent]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
