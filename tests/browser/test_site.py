"""The browser edition: one build, served under a sub-path, in Chromium on a tablet's screen."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

import nbformat
import pytest
from bs4 import BeautifulSoup
from lab import QUIET, browser_path, expect, sync_playwright
from pyodide_files import pyodide_folder
from solutions import solve_notebook, solved_cell
from website import MODEL, TABLET, SitePage, serving

from yahtzee_lib.common.workbook import WIDGET_VIEW, notebook_paths
from yahtzee_lib.exercises import Function, all_lessons, lesson09, primer

pytestmark = pytest.mark.slow

LESSONS = {lesson.number: lesson for lesson in all_lessons()}
NO_HOMEWORK = {"09_our_class_dice": lesson09.lesson, "python_primer": primer.lesson}
SCHOOL = "intranet.test"  # a name that is not localhost, and leads to the test's own server
HOMEWORK = "homework/03_three_rolls_assignment.ipynb"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The site's folder, and the address at which `--serve` shows it."""
    browser_path()
    if not (pyodide := pyodide_folder()):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("These tests get Pyodide with npm. Install it (on Debian: apt-get install npm).")
    out = tmp_path_factory.mktemp("web") / "browser édition"
    command = [sys.executable, "-m", "yahtzee_teach", "web", "--serve"]
    command += ["--out", out, "--pyodide", pyodide]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as job:
        try:
            found = (re.search(r"http://\S+", line) for line in job.stdout)
            yield out, next(filter(None, found))[0]
        finally:
            job.terminate()


@pytest.fixture(scope="module")
def server(built):
    with serving(built[0]) as started:
        yield started


