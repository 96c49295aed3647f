"""A homework's whole way on the site: set by a teacher, answered on phones, and marked."""

import pytest
from desk import DeskPage
from handed_in import as_csv, read_csv, table, worksheet, zipped
from homework_page import HomeworkPage, phone
from website import PATIENCE, expect

pytestmark = pytest.mark.slow
OWN = "Two coins are tossed. Find P(two heads).", "1/4", [("1/3", "HT and TH differ.")]
LAPTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False}
NAMES = {1: "Pupil A", 2: "Pupil B", 3: "Pupil C", 4: "Pupil D"}


def test_a_teacher_sets_it_three_pupils_answer_and_the_teacher_marks_it(browser, server, tmp_path):
    with phone(browser, **LAPTOP) as laptop, phone(browser) as own, phone(browser) as shared:
        page = laptop.new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(f"{server.address}teachers.html")
        page.locator("a[href*='set_print_mark']").first.click()
        desk = DeskPage(page)
        link = desk.set_homework("03", "For Friday", [OWN])
        expect(desk.root.get_by_role("combobox", name="Start from")).to_contain_text("For Friday")
        page.reload()  # it must remember what was set

        pupil = HomeworkPage(own.new_page()).open(link)
        pupil.name.fill("Pupil A")
        early = pupil.code()
        for number in 1, 2, 3:
            assert "✓ Right" in pupil.answer(number)
        first = pupil.hand_in(tmp_path)

        pupil = HomeworkPage(shared.new_page()).open(link)
        pupil.name.fill("Pupil B")
        mistake = pupil.make_mistake(1)
        assert "HT and TH differ." in pupil.answer(3, "0.333")
        second = pupil.hand_in(tmp_path)

        pupil.start_afresh("Pupil C")
        pupil.press("Hint", 1)
        pupil.answer(1)
        pupil.press("Working", 2)
        pupil.answer(2)
        third = pupil.code()

        moodle = {"Pupil B_2_assignsubmission_file/work.txt": second.read_bytes()}
        files = {first.name: first.read_bytes()}
        files["moodle.zip"] = zipped(tmp_path / "moodle.zip", moodle).read_bytes()
        grid = desk.mark(files, f"{third}\n{early}", "\n".join(NAMES.values()))
        for name, cells in {
            "Pupil A": ["3/3", "✓", "✓", "✓"],
            "Pupil B": ["0/3", mistake.name, "○", "answered 1/3"],
            "Pupil C": ["2/3", "after a hint", "after the solution", "○"],
            "Pupil D": ["Missing"],
        }.items():
            expect(grid.get_by_role("row", name=name).locator("td")).to_contain_text(cells)
        marks = table(desk.download("Table of marks").path())
        assert [row["mark"] for row in marks.values()] == ["3", "0", "2", ""]
        desk.upload("Choose a gradebook", {"grades.csv": as_csv(worksheet(NAMES, "6.00"))})
        filled = read_csv(desk.download("Gradebook").path().read_bytes())
        assert [row[4] for row in filled] == ["Grade", "6.00", "0.00", "4.00", ""]

        assert not [path for path, _ in server.sent if "/matplotlib-" in path]
        desk.tab("Set")
        desk.press("Print it")  # which fetches it
        assert "Lesson 01" in desk.download("homework_sheets").path().read_text("utf-8")
