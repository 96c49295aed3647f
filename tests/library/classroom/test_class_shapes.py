"""Each shape of class file gives its turns, and nothing that could hold one goes unmentioned."""

import io
import random
import shutil
import subprocess
import zipfile
from collections import Counter

import openpyxl
import pytest

from yahtzee_lib import largest_match
from yahtzee_lib.classroom.results import read_class_bytes, read_class_results
from yahtzee_lib.classroom.verdict import compare_class

rng = random.Random(1)
HANDS = ["".join(rng.choices("1123", k=5)) for _ in range(280)]
MATCHES = [largest_match(map(int, hand)) for hand in HANDS]
COUNTS = Counter(MATCHES)
PUPILS = [(f"Pupil {n // 10}", HANDS[n : n + 10]) for n in range(0, 280, 10)]
TURNS = [["name", "dice"], *([name, hand] for name, hands in PUPILS for hand in hands)]
TALLY = [[match, COUNTS[match]] for match in range(1, 6)]
NUMBERED = [f"Turn {n}" for n in range(1, 11)]
HALVES = [Counter(MATCHES[:140]), Counter(MATCHES[140:])]


def beside(left, right):
    return [[*row, "", *(right[n] if n < len(right) else [])] for n, row in enumerate(left)]


def as_csv(rows, delimiter=","):
    return "\n".join(delimiter.join(map(str, row)) for row in rows).encode()


