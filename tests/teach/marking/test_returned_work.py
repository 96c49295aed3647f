"""From a class's files to rows, pages and a gradebook. Few of these tests need a kernel."""

import errno
import io
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

import nbformat
import openpyxl
import pytest
from bs4 import BeautifulSoup
from handed_in import as_csv, as_file, filled, read_csv, save, table, worksheet, zipped
from nbformat.v4 import new_markdown_cell

from yahtzee_lib.common.workbook import lesson_paths
from yahtzee_lib.exercises.lesson03 import q1
from yahtzee_teach.homework.assignments import write_homework
from yahtzee_teach.marking import folder as marking
from yahtzee_teach.marking import returned, script
from yahtzee_teach.marking.folder import mark_folder
from yahtzee_teach.marking.gradebook import Gradebook
from yahtzee_teach.marking.script import Script, Verdict

STOCK = "03_three_rolls_assignment"
PUPILS = {101: "Zoë Ångström", 102: "Łukasz Żółć", 103: "O'Neil, Jo", 104: "=1+1"}


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    (path,) = write_homework("03", tmp_path_factory.mktemp("set"), [1, 2, 5])
    return nbformat.read(path, 4)


@pytest.fixture
def rows(tmp_path, monkeypatch):
    """The table for a folder or zip. No kernel runs: each answer of 1 is called right."""

    def mark(_, each, __):
        code = "".join(cell.source for cell in each.cells)
        each.verdicts |= {q: Verdict("right") for q in each.verdicts if f"_{q[1]} = 1" in code}

    def rows(source):
        mark_folder("03", source, tmp_path / "out")
        return table(max((tmp_path / "out").glob("marks_03*.csv")))

    monkeypatch.setattr(marking, "mark", mark)
    return rows


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def text(data):
    return " ".join(BeautifulSoup(data, "html.parser").body.get_text(" ").split())


def quotes(data):
    """What a report quotes from the pupils, each with the name that it stands under."""
    found = BeautifulSoup(data, "html.parser").select("blockquote")
    return [(quote.find_previous("h3").text, quote.text) for quote in found]


@pytest.mark.slow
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
    book = save(tmp_path, {"grades.csv": as_csv(worksheet(PUPILS, "15.00"))}) / "grades.csv"
    out = tmp_path / "out"

    summary = mark_folder("03", zipped(tmp_path / "all.zip", files), out, gradebook=book)

    grades = [row[4] for row in read_csv((out / "gradebook_03.csv").read_bytes())]
    assert grades == ["Grade", "7.50", "0.00", "", ""]
    report = (out / "marks_03.html").read_text("utf-8")
    for pattern in [
        r"O'Neil, Jo \(Participant 103\): no notebook",
        r"=1\+1 \(Participant 104\): no work",
        "Late Joiner: no row",
        r"Marked: 3\D+1\D+0\.3\D+2\b",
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
        "élève 01/my-workbook/03_three_rolls.ipynb": filled(blank, "=1+1", q1=1, q2=1, q5=1),
        f"élève 01/my-workbook/{lesson_paths()[2].name}": other,
        "élève 01/.ipynb_checkpoints/a-checkpoint.ipynb": blank,
        "other lesson.ipynb": other,
        "@blank.IPYNB": blank,
        "007.ipynb.json": blank,
        "pupil-2.ipynb": blank,
        "pupil-2 (1).ipynb": blank,
        "pupil-10.ipynb": b'{"cells": [',
        "late/one.ipynb": filled(blank, "Cy", q1=1),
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
        f"leeana_48212_9913401_{STOCK}.ipynb": filled(blank, "Ana Lee", q1=1),
        f"leeana_48212_9913402_{STOCK}-1.ipynb": filled(blank, "Ana Lee", q1=1, q2=1),
        "ruizbo_LATE_48213_9913403_work.ipynb": blank,
        "anon_48214_9913404_work.ipynb": blank,
        "anon_48215_9913405_work.pdf": b"",
    }
    rows(zipped(tmp_path / "submissions.zip", files))
    _, *got = read_csv((tmp_path / "out" / "marks_03.csv").read_bytes())
    assert [(row[0], row[2], row[-4], row[-1]) for row in got] == [
        ("Ana Lee", "2", "yes", "48212"),
        ("anon", "0", "", "48214"),
        ("anon", "0", "not marked", "48215"),
        ("ruizbo", "0", "yes", "48213"),
    ]
    assert re.search(r"9913401\S+\D+1\b.*best", got[0][-3]) and "late" in got[3][-3]
    assert not (tmp_path / "out" / "feedback_03.zip").exists()


