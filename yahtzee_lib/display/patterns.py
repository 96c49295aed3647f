"""Pick a pattern and see its count built."""

from collections import Counter

from ..common.numbers import percent
from ..counting import Pattern, arrangements, face_choices, pattern_counts
from .shell.live import Explorer, Live, menu, slider
from .shell.page import BLUE, GREY, PALE_BLUE, Page


def draw_pattern(page: Page, dice: int, sides: int, pattern: Pattern) -> str:
    counts, total = pattern_counts(dice=dice, sides=sides), sides**dice
    ways = counts[pattern]
    faces, positions = face_choices(pattern, sides), arrangements(pattern)
    title = f"Pattern {pattern}: {ways:,} of the {total:,} outcomes, or {percent(ways / total, 3)}"
    paper = page.paper(title, 3.7)
    example = [face for face, size in enumerate(pattern, 1) for _ in range(size)]
    paper.hands([(0.25, 0.85, example)], 0.46)

    picks = " × ".join(str(sides - group) for group in range(len(pattern)))
    swaps = "".join(f" ÷ {equal}!" for equal in Counter(pattern).values() if equal > 1)
    orders = f"{dice}!" + "".join(f" ÷ {size}!" for size in pattern if size > 1)
    steps = [
        ("1. Choose a face for each group", f"{picks}{swaps} = {faces:,}"),
        ("2. Choose the positions", f"{orders} = {positions:,}"),
        ("3. Multiply", f"{faces:,} × {positions:,} = {ways:,} ways"),
    ]
    for line, (step, working) in enumerate(steps):
        paper.text(0.25, 1.5 + 0.72 * line, step, weight="bold")
        paper.text(0.45, 1.8 + 0.72 * line, working)

    paper.text(5.6, 0.62, "ways for every pattern", ha="center", color=GREY)
    for line, (other, count) in enumerate(counts.items()):
        y, end = 0.88 + line * min(0.36, 2.85 / len(counts)), 1.2 * count / max(counts.values())
        mark, weight, colour = ("▶ ", "bold", BLUE) if other == pattern else ("", None, PALE_BLUE)
        paper.hlines(y, 5.35, 5.36 + end, colour, lw=12)
        paper.text(5.3, y, f"{mark}{other}", va="center", size=10, weight=weight, ha="right")
        paper.text(5.42 + end, y, f"{count:,}", va="center", size=10, weight=weight)
    return f"{title}. " + " ".join(f"{step}: {working}." for step, working in steps)


def pattern_explorer() -> Live:
    """Choose dice, sides and a pattern, and see its faces and positions counted."""
    dice, sides = slider("Dice", 2, 6, 5), slider("Sides", 2, 8, 6)
    pattern = menu("Pattern", [(str(p), p) for p in pattern_counts()], (2, 2, 1))

    def offer_patterns(_: object) -> None:
        possible = list(pattern_counts(dice=dice.value, sides=sides.value))
        chosen = pattern.value if pattern.value in possible else possible[len(possible) // 2]
        explorer.paused = True
        pattern.options = [(str(p), p) for p in possible]
        explorer.paused = False
        pattern.value = chosen

    # Observed before the explorer's own redraw, which then never sees an impossible pattern.
    dice.observe(offer_patterns, "value")
    sides.observe(offer_patterns, "value")
    explorer = Explorer(draw_pattern, dice=dice, sides=sides, pattern=pattern)
    return explorer
