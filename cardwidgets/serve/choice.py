"""The game and the deck that the command asks for, checked before anything listens."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from cardwidgets.decks import Deck, read_deck, register
from cardwidgets.engine.register import GAMES

from .links import read_query, wanted_by
from .server import CannotServe
from .settings import Settings


@contextmanager
def settings_from(arguments: argparse.Namespace) -> Iterator[Settings]:
    """A deck is read and scaled once, and each kernel gets that copy."""
    try:
        deck = _deck(arguments) if arguments.deck else None
        query = _query(arguments, deck)
    except (OSError, ValueError) as refusal:
        raise CannotServe(str(refusal)) from None
    if not deck:
        yield Settings(query)
        return
    print(deck.summary())
    with tempfile.TemporaryDirectory(prefix="cardwidgets-") as folder:
        saved = Path(folder, "deck.json")
        saved.write_text(deck.saved(), encoding="utf-8")
        yield Settings(query, str(saved))


def _deck(arguments: argparse.Namespace) -> Deck:
    heading = arguments.heading == "yes" if arguments.heading else None
    return register(read_deck(arguments.deck, heading=heading, captions=arguments.captions))


def _query(arguments: argparse.Namespace, deck: Deck | None) -> str:
    """The game as a link would say it. A room gets one deal for everybody."""
    words = [arguments.game, *arguments.options] if arguments.game else []
    if words and "=" not in words[0]:
        words[0] = "game=" + words[0]
    if deck:
        words.append(f"deck={deck}")
    if arguments.deal is not None:
        words.append("deal=" + arguments.deal)
    fields = read_query(urlencode([word.partition("=")[::2] for word in words]))
    if deck and "game" not in fields:
        fields = {"game": _usual_game_for_a_deck(), **fields}
    game = wanted_by(fields).game
    if game and arguments.share:
        fields["deal"] = str(game.deal)
    return urlencode(fields, safe=",")


def _usual_game_for_a_deck() -> str:
    """One that any number can play."""
    boxes = [box for box in GAMES.boxes if box.takes_decks]
    return max(boxes, key=lambda box: "players" in box.rules().choices).name
