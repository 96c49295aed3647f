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
from kernels import code_cells, shown, with_few_games
from lab import QUIET, browser_path, expect, sync_playwright
from pyodide_files import pyodide_folder
from solutions import solved_cell
from website import MODEL, TABLET, SitePage, serving

from yahtzee_lib.common.workbook import WIDGET_VIEW, notebook_paths
from yahtzee_lib.exercises import Function, all_lessons, lesson09, primer
from yahtzee_teach.command import main

pytestmark = pytest.mark.slow

LESSONS = {lesson.number: lesson for lesson in all_lessons()}
NO_HOMEWORK = {"09_our_class_dice": lesson09.lesson, "python_primer": primer.lesson}
SCHOOL = "intranet.test"  # a name that is not localhost, and leads to the test's own server
HOMEWORK = "homework/03_three_rolls_assignment.ipynb"
RUN_ALL_AT_ONCE = """() => {
  const button = document.querySelector("[name=runAll]:enabled");
  button?.click();
  return button;
}"""
PRESS_ONCE_OFFERED = """button => {
  const watch = new MutationObserver(() => {
    if (button.hidden) return;
    watch.disconnect();
    button.click();
  });
  watch.observe(button, { attributes: true });
}"""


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
def no_python(built):
    with serving(built[0], python=False) as started:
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
    tab.page.wait_for_function(RUN_ALL_AT_ONCE)  # which only holdEarlyRuns makes safe
    expect(tab.bar).to_contain_text("Python is loading")
    expect(tab.ready().root).not_to_have_attribute("aria-busy", "true")
    assert all(cell["execution_count"] for cell in code_cells(tab.notebook()))
    assert len(tab.page.workers) == 1, "startSessionsInTurn lets the notebook adopt the first"
    assert sum(size for _, size in server.sent) < 25e6
    # So the watch on other hosts sees what Python asks for, as well as the page.
    assert any("/numpy-" in url for url in tab.page.context.requested)
    assert "name,dice" in tab.execute("print(open('../data/simulated_class.csv').read())")
    whole = tab.notebook()  # what follows needs only two exercises, and every cell takes time
    second = next(n for n, cell in enumerate(whole.cells) if exercises[1] in cell.source)
    whole.cells[second + 1 : -1] = [nbformat.v4.new_code_cell("progress()")]
    tab.show(whole)
    tab.run(tab.cell("my_name"), 'my_name = "Pupil 07"')
    answer(exercises[0])

    tab.start(tab.cell(exercises[1]), f"while True:\n    print(6)\n{exercises[1]}(answer_2)")
    expect(tab.cell(exercises[1])).to_contain_text("If this cell never ends, press ■ Stop")
    expect(tab.bar).to_contain_text("Still running")
    tab.bar.locator("[name=carryOn]").evaluate(PRESS_ONCE_OFFERED)
    tab.bar.locator("[name=stop]").evaluate("button => { button.click(); button.click(); }")
    expect(tab.cell("my_name").locator(".jp-InputPrompt")).to_have_text("[1]:")  # Python is new
    expect(tab.root).not_to_have_attribute("aria-busy", "true")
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
    answer(exercises[1])
    assert tab.errors.all_inner_texts() == []
    assert tab.page.locator(".jp-Dialog").count() == 0

    expect(tab.root.locator(".jp-Cell").last).to_contain_text("press Download")
    handed_in = tab.download(tmp_path / "returned")
    assert handed_in.name == Path(HOMEWORK).name
    expect(tab.news).to_contain_text(handed_in.name)
    assert WIDGET_VIEW not in handed_in.read_text("utf-8")
    assert main(["mark", "3", str(handed_in.parent), f"--out={tmp_path / 'marks'}"]) == 0
    with (tmp_path / "marks" / "marks_03.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["pupil"], row["q1"], row["q2"]) == ("Pupil 07", "1", "1")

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


def test_a_new_release_neither_hides_nor_is_hidden_by_saved_work(no_python, tab, tmp_path):
    server = no_python
    name = "practice.ipynb"  # the shortest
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


def test_take_over_links_keeps_to_one_tab_and_a_wrong_upload_changes_nothing(no_python, tab):
    server = no_python
    tab.open(server.address, "00_start_here.ipynb")
    expect(tab.bar.get_by_role("button", name="Upload")).to_be_enabled()
    for data in b"dice\n33356\n", b'{"cells": 3}':
        tab.upload({"name": "00_start_here.ipynb", "mimeType": "", "buffer": data})
        expect(tab.news).to_contain_text("is not a notebook")
        tab.press("Close")
    tab.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    tab.root.locator("a", has_text="01 Counting").last.tap()
    expect(tab.root.locator("h1")).to_contain_text("01 · Counting")
    expect(tab.bar.get_by_role("button", name="Upload")).to_be_enabled()
    back = tab.root.locator("a", has_text=re.compile("^(lesson )?00", re.IGNORECASE)).first
    expect(back).to_have_attribute("href", re.compile("^blob:"))  # because that lesson was saved
    back.tap()
    expect(tab.root.locator("h1")).to_contain_text("00 · Start here")
    tab.open(server.address, "no_such.ipynb")
    expect(tab.bar).to_contain_text("There is no such notebook")


@pytest.mark.parametrize("page", ["index.html", "notebooks/index.html"])
def test_where_it_cannot_work_the_page_says_why(server, tab, page):
    tab.page.goto((server.folder / page).as_uri())
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot run from a folder")
    tab.page.add_init_script("delete window.WebAssembly")
    tab.page.goto(server.address + page)
    expect(tab.page.get_by_role("alert").first).to_contain_text("too old")


@pytest.fixture(scope="module")
def shared(server, tablet):
    """One page for all the notebooks, because Python takes longer to start than most do to run.

    It is on plain HTTP, where Python cannot reach the browser's files. The homework's page can.
    """
    with tablet.new_page() as page:
        address = server.address.replace("127.0.0.1", SCHOOL)
        opened = SitePage(page).open(address, "00_start_here.ipynb").ready()
        assert not page.evaluate("isSecureContext")
        yield opened


def notebook_of(*sources):
    return nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))


