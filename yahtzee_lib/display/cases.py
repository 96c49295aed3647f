"""Pick the dice kept and see the cases of their roll table as dice."""

from itertools import groupby

from ..transitions import roll_table
from ..working import roll_cases
from .shell.live import Explorer, Live, slider
from .shell.page import GREY, INK, ORANGE, Page

_FACES = dict(zip("ABCDEF", (6, 1, 2, 3, 4, 5), strict=True))
_HEADINGS = ("kept (shaded) + rolled", "case", "faces × positions", "largest match")


def draw_cases(page: Page, kept: int) -> str:
    cases, table, total = roll_cases(kept), roll_table(kept), 6 ** (5 - kept)
    title = f"Keep {kept}, roll {5 - kept}: {len(cases)} cases cover all {total:,} outcomes"
    paper = page.paper(title, 4.5)
    for x, heading in zip((0.2, 2.35, 3.9, 5.85), _HEADINGS, strict=True):
        paper.text(x, 0.66, heading, color=GREY)
    pitch, size = min(0.5, 3.7 / len(cases)), 0.27
    heights = {case: 0.75 + pitch * (line + 0.5) for line, case in enumerate(cases)}
    paper.hands([(0.2, y, [6] * kept) for y in heights.values()], size, held=True)
    left = 0.2 + kept * size * 1.15 + (0.12 if kept else 0)
    rolled = [(left, y, [_FACES[letter] for letter in case.rolled]) for case, y in heights.items()]
    paper.hands(rolled, size)
    for case, y in heights.items():
        look = {"va": "center", "color": ORANGE if case.switch else INK}
        paper.text(2.35, y, case.rolled + ("  switch" if case.switch else ""), look)
        paper.text(3.9, y, f"{case.faces} × {case.positions} = {case.ways:,}", look)
    for match, group in groupby(cases, lambda case: case.ends_at):
        ys = [heights[case] for case in group]
        paper.hlines(ys[0] - pitch / 2, 0.15, 7.25, GREY, lw=0.6)
        ways = f"{match}:  {table[match]:,} way{'s' * (table[match] > 1)}"
        paper.text(5.85, sum(ys) / len(ys), ways, va="center", weight="bold")
    listed = (f"{c.rolled}{' (switch)' * c.switch}: {c.ways} ending at {c.ends_at}" for c in cases)
    return f"{title}. {'; '.join(listed)}."


def cases_explorer() -> Live:
    """Choose how many dice are kept, and see each case of the next roll."""
    return Explorer(draw_cases, kept=slider("Dice kept", 0, 4, 2))
