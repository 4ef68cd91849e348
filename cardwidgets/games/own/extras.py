"""What a user's game can do that ours have no need of. `@cw.game` adds it to the user's class."""

from ...engine.cards import DECK
from ...engine.events import ONLOOKER
from ...engine.game import Game
from ...engine.reading import choose
from ...engine.words import Refusal
from ...pico.history import History
from .secrets import tell_each_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ...engine.cards import Card
    from ...engine.events import Event
    from ...engine.playable import Move, Playable
    from ...engine.view import View

# The engine never calls these methods itself, so a game may give their names to its piles.
_FREE_NAMES = ("pile", "draw", "shuffled", "turn_up")
_TAKEN_NAMES = ("deal", "name", "history", "position", "options", "seats", "scores", "turn", "over")


class Extras(Game):
    """No game inherits from this, so its methods say `Game.` where others would say `super()`."""

    histories: "dict[int, list[Event]]"  # what each seat was told
    _first_cards = ""  # those of a set position, until the first shuffle has used them

    def reset(self) -> None:
        for name in _FREE_NAMES:
            if name in self.__dict__:  # `start` is about to need the method again
                delattr(self, name)
        self.histories = {seat: History() for seat in range(ONLOOKER, self.players)}
        self._first_cards = self.position.get("cards", "")
        Game.reset(self)
        for name, value in self.__dict__.items():
            taken = name in _TAKEN_NAMES or callable(getattr(Game, name, None))
            is_pile = any([pile.cards is value for pile in self.piles_and_hands])
            if is_pile and taken and name not in _FREE_NAMES:
                raise Refusal("pile-name-taken", name)

    def play(self, move: "Move") -> None:
        try:
            Game.play(self, move)
        finally:
            self.move_number = len(self.history)  # a move that raised an error does not count
        if self.histories:
            tell_each_seat(self, self._journeys)

    def history_for(self, player: int) -> "list[Event]":
        return self.histories.get(player, self.history)

    def pile(
        self,
        name: str,
        cards: "Iterable[Card]" = (),
        face_up: bool = False,
        style: "str | None" = None,
        face_down: int = 0,
    ) -> "list[Card]":
        """In a pile that is face up, the first `face_down` cards are hidden until `turn_up`."""
        wanted, number = name, 1
        while name in [pile.name for pile in self.piles_and_hands]:  # a view knows piles by name
            number += 1
            name = f"{wanted} {number}"
        pile = self.pile_of(Game.pile(self, name, cards, face_up))
        usual = "row" if face_up and name != "discards" else "stack"
        pile.style = choose("style of a pile", style or usual, ("stack", "row", "column"))
        count = choose("face_down of this pile", face_down, range(len(pile.cards) + 1))
        pile.face_down = pile.cards[:count]
        return pile.cards

    def turn_up(self, pile: "list[Card]", place: int = -1) -> None:
        """The card stays on show if its pile is face up. Otherwise it is seen only for a moment."""
        covered = self.pile_of(pile).face_down
        if pile[place] in covered:
            covered.remove(pile[place])
        elif self.pile_of(pile).face_up:
            return  # it is on show already
        Game.turn_up(self, pile, place % len(pile))

    def add_styles(self, view: "View") -> None:
        piles = [pile for pile in self.piles_and_hands if pile.owner is None]
        view.pile_names = [pile.name for pile in piles]
        view.styles = {pile.name: pile.style for pile in piles}
        for pile in piles:
            for card in pile.face_down:
                if card in view.piles[pile.name]:
                    view.piles[pile.name][view.piles[pile.name].index(card)] = None

    def checksum(self, playable: "Playable") -> str:
        from .checksum import checksum_of

        return checksum_of(playable, self)

    def shuffled(self, cards: "Iterable[Card]" = DECK) -> "list[Card]":
        order = Game.shuffled(self, cards)
        if self._first_cards:
            from ..positions import spell, take

            first = take(self._first_cards, order)
            self._first_cards, self.position = "", {"cards": spell(first)}
            return first + order
        return order


def _setup(cls: "Any", cards: object, **options: object) -> "Any":
    """A set position: `HighCard.setup(cards="AS KH 7D")` starts the first shuffle with those."""
    game = cls(**options)
    named = cards if isinstance(cards, (list, tuple)) else str(cards).split()
    game.position = {"cards": "+".join(map(str, named))}
    game.reset()
    if game._first_cards or not named:
        raise Refusal("setup-needs-cards")
    return game


class _Played:
    """`game.played` lists the moves made, unless the game gives that name to something else."""

    def __get__(self, game: "Game | None", rules: type) -> object:
        return self if game is None else list(game.each_move())


def add_extras(rules: "Any", changes_a_built_in: bool) -> None:
    rules.built_in, rules.changes_a_built_in = False, changes_a_built_in
    for name in "reset", "play", "history_for", "pile", "turn_up", "add_styles", "checksum":
        setattr(rules, name, getattr(Extras, name))
    if rules.played is Game.played:
        rules.played = _Played()
    if not hasattr(rules, "setup") and "cards" not in rules.choices:
        rules.setup = classmethod(_setup)  # type: ignore[arg-type]
        rules.shuffled = Extras.shuffled
        rules.position_field = "cards"
