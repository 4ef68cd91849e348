"""Charts with a line for each name. Importing this loads Matplotlib, so do it late."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font

from .report import Picture, shorten

GREEN, ORANGE, GREY = "#1b7a4b", "#c8601a", "#6b7280"
_SCREEN_DPI = 100


class Chart(Figure):
    """A Matplotlib figure that shows itself in a notebook without pyplot."""

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        picture = self.picture("")
        return picture.png, {"width": picture.width}

    def picture(self, description: str) -> Picture:
        file = BytesIO()
        self.savefig(file, format="png", dpi=2 * _SCREEN_DPI)
        return Picture(file.getvalue(), round(self.get_figwidth() * _SCREEN_DPI), description)


def ranking_chart(places: Sequence[tuple[int | None, str]], label: str) -> tuple[Chart, Axes]:
    """Empty axes with the places and names down the side. The first is at y = 0, on top."""
    height = 0.75 + (0.34 if len(places) <= 10 else 0.22) * max(len(places), 2)
    chart = Chart(figsize=(7, min(height, 60)), layout="constrained", facecolor="white")
    axes = chart.subplots()
    # The invisible mark keeps the place on the left of a right-to-left name.
    labels = [f"\u200e{place}. {_drawable(name)}" for place, name in places]
    axes.set_yticks(range(len(places)), labels, parse_math=False, usetex=False)
    axes.set_ylim(max(len(places), 1) - 0.4, -0.7)
    axes.set_xlabel(label)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="#e5e7eb")
    axes.set_axisbelow(True)
    axes.spines[["left", "top", "right"]].set_visible(False)
    return chart, axes


def mark_level(axes: Axes, value: float, label: str) -> None:
    axes.axvline(value, color="#111827", linestyle="--", linewidth=1)
    place = axes.get_xaxis_transform()
    axes.text(value, 1, label, transform=place, ha="center", va="bottom", size=9)


def _drawable(name: str) -> str:
    """A letter that the font lacks would raise a warning. The table has the name in full."""
    font = get_font(findfont(FontProperties()))
    return "".join(c if font.get_char_index(ord(c)) else "□" for c in shorten(name, 24))