@pytest.fixture(scope="module")
def tablet(tmp_path_factory):
    """A browser with a real cache and storage. No page may ask anything of another host."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            tmp_path_factory.mktemp("profile"),
            executable_path=browser_path(),
            args=[*QUIET, f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1"],
            **TABLET,
        )
        context.requested = []
        context.on("request", lambda request: context.requested.append(request.url))
        yield context
        context.close()
    assert {urlsplit(url).hostname for url in context.requested} <= {"127.0.0.1", SCHOOL, None}


@pytest.fixture
def tab(tablet):
    with tablet.new_page() as page:
        page.on("dialog", lambda dialog: dialog.accept())
        yield SitePage(page)


def test_serve_shows_a_front_page_that_links_to_every_notebook(built):
    folder, address = built
    assert urlsplit(address).hostname == "127.0.0.1"
    with urlopen(address) as response:
        links = [unquote(a["href"]) for a in BeautifulSoup(response, "html.parser")("a")]
    opened = {link.partition("?path=")[2] for link in links if "?" in link}
    homework = {homework_of(path) for path in notebook_paths() if asked(path)}
    teacher = {"teacher/make_sheets.ipynb"}
    assert opened == {path.name for path in notebook_paths()} | homework | teacher
    assert all((folder / "files" / path).is_file() for path in opened)
    assert all((folder / link.partition("?")[0]).is_file() for link in links)
    assert "teacher-pack/index.html" in links
    with urlopen(f"{address}teacher-pack/index.html") as response:
        printed = [a["href"] for a in BeautifulSoup(response, "html.parser")("a")]
    assert "plans.pdf" in printed
    assert all((folder / "teacher-pack" / name).is_file() for name in printed)


def homework_of(path):
    return f"homework/{path.stem}_assignment.ipynb"


def asked(path):
    return LESSONS.get(path.name[:2])


def test_a_pupil_does_homework_over_two_visits_and_hands_it_in(server, tab, tmp_path):
    lesson = LESSONS["03"]
    exercises = [f"{question.name}.check" for question in lesson.questions]

    def answer(check):
        cell = tab.cell(check)
        expect(tab.run(cell, solved_cell(lesson, tab.source(cell)))).to_contain_text("✓ Right")

    server.sent.clear()
    tab.page.goto(server.address)
    tab.page.get_by_role("link", name="Homework 03").tap()
    expect(tab.root.get_by_role("heading", name="Three rolls").first).to_be_visible()
    expect(tab.bar).to_contain_text("Python is loading")
    tab.ready().run_all()
    assert sum(size for _, size in server.sent) < 25e6
    # So the watch on other hosts sees what Python asks for, as well as the page.
    assert any("/numpy-" in url for url in tab.page.context.requested)
    tab.run(tab.cell("my_name"), 'my_name = "Pupil 07"')
    answer(exercises[0])

    tab.start(tab.cell(exercises[1]), f"while True:\n    print(6)\n{exercises[1]}(answer_2)")
    expect(tab.cell(exercises[1])).to_contain_text("If this cell never ends, press ■ Stop")
    expect(tab.bar).to_contain_text("Still running")
    tab.menu("Kernel", "Interrupt Kernel")
    expect(tab.news).to_contain_text("Stopped")
    tab.carry_on()
    expect(tab.cell(exercises[0])).to_contain_text("✓ Right")
    expect(tab.root.locator(".jp-Cell.jp-mod-active")).to_contain_text("while True")
    tab.run(tab.cell(exercises[1]), f"answer_2 = 0\n{exercises[1]}(answer_2)")
    tab.page.wait_for_function(f"!{MODEL}.dirty")

    server.sent.clear()
    tab.page.reload()
    expect(tab.cell(exercises[0])).to_contain_text("✓ Right")
    expect(tab.root.get_by_alt_text("paths to a Yahtzee").first).to_be_attached()
    imports = tab.cell("exercises.lesson03")
    tab.ready().run(imports, tab.source(imports))
    expect(tab.run(tab.cells.last, "progress()")).to_contain_text(f"1 of {len(exercises)} right")
    tab.carry_on()
    assert sum(size for _, size in server.sent) < 1e6
    for check in exercises[1:]:
        answer(check)
    assert tab.errors.all_inner_texts() == []
    assert tab.page.locator(".jp-Dialog").count() == 0

    expect(tab.root.locator(".jp-Cell").last).to_contain_text("press Download")
    handed_in = tab.download(tmp_path / "returned")
    assert handed_in.name == Path(HOMEWORK).name
    expect(tab.news).to_contain_text(handed_in.name)
    assert WIDGET_VIEW not in handed_in.read_text("utf-8")
    command = [sys.executable, "-m", "yahtzee_teach", "mark", "3", "returned", "--out", "marks"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with (tmp_path / "marks" / "marks_03.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["pupil"], row["look"], row["note"]) == ("Pupil 07", "", "All right.")

    tab.press("Fresh copy")
    expect(tab.news).to_contain_text("Your earlier copy is in My files")
    earlier = re.search(r"earlier/.*\.ipynb", tab.news.inner_text())[0]
    assert "Pupil 07" in json.dumps(tab.stored(earlier))
    assert "Pupil 07" not in json.dumps(tab.stored(HOMEWORK))
    assert tab.stored("homework/my-progress") == []
    assert len(tab.stored(f"{earlier.rpartition('/')[0]}/my-progress")) == 1

    tab.upload(handed_in.rename(handed_in.with_stem(f"{handed_in.stem} (1)")))
    expect(tab.news).to_contain_text("the file that you uploaded")
    expect(tab.cell("my_name")).to_contain_text("Pupil 07")
    assert unquote(tab.page.url).endswith(HOMEWORK)


def test_a_new_release_neither_hides_nor_is_hidden_by_saved_work(server, tab, tmp_path):
    name = "04_expected_rolls.ipynb"
    tab.open(server.address, name).cells.first.locator(".cm-content").tap()
    tab.page.keyboard.type("# my own note")
    tab.bar.get_by_role("link", name="Lessons").tap()  # at once, before it has saved itself
    expect(tab.page.get_by_role("heading", name="Yahtzee Odds")).to_be_visible()

    original = server.folder / "files" / name
    shutil.copy(original, tmp_path)
    notebook = nbformat.read(original, as_version=4)
    notebook.cells[0].source += "\n\nA new sentence."
    notebook.metadata.yahtzee_edition = "newer"
    nbformat.write(notebook, original)
    try:
        tab.open(server.address, name)
        expect(tab.news).to_contain_text("There is a newer version")
        expect(tab.root).to_contain_text("# my own note")
        tab.press("Fresh copy")
        expect(tab.root).to_contain_text("A new sentence.")
        expect(tab.news).to_contain_text("Your earlier copy")
        tab.open(server.address, re.search(r"earlier/.*\.ipynb", tab.news.inner_text())[0])
        expect(tab.root).to_contain_text("# my own note")
    finally:
        shutil.copy(tmp_path / name, original)


def test_cells_run_the_moment_that_a_page_opens_wait_for_python(server, tab):
    tab.open(server.address, "02_the_roll_tables.ipynb")
    tab.page.wait_for_function("""() => {
      const button = document.querySelector("[name=runAll]:enabled");
      button?.click();
      return button;
    }""")
    tab.ready()
    expect(tab.root).not_to_have_attribute("aria-busy", "true")
    assert tab.widgets.count() > 0
    assert tab.errors.all_inner_texts() == []
    assert len(tab.page.workers) == 1, "the notebook adopts the Python that the page started"


@pytest.mark.parametrize("way", ["menu", "double tap"])
def test_carry_on_works_the_moment_that_it_is_offered(server, tab, way):
    tab.open(server.address, "03_three_rolls.ipynb").ready()
    sources = ["import time; print('ran at', time.time())", "while True: print(6)"]
    tab.show(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))))
    tab.press("Run all")
    expect(tab.cells.last).to_contain_text("If this cell never ends")
    before = tab.cells.first.locator(".jp-OutputArea-output").inner_text().strip()
    tab.bar.locator("[name=carryOn]").evaluate("""button => {
      const watch = new MutationObserver(() => {
        if (button.hidden) return;
        watch.disconnect();
        button.click();
      });
      watch.observe(button, { attributes: true });
    }""")
    if way == "menu":
        tab.menu("Kernel", "Interrupt Kernel")
    else:
        tab.bar.locator("[name=stop]").evaluate("button => { button.click(); button.click(); }")
    expect(tab.cells.first).not_to_contain_text(before)
    expect(tab.cells.first.locator(".jp-OutputArea-output")).to_contain_text("ran at")
    expect(tab.root.locator(".jp-Cell.jp-mod-active")).to_contain_text("while True")


def test_a_link_between_lessons_stays_in_the_tab_and_a_wrong_upload_changes_nothing(server, tab):
    tab.open(server.address, "01_counting_outcomes.ipynb")
    expect(tab.bar.get_by_role("button", name="Upload")).to_be_enabled()
    for data in b"dice\n33356\n", b'{"cells": 3}':
        tab.upload({"name": "01_counting_outcomes.ipynb", "mimeType": "", "buffer": data})
        expect(tab.news).to_contain_text("is not a notebook")
        tab.press("Close")
    tab.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    tab.root.get_by_role("link", name="02 The roll tables").last.tap()
    expect(tab.root.get_by_role("heading", name="02 · The roll tables")).to_be_visible()
    expect(tab.bar.get_by_role("button", name="Upload")).to_be_enabled()
    back = tab.root.get_by_role("link", name=re.compile("^(lesson )?01", re.IGNORECASE)).first
    expect(back).to_have_attribute("href", re.compile("^blob:"))  # because that lesson was saved
    back.tap()
    expect(tab.root.get_by_role("heading", name="01 · Counting")).to_be_visible()
    tab.open(server.address, "no_such.ipynb")
    expect(tab.bar).to_contain_text("There is no such notebook")


@pytest.mark.parametrize("page", ["index.html", "notebooks/index.html"])
def test_where_it_cannot_work_the_page_says_why(server, tab, page):
    tab.page.goto((server.folder / page).as_uri())
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot run from a folder")
    tab.page.add_init_script("delete window.WebAssembly")
    tab.page.goto(server.address + page)
    expect(tab.page.get_by_role("alert").first).to_contain_text("too old")


def test_over_plain_http_the_class_lesson_reads_its_sample_and_an_upload(server, tab):
    tab.open(server.address.replace("127.0.0.1", SCHOOL), "09_our_class_dice.ipynb").ready()
    assert not tab.page.evaluate("isSecureContext")
    tab.run_all()
    assert tab.errors.all_inner_texts() == []
    widget = tab.widgets.filter(has_text="Showing").first
    expect(widget).to_contain_text("Showing the simulated sample")
    tab.upload_class(widget)


@pytest.fixture(scope="module")
def shared(server, tablet):
    """One page for all the notebooks, because Python takes longer to start than most do to run."""
    with tablet.new_page() as page:
        yield SitePage(page).open(server.address, "00_start_here.ipynb").ready()


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def figures(cell):
    """What a cell shows, as text. A picture's text is its description, which has its figures."""
    shown = (out for out in cell.outputs if out.get("name") != "stderr")
    return "".join(out.get("text") or out.get("data", {}).get("text/plain", "") for out in shown)


