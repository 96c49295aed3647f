"""The file that a pupil hands in: a few lines for people, the homework's link, and the code."""

import re

from .. import codes
from ..hand_ins import HandIn
from ..links import Homework

_LONGEST_PART = 50  # characters of a name or a title, in a file's name


def file_name(name: str, homework: Homework) -> str:
    """One that Windows, Android and iOS all accept."""
    parts = (re.sub(r'[\\/:*?"<>|]', " ", _no_code(text)) for text in (name, homework.heading))
    tidy = (" ".join(part[:_LONGEST_PART].split()).strip(". ") for part in parts)
    return f"{' - '.join(filter(None, tidy)) or 'Homework'}.txt"


def file_text(hand_in: HandIn, homework: Homework, site: str) -> str:
    lines = [
        f"Homework from {_no_code(hand_in.name)}",
        _no_code(homework.heading),
        "",
        "Send this file to your teacher. To carry on with it, open this link and then this file.",
        homework.link(site),
        "",
        "The answers are in this code:",
        hand_in.code(),
    ]
    return "\n".join(lines) + "\n"


def one_line(text: str) -> str:
    """Without control characters. Some scripts need the two joiners."""
    kept = (c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
    return " ".join("".join(kept).split())


def _no_code(text: str) -> str:
    """One line in which `codes.find` will find nothing."""
    return re.sub(rf"(?i)((?:{codes.LINK}|{codes.WORK})\d+)-", r"\1 ", one_line(text))
