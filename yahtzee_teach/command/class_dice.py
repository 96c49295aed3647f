"""The job that pools a class's real dice."""

from yahtzee_lib.common.command import full_path
from yahtzee_lib.common.files import plain_write_errors, write_new
from yahtzee_lib.common.workbook import lessons_folder

from .arguments import Jobs, Options, add_job


def _pool(options: Options) -> None:
    from yahtzee_lib.classroom.results import SeveralSheetsError, read_class_results
    from yahtzee_lib.classroom.verdict import compare_class

    if options.template:
        if options.file.suffix.lower() != ".csv":
            raise ValueError("The template is a CSV file. Give it a name such as class.csv.")
        blank = (lessons_folder() / "data" / "class_template.csv").read_bytes()
        with plain_write_errors(options.file.parent):
            if not write_new(options.file, blank):
                raise ValueError(f"{options.file} is already there. Choose another name.")
        print(f"Wrote {options.file}\nAdd a row for each turn, with its dice typed as 33356.")
        return
    try:
        results = read_class_results(options.file, sheet=options.sheet)
    except SeveralSheetsError as error:
        raise ValueError(f'{error.problem} Or add --sheet "NAME" to the command.') from None
    print(f"Read {options.file}", *results.notes, "", compare_class(results), sep="\n")


def add_jobs(jobs: Jobs) -> None:
    pool = add_job(
        jobs,
        _pool,
        "set the class's real dice beside the exact chances",
        "FILE is a CSV or xlsx file with a row for each turn (headed 'name' and 'dice') or for "
        "each pupil ('turn 1', 'turn 2', ...), or with a tally ('largest match' and 'turns'). "
        "You get each count beside the range that chance allows, and one verdict.",
        "class.csv --template   (start a blank file)",
        "class.csv              (when you have filled it in)",
    )
    pool.add_argument("file", type=full_path, metavar="FILE", help="the class file")
    either = pool.add_mutually_exclusive_group()
    either.add_argument("--template", action="store_true", help="write a blank FILE to fill in")
    either.add_argument("--sheet", metavar="NAME", help="which sheet of an xlsx file to read")
