"""Marks go into the right rows of Moodle's grading worksheet, and nothing else in it changes."""

import io
import re
import shutil
import subprocess
from fractions import Fraction
from pathlib import PurePosixPath

import openpyxl
import pytest
from handed_in import as_csv, read_csv, worksheet

from yahtzee_teach.marking.gradebook import Grade, read_gradebook
from yahtzee_teach.marking.platforms import owners

PUPILS = {101: "Zoë Ångström", 102: "Łukasz Żółć", 103: "O'Neil, Jo", 104: "=1+1"}
SHEET = worksheet(PUPILS)
GERMAN = ["ID", "Vollständiger Name", "E-Mail-Adresse", "Status", "Bewertung", "Bestwertung"]
GERMAN += ["Bewertung kann geändert werden", "Zuletzt geändert (Bewertung)", "Rückmeldung"]


def handed_in(prefix, thirds):
    (owner,) = owners([PurePosixPath(f"{prefix}_assignsubmission_file/a.txt")]).values()
    return Grade(owner.name, owner, Fraction(thirds, 3), "")


CLASS = [handed_in(f"{name}_{n}".replace("'", ""), 104 - n) for n, name in PUPILS.items()]


def fill(data, grades=CLASS):
    copy, remarks = read_gradebook("grades.csv", data).filled(grades, "Homework", 3)
    return read_csv(copy), remarks


def marks(rows, grades):
    """The grades that are filled in, and the remarks as one text."""
    (headings, *got), remarks = fill(as_csv(rows), grades)
    place = headings.index("Grade" if "Grade" in headings else "Bewertung")
    return [row[place] for row in got], "\n".join(remarks)


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([100 if cell == "100.00" else cell or None for cell in row])
    book.active["B5"].data_type = "s"
    book.save(data := io.BytesIO())
    return data.getvalue()


SAVED = {
    "as Moodle gives it": as_csv(SHEET),
    "with semicolons": as_csv(SHEET, ";", "utf-8"),
    "as Unicode text": as_csv(SHEET, "\t", "utf-16"),
    "with a title and gaps": as_csv([["Class 12B"], [], *SHEET[:2], [""] * 12, *SHEET[2:]]),
    "as a workbook": as_xlsx(SHEET),
}


