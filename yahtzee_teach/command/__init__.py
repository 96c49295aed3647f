"""The `yahtzee-teach` command. Each job imports what it needs, so that --help is quick."""

import argparse
from collections.abc import Sequence

from yahtzee_lib.common.command import run

from . import class_dice, marking, paper, site


def main(argv: Sequence[str] | None = None) -> int:
    def job() -> None:
        options = _parser().parse_args(argv)
        options.job(options)

    return run("yahtzee-teach", job, after_stop="Run the same command again to finish.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="yahtzee-teach",
        description="A teacher's jobs for the Yahtzee Odds workbook. None overwrites a file.",
        epilog="For a job's options and an example, add --help: yahtzee-teach worksheets --help. "
        "In a downloaded copy, type 'python start.py teach' in place of 'yahtzee-teach'.",
    )
    parser.set_defaults(job=lambda _: parser.print_help())
    jobs = parser.add_subparsers(title="jobs", metavar="JOB")

    for product in paper, class_dice, marking, site:
        product.add_jobs(jobs.add_parser)
    return parser
