"""The game and the deck that the command asks for, checked before anything listens."""

import argparse
import hashlib
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

from cardwidgets.engine.register import GAMES

from .links import read_query, wanted_by
from .server import CannotServe

if TYPE_CHECKING:
    from cardwidgets.classroom.walkthrough.step import Step

_SECONDS_A_MOVE = 2


class Choice(NamedTuple):
    fields: dict[str, str]  # as a link would give them
    deck: str = ""  # the name of the deck that is served
    checksum: str = ""  # of the file with someone's own game
    together: bool = False  # classmates share tables
    steps: "tuple[Step, ...]" = ()  # a teacher's own walkthrough, in place of any fields

    def seconds_allowed(self) -> float | None:
        """How long someone's own game may take over a move. A built-in game needs no limit."""
        return _SECONDS_A_MOVE if self.checksum else None

    def query(self) -> str:
        return urlencode(self.fields, safe=",")

    def with_a_deal(self) -> "Choice":
        """A room has one deal for everybody. But each shared table has its own, by default."""
        if self.together and "deal" not in self.fields:
            return self
        game = wanted_by(self.fields).game
        return self._replace(fields=self.fields | {"deal": str(game.deal)}) if game else self

    def command(self) -> str:
        """It is the same for two commands that ask for the same lesson."""
        if self.steps:  # not their positions, whose hidden cards may be shuffled anew each time
            asked = [(step.words, step.right_answers()) for step in self.steps]
            return "steps=" + checksum_of(ascii(asked))
        fields = self.with_a_deal().fields if "deal" in self.fields else self.fields
        words = urlencode(sorted(fields.items())), self.checksum, "together" * self.together
        return " ".join(filter(None, words))

    def shared(self) -> "Choice":
        """The same game at shared tables. One that is usually played alone is played by two."""
        fields, wanted = self.fields, wanted_by(self.fields)
        if not wanted.game:
            raise CannotServe("Shared tables need a game. Name one, as in: matatu players=4.")
        if wanted.game.players == 1:
            box = GAMES.box(wanted.game.name)
            if "players" in fields or 2 not in box.rules().choices.get("players", (1, ()))[1]:
                raise CannotServe(f"This game of {box.title} is for one, so it cannot be shared.")
            fields = fields | {"players": "2"}
        if "seat" in fields:
            raise CannotServe("Students are seated as they arrive, so leave out seat=.")
        if len(set(filter(None, wanted.opponents or ()))) > 1:
            raise CannotServe(
                "One computer player takes the free seats, so name only one opponent."
            )
        return self._replace(fields=fields, together=True)


def checksum_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def choice_from(arguments: argparse.Namespace) -> Choice:
    words = [arguments.game, *arguments.options] if arguments.game else []
    if words and "=" not in words[0]:
        words[0] = "game=" + words[0]
    if arguments.deal is not None:
        words.append("deal=" + arguments.deal)
    usual_game = deck = checksum = ""
    try:
        if arguments.deck:
            usual_game, deck = usual_game_for_a_deck(), _register_deck(arguments)
            words.append(f"deck={deck}")
        if arguments.game_file:
            from .own_game import load_games  # the checker takes a while to load

            names, checksum = load_games(arguments.game_file)
            usual_game = names[-1]  # any others are likely to be what it builds on
        fields = read_query(urlencode([word.partition("=")[::2] for word in words]))
        if usual_game and not fields.keys() & {"game", "walkthrough"}:
            fields = {"game": usual_game, **fields}
        wanted_by(fields)
    except (OSError, ValueError) as refusal:
        raise CannotServe(str(refusal)) from None
    choice = Choice(fields, deck, checksum)
    return choice.shared() if arguments.together else choice


def _register_deck(arguments: argparse.Namespace) -> str:
    from cardwidgets.decks import read_deck, register

    heading = arguments.heading == "yes" if arguments.heading else None
    deck = register(read_deck(arguments.deck, heading=heading, captions=arguments.captions))
    print(deck.summary())
    return deck.name


def usual_game_for_a_deck() -> str:
    """One that any number can play."""
    boxes = [box for box in GAMES.boxes if box.takes_decks]
    return max(boxes, key=lambda box: "players" in box.rules().choices).name
