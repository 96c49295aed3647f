"""From a class's files to rows, pages and a gradebook."""

import errno
import os
import re
import zipfile
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from handed_in import as_csv, as_file, filled, read_csv, save, table, worksheet, zipped
from nbformat.v4 import new_markdown_cell

from yahtzee_lib.common.workbook import lesson_paths
from yahtzee_lib.exercises.lesson03 import q1, q2, q5
from yahtzee_teach.homework.assignments import write_homework
from yahtzee_teach.marking import notebook, reader, returned
from yahtzee_teach.marking.folder import save_marks
from yahtzee_teach.marking.marks import mark_work
from yahtzee_teach.marking.returned import Upload

STOCK = "03_three_rolls_assignment"
PUPILS = {101: "Zoë Ångström", 102: "Łukasz Żółć", 103: "O'Neil, Jo", 104: "=1+1"}
A1, A2, A5 = (repr(question.problem.answer) for question in (q1, q2, q5))


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    (path,) = write_homework("03", tmp_path_factory.mktemp("set"), [1, 2, 5])
    return nbformat.read(path, 4)


def mark_folder(lesson, source, out, **options):
    marks = mark_work(lesson, [source], skip=out, **options)
    return "\n".join([*marks.summary(), *save_marks(marks, out)])


@pytest.fixture
def rows(tmp_path):
    """The table for a folder or zip."""

    def rows(source, **options):
        mark_folder("03", source, tmp_path / "out", **options)
        return table(max((tmp_path / "out").glob("marks_03*.csv")))

    return rows


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def text(data):
    return " ".join(BeautifulSoup(data, "html.parser").body.get_text(" ").split())


def quotes(data):
    """What a report quotes from the pupils, each with the name that it stands under."""
    found = BeautifulSoup(data, "html.parser").select("blockquote")
    return [(quote.find_previous("h3").text, quote.text) for quote in found]


def test_from_moodles_zip_to_a_gradebook_and_a_page_each(tmp_path):
    sets = [nbformat.read(path, 4) for path in write_homework("03", tmp_path, [1, 5], variants=2)]
    one, two = (
        q1.with_values(**eval(each.metadata.yahtzee_assignment.homework)["q1"]).problem
        for each in sets
    )
    assert one.answer != two.answer
    slip = two.mistakes[0]
    first = filled(sets[0], "Zo", q1=f"'{one.answer}'", q5="'<b>soon</b>'")
    first.cells.append(new_markdown_cell("I added the <i>paths</i>."))
    files = {
        "Zoë Ångström_101_assignsubmission_file_/work.ipynb": first,
        "Zoë Ångström_101_assignsubmission_onlinetext/onlinetext.html": b"<p>Hello</p>",
        "Łukasz Żółć_102_assignsubmission_file_a.ipynb": filled(sets[1], q1=f"'{slip.value}'"),
        "O'Neil, Jo_103_assignsubmission_file/photo.jpg": b"",
        "Late Joiner_999_assignsubmission_file/work.ipynb": sets[0],
    }
    book = Upload("grades.csv", as_csv(worksheet(PUPILS, "15.00")))
    out = tmp_path / "out"

    summary = mark_folder("03", zipped(tmp_path / "all.zip", files), out, gradebook=book)

    grades = [row[4] for row in read_csv((out / "gradebook_03.csv").read_bytes())]
    assert grades == ["Grade", "7.50", "0.00", "", ""]
    report = (out / "marks_03.html").read_text("utf-8")
    for pattern in [
        r"O'Neil, Jo \(Participant 103\): no notebook",
        r"=1\+1 \(Participant 104\): no work",
        "Late Joiner: no row",
        r"Marked: 3\. Mean of 3: 0\.3 out of 2\. No grade: 1\.",
    ]:
        assert re.search(pattern, summary) and re.search(pattern, text(report))
    assert f"1 × q1: {slip.name}" in summary
    assert text(report).endswith("onlinetext.html") and "Double-click" not in report
    assert quotes(report) == [("Zoë Ångström", "I added the <i>paths</i>.")]
    with zipfile.ZipFile(out / "feedback_03.zip") as archive:
        pages = {name: archive.read(name) for name in archive.namelist()}
    assert sorted(pages.values()) == sorted(contents(out / "feedback_03").values())
    names = [name.split("_")[0] for name in pages]
    for page, own in zip(pages.values(), names, strict=True):
        assert [name for name in names if name in text(page)] == [own]
    page = text(pages["Łukasz Żółć_102_assignsubmission_file_/feedback.html"])
    assert "0 out of 2" in page and "q1.hint()" in page
    assert text(report).count(slip.name) == 2
    assert two.prompt[:40] in page and slip.message[:20] in page
    page = pages["Zoë Ångström_101_assignsubmission_file_/feedback.html"].decode()
    assert "<b>soon</b>" in text(page) and "<b>" not in page + report and "`" not in page + report


