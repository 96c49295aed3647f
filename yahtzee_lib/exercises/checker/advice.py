"""An IPython extension that says how to go on when a cell fails. It never changes the cell."""

import ast
import re
import sys
from contextlib import suppress
from html import escape
from typing import Any

from .feedback import Note, Unclear, quoted
from .reading import read_faces, readings_of

_RUN_ABOVE = "click this cell, choose Run ▸ Run All Above Selected Cell, and then run it again"
_CARRY_ON = f"press Carry on, at the top of the page. Where that is not offered, {_RUN_ABOVE}"
_FORGOTTEN = (
    "Python does not know that name. If you have just opened this lesson, or restarted it, Python "
    "has not run the cells above yet: {}. Otherwise, check the spelling, and put quotes round any "
    "text."
)
_CARET = "In Python, ^ does not make a power. For 2 to the power 3, write 2**3."
_UNREADABLE = "Python cannot read that as it is written."
_CURLY = "Python needs straight quotes. On a phone, hold down the quote key to get one."

_STRAIGHT = str.maketrans("“”„«»‘’", '"""""\'\'')
_PYTHONS_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "²": "**2", "³": "**3", "\xa0": " "}
    | {"≥": ">=", "≤": "<=", "≠": "!="}
)
_WHOLE_ANSWER = r"(\s*answer_\w+\s*=\s*|\w+\.check\()(.+?)((?<=\S)\s*(?:#.*)?)"
_BETWEEN_ENTRIES = r"(\s*(?:[][{}:]|,(?!\d)|(?<!\d),|#.*)\s*)"
_RANGE = r"[A-Za-z]? ?[≥≤] ?\d+"


def load_ipython_extension(shell: Any) -> None:
    shell.events.register("post_run_cell", _advise)  # a second call changes nothing


def _advise(result: Any) -> None:
    from IPython.display import display

    if result is None:
        return
    source, error = result.info.raw_cell, result.error_before_exec or result.error_in_exec
    lines = _mended_lines(source) if isinstance(error, SyntaxError | TypeError) else []
    if type(error) is NameError:
        advice = _FORGOTTEN.format(_CARRY_ON if sys.platform == "emscripten" else _RUN_ABOVE)
    elif lines:
        cause = _UNREADABLE if source == source.translate(_STRAIGHT) else _CURLY
        advice = f"{cause} Copy this in place of what you wrote, and run it again:"
    elif _uses_caret(source):
        advice = _CARET
    else:
        return
    notes = [Note(advice, f"<strong>{escape(advice)}</strong>"), *map(quoted, lines)]
    html = f'<p role="alert" style="max-width:50em">{"<br>".join(n.html for n in notes)}</p>'
    display({"text/plain": "\n".join(map(str, notes)), "text/html": html}, raw=True)


def _uses_caret(source: str) -> bool:
    tree = _parsed(source)
    return bool(tree and any(isinstance(node, ast.BitXor) for node in ast.walk(tree)))


def _parsed(source: str) -> ast.Module | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse(source)
    return None


def _mended_lines(source: str) -> list[str]:
    """Each line that needs retyping, as it should be, if the cell is then sound Python."""
    lines = source.splitlines()
    mended = [_mended(line) for line in lines]
    if not _parsed("\n".join(mended)):
        return []
    return [new.strip() for new, old in zip(mended, lines, strict=True) if new != old]


def _mended(line: str) -> str:
    if line.lstrip().startswith("#"):
        return line
    if not _parsed(line.strip()):
        line = line.translate(_STRAIGHT)
    if found := re.fullmatch(_WHOLE_ANSWER, line):
        start, answer, end = found.groups()
        if start.endswith("(") and answer.endswith(")"):
            answer, end = answer[:-1], f"){end}"
        if answer[:1] not in "[{" and _needs_quotes(answer):
            return f'{start}"{answer}"{end}'
    pieces = re.split(_BETWEEN_ENTRIES, line)
    if len(pieces) > 1:
        line = "".join(f'"{p}"' if "=" not in p and _needs_quotes(p) else p for p in pieces)
    if _parsed(line.strip()) or '"' in line or "'" in line:
        return line
    return re.sub(r"^[^#]*", lambda code: code[0].translate(_PYTHONS_SIGNS), line)


def _needs_quotes(text: str) -> bool:
    """Whether the checker can read it, and Python cannot or would fail on it."""
    if '"' in text or not re.search(r"[\d¼-¾]", text):
        return False
    if _parsed(text.strip()) and not re.search(r"\d in \d|[\d)] ?\(", text):
        return False
    for read in (readings_of, read_faces):
        with suppress(Unclear):
            read(text)
            return True
    return bool(re.fullmatch(_RANGE, text))
