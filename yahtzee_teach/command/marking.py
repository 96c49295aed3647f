"""The jobs that set homework, and mark it."""

from pathlib import Path
from typing import TYPE_CHECKING

from yahtzee_lib.common.command import full_path, stopping_tidily

from ..homework import codes
from ..homework.links import Homework, find_lesson
from ..homework.plans import planned
from ..paper.dealing import MAX_VARIANTS
from .arguments import Jobs, Options, add_job, lesson_number, whole_number

if TYPE_CHECKING:
    from ..marking.returned import Upload


def _assign(options: Options) -> None:
    from ..homework.assignments import write_assignment, write_homework

    lesson, exercises = find_lesson(options.lesson).number, options.exercises
    if options.link is not None:
        print(Homework.of(lesson, exercises or planned(lesson)).link(options.link))
        return
    if exercises or options.variants:
        paths = write_homework(lesson, options.folder, exercises, options.variants)
    else:
        paths = [write_assignment(lesson, options.folder)]
    print("To hand out:", *paths, sep="\n  ")


def _mark(options: Options) -> None:
    from ..marking.folder import save_marks
    from ..marking.marks import mark_work

    given = options.lesson
    target = Homework.from_link(given) if _is_link(given) else given
    out = options.out or full_path(f"marks-{given if isinstance(target, str) else target.id}")
    marks = mark_work(
        target,
        options.returned,
        exercises=options.exercises,
        gradebook=_read(options.gradebook),
        column=options.column,
        class_list=_read(options.class_list),
        skip=out,
    )
    with stopping_tidily():
        print(*marks.summary(), *save_marks(marks, out), sep="\n")


def _is_link(text: str) -> bool:
    return "://" in text or bool(codes.find(codes.LINK, text))


def _read(path: Path | None) -> "Upload | None":
    if path is None:
        return None
    from yahtzee_lib.classroom.spreadsheets import file_bytes

    from ..marking.returned import Upload

    return Upload(path.name, file_bytes(path))


def add_jobs(jobs: Jobs) -> None:
    number = whole_number(1, 99)
    assign = add_job(
        jobs,
        _assign,
        "set homework, as a link or as a notebook to hand out",
        "A link needs only a phone, and gives each pupil their own numbers. A notebook can also "
        "ask for Python.",
        "3 --link https://example.org/yahtzee/",
        "3 homework --exercises 1 2 6 --variants 28",
        lesson=True,
    )
    add = assign.add_argument
    where = "where to write notebooks (default: %(default)s)"
    add("folder", type=full_path, nargs="?", default="assignments", metavar="FOLDER", help=where)
    short = "set just these (default: the plan's homework in a link, or the lesson in a notebook)"
    add("--exercises", type=number, nargs="+", default=(), metavar="N", help=short)
    either = assign.add_mutually_exclusive_group().add_argument
    either("--link", metavar="SITE", help="print a link to the browser edition at this address")
    many = "write N short notebooks, with different numbers"
    either("--variants", type=whole_number(1, MAX_VARIANTS), metavar="N", help=many)

    add = add_job(
        jobs,
        _mark,
        "mark the work that a class has handed in",
        "You get a grid of pupils by questions, the class's commonest mistakes, a table of marks "
        "and a page for each pupil.",
        "3 returned.zip --gradebook grades.csv",
        '"https://example.org/yahtzee/homework.html#YZL1-…" responses.xlsx',
    ).add_argument
    add(
        "lesson",
        type=lambda text: text if _is_link(text) else lesson_number(text),
        metavar="LESSON",
        help="the homework's link, or a lesson such as 3",
    )
    returned = "folders, a platform's zip, loose files, a form's spreadsheet or a file of codes"
    add("returned", type=full_path, nargs="+", metavar="RETURNED", help=returned)
    which = "mark these (default: the set that most files have)"
    add("--exercises", type=number, nargs="+", default=(), metavar="N", help=which)
    book = "Moodle's grading worksheet or Canvas's gradebook, of which a copy is filled in"
    add("--gradebook", type=full_path, metavar="FILE", help=book)
    add("--column", default="", metavar="NAME", help="the assignment's column in Canvas's")
    add("--class-list", type=full_path, metavar="FILE", help="names, to see who is missing")
    add("--out", type=full_path, metavar="FOLDER", help="where to write (default: marks-LESSON)")
