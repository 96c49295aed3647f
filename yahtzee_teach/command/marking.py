"""The jobs that set notebooks as homework, and mark them."""

from yahtzee_lib.common.command import full_path, stopping_tidily

from ..paper.dealing import MAX_VARIANTS
from .arguments import Jobs, Options, add_job, whole_number


def _assign(options: Options) -> None:
    from ..homework.assignments import write_assignment, write_homework

    if options.exercises or options.variants:
        paths = write_homework(options.lesson, options.folder, options.exercises, options.variants)
    else:
        paths = [write_assignment(options.lesson, options.folder)]
    print("To hand out:", *paths, sep="\n  ")


def _mark(options: Options) -> None:
    from ..marking.folder import mark_folder

    out = options.out or full_path(f"marks-{options.lesson}")
    settings = {"timeout": options.timeout, "gradebook": options.gradebook}
    try:
        with stopping_tidily():
            print(mark_folder(options.lesson, options.returned, out, **settings))
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to mark again from the first notebook.")
        raise SystemExit(130) from None


def add_jobs(jobs: Jobs) -> None:
    more = "A pupil can read the solutions in the installed package."
    summary = "make a lesson, or some of its exercises, into a notebook to hand out"
    example = "3 homework --exercises 1 2 5 --variants 28"
    add = add_job(jobs, _assign, summary, more, example, lesson=True).add_argument
    where = "where to write (default: %(default)s)"
    add("folder", type=full_path, nargs="?", default="assignments", metavar="FOLDER", help=where)
    short = "set a short homework of just these"
    add("--exercises", type=whole_number(1, 99), nargs="+", default=(), metavar="N", help=short)
    many = "write N short homeworks, with different numbers"
    add("--variants", type=whole_number(1, MAX_VARIANTS), metavar="N", help=many)

    more = (
        "You get a table of marks, the class's commonest mistakes and a page for each pupil. "
        "Marking runs pupils' code with your rights: it can read, change or delete any file that "
        "you can. Use a spare account or machine for work that you do not trust."
    )
    example = "3 returned.zip --gradebook grades.csv"
    add = add_job(jobs, _mark, "mark returned notebooks", more, example, lesson=True).add_argument
    returned = "a folder, or the zip from Moodle, Canvas or Google Classroom"
    add("returned", type=full_path, metavar="RETURNED", help=returned)
    add(
        "--gradebook", type=full_path, metavar="FILE", help="Moodle's grading worksheet, to fill in"
    )
    add("--out", type=full_path, metavar="FOLDER", help="where to write (default: marks-LESSON)")
    slow = "how long one cell may run (default: %(default)s)"
    add("--timeout", type=int, default=30, metavar="SECONDS", help=slow)
