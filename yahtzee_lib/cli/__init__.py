"""The `yahtzee-workbook` command: copy the lessons to a learner's folder and open JupyterLab."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from ..common.command import full_path, run
from ..common.files import plain_write_errors
from ..common.workbook import copy_lessons, notebook_paths, survey
from .lab import launch

AFRESH = "To start a lesson afresh, rename your copy of it and start the workbook again."


def main(argv: Sequence[str] | None = None) -> int:
    def job() -> None:
        options = _parser().parse_args(argv)
        folder = full_path(options.folder)
        _copy(folder)
        latest, outdated = survey(folder)
        if outdated:
            names = ", ".join(path.name for path in outdated)
            print(f"Your copy is older than ours, though it still works: {names}")
            print("For the new one, rename yours and start the workbook again.")
        if not options.no_launch:
            launch(latest, options.port, browser=not options.no_browser)

    return run("yahtzee-workbook", job, after_stop="Start the workbook again to carry on.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="yahtzee-workbook",
        description="Copy the Yahtzee Odds lessons into a folder of your own and open them in "
        "JupyterLab, where you left off. Only missing files are copied, so your work is never "
        "overwritten.",
        epilog=AFRESH,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default="my-workbook",
        metavar="FOLDER",
        help="where your copy lives (default: %(default)s, in the current folder)",
    )
    parser.add_argument("--no-launch", action="store_true", help="copy the lessons and stop")
    parser.add_argument(
        "--no-browser", action="store_true", help="start JupyterLab, but only print its address"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=8888,
        help="the port to try first (default: %(default)s); if it is busy, another is used",
    )
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to 65535, not {text!r}")
    return int(text)


def _copy(folder: Path) -> None:
    lessons = notebook_paths()
    advice = "Name a folder that you can write to, such as ~/my-workbook."
    with plain_write_errors(folder, advice):
        new = sum(path.parent == folder for path in copy_lessons(folder))
    print(f"Your workbook is in {folder}")
    print(f"Lessons copied: {new}. Already there, and left as they were: {len(lessons) - new}.")
    print(AFRESH)
    if not os.access(folder, os.W_OK):
        print(f"This folder is read-only, so you cannot save your work in it. {advice}")
