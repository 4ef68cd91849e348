"""Ranking games that can fairly be compared: the same rules and, where there are some, one deal."""

from collections import defaultdict
from typing import Any, NamedTuple

from cardwidgets.engine.reading import choose
from cardwidgets.old_table.matatu import points

from ...analysis.coach_matatu import likely_person
from ...analysis.measures import describe, measure_of, ranks, result_of
from ...analysis.report import counted, shorten
from .handed_in import HandedIn


class Standing(NamedTuple):
    """A line of a table. `rank` is None if the game is not ranked, and `note` then says why."""

    rank: int | None
    name: str
    result: str  # "won", "drawn", "lost" or "unfinished"
    score: int
    pairs: int | None
    game: str
    deal: int
    seat: int
    note: str
    line: int
    record: str


class Group(NamedTuple):
    example: Any
    label: str  # of the score
    standings: list[Standing]

    @property
    def one_deal(self) -> bool:
        return len({line.deal for line in self.standings}) == 1

    @property
    def ranked(self) -> list[Standing]:
        return [line for line in self.standings if line.rank]


def rank(games: list[HandedIn], seat: int | None) -> list[Group]:
    """A group for each shared deal, and one for a game's other deals. The largest comes first."""
    if seat is not None:
        seat = choose("seat", seat, range(2))
    by_deal: dict[tuple[str, int], list[HandedIn]] = defaultdict(list)
    for each in games:
        rules = describe(each.game) + str(sorted(each.game.position.items()))
        by_deal[rules, each.game.deal].append(each)
    groups: dict[tuple[str, int | None], list[HandedIn]] = defaultdict(list)
    for (rules, deal), members in by_deal.items():
        groups[rules, deal if _students(members) > 1 else None] += members
    ordered = sorted(groups.values(), key=_students, reverse=True)
    return [_rank_group(members, seat, alone=len(ordered) == 1) for members in ordered]


def _student(each: HandedIn) -> tuple[str, str]:
    return each.author.name.casefold(), each.author.identity.casefold()


def _students(members: list[HandedIn]) -> int:
    return len({_student(each) for each in members})


def _rank_group(members: list[HandedIn], seat: int | None, alone: bool) -> Group:
    example = members[0].game
    first_goes: dict[tuple[tuple[str, str], int], Standing] = {}
    authors: dict[str, str] = {}
    listed, ranked, unranked = set(), [], []
    for each in members:
        line = _standing(each, seat)
        student = _student(each)
        if (student, line.record) in listed:  # handed in twice
            continue
        listed.add((student, line.record))
        first = first_goes.get((student, line.deal))
        if not each.game.over:
            note = f"stopped after {counted(len(each.game.played), 'move')}"
            unranked.append(line._replace(note=note))
        elif first:  # by now the student has seen the cards
            unranked.append(line._replace(note=f"same name as line {first.line}, which counts"))
        elif not alone and _students(members) == 1:
            unranked.append(line._replace(note="nobody else played this"))
        else:
            author = authors.setdefault(line.record, line.name)
            note = "" if author == line.name else f"same moves as {shorten(author, 24)}"
            first_goes[student, line.deal] = line
            ranked.append(line._replace(note=note))

    def order(line: Standing) -> tuple[float, int]:
        return -measure_of(example).merit(line.score), -(line.pairs or 0)

    ranked.sort(key=order)
    places = ranks([order(line) for line in ranked])
    ranked = [line._replace(rank=place) for place, line in zip(places, ranked)]
    return Group(example, _score(example, 0)[0], ranked + unranked)


def _standing(each: HandedIn, seat: int | None) -> Standing:
    game = each.game
    if seat is None:
        seat = likely_person(game) if game.name == "matatu" else 0
    seat = min(seat, game.players - 1)
    return Standing(
        rank=None,
        name=each.author.name,
        result=result_of(game, seat) if game.over else "unfinished",
        score=_score(game, seat)[1],
        pairs=game.pairs[seat] if hasattr(game, "pairs") else getattr(game, "score", None),
        game=describe(game),
        deal=game.deal,
        seat=seat,
        note="",
        line=each.line,
        record=game.record(),
    )


def _score(game: Any, seat: int) -> tuple[str, int]:
    """One game for two says little by its result alone, so the margin ranks it."""
    if game.name == "matatu":
        return "Points ahead", points(game.hands[1 - seat]) - points(game.hands[seat])
    if game.name == "card-match" and game.players == 2:
        return "Pairs ahead", game.pairs[seat] - game.pairs[1 - seat]
    measure = measure_of(game)
    return measure.label, int(measure.of(game, seat))
