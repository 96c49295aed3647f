"""Load one face, and see the best holds beside keeping the largest group."""

from fractions import Fraction
from functools import lru_cache

from ..common.numbers import percent
from ..hands import spelled
from ..holds import best_chance, rank_holds
from ..strategies import keep_largest_group, strategy_chance
from ..transitions import yahtzee_chance
from .shell.live import Explorer, Live, slider, stepper
from .shell.page import BLUE, GREY, PALE_BLUE, Page

_WEIGHTS = ("0", "0.25", "0.5", "0.75", "1", "1.1", "1.2", "1.3", "1.4", "1.5", "2", "3", "5")


@lru_cache(maxsize=6 * len(_WEIGHTS))
def _by_the_rule(weights: tuple[Fraction, ...]) -> Fraction:
    return strategy_chance(keep_largest_group, weights=weights)


def draw_loaded(page: Page, face: int, weight: Fraction) -> str:
    weights = tuple(weight if other == face else Fraction(1) for other in range(1, 7))
    title = f"A {face} has weight {float(weight):g}, and every other face has weight 1"
    paper = page.paper(title, 3.7)
    chances = {
        "fair dice": yahtzee_chance(),
        "loaded, keep the largest group": _by_the_rule(weights),
        "loaded, the best holds": best_chance("yahtzee", weights=weights),
    }
    paper.text(0.2, 0.7, "Chance of a Yahtzee in one turn", weight="bold")
    scale = 3.7 / max(0.12, *map(float, chances.values()))
    for line, (name, chance) in enumerate(chances.items()):
        y, end = 1.0 + 0.36 * line, 2.85 + scale * float(chance)
        paper.text(2.75, y, name, ha="right", va="center")
        paper.hlines(y, 2.85, end, BLUE if line else PALE_BLUE, lw=16)
        paper.text(end + 0.07, y, percent(chance, 4), va="center")

    others = [other for other in range(1, 7) if other != face]
    pair = (others[0], others[0])
    lone = face if weight else others[3]  # a face of weight 0 is never in a hand
    hand = tuple(sorted([*pair, *others[1:3], lone]))
    worth = dict(rank_holds(hand, "yahtzee", rerolls=2, weights=weights))
    paper.text(0.2, 2.4, f"The pair or the lone {lone}?", weight="bold")
    paper.text(0.2, 3.35, "with two re-rolls left", color=GREY)
    paper.hands([(0.2, 2.85, hand)], 0.4)
    holds = {2.6: pair, 3.15: (lone,)}
    paper.hands([(3.6, y, hold) for y, hold in holds.items()], 0.4, held=True)
    better = max(holds.values(), key=worth.__getitem__)
    for y, hold in holds.items():
        mark, boldness = ("  ◀ better", "bold") if hold == better else ("", "normal")
        paper.text(3.5, y, "hold", ha="right", va="center")
        paper.text(4.65, y, percent(worth[hold], 4) + mark, va="center", weight=boldness)
    bars = "; ".join(f"{name}: {percent(chance, 4)}" for name, chance in chances.items())
    choice = " and ".join(f"{spelled(h)} gives {percent(worth[h], 4)}" for h in holds.values())
    return f"{title}. Chance of a Yahtzee with {bars}. From {spelled(hand)}, holding {choice}."


def loaded_explorer() -> Live:
    """Make one face more or less likely, and see what it does to the chance and the best hold."""
    weight = stepper("Its weight", [(text, Fraction(text)) for text in _WEIGHTS], Fraction("1.2"))
    return Explorer(draw_loaded, face=slider("Loaded face", 1, 6, 6), weight=weight)
