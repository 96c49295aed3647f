"""Imports run one way, with no cycle, and a lesson loads only what it uses."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import yahtzee_lib

PACKAGE = Path(yahtzee_lib.__file__).parent
# From the bottom up. The package's own __init__ is "", and only the commands are above it.
LAYERS = ["_support", "mathematics", "simulation", "game", "display", "exercises", "classroom"]
LAYERS += ["", "cli", "teach"]


def import_graph(package):
    """What each module imports, even inside a function, with the folders that this opens."""
    files = {}
    for path in package.rglob("*.py"):
        parts = path.relative_to(package.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = path
    graph = {}
    for module, path in files.items():
        folder = ".".join(path.parent.relative_to(package.parent).parts)
        named = set(imported_names(ast.parse(path.read_text("utf-8")), folder, files))
        opened = {name.rsplit(".", up)[0] for name in named for up in range(1, 5)}
        already_open = {module.rsplit(".", up)[0] for up in range(5)}
        graph[module] = (named | (opened - already_open)) & set(files)
    return graph


def imported_names(tree, folder, modules):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), folder)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in modules else source


def layer(module):
    name = [*module.split("."), ""][1]
    return LAYERS.index("mathematics" if (PACKAGE / f"{name}.py").exists() else name)


def test_there_is_no_cycle():
    assert list(TopologicalSorter(import_graph(PACKAGE)).static_order())


def test_a_cycle_through_a_folder_would_be_seen(tmp_path):
    sources = {
        "__init__.py": "",
        "goals.py": "from .game.scoring import BOXES",
        "game/__init__.py": "from .play import play",
        "game/play.py": "def play():\n    from ..goals import worth",
        "game/scoring.py": "",
    }
    (tmp_path / "lib" / "game").mkdir(parents=True)
    for name, source in sources.items():
        (tmp_path / "lib" / name).write_text(source, "utf-8")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(tmp_path / "lib")).prepare()


def test_no_module_imports_from_above():
    pairs = [(user, used) for user, uses in import_graph(PACKAGE).items() for used in uses]
    assert [(user, used) for user, used in pairs if layer(used) > layer(user)] == []


def loaded_by(code):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_the_mathematics_loads_nothing_of_the_classroom_or_the_screen():
    loaded = loaded_by("import yahtzee_lib; yahtzee_lib.yahtzee_chance()")
    assert "yahtzee_lib.transitions" in loaded
    assert not {"matplotlib", "ipywidgets", "IPython", "openpyxl", "yahtzee_lib.classroom"} & loaded


def test_the_questions_load_nothing_that_draws():
    loaded = loaded_by("from yahtzee_lib.exercises import all_lessons; all_lessons()")
    assert "yahtzee_lib.exercises.lesson08" in loaded
    assert not {"matplotlib", "ipywidgets"} & loaded
