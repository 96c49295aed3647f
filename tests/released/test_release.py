"""Whatever was written against a release, or stored by one, keeps working.

Each folder here is named for a release's commit, and holds only what its docs and lessons show:

    names.json       each name's parameters (`*` marks a keyword, `[]` and `{}` the catch-alls)
    attributes.json  the attributes of each result
    flags.json       each command's flags
    *.txt            each lesson's code cells, with that release's solutions pasted in

The other files are ones that users stored: an assignment, finished work and saved progress.
"""

import inspect
import json
import pkgutil
import re
import shutil
import tomllib
from pathlib import Path

import nbformat
import pytest
from handed_in import save, table
from kernels import UNTIMED, code_cells, kernel, shown, with_few_games
from solutions import solve_notebook

import yahtzee_lib as lib
from yahtzee_lib.exercises.lesson03 import lesson, q1
from yahtzee_teach.marking.marks import mark_work

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
COMMANDS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
RELEASES = sorted(path.parent for path in HERE.glob("*/names.json"))


def recorded(file):
    """Every release's entries, less those that repeat an earlier release's."""
    entries = []
    for release in RELEASES:
        items = json.loads((release / file).read_bytes()).items()
        entries += [item for item in items if item not in entries]
    return entries


def written(parameter):
    if parameter.kind == parameter.VAR_KEYWORD:
        return "{}"
    marks = {parameter.KEYWORD_ONLY: "*", parameter.VAR_POSITIONAL: "[]"}
    return marks.get(parameter.kind, "") + parameter.name


@pytest.mark.parametrize(("name", "released"), recorded("names.json"))
def test_a_name_takes_its_released_arguments(name, released):
    found = pkgutil.resolve_name(name)
    if not released and not inspect.isfunction(found):
        assert found is not None
        return
    today = {written(each): each.default for each in inspect.signature(found).parameters.values()}
    defaults = dict(each.partition("=")[::2] for each in released)
    by_place = [each for each in defaults if each[0] not in "*[{"]
    assert list(today)[: len(by_place)] == by_place
    assert defaults.keys() <= today.keys()
    for parameter, default in today.items():
        if parameter not in defaults:
            assert default is not inspect.Parameter.empty or parameter.startswith("[]")
        elif defaults[parameter] and default is not None:  # None leaves the choice to the function
            assert getattr(default, "__name__", repr(default)) == defaults[parameter]


@pytest.mark.parametrize(("command", "flags"), recorded("flags.json"))
def test_a_command_takes_its_released_flags(command, flags, capsys):
    program, *job = command.split()
    with pytest.raises(SystemExit) as stop:
        pkgutil.resolve_name(COMMANDS[program])([*job, "--help"])
    assert stop.value.code == 0
    assert set(flags) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))


@pytest.mark.slow
def test_results_keep_their_released_attributes():
    card = lib.ScoreCard.with_open(["chance"])
    scope = {name: getattr(lib, name) for name in lib.__all__}
    scope |= {"card": card, "lesson": lesson, "q1": q1}
    scope["results"] = lib.read_class_results(ROOT / "notebooks/data/simulated_class.csv")
    scope["review"] = lib.play_games(9, policy=lambda *_: "chance", card=card, seed=1).review()
    for expression, names in recorded("attributes.json"):
        result = eval(expression, scope)
        assert [name for name in names.split() if not hasattr(result, name)] == [], expression


def cells_of(path):
    return path.read_text("utf-8").removesuffix("\n").split("\n# %%\n")


def has_changed(path):
    """Whether a released lesson differs from today's, which tests/lessons/ already runs solved."""
    today = nbformat.read(ROOT / "notebooks" / f"{path.stem}.ipynb", 4)
    if module := re.search(r"yahtzee_lib\.exercises\.(lesson\d+|primer)", nbformat.writes(today)):
        solve_notebook(pkgutil.resolve_name(f"{module[0]}:lesson"), today)
    return cells_of(path) != [cell.source for cell in code_cells(today)]


def smaller(source):
    """A cell with fewer trials, since no figure is compared here."""
    if ".check(" in source:
        return source
    return with_few_games(source).replace("_000_000", "_000").replace("range(2000)", "range(20)")


@pytest.fixture(scope="module")
def run():
    with kernel(ROOT / "notebooks") as started:
        started(UNTIMED)
        yield started


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    list(filter(has_changed, sorted(HERE.glob("*/*.txt")))),
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_a_released_lesson_runs_and_its_solutions_are_right(path, run):
    run("%reset -f")
    said = {source: shown(run(smaller(source))) for source in cells_of(path)}
    assert any(said.values())
    checks = [source for source in said if ".check(" in source]
    assert [source for source in checks if "✓ Right" not in said[source]] == []


def test_a_finished_homework_gets_the_mark_that_its_pupil_saw(tmp_path):
    homework = (HERE / "16162c6" / "homework.json").read_bytes()
    assert "3 of 4 right" in shown(nbformat.reads(homework.decode(), 4).cells[-2])
    returned = save(tmp_path / "returned", {"homework.ipynb": homework})
    teach = pkgutil.resolve_name(COMMANDS["yahtzee-teach"])
    assert teach(["mark", "3", str(returned), "--out", str(tmp_path)]) == 0
    row = table(tmp_path / "marks_03.csv")["Simulated pupil"]
    assert [row[question] for question in ("q1", "q2", "q4", "q6")] == ["1", "0", "1", "1"]
    assert "I kept losing a path" in (tmp_path / "marks_03.html").read_text("utf-8")


def test_answers_that_the_first_release_checked_are_marked():
    (row,) = mark_work("03", [HERE / "767b7a0" / "finished.json"]).rows
    assert row.total == 6
    assert [name for (_, name), each in row.verdicts.items() if each.trusted] == ["q3", "q5", "q6"]


def test_saved_progress_is_taken_up_whole(restart, tmp_path):
    (tmp_path / "my-progress").mkdir()
    shutil.copy(HERE / "16162c6" / "progress.json", tmp_path / "my-progress/03_three_rolls.json")
    run = restart()
    run("from importlib.util import find_spec, module_from_spec")
    run("spec = find_spec('yahtzee_lib.exercises.lesson03')")
    run("spec.loader.exec_module(afresh := module_from_spec(spec))")
    run("questions = afresh.lesson.questions[:5]")
    standing = run("for q in questions: print(q.status, q.hints_used, q.solution_seen)")
    assert standing.splitlines() == [
        "right 0 False",
        "wrong 2 False",
        "blank 0 True",
        "right 0 False",
        "blank 0 False",
    ]