def test_a_messy_folder(tmp_path, blank, rows):
    other = nbformat.read(lesson_paths()[2], 4)
    two_lines = filled(blank)
    two_lines.cells[1].source = "# my name\nmy_name = 'Dara O'Brien'\nmy_class = '12B'"
    files = {
        "élève 01/my-workbook/03_three_rolls.ipynb": filled(blank, "=1+1", q1=A1, q2=A2, q5=A5),
        f"élève 01/my-workbook/{lesson_paths()[2].name}": other,
        "élève 01/.ipynb_checkpoints/a-checkpoint.ipynb": blank,
        "other lesson.ipynb": other,
        "@blank.IPYNB": blank,
        "007.ipynb.json": blank,
        "pupil-2.ipynb": blank,
        "pupil-2 (1).ipynb": blank,
        "pupil-10.ipynb": b'{"cells": [',
        "late/one.ipynb": filled(blank, "Cy", q1=A1),
        "late/two.ipynb": blank,
        "late/three.ipynb": b"",
        "lines.ipynb": two_lines,
        "absent/note.txt": b"",
    }
    before = contents(folder := save(tmp_path / "returned [é]", files))
    got = rows(folder)
    assert contents(folder) == before
    none = r"No answer: q1, q2, q5\."
    copied = f"{none} .*second copy.*"
    damaged = "Not marked: .*damaged.*"
    notes = [
        ("'007", none),
        ("'@blank", none),
        ("absent", "Not marked: .*no notebook.*"),
        ("Cy", r"No answer: q2, q5\."),
        ("Dara O'Brien", none),
        ("élève 01", r"All right\."),
        ("late/three", damaged),
        ("late/two", none),
        ("other lesson", "Not marked: .*02.*03.*"),
        ("pupil-2", copied),
        ("pupil-2 (1)", copied),
        ("pupil-10", damaged),
    ]
    assert list(got) == [pupil for pupil, _ in notes]
    for pupil, note in notes:
        assert re.fullmatch(note, got[pupil]["note"]), pupil
    assert got["élève 01"]["name typed"] == "'=1+1"
    assert {row["out of"] for row in got.values()} == {"3"}
    page = (tmp_path / "out" / "marks_03.html").read_text("utf-8")
    assert "note.txt" in page and "checkpoint" not in page
    assert len(contents(tmp_path / "out" / "feedback_03")) == len(got)


def test_google_classrooms_clashing_names_are_different_pupils(tmp_path, blank, rows):
    names = {"": "Ana", " (1)": "Bo", " (2)": "Cy"}
    files = {f"Class/{STOCK}{n}.ipynb": filled(blank, name) for n, name in names.items()}
    got = rows(zipped(tmp_path / "drive.zip", files | {f"__MACOSX/Class/._{STOCK}.ipynb": b""}))
    assert {pupil: row["look"] for pupil, row in got.items()} == {"Ana": "", "Bo": "", "Cy": ""}


