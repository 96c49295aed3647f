import errno
import os
import re
import shlex
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

import openpyxl
import pytest
from handed_in import hand_in, save, table

from yahtzee_lib.classroom.results import read_class_results
from yahtzee_lib.classroom.verdict import compare_class
from yahtzee_lib.common.workbook import lessons_folder
from yahtzee_teach import command as teach
from yahtzee_teach import saving
from yahtzee_teach.homework.links import Homework

JOBS = ["worksheets", "exam", "slides", "quiz", "paths", "tally", "site", "pool", "assign", "mark"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder. Returns its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run_(*arguments):
        try:
            status = teach.main([*map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, " ".join("".join(capsys.readouterr()).split())

    return run_


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_with_no_job_it_lists_them(run):
    status, said = run()
    assert status == 0 and all(job in said for job in JOBS)


@pytest.mark.parametrize("job", JOBS)
def test_each_job_has_an_example_that_parses(run, job):
    _, said = run(job, "--help")
    examples = said.split("example:")[1].split(" yahtzee-teach ")[1:]
    jobs = {teach._parser().parse_args(shlex.split(each.split("(")[0])).job for each in examples}
    assert [each.__name__ for each in jobs] == [f"_{job}"]


@pytest.mark.parametrize(
    "lesson", ["3", "03", "03_three_rolls", "notebooks/03_three_rolls.ipynb", r"a\03_three_rolls"]
)
def test_ways_to_name_a_lesson(run, tmp_path, lesson):
    assert run("worksheets", lesson)[0] == 0
    assert list(tmp_path.glob("printouts/lesson-03_*_keys.html"))


@pytest.mark.parametrize(
    ("lessons", "name"),
    [
        ("1 3 4", "lessons-01-03-04"),
        ("4 1, 3 3", "lessons-01-03-04"),
        ("1-4", "lessons-01-to-04"),
        ("0-2", "lessons-01-02"),
        ("1,2 4-5", "lessons-01-02-04-05"),
    ],
)
def test_ways_to_name_several_lessons(run, tmp_path, lessons, name):
    assert run("quiz", *lessons.split(), "--variants=1")[0] == 0
    assert [file.partition("_")[0] for file in contents(tmp_path)] == [name]


def test_the_two_levels_can_share_a_folder(run, tmp_path):
    job = "worksheets", 1, "--seed=1"
    assert run(*job)[0] == run(*job, "--level", "support")[0] == 0
    assert sum(b"The first step." in page for page in contents(tmp_path).values()) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("worksheets 42", "no lesson '42'"),
        ("exam 1-42", "no lesson '42'"),
        ("worksheets 3 --level easy", "invalid choice"),
        ("quiz 0", "no exercises"),
        ("worksheets 9", "tally sheet"),
        ("worksheets 3 --variants 201", "limit of 200"),
        ("worksheets 3 --variants 0", "from 1"),
        ("worksheets 3 --seed 1.5", "whole number"),
        (f"exam 3 --seed {'1' * 21}", "20 digits"),
        ("tally --turns 21", "limit of 20"),
        ("pool missing.csv", "was not found"),
        ("pool class.xlsx --template", r"class\.csv"),
        ("mark https://example.org/homework.html#YZL1-PA72 returned", "cut short"),
        ("assign 3 --exercises 6 --link example.org", "needs Python"),
        ("assign 9", "no exercises"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, tmp_path, arguments, message):
    status, said = run(*arguments.split())
    assert status != 0 and re.search(message, said)
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_in_any_process_locale_and_folder(tmp_path):
    for hash_seed in "12":
        env = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONIOENCODING": "ascii"}
        command = [sys.executable, "-m", "yahtzee_teach", "worksheets", "4", "--variants=9"]
        command += ["--seed=1"]
        subprocess.run([*command, "--out", tmp_path / f"Année {hash_seed}"], env=env, check=True)
    assert contents(tmp_path / "Année 1") == contents(tmp_path / "Année 2") != {}


@pytest.mark.parametrize("job", ["exam 3", "paths", "assign 3 --exercises 1 --variants 2"])
@pytest.mark.parametrize(
    ("trouble", "status", "advice"),
    [(KeyboardInterrupt(), 130, "again"), (OSError(errno.ENOSPC, "Full"), 1, "disk space")],
)
def test_a_job_that_is_cut_short_leaves_nothing(
    run, tmp_path, monkeypatch, job, trouble, status, advice
):
    write = saving.write_new

    def write_one(path, data):
        if contents(tmp_path):
            raise trouble
        return write(path, data)

    monkeypatch.setattr(saving, "write_new", write_one)
    ending, said = run(*job.split())
    assert ending == status and advice in said
    assert not list(tmp_path.iterdir())


def test_a_second_run_with_the_seed_restores_a_lost_file(run, tmp_path):
    run("exam", 3, "--seed=7")
    whole = contents(tmp_path)
    next(tmp_path.rglob("*papers.html")).unlink()
    assert run("exam", 3, "--seed=7")[0] == 0 and contents(tmp_path) == whole


def test_the_command_names_the_flag_for_what_a_sheet_leaves_off(run):
    assert "--programming" in run("worksheets", 1)[1]
    assert "--programming" not in run("worksheets", 1, "--programming")[1]


@pytest.mark.parametrize(("edited", "lost"), [("worksheets", "keys"), ("keys", "worksheets")])
def test_nothing_is_written_beside_a_file_that_disagrees(run, tmp_path, edited, lost):
    run("worksheets", 3, "--seed=1")
    next(tmp_path.rglob("*grid.html")).unlink()
    next(tmp_path.rglob(f"*{edited}.html")).write_bytes(b"the teacher's own")
    next(tmp_path.rglob(f"*{lost}.html")).unlink()
    status, said = run("worksheets", 3, "--seed=1")
    assert status == 1 and "already there" in said
    assert list(contents(tmp_path).values()) == [b"the teacher's own"]


def test_a_file_in_place_of_the_folder(run, tmp_path):
    (tmp_path / "printouts").touch()
    assert "is a file" in run("tally")[1]
    assert "can write" in run("tally", "--out", "printouts/new")[1]


@pytest.mark.parametrize("job", [["tally", "--out", "."], ["pool", "class.csv", "--template"]])
def test_a_read_only_folder(run, monkeypatch, job):
    opened = Path.open

    def refuse(path, mode="r", *args, **kwargs):  # chmod would not stop root, or Windows
        if "x" in mode:
            raise PermissionError(13, "Permission denied", str(path))
        return opened(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", refuse)
    status, said = run(*job)
    assert status == 1 and "Permission denied" in said and "can write" in said


def test_from_template_to_verdict(run, tmp_path):
    file = tmp_path / "Année 12" / "our class.csv"
    assert run("pool", file, "--template")[0] == 0
    assert "no turns yet" in run("pool", file)[1]
    filled = file.read_bytes() + b"Table 1,33356\nTable 2,66666\n"
    file.write_bytes(filled)
    assert run("pool", file, "--template")[0] == 1 and file.read_bytes() == filled
    verdict, said = compare_class(read_class_results(file)), run("pool", file)[1]
    assert verdict.status == "too few" and verdict.headline in said and "(2 turns)" in said


def test_pooling_the_sample(run):
    file = lessons_folder() / "data" / "simulated_class.csv"
    status, said = run("pool", file)
    assert status == 0 and "13.8 5 to 24 15 inside" in said
    verdict = compare_class(read_class_results(file))
    assert verdict.status == "fits" and verdict.headline in said


def test_choosing_a_sheet(run):
    book = openpyxl.Workbook()
    for turns, day in enumerate(["Monday", "Tuesday"], 1):
        sheet = book.create_sheet(day)
        for line in ["dice", *[33356] * turns]:
            sheet.append([line])
    book.save("class.xlsx")
    assert '--sheet "NAME"' in run("pool", "class.xlsx")[1]
    assert "(2 turns)" in run("pool", "class.xlsx", "--sheet", "Tuesday")[1]


def test_assign_and_mark_get_the_lesson_and_their_default_folders(run, tmp_path):
    assert run("assign", 3)[0] == 0
    assert "03_three_rolls_assignment.ipynb" in contents(tmp_path / "assignments")
    assert run("mark", 3, "assignments", "--exercises", 1, 2)[0] == 0
    (row,) = table(tmp_path / "marks-03" / "marks_03.csv").values()
    assert (row["mark"], row["out of"]) == ("0", "2")


def test_a_link_is_set_and_then_marked(run, tmp_path):
    status, link = run("assign", 3, "--link", "https://example.org/maths")
    homework = Homework.from_link(link)
    assert status == 0 and homework.questions == ("03 q2", "03 q3") and not contents(tmp_path)
    work = {"a.txt": hand_in(homework, "Ana", "rw"), "b.txt": hand_in(homework, "Bo", "rr")}
    save(tmp_path, work | {"class.txt": "Ana\nBo\nCy"})
    status, said = run("mark", link, *work, "--class-list", "class.txt")
    assert status == 0 and "Mean of 2: 1.5 out of 2" in said and "Missing: Cy." in said
    assert (tmp_path / f"marks-{homework.id}" / "marks_03.html").is_file()


@pytest.mark.parametrize("job", ["exam 3", "site", "assign 3", "mark 3 returned"])
def test_git_ignores_the_folder_that_a_job_fills(job):
    options = vars(teach._parser().parse_args(job.split()))
    folder = Path(options.get("out") or options.get("folder") or "marks-03").name
    ignored = (Path(__file__).parents[2] / ".gitignore").read_text("utf-8").splitlines()
    assert any(fnmatch(f"{folder}/", pattern) for pattern in ignored)
