"""Whose work each file is, and which counts when a pupil has handed in more than one."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import PurePosixPath

from yahtzee_lib.common.workbook import notebook_paths

from . import platforms
from .cells import printable
from .names import alike, alphabetical, same_name
from .script import Script

NO_WORK = "no notebook or code was found"
_COPY = re.compile(r"(?i)[ _-]?(\(\d+\)|copy ?\d*)$")
_OURS = {"my-workbook", "homework", "data", "my-progress", "teacher"}  # they name nobody


def gather(read: Mapping[PurePosixPath, list[Script] | None]) -> list[Script]:
    """Name the scripts of one download, in which None is a folder. Nobody's only work is lost."""
    owners = platforms.owners([file for file, found in read.items() if found is not None])
    scripts = []
    by_folder: dict[tuple[str, ...], list[Script]] = defaultdict(list)
    for file, found in sorted(read.items()):
        if owner := owners.get(file):
            for script in found or [Script(file, fault=NO_WORK)]:
                typed = "" if owner.name_is_whole else script.typed_name
                script.pupil, script.owner = typed or printable(owner.name), owner
                scripts.append(script)
        elif found:
            by_folder[tuple(part for part in file.parent.parts if part not in _OURS)] += found
    scripts += [script for folder in by_folder for script in _named(folder, by_folder[folder])]
    folders = {file.parts[0] for file in read if file.parts[1:] or read[file] is None}
    heard_from = {file.parts[0] for file in [*owners, *(script.file for script in scripts)]}
    for name in sorted(folders - _OURS - heard_from):
        if not platforms.owners([PurePosixPath(name, "file")]):
            scripts.append(Script(PurePosixPath(name), fault=NO_WORK, pupil=printable(name)))
    return scripts


def _named(folder: tuple[str, ...], found: list[Script]) -> list[Script]:
    """A folder of one notebook is a pupil's. Work side by side goes by the names typed."""
    stock = ("Untitled", *(path.stem for path in notebook_paths()))
    hand_ins = [script for script in found if script.kind == "hand-in"]
    notebooks = [script for script in found if script.kind == "notebook"]
    if folder and notebooks:  # a pupil may hand in the whole workbook
        own = [s for s in notebooks if s.is_assignment or not s.file.name.startswith(stock)]
        worked = [s for s in notebooks if s.worked_on and not s.fault]
        if not any(script in worked for script in own):
            own += worked
        notebooks = own or [max(notebooks, key=_claim)]
    if folder and len(notebooks) == 1 and not hand_ins:
        notebooks[0].pupil = printable(folder[-1])
        return notebooks
    for script in [*notebooks, *hand_ins]:
        stem = re.sub(r"(?i)\.ipynb(\.\w+)?$", "", script.file.name)
        script.pupil = script.typed_name or printable("/".join([*folder[-1:], stem]))
        if stem.startswith(stock) and not script.typed_name:
            script.notes.append("No name is typed in it.")
    return [*notebooks, *hand_ins]


def _claim(script: Script) -> tuple[object, ...]:
    """Of one pupil's scripts, the greatest counts: as a rule, the latest that can be marked."""
    is_meant = script.worked_on or script.kind == "hand-in", script.is_assignment
    return bool(script.kind), not script.fault, script.version, *is_meant, script.time, script.total


def register(scripts: list[Script]) -> list[Script]:
    """One script for each pupil, in order of name."""
    rows = [_counted(own) for own in _by_pupil(scripts)]
    ids = Counter(row.random_id for row in rows)
    names = Counter(name for row in rows for name in _names(row))
    for row in rows:
        if row.random_id and ids[row.random_id] > 1:
            row.notes.append("Another row, under another name, began as this same work.")
        elif any(names[name] > 1 for name in _names(row)):
            row.notes.append("Another row has much the same name: this may be a second copy.")
    return sorted(rows, key=lambda row: alphabetical(row.pupil))


def _by_pupil(scripts: list[Script]) -> list[list[Script]]:
    """A platform's ID says who is who. Without one, a hand-in's own does, if the names agree."""
    groups: dict[object, list[Script]] = defaultdict(list)
    begun: dict[str, list[tuple[str, object]]] = defaultdict(list)  # each ID's names and groups
    for script in sorted(scripts, key=lambda script: not script.owner):
        key: object = script
        if script.owner:
            key = script.owner.platform, script.owner.id
        elif script.random_id:
            known = begun[script.random_id][:20]
            key = next((key for name, key in known if alike(name, script.typed_name)), script)
        begun[script.random_id].append((script.typed_name, key))
        groups[key].append(script)
    return list(groups.values())


def _counted(own: list[Script]) -> Script:
    kept = max(reversed(own), key=_claim)
    if owned := next((script for script in own if script.owner), None):
        kept.pupil = kept.pupil if kept.owner else owned.pupil
        kept.owner = kept.owner or owned.owner
    if any(script.owner and script.owner.is_late for script in own):
        kept.notes.append("It was handed in late.")
    if kept.version < 0:
        kept.notes.append("It is a draft, which has not been turned in.")
    renamed = [s for s in own if s.typed_name and not same_name(s.typed_name, kept.typed_name)]
    if renamed and not kept.owner:
        kept.notes.append(f"It was also handed in under the name {renamed[0].typed_name}.")
    others = [s for s in own if s is not kept and s.kind and s.verdicts != kept.verdicts]
    others = [s for s in others if s.worked_on or s.kind == "hand-in" or s.version > kept.version]
    for other in others[:3]:
        got = f"was not marked, as {other.fault}" if other.fault else f"got {other.total}"
        kept.notes.append(f"They sent more than one, and {kept.where} counts. {other.where} {got}.")
    return kept


def _names(script: Script) -> set[str]:
    """The names that may show a second copy. A platform's IDs tell its pupils apart already."""
    names = [] if script.owner else [_COPY.sub("", script.pupil), script.typed_name]
    return {name.casefold() for name in names if name}
