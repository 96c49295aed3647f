"""Marking in the teacher's notebook."""

from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from desk_widgets import Tab
from handed_in import hand_in

from yahtzee_teach.desk import Desk, naming, uploads
from yahtzee_teach.homework.assignments import homework_notebooks
from yahtzee_teach.homework.links import Homework
from yahtzee_teach.homework.own import OwnQuestion

COINS = Homework((OwnQuestion("Two heads?", "1/4", (("1/3", "HT is not TH."),)),))
FILES = "Add pupils' files"


def zipped(files):
    with ZipFile(saved := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


@pytest.fixture
def tab(tmp_path):
    tab = Tab(Desk(tmp_path).mark.box)
    tab["The homework's link"] = COINS.link("example.org")
    return tab


def test_files_in_several_goes_and_codes_make_one_grid_that_is_never_saved(tab, tmp_path):
    tab.upload(FILES, {"a.txt": hand_in(COINS, "Pupil A", "r").encode(), "empty.txt": b""}, part=7)
    tab.upload(FILES, {"class.zip": zipped({"b.txt": hand_in(COINS, "Pupil B", "w")})})
    tab["Pasted codes"] = f"Here is mine: {hand_in(COINS, 'Pupil C', 'w')} Thanks!"
    tab["Or paste the names"] = "Pupil A\nPupil B\nPupil C\nPupil D"
    assert all(f"Pupil {letter}" in tab.text for letter in "ABCD") and "answered 1/3" in tab.text
    assert {name.rpartition(".")[2] for name in tab.files} == {"html", "csv", "zip"}
    assert not list(tmp_path.iterdir())
    tab["Or paste the names"] = ""
    assert "Pupil C" in tab.press("Clear").text and "Pupil A" not in tab.text
    tab["Pasted codes"] = ""
    assert "Pupil C" not in tab.text and not tab.files


def test_a_gradebook_comes_back_filled_in(tab):
    sheet = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 7,Pupil A,,10,"
    work = {"Pupil A_7_assignsubmission_file/work.txt": hand_in(COINS, "Pupil A", "r")}
    tab.upload("Choose a gradebook", {"grades.csv": sheet.encode()})
    tab.upload(FILES, {"class.zip": zipped(work)})
    assert any(b"Participant 7,Pupil A,10" in data for data in tab.files.values())


def test_the_latest_homework_is_chosen_unless_marking_is_under_way(tmp_path):
    desk = Desk(tmp_path)
    setting, tab = Tab(desk.set.box), Tab(desk.mark.box)
    setting.press("Get the link")
    first = tab["Homework"].value
    assert first == desk.set.homework()
    tab["Pasted codes"] = hand_in(first, "Pupil A", "rw")
    setting["Title"] = "Next week"
    setting.press("Get the link")
    assert tab["Homework"].value == first and tab.files
    later = Tab(Desk(tmp_path).mark.box)
    assert later["Homework"].value.title == "Next week"
    later["Pasted codes"] = tab["Pasted codes"].value
    assert "Hand-ins that answer “Homework 01: Counting outcomes" in later.text


def test_homework_set_in_one_minute_under_one_title_has_different_names():
    others = [OwnQuestion("Two tails?", "1/4")], ["03 q2"]
    homework = [Homework(tuple(each), "Friday") for each in (*others, COINS.questions)]
    named = naming.set_before(dict.fromkeys([*homework, COINS], datetime(2026, 3, 2, 9)))
    assert [name.partition("09:00: ")[2] for name, _ in named] == [
        "Friday (version 3: 1 question of your own)",
        "Friday (version 2: lesson 03, exercise 2)",
        "Friday (version 1: 1 question of your own)",
        "1 question of your own",
    ]


def test_files_with_no_work_are_named_and_a_class_list_is_shown_its_place(tab):
    tab.upload(FILES, {"a.txt": hand_in(COINS, "Pupil A", "r").encode()})
    assert "No work to mark" not in tab.text
    tab.upload(FILES, {"photo.jpg": b"x"})
    assert "found in photo.jpg." in tab.text and "goes under" not in tab.text
    names = {"set 2.CSV": b"Name\nPupil A\nPupil B"}
    tab.upload(FILES, names)
    assert "set 2.CSV, photo.jpg. A class list or a gradebook goes under “See who" in tab.text
    tab.upload("Choose a class list", names)
    assert "Missing: 1" in tab.text and "goes under" not in tab.text


def test_notebooks_are_marked_by_lesson_on_the_exercises_named(tab):
    (notebook,) = homework_notebooks("03", [2, 3]).values()
    tab.choose("Homework", "Notebooks of lesson 03")
    tab.upload(FILES, {"Pupil A.ipynb": notebook})
    both = tab.files
    tab["Exercises to mark"] = "2"
    assert both and tab.files and tab.files != both
    tab["Exercises to mark"] = "2-3"
    assert "such as 2, 3" in tab.problem and not tab.files


def test_what_cannot_be_marked_is_explained_and_leaves_no_old_grid(tab, monkeypatch):
    work = hand_in(COINS, "Pupil A", "r").encode()
    monkeypatch.setattr(uploads, "MAX_UPLOAD_BYTES", len(work) + 10)
    tab.upload(FILES, {"a.txt": work})
    for size in 11, 9999:
        tab.upload(FILES, {"photo.jpg": bytes(size)})
        assert "the limit is" in tab.problem and "photo.jpg" not in tab.text and tab.files
    tab["The homework's link"] = COINS.link("example.org")[:-9]
    assert "cut short" in tab.problem and "Pupil A" not in tab.text and not tab.files