def as_xlsx(hidden="", **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def tally_of(hands):
    return Counter(largest_match(map(int, hand)) for hand in hands)


SHAPES = {
    "a tally": [["largest match", "total"], *TALLY],
    "a tally with a total": [["Largest match", "Frequency"], *TALLY[::-1], ["Total", 280]],
    "a tally beside the expected": [["largest match", "ours", "expected"]]
    + [[*row, 7 * row[0]] for row in TALLY],
    "a tally for each pupil": [["name", "largest match", "turns"]]
    + [[name, m, tally_of(hands)[m]] for name, hands in PUPILS for m in range(1, 6)],
    "tallies with no names": [["largest match", "turns"]]
    + [[m, half[m]] for half in HALVES for m in range(1, 6)],
    "a column for each table": [["largest match", "Table 1", "Table 2"]]
    + [[m, HALVES[0][m] or "", HALVES[1][m]] for m in range(1, 6)],
    "a tally across": [["largest match", 1, 2, 3, 4, 5]]
    + [[name, *(tally_of(hands)[m] for m in range(1, 6))] for name, hands in PUPILS],
    "equal hands grouped": [["dice", "count"], *Counter(HANDS).items()],
    "a form": [["Timestamp", "Name", *NUMBERED]]
    + [["2026/01/05 9:14:02", name, *hands] for name, hands in PUPILS],
    "a form of matches": [["Name", *NUMBERED]]
    + [["A", *MATCHES[n : n + 10]] for n in range(0, 280, 10)],
    "dice, then more turns": [["name", "dice", *NUMBERED[1:]], *([n, *h] for n, h in PUPILS)],
    "numbered turns": [["turns", "largest match"], *enumerate(MATCHES, 1)],
    "turns numbered in tens": [["name", "turns", "dice"]]
    + [[name, n, hand] for name, hands in PUPILS for n, hand in enumerate(hands, 1)],
    "turns with labels": [["turn", "dice"], *([f"Turn {n}", h] for n, h in enumerate(HANDS, 1))],
    "a column of turn numbers": [["turn 1-10", "largest match"]]
    + [[n % 10 + 1, match] for n, match in enumerate(MATCHES)],
    "titles with numbers": [["Period", 3], ["Set", 2], ["Week", 4], *TURNS],
    "tables with formatted numbers": [["largest match", "Table 1", "Table 2"]]
    + [[f"{m}.0", HALVES[0][m], HALVES[1][m]] for m in range(1, 6)],
    "tables with one heading": [["largest match", "Pair", "Pair"]]
    + [[m, HALVES[0][m], HALVES[1][m]] for m in range(1, 6)],
    "tables and their sum": [["largest match", "Table 1", "Table 2", "Sum"]]
    + [[m, HALVES[0][m], HALVES[1][m], COUNTS[m]] for m in range(1, 6)],
    "a summary beside": beside(TURNS, [["largest match", "total"], *TALLY]),
    "a summary below": [*TURNS, [], ["largest match", "total"], *TALLY],
}


@pytest.mark.parametrize("save", [as_csv, lambda r: as_csv(r, ";"), lambda r: as_xlsx(a=r)])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_turns(shape, save):
    results = read_class_bytes(save(SHAPES[shape]), "class")
    assert results.counts == COUNTS
    assert results.warnings == ()


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (as_csv([["dice", "final dice"], *(["12346", h] for h in HANDS)]), "Column 1 ('dice')"),
        (as_csv(beside(TURNS, TURNS[1:])), "Column 5 ("),
        (as_csv([["largest match", "again"], *zip(MATCHES, MATCHES, strict=True)]), "'again'"),
        (as_csv([["Ours", 3], ["name", "largest match"], *(["A", m] for m in MATCHES)]), "Row 1"),
        (as_csv([*TURNS, ["largest match", "turns"], [2, 9], [3, 7]]), "row 282"),
        (
            as_csv([["largest match", "turns", "Friday"], *([*r, 20 + r[1]] for r in TALLY)]),
            "'Friday'",
        ),
        (as_xlsx(a=TURNS, b=TURNS[1:]), "Sheet 'b'"),
        (as_xlsx(a=TURNS, b=[[m] for m in MATCHES]), "Sheet 'b'"),
        (as_xlsx(old=TURNS[:9], a=TURNS, hidden="old"), "hidden sheet 'old'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_could_hold_turns_is_named_beside_the_verdict(data, warning):
    results = read_class_bytes(data, "class")
    assert results.counts == COUNTS
    assert warning in " ".join(str(compare_class(results)).split())
    assert "Warning" in compare_class(results)._repr_html_()


def test_a_column_that_may_be_a_tally_out_of_order_gets_a_warning():
    results = read_class_bytes(as_csv([["largest match", "Ours"], [3, 70], [2, 40], [5, 9]]), "c")
    (warning,) = results.warnings
    assert "Column 2 ('Ours')" in warning


def test_a_column_of_sums_is_not_taken_for_a_tally():
    rows = [[hand, sum(map(int, hand))] for hand in sorted(set(HANDS))]
    assert len(read_class_bytes(as_csv([["dice", "total"], *rows]), "class").rows) == len(rows)


def test_matches_above_the_headings_are_not_a_title():
    rows = [*([m] for m in MATCHES[:140]), ["largest match"], *([m] for m in MATCHES[140:])]
    with pytest.raises(ValueError, match="row 1: .*above"):
        read_class_bytes(as_csv(rows), "class")


def test_strict_open_xml_is_told_to_save_as():
    strict = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_xlsx(a=TURNS))) as old, zipfile.ZipFile(strict, "w") as new:
        for name in old.namelist():
            usual = b"schemas.openxmlformats.org/officeDocument/2006/relationships"
            new.writestr(name, old.read(name).replace(usual, b"purl.oclc.org/ooxml/officeDocument"))
    with pytest.raises(ValueError, match="Strict Open XML.*Save As"):
        read_class_bytes(strict.getvalue(), "class")


WESTERN = ["Søren", "Agnès", "Pål", "Héloïse", "João", "Table à gauche", "O’Brien"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*((name, "cp1252") for name in WESTERN), ("Александр", "cp1251"), ("Šťastná", "cp1250")]
    + [(name, "utf-8") for name in [*WESTERN, "Иван", "Łukasz Żółć"]],
)
def test_a_name_keeps_its_letters(name, encoding):
    data = f"name,dice\n{name},33356\n".encode(encoding)
    assert read_class_bytes(data, "class").rows[0].name == name


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz Żółć", "cp1250"), ("Мария", "cp1251")])
def test_a_code_page_that_cannot_be_told_costs_no_turn(name, encoding):
    data = f"name,dice\n{name},33356\n".encode(encoding)
    assert [row.hand for row in read_class_bytes(data, "class").rows] == [(3, 3, 3, 5, 6)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_files_saved_by_libreoffice(kind, tmp_path):
    for number, rows in enumerate(SHAPES.values()):
        (tmp_path / f"{number}.csv").write_bytes(as_csv(rows))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", tmp_path / "out"]
    subprocess.run([*command, *tmp_path.glob("*.csv")], check=True, capture_output=True)
    saved = [read_class_results(path).counts for path in (tmp_path / "out").iterdir()]
    assert saved == [COUNTS] * len(SHAPES)
