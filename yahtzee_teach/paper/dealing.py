"""Choosing the numbers on each variant of a sheet."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from math import ceil
from random import Random
from typing import NamedTuple

from yahtzee_lib.common import checks
from yahtzee_lib.exercises import Lesson, Question

from .answers import gives_away

MAX_VARIANTS = 200
MOST_PUBLISHED = 3  # sets of numbers for one question: for its two sheets and a practice paper

Pool = Sequence[Question]  # one exercise, with each set of numbers that it may be given
Source = Callable[[Question], Pool]  # gives each exercise its pool
Clash = Callable[[Question, Question], bool]


class Exercise(NamedTuple):
    """A question as its notebook asks it."""

    lesson: Lesson
    question: Question


class Variant(NamedTuple):
    """One sheet. `same_as` is the first variant with these questions, usually itself."""

    number: int
    questions: tuple[Question, ...]
    same_as: int


@cache
def stock(question: Question) -> list[Question]:
    """A question's other numbers, friendliest first, or itself if it has none."""

    def difficulty(other: Question) -> float:
        return sum(each.index(other.values[name]) / len(each) for name, each in other.vary.items())

    others = sorted(question.variants(), key=difficulty) or [question]
    # Two sets of values may read alike on paper, and then they count as one.
    return list({other.problem.prompt: other for other in others}.values())


def published(question: Question) -> list[Question]:
    """The only numbers that the public pack may use: a few, from the friendliest up."""
    pool = stock(question)
    return pool[:: max(MOST_PUBLISHED, ceil(len(pool) / MOST_PUBLISHED))]


def unpublished(question: Question) -> list[Question]:
    """The numbers for work that counts, whose answers are in no public key if that can be."""
    public = published(question)
    return [other for other in stock(question) if other not in public] or public


def deal(
    exercises: Sequence[Exercise],
    count: int,
    seed: int,
    *,
    source: Source = stock,
    support: bool = False,
    given: str = "",
) -> tuple[list[Variant], list[str]]:
    """The variants, and notes on them. Asking for more does not change the earlier ones.

    No question's answer is in `given`, or in what the sheet prints of another, if that can be done.
    """
    count = checks.whole("variants", count, 1, MAX_VARIANTS)
    random = Random(f"{exercises[0].lesson.number} {checks.whole('seed', seed)}")

    @cache
    def tells(one: Question, other: Question) -> bool:
        help_ = [one.problem.first_step, *one.problem.hints] if support else []
        return gives_away(" ".join([one.problem.prompt, *help_]), other.problem)

    pools = []
    for _, question in exercises:
        pool = source(question)
        pool = [other for other in pool if not gives_away(given, other.problem)] or pool
        pools.append(pool[: min(max(2, len(pool) // 3), 5)] if support else pool)
    different = list(islice(_sheets(pools, random, lambda a, b: tells(a, b) or tells(b, a)), count))
    twins = [place % len(different) for place in range(count)]
    variants = [Variant(n, different[twin], twin + 1) for n, twin in enumerate(twins, 1)]

    notes = []
    for place, (lesson, question) in enumerate(exercises):
        name = f"Lesson {lesson.number}, {question.heading.lower()}"
        answers = len({sheet[place].problem.answer_text for sheet in different})
        if different[0][place] is question:
            notes.append(f"{name} does not vary: it is the same as in the lesson.")
        elif answers < count:
            notes.append(f"{name} has {answers} different answers among the sheets.")
        if any(tells(q, each[place]) for each in different for q in each if q is not each[place]):
            notes.append(f"{name}: on some sheets, another question prints its answer.")
    if len(different) < count:
        notes.append(
            f"The number of different sheets that these questions allow is {len(different)}, "
            f"so from variant {len(different) + 1} on they repeat. Each key says which is its twin."
        )
    return variants, notes


def _sheets(pools: Sequence[Pool], random: Random, clash: Clash) -> Iterator[tuple[Question, ...]]:
    """Every sheet once. Each takes the answers used least so far, unlike its neighbour's."""
    answers = {q: (place, q.problem.answer_text) for place, pool in enumerate(pools) for q in pool}
    used: Counter[object] = Counter()
    seen: set[tuple[Question, ...]] = set()
    last: list[object] = []

    def rank(question: Question) -> tuple[int, bool, int, float]:
        answer = answers[question]
        return used[answer], answer in last, used[question], random.random()

    while True:
        # The question with least choice chooses first, so that the others can keep clear of it.
        ranked = sorted((sorted(pool, key=rank) for pool in pools), key=len)
        sheet = next((each for each in _filled((), ranked, clash) if each not in seen), None)
        if sheet is None:
            return
        yield tuple(sorted(sheet, key=answers.__getitem__))
        seen.add(sheet)
        last = [answers[question] for question in sheet]
        used.update([*sheet, *last])


def _filled(
    chosen: tuple[Question, ...], pools: Sequence[Pool], clash: Clash
) -> Iterator[tuple[Question, ...]]:
    """Each way to add a question from every pool, best first, with the fewest clashes."""
    if not pools:
        yield chosen
        return
    others = [*([old] for old in chosen), *pools[1:]]  # what the rest of the sheet can still be
    forced = {new: sum(all(clash(new, q) for q in pool) for pool in others) for new in pools[0]}
    fewest = min(forced.values())
    for question in (new for new in pools[0] if forced[new] == fewest):
        yield from _filled((*chosen, question), pools[1:], clash)
