"""Setting homework in the teacher's notebook."""

import json
import secrets

import pytest
from bs4 import BeautifulSoup
from desk_widgets import Tab

from yahtzee_lib.common.workbook import WIDGET_VIEW, strip_widgets
from yahtzee_teach.desk import Desk
from yahtzee_teach.desk.shelf import MAX_OWN_QUESTIONS, QUESTIONS, as_file
from yahtzee_teach.homework.links import Homework
from yahtzee_teach.homework.own import OwnQuestion

SITE = "https://example.org/dice/"
COINS = OwnQuestion("Two coins: <b>two</b> heads, for $1 or $2?", "1/4", (("1/3", "HT ≠ TH."),))
SAVED = f"{QUESTIONS}.json"


@pytest.fixture
def visit(tmp_path):
    """Opens the notebook afresh, as a reload does."""
    return lambda: Tab(Desk(tmp_path).set.box)


def type_in(tab, question):
    tab["Wording"], tab["Answer"] = question.wording, question.answer
    for number, (text, message) in enumerate(question.wrong, 1):
        tab[f"Wrong answer {number}"], tab[f"Feedback {number}"] = text, message
        tab.press("Another wrong answer")
    return tab


def link_on(tab):
    box = tab.page.select_one(".desk-link input")
    return box and box["value"]


def get_link(tab):
    tab["Your site's address"] = SITE
    return link_on(tab.press("Get the link"))


def kept(tab):
    entries = json.loads(tab.files[SAVED])["entries"] if SAVED in tab.files else []
    return list(map(OwnQuestion.read, entries))


def test_a_link_holds_what_was_chosen_and_is_there_on_the_next_visit(visit):
    tab = visit()
    tab.choose("Start from", "Homework 10")
    tab.choose("Start from", "Homework 03")
    tab["Exercise 3"] = False
    type_in(tab, COINS).press("Add this question")
    tab.choose("Exercises of lesson", "01")
    tab["Exercise 2"], tab["Title"] = True, '12B "<i>"'
    link = get_link(tab)
    assert link == Homework(("01 q2", "03 q2", COINS), '12B "<i>"').link(SITE)
    assert COINS.wording in tab.text and not tab.page("b") and not tab.page("i")
    assert tab.files["homework-qr-code.png"].startswith(b"\x89PNG")
    tab["Exercise 1"] = True
    assert not link_on(tab), "a link that is out of date must not be copied"

    later = visit()
    later.choose("Start from", "12B")
    assert link_on(later) == link and later["Your question 1"].value


def test_the_menu_names_topics_and_the_summary_is_in_the_pupils_order(visit):
    tab = visit()
    tab.choose("Start from", "conditional")
    tab["Exercise 8"] = tab["Exercise 2"] = True
    assert "Lesson 10, exercises 2, 3, 4, 8" in tab.text
    assert tab["Exercise 6"].description.endswith("in Homework 10b")


def test_a_question_left_in_the_form_is_added_or_else_stops_the_link_and_the_printing(tmp_path):
    desk = Desk(tmp_path)
    tab, printing = Tab(desk.set.box), Tab(desk.print.box)
    tab["Wording"] = "Half typed"
    assert not get_link(tab) and "cannot be added" in tab.problem
    assert "cannot be added" in tab.press("Print it").problem and desk.tabs.selected_index == 0
    printing.choose("Make", "The homework in Set")
    assert "cannot be added" in printing.press("Make the files").problem and not printing.files

    link = get_link(type_in(tab, COINS))
    assert Homework.from_link(link).questions == ("01 q5", "01 q6", COINS)
    assert "has been added" in tab.text and kept(tab) == [COINS] and not tab["Wording"].value
    type_in(tab, OwnQuestion("A six?", "1/6")).press("Print it")
    assert "2 questions of your own" in printing.text and not link_on(tab)
    assert all(b"A six?" in file for file in list(printing.files.values())[:2])


def test_with_no_site_it_says_what_to_do_and_offers_a_notebook(visit):
    tab = visit().press("Get the link")
    assert "browser.md" in tab.text and not link_on(tab)
    assert list(tab.files) == ["01_counting_outcomes_homework_5-6.ipynb"]
    tab["Your site's address"] = "javascript:alert(1)"
    assert "https://example.org" in tab.press("Get the link").problem
    tab["Your site's address"] = "127.0.0.1:8000"
    assert "only on this computer" in tab.press("Get the link").text


def test_homework_with_python_is_a_notebook_of_one_lesson(visit):
    tab = visit()
    tab["Exercise 3"] = True
    assert not get_link(tab)
    assert list(tab.files) == ["01_counting_outcomes_homework_3-5-6.ipynb"]
    type_in(tab, COINS).press("Add this question")
    assert "Exercise 3 of lesson 01 needs Python" in tab.press("Get the link").problem


def test_a_long_link_has_no_qr_code_and_an_empty_homework_no_link(visit):
    tab = visit()
    tab.choose("Start from", "No questions")
    assert not get_link(tab) and "at least one question" in tab.problem
    type_in(tab, OwnQuestion(secrets.token_urlsafe(700), "2")).press("Add this question")
    assert get_link(tab) and "no QR code" in tab.text and not tab.page("img")


@pytest.mark.parametrize(
    ("answer", "wrong", "said"),
    [
        ("3/8", "", "exactly 3/8 (37.5%)"),
        ("0.167", "", "0.167, rounded"),
        ("216", "18", "the whole number 216"),
        ("yes", "no", "a choice, in alphabetical order. The right one is (b)"),
        ("yes", "", "does not read as one number"),
        ("1/2", "50%", "is the right answer too"),
    ],
)
def test_the_form_says_how_it_read_the_answer(visit, answer, wrong, said):
    tab = visit()
    tab["Wording"], tab["Answer"], tab["Wrong answer 1"] = "Well?", answer, wrong
    assert said in tab.text


def test_nothing_typed_is_lost_to_a_reload_an_edit_or_a_second_window(visit):
    tab, other = visit(), visit()
    second = OwnQuestion("How many?", "36", (("12", "You added."), ("21", "Order counts.")))
    type_in(other, second)
    assert visit()["Feedback 2"].value == "Order counts."
    other.press("Add this question")
    type_in(tab, COINS).press("Add this question")
    assert kept(visit()) == [second, COINS] and not visit()["Wording"].value

    tab["Wording"] = "Half typed"
    assert "Finish that" in tab.press("Edit").problem and tab["Wording"].value == "Half typed"
    tab.press("Clear the form").press("Edit")["Answer"] = "0.25"
    edited = OwnQuestion(COINS.wording, "0.25", COINS.wrong)
    assert kept(tab.press("Keep the changes")) == [second, edited]
    assert Homework.from_link(get_link(tab)).questions == ("01 q5", "01 q6", edited)
    assert kept(tab.press("Remove")) == [second]
    assert Homework.from_link(get_link(tab)).questions == ("01 q5", "01 q6")
    tab.press("Undo Remove")
    assert kept(visit()) == [second, edited]


def test_questions_go_to_a_colleague_in_a_file(visit, tmp_path_factory):
    saved = type_in(visit(), COINS).press("Add this question").files[SAVED]
    tab = Tab(Desk(tmp_path_factory.mktemp("colleague")).set.box)
    for data in saved, saved.decode().replace("\n", "\r\n").encode("utf-8-sig"):
        tab.upload("Load questions", {"q.json.txt": data}, part=50)
        assert kept(tab) == [COINS]
    for data, said in [
        (b"", "damaged"),
        (b"\x89PNG\xff", "another kind of file"),
        (saved.replace(b'"version": 1', b'"version": 2'), "later release"),
        (saved.replace(b'"1/4"', b"4"), "question 1"),
        (as_file(QUESTIONS, [{}] * (MAX_OWN_QUESTIONS + 1)), "limit"),
    ]:
        tab.upload("Load questions", {"bad.json": data})
        assert said in tab.problem and kept(tab) == [COINS]


def test_a_damaged_file_is_left_alone_and_the_link_still_comes(visit, tmp_path):
    type_in(tab := visit(), COINS).press("Add this question")
    get_link(tab)
    paths = [tmp_path / "my-progress" / name for name in (SAVED, "homework-set.json")]
    for path in paths:
        path.write_bytes(path.read_bytes()[:-9])
    before = [path.read_bytes() for path in paths]
    tab = type_in(visit(), COINS).press("Add this question")
    assert not get_link(tab) and tab["Wording"].value == COINS.wording
    assert get_link(tab.press("Clear the form"))
    assert all(path.name in visit().problem for path in paths)
    assert [path.read_bytes() for path in paths] == before


@pytest.mark.parametrize(("start", "sheets"), [("Homework 03", 3), ("No questions", 1)])
def test_a_homework_prints_with_its_own_questions(tmp_path, start, sheets):
    desk = Desk(tmp_path)
    tab = Tab(desk.set.box)
    tab.choose("Start from", start)
    for question in COINS, OwnQuestion("A six?", "0.167"):
        type_in(tab, question).press("Add this question")
    tab.press("Print it")
    assert desk.tabs.selected_index == 1
    pages = (BeautifulSoup(file, "html.parser") for file in Tab(desk.print.box).files.values())
    sheet, key, grid = pages
    assert sheet.text.count(COINS.wording) == len(sheet.select(".sheet")) == sheets
    assert len({each.select_one(".prompt").text for each in sheet.select(".sheet")}) == sheets
    assert "HT ≠ TH." in key.text and not {"1/4", "TH.", "seed"} & set(sheet.text.split())
    assert [cell.text for cell in grid("td")[-2:]] == ["1/4 (25%)", "0.167"]


def test_opening_writes_nothing_and_saving_keeps_no_widget(tmp_path):
    shown = Desk(tmp_path)._repr_mimebundle_()
    notebook = {"cells": [{"outputs": [{"data": shown}]}], "metadata": {"widgets": "the grid"}}
    saved = json.dumps(strip_widgets(notebook, only_pictured=True))
    assert WIDGET_VIEW in shown and WIDGET_VIEW not in saved and "the grid" not in saved
    assert not list(tmp_path.iterdir())
