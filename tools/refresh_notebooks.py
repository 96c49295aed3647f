"""Run lessons from the top and store their outputs: python tools/refresh_notebooks.py [NOTEBOOK...]

Each question's prompt is copied into the cell tagged `question` above the cell that checks it.
Each widget is stored as its picture, and progress bars, timings and records are left out.
"""

import importlib
import os
import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from yahtzee_lib.common.workbook import notebook_paths, strip_widgets
from yahtzee_lib.exercises.checker.record import KEY


def copy_prompts(notebook: nbformat.NotebookNode) -> None:
    module = re.search(r"yahtzee_lib\.exercises\.\w+", nbformat.writes(notebook))
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", ())
        if "question" in tags:
            prompt_cell = cell
        elif "exercise" in tags:
            name = re.findall(r"(\w+)\.check\(", cell.source)[-1]
            question = getattr(importlib.import_module(module[0]), name)
            prompt_cell.source = f"### {question.heading}\n\n{question.problem.prompt}"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    copy_prompts(notebook)
    client = NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    client.execute(cwd=path.parent)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
            for output in cell.outputs:
                output.get("metadata", {}).pop(KEY, None)
    notebook.metadata.language_info = {"name": "python"}
    path.write_text(nbformat.writes(strip_widgets(notebook)) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    os.environ["YAHTZEE_PROGRESS"] = "off"
    for lesson in [*map(Path, sys.argv[1:])] or notebook_paths():
        refresh(lesson)
        print(f"Refreshed {lesson.name}")
