"""The probability that a die is loaded, brought up to date after each roll."""

from fractions import Fraction
from random import Random

from ..common.numbers import fixed
from .shell.live import Explorer, Live, menu, slider, stepper
from .shell.page import BLUE, WIDTH, Page

_MOST_ROLLS = 24
_SIX_WEIGHT = {"mystery 1": 5, "mystery 2": 1, "mystery 3": 1, "mystery 4": 5}  # the rest weigh 1


def draw_belief(page: Page, die: str, one_in: int, rolls: int) -> str:
    faces = Random(die).choices(range(1, 7), [1, 1, 1, 1, 1, _SIX_WEIGHT[die]], k=rolls)
    beliefs = [Fraction(1, one_in)]
    for face in faces:
        loaded = beliefs[-1] / (2 if face == 6 else 10)
        beliefs.append(loaded / (loaded + (1 - beliefs[-1]) / 6))
    shown = fixed(beliefs[-1], 4)
    sign = "=" if Fraction(shown) == beliefs[-1] else "≈"
    title = f"Sixes: {faces.count(6)} of {rolls}. P(loaded | these rolls) {sign} {shown}"
    axes = page.chart(title, 3.8, "rolls seen", "probability that it is loaded", top=0.95)
    axes.plot(list(map(float, beliefs)), "o-", color=BLUE, clip_on=False)
    axes.set(xlim=(0, _MOST_ROLLS + 0.5), ylim=(0, 1), xticks=range(0, _MOST_ROLLS + 1, 4))
    box, paper = axes.get_position(), page.paper()
    for roll, face in enumerate(faces, 1):
        middle = WIDTH * (box.x0 + box.width * roll / (_MOST_ROLLS + 0.5))
        paper.hands([(middle - 0.11, 0.68, [face])], 0.22, held=face == 6)
    return f"{title}. It starts at 1 in {one_in}, rises at each six and falls at any other face."


def belief_explorer() -> Live:
    """Roll a simulated die that may be loaded, and watch the belief follow the evidence."""
    return Explorer(
        draw_belief,
        die=menu("Die", list(_SIX_WEIGHT), "mystery 1"),
        rolls=slider("Rolls", 0, _MOST_ROLLS, 6),
        one_in=stepper("Prior: 1 in", [2, 10, 100, 1000], 10),
    )
