"""A learner's progress, kept in their folder from one sitting to the next.

Each notebook has a small file of its own, so two open lessons never write to the same one. It is
only a memory: whatever goes wrong with it, the lesson carries on.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..common.workbook import lessons_folder, notebook_paths, progress_file
from .notebook import running_notebook

VERSION = 1


class Memory:
    """One topic's entries in the file of the notebook with this number, or this last word."""

    def __init__(self, name: str, topic: str = "", *, is_open: bool = True) -> None:
        self._topic, self._file = topic or name, None
        wanted = running_notebook() and os.environ.get("YAHTZEE_PROGRESS") != "off"
        if not wanted or Path.cwd().resolve() == lessons_folder():  # only a learner's copy has one
            return
        for original in notebook_paths():
            if name in (original.stem[:2], original.stem.split("_")[-1]):
                # Jupyter names the open notebook, so a renamed copy gets a file of its own.
                opened = Path(os.environ.get("JPY_SESSION_NAME", ""))
                notebook = opened if is_open and opened.suffix == ".ipynb" else original
                self._file = progress_file(Path.cwd() / notebook.name)

    def recall(self, name: str) -> object:
        return self.recall_each([name])[name]

    def recall_each(self, names: Iterable[str]) -> dict[str, object]:
        """Several entries from one reading of the file, which is slow in a browser."""
        entries = self._entries() or {}
        return {name: entries.get(f"{self._topic} {name}") for name in names}

    def keep(self, name: str, entry: object) -> None:
        if self._file and (entries := self._entries()) is not None:
            entries[f"{self._topic} {name}"] = entry
            with suppress(OSError):
                self._file.parent.mkdir(exist_ok=True)
                self._file.write_text(json.dumps({"version": VERSION, "entries": entries}), "utf-8")

    def _entries(self) -> dict[str, object] | None:
        """What the file holds, or None if a later release wrote it, and may want it back."""
        with suppress(OSError, ValueError, RecursionError):
            match self._file and json.loads(self._file.read_bytes()):
                case {"version": int(version), "entries": dict(entries)} if version == VERSION:
                    return entries
                case {"version": int(version)} if version > VERSION:
                    return None
        return {}
