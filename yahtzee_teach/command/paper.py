"""The jobs that make pages to print, project or read, and the Moodle quiz."""

from argparse import ArgumentParser, ArgumentTypeError
from functools import partial

from ..paper import printouts, seeds
from ..paper.dealing import MAX_VARIANTS
from ..paper.printouts import Printout, lessons_with_exercises
from ..paper.quiz import make_quiz
from ..saving import save_together
from .arguments import Jobs, Options, add_job, whole_number

_TO_PRINT = "To print, open a file in a browser and press Ctrl+P (Cmd+P on a Mac)."
_TO_HAND_OUT = f"The first file is for pupils, and the others hold the answers. {_TO_PRINT}"


def _numbers(options: Options) -> list[str]:
    return sorted(set().union(*options.lessons))


def _save(options: Options, made: Printout, then: str = _TO_PRINT) -> None:
    print(save_together(options.out, made.files))
    print(*(options.out / name for name in made.files), *made.notes, then, sep="\n")


def _worksheets(options: Options) -> None:
    lessons = lessons_with_exercises(_numbers(options))
    kind = {"support": options.level == "support", "programming": options.programming}
    made = printouts.make_worksheets(lessons, options.variants, options.seed, **kind)
    if not options.programming and any("needs Python" in note for note in made.notes):
        made.notes.append("--programming adds the questions that need Python.")
    _save(options, made, _TO_HAND_OUT)


def _exam(options: Options) -> None:
    lessons = lessons_with_exercises(_numbers(options))
    _save(options, printouts.make_exam(lessons, options.variants, options.seed), _TO_HAND_OUT)


def _slides(options: Options) -> None:
    made = printouts.make_slides(_numbers(options))
    _save(options, made, "Open one in a browser, and use the arrow keys.")


def _quiz(options: Options) -> None:
    made = make_quiz(lessons_with_exercises(_numbers(options)), options.variants, options.seed)
    _save(options, made, "In Moodle's question bank, choose Import and then Moodle XML format.")


def _paths(options: Options) -> None:
    _save(options, printouts.make_path_sheet())


def _tally(options: Options) -> None:
    _save(options, printouts.make_tally_sheet(options.turns))


def _site(options: Options) -> None:
    from ..site.static_edition import make_site  # nbconvert is slow to load

    print(save_together(options.out, make_site(solutions=not options.no_solutions)))
    print(f"Open {options.out / 'index.html'} in a browser. To share it, copy the whole folder.")


def _seed(text: str) -> int:
    try:
        return seeds.read(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def _add_number(job: ArgumentParser, flag: str, says: str, span: range, usual: int) -> None:
    says += f" ({span[0]} to {span[-1]:,}; default: {usual})"
    read = whole_number(span[0], span[-1])
    job.add_argument(flag, type=read, default=usual, metavar="N", help=says)


def add_jobs(jobs: Jobs) -> None:
    add = partial(add_job, jobs, out="printouts")
    add_for_lessons = partial(add, lessons=True)
    worksheets = add_for_lessons(
        _worksheets,
        "make worksheets and answer keys to print",
        "Each has a worked example, then the lesson's exercises with other numbers. You get HTML "
        "files of the worksheets, their keys and a grid of answers, for A4 or Letter paper.",
        "1-4 --variants 3",
    )
    support = "support has friendlier numbers, the hints, and the first step done"
    worksheets.add_argument("--level", choices=["standard", "support"], help=support)
    programming = "also ask the questions that need Python"
    worksheets.add_argument("--programming", action="store_true", help=programming)
    exam = add_for_lessons(
        _exam,
        "make a test of about 45 minutes, and its mark scheme",
        "Its variants ask the same questions with other numbers. Each run makes a new test, and "
        "its mark scheme says how to make that one again.",
        "1-4 --variants 2",
    )
    add_for_lessons(_slides, "make slides for the projector", "They need no network.", "3")
    quiz = add_for_lessons(
        _quiz,
        "make a quiz for Moodle to mark",
        "Each exercise that needs no code is a category, and each known mistake has its feedback.",
        "1-5 --variants 10",
    )
    for job, variants in (worksheets, 1), (exam, 1), (quiz, 10):
        _add_number(job, "--variants", "sets of numbers", range(1, MAX_VARIANTS + 1), variants)
        again = "a key's seed, to make the same files again (default: a new, secret one)"
        job.add_argument("--seed", type=_seed, metavar="N", help=again)
    add(
        _paths,
        "make lesson 03's sheet of paths, and its key",
        "It has the roll tables and a line for each path, so that a class can reach 4.6% on paper.",
        "--out printouts",
    )
    tally = add(_tally, "make a tally sheet for real dice", "It has the rules.", "--turns 10")
    _add_number(tally, "--turns", "turns on the one page", range(1, 21), 10)
    site = add(
        _site,
        "make the static edition: every lesson as a web page",
        "It opens from a folder, with no Python and no network. Each widget is a picture, and "
        "each exercise has its hints and solution folded away.",
        '--out "Yahtzee lessons"',
        out="static-edition",
    )
    site.add_argument("--no-solutions", action="store_true", help="leave out the solutions")
