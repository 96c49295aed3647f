"""Worksheets, tests and slides: which questions go on them, and the files that they make."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest
from random import Random
from typing import Any, NamedTuple

from yahtzee_lib.exercises import Choice, Fill, Function, Lesson, Mistake, all_lessons
from yahtzee_lib.exercises.shared import listed_tables
from yahtzee_lib.working import yahtzee_paths

from ..homework.links import Homework, find_lesson
from ..pages import render
from . import answers, seeds
from .dealing import Exercise, Source, Variant, deal, stock, unpublished
from .texts import lesson_setting, lesson_text

_EXAM_MINUTES = 45
_LONGEST_IN_EXAM = 8  # minutes
_OWN = Lesson("", "The teacher's own questions")


class Printout(NamedTuple):
    """Each file's name and contents, and what the teacher should know. Keys come after sheets."""

    files: dict[str, bytes]
    notes: list[str]


def lessons_with_exercises(numbers: Sequence[str]) -> list[Lesson]:
    lessons = {lesson.number: lesson for lesson in all_lessons() if by_hand(lesson)}
    if not lessons.keys() & set(numbers):
        raise ValueError(
            f"Lesson {', '.join(numbers)} has no exercises to print. Choose from "
            f"{', '.join(lessons)}. For a lesson with real dice, print the tally sheet."
        )
    return [lesson for number, lesson in lessons.items() if number in numbers]


def by_hand(lesson: Lesson, *, extras: bool = False, code: bool = False) -> list[Exercise]:
    """The exercises that need no code, unless that is to be written by hand too."""
    questions = lesson.questions + lesson.extras * extras
    return [Exercise(lesson, q) for q in questions if code or not isinstance(q.problem, Function)]


def named(lessons: Sequence[Lesson]) -> str:
    """The start of a file's name: lesson-03, lessons-01-03 or lessons-01-to-04."""
    numbers = [lesson.number for lesson in lessons]
    run = [each.number for each in all_lessons() if numbers[0] <= each.number <= numbers[-1]]
    if numbers[2:] and numbers == run:
        numbers[1:-1] = ["to"]
    return "-".join(["lessons" if numbers[1:] else "lesson", *numbers])


def listed(numbers: Sequence[str]) -> str:
    return f"lesson{'s' * (len(numbers) > 1)} {', '.join(numbers)}"


def origin(lessons: Sequence[Lesson], variants: int, seed: int, *kinds: str) -> str:
    """All that it takes to make a job's files again, for its key."""
    choices = [listed([lesson.number for lesson in lessons]), *kinds] if lessons else [*kinds]
    choices += [f"{variants} variant{'s' * (variants > 1)}", f"seed {seeds.written(seed)}"]
    return f"To make this again: {'; '.join(choices)}"


def minutes(exercise: Exercise) -> int:
    """How long it takes by hand, which sets its room on the page and its share of a test."""
    lesson, question = exercise
    usual = 2 if isinstance(question.problem, Choice) else 4
    return int(lesson_setting(lesson.number, "minutes").get(question.name, usual))


def make_worksheets(
    lessons: Sequence[Lesson],
    variants: int = 1,
    seed: int | None = None,
    *,
    support: bool = False,
    programming: bool = False,
    public: Source | None = None,
) -> Printout:
    """Worksheets, their keys and a grid of answers. The same seed gives the same bytes.

    `public` gives the numbers for the pack's own sheets.
    """
    seed, source = seeds.given_or_drawn(seed), public or stock
    papers, notes = [], []
    for lesson in lessons:
        exercises = by_hand(lesson, extras=not support, code=programming)
        reminders, example = (lesson_text(lesson.number, p) for p in ("reminders", "example"))
        given = (reminders + example).striptags()
        dealt, remarks = deal(
            exercises, variants, seed, source=source, support=support, given=given
        )
        label = f"Lesson {lesson.number}" + " · S" * support
        paper = {"title": lesson.title, "label": label, "exercises": exercises, "variants": dealt}
        papers.append(paper | {"lesson": lesson, "reminders": reminders, "example": example})
        left_out = [q.heading.lower() for q in lesson.questions if (lesson, q) not in exercises]
        notes += remarks + [f"{label}, {q} needs Python, and is left off." for q in left_out]
    pages = {"worksheets": "worksheets", "keys": "keys", "answer-grid": "grid"}
    kinds = ["support"] * support + ["programming"] * programming
    files = _files(lessons, papers, pages, kinds, seed, public=bool(public), support=support)
    return Printout(files, notes)


def make_homework(homework: Homework, variants: int = 1, seed: int | None = None) -> Printout:
    """A homework's sheets, keys and grid of answers. A teacher's own question never varies."""
    seed = seeds.given_or_drawn(seed)
    exercises = [Exercise(find_lesson(n) if n else _OWN, q) for n, q in homework.tasks]
    dealt, notes = [Variant(1, (), 1)], ["Your own questions do not vary, so there is one sheet."]
    if from_lessons := [each for each in exercises if each.lesson is not _OWN]:
        dealt, notes = deal(from_lessons, variants, seed)
    sheets = []
    for number, drawn, same_as in dealt:
        varied = dict(zip(from_lessons, drawn, strict=True))
        questions = tuple(varied.get(each, each.question) for each in exercises)
        sheets.append(Variant(number, questions, same_as))
    paper = {"title": homework.heading, "label": "Homework"}
    papers = [{**paper, "exercises": exercises, "variants": sheets}]
    pages = {"sheets": "homework_sheets", "keys": "keys", "answer-grid": "grid"}
    lessons = list(map(find_lesson, homework.lessons))
    files = _files(lessons, papers, pages, ["homework"], seed, public=False, is_homework=True)
    return Printout(files, notes)


