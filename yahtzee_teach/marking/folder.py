"""Saves a class's marks in a folder, beside any that are there."""

import os
from itertools import count
from pathlib import Path

from ..saving import save_together
from .report import Marks


def save_marks(marks: Marks, out: Path) -> list[str]:
    """Write everything under the first number that no earlier run has used, and say where."""
    results = marks.files()
    names = ["feedback{}", *(name for name, _ in results.values())]
    endings = (marks.ending + f"_{run}" * (run > 1) for run in count(1))
    ending = next(e for e in endings if not any(os.path.lexists(out / n.format(e)) for n in names))
    files = {name.format(ending): data for name, data in results.values()}
    files |= {f"feedback{ending}/{name}": page for name, page in marks.pages().items()}
    save_together(out, files)
    written = [f"{what}: {out / name.format(ending)}" for what, (name, _) in results.items()]
    return [*written, f"A page for each pupil: {out / f'feedback{ending}'}"]
