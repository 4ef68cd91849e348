"""A tournament's results as a table, a chart and notes."""

from math import inf
from typing import TYPE_CHECKING

from ...engine.playable import Playable
from ..coaching import measure_of
from ..estimates import Estimate
from ..measures import SCORE
from ..report import Block, Listing, Paragraph, Table, counted, footnote, heading, shorten, warning
from ..titles import in_words
from .comparison import seat_title
from .figures import Figures, Standing
from .forfeits import Forfeit
from .referee import WITHDRAWN

if TYPE_CHECKING:
    from ..ranking_chart import Chart

_MOST_IN_A_GRID = 8
_NO_PROCESSES = (
    "In a browser, all the files run in one Python, so one could change another's results. "
    "For a league that counts, use cardwidgets installed on a computer."
)


def blocks(results: Figures, game: Playable, planned: range, pictures: bool) -> list[Block]:
    deals, standings = results.deals, results.standings
    shown: list[Block] = [heading(in_words(game))]
    if results.stopped:
        done = f"{len(deals):,} of {counted(len(planned), 'deal')}"
        shown.append(warning(f"{results.stopped} after {done}. Only whole deals are counted."))
    if results.problems:
        rows = [[shorten(each.file), each.reason] for each in results.problems]
        shown.append(warning(f"{counted(len(rows), 'file')} gave no player."))
        shown.append(Table(["File", "Why not"], rows, "<<"))
    if not deals:
        return shown

    shown += [_table(results, game), footnote(_method(results, game))]
    if results._files_shared_python:
        shown.append(warning(_NO_PROCESSES))
    if results.moves:
        shown.append(Paragraph(_length_and_seats(results, game)))
    if pictures:
        shown.append(chart(results, game).picture("The table's scores and intervals, as a chart"))
    for line in standings:
        if line.forfeits:
            shown += _forfeits(results, line)
    if game.players == 2 and 2 < len(standings) <= _MOST_IN_A_GRID:
        shown += [heading("Each row's score % against each column"), _grid(results)]
    return shown


def chart(results: Figures, game: Playable) -> "Chart":
    from ..ranking_chart import GREEN, ORANGE, mark_level, ranking_chart

    measure = measure_of(game)
    label = measure.label + (", fewer is better" if measure.lower_is_better else "")
    places = [(line.rank, line.name) for line in results.standings]
    figure, axes = ranking_chart(places, f"{label} (mean and 95% interval)")
    for y, line in enumerate(results.standings):
        if line.score:
            mean, low, high = line.score
            spread = [[mean - low], [high - mean]] if high - low < inf else None
            colour = ORANGE if line.forfeits else GREEN
            axes.errorbar(mean, y, xerr=spread, fmt="o", color=colour, capsize=4, markersize=5)
        note = f"{line.score.mean:.1f}" if line.score else "no game finished"
        note += f" ({counted(line.forfeits, 'forfeit')})" if line.score and line.forfeits else ""
        axes.text(1.02, y, note, transform=axes.get_yaxis_transform(), va="center")
    if game.players > 1:
        mark_level(axes, results._tally.even_score, "even")
    return figure


def _table(results: Figures, game: Playable) -> Table:
    standings = results.standings
    columns = {
        "#": [str(line.rank) for line in standings],
        "Player": [shorten(line.name) for line in standings],
        measure_of(game).label: [f"{s.score.mean:.1f}" if s.score else "–" for s in standings],
        "95% interval": [_interval(line.score) for line in standings],
    }
    titles = ["Won", "Drawn", "Lost"] if game.players > 1 else ["Games", "Won"]
    for title in [*titles, "Forfeits"]:
        counts = [getattr(line, title.lower()) for line in standings]
        if title not in ("Drawn", "Forfeits") or any(counts):
            columns[title] = [f"{count:,}" for count in counts]
    align = "><" + ">" * (len(columns) - 2) + "<"
    if len(standings) > 1:
        leads = [results.lead(a.name, b.name) for a, b in zip(standings, standings[1:])]
        columns["Better than the next?"] = [*map(_verdict, leads), ""]
    return Table(list(columns), list(zip(*columns.values())), align)


def _interval(estimate: Estimate | None) -> str:
    if not estimate or estimate.high - estimate.low == inf:
        return "–"
    return f"{estimate.low:.1f} to {estimate.high:.1f}"


def _verdict(lead: Estimate | None) -> str:
    if not lead:
        return "–"
    if lead.high < 0:
        return "only by forfeiting less"
    return f"yes, by {_interval(lead)}" if lead.low > 0 else "too close to call"


def _method(results: Figures, game: Playable) -> str:
    deals, measure = results.deals, measure_of(game)
    which = f"deals {deals[0]:,} to {deals[-1]:,}" if len(deals) > 1 else f"deal {deals[0]:,}"
    if game.players > 2:
        words = (
            f"Each player played {which} from every seat, which is {game.players * len(deals):,} "
            f"games, in company that was shuffled for each deal. An even score is "
            f"{results._tally.even_score:.0f}%, and a draw counts {100 / game.players:.0f}%. "
            "Players are compared deal by deal."
        )
        return words + " A stand-in finished each forfeited game." * bool(results.forfeits)
    if game.players == 2:
        return (
            f"Each pair played {which} from both seats, which is {2 * len(deals):,} games. "
            "A draw counts half. Players are compared deal by deal."
        )
    words = f"Each player played {which}, and they are compared deal by deal."
    if measure is not SCORE and any(line.forfeits for line in results.standings):
        cost = "is left out, and costs places" if measure.forfeit is None else "counts as 0"
        words += f" A forfeited game {cost}."
    return words


def _length_and_seats(results: Figures, game: Playable) -> str:
    def told(estimate: Estimate | None, unit: str) -> str:
        interval = _interval(estimate)
        return f"{estimate.mean:.1f}{unit} ({interval})".removesuffix(" (–)") if estimate else "–"

    words = f"A game took {told(results.moves, ' moves')} on average."
    for seat in range(game.players if game.players > 1 else 0):
        words += f" {seat_title(seat)}: {told(results.seat_score(seat), '%')}."
    return words


def _grid(results: Figures) -> Table:
    names = [line.name for line in results.standings]
    rows = []
    for name in names:
        scores = [results.score(name, against=other) for other in names]
        rows.append([shorten(name), *[f"{score.mean:.1f}" if score else "–" for score in scores]])
    return Table(["", *[shorten(name, 14) for name in names]], rows, "<" + ">" * len(names))


def _forfeits(results: Figures, line: Standing) -> list[Block]:
    """A warning, and then the first example of each of a few different faults."""
    kinds: dict[str, Forfeit] = {}
    for each in results.forfeits:
        if each.player == line.name and each.reason != WITHDRAWN:
            kinds.setdefault(each.reason.split(":")[0].split(". ")[0], each)
    alone = sum(bool(other.forfeits) for other in results.standings) == 1
    total = f"{line.forfeits:,} of {counted(line.games, 'game')}"
    ending = f" {WITHDRAWN}" if line.name in results.withdrawn else ""
    shown: list[Block] = [warning(f"{shorten(line.name)} forfeited {total}.{ending}")]
    for index, each in enumerate(list(kinds.values())[:3]):
        details = each._replace(record=shorten(each.record, 400)).details
        shown.append(Listing(f"Deal {each.deal}: {each.reason}", details, alone and not index))
    return shown
