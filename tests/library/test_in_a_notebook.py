"""What a notebook shows while the library works, and when a learner makes a mistake."""

import re
import threading
from itertools import count

import nbformat
import pytest
from nbclient import NotebookClient

from yahtzee_lib.common.progress import progress

CELLS = {
    "start": "from yahtzee_lib import *\nfrom yahtzee_lib.common import progress",
    "argument": "def chance():\n    return yahtzee_chance(-1)\n\nchance()",
    "strategy": "def mine(turn):\n    return turn.reroll\n\nstrategy_chance(mine)",
    "own": "int('six')",
    "bar": (
        "import time\n"
        "for _ in progress.meter('Working', 2, range(2), delay=0.01):\n    time.sleep(0.15)"
    ),
}


@pytest.fixture(scope="module")
def run():
    """Each cell's stored outputs, and every message that the kernel sent."""
    messages = []

    class Listener(NotebookClient):
        def process_message(self, message, cell, index):
            messages.append(message)
            return super().process_message(message, cell, index)

    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS.values())))
    Listener(notebook, allow_errors=True).execute()
    return dict(zip(CELLS, (cell.outputs for cell in notebook.cells), strict=True)), messages


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "line", "message"),
    [
        ("argument", "return yahtzee_chance(-1)", r"ValueError: rolls \D*0\D+-1"),
        ("strategy", "return turn.reroll", r"turn\.hand.*turn\.held"),
        ("own", "int('six')", "invalid literal"),
    ],
)
def test_a_mistake_shows_the_learners_line_and_none_of_ours(run, cell, line, message):
    [error] = run[0][cell]
    text = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error.traceback))
    assert error.ename == "ValueError"
    assert re.search(rf"-> \d+ +{re.escape(line)}", text) and re.search(message, text)
    assert "yahtzee_lib" not in text and len(text.splitlines()) < 20


@pytest.mark.slow
def test_a_bar_is_seen_but_leaves_nothing_in_the_notebook(run):
    outputs, messages = run
    updates = [m["content"]["data"] for m in messages if m["msg_type"] == "update_display_data"]
    assert "Working:  50%" in updates[0]["text/plain"]
    assert [(output.output_type, output.data) for output in outputs["bar"]] == [
        ("display_data", {})
    ]


def test_in_a_terminal_only_slow_work_shows_a_bar_and_no_thread_starts(capsys, monkeypatch):
    threads = threading.active_count()
    monkeypatch.setattr("tqdm.std.time", lambda: 0)
    assert list(progress(range(5), "Working")) == [0, 1, 2, 3, 4]
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    assert list(progress(range(5), "Working")) == [0, 1, 2, 3, 4]
    assert "Working" in capsys.readouterr().err
    assert threading.active_count() == threads
