"""From a game that was handed in to its line in a table."""

from collections.abc import Mapping
from typing import NamedTuple

from ...analysis.measures import describe, result_of
from ...analysis.report import counted, shorten
from ...engine.game import Game
from ...engine.match import Match
from ...engine.reading import choose
from ...engine.register import GAMES
from ...table.players import bot
from .handed_in import HandedIn
from .scoring import figures_of, ranking_of

Seats = int | Mapping[str, int] | None

SEAT_UNKNOWN = "seat unknown"
TOO_LUCKY = 1 / 10_000


class Standing(NamedTuple):
    """A line of a table. `rank` is None if the game is not ranked, and `note` then says why.

    A bare record does not tell the `opponents`, `hints` or `undos`, which are then None.
    """

    rank: int | None
    name: str
    result: str  # "won", "drawn", "lost", "unfinished" or "seat unknown"
    score: int | None
    pairs: int | None
    game: str
    deal: int
    seat: int | None
    note: str
    line: int
    record: str
    identity: str  # an address, a number, a class or a mark, which tells two of one name apart
    opponents: str | None
    hints: int | None
    undos: int | None


class Entry:
    """One student's game. `student`, `rank` and further `notes` are filled in as it is ranked."""

    def __init__(self, handed_in: HandedIn, seats: Seats) -> None:
        self.line, self.game, self.author, doubt = handed_in
        self.seating = self.game.seating
        self.name = (self.seating and self.seating.name) or self.author.name
        self.identity = self.author.identity
        self.mark = self.seating.mark.casefold() if self.seating else ""
        self.student = "", "", ""  # their name, identity and mark
        self.moves = self.game.record()
        self.rank: int | None = None
        self.notes = [self._other_sender() if self.seating and self.seating.name else doubt]

        self.seat = self._stated_seat(seats)
        self.seat_assumed = self.seat is None and not self.seating and not _computer_led(self.game)
        if self.seat_assumed:
            self.seat = 0
        self.figures = figures_of(self.game, self.seat or 0)
        self.too_lucky = self.by_result_alone = False
        if self.seat is None:
            self.result = SEAT_UNKNOWN
            self.notes.append(_winner_of(self.game))
        else:
            self.result = result_of(self.game, self.seat) if self.game.over else "unfinished"
            self._weigh_luck(self.seat)
        if not self.game.over:
            self.notes.append(f"stopped after {counted(self.game.move_number, 'move')}")

    @property
    def helped(self) -> bool:
        return bool(self.seating and (self.seating.hints or self.seating.undos))

    @property
    def merit(self) -> list[int]:
        figures = [] if self.by_result_alone else [each.merit for each in self.figures]
        return [not self.helped, ("lost", "drawn", "won").index(self.result), *figures]

    @property
    def opponents(self) -> str | None:
        if not self.seating or self.seat is None:
            return None
        others = [name for at, name in enumerate(self.seating.computers) if at != self.seat]
        return ", ".join((name or "person").lstrip("*") for name in others)

    def rename(self, name: str) -> None:
        self.name = name
        if self.seating:
            self.seating.name = name
            if self.seating.seat is not None:
                self.seating.names[self.seating.seat] = name

    def standing(self) -> Standing:
        game, seat, seating = self.game, self.seat, self.seating
        pairs = None
        if isinstance(game, Game) and seat is not None:
            pairs = ranking_of(game.name).pairs(game, seat)
        return Standing(
            rank=self.rank,
            name=self.name,
            result=self.result,
            score=None if seat is None else self.figures[0].value,
            pairs=pairs,
            game=title_of(game),
            deal=game.deal,
            seat=seat,
            note="; ".join(filter(None, self.notes)),
            line=self.line,
            record=" ".join(game.words(seating)),
            identity=self.identity,
            opponents=self.opponents,
            hints=seating.hints if seating else None,
            undos=seating.undos if seating else None,
        )

    def _stated_seat(self, seats: Seats) -> int | None:
        """What the hand-in says, or else the teacher."""
        if self.game.players == 1:
            return 0
        if self.seating and self.seating.seat is not None:
            return self.seating.seat
        if self.seating and len(self.seating.people) == 1:
            return self.seating.people[0]
        if isinstance(seats, Mapping):
            by_name = {str(name).casefold(): at for name, at in seats.items()}
            seats = by_name.get(self.name.casefold())
        if seats is None:
            return None
        seat: int = choose("seat", seats, range(6))
        return seat if seat < self.game.players else None

    def _other_sender(self) -> str:
        """A hand-in names its own author, but a form may know that someone else sent it."""
        sender, name = self.author.name.casefold(), self.name.casefold()
        if not self.author.titled or sender in name or name in sender:
            return ""
        return f"handed in by {shorten(self.author.name, 24)}"

    def _weigh_luck(self, seat: int) -> None:
        ranking, game = ranking_of(self.game.name), self.game
        deals = game.deals() if isinstance(game, Match) else [game]
        chance = min(ranking.chance_of_luck(deal, seat) for deal in deals)
        self.too_lucky = chance < TOO_LUCKY
        if self.too_lucky:
            odds = (
                f"about 1 in {round(1 / chance, -3):,.0f}"
                if chance > 1e-6
                else "under 1 in a million"
            )
            self.notes.append(f"too lucky for a perfect memory ({odds})")


def title_of(game: Game | Match) -> str:
    """With every option as a program spells it."""
    if isinstance(game, Game):
        return describe(game)
    target = f" to {game.to}" if game.to else ""
    return f"{describe(next(game.deals()))}, {game.style} match{target}"


def _winner_of(game: Game | Match) -> str:
    if not game.over:
        return ""
    seats = " and ".join(f"seat {seat}" for seat in game.winners)
    return f"{seats} won" if seats else "a draw"


def _computer_led(game: Game | Match) -> bool:
    """Whether seat 0's moves are all a built-in player's, while some other seat's are not.

    A student who follows the hints looks the same, so this raises a doubt and settles nothing.
    """
    box = GAMES.box(game.name)
    players = [bot(name) for name in (*box.players, "random") if name not in box.desktop_only]
    suspects = [players] * game.players
    position = game.same_deal()
    for move in game.each_move():
        if suspects[position.turn]:
            view = position.view()
            suspects[view.turn] = [each for each in suspects[view.turn] if each(view) == move]
        if not suspects[0]:
            return False
        position.play(move)
    return not all(suspects)
