"""Runs cells one at a time in a real kernel."""

import re
from contextlib import contextmanager

from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

# Timing each line is most of the work of judging a function, and is tested apart.
UNTIMED = """
from yahtzee_lib.exercises.checker.watchdog import Watched
Watched._each_call = lambda *_: None
"""


@contextmanager
def kernel(folder):
    """Yields a function that runs some source and returns it as a cell. Errors are raised."""
    client = NotebookClient(new_notebook(), store_widget_state=False)

    def run(source, may_fail=False):
        client.allow_errors = may_fail
        client.nb.cells = [new_code_cell(source)]
        return client.execute_cell(client.nb.cells[0], 0)

    with client.setup_kernel(cwd=folder):
        yield run


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def shown(cell):
    """What a cell shows, as text. A picture's text is its description, which has its figures."""
    outputs = (output for output in cell.outputs if output.get("name") != "stderr")
    return "".join(out.get("text") or out.get("data", {}).get("text/plain", "") for out in outputs)


def with_few_games(source):
    """A cell that plays 30 games in place of thousands, for a test that needs no figures."""
    return re.sub(r"play_games\(\d[\d_]{3,}", "play_games(30", source)
