"""Whose work each file is, going by the names that platforms, teachers and pupils give them."""

import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import PurePosixPath

from yahtzee_lib.common.workbook import notebook_paths

from ..homework.assignments import Assignment
from . import platforms
from .returned import Files
from .script import Script, printable, read_script

_NONE = "no notebook was found"
_COPY = re.compile(r"(?i)[ _-]*(\(\d+\)|copy ?\d*)$")
_OURS = {"my-workbook", "homework", "data", "my-progress"}  # folders that name nobody


def gather(assignment: Assignment, files: Files) -> list[Script]:
    """The scripts to mark. Any notebook that could be somebody's only work is among them."""
    by_id, by_folder = defaultdict(list), defaultdict(list)
    canvas = platforms.canvas([file for file, opener in files.items() if opener])
    for file, opener in sorted(files.items()):
        script = Script(file, {}, _NONE)
        if opener and ".ipynb" in map(str.lower, file.suffixes[-2:]):  # it may have gained .txt
            script = read_script(assignment, file, opener)
        if owner := platforms.moodle(file) or canvas.get(file):
            typed = "" if owner.name_is_whole else script.typed_name
            script.pupil, script.platform_id = typed or printable(owner.name), owner.id
            script.moodle_folder = printable(owner.feedback_folder, 400)
            script.notes += ["It was handed in late."] if owner.is_late else []
        if script.platform_id:
            by_id[script.platform_id].append(script)
        elif script.verdicts:
            by_folder[tuple(part for part in file.parent.parts if part not in _OURS)].append(script)
    scripts = [script for folder in by_folder for script in _named(folder, by_folder[folder])]
    for own in by_id.values():
        best = max(map(_promise, own))
        scripts += [script for script in own if _promise(script) == best][: None if best[1] else 1]
    folders = {file.parts[0] for file in files if file.parts[1:] or not files[file]}
    for name in folders - _OURS - {script.file.parts[0] for script in scripts}:
        if not platforms.moodle(PurePosixPath(name)):
            scripts.append(Script(PurePosixPath(name), {}, _NONE, printable(name)))
    return scripts


def _promise(script: Script) -> tuple[bool, ...]:
    return bool(script.verdicts), not script.fault, script.worked_on, script.is_assignment


def _named(folder: tuple[str, ...], scripts: list[Script]) -> list[Script]:
    """A folder of one notebook is a pupil's. Notebooks side by side go by the names typed."""
    stock = ("Untitled", *(path.stem for path in notebook_paths()))
    if folder:  # a pupil may hand in the whole workbook
        own = [s for s in scripts if s.is_assignment or not s.file.name.startswith(stock)]
        worked = [s for s in scripts if s.worked_on and not s.fault]
        if not any(script in worked for script in own):
            own += worked
        scripts = own or [max(scripts, key=_promise)]
    if folder and len(scripts) == 1:
        scripts[0].pupil = printable(folder[-1])
        return scripts
    for script in scripts:
        stem = re.sub(r"(?i)\.ipynb(\.\w+)?$", "", script.file.name)
        script.pupil = script.typed_name or printable("/".join([*folder[-1:], stem]))
        if stem.startswith(stock) and not script.typed_name:
            script.notes.append("No name is typed in the notebook.")
    return scripts


def register(scripts: list[Script]) -> list[Script]:
    """The marked scripts in order of name, with one for each of a platform's pupils."""
    best: dict[object, Script] = {}
    for script in sorted(scripts, key=lambda script: -script.total):
        kept = best.setdefault(script.platform_id or script.file, script)
        if kept is not script:
            kept.notes.append(f"{printable(script.file.name)} got {script.total}; the best counts.")
    names = Counter(name for script in best.values() for name in _names(script))
    for script in best.values():
        if any(names[name] > 1 for name in _names(script)):
            script.notes.append("Another row has much the same name: this may be a second copy.")
    return sorted(best.values(), key=_alphabetical)


def _names(script: Script) -> set[str]:
    """The names that may show a second copy. A platform's IDs tell its pupils apart already."""
    names = [] if script.platform_id else [_COPY.sub("", script.pupil), script.typed_name]
    return {name.casefold() for name in names if name}


def _alphabetical(script: Script) -> str:
    """Put É with E, and pupil-2 before pupil-10."""
    letters = unicodedata.normalize("NFKD", script.pupil.casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), plain)
