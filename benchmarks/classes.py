"""Simulated classes for the benchmark of marking, answered in a real kernel."""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from yahtzee_teach.homework.assignments import homework_notebooks

VARIANTS = 10
RUN = """
import pathlib, sys, nbclient, nbformat
for path in pathlib.Path(sys.argv[1]).iterdir():
    nbclient.execute(nbformat.read(path, 4))
"""


def answered(data: bytes) -> str:
    """A homework with one mistake, and a wrong first try at each of the other answers."""
    notebook = nbformat.reads(data.decode(), 4)
    exercises = [cell for cell in notebook.cells if "exercise" in cell.metadata.get("tags", ())]
    for place, cell in enumerate(exercises):
        name = cell.source.splitlines()[-1].partition(".")[0]
        cell.source = f"{name}.check({name}.problem.mistakes[0].value)"
        if place:
            cell.source += f"\n{name}.check({name}.problem.answer)"
    notebook.cells[1].source = "my_name = 'NAME'"
    return nbformat.writes(NotebookClient(notebook).execute())


def write_classes(folder: Path, *sizes: int) -> list[Path]:
    """A folder of each size, of lesson 03's exercises 1, 2 and 5."""
    os.environ["YAHTZEE_PROGRESS"] = "off"
    notebooks = list(map(answered, homework_notebooks("03", [1, 2, 5], VARIANTS).values()))
    for size in sizes:
        (folder / str(size)).mkdir()
        for pupil in range(size):
            text = notebooks[pupil % VARIANTS].replace("NAME", f"Simulated pupil {pupil}")
            (folder / str(size) / f"{pupil}.ipynb").write_text(text, "utf-8")
    return [folder / str(size) for size in sizes]


def marking_command(folder: Path) -> list[str]:
    return [
        sys.executable,
        "-m",
        "yahtzee_teach",
        "mark",
        "3",
        str(folder),
        f"--out={folder}-marks",
    ]


def running_command(folder: Path) -> list[str]:
    return [sys.executable, "-c", RUN, str(folder)]