def test_canvas_gives_each_row_its_id(tmp_path, blank, rows):
    files = {
        f"leeana_48212_9913401_{STOCK}.ipynb": filled(blank, "Ana Lee", q1=A1),
        f"leeana_48212_9913402_{STOCK}-1.ipynb": filled(blank, "Ana Lee", q1=A1, q2=A2),
        "ruizbo_LATE_48213_9913403_work.ipynb": blank,
        "anon_48214_9913404_work.ipynb": blank,
        "anon_48215_9913405_work.pdf": b"",
    }
    rows(zipped(tmp_path / "submissions.zip", files))
    _, *got = read_csv((tmp_path / "out" / "marks_03.csv").read_bytes())
    assert [(row[0], row[2], row[-4], row[-1]) for row in got] == [
        ("Ana Lee", "2", "yes", "48212"),
        ("anon", "0", "", "48214"),
        ("anon", "", "not marked", "48215"),
        ("ruizbo", "0", "yes", "48213"),
    ]
    assert (
        re.search(r"9913402\S+ counts\. \S+9913401\S+ got 1\b", got[0][-3]) and "late" in got[3][-3]
    )
    assert not (tmp_path / "out" / "feedback_03.zip").exists()


def test_no_entry_of_a_zip_lands_anywhere(tmp_path, blank, rows):
    names = ["../up.ipynb", f"{tmp_path}/root.ipynb", r"..\..\A_7_assignsubmission_file\a.ipynb"]
    path = zipped(tmp_path / "all.zip", dict.fromkeys(names, filled(blank, "../../out")))
    assert len(rows(path)) >= 2
    assert sorted(tmp_path.iterdir()) == [path, tmp_path / "out"]
    assert not list(tmp_path.rglob("*.ipynb"))
    assert len(contents(tmp_path / "out" / "feedback_03")) == 3
    with zipfile.ZipFile(tmp_path / "out" / "feedback_03.zip") as archive:
        assert archive.namelist() == ["A_7_assignsubmission_file_/feedback.html"]


def test_names_in_a_zip_that_does_not_say_they_are_utf8(tmp_path, blank, rows):
    path = zipped(tmp_path / "mac.zip", {"Zo@@/a.ipynb": blank})
    path.write_bytes(path.read_bytes().replace(b"Zo@@", "Zoë".encode()))
    assert list(rows(path)) == ["Zoë"]


def test_words_that_the_teacher_added_are_not_the_pupils(tmp_path, blank, rows):
    files = {f"{name}.ipynb": filled(blank) for name in "ABC"}
    for name, work in files.items():
        work.cells.append(new_markdown_cell(f"Due on Friday.\n\nAnswer of {name[0]}."))
    rows(save(tmp_path / "in", files))
    page = (tmp_path / "out" / "marks_03.html").read_bytes()
    assert quotes(page) == [(name, f"Answer of {name}.") for name in "ABC"]


def test_a_notebook_is_read_as_utf8_and_nothing_else_is_guessed(tmp_path, blank, rows):
    text = nbformat.writes(filled(blank, "Zoë Müller"))
    files = {"a.ipynb": text.encode("utf-8-sig"), "b.ipynb": text.encode("cp1252", "replace")}
    found = rows(save(tmp_path / "in", files))
    assert list(found) == ["b", "Zoë Müller"]
    assert found["b"]["look"] == "not marked" and "UTF-8" in found["b"]["note"]


@pytest.mark.parametrize(
    "data",
    [b"", b"\x89PNG\x81", b"[]", b"null", b'{"cells": 3}', b'{"cells": [1]}', b"[" * 100_000],
    ids=range(7),
)
def test_any_bytes_get_a_row(tmp_path, data, rows):
    assert rows(save(tmp_path, {"a;=1.ipynb": data}))["a;'=1"]["note"].startswith("Not marked: ")


