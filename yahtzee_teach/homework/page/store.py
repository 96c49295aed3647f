"""The browser's storage, as the script passes it on: JSON under names of a few words.

Each answer has an entry of its own, so two tabs never write over each other's. The script puts the
site's path and the format's version before every name. docs/browser.md lists the entries.
"""

import json
from collections.abc import Mapping

from ..literals import read_json


class Store:
    def __init__(self) -> None:
        self._entries: dict[str, str] = {}
        self.changes: dict[str, str] = {}  # which the script has yet to save

    def load(self, entries: Mapping[str, str]) -> None:
        self._entries, self.changes = dict(entries), {}

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def below(self, start: str) -> list[str]:
        """The rest of each name whose first words are these."""
        names = (name for name in self._entries if name.startswith(f"{start} "))
        return sorted(name[len(start) + 1 :] for name in names)

    def recall(self, name: str) -> object:
        """An entry, or None if it is missing or is not JSON."""
        try:
            return read_json(self._entries.get(name, "null"))
        except ValueError:
            return None

    def keep(self, name: str, entry: object) -> None:
        if entry != self.recall(name):
            self._entries[name] = self.changes[name] = json.dumps(entry)
