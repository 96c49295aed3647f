"""An IPython extension that says how to go on after a restart, or a power written with `^`."""

import ast
from typing import Any

FORGOTTEN = (
    "Python does not know that name. If you have just opened this lesson, or restarted it, Python "
    "has not run the cells above yet: click this cell, choose Run ▸ Run All Above Selected Cell, "
    "and then run it again. If not, check the spelling, and put quotes round any text."
)
CARET = "In Python, ^ does not make a power. For 2 to the power 3, write 2**3."


def load_ipython_extension(shell: Any) -> None:
    shell.events.register("post_run_cell", _advise)  # a second call changes nothing


def _advise(result: Any) -> None:
    from IPython.display import display

    if result is None:
        return
    if type(result.error_in_exec) is NameError:
        advice = FORGOTTEN
    elif _uses_caret(result.info.raw_cell):
        advice = CARET
    else:
        return
    html = f'<p role="alert" style="max-width:50em"><strong>{advice}</strong></p>'
    display({"text/plain": advice, "text/html": html}, raw=True)


def _uses_caret(source: str) -> bool:
    try:
        return any(isinstance(node, ast.BitXor) for node in ast.walk(ast.parse(source)))
    except SyntaxError:
        return False