@pytest.mark.parametrize("path", notebook_paths(), ids=lambda path: path.stem)
def test_solved_it_gives_the_desktop_figures_and_every_control_works(server, shared, path):
    """A lesson's homework is the lesson and a cell for a name, so one run tries both."""
    desktop = code_cells(nbformat.read(path, as_version=4))
    notebook = nbformat.read(server.folder / "files" / path.name, as_version=4)
    assert [cell.source for cell in code_cells(notebook)] == [cell.source for cell in desktop]
    if asked(path):
        notebook = nbformat.read(server.folder / "files" / homework_of(path), as_version=4)
        name, *others = (cell.source for cell in code_cells(notebook))
        assert name.startswith("my_name") and others == [cell.source for cell in desktop]
    if lesson := asked(path) or NO_HOMEWORK.get(path.stem):
        solve_notebook(lesson, notebook)
    notebook.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
    shared.show(notebook)
    shared.run_all()
    assert shared.errors.all_inner_texts() == []
    assert shared.root.locator("[data-mime-type$='stderr']").all_inner_texts() == []

    ran = nbformat.reads(shared.page.evaluate(f"{MODEL}.toString()"), as_version=4)
    for widget in shared.widgets.all():
        shared.move_controls(widget)
        if widget.locator(".widget-upload").count():
            shared.upload_class(widget)
    assert shared.errors.all_inner_texts() == []

    added = 2 if asked(path) else 1  # the reset, and a homework's name
    for here, there in zip(code_cells(ran)[added:], desktop, strict=True):
        if lesson and here.source == "progress()":
            count = len(lesson.questions)
            assert f"{count} of {count} right" in figures(here)
        elif "exercise" in here.metadata.get("tags", ()):
            assert "✓ Right" in figures(here), here.source
        else:
            assert figures(here) == figures(there), here.source


