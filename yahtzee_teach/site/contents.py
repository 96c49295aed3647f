"""The notebooks on the site: a learner's copies, the homework and the teacher's notebook."""

import json
from pathlib import Path

from yahtzee_lib.common.workbook import (
    EDITION,
    as_bytes,
    cleared,
    copy_lessons,
    edition,
    lesson_paths,
)
from yahtzee_lib.exercises import all_lessons

from ..homework.assignments import write_assignment


def write_contents(folder: Path) -> dict[str, str]:
    """Fill `folder`, and return each notebook's title under its path there."""
    copy_lessons(folder)
    numbers = {path.name[:2] for path in lesson_paths()}
    for lesson in all_lessons():
        if lesson.number in numbers:
            write_assignment(lesson.number, folder / "homework")
    paths = sorted(folder.rglob("*.ipynb"))
    return {path.relative_to(folder).as_posix(): _finish(path) for path in paths}


def _finish(path: Path) -> str:
    """Stamp a notebook, so that the page can tell when a saved copy is old. Return its title."""
    notebook = cleared(json.loads(path.read_bytes()))
    notebook["metadata"][EDITION] = edition(notebook)
    path.write_bytes(as_bytes(notebook))
    sources = ("".join(cell["source"]) for cell in notebook["cells"])
    headings = (source.splitlines()[0][2:] for source in sources if source.startswith("# "))
    return next(headings, path.stem)