@pytest.mark.parametrize("path", notebook_paths(), ids=lambda path: path.stem)
def test_the_site_has_the_desktops_cells(built, path):
    def cells(file):
        return [(cell.cell_type, cell.source) for cell in nbformat.read(file, 4).cells]

    assert cells(built[0] / "files" / path.name) == cells(path)
    if asked(path):
        name, *others = code_cells(nbformat.read(built[0] / "files" / homework_of(path), 4))
        assert name.source.startswith("my_name")
        assert [("code", cell.source) for cell in others] == [
            cell for cell in cells(path) if cell[0] == "code"
        ]


RUNNABLE = [path for path in notebook_paths() if code_cells(nbformat.read(path, 4))]


@pytest.mark.parametrize("path", RUNNABLE, ids=lambda path: path.stem)
def test_solved_it_gives_the_desktop_figures_and_every_control_works(shared, path):
    cells = code_cells(nbformat.read(path, as_version=4))
    widgets = [cell for cell in cells if shown(cell).startswith("Widget")]
    lesson, in_full = asked(path) or NO_HOMEWORK.get(path.stem), True
    shared.execute("%reset -f")
    for cell in cells:
        in_full = in_full and "def bot_2" not in cell.source  # later bots would show nothing new
        if "exercise" in cell.metadata.get("tags", ()):
            assert "✓ Right" in shared.execute(solved_cell(lesson, cell.source)), cell.source
        elif cell.source == "progress()":
            count = len(lesson.questions)
            assert f"{count} of {count} right" in shared.execute(cell.source)
        elif not in_full:
            shared.execute(with_few_games(cell.source))
        elif cell not in widgets:
            assert shared.execute(cell.source) == shown(cell), cell.source

    if widgets:
        shared.show(notebook_of(*(cell.source for cell in widgets)))
        shared.run_all()
        assert list(map(shown, shared.notebook().cells)) == list(map(shown, widgets))
        expect(shared.widgets).to_have_count(len(widgets))
        for widget in shared.widgets.all():
            shared.move_controls(widget)
            if widget.locator(".widget-upload").count():
                shared.upload_class(widget)
        assert shared.errors.all_inner_texts() == []


def test_change_on_save_stores_a_widget_as_its_picture(shared):
    shared.show(notebook_of("from yahtzee_lib.display import wait_explorer\nwait_explorer()"))
    shared.run_all()
    assert WIDGET_VIEW in shared.notebook().cells[0].outputs[0].data
    shared.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    (output,) = shared.stored("00_start_here.ipynb")["cells"][0]["outputs"]
    assert "image/png" in output["data"] and WIDGET_VIEW not in output["data"]


def test_hold_early_runs_knows_every_command_in_the_run_menu(shared):
    shared.page.locator(".lm-MenuBar-itemLabel", has_text="Run").first.tap()
    items = shared.page.locator(".lm-Menu-item").filter(has_text=re.compile("^Run"))
    commands = items.evaluate_all("items => items.map(item => item.dataset.command)")
    shared.page.keyboard.press("Escape")
    assert len(commands) > 3
    assert [each for each in commands if not re.match("(notebook|runmenu):run", each)] == []


def test_the_checker_stops_an_endless_function(shared):
    lesson, question = next(
        (lesson, question)
        for lesson in LESSONS.values()
        for question in lesson.questions
        if isinstance(question.problem, Function)
    )
    source = f"from yahtzee_lib.exercises.lesson{lesson.number} import {question.name} as q\n"
    shared.show(notebook_of(""))
    loop = "def endless(*_):\n    while True:\n        pass\nq.check(endless)"
    expect(shared.run(shared.cells.first, source + loop)).to_contain_text("loop")
    assert shared.errors.all_inner_texts() == []


def test_a_menu_and_its_dialog_work_by_touch(shared):
    shared.menu("Kernel", "Restart Kernel and Run All Cells…")
    shared.page.locator(".jp-Dialog .jp-mod-reject").tap()
    expect(shared.page.locator(".jp-Dialog")).to_have_count(0)


def test_the_menus_interrupt_is_the_bars_stop(shared):
    shared.menu("Kernel", "Interrupt Kernel")
    expect(shared.news).to_contain_text("Nothing is running")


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
