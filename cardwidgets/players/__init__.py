"""Computer players. A player is any callable from a view to a move. These also run on the Pico."""

from ..words import Refusal, say

if False:
    from collections.abc import Iterator
    from typing import Any

    from ..words import Message

    Advice = tuple[Any, Message]

# Each name is also its class's. The module is in this folder, unless it has a dot.
BOTS = {
    "random": "random_player",
    "beginner": "beginner",
    "sharp": "sharp",
    "expert": "analysis.expert",
    "forgetful": "forgetful",
    "easy": "forgetful",
    "medium": "forgetful",
    "hard": "forgetful",
    "perfect": "perfect",
}


class Player:
    """A built-in player. It gives the same move for the same view, and can say why."""

    name = ""
    games: "tuple[str, ...] | None" = None  # None is any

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
    known = str(name).strip().lower()
    if known not in BOTS:
        raise Refusal("bad-choice", "player", str(name), sorted(BOTS))
    home = "cardwidgets." + ("" if "." in BOTS[known] else "players.") + BOTS[known]
    try:
        module = __import__(home, None, None, ("",))
    except ImportError as error:  # the Pico has no analysis folder
        raise Refusal("not-here", known, str(error)) from None
    player = getattr(module, known[0].upper() + known[1:])(**options)
    player.name = known + "".join([f" {options[key]}" for key in sorted(options)])
    return player
