"""One deal of a game. Its rules fill in `start`, `legal_moves` and `apply`."""

from ..pico.history import History, new_tuple
from .cards import DECK
from .events import ONLOOKER, Event, Pile, Transfer, hand_name
from .playable import IllegalMove, Playable
from .reading import choose, find
from .seats import highest, lowest, seat_after
from .shuffling import DEALS, shuffled
from .view import View
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from .cards import Card
    from .playable import AnyView, Move
    from .register import Fields
    from .words import Message


class Game(Playable):
    """The base of every game's rules."""

    choices: "dict[str, tuple[object, Sequence[object]]]" = {}  # option: (default, allowed)
    players = 2  # unless "players" is among the choices
    move_limit = 10_000
    low_score_wins = False
    position_field = ""  # the argument of `setup` that marks a set position's record

    def __init__(self, deal: "int | None" = None, **options: object) -> None:
        if "built_in" not in type(self).__dict__:  # which `@cw.game` sets for a user's class
            raise Refusal("needs-cw-game", type(self).__name__)
        if deal is None:
            import random

            deal, self.deal_was_random = random.choice(DEALS), True
        self.deal = choose("deal", deal, DEALS)
        self.options = {}
        for name in options:
            if name not in self.choices:
                raise Refusal("bad-option", name, sorted(self.choices) or ("no-options",))
        for name, (default, allowed) in self.choices.items():
            value = options.get(name, default)
            if value is not None or default is not None:
                self.options[name] = choose(name, value, allowed)
        self.players = self.options.get("players", self.players)
        self.seats = list(range(self.players))  # those in play, starting with the one who leads
        self.check_options()
        self.reset()

    # What the rules fill in

    def start(self) -> None:
        """Make the piles, and deal."""
        raise NotImplementedError

    def legal_moves(self) -> "list[Move]":
        """List what the player to move may do. No other code decides what is legal."""
        raise NotImplementedError

    def apply(self, move: "Move") -> "str | None":
        """Make one of the legal moves. It may return a word for the kind of move that it was."""
        raise NotImplementedError

    def show(self, player: int) -> View:
        """A new view, with only what `player` may know."""
        return View(self, player)

    def why_not(self, move: object) -> "Message | None":
        """Name the rule that a refused move breaks."""
        return None

    def check_options(self) -> None:
        """Refuse options that cannot go together."""

    def leader(self) -> "int | None":
        """Who would win if the game stopped now."""
        return (lowest if self.low_score_wins else highest)(self.scores, self.seats)

    def counts(self) -> "list[int] | None":
        """What each hand counts against its holder, in a game where hands are counted."""
        return None

    # What the rules call

    def shuffled(self, cards: "Iterable[Card]" = DECK) -> "list[Card]":
        """The cards in an order that follows from the deal and from how far play has got."""
        return shuffled(cards, self.deal, self.move_number)

    def pile(self, name: str, cards: "Iterable[Card]" = (), face_up: bool = False) -> "list[Card]":
        """Put a pile on the table. It is a plain list, but use `transfer` to change it."""
        pile = Pile(name, list(cards), face_up)
        self.piles_and_hands.insert(-self.players, pile)
        return pile.cards

    def transfer(self, card: str, source: "list[Any]", target: "list[Card]") -> None:
        """Move a card from one pile or hand to the end of another. Its text, "7H", will do."""
        moved = source.pop(source.index(card))
        target.append(moved)
        self._journeys.append((moved, source, target, None))

    def draw(self, source: "list[Card]", target: "list[Card]", count: int = 1) -> int:
        """Transfer cards from the front of a pile. Returns how many there were to take."""
        cards = source[:count]
        for card in cards:
            target.append(source.pop(0))
            self._journeys.append((card, source, target, None))
        return len(cards)

    def turn_up(self, pile: "list[Card]", place: int) -> None:
        """Show everyone a card where it lies."""
        self._journeys.append((pile[place], pile, pile, place))

    def next_turn(self) -> None:
        self.turn = (self.turn + self.direction) % self.players
        if self.turn not in self.seats:  # they are out of the match
            self.turn = seat_after(self.turn, self.seats, self.players, self.direction)

    # Play

    def reset(self) -> None:
        super().reset()
        self.turn = self.seats[0]
        self.direction = 1
        self.scores = [0] * self.players
        self.hands: list[list[Card]] = [[] for _ in range(self.players)]
        self.piles_and_hands = [
            Pile(hand_name(seat), hand, False, seat) for seat, hand in enumerate(self.hands)
        ]
        self.history = History()
        self._journeys: list[tuple[Card, list[Card], list[Card], int | None]] = []
        self.start()
        self._journeys = []  # dealing does not count as a move
        self.look_again()

    def look_again(self) -> None:
        """List the legal moves. Call this after changing the cards without `play`."""
        self._legal = [] if self.over else self.legal_moves()

    def moves(self) -> "list[Move]":
        return self._legal[:]

    def play(self, move: "Move") -> None:
        legal = self._legal
        if not (legal and type(move) is type(legal[0]) and move in legal):
            move = self._meant_by(move)
        player = self.turn
        self._journeys = []
        self.move_number += 1
        kind = self.apply(move) or "played"

        shown, drawn, hand = None, 0, self.hands[player]
        for card, _, target, place in self._journeys:
            if target is hand:
                drawn += 1
            elif shown is None and (place is not None or self.pile_of(target).face_up):
                shown = card
        self.history.append(new_tuple(Event, (player, kind, move, shown, drawn)))
        if self.move_number == self.move_limit and not self.over:
            self.finish(self.leader(), "move-limit")
        self._legal = [] if self.over else self.legal_moves()

    def history_for(self, player: int) -> "list[Event]":
        """The moves as one player saw them. Only a user's game hides any: see games/own."""
        return self.history

    def _meant_by(self, typed: object) -> "Move":
        """The legal move that "7h" spells, say. If there is none, this raises IllegalMove."""
        move = find(typed, self._legal)
        if move is not None:
            return move
        if self.over:
            raise IllegalMove("game-over")
        reason = self.why_not(typed) or ("not-legal", str(typed), self._legal[:12])
        raise IllegalMove(*((reason,) if isinstance(reason, str) else reason))

    def view(self, player: "int | None" = None) -> "AnyView":
        seat = self.turn if player is None else choose("player", player, range(self.players))
        return self.show(seat)

    def onlookers_view(self, seat: int) -> "AnyView":
        """The view of someone who stands at this seat, but sees nobody's cards."""
        view = self.show(seat)
        if not self.over:
            view.piles[hand_name(seat)] = [None] * len(view.hand)
            view.hand, view.moves = [], []
        view.history, view.transfers = self.history_for(ONLOOKER), self.transfers(ONLOOKER)
        return view

    def transfers(self, player: int) -> "list[Transfer]":
        """Which cards the last move sent where, as one player saw it."""
        transfers = []
        for card, cards, other_cards, place in self._journeys:
            source, target = self.pile_of(cards), self.pile_of(other_cards)
            seen = place is not None or target.shows_to(player) or source.owner == player
            transfers.append(Transfer(card if seen else None, source.name, target.name, place))
        return transfers

    def pile_of(self, cards: "list[Card]") -> Pile:
        for pile in self.piles_and_hands:
            if pile.cards is cards:
                return pile
        raise Refusal("not-a-pile")

    # Dealing again

    def deal_to(self, seats: "list[int]") -> None:
        """Start again with only these seats in play, led by the first. Matches need this."""
        self.seats = seats
        self.reset()

    def fields(self) -> "Fields":
        fields = dict(self.options, **self.position)
        if self.seats != list(range(self.players)):
            fields["order"] = "+".join(map(str, self.seats))
        return fields

    @classmethod
    def from_fields(cls, deal: int, fields: "Fields") -> "Game":
        order = fields.pop("order", "")
        make = getattr(cls, "setup", cls) if cls.position_field in fields else cls
        game: Game = make(deal=deal, **fields)
        if order:
            seats = [choose("seat", seat, range(game.players)) for seat in order.split("+")]
            if game.position or not 1 < len(seats) == len(set(seats)):
                raise Refusal("record-stray-word", "order=" + order)
            game.deal_to(seats)
        return game

    def same_deal(self) -> "Game":
        return self.from_fields(self.deal, self.fields())

    def new_deal(self, deal: "int | None" = None) -> "Game":
        return type(self)(deal, **self.options)


def styles_for(game: Game) -> "tuple[str, ...]":
    """The styles of match that this game can be played in."""
    if game.players == 1:
        return ()
    return ("wins",) if game.counts() is None else ("wins", "knockout", "points")
