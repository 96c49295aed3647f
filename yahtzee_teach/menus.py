"""The menus of the teacher's notebook, which make the same files as `yahtzee-teach`."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from random import randrange

import ipywidgets as widgets

from yahtzee_lib.common.workbook import lesson_paths

from .pages import render
from .paper import printouts
from .paper.dealing import MAX_VARIANTS
from .paper.quiz import make_quiz

_FROM_EXERCISES: dict[str, Callable[..., printouts.Printout]] = {
    "Worksheets": printouts.make_worksheets,
    "Support worksheets": partial(printouts.make_worksheets, support=True),
    "A test": printouts.make_exam,
    "A Moodle quiz": make_quiz,
}


def _make(job: str, numbers: list[str], variants: int, seed: int) -> printouts.Printout:
    if not numbers:
        raise ValueError("Tick at least one lesson.")
    if job == "Slides":
        return printouts.make_slides(numbers)
    return _FROM_EXERCISES[job](printouts.lessons_with_exercises(numbers), variants, seed)


def sheet_maker() -> widgets.VBox:
    """Menus that choose what to make, and links that download it."""
    job = widgets.Dropdown(options=[*_FROM_EXERCISES, "Slides"], description="Make")
    ticks = {
        path.name[:2]: widgets.Checkbox(description=path.stem.replace("_", " "), indent=False)
        for path in lesson_paths()
    }
    variants = widgets.BoundedIntText(3, min=1, max=MAX_VARIANTS, description="Variants")
    seeds = widgets.BoundedIntText(randrange(100_000), max=printouts.MAX_SEED, description="Seed")
    button = widgets.Button(description="Make the files", button_style="primary")
    result = widgets.HTML()

    def make(_: object) -> None:
        result.value = "<p>Making the files…</p>"
        numbers = [number for number, tick in ticks.items() if tick.value]
        try:
            files, notes = _make(job.value, numbers, variants.value, seeds.value)
        except ValueError as error:
            files, notes = {}, [str(error)]
        links = {name: b64encode(data).decode() for name, data in files.items()}
        result.value = render("downloads.html", links=links, notes=notes).decode()

    button.on_click(make)
    for control in (job, variants, seeds, *ticks.values()):  # so that no link is out of date
        control.observe(lambda _: setattr(result, "value", ""), "value")
    lessons = widgets.HBox(list(ticks.values()), layout={"flex_flow": "row wrap"})
    return widgets.VBox([job, lessons, variants, seeds, button, result])
