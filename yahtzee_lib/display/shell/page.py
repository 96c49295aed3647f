"""The blank page that a drawing function is given. It becomes a chart, or paper to draw dice on."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.markers import MarkerStyle
from matplotlib.patches import BoxStyle

from ..._support.dice import PIPS

# Colours that colour-blind readers can tell apart. None carries meaning alone.
BLUE, PALE_BLUE, ORANGE, GREY, INK = "#0072b2", "#cfe3f1", "#c85200", "#767676", "#1c1c1c"
WIDTH = 7.4  # inches; an inch is 100 pixels on the screen
_WHOLE = (0, 0, 1, 1)
_ROUNDED = MarkerStyle(BoxStyle.Round(pad=0.3)(-0.7, -0.7, 1.4, 1.4, 1))


class Paper(Axes):
    """The whole page, measured in inches from the top left."""

    def hands(
        self, hands: Iterable[tuple[float, float, Sequence[int]]], size: float, held: bool = False
    ) -> None:
        """Draw each (left, middle height, faces), with dice `size` across and shaded if held."""
        dice = [
            (left + size * (0.5 + 1.15 * place), y, face)
            for left, y, faces in hands
            for place, face in enumerate(faces)
        ]
        points = 72 * size
        xs, ys = [x for x, _, _ in dice], [y for _, y, _ in dice]
        fill, edge = (PALE_BLUE, 2.0) if held else ("white", 0.9)
        self.plot(xs, ys, ls="", marker=_ROUNDED, ms=points, mfc=fill, mec=INK, mew=edge)
        pips = [
            (x + (across - 1) * size * 0.26, y + (down - 1) * size * 0.26)
            for x, y, face in dice
            for across, down in PIPS[face]
        ]
        self.plot(*zip(*pips, strict=True), ls="", marker="o", ms=points * 0.18, color=INK, mew=0)


class Page(Figure):
    """A page takes its height, and a title that says what to see, from what is first put on it."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # Axes and their ticks are slow to make, so a widget hands in those of its last picture.
        self.spare: dict[tuple[float, ...], Any] = {}  # by their place on the page

    def paper(self, title: str = "", height: float = 0) -> Paper:
        height = self._head(title, height)
        if _WHOLE not in self.spare:
            self.spare[_WHOLE] = Paper(self, _WHOLE)
        paper: Paper = self._emptied(_WHOLE)
        paper.set(xlim=(0, WIDTH), ylim=(height, 0))
        paper.set_axis_off()
        return paper

    def chart(
        self,
        title: str,
        height: float,
        x: str,
        y: str,
        top: float = 0.6,
        percent: bool = True,
        span: tuple[float, float] = (0.85, 7.25),
    ) -> Axes:
        """Axes with whole numbers along x. Margins are inches, and fixed so that nothing jumps."""
        height, (left, right) = self._head(title, height), span
        box = (left / WIDTH, 0.6 / height, (right - left) / WIDTH, (height - 0.6 - top) / height)
        if box not in self.spare:
            self.spare[box] = Axes(self, box)
            self.spare[box].locator_params("x", integer=True, steps=[1, 2, 5, 10])
            self.spare[box].locator_params("y", nbins=5)
        axes: Axes = self._emptied(box)
        axes.set(xlabel=x, ylabel=y)
        axes.xaxis.set_label_coords(0.5, -0.32 / (height - 0.6 - top))
        axes.yaxis.set_label_coords(-min(left - 0.23, 0.75) / (right - left), 0.5)
        if percent:
            axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        return axes

    def _emptied(self, box: tuple[float, ...]) -> Any:
        """Put the axes for this place on the page, with nothing drawn on them."""
        axes = self.add_axes(self.spare[box])
        for artist in [*axes.lines, *axes.collections, *axes.patches, *axes.texts]:
            artist.remove()
        axes.containers.clear()
        axes.relim()
        axes.set_autoscale_on(True)
        return axes

    def _head(self, title: str, height: float) -> float:
        if not self.axes:
            self.set_size_inches(WIDTH, height)
            lines = textwrap.fill(title, 70)
            self.text(0.5, 1 - 0.1 / height, lines, ha="center", va="top", size=12, weight="bold")
        return self.get_figheight()
