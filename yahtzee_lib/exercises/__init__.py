"""Exercises that check themselves. A new question goes in `lessonNN.py`: see docs/exercises.md."""

from importlib import import_module
from pathlib import Path

from .checker import *  # noqa: F403 - its public names are this package's too
from .checker import Lesson


def all_lessons() -> list[Lesson]:
    """The `lesson` of every lessonNN.py in this package that has exercises, in order."""
    files = sorted(Path(__file__).parent.glob("lesson[0-9][0-9].py"))
    lessons = [import_module(f"{__package__}.{file.stem}").lesson for file in files]
    return [lesson for lesson in lessons if lesson.questions]