def test_limits(tmp_path, blank, rows, monkeypatch):
    files = {"a.ipynb": blank, "b.txt": b""}
    sources = save(tmp_path / "in", files), zipped(tmp_path / "in.zip", files)
    monkeypatch.setattr(notebook, "MAX_NOTEBOOK_CELLS", 5)
    assert " 5 cells" in rows(sources[0])["a"]["note"]
    monkeypatch.setattr(reader, "MAX_RETURNED_BYTES", 100)
    assert " 100 bytes" in rows(sources[1])["a"]["note"]
    monkeypatch.setattr(returned, "MAX_UNPACKED_BYTES", len(as_file(blank)) - 1)
    with pytest.raises(ValueError, match=rf"unpacked.*limit\D+{returned.MAX_UNPACKED_BYTES:,}"):
        rows(sources[1])
    monkeypatch.setattr(returned, "MAX_RETURNED_FILES", 1)
    for source in sources:
        with pytest.raises(ValueError, match=r" 2\D+limit\D+1\b"):
            rows(source)


def test_earlier_marks_are_kept(tmp_path, blank):
    files = {"in/pupil.ipynb": blank, "marks_03.csv": b"mine", "marks_03_2.html": b"mine too"}
    before = contents(save(tmp_path, files))
    summary = mark_folder("03", tmp_path / "in", tmp_path)
    after = contents(tmp_path)
    assert before.items() <= after.items()
    assert {path.relative_to(tmp_path).as_posix() for path in after.keys() - before} == {
        "marks_03_3.csv",
        "marks_03_3.html",
        "feedback_03_3/01 pupil.html",
    }
    assert "marks_03_3.html" in summary


def test_marks_survive_a_virus_scanner_that_holds_new_files(tmp_path, blank, rows, monkeypatch):
    def held(*_, **__):
        raise PermissionError(13, "The file is being used by another process")

    with monkeypatch.context() as patch:
        for name in "replace", "unlink", "rmdir":
            patch.setattr(os, name, held)
        assert rows(save(tmp_path / "in", {"a.ipynb": filled(blank, q1=A1)}))["a"]["mark"] == "1"


def test_a_disk_that_fills_leaves_no_marks_without_their_pages(tmp_path, blank, rows, monkeypatch):
    work, sync = save(tmp_path / "in", {"a.ipynb": blank, "b.ipynb": blank}), os.fsync

    def fill_up(file):
        if list(tmp_path.glob("out/feedback*/*.html")):
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(file)

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(ValueError, match="disk space"):
        rows(work)
    assert not (tmp_path / "out").exists()


def test_plain_errors(tmp_path, blank):
    cut = zipped(tmp_path / "cut.zip", {"a.ipynb": blank})
    cut.write_bytes(cut.read_bytes()[:-30])
    with pytest.raises(ValueError, match="cut.zip .*whole zip"):
        mark_folder("03", cut, tmp_path)
    with pytest.raises(ValueError, match="nowhere was not found"):
        mark_folder("03", tmp_path / "nowhere", tmp_path)
    with pytest.raises(ValueError, match="no notebooks"):
        mark_folder("03", save(tmp_path / "in", {"a/b.pdf": b""}), tmp_path)
    folder = save(tmp_path / "in", {"pupil.ipynb": blank})
    with pytest.raises(ValueError, match=r"pupil\.ipynb.*can write"):
        mark_folder("03", folder, folder / "pupil.ipynb" / "out")
    with pytest.raises(ValueError, match="no exercise 9.*1 to 6"):
        mark_folder("03", folder, tmp_path, exercises=[9])


def test_two_pupils_of_a_platform_may_type_one_name(tmp_path, blank, rows):
    names = "Sam Ali_1", "Sam Bell_2"
    files = {f"{name}_assignsubmission_file/a.ipynb": filled(blank, "Sam") for name in names}
    got = rows(zipped(tmp_path / "all.zip", files))
    assert {pupil: row["look"] for pupil, row in got.items()} == {"Sam Ali": "", "Sam Bell": ""}


