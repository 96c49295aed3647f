"""start.py, with real venv and pip, on a miniature project that installs with no network."""

import ast
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

START = Path(__file__).parents[2] / "start.py"

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    assert "BREAK_THE_BUILD" not in os.environ
    name, label = "yahtzee_odds-1-py3-none-any.whl", "yahtzee_odds-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_yahtzee_odds.pth", os.getcwd())
        about = "Metadata-Version: 2.1\\nName: yahtzee-odds\\nVersion: 1\\nRequires-Dist: needed"
        wheel.writestr(label + "METADATA", about)
        wheel.writestr(label + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(label + "RECORD", "")
    return name
"""
REPORT = "import json, os, sys; print(json.dumps([__file__, os.getcwd(), *sys.argv[1:]]))"


def miniature(root):
    (root / "yahtzee_lib").mkdir(parents=True)
    shutil.copy(START, root)
    for name, text in {
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "yahtzee_lib/__init__.py": "",
        "yahtzee_lib/cli.py": REPORT,
        "yahtzee_teach.py": "raise SystemExit(7)",
    }.items():
        (root / name).write_text(text, encoding="utf-8")
    with zipfile.ZipFile(root / "needed-1-py3-none-any.whl", "w") as wheel:
        for name, text in {
            "needed.py": "",
            "needed-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: needed\nVersion: 1",
            "needed-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true",
            "needed-1.dist-info/RECORD": "",
        }.items():
            wheel.writestr(name, text)
    return root


def start(root, *arguments, prelude="pass", **env):
    script = f"import runpy, sys; {prelude}; sys.argv.pop(0);"
    script += "runpy.run_path(sys.argv[0], run_name='__main__')"
    result = subprocess.run(
        [sys.executable, "-c", script, root / "start.py", *arguments],
        cwd=root.parent,
        env=os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "."} | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    result.installed = "Installing into" in result.stdout
    return result


def report(result):
    assert result.returncode == 0, result.stdout + result.stderr
    module, folder, *arguments = json.loads(result.stdout.splitlines()[-1])
    return Path(module).parents[1], Path(folder), arguments


@pytest.fixture(scope="module")
def ready(tmp_path_factory):
    root = miniature(tmp_path_factory.mktemp("start") / "mes dés")
    first = start(root)
    assert first.installed and report(first)[0] == root
    return root


def test_a_second_start_installs_nothing_and_passes_arguments_on(ready):
    result = start(ready, "my folder", "--no-launch", LC_ALL="C", PYTHONPATH=str(START.parent))
    assert report(result) == (ready, ready.parent, ["my folder", "--no-launch"])
    assert not result.installed
    assert start(ready, "teach", "--help").returncode == 7


def test_an_extra_is_installed_once(ready):
    assert [start(ready, "teach", job).installed for job in ("web", "web", "mark")] == [
        True,
        False,
        False,
    ]


def test_a_hidden_link_to_the_workbook_is_not_needed(ready):
    (link,) = (ready / ".venv").rglob("*yahtzee_odds.pth")
    hidden = link.rename(link.with_suffix(".hidden"))
    result = start(ready)
    hidden.rename(link)
    assert report(result)[0] == ready and not result.installed


def test_a_changed_project_is_reinstalled_even_after_a_failure(ready):
    (ready / "pyproject.toml").write_text(PYPROJECT + "# changed\n", encoding="utf-8")
    failed = start(ready, BREAK_THE_BUILD="1")
    assert failed.returncode == 1
    assert "The install failed" in failed.stderr

    (packages,) = (ready / ".venv").rglob("site-packages")
    (packages / "needed.py").unlink()  # as if pip had been cut off half-way through it
    (packages / "needed-1.dist-info" / "RECORD").unlink()
    again = start(ready)
    assert again.installed and report(again)[0] == ready
    assert (packages / "needed.py").exists()


def test_an_extra_that_cannot_be_had_leaves_the_workbook_working(ready):
    assert "The install failed" in start(ready, "test", BREAK_THE_BUILD="1").stderr
    result = start(ready, BREAK_THE_BUILD="1")
    assert report(result)[0] == ready and not result.installed


@pytest.mark.parametrize(
    ("root", "elsewhere"),
    [("Users/pupil/yahtzee", False), ("OneDrive - School/yahtzee", True), ("x" * 98, True)],
)
def test_windows_installs_elsewhere_if_the_path_is_long_or_synced(root, elsewhere, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", "Local")
    environment_for = runpy.run_path(str(START))["environment_for"]
    assert environment_for(Path(root), True).is_relative_to("Local") == elsewhere
    assert environment_for(Path(root), False) == Path(root, ".venv")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX terminal")
def test_a_failure_after_a_double_click_waits_for_enter(tmp_path):
    shutil.copy(START, tmp_path)  # without the rest of the project
    keyboard, terminal = os.openpty()
    command = [sys.executable, tmp_path / "start.py"]
    with subprocess.Popen(command, stdin=terminal, stderr=subprocess.PIPE, text=True) as process:
        said = [process.stderr.readline() for _ in range(3)]
        assert "Could not set up" in said[0] and "Press Enter" in said[2]
        assert process.poll() is None
        os.write(keyboard, b"\n")
        assert process.wait() == 1


def test_a_copied_checkout_runs_its_own_code_and_keeps_the_users_files(ready, tmp_path):
    root = shutil.copytree(ready, tmp_path / "moved", symlinks=True)
    (root / ".venv" / "notes.txt").write_bytes(b"mine")
    for link in root.glob(".venv/bin/python*"):  # as if it came from another computer
        link.unlink()
        link.symlink_to(tmp_path / "a Python that has gone")
    result = start(root)
    assert result.installed and report(result)[0] == root
    assert (root / ".venv" / "notes.txt").read_bytes() == b"mine"


def test_an_interrupted_set_up_says_so_and_recovers(tmp_path):
    root = miniature(tmp_path / "project")
    interrupt = (
        "import venv; venv.EnvBuilder.setup_python = lambda *_: exec('raise KeyboardInterrupt')"
    )
    stopped = start(root, prelude=interrupt)
    assert stopped.returncode == 130
    assert stopped.stderr.strip().startswith("The set-up was interrupted.")
    assert report(start(root))[0] == root


def test_a_venv_folder_that_holds_something_else_is_left_alone(tmp_path):
    root = miniature(tmp_path / "project")
    (root / ".venv").mkdir()
    (root / ".venv" / "notes.txt").write_bytes(b"mine")
    assert "Rename it" in start(root).stderr
    assert os.listdir(root / ".venv") == ["notes.txt"]


@pytest.mark.parametrize(
    ("prelude", "message"),
    [
        ("sys.version_info = (3, 9, 0)", "needs Python 3.11 or later, and this is Python 3.9"),
        ("sys.modules['ensurepip'] = None", "no 'ensurepip' module"),
        ("sys.modules['venv'] = None", "no 'venv' module"),
    ],
)
def test_an_unsuitable_python_is_explained(prelude, message, tmp_path):
    root = miniature(tmp_path / "project")
    result = start(root, prelude=prelude)
    assert result.returncode == 1
    assert message in result.stderr and "Traceback" not in result.stderr
    assert not (root / ".venv").exists()


def test_old_pythons_can_read_the_file():
    tree = ast.parse(START.read_text(encoding="ascii"), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.Starred) for node in ast.walk(tree))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ("yahtzee_lib.cli", "", [])),
        (["./test"], ("yahtzee_lib.cli", "", ["./test"])),
        (["test", "-k", "dice"], ("pytest", "test", ["-k", "dice"])),
        (["teach"], ("yahtzee_teach", "", [])),
        (["teach", "assign", "3"], ("yahtzee_teach", "", ["assign", "3"])),
        (["teach", "print", "mark"], ("yahtzee_teach", "", ["print", "mark"])),
    ],
)
def test_each_job_gets_only_the_extra_that_it_needs(arguments, expected):
    assert runpy.run_path(str(START))["choose"](arguments) == expected


def test_binder_is_given_one_version_of_python():
    wanted = (START.parent / "environment.yml").read_text("utf-8")
    assert re.findall(r"(?m)^ *- python\b(\W+)[\d.]+ ", wanted) == ["="]