@pytest.mark.parametrize("way", SAVED)
def test_it_gains_its_grades_and_loses_nothing(way):
    got, remarks = fill(SAVED[way])
    assert [row[4] for row in got[1:]] == ["100.00", "66.67", "33.33", "0.00"] and not remarks
    expected = worksheet(PUPILS | {104: "'=1+1"})
    assert [row[:4] + row[6:] for row in got] == [row[:4] + row[6:] for row in expected]
    assert read_gradebook("grades", SAVED[way]).names == list(PUPILS.values())


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_one_that_libreoffice_has_saved_again(tmp_path):
    (tmp_path / "grades.csv").write_bytes(as_csv(worksheet(PUPILS, "20.00")[:-1]))
    own = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", own, "--headless", "--infilter=CSV:44,34,76"]
    command += ["--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76"]
    command += ["--outdir", "again", "grades.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    got, _ = fill((tmp_path / "again" / "grades.csv").read_bytes())
    assert [row[4] for row in got[1:]] == ["20.00", "13.33", "6.67"]


def test_translated_with_hidden_names():
    rows = [["ID", "Status", "Bewertung", "Bestwertung", "Zuletzt geändert"]]
    rows += [[f"Teilnehmer/in{number}", "Abgegeben", "", "2,50", "-"] for number in PUPILS]
    assert marks(rows, CLASS) == (["2,50", "1,67", "0,83", "0,00"], "")
    assert read_gradebook("grades", as_csv(rows)).names == []


@pytest.mark.parametrize("word", ["Participant", "Deltaker"])
def test_files_that_hide_the_names_go_by_id(word):
    grades = [handed_in(f"{word}_101", 3), handed_in(f"{word}_103", 1)]
    assert marks(SHEET, grades)[0] == ["100.00", "", "33.33", ""]


def test_an_id_counts_only_where_the_name_agrees():
    got, remarks = marks(SHEET, [handed_in("Red_101", 3), handed_in("Łukasz Żółć_7", 3)])
    assert got == [""] * 4
    assert re.search(r"Red: .*Zoë Ångström \(Participant 101\).*earns 100\.00", remarks)
    assert "Łukasz Żółć: no row has the ID 7." in remarks


def in_groups(groups, language="English", names=True):
    rows = worksheet({11 + place: f"Pupil {'ABCDEF'[place]}" for place in range(len(groups))})
    rows[0] = rows[0] if language == "English" else list(GERMAN)
    for row, group in zip(
        rows, ["Group" if language == "English" else "Gruppe", *groups], strict=True
    ):
        row.insert(4, group)
    return rows if names else [row[:1] + row[3:] for row in rows]


@pytest.mark.parametrize("names", [True, False])
@pytest.mark.parametrize("language", ["English", "German"])
def test_a_groups_mark_goes_to_its_members(language, names):
    rows = in_groups(["Red", "Blue", "Red", "R&D_1: A+", "R&D_1: A-"], language, names)
    grades = [handed_in("Red_12", 3), handed_in("Ramp;D 1 A+_13", 1), handed_in("Green_15", 2)]
    got, remarks = marks(rows, grades)
    assert got == ["100.00", "", "100.00", "33.33", ""]
    assert "Green: no row is in a group of this name." in remarks
    assert marks(rows, grades[2:])[0] == [""] * 5


def test_older_moodles_name_the_group_and_then_each_member():
    grades = [handed_in("Red-Pupil A_11", 3), handed_in("Blue-Participant_12", 1)]
    assert marks(in_groups(["Red", "Blue"]), grades) == (["100.00", "33.33"], "")


def test_groups_that_cannot_be_told_apart_get_no_grade():
    rows = in_groups(["Red", "Red", "Default group", "Default group"])
    grades = [handed_in("Red_11", 3), handed_in("Red_12", 1), handed_in("Default group", 3)]
    got, remarks = marks(rows, grades)
    assert got == [""] * 4 and "several groups" in remarks and "in no group" in remarks


def test_work_with_no_id_goes_by_a_name_that_is_nobody_elses():
    names = ["Ana Lee", "Bo Ruiz", "Sam Ali", "Sam Ali", "Cy Day", "Di Fox"]
    typed = ["lee, ana", "Bo Ruiz", "Sam Ali", "Cy Day", "Cy Day", "Di"]
    grades = [Grade(name, None, Fraction(1), "") for name in typed] + [handed_in("Bo Ruiz_2", 1)]
    got, remarks = marks(worksheet(dict(enumerate(names, 1))), grades)
    assert got == ["100.00", "33.33", "", "", "", ""]
    for words in "Bo Ruiz: other work", "Sam Ali: several rows", "2 pieces", "like Di Fox", "1 of":
        assert words in remarks


def test_the_teachers_grades_are_kept_and_an_unknown_mark_is_never_a_zero():
    rows = worksheet(PUPILS)
    rows[3][4], rows[4][4] = "50", "0"
    grades = [CLASS[1]._replace(share=None, why="it is last week's"), *CLASS[2:]]
    got, remarks = marks(rows, grades)
    assert got == ["", "", "50", "0"]
    assert remarks.splitlines() == [
        "Zoë Ångström (Participant 101): no work was matched to this row.",
        "Łukasz Żółć (Participant 102): it is last week's.",
        "O'Neil, Jo (Participant 103): the grade 50 was kept, though this work earns 33.33.",
    ]


@pytest.mark.parametrize(
    "added",
    [
        "Last modified (submission),Online text,Last modified (grade),Feedback comments,Remarks",
        "Feedback comments,Last modified (submission),Last modified (grade),Mine,Online text",
        "Дата (ответ),Текст ответа,Дата (оценка),Отзыв,",
    ],
)
def test_the_teachers_comments_are_unchanged_and_a_pupils_text_is_no_formula(added):
    comment, headings = "- good start; -1 for units", added.split(",")
    dates = {h: "Monday, 5 May 2025, 9:41 AM" for h in headings if h.startswith(("Last", "Дата"))}
    theirs = {"Online text": "=1+1", "Текст ответа": "=1+1"}
    cells = [(dates | theirs).get(heading, comment) for heading in headings]
    got, _ = fill(as_csv([SHEET[0][:7] + headings, SHEET[1][:7] + cells]))
    assert got[1][7:] == [cell.replace("=", "'=") for cell in cells]


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [(4, "absent", "(?<!maximum )grade"), (5, "", "maximum grade"), (5, "50", "maximum grade")],
)
def test_a_bad_cell_is_named(column, cell, cause):
    rows = worksheet(PUPILS)
    rows[3][column] = cell
    with pytest.raises(ValueError, match=f"{cause} [^.]*Participant 103[^.]*'{cell}'"):
        fill(as_csv(rows))


def test_a_row_that_is_nobodys_does_not_go_back():
    got, (remark,) = fill(as_csv([*SHEET, ["Total", "4"]]))
    assert got == fill(as_csv(SHEET))[0]
    assert remark.startswith("Total 4: ") and "no identifier" in remark


@pytest.mark.parametrize(
    "rows",
    [
        [],
        SHEET[:1],
        SHEET[1:],
        [row[1:] for row in SHEET],
        [row[:5] + row[6:] for row in SHEET],
        worksheet(PUPILS, "Fail\nPass"),
        [["ID", "A", "B", "C", "D"], ["Deltager 101", "", "12", "", "100"]],
    ],
    ids=["empty", "nobody", "no headings", "no IDs", "no maximum", "a scale", "two maximums"],
)
def test_it_is_never_guessed_at(rows):
    with pytest.raises(ValueError, match=r"grades\.csv .*grading worksheet"):
        fill(as_csv(rows))
