"""Computer players. A player is any callable from a view to a move."""

from ..engine.register import GAMES
from ..engine.shuffling import scramble
from ..engine.view import latest
from ..engine.words import Refusal, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from ..engine.playable import AnyView, Move
    from ..engine.view import View
    from ..engine.words import Message

    Advice = tuple[Move, Message]


class Player:
    """A built-in player. It gives the same move for the same view, and can say why."""

    name = ""  # with any options, as in "forgetful 8"

    def decide(self, view: "AnyView") -> "Advice":
        """The move, and a message that gives the reason."""
        raise NotImplementedError

    def __call__(self, view: "View") -> "Move":
        return self.advise(view)[0]

    def explain(self, view: "View") -> str:
        """Why it plays what it plays here, in a sentence."""
        return say(self.advise(view)[1], typed=True)

    def advise(self, view: "View") -> "Advice":
        self.check(view.name)
        if not view.moves:
            raise Refusal("game-over" if view.over else "not-my-turn")
        return self.decide(view)

    def think(self, view: "AnyView") -> "Iterator[Advice | None]":
        """`advise` in slices. A slow player yields None between them, so that no table waits."""
        yield self.advise(view)

    def check(self, game_name: str) -> None:
        """Refuse a game that this player does not know."""
        kind = self.name.split(" ")[0]
        games = [box.name for box in GAMES.boxes if kind in box.players]
        if games and game_name not in games:
            raise Refusal("wrong-game", self.name, games)

    def __repr__(self) -> str:
        return self.name


class Random(Player):
    """It plays any game."""

    def decide(self, view: "View") -> "Advice":
        box = GAMES.find(view.name)
        if box and box.built_in:
            return any_of(view.moves, view), ("why-random",)
        # Moves such as "hit" and "stand" name no card, so the cards in sight must make the choice.
        piles = [view.piles[name] for name in view.pile_names]
        return any_of(view.moves, view, str([view.hand, piles, view.status])), ("why-random",)


def any_of(choices: "Sequence[Move]", view: "View", more: str = "") -> "Move":
    """A choice that looks random but follows from the view, so that results can be repeated."""
    seed = count = view.move_number
    text = "".join([f"{event.move}{event.card}" for event in latest(view, 3)]) + str(choices[0])
    for code in (text + more).encode():
        seed = (seed * 61 + code) % 16_777_213
    return choices[scramble(seed, count) % len(choices)]


def player_names() -> "list[str]":
    return sorted({name for box in GAMES.boxes for name in box.players} | {"random"})


def bot(name: str, **options: object) -> "Any":
    """A built-in player, such as `bot("sharp")` or `bot("forgetful", remembers=8)`."""
    known = str(name).strip().lower()
    if known not in player_names():
        raise Refusal("bad-choice", "player", str(name), player_names())
    homes = [box for box in GAMES.boxes if known in box.players]
    try:
        kind = homes[-1].player(known) if homes else Random
    except ImportError as error:  # the Pico is not given the players that search
        raise Refusal("not-here", known, str(error)) from None
    player = kind(**options)
    player.name = known + "".join([f" {options[key]}" for key in sorted(options)])
    return player
