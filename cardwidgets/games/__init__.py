"""The built-in games. Each has a label here, and a folder with all the rest."""

from ..engine.register import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Label:
    """It takes the place of a game's Box in the register, and holds only what a menu lists.

    Asking it for any other part imports the game's box.py, so only the game in play is loaded.
    """

    built_in = True

    def __init__(self, name: str, title: str, tagline: str, cover: str, players: str) -> None:
        self.name, self.title, self.tagline = name, title, tagline
        self.cover, self.players = tuple(cover.split()), tuple(players.split())

    def player(self, name: str) -> type:
        if self.name == "matatu":
            from .matatu import player
        else:
            from .memory import player
        return player(name)

    def as_text(self, shown: "Any") -> str:
        from ..table.text import as_text

        return as_text(shown)

    def __getattr__(self, part: str) -> object:
        if part.startswith("_"):  # copy and pickle ask for such names before `name` is set
            raise AttributeError(part)
        if self.name == "matching-cards":
            from .matching_cards.box import BOX
        elif self.name == "card-match":
            from .card_match.box import BOX
        else:
            from .matatu.box import BOX
        return getattr(BOX, part)


_MEMORY_PLAYERS = "forgetful easy medium hard perfect"
BUILT_IN: "list[Any]" = [
    Label("matching-cards", "Matching Cards", "26 pairs, and 52 lives", "QH QD", _MEMORY_PLAYERS),
    Label(
        "card-match",
        "Card Match",
        "Find pairs, alone or in turns",
        "red-plus blue-equals red-plus",
        _MEMORY_PLAYERS,
    ),
    Label(
        "matatu",
        "Matatu",
        "Follow suit or rank, and go out first",
        "2C 7H AS",
        "beginner sharp expert",
    ),
]
GAMES.boxes += BUILT_IN
