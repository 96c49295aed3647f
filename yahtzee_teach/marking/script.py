"""One returned notebook, read but not run."""

import re
import unicodedata
import warnings
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import nbformat

from ..homework.assignments import STAMP, Assignment, fingerprint, fingerprints
from .returned import Opener

MAX_NOTEBOOK_BYTES = 50_000_000
MAX_NOTEBOOK_CELLS = 1_000


class Cell(NamedTuple):
    number: int  # its place among all the notebook's cells, from 1
    is_code: bool
    source: str
    written: list[str]  # the paragraphs that were not handed out


class Verdict(NamedTuple):
    """What the checker says of one answer. The diagnosis and prompt are Markdown."""

    status: str = "blank"
    checked: bool = False
    mistake: str = ""
    diagnosis: str = ""
    answer: str = ""
    prompt: str = ""

    @property
    def mark(self) -> int:
        return int(self.status == "right")


@dataclass
class Script:
    """One pupil's work, which becomes a row of marks."""

    file: PurePosixPath
    verdicts: dict[str, Verdict]
    fault: str = ""  # why it cannot be marked
    pupil: str = ""
    typed_name: str = ""
    platform_id: str = ""
    moodle_folder: str = ""
    homework: str = "{}"  # the values of the questions that were set, as Python writes them
    is_assignment: bool = False
    cells: list[Cell] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    troubles: list[str] = field(default_factory=list)  # for the pupil to read too
    notes: list[str] = field(default_factory=list)  # for the teacher alone

    @property
    def worked_on(self) -> bool:
        return any(cell.written for cell in self.cells)

    @property
    def total(self) -> int:
        return sum(verdict.mark for verdict in self.verdicts.values())


def printable(text: object, limit: int = 200) -> str:
    """One short line that any file can hold, whatever a pupil typed or called their work."""
    line = unicodedata.normalize("NFC", str(text)[:limit])
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in line).strip()


def read_script(assignment: Assignment, file: PurePosixPath, opener: Opener) -> Script:
    script = Script(file, dict.fromkeys(assignment.exercises, Verdict()))
    try:
        with opener() as stream, warnings.catch_warnings(action="ignore"):
            data = stream.read(MAX_NOTEBOOK_BYTES + 1)
            if len(data) > MAX_NOTEBOOK_BYTES:
                script.fault = f"it is past the limit of {MAX_NOTEBOOK_BYTES:,} bytes"
            else:
                text = data.decode("utf-8-sig")
                script.fault = _take_in(script, assignment, nbformat.reads(text, 4))
    except UnicodeDecodeError:
        script.fault = "it is not in UTF-8, as a notebook must be: save it again from Jupyter"
    except Exception:  # damage raises almost any exception in zipfile and nbformat
        script.fault = "the file is damaged or locked, or is not a notebook"
    return script


def _take_in(script: Script, assignment: Assignment, notebook: Any) -> str:
    """Fill in the script. Return why it cannot be marked, or "" if it can."""
    if len(notebook.cells) > MAX_NOTEBOOK_CELLS:
        return f"it is past the limit of {MAX_NOTEBOOK_CELLS:,} cells"
    script.is_assignment = STAMP in notebook.metadata
    stamp = notebook.metadata[STAMP] if isinstance(notebook.metadata.get(STAMP), dict) else {}
    given = fingerprints(assignment.notebook["cells"])
    given |= set(stamp.get("given", "").split())
    for number, cell in enumerate(notebook.cells, 1):
        source = cell.source.replace("\r\n", "\n").encode("utf-8", "replace").decode("utf-8")
        written = [p for p in source.split("\n\n") if p.strip() and fingerprint(p) not in given]
        if name := re.search(r"(?m)^\s*my_name *=([^#\n]*)", source):
            script.typed_name = printable(name[1].replace('"', "").strip(" '“”‘’"))
        script.cells.append(Cell(number, cell.cell_type == "code", source, written))
    script.words = [p for cell in script.cells if not cell.is_code for p in cell.written]
    text = "\n".join(cell.source for cell in script.cells)
    lessons = re.findall(r"exercises\.lesson(\d\d)", text) or re.findall(r"(?m)^# (\d\d) · ", text)
    if lessons and assignment.lesson.number not in lessons:
        return f"this is lesson {lessons[0]}, not {assignment.lesson.number}"
    if not lessons and not any(each.answer_name in text for each in assignment.exercises.values()):
        return "it has none of the lesson's exercises"
    call = re.search(r"(?m)^lesson\.set_homework(\(.*\))", text)  # if an editor lost the stamp
    script.homework = str(stamp.get("homework", f"dict{call[1]}" if call else "{}"))
    if chosen := [q for q in script.verdicts if re.search(rf"\b{q}\b", script.homework)]:
        script.verdicts = dict.fromkeys(chosen, Verdict())
    return ""
