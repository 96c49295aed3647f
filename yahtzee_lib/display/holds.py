"""Set five dice and a goal, and see the holds ranked."""

from ..common.numbers import fixed, percent
from ..hands import spelled
from ..holds import rank_holds
from ..scoring import LOWER_BOXES, UPPER_BOXES
from .shell.live import Explorer, Live, menu
from .shell.page import BLUE, GREY, PALE_BLUE, Page

_SHOWN = 8
# The goals that are scores and not hits or misses, each with its name in the menu.
_SCORES = {"chance": "highest sum"} | {box: f"points for {box}" for box in UPPER_BOXES}


def draw_holds(page: Page, goal: str, rerolls: int, **dice: int) -> str:
    hand = tuple(dice.values())
    ranking = rank_holds(hand, goal, rerolls=rerolls)
    shown, worths = ranking[:_SHOWN], [worth for _, worth in ranking]
    left = "1 re-roll" if rerolls == 1 else f"{rerolls} re-rolls"
    verdict = f"hold {spelled(ranking[0][0])}"
    if (equal := worths.count(worths[0])) > 1:
        verdict += f" ({equal} holds tie)"
    title = f"{_SCORES.get(goal, goal).capitalize()}, {left} left: {verdict}"
    paper = page.paper(title, 4.6)
    paper.text(0.2, 0.72, "your hand", va="center", color=GREY)
    paper.hands([(1.15, 0.72, hand)], 0.4)
    measure = "mean points" if goal in _SCORES else "chance"
    paper.text(0.2, 1.25, f"the top {len(shown)} of {len(ranking)} holds", color=GREY)
    paper.text(2.85, 1.25, f"{measure}, if you play your best afterwards", color=GREY)

    heights = [1.55 + 0.4 * line for line in range(len(shown))]
    labels = [fixed(w, 2) if goal in _SCORES else percent(w, 4) for _, w in shown]
    ends = [2.85 + 3.6 * float(worth / worths[0]) for _, worth in shown]
    colours = [BLUE if worth == worths[0] else PALE_BLUE for _, worth in shown]
    paper.hlines(heights, 2.85, ends, colours, lw=16)
    rows = [(0.85, y, hold) for y, (hold, _) in zip(heights, shown, strict=True)]
    paper.hands(rows, 0.31, held=True)
    for y, end, label, (hold, worth) in zip(heights, ends, labels, shown, strict=True):
        look = {"va": "center", "weight": "bold" if worth == worths[0] else "normal"}
        paper.text(0.7, y, f"{worths.index(worth) + 1}.", look, ha="right")
        paper.text(end + 0.07, y, label, look)
        if not hold:
            paper.text(0.85, y, "nothing: roll all five", look)
    listed = [f"{spelled(hold)}: {label}" for (hold, _), label in zip(shown, labels, strict=True)]
    return f"{title}. From {spelled(hand)}, the top holds by {measure} are {'; '.join(listed)}."


def holds_explorer() -> Live:
    """Set any five dice, a goal and the re-rolls left, and see the best holds."""
    dice = {
        f"die_{place}": menu(f"Die {place}", range(1, 7), face)
        for place, face in enumerate((1, 3, 4, 5, 5), 1)
    }
    goals = [(_SCORES.get(box, box), box) for box in (*LOWER_BOXES, *UPPER_BOXES)]
    goal, rerolls = menu("Goal", goals, "large straight"), menu("Re-rolls left", (1, 2), 2)
    return Explorer(draw_holds, **dice, goal=goal, rerolls=rerolls)
