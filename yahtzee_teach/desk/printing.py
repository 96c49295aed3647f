"""The menus of the teacher's notebook, which make the same files as `yahtzee-teach`."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from yahtzee_lib.common.workbook import lesson_paths

from ..pages import render
from ..paper import printouts, seeds
from ..paper.dealing import MAX_VARIANTS
from ..paper.quiz import make_quiz

_FROM_EXERCISES: dict[str, Callable[..., printouts.Printout]] = {
    "Worksheets": printouts.make_worksheets,
    "Support worksheets": partial(printouts.make_worksheets, support=True),
    "A test": printouts.make_exam,
    "A Moodle quiz": make_quiz,
}


def _make(job: str, numbers: list[str], variants: int, typed: str) -> printouts.Printout:
    if job == "A tally sheet":
        return printouts.make_tally_sheet()
    if not numbers:
        raise ValueError("Tick at least one lesson.")
    if job == "Slides":
        return printouts.make_slides(numbers)
    seed = seeds.read(typed) if typed.strip() else None
    return _FROM_EXERCISES[job](printouts.lessons_with_exercises(numbers), variants, seed)


def sheet_maker() -> widgets.VBox:
    """Menus that choose what to make, and links that download it."""
    job = widgets.Dropdown(
        options=[*_FROM_EXERCISES, "Slides", "A tally sheet"], description="Make"
    )
    ticks = {
        path.name[:2]: widgets.Checkbox(description=path.stem.replace("_", " "), indent=False)
        for path in lesson_paths()
    }
    variants = widgets.BoundedIntText(3, min=1, max=MAX_VARIANTS, description="Variants")
    seed = widgets.Text(description="Seed", placeholder="blank for fresh numbers")
    button = widgets.Button(description="Make the files", button_style="primary")
    result, earlier = widgets.HTML(), widgets.VBox()
    folded = widgets.Accordion([earlier], titles=["Files made earlier"], layout={"display": "none"})

    def put_away(_: object = None) -> None:
        """No link on show is out of date, but a key is kept, since it holds the only seed."""
        if "download=" in result.value:
            earlier.children = (widgets.HTML(result.value), *earlier.children)
            folded.layout.display = None
        result.value = ""

    def make(_: object) -> None:
        put_away()
        result.value = "<p>Making the files…</p>"
        numbers = [number for number, tick in ticks.items() if tick.value]
        try:
            files, notes = _make(job.value, numbers, variants.value, seed.value)
        except ValueError as error:
            files, notes = {}, [str(error)]
        links = {name: b64encode(data).decode() for name, data in files.items()}
        result.value = render("downloads.html", links=links, notes=notes).decode()

    button.on_click(make)
    # A test's seed must not end up on the key of a worksheet, which pupils may be given.
    job.observe(lambda _: setattr(seed, "value", ""), "value")
    for control in (job, variants, seed, *ticks.values()):
        control.observe(put_away, "value")
    lessons = widgets.HBox(list(ticks.values()), layout={"flex_flow": "row wrap"})
    return widgets.VBox([job, lessons, variants, seed, button, result, folded])
