"""What the menus call each lesson and each homework."""

from collections.abc import Sequence
from datetime import datetime

from ..homework.links import Homework, find_lesson
from ..homework.own import OwnQuestion
from ..homework.plans import BY_HAND, periods


def lessons() -> list[tuple[str, str]]:
    return [(f"{number} {find_lesson(number).title}", number) for number in BY_HAND]


def by_lesson(questions: Sequence[str | OwnQuestion]) -> dict[str, list[int]]:
    """The numbers of the exercises from each lesson."""
    found: dict[str, list[int]] = {}
    for question in questions:
        if isinstance(question, str):
            lesson, number = question.split(" q")
            found.setdefault(lesson, []).append(int(number))
    return found


def contents(questions: Sequence[str | OwnQuestion]) -> list[str]:
    """A phrase for each lesson's exercises, and one for the teacher's own questions."""
    phrases = [
        f"lesson {lesson}, exercise{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
        for lesson, numbers in by_lesson(questions).items()
    ]
    if own := sum(isinstance(question, OwnQuestion) for question in questions):
        phrases.append(f"{own} question{'s' * (own > 1)} of your own")
    return phrases


def plans() -> list[tuple[str, Homework]]:
    """The plans' homework, as the site's front page names it."""
    return [
        (f"Homework {name}: {find_lesson(lesson).title}", Homework.of(lesson, exercises))
        for lesson in BY_HAND
        for name, exercises in periods(lesson).items()
    ]


def set_before(homework: dict[Homework, datetime]) -> list[tuple[str, Homework]]:
    return [
        (f"Set {time:%d %b %Y, %H:%M}: {each.title or '; '.join(contents(each.questions))}", each)
        for each, time in homework.items()
    ]
