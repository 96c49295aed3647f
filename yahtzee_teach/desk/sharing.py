"""Giving a homework out: its link and QR code, or a notebook."""

import sys
from urllib.parse import urlsplit

import segno

from ..homework.assignments import homework_notebooks
from ..homework.links import Homework
from .naming import by_lesson
from .parts import Panel, by_name
from .pictures import make_files

_MOST_IN_QR = 850  # characters, which make a code of 97 by 97 squares


def own_site() -> str:
    """The address of the browser edition, if this is running in it."""
    if sys.platform == "emscripten":
        from js import location  # of the kernel's script

        return location.href.rpartition("/extensions/")[0] + "/"
    return ""


def share(panel: Panel, homework: Homework, site: str) -> None:
    if homework.programming:
        _share_notebook(panel, homework)
    elif site.strip():
        _share_link(panel, homework, homework.link(site))
    else:
        _share_without_site(panel, homework)


def _fits_a_notebook(homework: Homework) -> bool:
    """A notebook holds one lesson's exercises and nothing else."""
    return len(homework.questions) in map(len, by_lesson(homework.questions).values())


def _offer_notebook(panel: Panel, homework: Homework, notes: list[str]) -> None:
    ((lesson, numbers),) = by_lesson(homework.questions).items()
    make_files(panel, lambda: panel.offer(by_name(homework_notebooks(lesson, numbers)), notes))


def _share_notebook(panel: Panel, homework: Homework) -> None:
    lesson, question = homework.programming[0]
    cause = f"{question.heading} of lesson {lesson} needs Python, so this homework is a notebook"
    if not _fits_a_notebook(homework):
        raise ValueError(
            f"{cause}, which holds only one lesson's exercises. Untick that exercise to get a "
            "link, or set the other questions as a second homework."
        )
    advice = "Send it to your pupils. In the browser edition, they open it with Upload."
    _offer_notebook(panel, homework, [f"{cause}, and has no link.", advice])


def _share_without_site(panel: Panel, homework: Homework) -> None:
    fits = _fits_a_notebook(homework)
    notes = [
        "A link needs the address of a browser edition, so type one above. A colleague's will do, "
        "because the link holds the whole homework.",
        "If you have none, docs/browser.md in the workbook's download says how to publish one. "
        "Until then, press Print it" + ", or give out this notebook" * fits + ".",
    ]
    if fits:
        _offer_notebook(panel, homework, notes)
    else:
        panel.say(*notes)


def _share_link(panel: Panel, homework: Homework, link: str) -> None:
    picture = segno.make_qr(link).png_data_uri(scale=12) if len(link) <= _MOST_IN_QR else ""
    panel.show(
        "desk_link.html",
        heading=homework.heading,
        link=link,
        picture=picture,
        most=_MOST_IN_QR,
        is_local=urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"),
        has_own=any(not task.lesson for task in homework.tasks),
    )
