from io import BytesIO

import openpyxl
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_teacher_uploads_mends_and_uploads_again(open_lesson):
    lesson = open_lesson("09_our_class_dice.ipynb")
    lesson.run_all()
    widget = lesson.widgets.first
    widget.scroll_into_view_if_needed()
    expect(widget).to_contain_text("Showing the simulated sample")

    def upload(name, data):
        with lesson.page.expect_file_chooser() as chooser:
            widget.get_by_role("button").press("Enter")
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})

    name, table = "<u>Année $12$.csv", "<u>Table</u> $x^2$"
    upload(name, f"Name;Dice\n{table};33357\n".encode("cp1252"))
    expect(widget.get_by_role("alert")).to_contain_text(f"Cannot read {name}")
    expect(widget.get_by_role("alert")).to_contain_text("row 2: dice is '33357'")
    expect(widget.get_by_role("alert")).to_contain_text(table)
    expect(widget.locator("img, table, u, mjx-container")).to_have_count(0)

    upload(name, f"Name;Dice\n{table};33356\n".encode("cp1252"))
    expect(widget).to_contain_text("Too few turns to tell (1 turn)")
    widget.get_by_text("The turns, as they were read").click()
    expect(widget.get_by_role("cell", name=table)).to_be_visible()
    expect(widget.locator("[role=alert], u, mjx-container")).to_have_count(0)

    book, saved = openpyxl.Workbook(), BytesIO()
    for line in ["dice", *[66666] * 40]:
        book.active.append([line])
    book.save(saved)
    upload("sixes.xlsx", saved.getvalue())
    expect(widget.get_by_role("status")).to_have_text("Showing sixes.xlsx.")
    expect(widget.get_by_alt_text("do not fit")).to_be_visible()
    expect(widget.locator("img")).to_have_count(1)
