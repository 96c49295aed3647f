"""Saved progress loses nothing to a second kernel, a restart or a failing disk."""

import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import filelock
import pytest
from IPython import get_ipython
from IPython.utils.capture import capture_output

from yahtzee_lib._support.memory import Memory
from yahtzee_lib.exercises import Count, Lesson
from yahtzee_lib.exercises.checker import question

FILE = Path("my-progress/01_counting_outcomes.json")
WRITER = """
import sys
from yahtzee_lib._support import memory
memory.running_notebook = lambda: True
own = memory.Memory("01")
print(flush=True)
input()
for n in range(40):
    own.keep(f"{sys.argv[1]}{n}", n)
    own.change("count", lambda count: (count or 0) + 1)
"""


@pytest.fixture
def kernel(restart):
    """Gives the lesson as one more kernel would import it, with nothing shared but the folder."""
    restart()

    def load():
        lesson = Lesson("01", "Sample")

        @lesson.question()
        def q1():
            return Count("How many?", answer=6, hints=["First.", "Second.", "Third."])

        return lesson, q1

    return load


def saved():
    return json.loads(FILE.read_bytes())["entries"]


def refuse(*_, **__):
    raise OSError(errno.EIO, "Refused")


def test_each_kernel_keeps_and_shows_what_the_other_did(kernel):
    (one, q1), (other, same) = kernel(), kernel()
    q1.check(6)
    same.hint()
    q1.solution()
    assert saved()["01 q1"].items() >= {"status": "right", "hints": 1, "seen": True}.items()
    for lesson in one, other:
        assert re.search(r"1 of 1 right.*Right +1 +seen", lesson.progress().text, re.S)
    same.check(5)
    assert "0 of 1" in one.progress().text
    q1.check(6)  # the verdict that this kernel gave last time
    assert "1 of 1" in other.progress().text


def test_steady_writes_from_two_processes_lose_nothing_and_are_never_seen_half_done(kernel):
    Memory("01").keep("first", 1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name], **pipes) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    while any(writer.poll() is None for writer in writers):
        assert os.name == "nt" or saved()["01 first"] == 1  # Windows lets no one read mid-rename
    for writer in writers:
        writer.communicate()
    assert saved()["01 count"] == 80 and len(saved()) == 82


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "read_bytes")])
def test_a_disk_that_fails_for_a_while_loses_nothing(owner, step, kernel, monkeypatch):
    memory = Memory("01")
    memory.keep("before", 1)
    with monkeypatch.context() as patched:
        patched.setattr(owner, step, refuse)
        memory.keep("during", 2)
        assert memory.recall("during") == 2
    assert saved() == {"01 before": 1}
    memory.keep("after", 3)
    assert saved() == {"01 before": 1, "01 during": 2, "01 after": 3}


def test_a_disk_with_no_locks_still_keeps_progress(kernel, monkeypatch):
    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    kernel()[1].check(6)
    assert kernel()[1].status == "right"


@pytest.mark.parametrize("asked", ["a", "aa", "ab"])
def test_restart_and_run_all_gives_no_new_hint(asked, kernel, monkeypatch):
    def ask(q1, cells):
        for cell in cells:
            monkeypatch.setattr(question, "_running_cell", lambda cell=cell: cell)
            shown = q1.hint().text
        assert f"Hint {q1.hints_used} of" in shown
        return q1.hints_used

    assert ask(kernel()[1], asked) == len(asked)
    for _ in range(2):
        assert ask(q1 := kernel()[1], sorted(set(asked))) == len(asked)
    assert f"Hint {len(asked) + 1} of" in q1.hint().text


def test_a_record_keeps_the_first_try_and_the_help_needed_across_a_restart(restart):
    run = restart()
    for call in "check('six?')", "check(5)", "hint()", "check(6)", "hint()", "solution()":
        run(f"q1.{call}")
    restart()
    with capture_output() as captured:
        get_ipython().run_cell("q1.check('2 × 3')")
    record = captured.outputs[0].metadata["yahtzee_record"]
    assert [record[which][1:3] for which in ("first", "last")] == [
        ("5", "wrong"),
        ("'2 × 3'", "right"),
    ]
    assert (record["version"], record["hints"], record["solution"]) == (1, 1, False)
