"""From a simulated export of Canvas's gradebook to the file that Canvas imports."""

from fractions import Fraction
from pathlib import PurePosixPath

import pytest
from handed_in import as_csv, read_csv

from yahtzee_teach.marking.class_list import read_class_list
from yahtzee_teach.marking.gradebook import Grade, read_gradebook
from yahtzee_teach.marking.platforms import owners

EXPORT = read_csv(
    f"""\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (70),Dice (71),Current Score (2026)
,,,,,,Manual Posting,,
    Points Possible,,,,,,20.00,"1,200.00",(read only)
"Lee, Ana",1,S1,alee,12B,-late,12.00,,60.00
"O'Neil, Zoë",2,S2,zoneil,12B,,,,
"Ruiz, Bo",3,S3,bruiz,12B,,,EX,
"Day, Cy",4,S4,cday,12B,,,B+,
"Fox, Di",5,S5,dfox,12B,,,N/A,
"Ali, Sam",6,S6,sali,12B,,,"1,200.00",
"Hart, Ed",7,S7,ehart,12B,,,,
"estudiante, Prueba",8,,{"0f" * 20},12B,,,,
""".encode()
)
NAMES = [row[0] for row in EXPORT[3:-1]]
FILED = ["leeana_1", "oneilzoë_LATE_2", "ruizbo_3", "daycy_4", "foxdi_5", "alisam_6"]


def handed_in(prefix, share=Fraction(1)):
    (owner,) = owners([PurePosixPath(f"{prefix}_9913401_work.txt")]).values()
    return Grade(owner.name, owner, share, "")


def fill(data=EXPORT, filed=FILED, column="", title="Homework 3"):
    book = read_gradebook("export.csv", data if isinstance(data, bytes) else as_csv(data), column)
    copy, remarks = book.filled([handed_in(prefix) for prefix in filed], title, 3)
    return read_csv(copy), "\n".join(remarks)


def with_decimal_commas(rows):
    swap = str.maketrans(".,", ",.")
    return [[cell.translate(swap) if cell.endswith(".00") else cell for cell in r] for r in rows]


SAVED = {
    "as Canvas gives it": as_csv(EXPORT),
    "with semicolons": as_csv(with_decimal_commas(EXPORT), ";", "utf-8"),
    "with names in two columns": as_csv(
        [["LastName", "FirstName", *EXPORT[0][1:]]]
        + [[*row[0].partition(", ")[::2], *row[1:]] for row in EXPORT[1:]]
    ),
    "with a title": as_csv([["Class 12B"], [], *EXPORT]),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_copy_holds_only_new_grades_so_that_nothing_stale_is_imported(way):
    got, remarks = fill(SAVED[way], column="dice")
    assert got == [
        ["Student", "ID", "Section", "Dice (71)"],
        ["    Points Possible", "", "", "1200.00"],
        ["Lee, Ana", "1", "12B", "1200.00"],
        ["O'Neil, Zoë", "2", "12B", "1200.00"],
    ]
    for words in "EX was kept", "B+ was kept", "Canvas shows N/A", "Hart, Ed (7): no work":
        assert words in remarks
    assert len(remarks.splitlines()) == 5
    assert read_class_list("export.csv", SAVED[way]) == NAMES


@pytest.mark.parametrize("how", [{"column": "71"}, {"column": "Dice (71)"}, {"title": "Dice"}])
def test_ways_to_name_the_assignment(how):
    assert fill(**how)[0] == fill(column="Dice")[0]


@pytest.mark.parametrize(
    ("title", "heading"),
    [("Homework (70)", "Homework [70]"), ("Final Score", "Final score"), ("=1+1", "'=1+1")],
)
def test_among_several_assignments_the_marks_get_a_new_column(title, heading):
    got, remarks = fill(title=title)
    assert [row[3] for row in got] == [heading] + ["3.00"] * 7
    assert f"a new column, {heading}, out of 3" in remarks


def test_the_only_assignment_is_used_for_work_that_came_from_canvas():
    rows = [row[:6] + row[7:] for row in EXPORT]
    got, remarks = fill(rows)
    assert got[0][3] == "Dice (71)" and remarks.startswith("The marks are in the column Dice (71).")
    pasted = [Grade("Ana Lee", None, Fraction(2, 3), "")]
    copy, _ = read_gradebook("export.csv", as_csv(rows)).filled(pasted, "Homework 3", 3)
    assert [row[3] for row in read_csv(copy)] == ["Homework 3", "3.00", "2.00"]


def test_an_id_counts_only_where_the_files_name_agrees_or_is_hidden():
    got, remarks = fill(filed=["red_1", "anon_2", "anon_Ab3xZ", "ruizbo_99", "estudianteprueba_8"])
    assert [row[1] for row in got[2:]] == ["2"]
    for words in "Lee, Ana, but the file says red", "SpeedGrader", "no row has the ID 99":
        assert words in remarks


@pytest.mark.parametrize(
    ("change", "column", "cause"),
    [
        ((0, 0, "Student"), "Current Score", r"no assignment .* Essay \(70\), Dice \(71\)\.$"),
        ((0, 6, "Dice (70)"), "Dice", r"Several .* Dice \(70\) or Dice \(71\)"),
        ((2, 0, ""), "Dice", "no row of Points Possible"),
        ((2, 7, "0.00"), "Dice", r"Dice \(71\) has '0.00' for Points Possible"),
    ],
)
def test_a_column_is_never_guessed_at(change, column, cause):
    rows = [list(row) for row in EXPORT]
    row, place, rows[row][place] = change
    with pytest.raises(ValueError, match=rf"^export\.csv .*{cause}"):
        read_gradebook("export.csv", as_csv(rows), column)
