"""Two events as a grid and a Venn diagram, both of which shrink to what is known."""

from collections import Counter
from collections.abc import Callable
from itertools import product

from matplotlib.patches import Circle, Rectangle

from .shell.live import Explorer, Live, menu
from .shell.page import BLUE, GREY, INK, ORANGE, PALE_BLUE, Page

_EVENTS: dict[str, Callable[[int, int], bool]] = {
    "at least one six": lambda first, second: 6 in (first, second),
    "total 9 or more": lambda first, second: first + second >= 9,
    "two sixes": lambda first, second: first == second == 6,
    "first die is a six": lambda first, second: first == 6,
    "total 7": lambda first, second: first + second == 7,
    "total 8": lambda first, second: first + second == 8,
    "a double": lambda first, second: first == second,
}
# A region is named by the events that its outcomes are in. Each condition leaves some regions.
_PLACES = {"A": (4.7, 2.3), "AB": (5.5, 2.3), "B": (6.3, 2.3), "": (6.9, 3.4)}
_LEFT = {"nothing": ("A", "AB", "B", ""), "B": ("AB", "B"), "not B": ("A", "")}


def draw_given(page: Page, a: str, b: str, known: str) -> str:
    outcomes = product(range(1, 7), repeat=2)
    regions = {dice: "A" * _EVENTS[a](*dice) + "B" * _EVENTS[b](*dice) for dice in outcomes}
    left = {dice: region for dice, region in regions.items() if region in _LEFT[known]}
    counts = Counter(left.values())
    hits, name = counts["A"] + counts["AB"], "A" if known == "nothing" else f"A | {known}"
    title = f"A holds {hits} of {len(left)} outcomes: P({name}) = {hits}/{len(left)}"
    paper = page.paper(f"{title} ({hits / len(left):.1%})", 3.9)
    edges = {face: 0.6 + 0.42 * face for face in range(1, 7)}
    across = [(edge - 0.06, 0.9, [face]) for face, edge in edges.items()]
    down = [(0.52, edge + 0.31, [face]) for face, edge in edges.items()]
    paper.hands(across + down, 0.28)
    paper.text(2.15, 0.64, "second die", ha="center")
    paper.text(0.3, 2.4, "first die", ha="center", va="center", rotation=90)
    for (first, second), region in left.items():
        x, y = edges[second] - 0.12, edges[first] + 0.11
        paper.add_patch(Rectangle((x, y), 0.4, 0.4, fc=PALE_BLUE if "A" in region else "w", ec=INK))
        paper.text(x + 0.2, y + 0.2, region, ha="center", va="center", size=10)
    paper.add_patch(Rectangle((3.8, 0.75), 3.4, 2.9, fill=False, ec=GREY))
    paper.add_patch(Circle((5.1, 2.3), 0.9, fill=False, ec=BLUE, lw=2))
    paper.add_patch(Circle((5.9, 2.3), 0.9, fill=False, ec=ORANGE, lw=2, ls="--"))
    paper.text(3.9, 1.0, f"A (left): {a}", color=BLUE)
    paper.text(7.1, 1.25, f"B (right): {b}", color=ORANGE, ha="right")
    for region, place in _PLACES.items():
        label, size = (str(counts[region]), 16) if region in _LEFT[known] else ("ruled\nout", 9)
        paper.text(*place, label, ha="center", va="center", size=size)
    sizes = f"{counts['A']} in A only, {counts['AB']} in both, {counts['B']} in B only"
    return f"{title}. A is {a}, and B is {b}: {sizes} and {counts['']} in neither."


def given_explorer(*, shrunk: bool = False) -> Live:
    """Choose two events for two dice, and what is known. `shrunk` starts with B known."""
    return Explorer(
        draw_given,
        a=menu("A", list(_EVENTS), "at least one six"),
        b=menu("B", list(_EVENTS), "total 9 or more"),
        known=menu("Given", list(_LEFT), "B" if shrunk else "nothing"),
    )
