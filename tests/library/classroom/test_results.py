import csv
import io
import random
import re
import subprocess
import sys
import traceback
import zipfile
from collections import Counter
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yahtzee_lib.classroom.results import read_class_bytes, read_class_results
from yahtzee_lib.classroom.shapes import SHAPES
from yahtzee_lib.classroom.spreadsheets import (
    MAX_CLASS_BYTES,
    MAX_CLASS_ROWS,
    MAX_UNPACKED_BYTES,
)

DATA = Path(__file__).parents[3] / "notebooks" / "data"
SHEET = "xl/worksheets/sheet1.xml"
CLEAN = "name,dice\nTable é,3 3 3 5 6\nTable 2,66666\n"
HANDS = [(3, 3, 3, 5, 6), (6, 6, 6, 6, 6)]
TABLE = [["name", "dice"], ["Table é", "3 3 3 5 6"], ["Table 2", 66666]]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def read(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return read_class_bytes(data, "class", **options)


def hands(content):
    return [row.hand for row in read(content).rows]


def refusal(content):
    with pytest.raises(ValueError, match="^Cannot read class") as caught:
        read(content)
    return str(caught.value)


def bad_rows(content):
    return [int(number) for number in re.findall(r"^  row (\d+):", refusal(content), re.M)]


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(data, pattern, replacement):
    """A workbook with a change to the XML of its first sheet."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[SHEET], changes = re.subn(pattern, replacement, parts[SHEET], count=1)
    assert changes
    return zipped(parts)


def test_a_clean_file():
    results = read(CLEAN)
    assert results.rows == ((2, "Table é", HANDS[0], 3), (3, "Table 2", HANDS[1], 5))
    results.counts[3] = 99
    assert results.counts == {3: 1, 5: 1}
    assert results.notes == ()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_ways_of_saving(encoding, delimiter, newline):
    text = CLEAN.replace(",", delimiter).replace("\n", newline)
    assert read(text.encode(encoding)) == read(CLEAN)


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize(
    "hand",
    ["3,3,3,5,6", '"3,3,3,5,6"', "3-3-3-5-6", "3 – 3 – 3 – 5 – 6", "33356.0", "33356,0", "33,356"]
    + ["33.356,00", "33\u202f356", "[3, 3, 3, 5, 6]", "(6, 3, 5, 3, 3)", "3\xa03\xa03\xa05\xa06"]
    + ["3;3;3;5;6", "333 56", "'33356", '="33356"', "3.3356E+04", "３３３５６", " 3/3/3/5/6 "],
)
def test_ways_of_typing_a_hand(hand, delimiter):
    assert hands(f"name{delimiter}dice\nA{delimiter}{hand}\nB{delimiter}66666") == HANDS
    assert hands(f"dice\n{hand}\n66666") == HANDS


@pytest.mark.parametrize(
    "text",
    [
        "Room,D1\nname,dice\nA,33356\nB,66666",
        "dice,name\n33356,A\n66,666,B",
        "sep=;\nname;dice\nA;33356\nB;66666",
        "dice,name\n3,3,3,5,6,A\n66666,B",
        "dice,name,turn\n3,3,3,5,6,A,1\n6,6,6,6,6,B,",
        "name,dice,turn\nA,3,3,3,5,6,1\nB,66666,2",
        "name,dice,notes\nA,3,3,3,5,6\nB,6,6,6,6,6,wow",
        "name,dice,,,,\nA,3,3,3,5,6\nB,66666,,,,",
        "dice,,,,,name\n3,3,3,5,6,A\n6,6,6,6,6,B",
        "Maths, dice, period 3\nname;dice\nA;33356\nB;66666",
        "Dice\nYear 9\n\nPeriod,3\nname,dice\nA,33356\nB,66666",
        ",,\n,, NAME , Dice (final) ,\n,,A,33356,\n , ,\n,,B,66666,",
        "name,dice\nA,33356\n\ufeffname,dice\nB,66666",
        "name,dice,notes\nA,33356,dice\nB,66666,hand",
        "id,name,dice\n0,A,33356\n1,B,66666",
        "Name,Die1,die_2,Dice 3,DIE-4,die (5)\nA,3,3E+00,3.0,5,6\nB,6,6,6,6,6",
        'name,dice,Largest Match\n"A" ,33356,3\n "B, C",66666,',
    ],
)
def test_ways_of_laying_out(text):
    results = read(text)
    assert [row.hand for row in results.rows] == HANDS
    assert [row.name[0] for row in results.rows] == ["A", "B"]


def test_some_rows_give_a_hand_and_some_a_match():
    results = read("dice,largest match\n33356,\n,2")
    assert results.rows == ((2, "", HANDS[0], 3), (3, "", None, 2))


@pytest.mark.parametrize(
    "text, rows",
    [
        ("Title\n\nname,dice\nA,33357\nB,3335\nC,66666\nD,\nE\nF,333566", [4, 5, 7, 8, 9]),
        ('name,dice\n"Table\n1",33356\nB,7', [3]),
        ("dice\n12/3/24\n-33356\n33356.5\n3 3 3 5 6 0\n3 3 3 5 x\n33356", [2, 3, 4, 5, 6]),
        ("name,dice,turn\nA,3,3,3,5,1\nB,3,3,3,5,6,6,1", [2, 3]),
        ("name,dice,turn,\nA,3,3,3,5,1,", [2]),
        ("name,dice\nA,3335,6666\nB,3,3,3,5,6,6\nDice,33357\nDice,", [2, 3, 4, 5]),
        ("name,dice,notes\nA,33357,dice\nTable,7,dice", [2, 3]),
        ("largest match\n0\n6\n2.5\n33356\n3", [2, 3, 4, 5]),
        ("d1,d2,d3,d4,d5\n1,2,3,4\n1,2,3,4,7", [2, 3]),
        ("dice,largest match\n33356,2", [2]),
        ("dice,d1,d2,d3,d4,d5\n33356,3,3,3,5,5", [2]),
        ("A,33356\nname,dice\nB,66666", [1]),
        ("dice\n7\ndice\n33356", [2]),
        ("who,dice\nA,\nB,66666", [2]),
        ('name,dice\nA,11111\n",33356\n",66666', [3]),
        ('name,dice,notes\nA,33356,"\nB,66666,"', [2]),
    ],
)
def test_every_bad_row_is_reported(text, rows):
    assert bad_rows(text) == rows


def test_a_long_list_of_bad_rows_is_cut_short():
    message = refusal("dice\n" + "3335\n" * 3000)
    assert re.search(r"\b2,980\b.*\b22\b.*\b3001\b", message) and len(message) < 3000


@pytest.mark.parametrize(
    "content, words",
    [
        ("name,dice\nA,33357", "'33357'.*1 to 6"),
        ("name,dice,dice\nA,33356,66666", "column 3 "),
        ("name,dice\nA,33356,66666", "column 3 "),
        ("d1,d2,d3,d4,d5\n1,2,3,4,5,6", "column 6 "),
        ("die 1,die 2,die 3,die 4\n1,2,3,4", "die 1 to die 5"),
        ("d1,d2,d3,d4,d5,d6\n1,2,3,4,5,6", "die 1 to die 5"),
        ("name,dice\nA,33356\nDice,Name\n66666,B", "row 3"),
        ("dice,count\n33356,4\n66666,", "row 3"),
        ("", "no row.*headings"),
        ("A,33356", "no row.*headings"),
        pytest.param("name,roll 1,roll 2\nA,12345,33356", re.escape(SHAPES), id="the shapes"),
        ("largest match,turns\n2,8\n3,x\n4,1", "'x'.*number of turns"),
        ("largest match,turns\n2,8\n3,999999999", "row 3: .*100,000"),
        ('name,dice,notes\nA,33356,"oops\nB,66666,', "In row 2"),
        ('name,dice\nA,33356\n"', "In row 3"),
        ((DATA / "class_template.csv").read_bytes(), "no turns yet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"old \.xls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0", "Save As"),
        (zipped({"content.xml": "<a/>"}), r"\.ods.*\.numbers"),
        (xlsx(a=TABLE)[:-40], "damaged"),
        (xlsx(a=[["dice"], [date(2003, 3, 3)]]), r"\bdate\b"),
        (xlsx(a=[["dice"], [33356], ["=A2"]]), "no saved answer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_refusals_say_what_is_wrong(content, words):
    assert re.search(words, refusal(content))


def test_other_sheets_are_passed_over_with_a_note():
    summary = [["largest match", "turns"], [3, 1], [5, 1]]
    results = read(xlsx(Cover=[["Dice"], ["Year 9"]], Turns=TABLE, Summary=summary, Blank=[]))
    assert results.rows == read(CLEAN).rows
    cover, tally = results.notes
    assert "'Cover'" in cover and "'Summary'" in tally
    assert "Summary" in repr(results) and "Summary" in results._repr_html_()


def test_turns_on_several_sheets_need_a_choice():
    data = xlsx(Monday=TABLE, Friday=TABLE[:2])
    assert "'Monday', 'Friday'" in refusal(data)
    assert read(data, sheet="Friday").counts == {3: 1}
    with pytest.raises(ValueError, match="'Monday', 'Friday'"):
        read(data, sheet="Sunday")


def test_formulas():
    data = xlsx(a=[["dice"], [33356], ["=66666"]])
    assert hands(edited(data, rb"</f><v ?(/>|></v>)", b"</f><v>66666</v>")) == HANDS
    assert hands(edited(data, b'<c r="A3"', b'<c r="A3" t="str"')) == HANDS[:1]
    assert read(xlsx(a=[["dice", "largest match"], [33356, "=MAX(C2:H2)"]])).counts == {3: 1}


def test_the_stored_size_of_a_sheet_is_not_trusted():
    assert hands(edited(xlsx(a=TABLE), b'ref="A1:B3"', b'ref="A1:B2"')) == HANDS


def test_xlsx_row_numbers_count_blank_rows():
    assert bad_rows(xlsx(a=[[], ["Title"], [], [None, "dice"], [], [None, True]])) == [6]


def test_paths(tmp_path):
    for name, data in {"é 1.csv": xlsx(a=TABLE), "é 2.xlsx": CLEAN.encode()}.items():
        (tmp_path / name).write_bytes(data)
        assert read_class_results(str(tmp_path / name)) == read(CLEAN)
    with pytest.raises(ValueError, match="not found"):
        read_class_results(tmp_path / "missing.csv")
    with pytest.raises(ValueError, match="is a folder"):
        read_class_results(tmp_path)
    with pytest.raises(TypeError, match="path"):
        read_class_results(3)
    assert read(memoryview(CLEAN.encode())) == read(CLEAN)


def test_names_stay_text():
    results = read(xlsx(a=[["name", "dice"], ["<b>x</b>", 33356], ["=1+1", 33356], ["007", 33356]]))
    assert [row.name for row in results.rows] == ["<b>x</b>", "=1+1", "007"]
    assert "&lt;b&gt;x" in results._repr_html_() and "<b>" not in results._repr_html_()


@pytest.mark.slow
def test_limits():
    row = b"<row><c><v>3</v></c></row>"
    book = xlsx(a=TABLE)
    for content, limit in [
        (b" " * (MAX_CLASS_BYTES + 1), MAX_CLASS_BYTES),
        ("dice\n" + "33356\n" * MAX_CLASS_ROWS, MAX_CLASS_ROWS),
        (edited(book, b"<sheetData>", b"<sheetData>" + row * MAX_CLASS_ROWS), MAX_CLASS_ROWS),
        (zipped({SHEET: bytes(MAX_UNPACKED_BYTES + 1)}), MAX_UNPACKED_BYTES),
        (edited(book, b'<row r="3"', b'<row r="999999999"'), 2**20),
    ]:
        assert re.search(f"limit (is|of) {limit:,}", refusal(content))


def test_openpyxl_is_loaded_only_for_a_workbook():
    code = "import sys, yahtzee_lib.classroom.results; sys.exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def simulated_class(seed):
    """Thirty tables each play ten turns, keeping the largest group."""
    rng = random.Random(seed)
    for table in range(1, 31):
        for _ in range(10):
            held = []
            for _ in range(3):
                hand = sorted(held + [1 + int(6 * rng.random()) for _ in range(5 - len(held))])
                face, size = Counter(hand).most_common(1)[0]
                held = [face] * size
            yield f"Table {table}", tuple(hand)


def test_the_sample_is_simulated_from_the_seed_that_it_states():
    file = DATA / "simulated_class.csv"
    seed = re.match(r"Simulated.* seed (\d+)", file.read_text(encoding="utf-8"))[1]
    rows = read_class_results(file).rows
    assert [(row.name, row.hand) for row in rows] == list(simulated_class(int(seed)))


five_faces = st.lists(st.integers(1, 6), min_size=5, max_size=5)
names = st.text("ab é,;\"'\n<=", max_size=8)


@seeded
@given(
    st.lists(st.tuples(names, five_faces, st.booleans()), min_size=1, max_size=8),
    st.sampled_from(["dice", "die", "largest match"]),
    st.sampled_from(",;\t"),
    st.sampled_from(["", " ", ",", "-"]),
    st.booleans(),
)
def test_a_written_file_gives_its_turns_or_its_bad_rows(turns, layout, delimiter, joint, spoil):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter)
    writer.writerow(["name", *([f"die {n}" for n in range(1, 6)] if layout == "die" else [layout])])
    matches, spoilt = [], []
    for number, (name, faces, bad) in enumerate(turns, 2):
        matches.append(max(map(faces.count, faces)))
        cells = [matches[-1]] if layout == "largest match" else list(faces)
        if spoil and bad:
            cells[-1] = 7
            spoilt.append(number)
        writer.writerow([name, *([joint.join(map(str, cells))] if layout == "dice" else cells)])
    if spoilt:
        assert bad_rows(file.getvalue()) == spoilt
    else:
        assert [(row.name, row.largest_match) for row in read(file.getvalue()).rows] == [
            (" ".join(turn[0].split()), match) for turn, match in zip(turns, matches, strict=True)
        ]


@st.composite
def damaged(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 4)) :]


pieces = ["name", "dice", "die 1", "largest match", "sep=", "33356", "3,3,3,5,6", *'37,;\t\n\r"= ']


@settings(seeded, max_examples=500)
@given(
    st.binary()
    | st.lists(st.sampled_from(pieces), max_size=30).map("".join)
    | damaged(CLEAN.encode())
    | damaged(CLEAN.encode("utf-16"))
    | damaged(xlsx(a=TABLE))
)
def test_any_bytes_give_a_result_or_a_clear_error(content):
    try:
        results = read(content)
    except ValueError as error:
        origin = traceback.extract_tb(error.__context__.__traceback__)[-1]
        # The reason is one that we wrote, and not Python's or a library's leaking out.
        assert Path(origin.filename).parent.name == "classroom" and origin.line.startswith("raise ")
        assert "class" in str(error) and str(error.__context__) in str(error)
    else:
        assert sum(results.counts.values()) == len(results.rows) > 0
        assert set(results.counts) <= {1, 2, 3, 4, 5}
