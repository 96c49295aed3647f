"""From a folder or zip of returned notebooks to marks, pupils' pages and a filled gradebook."""

import os
import re
import shutil
from itertools import count
from pathlib import Path

from yahtzee_lib.common.checks import whole
from yahtzee_lib.common.files import plain_write_errors
from yahtzee_lib.common.progress import meter

from ..homework.assignments import find_assignment
from ..pages import render
from ..saving import NO_ROOM, save_together
from .gradebook import Gradebook
from .pupils import gather, register
from .report import Marks
from .returned import returned_files
from .running import MAX_CELL_SECONDS, mark
from .script import printable


def mark_folder(
    lesson: str, returned: Path, out: Path, *, timeout: int = 30, gradebook: Path | None = None
) -> str:
    """Mark the notebooks in a folder or zip, write the results in `out`, and sum them up.

    This runs the pupils' code with your rights. Each of their cells gets `timeout` seconds.
    `gradebook` is Moodle's grading worksheet, of which a copy is filled in.
    """
    assignment = find_assignment(lesson)
    timeout = whole("timeout", timeout, 1, MAX_CELL_SECONDS)
    returned, out = Path(returned), Path(out)
    book = Gradebook(Path(gradebook)) if gradebook else None
    with returned_files(returned, out) as files:
        scripts = gather(assignment, files)
    if not any(script.verdicts for script in scripts):
        raise ValueError(f"There are no notebooks (.ipynb files) in {returned}. Check its name.")
    with plain_write_errors(out, NO_ROOM):  # find out before the marking, not after it
        (probe := out / f".yahtzee-{os.getpid()}").mkdir(parents=True, exist_ok=True)
        shutil.rmtree(probe, ignore_errors=True)
    with meter("Marking", len(scripts), delay=0) as bar:
        for script in scripts:
            bar.set_description_str(f"Marking {script.pupil[:20]:20}")
            if not script.fault:
                mark(assignment, script, timeout)
            bar.update()
    unread = {file for file in files if files[file]} - {script.file for script in scripts}
    marks = Marks(assignment, register(scripts), sorted(map(printable, unread)))
    results = {"Table of marks": ("marks{}.csv", marks.spreadsheet())}
    if book:
        filled, marks.unfilled = book.filled(marks.rows)
        results["Gradebook, to upload"] = "gradebook{}.csv", filled
    if any(row.moodle_folder for row in marks.rows):
        results["Pupils' pages, to upload"] = "feedback{}.zip", marks.for_moodle()
    results["Report"] = "marks{}.html", render("marks.html", marks=marks)
    return "\n".join([*marks.summary(), *_save(marks, results, out)])


def _save(marks: Marks, results: dict[str, tuple[str, bytes]], out: Path) -> list[str]:
    """Write everything under the first number that no earlier run has used, and say where."""
    names = ["feedback{}", *(name for name, _ in results.values())]
    endings = (f"_{marks.assignment.lesson.number}" + f"_{run}" * (run > 1) for run in count(1))
    ending = next(e for e in endings if not any(os.path.lexists(out / n.format(e)) for n in names))
    files = {name.format(ending): data for name, data in results.values()}
    for number, row in enumerate(marks.rows, 1):
        name = " ".join(re.findall(r"[\w'-]+", row.pupil))[:50]
        files[f"feedback{ending}/{number:02} {name}.html"] = marks.page(row)
    save_together(out, files)
    written = [f"{what}: {out / name.format(ending)}" for what, (name, _) in results.items()]
    return [*written, f"A page for each pupil: {out / f'feedback{ending}'}"]
