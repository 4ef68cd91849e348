"""A table's scores as a chart. Importing this loads Matplotlib, so do it late."""

from math import ceil

from matplotlib.axes import Axes

from ...analysis.ranking_chart import GREEN, GREY, ORANGE, Chart, mark_level, ranking_chart
from ...analysis.report import counted
from ...engine.game import Game
from .ranking import Group
from .scoring import ranking_of
from .standings import Entry

_MOST_NAMES = 40  # a larger class is shown as how many got each score
_MOST_BINS = 40
_COLOURS = {"won": GREEN, "drawn": GREY, "lost": ORANGE}


def chart(group: Group) -> Chart:
    game, score = group.example.game, group.example.figures[0]
    label = score.label + ", fewer is better" * score.fewer_is_better
    draw = _bar_each if len(group.ranked) <= _MOST_NAMES else _spread
    figure, axes = draw(group, label)
    axes.locator_params(axis="x", integer=True)
    par = ranking_of(game.name).par(game) if isinstance(game, Game) else None
    if par is not None:
        mark_level(axes, par, f"par {par:.1f}")
    return figure


def _bar_each(group: Group, label: str) -> tuple[Chart, Axes]:
    ranked, names = group.ranked, group.labels()
    figure, axes = ranking_chart([(entry.rank, names[entry]) for entry in ranked], label)
    scores = [entry.figures[0].value for entry in ranked]
    colours = [_COLOURS[entry.result] for entry in ranked]
    bars = axes.barh(range(len(ranked)), scores, 0.68, color=colours, alpha=0.7)
    axes.bar_label(bars, list(map(_bar_label, ranked)), padding=3, size=9)
    axes.margins(x=0.08)
    if not any(scores):
        axes.set_xlim(0, 10)
    elif min(scores) < 0:
        axes.axvline(0, color=GREY, linewidth=1)
    return figure, axes


def _bar_label(entry: Entry) -> str:
    line = entry.standing()
    if line.result == "lost" and entry.game.players == 1 and line.pairs is not None:
        return f"lost, with {counted(line.pairs, 'pair')}"
    return str(line.score) + " (too lucky)" * entry.too_lucky + " (with help)" * entry.helped


def _spread(group: Group, label: str) -> tuple[Chart, Axes]:
    figure = Chart(figsize=(7, 3), layout="constrained", facecolor="white")
    axes = figure.subplots()
    by_result: dict[str, list[int]] = {}
    for entry in group.ranked:
        by_result.setdefault(entry.result, []).append(entry.figures[0].value)
    low, high = min(map(min, by_result.values())), max(map(max, by_result.values()))
    width = ceil((high - low + 1) / _MOST_BINS)
    axes.hist(
        list(by_result.values()),
        [edge - 0.5 for edge in range(low, high + width + 1, width)],
        stacked=True,
        rwidth=0.9,
        alpha=0.7,
        color=[_COLOURS[result] for result in by_result],
        label=list(by_result),
    )
    if len(by_result) > 1:
        axes.legend(frameon=False)
    axes.set(xlabel=label, ylabel="Students")
    axes.locator_params(axis="y", integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes
