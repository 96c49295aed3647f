"""Marking what comes back from the homework page, by every route that it can take."""

import io
import textwrap

import nbformat
import openpyxl
import pytest
from bs4 import BeautifulSoup
from handed_in import as_csv, as_file, filled, hand_in, table, zipped

from yahtzee_lib.exercises import Number, all_lessons
from yahtzee_lib.exercises.checker.record import Record, Try
from yahtzee_lib.exercises.lesson03 import q1, q2
from yahtzee_teach.homework import codes
from yahtzee_teach.homework.assignments import homework_notebooks
from yahtzee_teach.homework.hand_ins import HandIn
from yahtzee_teach.homework.links import Homework
from yahtzee_teach.homework.own import OwnQuestion
from yahtzee_teach.marking import reader
from yahtzee_teach.marking.marks import mark_work
from yahtzee_teach.marking.returned import Upload

SET = Homework.of("03", [1, 2])
CLASS = {"Ana": "rr", "Bo": "wm", "Zoë": "s-"}
CODES = {name: hand_in(SET, name, answers) for name, answers in CLASS.items()}
FORM = [["Timestamp", "Your code"], *(["2026-12-01 09:00", code] for code in CODES.values())]


def pasted(*found):
    return [Upload("pasted.txt", "\n".join(found).encode())]


def marks_of(marks):
    return [(row.pupil, None if row.share is None else row.total) for row in marks.rows]


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def grid(marks):
    rows = BeautifulSoup(marks.overview(), "html.parser").select(".grid tbody tr")
    return [[" ".join(cell.text.split()) for cell in row.select("th, td")] for row in rows]


ROUTES = {
    "pasted": {"pasted.txt": " ".join(CODES.values()).encode()},
    "pasted with no gaps": {"pasted.txt": "".join(CODES.values()).encode()},
    "in a chat": {"a.txt": "".join(f"Here miss {c.lower()} thanks!\n" for c in CODES.values())},
    "wrapped by mail": {"a.eml": "\r\n".join(textwrap.wrap(" ".join(CODES.values()), 72))},
    "as Unicode text": {"a.txt": "\n".join(CODES.values()).encode("utf-16")},
    "as files": {f"{name}.txt.json": code for name, code in CODES.items()},
    "as a form's CSV": {"form.csv": as_csv(FORM)},
    "with semicolons and a title": {"form.csv": as_csv([["Class 12"], [], *FORM], ";", "utf-16")},
    "as a form's workbook": {"form.xlsx": as_xlsx(FORM)},
}


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_gives_the_same_marks_loose_or_zipped(route, tmp_path):
    loose = [Upload(name, as_file(data)) for name, data in ROUTES[route].items()]
    for returned in loose, [zipped(tmp_path / "all.zip", ROUTES[route])]:
        marks = mark_work(SET, returned)
        assert marks_of(marks) == [("Ana", 2), ("Bo", 1), ("Zoë", 1)]
        assert not marks.noted and not marks.remarks and not marks.passed_over


def test_the_grid_names_mistakes_and_help_and_says_what_to_teach_again():
    marks = mark_work(SET, pasted(*CODES.values(), hand_in(SET, "Cy", "wh")))
    first, second = (task.question.problem.mistakes[0].name for task in SET.tasks)
    assert grid(marks) == [
        ["Ana", "2/2", "✓", "✓"],
        ["Bo", "1/2", f"✗ {first}", f"✓ wrong at first: {second}"],
        ["Cy", "1/2", f"✗ {first}", "✓ after 2 hints"],
        ["Zoë", "1/2", "✓ after the solution", "○"],
    ]
    commonest = [(each.name, each.still, each.at_first) for each in marks.commonest]
    assert commonest == [(first, ["Bo", "Cy"], []), (second, [], ["Bo"])]
    assert marks.hardest == [(("03", "q1"), 2, 1), (("03", "q2"), 1, 2)]
    assert marks.weakest == ["Zoë", "Bo", "Cy"]
    page = marks.overview()
    assert (
        page.index(first)
        < page.index(marks.sections["03", "q1"])
        < page.index('<table class="grid')
    )


def test_a_hand_in_is_never_blamed_on_python():
    lesson, question, mistake = next(
        (lesson, question, mistake)
        for lesson in all_lessons()
        for question in lesson.questions
        for mistake in question.problem.mistakes
        if mistake.in_python and isinstance(question.problem, Number)
    )
    homework = Homework((f"{lesson.number} {question.name}",))
    tried = Try.of(question.values, mistake.value, question.problem.judge(mistake.value))
    work = HandIn("Ana", "a", homework.id, 1, (Record(lesson.number, question.name, tried),))
    (verdict,) = mark_work(homework, pasted(work.code())).rows[0].verdicts.values()
    assert mistake.name in tried.mistake and mistake.name not in verdict.mistake


def test_whoever_hands_in_twice_counts_once_by_the_later():
    early = hand_in(SET, "Ana", "rr", pupil="x", time=1)
    late = hand_in(SET, "ana Lee", "rw", pupil="x", time=2)
    for order in (early, late), (late, early, late):
        marks = mark_work(SET, pasted(*order))
        assert marks_of(marks) == [("ana Lee", 1)]
        assert "also handed in under the name Ana" in marks.rows[0].notes[0]


def test_two_pupils_of_one_name_are_never_merged():
    two = (hand_in(SET, "Sam", answers, pupil=answers) for answers in ("rr", "ww"))
    assert sorted(marks_of(mark_work(SET, pasted(*two)))) == [("Sam", 0), ("Sam", 2)]


def test_a_copied_hand_in_takes_nobodys_row_and_is_pointed_out():
    two = (hand_in(SET, name, "rr", pupil="x") for name in ("Ana", "Bo"))
    marks = mark_work(SET, pasted(*two))
    assert marks_of(marks) == [("Ana", 2), ("Bo", 2)] and marks.noted == marks.rows


def test_a_platforms_id_joins_two_devices_and_a_code_sent_another_way(tmp_path):
    files = {
        "Ana Lee_7_assignsubmission_file/a.txt": hand_in(SET, "A", "ww", pupil="phone"),
        "Ana Lee_7_assignsubmission_onlinetext/onlinetext.html": (
            f"<p>{hand_in(SET, 'Ana', 'rw', pupil='laptop', time=2)}</p>"
        ),
        "Bo Ruiz_8_assignsubmission_file/a.txt": hand_in(SET, "Bo", "ww"),
    }
    returned = [zipped(tmp_path / "all.zip", files), *pasted(hand_in(SET, "Bo", "rr", time=2))]
    marks = mark_work(SET, returned)
    assert marks_of(marks) == [("Ana Lee", 1), ("Bo Ruiz", 2)]
    assert [row.owner.id for row in marks.rows] == ["7", "8"]


def test_a_code_that_was_cut_short_says_whose_it_is_until_a_whole_one_comes():
    cut = CODES["Ana"][:-25]
    marks = mark_work(SET, pasted(cut, CODES["Bo"]))
    assert marks_of(marks) == [("Ana", None), ("Bo", 1)] and "cut short" in marks.rows[0].fault
    assert marks_of(mark_work(SET, pasted(cut, CODES["Ana"]))) == [("Ana", 2)]


def test_a_response_with_no_code_is_pointed_out():
    marks = mark_work(SET, [Upload("form.csv", as_csv([*FORM, ["Cy", "I forgot"]]))])
    assert marks.remarks == ["form.csv, row 5, has no code: Cy, I forgot"]


def test_keys_come_from_the_teachers_link_and_never_from_the_file():
    real, forged = (Homework((OwnQuestion("?", n, (("9", ""),)),)) for n in ("1", "2"))
    work = HandIn.from_code(hand_in(forged, "Ana", "r"))
    file = f"{forged.link('example.org')}\n{work.code()}"
    (row,) = mark_work(real, pasted(file)).rows
    assert row.share is None and "another homework" in row.fault
    assert marks_of(mark_work(real, pasted(work._replace(homework=real.id).code()))) == [("Ana", 0)]


def test_a_lesson_serves_in_place_of_a_link_that_has_only_its_exercises():
    mixed = Homework(("03 q1", "03 q2", "04 q1"))
    marks = mark_work("03", pasted(*CODES.values(), hand_in(mixed, "Cy", "rrr")))
    assert marks_of(marks) == [("Ana", 2), ("Bo", 1), ("Cy", None), ("Zoë", 1)]
    row = table(mark_work(mixed, pasted(hand_in(mixed, "Cy", "rrw"))))["Cy"]
    assert [row[f"Question {place}"] for place in (1, 2, 3)] == ["1", "1", "0"]


def test_notebooks_may_be_among_the_hand_ins(tmp_path):
    (data,) = homework_notebooks("03", [1, 2]).values()
    answers = {q.name: repr(q.problem.answer) for q in (q1, q2)}
    notebook = filled(nbformat.reads(data.decode(), 4), "Cy", **answers)
    files = {"Class/a.ipynb": notebook, "Class/b.txt": CODES["Bo"]}
    assert marks_of(mark_work(SET, [zipped(tmp_path / "a.zip", files)])) == [("Bo", 1), ("Cy", 2)]


def test_a_class_list_shows_who_is_missing():
    names = Upload("names.txt", "Zoë\nDi\nana\nBo\n".encode())
    marks = mark_work(SET, pasted(*CODES.values()), class_list=names)
    assert grid(marks)[-1] == ["Di", "Missing: nothing was handed in."]
    assert (table(marks)["Di"]["mark"], len(grid(marks))) == ("", 4)


def test_what_pupils_and_teachers_type_stays_text():
    tag = "=<img src=x onerror=alert(1)>{{ 7 }}"
    homework = Homework((OwnQuestion(tag, "1", (("2", tag),)),), tag)
    work = HandIn.from_code(hand_in(homework, tag, "w"))
    (record,) = work.records
    typed = record._replace(last=record.last._replace(answer=repr(tag + "\ud800")))
    other = work._replace(name=tag + "\ud800", pupil="other", records=(typed,))
    marks = mark_work(homework, pasted(work.code(), other.code()))
    for page in marks.files()["Report"][1], *marks.pages().values():
        assert b"<img" not in page and b"&lt;img" in page
    assert all(name.startswith("'=") for name in table(marks))
    assert not any(set(name) & set("<>/\\") for name, _ in marks.downloads().values())


@pytest.mark.parametrize(
    "data",
    [[], {"name": 1}, {"name": "A", "pupil": "b", "homework": SET.id, "time": 1, "records": [1]}],
)
def test_a_code_of_another_shape_gets_a_row(data):
    marks = mark_work(SET, pasted(codes.pack(codes.WORK, data), CODES["Ana"]))
    assert sorted(row.fault for row in marks.rows) == ["", "its code is damaged"]


def test_a_file_of_too_many_codes_is_left_out(monkeypatch):
    monkeypatch.setattr(reader, "MAX_CODES", 2)
    marks = mark_work(SET, [*pasted(*CODES.values()), Upload("a.txt", CODES["Ana"].encode())])
    assert marks_of(marks) == [("Ana", 2)] and "limit of 2 codes" in marks.remarks[0]
