"""The coach for the memory games: which tries were luck, and which were memory."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.coaching import SEAT_SIGNS, Coach, Finding, Lanes
from ...analysis.rewinding import positions_of
from ...engine.words import say
from ...table.scene import Scene
from .rules import MemoryGame, MemoryView

DISCOVERY, LUCKY, REMEMBERED, MISSED = "discovery", "lucky match", "remembered match", "missed"
WAIT = "wait"  # two old cards were turned, and against an opponent that was best

# For each kind of try: its verdict, and its lane in the chart.
_WORDS = {
    REMEMBERED: ("Remembered match", "Remembered"),
    LUCKY: ("Lucky match", "Lucky"),
    DISCOVERY: ("Discovery", "Discovery"),
    WAIT: ("Good wait", "Good wait"),
    MISSED: ("Seen, but missed", "Missed"),
}


class Try(NamedTuple):
    """Its moves are `game.played[start:stop]`. `odds` is the chance that its guess would match."""

    player: int
    start: int
    stop: int
    kind: str
    comment: str
    positions: tuple[int, ...]
    overlooked: tuple[int, ...] = ()
    odds: float = 0.0


class MemoryCoach(Coach):
    """`tries` holds each finished try, judged by the cards that had been turned before it."""

    jump = "Next miss"
    footnote = "Faded cards had been seen by then. Click the chart to go to a try."

    def __init__(
        self, game: MemoryGame, player: int, names: Sequence[str], pupils: Sequence[int] = ()
    ) -> None:
        super().__init__(game, player, names, pupils)
        views: list[MemoryView] = []
        for position in positions_of(game):
            views.append(position.view())
        self.tries = list(
            self.judge(views, list(game.each_move()), list(map(views[0].key, game.cards)))
        )
        self.stops = [0, *[attempt.stop for attempt in self.tries]]

    def judge(self, views: list[MemoryView], played: list[int], keys: list[str]) -> Iterator[Try]:
        """Yield each try. `views` has a view before each move, and `keys` a key for each card."""
        raise NotImplementedError

    def summary(self, player: int) -> str:
        """How much of one player's result was memory, and how much was luck."""
        own = [attempt for attempt in self.tries if attempt.player == player]
        if not own:
            return "No try has been finished yet."
        kinds = [attempt.kind for attempt in own]
        recalled = kinds.count(REMEMBERED)
        chances = recalled + sum(bool(attempt.overlooked) for attempt in own)
        usual = sum(attempt.odds for attempt in own)
        memory = f"Matches remembered: {recalled} of a possible {chances}. " if chances else ""
        lucky = kinds.count(LUCKY)
        return f"{memory}Lucky matches: {lucky}, where average luck would give {usual:.1f}."

    def caption(self, step: int) -> str:
        return f"Try {step} of {len(self.tries)}"

    def annotate(self, scene: Scene, view: MemoryView, step: int) -> None:
        grid = scene.zones[0]
        grid.numbered = True
        if not step:
            return
        attempt = self.tries[step - 1]
        verdict = _WORDS[attempt.kind][0]
        if view.players > 1:
            verdict = f"{self.names[attempt.player]}: {verdict.lower()}"
            for seat, panel in enumerate(scene.panels):
                panel.to_move = seat == attempt.player
        result = say(scene.status) if view.over and scene.status else ""
        scene.status = f"{verdict}. {result}".strip()
        scene.note, scene.alert = attempt.comment, attempt.kind == MISSED
        shown = attempt.positions if attempt.kind in (LUCKY, REMEMBERED) else attempt.overlooked
        scene.spotlight = [(grid.name, position - 1) for position in shown]

    def notable(self) -> list[int]:
        steps = enumerate(self.tries, 1)
        return [step for step, each in steps if each.kind == MISSED and each.player in self.pupils]

    def findings(self) -> list[Finding]:
        signs = SEAT_SIGNS if len(self.names) > 1 else [""]
        return [
            Finding(f"{sign} {name}:".strip(), self.summary(seat))
            for seat, (sign, name) in enumerate(zip(signs, self.names))
        ]

    def chart(self) -> Lanes:
        waited = any(attempt.kind == WAIT for attempt in self.tries)
        kinds = [kind for kind in _WORDS if waited or kind != WAIT]
        marks = [(attempt.player, kinds.index(attempt.kind)) for attempt in self.tries]
        return Lanes([_WORDS[kind][1] for kind in kinds], marks)


def second_card(
    view: MemoryView, pick: int, keys: list[str]
) -> tuple[str, str, tuple[int, ...], float]:
    """Judge a try. Returns its kind, a comment, any partner missed, and the odds of a guess."""
    wanted = keys[view.open - 1] if view.open else ""
    matched = keys[pick - 1] == wanted
    if matched and pick in view.seen:
        return REMEMBERED, f"The partner was remembered: {named(view, [pick])}.", (), 0.0

    # A player can work out which cards are unseen, so using that is not hindsight.
    unseen = [key for key, face in zip(keys, view.faces) if not face]
    odds = 0.0 if pick in view.seen else unseen.count(wanted) / len(unseen)
    if odds == 1:
        return REMEMBERED, "No luck was needed: every unseen card was a match.", (), 0.0
    if matched:
        chance = f"{unseen.count(wanted)} in {len(unseen)}"
        return LUCKY, f"Card {pick} had never been seen. The chance was {chance}.", (), odds
    if view.open and (partner := partners(view, view.open)[:1]):
        card = view.seen[view.open].shown()
        comment = f"The partner of {card} had been seen: {named(view, partner)}."
        return MISSED, comment, tuple(partner), odds
    if pick in view.seen:
        comment = f"Card {pick} had been seen before, so nothing was learned."
        return MISSED, comment, (), odds
    return DISCOVERY, f"No partner had been seen. Card {pick} was new.", (), odds


def partners(view: MemoryView, position: int) -> list[int]:
    """The positions of the cards that have been seen and that match this one."""
    key = view.key_at(position)
    return [at for at, card in view.seen.items() if at != position and view.key(card) == key]


def named(view: MemoryView, positions: list[int]) -> str:
    return " and ".join(
        f"{card.shown()} (card {at})" for at in positions if (card := view.card(at))
    )