def test_the_checker_stops_an_endless_function(shared):
    lesson, question = next(
        (lesson, question)
        for lesson in LESSONS.values()
        for question in lesson.questions
        if isinstance(question.problem, Function)
    )
    source = f"from yahtzee_lib.exercises.lesson{lesson.number} import {question.name} as q\n"
    shared.show(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("")]))
    loop = "def endless(*_):\n    while True:\n        pass\nq.check(endless)"
    expect(shared.run(shared.cells.first, source + loop)).to_contain_text("loop")
    assert shared.errors.all_inner_texts() == []


def test_the_standard_library_is_imported_the_quick_way_and_its_source_is_still_found(shared):
    shared.show(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("")]))
    source = (
        "import fractions, inspect, zipimport; print(zipimport.zipimporter.get_filename.__module__,"
        " inspect.getsource(fractions.Fraction)[:14])"
    )
    expect(shared.run(shared.cells.first, source)).to_contain_text("sitecustomize class Fraction")


def test_a_menu_and_its_dialog_work_by_touch(shared):
    shared.show(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("6**5")]))
    shared.menu("Kernel", "Restart Kernel and Run All Cells…")
    shared.page.locator(".jp-Dialog .jp-mod-accept").tap()
    expect(shared.cells.first).to_contain_text("7776")


def test_no_menu_offers_to_erase_all_the_saved_work(shared):
    """JupyterLite's own command would take every lesson, and on a shared machine everyone's."""
    commands = shared.page.evaluate("jupyterapp.commands.listCommands()")
    assert "notebook:run-cell" in commands
    assert not [command for command in commands if "browser-data" in command]


def test_practice_judges_a_typed_answer(server, shared):
    notebook = nbformat.read(server.folder / "files/practice.ipynb", as_version=4)
    (cell,) = code_cells(notebook)
    cell.source = cell.source.replace("practice()", "practice(seed=1)")
    shared.show(notebook)
    shared.run_all()
    widget = shared.widgets.first
    widget.get_by_role("button", name="Next question").tap()
    box, said = widget.locator("input[type=text]").first, widget.get_by_role("status")
    expect(box).to_be_visible()
    widget.get_by_role("button", name="Working").tap()
    expect(said).to_contain_text("Answer:")
    box.fill(said.inner_text().rpartition("Answer:")[2].strip())
    widget.get_by_role("button", name="Check").tap()
    expect(said).to_contain_text("✓ Right")


@pytest.mark.parametrize(
    "job", ["Worksheets", "Support worksheets", "A test", "Slides", "A Moodle quiz"]
)
def test_the_teachers_notebook_makes_files_that_download(server, shared, job):
    shared.show(nbformat.read(server.folder / "files/teacher/make_sheets.ipynb", as_version=4))
    shared.run_all()
    shared.root.locator(".widget-dropdown select").first.select_option(job)
    shared.root.get_by_label("03 three rolls").tap()
    shared.root.get_by_role("button", name="Make the files").tap()
    with shared.page.expect_download() as started:
        shared.root.get_by_role("link", name="Download").first.tap()
    title = "Test on lesson 03" if job == "A test" else "Three rolls"
    assert title in started.value.path().read_text("utf-8")
    assert Path(started.value.suggested_filename).suffix in (".html", ".xml")
