"""A Moodle XML quiz, in which each known mistake is a wrong answer that carries its diagnosis."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from yahtzee_lib.common import checks
from yahtzee_lib.exercises import (
    Chance,
    Choice,
    Count,
    Fill,
    Hold,
    Lesson,
    Problem,
    markdown_to_html,
)

from ..pages import render
from . import answers
from .answers import MOST_FIGURES, digits
from .dealing import MAX_VARIANTS, stock
from .printouts import Printout, by_hand, named

_TINY = Fraction(1, 10**12)  # Moodle cannot tell smaller numbers apart


class Option(NamedTuple):
    """One of Moodle's answers. `text` is an option's HTML, or a number that has a tolerance."""

    text: str
    right: bool
    feedback: str
    tolerance: str = "0"


def make_quiz(lessons: Sequence[Lesson], variants: int = 10, seed: int = 1) -> Printout:
    """A category for each exercise that needs no code, with up to `variants` questions in it."""
    variants = checks.whole("variants", variants, 1, MAX_VARIANTS)
    random = Random(checks.whole("seed", seed))
    categories = {}
    for exercise in (each for lesson in lessons for each in by_hand(lesson, extras=True)):
        pool = stock(exercise.question)
        categories[exercise] = random.sample(pool, min(variants, len(pool)))
    tools = {"html": _html, "cloze": _cloze, "options": _options, "boxes": _boxes}
    quiz = render("quiz.xml", categories=categories, answers=answers, **tools)
    note = f"It has {sum(map(len, categories.values()))} questions in {len(categories)} categories."
    return Printout({f"{named(lessons)}_seed-{seed}_variants-{variants}_quiz.xml": quiz}, [note])


def _html(text: str) -> str:
    def formula(tex: str) -> str:
        return (r"\[{}\]" if tex.startswith("$$") else r"\({}\)").format(escape(tex.strip("$")))

    return markdown_to_html(text, formula).strip().replace("<table>", '<table class="table">')


def _cloze(feedback: str) -> str:
    """Feedback inside a gap, where } and ~ would end it and Moodle unescapes it once."""
    return escape(_html(feedback), quote=False).replace("}", "&#125;").replace("~", "&#126;")


def _options(problem: Choice | Hold) -> list[Option]:
    """What there is to choose from. A hold is offered beside the mistaken ones."""
    said = {answers.written(problem, m)[0]: m.message for m in answers.hand_mistakes(problem)}
    if isinstance(problem, Choice):
        right = f"({problem.answer})"
        texts = {f"({chr(ord('a') + n)})": text for n, text in enumerate(problem.options)}
    else:
        right, *as_good = problem.answer_text.split(" or ")
        offered = {right, *said, Hold("", answer=()).answer_text}.difference(as_good)
        texts = {text: text for text in sorted(offered)}
    said[right] = problem.why
    return [Option(text, key == right, said.get(key, "")) for key, text in texts.items()]


def _boxes(problem: Problem) -> tuple[int, dict[object, list[Option]]]:
    """The significant figures to ask for (0 for a count), and the answers that each box knows."""
    rights = problem.answer if isinstance(problem, Fill) else {None: problem.answer}
    form = getattr(problem, "entry", None) or type(problem)
    exact = issubclass(form, Count)
    units = max(len(str(abs(int(right)))) for right in rights.values())  # none is rounded away
    for figures in [MOST_FIGURES] if exact else range(max(3, units), MOST_FIGURES):
        boxes = {key: _box(problem, key, form, figures) for key in rights}
        if not any(_overlap(*pair) for box in boxes.values() for pair in combinations(box, 2)):
            return 0 if exact else figures, boxes
    raise ValueError(f"Moodle could not tell the answer from a mistake in: {problem.prompt}")


def _box(problem: Problem, key: object, form: type[Problem], figures: int) -> list[Option]:
    """One box's right value, then its wrong ones, each with what to say."""

    def entry(value: Any) -> Fraction:
        number = value if key is None else value.get(key, problem.answer[key])
        return Fraction(digits(number) if abs(number) > _TINY else 0)

    def tolerance(value: Fraction, *as_good: Fraction) -> str:
        """The least that takes these values, rounded to `figures` figures or more."""
        values = value, *as_good
        furthest = max(abs(v - value) + abs(Fraction(digits(v, figures)) - v) for v in values)
        return digits(furthest + (abs(value) * 10 or 1) * _TINY)

    right, also = entry(problem.answer), map(entry, getattr(problem, "also", ()))
    wrong: dict[Fraction, list[str]] = {}
    for mistake in answers.hand_mistakes(problem):
        wrong.setdefault(entry(mistake.value), []).append(mistake.message)
    if issubclass(form, Chance) and right > Fraction(1, 100):
        wrong.setdefault(100 * right, ["That looks like a percentage. Divide it by 100."])
    wrong.pop(right, None)
    box = [Option(digits(right), True, problem.why if key is None else "", tolerance(right, *also))]
    return box + [Option(digits(v), False, " Or: ".join(wrong[v]), tolerance(v)) for v in wrong]


def _overlap(one: Option, other: Option) -> bool:
    gap = abs(Fraction(one.text) - Fraction(other.text))
    return gap <= Fraction(one.tolerance) + Fraction(other.tolerance)
