"""Install the workbook outside its checkout. Building it needs the package index."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import nbformat
import pytest

from yahtzee_lib.common.workbook import lesson_paths, notebook_paths

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
SOURCES = ["pyproject.toml", "README.md", "LICENSE", "yahtzee_lib", "yahtzee_teach", "notebooks"]
PLACES = {"yahtzee_lib": "", "yahtzee_teach": "", "notebooks": "yahtzee_lib/"}  # in the wheel


def run(*command, cwd=None):
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "JUPYTER", "GIT_"))}
    env["JUPYTER_PREFER_ENV_PATH"] = "1"  # not a kernel that the user has installed elsewhere
    result = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(scripts, *arguments):
    run(sys.executable, "-m", "pip", "--python", scripts.parent, *arguments)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the project in which someone has been using JupyterLab."""
    folder = tmp_path_factory.mktemp("source")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    checkpoints = folder / "notebooks" / ".ipynb_checkpoints"
    checkpoints.mkdir(exist_ok=True)
    shutil.copy(lesson_paths()[0], checkpoints)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """The wheel, which `build` makes from the sdist, and so proves both."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, source)
    (path,) = folder.glob("*.whl")
    return path


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    """The commands of a new environment that holds the wheel, and borrows what it depends on."""
    folder = tmp_path_factory.mktemp("clean")
    venv.create(folder, symlinks=os.name != "nt")
    (packages,) = folder.rglob("site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    commands = folder / ("Scripts" if os.name == "nt" else "bin")
    pip(commands, "install", "--no-deps", "--ignore-installed", wheel)
    return commands


def make_a_worksheet(scripts, folder):
    run(scripts / "yahtzee-teach", "worksheets", "1", cwd=folder)
    (sheet,) = folder.glob("printouts/*worksheets.html")
    assert "Worked example" in sheet.read_text("utf-8")


def test_the_wheel_holds_every_file_and_no_litter(wheel, source):
    expected = {
        f"{prefix}{path.relative_to(source).as_posix()}"
        for folder, prefix in PLACES.items()
        for path in (source / folder).rglob("*")
        if path.is_file() and not {"__pycache__", ".ipynb_checkpoints"} & set(path.parts)
        if path.name != ".DS_Store"
    }
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    for_jupyter = {name for name in names if "/share/jupyter/labextensions/" in name}
    assert {Path(name).name for name in for_jupyter} == {"package.json", "plugin.js"}
    assert names - for_jupyter == expected


def test_both_commands_and_a_copied_lesson_run_from_the_wheel(scripts, tmp_path):
    run(scripts / "yahtzee-workbook", "mes dés", "--no-launch", cwd=tmp_path)
    lesson = tmp_path / "mes dés" / lesson_paths()[1].name
    where = "import yahtzee_teach; print(yahtzee_teach.__file__)"
    notebook = nbformat.read(lesson, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(where))
    nbformat.write(notebook, lesson)
    execute = "from nbclient.cli import main; main()"
    run(scripts / "python", "-c", execute, "--inplace", lesson, cwd=tmp_path)
    *cells, last = nbformat.read(lesson, as_version=4).cells
    assert any(cell.get("outputs") for cell in cells)
    assert Path(last.outputs[0].text.strip()).is_relative_to(scripts.parent)
    make_a_worksheet(scripts, tmp_path)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_both_commands_run_when_installed_from_a_git_url(source, scripts, tmp_path):
    repository = shutil.copytree(source, tmp_path / "repository")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", "init", cwd=repository)
    run("git", "add", ".", cwd=repository)
    run("git", *author, "commit", "--no-gpg-sign", "-m", "Everything", cwd=repository)
    pip(scripts, "install", "--no-deps", "--force-reinstall", f"git+{repository.as_uri()}")
    run(scripts / "yahtzee-workbook", "--no-launch", cwd=tmp_path)
    copied = sorted(path.name for path in (tmp_path / "my-workbook").glob("*.ipynb"))
    assert copied == [path.name for path in notebook_paths()]
    make_a_worksheet(scripts, tmp_path)


def test_the_conda_environment_lists_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    conda = (ROOT / "environment.yml").read_text(encoding="utf-8")
    conda = conda.replace("matplotlib-base", "matplotlib").replace("nbconvert-core", "nbconvert")
    conda = conda.replace("jupyter_", "jupyter-")
    assert [need for need in project["dependencies"] if f"  - {need}\n" not in conda] == []
