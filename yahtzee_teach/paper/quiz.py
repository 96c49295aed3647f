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
from . import answers, seeds
from .answers import MOST_FIGURES, digits
from .dealing import MAX_VARIANTS, Source, unpublished
from .printouts import Printout, by_hand, named, origin

_TINY = Fraction(1, 10**12)  # Moodle cannot tell smaller numbers apart


class Option(NamedTuple):
    """One of Moodle's answers. `text` is an option's HTML, or a number that has a tolerance."""

    text: str
    right: bool
    feedback: str
    tolerance: str = "0"


def make_quiz(
    lessons: Sequence[Lesson],
    variants: int = 10,
    seed: int | None = None,
    *,
    public: Source | None = None,
) -> Printout:
    """A category for each exercise that needs no code, with up to `variants` questions in it.

    The file is a key, which only Moodle should see. `public` gives the numbers for the pack's own.
    """
    variants = checks.whole("variants", variants, 1, MAX_VARIANTS)
    seed = seeds.given_or_drawn(seed)
    random = Random(seed)
    categories = {}
    for exercise in (each for lesson in lessons for each in by_hand(lesson, extras=True)):
        pool = (public or unpublished)(exercise.question)
        categories[exercise] = random.sample(pool, min(variants, len(pool)))
    tools = {"html": _html, "cloze": _cloze, "options": _options, "boxes": _boxes}
    tools["diagnoses"] = _diagnoses
    made_from = "" if public else origin(lessons, variants, seed, "quiz")
    quiz = render("quiz.xml", categories=categories, answers=answers, origin=made_from, **tools)
    name = seeds.set_name(seed, (questions[0] for questions in categories.values()))
    note = f"It has {sum(map(len, categories.values()))} questions in {len(categories)} categories."
    return Printout({f"{named(lessons)}_set-{name}_variants-{variants}_quiz.xml": quiz}, [note])


def _html(text: str) -> str:
    def formula(tex: str) -> str:
        return (r"\[{}\]" if tex.startswith("$$") else r"\({}\)").format(escape(tex.strip("$")))

    return markdown_to_html(text, formula).strip().replace("<table>", '<table class="table">')


def _cloze(feedback: str) -> str:
    """Feedback inside a gap, where } and ~ would end it and Moodle unescapes it once."""
    return escape(_html(feedback), quote=False).replace("}", "&#125;").replace("~", "&#126;")


def _diagnoses(problem: Fill) -> str:
    """A table's known wrong entries and what each means, folded away until they are wanted."""
    items = [
        f"<p><strong>{escape('; '.join(answers.written(problem, mistake)))}</strong></p>"
        + _html(mistake.message)
        for mistake in answers.hand_mistakes(problem)
    ]
    summary = "<summary>Is your answer one of these wrong ones?</summary>"
    return f"<details>{summary}{''.join(items)}</details>" if items else ""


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
    """One box's right values, then its wrong ones, by every route and each with what to say."""

    def entry(value: Any) -> Fraction:
        number = value if key is None else value.get(key, problem.answer[key])
        return Fraction(digits(number) if abs(number) > _TINY else 0)

    def option(value: Fraction, is_right: bool, feedback: str) -> Option:
        """Its tolerance is the least that takes the value, rounded to `figures` figures or more."""
        slack = abs(Fraction(digits(value, figures)) - value) + (abs(value) * 10 or 1) * _TINY
        return Option(digits(value), is_right, feedback, digits(slack))

    right, rights = entry(problem.answer), dict.fromkeys(map(entry, answers.rights(problem)))
    wrong: dict[Fraction, list[str]] = {}
    for mistake in answers.hand_mistakes(problem):
        for value in dict.fromkeys(map(entry, mistake.values)):
            wrong.setdefault(value, []).append(mistake.message)
    if issubclass(form, Chance) and right > Fraction(1, 100):
        wrong.setdefault(100 * right, ["That looks like a percentage. Divide it by 100."])
    box = [option(value, True, problem.why if key is None else "") for value in rights]
    return box + [option(v, False, " Or: ".join(wrong[v])) for v in wrong if v not in rights]


def _overlap(one: Option, other: Option) -> bool:
    if (one.right, one.feedback) == (other.right, other.feedback):  # two routes to one verdict
        return False
    gap = abs(Fraction(one.text) - Fraction(other.text))
    return gap <= Fraction(one.tolerance) + Fraction(other.tolerance)
