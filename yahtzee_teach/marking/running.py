"""Marks one notebook by running it from the top, going on past errors."""

import json
import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import ensure_event_loop
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from yahtzee_lib.common.workbook import lessons_folder

from ..homework.assignments import Assignment
from .script import Cell, Script, Verdict, printable

MAX_CELL_SECONDS = 3_600
MAX_STOPPED_CELLS = 8
MAX_CELL_CHARACTERS = 100_000
LESSON_SECONDS = 120  # the least that a cell of the lesson's own is allowed
_ROOM_BYTES = 500_000  # more than a kernel writes to start
_QUIET = logging.Logger("marking", logging.CRITICAL)  # each trouble becomes a note instead


class _Kernel(NotebookClient):
    """Runs cells on this Python, whatever kernels the teacher has, and keeps only their errors."""

    def create_kernel_manager(self) -> AsyncKernelManager:
        only_ours = KernelSpecManager(kernel_dirs=[])
        return AsyncKernelManager(kernel_name="python3", kernel_spec_manager=only_ours, log=_QUIET)

    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> Any:
        if msg["msg_type"] in ("status", "error"):
            super().process_message(msg, cell, cell_index)

    def run(self, source: str, seconds: int, history: bool = True) -> str:
        """The name of the error that the code ends with, if any."""
        self.nb.cells, self.timeout = [new_code_cell(source)], seconds
        outputs = self.execute_cell(self.nb.cells[0], 0, store_history=history).outputs
        if outputs and outputs[-1].ename == "MemoryError":  # the kernel may still be full
            raise MemoryError
        return printable(outputs[-1].ename, 40) if outputs else ""


def mark(assignment: Assignment, script: Script, timeout: int) -> None:
    """Fill in the script's verdicts, and say what went wrong on the way."""
    names = {question: assignment.exercises[question].answer_name for question in script.verdicts}
    about_answers = re.compile(rf"\b({'|'.join([*names, *names.values()])})\b")
    cells = [cell for cell in script.cells if cell.is_code and cell.source.strip()]
    while cells and not about_answers.search(cells[-1].source):
        cells.pop()  # it cannot change a mark
    if not any(f"lesson{assignment.lesson.number}" in cell.source for cell in cells):
        cells.insert(0, Cell(0, True, assignment.code[0], []))  # the imports were deleted
    for cell in [cell for cell in cells if len(cell.source) > MAX_CELL_CHARACTERS]:
        cells.remove(cell)
        limit = f"the limit of {MAX_CELL_CHARACTERS:,} characters"
        script.troubles.append(f"Cell {cell.number} is past {limit}, and was left out.")
    stopped: list[Cell] = []
    helper = f"__import__('importlib').import_module('{__package__}.in_kernel')"
    prepare = f"{helper}.prepare({assignment.lesson.number!r}, {script.homework!r}, {names})"
    while script.worked_on and not _run(script, prepare, cells, stopped, timeout):
        if len(stopped) == MAX_STOPPED_CELLS:
            script.troubles.append(f"Marking ended early, after {len(stopped)} cells were stopped.")
            break
    if script.troubles[10:]:
        script.troubles[9:] = [f"{len(script.troubles) - 9} more cells failed."]
    for question, name in names.items():
        _explain(script, question, name)


@contextmanager
def _plain_disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ValueError(
            f"Marking cannot use a temporary folder ({error.strerror}), so no marks have been "
            "saved. Free some disk space, or set TMPDIR to a folder that you can write to."
        ) from None


def _check_room(folder: str) -> None:
    """On a full disk the kernel would lose verdicts, and a right answer would seem to be blank."""
    with _plain_disk_errors(), tempfile.TemporaryFile(dir=folder) as probe:
        probe.write(bytes(_ROOM_BYTES))


