"""A game and its options in words, such as "Card Match · Deck: Animals · 4 pairs"."""

from typing import cast

from ..engine.game import Game
from ..engine.match import Match
from ..engine.playable import Playable
from ..engine.register import GAMES
from ..engine.words import capitalised, say
from ..table import menus


def in_words(game: Playable) -> str:
    """An option that was left as it comes is not mentioned."""
    first = next(game.deals()) if isinstance(game, Match) else cast(Game, game)
    parts = [GAMES.box(game.name).title]
    for option, value in sorted(first.options.items()):
        usual, _ = type(first).choices.get(option, (None, ()))
        if value != usual:
            parts.append(_option(first, option, value))
    if first.position:
        parts.append("A set position")
    if isinstance(game, Match):
        parts.append(_match(game))
    return " · ".join(parts)


def _option(game: Game, option: str, value: object) -> str:
    if option in ("players", "pairs"):
        return f"{value} {option}"
    box = GAMES.box(game.name)
    words = say(menus.value_label(option, value, box))
    if option == "deck" and box.takes_decks and value not in GAMES.decks:
        # The deck is not here, but its name, such as farm-animals-12-1e8bdd, has its title.
        words = capitalised(str(value).rsplit("-", 2)[0].replace("-", " "))
    return f"{say(menus.option_label(option, box))}: {words}"


def _match(match: Match) -> str:
    if match.style == "wins":
        return f"First to {match.to} wins" if match.to != 1 else "First to win"
    return f"Out at {match.to} points" if match.style == "points" else "A knock-out"