def make_exam(
    lessons: Sequence[Lesson],
    variants: int = 1,
    seed: int | None = None,
    *,
    public: Source | None = None,
) -> Printout:
    """A test, its mark scheme and a grid of answers. The seed chooses the questions too.

    `public` gives the numbers for one of the pack's practice papers.
    """
    seed = seeds.given_or_drawn(seed)
    exercises = _for_exam(lessons, Random(seed))
    dealt, notes = deal(exercises, variants, seed, source=public or unpublished)
    time = 5 * round(sum(map(minutes, exercises)) / 5)
    if time < _EXAM_MINUTES - 5:
        notes.append(f"These lessons fill only about {time} minutes. Add another for a full test.")
    covered = sorted({lesson.number for lesson, _ in exercises})
    if missed := [lesson.number for lesson in lessons if lesson.number not in covered]:
        notes.append(f"There was no room for lesson {', '.join(missed)}. Another test may have it.")
    kind = "practice paper" if public else "test"
    paper = {"title": f"Probability {kind}", "label": f"{kind.capitalize()} on {listed(covered)}"}
    papers = [{**paper, "exercises": exercises, "variants": dealt}]
    pages = {"papers": "exam", "mark-scheme": "scheme", "answer-grid": "grid"}
    files = _files(lessons, papers, pages, ["test"], seed, public=bool(public), time=time)
    return Printout(files, notes)


def _for_exam(lessons: Sequence[Lesson], random: Random) -> list[Exercise]:
    """Take a question from each lesson in turn while there is time. The quickest are set first."""
    share = max(_EXAM_MINUTES / len(lessons), 4)
    queues = []
    for lesson in random.sample(list(lessons), len(lessons)):
        queue = [each for each in by_hand(lesson) if minutes(each) <= _LONGEST_IN_EXAM]
        random.shuffle(queue)
        lead = random.choice(lesson_setting(lesson.number, "exam_style") or [""])
        queues.append(sorted(queue, key=lambda e: (minutes(e) > share, e.question.name != lead)))
    chosen: list[Exercise] = []
    for exercise in filter(None, chain(*zip_longest(*queues))):
        if sum(map(minutes, [*chosen, exercise])) <= _EXAM_MINUTES + 2:
            chosen.append(exercise)
    return sorted(chosen, key=lambda e: (minutes(e), e.lesson.number, e.question.name))


def marks(exercise: Exercise) -> tuple[int, int]:
    """The marks for the method, and for the answer: one for each entry of a table."""
    problem = exercise.question.problem
    if isinstance(problem, Fill):
        return 1, len(problem.answer)
    return 1 if isinstance(problem, Choice) else 2 + (minutes(exercise) > 5), 1


def credit(exercise: Exercise, problem: object, mistake: Mistake) -> int:
    """The most that a known mistake earns. A slip keeps all its method marks."""
    method, answer = marks(exercise)
    if isinstance(problem, Fill):
        return method + answer - len(answers.changed(problem, mistake))
    if isinstance(problem, Choice):
        return 0
    return method if mistake.slip else 1


def _files(
    lessons: Sequence[Lesson],
    papers: list[Any],
    pages: dict[str, str],
    kinds: list[str],
    seed: int,
    *,
    public: bool,
    **values: object,
) -> dict[str, bytes]:
    """The first of `pages` is for pupils, and its template is never given the seed."""
    name = seeds.set_name(seed, (q for paper in papers for q in paper["variants"][0].questions))
    variants = len(papers[0]["variants"])
    subject = named(lessons) if lessons else "own-questions"
    stem = "_".join([subject, f"set-{name}", f"variants-{variants}", *kinds])
    values |= {"answers": answers, "minutes": minutes, "marks": marks, "credit": credit}
    values |= {"papers": papers, "set_label": "" if public else f" · Set {name}"}
    files = {}
    for page, template in pages.items():
        files[f"{stem}_{page}.html"] = render(f"{template}.html", **values)
        values["origin"] = "" if public else origin(lessons, variants, seed, *kinds)
    return files


def make_slides(numbers: Sequence[str]) -> Printout:
    """A page of slides for each lesson."""
    decks = {n: re.split("<hr ?/?>", lesson_text(n, "slides")) for n in numbers}
    if missing := [number for number, deck in decks.items() if deck == [""]]:
        raise ValueError(f"There are no slides for lesson {', '.join(missing)}.")
    pages = {f"lesson-{n}_slides.html": render("slides.html", slides=decks[n]) for n in decks}
    return Printout(pages, [])


def make_path_sheet() -> Printout:
    """Lesson 03's paths, for a class to share out and add up on paper."""
    values = {"paths": yahtzee_paths(), "tables": listed_tables(range(5))}
    sheet, key = (render("paths.html", key=key, **values) for key in (False, True))
    return Printout({"paths_sheet.html": sheet, "paths_key.html": key}, [])


def make_tally_sheet(turns: int = 10) -> Printout:
    return Printout({f"tally-sheet_turns-{turns}.html": render("tally.html", turns=turns)}, [])
