"""What all games share. A game is its rules, a deal number and a list of moves."""

from collections import namedtuple

from ..words import Refusal

if False:
    from collections.abc import Iterator
    from typing import Any

DEALS = range(1, 1_000_000_000)

# What one move did, as everyone saw it.
Event = namedtuple("Event", ("player", "kind", "move", "card", "drawn"))


class IllegalMove(Refusal):
    """A move that the rules do not allow. `rule` names the rule, and nothing has changed."""


def choose(name: str, value: object, choices: "Any", error: "Any" = Refusal) -> "Any":
    """The choice that `value` spells, or an error. So "3" counts as 3, and True and 3.0 do not."""
    text = str(value).strip()
    if type(choices) is range:
        digits = 0 < len(text) < 12 and not text.strip("0123456789")
        if digits and choices[0] <= int(text) <= choices[-1]:  # MicroPython's `in` would count up
            return int(text)
        raise error("bad-number", name, text, choices[0], choices[-1])
    for choice in choices:
        if str(choice).lower() == text.lower():
            return choice
    raise error("bad-choice", name, text, list(choices))


class Game:
    """A game's rules fill in `start`, `moves`, `apply` and `show`."""

    name: str
    choices: "dict[str, tuple[Any, Any]]"  # option: (default, allowed values)
    kinds: "tuple[str, ...]"  # what a move can do; at most eight
    players = 1
    move_limit = 10_000
    layout: "Any" = None  # the cards of a set position

    if False:

        def start(self) -> None:
            """Deal the cards."""

        def moves(self) -> "list[Any]":
            """The legal moves; empty when the game is over."""
            raise NotImplementedError

        def apply(self, move: "Any") -> None:
            """Raise IllegalMove before changing anything, or make the move and `note` it."""

        def show(self, player: int) -> "View":
            """A new View with only what `player` may know. Users get theirs from `view`."""
            raise NotImplementedError

    def __init__(self, deal: "int | None" = None, **options: "Any") -> None:
        if deal is None:
            import random

            deal = random.choice(DEALS)
        self.deal: int = choose("deal", deal, DEALS)
        self.options: dict[str, Any] = {}
        self.position: dict[str, Any] = {}  # a set position, as its record spells it
        for name in options:
            if name not in self.choices:
                raise Refusal("bad-option", name, sorted(self.choices))
        for name, (default, allowed) in self.choices.items():
            value = options.get(name, default)
            if value is not None or default is not None:
                self.options[name] = choose(name, value, allowed)
        self.replay(())

    def replay(self, moves: "Any") -> None:
        """Deal again, and play these moves."""
        self.turn = 0
        self.over = False
        self.winner: int | None = None
        self.ending: str | None = None
        self.played: Any = []
        self.notes = bytearray()  # a byte a move, so a long game still fits in the Pico
        self.start()
        for move in moves:
            self.play(move)

    def play(self, move: "Any") -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if self.over:
            raise IllegalMove("game-over")
        self.apply(move)
        if len(self.notes) == self.move_limit and not self.over:
            self.finish("move-limit", self.leader())

    def note(self, move: "Any", kind: str, count: int = 0) -> None:
        """Log a move, before the turn passes. `count` is how many cards were drawn."""
        self.played.append(move)
        self.notes.append(self.turn + 2 * self.kinds.index(kind) + 16 * count)

    def leader(self) -> "int | None":
        """Who would win if the game stopped now."""
        return None

    def finish(self, ending: str, winner: "int | None") -> None:
        self.over = True
        self.ending = ending
        self.winner = winner

    def undo(self) -> None:
        """Take back the last move."""
        if not self.played:
            raise IllegalMove("no-undo")
        self.replay(self.played[:-1])

    def view(self, player: "int | None" = None) -> "Any":
        """What one player may know: by default, the player to move."""
        seat = self.turn if player is None else choose("player", player, range(self.players))
        view = self.show(seat)
        view.played, view.notes = self.played[:], self.notes[:]
        return view

    def record(self) -> str:
        """The game as one line of text, for `load`."""
        return " ".join(self.words())

    def words(self) -> "Iterator[str]":
        """The record a word at a time, which needs no room on the Pico."""
        yield f"cardwidgets 1 {self.name} deal={self.deal}"
        for name, value in sorted(self.options.items()) + sorted(self.position.items()):
            yield f"{name}={value}"
        yield f"moves={len(self.played)}"
        yield from map(str, self.played)


class View:
    """What one player may know. It holds copies, so changing it cannot change the game."""

    if False:

        def __getattr__(self, name: str) -> "Any": ...

    def __init__(self, game: Game, player: int, names: str = "") -> None:
        """`names` lists any more attributes of the game that are no secret."""
        self.player = player
        self.moves = game.moves() if player == game.turn else []
        self.name, self.players, self.kinds = game.name, game.players, game.kinds
        self.turn, self.winner, self.ending = game.turn, game.winner, game.ending
        self.options = dict(game.options)
        self.played, self.notes = game.played, game.notes  # `Game.view` copies these two
        for name in names.split():
            value = getattr(game, name)
            mutable = type(value) in (list, dict, bytearray)
            setattr(self, name, type(value)(value) if mutable else value)

    @property
    def over(self) -> bool:
        return self.ending is not None

    def card(self, move: "Any") -> "Any":
        """The card that a move shows, if any."""
        return move

    @property
    def history(self) -> "list[Any]":
        """The public events, oldest first."""
        return list(map(self.event, range(len(self.notes))))

    def event(self, index: int) -> "Any":
        move, note = self.played[index], self.notes[index]
        return Event(note % 2, self.kinds[note // 2 % 8], move, self.card(move), note // 16)
