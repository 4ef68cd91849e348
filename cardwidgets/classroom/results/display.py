"""A class's results as tables, charts and notes."""

from typing import TYPE_CHECKING

from ...analysis.measures import describe, measure_of
from ...analysis.report import Block, Table, counted, footnote, heading, shorten, warning
from ...games.card_match.par import par
from .handed_in import Problem
from .ranking import Group

if TYPE_CHECKING:
    from ...analysis.ranking_chart import Chart

_MOST_CHARTS = 6


def blocks(groups: list[Group], problems: list[Problem], pictures: bool) -> list[Block]:
    shown: list[Block] = []
    if problems:  # first, so that nobody is left out unnoticed
        rows = [(str(line), shorten(text), shorten(why, 400)) for line, text, why in problems]
        shown.append(warning(f"Left out: {counted(len(problems), 'line')} that could not be read."))
        shown.append(Table(("Line", "From", "What is wrong"), rows, "><<"))
    if not groups:
        shown.append(warning("There are no records yet. Give a name and a record on each line."))
    for index, group in enumerate(groups):
        deal = f"deal {group.example.deal}" if group.one_deal else "different deals"
        shown += [heading(f"{describe(group.example)}, {deal}"), _table(group)]
        if group.ranked:
            shown.append(footnote(_method(group)))
        if pictures and len(group.ranked) > 1 and index < _MOST_CHARTS:
            shown.append(chart(group).picture("The table's scores, as a chart"))
    return shown


def chart(group: Group) -> "Chart":
    from ...analysis.ranking_chart import GREEN, GREY, ORANGE, mark_level, ranking_chart

    fewer = measure_of(group.example).lower_is_better
    places = [(line.rank, line.name) for line in group.ranked]
    figure, axes = ranking_chart(places, group.label + ", fewer is better" * fewer)
    colours = [{"won": GREEN, "drawn": GREY, "lost": ORANGE}[line.result] for line in group.ranked]
    bars = axes.barh(
        range(len(places)), [line.score for line in group.ranked], 0.68, color=colours, alpha=0.7
    )
    labels = [
        f"lost, with {counted(line.pairs, 'pair')}"
        if line.result == "lost" and group.example.players == 1 and line.pairs is not None
        else str(line.score)
        for line in group.ranked
    ]
    axes.bar_label(bars, labels, padding=3, size=9)
    axes.margins(x=0.08)
    axes.locator_params(axis="x", integer=True)
    if group.example.players > 1:
        axes.axvline(0, color=GREY, linewidth=1)
    elif not any(line.score for line in group.ranked):
        axes.set_xlim(0, 10)
    if fewer:
        mark_level(axes, par(group.example), f"par {par(group.example):.1f}")
    return figure


def _table(group: Group) -> Table:
    lines = group.standings
    columns = {
        "#": [str(line.rank or "–") for line in lines],
        "Name": [shorten(line.name) for line in lines],
        "Deal": [] if group.one_deal else [str(line.deal) for line in lines],
        "Moved": [("first", "second")[line.seat] for line in lines if group.example.players > 1],
        group.label: [str(line.score) for line in lines],
        "Pairs": ["" if line.pairs is None else str(line.pairs) for line in lines],
        "Result": [line.result for line in lines],
        "Note": [line.note for line in lines],
    }
    columns = {title: cells for title, cells in columns.items() if any(cells)}
    align = "".join(
        "<" if title in ("Name", "Moved", "Result", "Note") else ">" for title in columns
    )
    return Table(list(columns), list(zip(*columns.values())), align)


def _method(group: Group) -> str:
    words = "Every result comes from replaying the record."
    if group.example.name == "matatu":
        words += " Points ahead are the opponent's points left in hand, less the student's."
    if not group.one_deal:
        words += " The deals differ, so the luck of the deal plays a part."
    return words