@pytest.mark.parametrize(
    "ids",
    [
        {"ruizbo_7_31_work": "7", "शर्माअनु_LATE_8_32_03_work": "8", "lee_ana_9_33_work": "9"},
        {"anon_Ab3xZ_31_work": "anon_Ab3xZ", "LATE_anon_k9mnp_32_3_work": "anon_k9mnp"},
        {"शर्माअनु_48212_9913401_work": "48212", "added by hand": ""},
        {"homework_3_1_ana": "", "homework_3_2_bo": ""},
        {"homework_3_1_ana": "", "homework_3_1_bo": "", "lesson_4_2_cy": ""},
        {"homework_3_1_ana": "", "lesson_4_2_bo": "", "cy": ""},
    ],
)
def test_canvas_names_of_every_kind_are_told_from_pupils_own(tmp_path, blank, rows, ids):
    files = {f"{name}.ipynb": blank for name in ids}
    got = rows(zipped(tmp_path / "submissions.zip", files)).values()
    assert {row["file"].removesuffix(".ipynb"): row["id"] for row in got} == ids
    assert all(("late" in row["note"]) == ("LATE" in row["file"]) for row in got)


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
    for name, notebook in files.items():
        notebook.cells.append(new_markdown_cell(f"Due on Friday.\n\nAnswer of {name[0]}."))
    rows(save(tmp_path / "in", files))
    page = (tmp_path / "out" / "marks_03.html").read_bytes()
    assert quotes(page) == [(name, f"Answer of {name}.") for name in "ABC"]


def test_a_notebook_with_other_exercises_is_pointed_out(tmp_path, blank, rows):
    lesson = lesson_paths()[3].read_bytes()
    got = rows(save(tmp_path / "in", {"a.ipynb": blank, "b.ipynb": blank, "c.ipynb": lesson}))
    marks = [(row["out of"], row["q3"], row["look"]) for row in got.values()]
    assert marks == [("3", "", ""), ("3", "", ""), ("6", "0", "yes")]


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
    monkeypatch.setattr(script, "MAX_NOTEBOOK_CELLS", 5)
    assert " 5 cells" in rows(sources[0])["a"]["note"]
    monkeypatch.setattr(script, "MAX_NOTEBOOK_BYTES", 100)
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
        assert rows(save(tmp_path / "in", {"a.ipynb": filled(blank, q1=1)}))["a"]["mark"] == "1"


def test_a_disk_that_fills_leaves_no_marks_without_their_pages(tmp_path, blank, rows, monkeypatch):
    work, sync = save(tmp_path / "in", {"a.ipynb": blank, "b.ipynb": blank}), os.fsync

    def fill_up(file):
        if list(tmp_path.glob("out/feedback*/*.html")):
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(file)

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(ValueError, match="disk space"):
        rows(work)
    assert not list((tmp_path / "out").iterdir())


def test_a_full_temporary_disk_stops_the_marking(tmp_path, blank, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    work = save(tmp_path / "in", {"a.ipynb": filled(blank, q1=1)})
    with pytest.raises(ValueError, match="No space.*disk space"):
        mark_folder("03", work, tmp_path / "out")


def test_plain_errors(tmp_path, blank, monkeypatch):
    cut = zipped(tmp_path / "cut.zip", {"a.ipynb": blank})
    cut.write_bytes(cut.read_bytes()[:-30])
    for source in tmp_path / "nowhere", cut:
        with pytest.raises(ValueError, match=f"{source.name} .*whole zip"):
            mark_folder("03", source, tmp_path)
    with pytest.raises(ValueError, match="no notebooks"):
        mark_folder("03", save(tmp_path / "in", {"a/b.pdf": b""}), tmp_path)
    folder = save(tmp_path / "in", {"pupil.ipynb": filled(blank, q1=1)})
    with pytest.raises(ValueError, match=r"^timeout \D*1\D+0\b"):
        mark_folder("03", folder, tmp_path, timeout=0)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    # On Windows, tempfile would try a folder that cannot be written for hours: so this comes first.
    with pytest.raises(ValueError, match=r"pupil\.ipynb.*can write"):
        mark_folder("03", folder, folder / "pupil.ipynb" / "out")
    with pytest.raises(ValueError, match="temporary folder.*disk space"):
        mark_folder("03", folder, tmp_path)


def fill(tmp_path, data):
    """A gradebook's copy and its remarks, when pupils 101 to 104 get 3, 2, 1 and 0 out of 3."""
    scripts = [
        Script(
            PurePosixPath(name),
            {f"q{n}": Verdict("right" if n >= number - 101 else "wrong") for n in range(3)},
            pupil=name,
            platform_id=str(number),
            moodle_folder=name,
        )
        for number, name in PUPILS.items()
    ]
    copy, remarks = Gradebook(save(tmp_path, {"book": data}) / "book").filled(scripts)
    return read_csv(copy), remarks


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([100 if cell == "100.00" else cell or None for cell in row])
    book.active["B5"].data_type = "s"
    book.save(data := io.BytesIO())
    return data.getvalue()


SHEET = worksheet(PUPILS)
SAVED = {
    "as Moodle gives it": as_csv(SHEET),
    "with semicolons": as_csv(SHEET, ";", "utf-8"),
    "as Unicode text": as_csv(SHEET, "\t", "utf-16"),
    "with a title and gaps": as_csv([["Class 12B"], [], *SHEET[:2], [""] * 9, *SHEET[2:]]),
    "as a workbook": as_xlsx(SHEET),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_gradebook_gains_its_grades_and_loses_nothing(tmp_path, way):
    got, remarks = fill(tmp_path, SAVED[way])
    assert [row[4] for row in got[1:]] == ["100.00", "66.67", "33.33", "0.00"] and not remarks
    expected = worksheet(PUPILS | {104: "'=1+1"})
    assert [row[:4] + row[6:] for row in got] == [row[:4] + row[6:] for row in expected]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_gradebook_that_libreoffice_has_saved_again(tmp_path):
    save(tmp_path, {"grades.csv": as_csv(worksheet(PUPILS | {104: "Di"}, "20.00"))})
    own = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", own, "--headless", "--infilter=CSV:44,34,76"]
    command += ["--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76"]
    command += ["--outdir", "again", "grades.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    got, _ = fill(tmp_path, Path(tmp_path, "again", "grades.csv").read_bytes())
    assert [row[4] for row in got[1:]] == ["20.00", "13.33", "6.67", "0.00"]
    assert got[2][1] == PUPILS[102]


def test_a_translated_gradebook_with_hidden_names(tmp_path):
    rows = [["ID", "Status", "Bewertung", "Bestwertung", "Zuletzt geändert"]]
    rows += [[f"Teilnehmer/in{number}", "Abgegeben", "", "2,50", "-"] for number in PUPILS]
    got, _ = fill(tmp_path, as_csv(rows))
    assert [row[2] for row in got[1:]] == ["2,50", "1,67", "0,83", "0,00"]


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [(4, "absent", "(?<!maximum )grade"), (5, "", "maximum grade"), (5, "50", "maximum grade")],
)
def test_a_gradebooks_bad_cell_is_named(tmp_path, column, cell, cause):
    rows = worksheet(PUPILS)
    rows[3][column] = cell
    with pytest.raises(ValueError, match=f"{cause} [^.]*Participant 103[^.]*'{cell}'"):
        fill(tmp_path, as_csv(rows))


def test_a_row_that_is_nobodys_does_not_go_back_to_moodle(tmp_path):
    got, remarks = fill(tmp_path, as_csv([*SHEET, ["Total", "4"]]))
    assert got == fill(tmp_path, as_csv(SHEET))[0]
    (remark,) = remarks
    assert remark.startswith("4 (Total): ") and "no identifier" in remark


def test_two_pupils_of_a_platform_may_type_one_name(tmp_path, blank, rows):
    names = "Sam Ali_1", "Sam Bell_2"
    files = {f"{name}_assignsubmission_file/a.ipynb": filled(blank, "Sam") for name in names}
    got = rows(zipped(tmp_path / "all.zip", files))
    assert {pupil: row["look"] for pupil, row in got.items()} == {"Sam Ali": "", "Sam Bell": ""}


def test_a_gradebook_is_matched_by_id_alone_and_keeps_the_teachers_grades(tmp_path):
    rows = worksheet({101: PUPILS[102], 1102: PUPILS[102], 103: "Jo", 104: "Di"})
    rows[3][4], rows[4][4] = "50", "0"
    got, remarks = fill(tmp_path, as_csv(rows))
    assert [row[4] for row in got[1:]] == ["100.00", "", "50", "0"]
    no_work, kept, no_row = remarks
    assert no_work.startswith("Łukasz Żółć (Participant 1102): ") and "no work" in no_work
    assert re.match(r"Jo \(Participant 103\): \D*50\D+kept\D+33\.33", kept)
    assert re.match("Łukasz Żółć: .*no row.*Łukasz Żółć", no_row)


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
def test_a_gradebook_is_never_guessed_at(tmp_path, rows):
    book = save(tmp_path, {"grades.csv": as_csv(rows)}) / "grades.csv"
    with pytest.raises(ValueError, match=r"grades\.csv .*grading worksheet"):
        mark_folder("03", tmp_path, tmp_path / "out", gradebook=book)
    assert not (tmp_path / "out").exists()
