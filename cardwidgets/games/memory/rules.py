"""What Matching Cards and Card Match share: cards face down, and a move that turns one."""

from ...engine.cards import DECK
from ...engine.game import Game
from ...engine.reading import whole_number
from ...engine.shuffling import shuffled
from ...engine.view import View
from ...engine.words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeVar

    from typing_extensions import Self

    from ...engine.cards import Card
    from ...engine.words import Message

    Pair = TypeVar("Pair")

TABLE = 26  # the most pairs that are laid out


def match_key(card: "Card", level: int) -> str:
    """Two cards match when their keys are equal. Level 1 is colour, 2 is rank, and 3 is both."""
    if level == 3:
        return card.colour + card.rank
    return card.rank if level == 2 else card.colour


class MemoryGame(Game):
    """A move is the position of a card, counted from 1."""

    level = 3
    in_tries = False  # whether cards are turned two at a time, so that a miss leaves none open
    position_field = "cards"
    arranged: "list[Card] | None" = None  # the cards of a set position
    own_pairs = 0  # with a user's deck, how many pairs can be dealt together

    def __init__(self, deal: "int | None" = None, **options: object) -> None:
        deck = str(options.get("deck", "standard")).strip().lower()
        built_in = self.choices["deck"][1]
        if deck not in built_in:
            from .own_deck import size_of

            self.own_pairs = size_of(deck)[0]
            if not self.own_pairs:
                raise Refusal("bad-deck", str(options["deck"]), list(built_in))
            self.choices = dict(self.choices, deck=(deck, (deck,)))
        super().__init__(deal, **options)

    def check_options(self) -> None:
        wanted = self.options.pop("pairs", None)
        if wanted:
            most = min(self.own_pairs or len(self.deck_pairs()), TABLE)
            if wanted > most:
                raise Refusal("too-many-pairs", most, wanted)
            if wanted < most:  # with every pair it is the usual game, so leave the option out
                self.options["pairs"] = wanted

    @classmethod
    def setup(cls, cards: object, **options: "Any") -> "Self":
        """A set position, such as `CardMatch.setup("AH AS 2D 2C", level=2, players=2)`."""
        from .positions import arrange

        game = cls(**options)
        arrange(game, cards)
        return game

    def deck_pairs(self) -> "list[tuple[Card, Card]]":
        """All the pairs of a built-in deck. In the standard one they share rank and colour."""
        spades, hearts, diamonds, clubs = DECK[:13], DECK[13:26], DECK[26:39], DECK[39:]
        return list(zip(spades + hearts, clubs + diamonds))

    def cards_in_play(self) -> "list[Card]":
        """The cards of this game, pair after pair, before they are shuffled."""
        if not self.own_pairs:
            return [card for pair in self.some_of(self.deck_pairs()) for card in pair]
        from .own_deck import pairs_from

        heaps = self.some_of(range(1, self.own_pairs + 1))
        return pairs_from(self.options["deck"], heaps, self.deal)

    def some_of(self, pairs: "Sequence[Pair]") -> "Sequence[Pair]":
        """When there are more pairs than the game needs, the deal picks which are used."""
        wanted = self.options.get("pairs", TABLE)
        return pairs if len(pairs) <= wanted else shuffled(pairs, self.deal, 1)[:wanted]

    def lay_out(self, cards: "list[Card]") -> None:
        self.grid = self.pile("grid", self.arranged or cards)
        self.faces: list[Card | None] = [None] * len(self.grid)  # filled in as cards are turned
        self.unmatched = list(range(1, len(self.grid) + 1))
        self.open: int | None = None  # the position that waits for a partner

    @property
    def cards(self) -> "tuple[Card, ...]":
        return tuple(self.grid)

    def legal_moves(self) -> "list[int]":
        moves = self.unmatched[:]
        if self.open:
            moves.remove(self.open)
        return moves

    def turn_card(self, position: int) -> str:
        """Turn one card, which is then open unless it matched. Returns the kind of move."""
        self.turn_up(self.grid, position - 1)
        card = self.faces[position - 1] = self.grid[position - 1]
        other, self.open = self.open, position
        if not other:
            return "first"
        if match_key(card, self.level) != match_key(self.grid[other - 1], self.level):
            return "miss"
        self.unmatched.remove(position)
        self.unmatched.remove(other)
        self.open = None
        return "match"

    def why_not(self, move: object) -> "Message":
        position, size = whole_number(move), len(self.grid)
        if not position or position > size:
            return "bad-number", "position", str(move).strip(), 1, size, ""
        return "is-open" if position == self.open else "is-matched", position


class MemoryView(View):
    def __init__(self, game: MemoryGame, player: int) -> None:
        super().__init__(game, player)
        self.level, self.in_tries, self.open = game.level, game.in_tries, game.open
        self.own_deck = game.own_pairs > 0
        self.faces = game.faces[:]  # by index, each card that has ever been turned
        self.unmatched = game.unmatched[:]

    @property
    def seen(self) -> "dict[int, Card]":
        """Each unmatched position turned so far, and its card."""
        faces = [(position, self.faces[position - 1]) for position in self.unmatched]
        return {position: card for position, card in faces if card}

    def key(self, card: "Card") -> str:
        """Two cards make a pair in this game when their keys are equal."""
        return match_key(card, self.level)

    def key_at(self, position: int) -> "str | None":
        card = self.card(position)
        return card and self.key(card)

    def card(self, position: int) -> "Card | None":
        """The card at a position, if it has ever been turned."""
        return self.faces[position - 1]
