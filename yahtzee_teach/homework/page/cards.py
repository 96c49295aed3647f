"""A question as the page shows it."""

import re
from collections.abc import Sequence
from html import unescape
from string import ascii_lowercase
from typing import NamedTuple

from yahtzee_lib.exercises import Choice, Problem, markdown_to_html
from yahtzee_lib.exercises.checker.feedback import Note
from yahtzee_lib.exercises.checker.problem import TRY_AGAIN
from yahtzee_lib.exercises.practice import by_hand

from ...formulas import mathml, unbroken

_FORMULA = r"<code.*?</code>|(\$\$?)([^$<>]+)\1"  # a pupil's own text is always in <code>
# A hand or a pattern is easily misread if it breaks across lines. The lookahead passes over a tag.
_HAND = r"(?<![\d.,])(?:\d\d?(?: \d\d?){1,5}\b|\(\d(?:, \d){1,5}\))(?![^<]*>)"


class Card(NamedTuple):
    """`prompt`, `options`, `earlier`, `hints` and `said` are HTML. All the rest is plain text."""

    lesson: str
    prompt: str
    options: dict[str, str]  # by their letters, for a choice
    labels: list[str]  # of its boxes
    example: str
    heading: str = ""
    source: str = ""  # the exercise that it comes from
    values: str = ""  # the boxes are emptied whenever this changes
    typed_key: str = ""  # where the script saves what is typed
    typed: Sequence[str] = ()
    checked: Sequence[str] = ()  # what the boxes held at the last check
    earlier: str = ""  # the working for the numbers before these
    hints: str = ""
    said: str = ""
    has_hint: bool = False
    is_right: bool = False

    @classmethod
    def of(cls, problem: Problem, lesson: str) -> "Card":
        """A teacher's own question has no `lesson`."""
        prompt, options = problem.prompt, {}
        if isinstance(problem, Choice):
            prompt = prompt.rpartition("\n\n")[0]  # less its list of the options
            for letter, text in zip(ascii_lowercase, problem.options, strict=False):
                html = shown(f"({letter}) {text}", lesson)
                options[letter] = html.strip().removeprefix("<p>").removesuffix("</p>")
        labels = by_hand.labels(problem)
        return cls(lesson, shown(prompt, lesson), options, labels, by_hand.example(problem))


def shown(part: str | Note, lesson: str) -> str:
    """Markdown or a note as HTML. A teacher's own question has no formulas, and no hints."""
    html = markdown_to_html(part) if isinstance(part, str) else part.html
    if not lesson:
        return html.replace(TRY_AGAIN, "Go through your steps again.")
    html = re.sub(_HAND, r'<span class="whole">\g<0></span>', re.sub(_FORMULA, _typeset, html))
    return unbroken(html)


def _typeset(found: re.Match[str]) -> str:
    return mathml(unescape(found[2]), found[1] == "$$") if found[1] else found[0]
