"""Computer players. A player is any callable from a view to a move. These also run on the Pico."""

from ..words import Refusal, say

if False:
    from collections.abc import Iterator
    from typing import Any

    from ..words import Message

    Advice = tuple[Any, Message]


class Player:
    """A built-in player. It gives the same move for the same view, and can say why."""

    name = ""
    games: "tuple[str, ...] | None" = None

    if False:

        def decide(self, view: "Any") -> "Advice":
            """The move, and a message that gives the reason."""
            raise NotImplementedError

    def __call__(self, view: "Any") -> "Any":
        return self.advise(view)[0]

    def explain(self, view: "Any") -> str:
        """Why it plays what it plays here, in a sentence."""
        return say(self.advise(view)[1])

    def advise(self, view: "Any") -> "Advice":
        self.check(view.name)
        if not view.moves:
            raise Refusal("game-over" if view.over else "not-my-turn")
        return self.decide(view)

    def think(self, view: "Any") -> "Iterator[Advice | None]":
        """`advise` in slices. A slow player yields None between them, so that no table waits."""
        yield self.advise(view)

    def check(self, game_name: str) -> None:
        if self.games and game_name not in self.games:
            raise Refusal("wrong-game", self.name, list(self.games))

    def __repr__(self) -> str:
        return self.name


def bot(name: str, **options: "Any") -> "Any":
    """A built-in player, such as `bot("sharp")` or `bot("forgetful", remembers=8)`."""
    from ..games import BOTS, fetch  # not at the top: the Pico drops the lists during play

    for known, games, module, class_name in BOTS:
        if known == str(name).strip().lower():
            try:
                player = fetch("cardwidgets." + module, class_name)(**options)
            except ImportError as error:  # the Pico has no analysis folder
                raise Refusal("not-here", known, str(error)) from None
            player.games = games
            player.name = known + "".join([f" {options[key]}" for key in sorted(options)])
            return player
    raise Refusal("bad-choice", "player", str(name), [entry[0] for entry in BOTS])