def test_the_class_is_marked_on_one_set_of_exercises(tmp_path, blank, rows):
    (last_week,) = write_homework("03", tmp_path, [1])
    whole = filled(nbformat.read(lesson_paths()[3], 4), q1=A1, q3=1)
    files = {"a": blank, "b": blank, "c": whole, "d": filled(nbformat.read(last_week, 4), q1=A1)}
    folder = save(tmp_path / "in", {f"{name}.ipynb": each for name, each in files.items()})
    got = rows(folder)
    assert [(row["mark"], row["out of"]) for row in got.values()] == [
        (mark, "3") for mark in ("0", "0", "1", "")
    ]
    assert "lacks 03 q2, 03 q5" in got["d"]["note"] and got["d"]["q1"] == ""
    assert "Everything is right" not in Path(tmp_path, "out/feedback_03/04 d.html").read_text(
        "utf-8"
    )
    assert [row["mark"] for row in rows(folder, exercises=[1]).values()] == list("0011")
    assert [row["mark"] for row in rows(folder, exercises=[3]).values()] == ["", "", "0", ""]


def test_a_tie_between_two_homeworks_is_not_guessed(tmp_path, blank, rows):
    write_homework("03", tmp_path / "in", [3, 4])
    with pytest.raises(ValueError, match="exercises 1 2 5 as have 3 4.*--exercises"):
        rows(save(tmp_path / "in", {"a.ipynb": blank}))


def test_teams_gives_names_and_the_latest_version(tmp_path, blank, rows):
    files = {
        "Pupil A/Homework 3/Version 2/work.ipynb": filled(blank, q1=A1, q2=A2),
        "Pupil A/Homework 3/Version 10/work.ipynb": filled(blank, q1=A1),
        "Pupil B/Homework 3/Version 1/work.ipynb": blank,
        "Pupil B/Homework 2/Version 3/work.ipynb": lesson_paths()[2].read_bytes(),
    }
    for top in "", "Submitted files/":
        got = rows(zipped(tmp_path / "all.zip", {top + name: files[name] for name in files}))
        assert {pupil: row["mark"] for pupil, row in got.items()} == {
            "Pupil A": "1",
            "Pupil B": "0",
        }


def test_a_moodle_groups_mark_goes_to_its_members_and_not_to_the_pupil_of_its_id(tmp_path, blank):
    sheet = worksheet({11: "Ana", 12: "Bo", 13: "Cy"}, "3.00")
    for row, group in zip(sheet, ["Group", "Red", "Blue", "Red"], strict=True):
        row.insert(4, group)
    work = save(tmp_path, {"Red_12_assignsubmission_file/a.ipynb": filled(blank, q1=A1)})
    marks = mark_work("03", [work], gradebook=Upload("grades.csv", as_csv(sheet)))
    assert [row[5] for row in read_csv(marks.gradebook)] == ["Grade", "1.00", "", "1.00"]


def test_a_mark_that_is_not_known_fills_no_grade_and_is_left_out_of_the_mean(tmp_path, blank):
    work = {1: filled(blank, q1=A1, q2="never_run()"), 2: filled(blank, q1=A1, q2=A2)}
    files = {f"P{n}_{n}_assignsubmission_file/a.ipynb": work[n] for n in work}
    book = Upload("grades.csv", as_csv(worksheet({1: "P1", 2: "P2"}, "3.00")))
    marks = mark_work("03", [save(tmp_path, files)], gradebook=book)
    assert [row[4] for row in read_csv(marks.gradebook)] == ["Grade", "", "2.00"]
    assert marks.headline == "Marked: 1. Mean of 1: 2.0 out of 3. No grade: 1."
    assert re.search("P1.*q2 is not known.*hand it in again", marks.unfilled[0])
    assert "1 out of 3 so far" in text(marks.pages()["01 P1.html"])


@pytest.mark.parametrize("name", ["Ana #2", "अनुराधा शर्मा"])
def test_a_name_stays_whole(tmp_path, blank, rows, name):
    assert list(rows(save(tmp_path / "in", {"a.ipynb": filled(blank, name)}))) == [name]
    (page,) = (tmp_path / "out" / "feedback_03").iterdir()
    assert all(word.strip("#") in page.name for word in name.split())


def test_loose_files_of_one_name_are_all_read(blank):
    uploads = [Upload("work.ipynb", as_file(filled(blank, name))) for name in ("Ana", "Bo")]
    uploads.append(Upload("renamed.json", as_file(filled(blank, "Cy"))))
    assert list(table(mark_work("03", uploads))) == ["Ana", "Bo", "Cy"]
