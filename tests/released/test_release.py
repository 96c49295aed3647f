"""Whatever was written against a release keeps working.

Each folder here is named for a release's commit, and is never edited. It holds the public names
with their parameters (`*` marks a keyword, `[]` and `{}` the catch-alls), the commands' flags, and
each lesson's code cells with that release's solutions pasted in.
"""

import importlib
import inspect
import json
import pkgutil
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import yahtzee_lib as lib
from yahtzee_lib import cli, teach
from yahtzee_lib.classroom.results import read_class_results
from yahtzee_lib.classroom.verdict import compare_class
from yahtzee_lib.exercises.lesson03 import lesson, q1

HERE = Path(__file__).parent
NOTEBOOKS = HERE.parents[1] / "notebooks"


def recorded(file):
    return [
        item for path in HERE.glob(f"*/{file}") for item in json.loads(path.read_bytes()).items()
    ]


def written(parameter):
    marks = {
        parameter.KEYWORD_ONLY: "*",
        parameter.VAR_POSITIONAL: "[]",
        parameter.VAR_KEYWORD: "{}",
    }
    text = marks.get(parameter.kind, "") + parameter.name
    if parameter.default is parameter.empty:
        return text
    return f"{text}={getattr(parameter.default, '__name__', repr(parameter.default))}"


@pytest.mark.parametrize(("name", "released"), recorded("names.json"))
def test_a_name_takes_its_released_arguments(name, released):
    found = pkgutil.resolve_name(name)
    if not released and not inspect.isfunction(found):
        return
    today = [written(parameter) for parameter in inspect.signature(found).parameters.values()]
    # Neither of these changes how a released call binds: a new default, and a new catch-all.
    today = [
        each.partition("=")[0] if each.partition("=")[0] in released else each for each in today
    ]
    today = [each for each in today if each in released or not each.startswith("[]")]
    by_place = [each for each in released if each[0] not in "*[{"]
    assert today[: len(by_place)] == by_place
    assert set(released) <= set(today)
    assert all("=" in added for added in set(today) - set(released))


@pytest.mark.parametrize(("command", "flags"), recorded("flags.json"))
def test_a_command_takes_its_released_flags(command, flags, capsys):
    module, *job = command.split()
    with pytest.raises(SystemExit) as stop:
        {"cli": cli, "teach": teach}[module].main([*job, "--help"])
    assert stop.value.code == 0
    assert set(flags) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))


@pytest.mark.slow
def test_results_keep_their_released_attributes():
    card = lib.ScoreCard.with_open(["chance"])
    game = lib.solve_game()
    results = read_class_results(NOTEBOOKS / "data" / "simulated_class.csv")
    promised = [
        (lib.simulate_turns(10), "trials counts yahtzees_by_roll"),
        (lib.simulate_waits(10), "trials counts mean"),
        (card, "points open_boxes upper_total upper_bonus yahtzee_bonus total yahtzee_bonuses"),
        (game, "expected_score expected_from advise cost standard_deviation five_alike_chance"),
        (game, "yahtzee_box_chance upper_bonus_chance"),
        (game.advise(card, [1] * 5, rerolls=1)[0], "move expected_score cost description"),
        (lib.play_games(2), "mean standard_error scores five_alike yahtzee_box upper_bonus"),
        (results, "rows notes counts"),
        (results.rows[0], "row name hand largest_match"),
        (compare_class(results), "status turns rows"),
        (lesson, "number title questions"),
        (q1.problem, "prompt answer answer_text hints working code program mistakes"),
        (q1.problem.judge(0), "status mistake text html"),
    ]
    for result, names in promised:
        assert [name for name in names.split() if not hasattr(result, name)] == []


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.txt")), ids=lambda path: path.stem)
def test_a_released_lesson_runs_and_its_solutions_are_right(path):
    code = path.read_text("utf-8")
    cells = [nbformat.v4.new_code_cell(source) for source in code.split("\n# %%\n")]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, store_widget_state=False).execute(cwd=NOTEBOOKS)
    if imported := re.search(r"yahtzee_lib\.exercises\.lesson\d+", code):
        asked = set(re.findall(r"(q\d+)\.check\(", code))
        assert asked <= set(vars(importlib.import_module(imported[0])))
        assert f"{len(asked)} of {len(asked)} right" in str(cells[-1].outputs)