def _run(script: Script, prepare: str, cells: list[Cell], stopped: list[Cell], limit: int) -> bool:
    """Run the cells in a new kernel. If one ruins it, add that one to `stopped` and say False."""
    ensure_event_loop(prefer_selector_loop=True)  # on Windows, zmq warns about the other kind
    kernel = _Kernel(new_notebook(), log=_QUIET, allow_errors=True, shutdown_kernel="immediate")
    kernel.extra_arguments = ["--IPKernelApp.capture_fd_output=False"]
    with _plain_disk_errors():
        temporary = tempfile.TemporaryDirectory(prefix="yahtzee-", ignore_cleanup_errors=True)
    with temporary as folder, Path(folder, ".verdicts").open("a+b") as log:
        _check_room(folder)
        shutil.copytree(lessons_folder() / "data", Path(folder, "data"))
        env = {**os.environ, "YAHTZEE_PROGRESS": "off", "OPENBLAS_NUM_THREADS": "1"}
        env |= {"IPYTHONDIR": str(Path(folder, ".ipython")), "YAHTZEE_VERDICTS": str(log.name)}
        with kernel.setup_kernel(cwd=folder, env=env, stdout=DEVNULL, stderr=DEVNULL):
            if error := kernel.run(prepare, LESSON_SECONDS, history=False):
                _check_room(folder)
                script.fault = f"its exercises could not be set up ({error})"
                return True
            for cell in (cell for cell in cells if cell not in stopped):
                seconds = limit if cell.written else max(limit, LESSON_SECONDS)
                trouble, ruined = _try(kernel, cell, seconds)
                _check_room(folder)
                verdicts = log.readlines()
                if not ruined and stopped and cell.number < max(stopped).number:
                    continue  # it was heard on an earlier run
                for question, *said in map(json.loads, verdicts):
                    if _replaces(new := Verdict(*said), script.verdicts[question]):
                        script.verdicts[question] = new
                if trouble and (ruined or "my_name" not in cell.source):
                    begins = printable(cell.source.strip().splitlines()[0], 60)
                    script.troubles.append(f"Cell {cell.number} {trouble}. It begins: {begins}")
                if ruined:
                    stopped.append(cell)
                    return False
    return True


def _try(kernel: _Kernel, cell: Cell, seconds: int) -> tuple[str, bool]:
    """What went wrong with a cell, if anything, and whether the kernel is now of no use."""
    try:
        error = kernel.run(cell.source, seconds)
        unchecked = re.sub(r"(?m)^[ \t]*q\d+\.check.*", "", cell.source)
        if error in ("SyntaxError", "IndentationError") and unchecked != cell.source:
            kernel.run(unchecked, seconds, history=False)  # a mangled check costs no answer
    except CellTimeoutError:
        return f"was stopped after {seconds} s (an endless loop?)", True
    except MemoryError:
        return "used too much memory", True
    except DeadKernelError:
        return "crashed Python", True
    if error == "StdinNotImplementedError":
        return "waits for input(), which nobody is there to type", False
    return error and f"stopped with {error}", False


def _replaces(new: Verdict, old: Verdict) -> bool:
    """The last check counts. What is typed afterwards, and not checked, can only gain the mark."""
    if new.status == "blank":
        return old.status == "blank"
    return new.checked or not old.checked or new.mark > old.mark


def _explain(script: Script, question: str, name: str) -> None:
    """Say what was typed where an answer got no verdict, and whether the solution was asked for."""
    code = "\n".join(cell.source for cell in script.cells if cell.is_code)
    if re.search(rf"(?m)^[^#\n]*\b{question}\.(solution|problem)\b", code):
        script.notes.append(f"{question}: the code asks for the solution.")
    verdict = script.verdicts[question]
    if verdict.status in ("right", "wrong"):
        return
    for cell in reversed(script.cells):
        # The last time that the cell gives the answer, and all that follows it.
        typed = re.match(
            rf"(?ms).*^[ \t#>`]*((?:{name} *=|def {name}\b).*)", "\n".join(cell.written)
        )
        if typed and (verdict.status == "unclear" or "..." not in typed[1]):
            where = f"cell {cell.number}{'' if cell.is_code else ', which is text, not code'}"
            line = printable(typed[1].splitlines()[0], 80)
            script.troubles.append(f"{question}: no verdict on {line} in {where}.")
            return
    if not re.search(rf"\b({name}|{question}\.check)\b", code):
        script.troubles.append(f"{question}: the answer cell is missing.")
