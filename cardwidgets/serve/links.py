"""A link's query, such as `game=matatu&rules=joker&deal=42&opponent=sharp`, and its meaning.

Anyone can write one, so each value is matched against the register, and is used in no other way.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from cardwidgets.analysis.report import shorten
from cardwidgets.analysis.teaching import taught_by
from cardwidgets.engine.game import Game
from cardwidgets.engine.match import Match
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.reading import choose
from cardwidgets.engine.register import GAMES, Box
from cardwidgets.screen.host import deal_of_the_day
from cardwidgets.screen.opponents import sit_down
from cardwidgets.table.players import player_names

_PERSON = "person"
# Added by earlier releases, by Jupyter or Voilà, and by the sites that a link is posted on.
_NOT_OURS = re.compile(r"tab|token|theme|template|utm_.*|.*clid")


class Wanted(NamedTuple):
    """With neither a game nor a walkthrough, it is the chooser."""

    game: Playable | None = None
    opponents: list[str | None] | None = None  # for the other seats; None for the usual ones
    walkthrough: str = ""
    seat: int | None = None  # the visitor's. A link counts seats from 1, and this from 0.


def read_query(query: str, usual: str = "") -> dict[str, str]:
    """Its fields. If they name no game or walkthrough, they are added to those of `usual`."""
    fields: dict[str, str] = {}
    for typed, value in parse_qsl(query, keep_blank_values=True):
        name, value = typed.strip().lower().replace("-", "_"), value.strip().lower()
        if _NOT_OURS.fullmatch(name):
            continue
        if fields.setdefault(name, value) != value:
            raise ValueError(
                f"{_quoted(name)} is given twice: {_quoted(fields[name])} and {_quoted(value)}."
            )
    if usual and not fields.keys() & {"game", "walkthrough"}:
        return read_query(usual) | fields
    return fields


def wanted_by(fields: Mapping[str, str]) -> Wanted:
    """Raises a ValueError that names the cause, if the fields make no sense."""
    rest = dict(fields)
    if "walkthrough" in rest:
        name = choose("walkthrough", _hyphenated(rest.pop("walkthrough")), list(taught_by()))
        if rest:
            raise ValueError(f"A walkthrough goes alone, with no {shorten(', '.join(rest))}.")
        return Wanted(walkthrough=name)
    if not rest:
        return Wanted()
    if "game" not in rest:
        raise ValueError(f"No game is named, to go with {shorten(', '.join(rest))}.")

    box = GAMES.box(choose("game", _hyphenated(rest.pop("game")), [b.name for b in GAMES.boxes]))
    opponents, seat = rest.pop("opponent", None), rest.pop("seat", None)
    game = _deal(box, rest)
    return Wanted(
        game,
        None if opponents is None else _opponents(opponents, game),
        seat=None if seat is None else choose("seat", seat, range(1, game.players + 1)) - 1,
    )


def query_for(
    game: Playable, opponents: Sequence[str | None], seat: int = 0, served_deck: str = ""
) -> str | None:
    """None if no link can carry it: a set position, or a deck or player that only one page has."""
    fields = game.fields()
    if (deck := fields.get("deck")) and GAMES.box(game.name).takes_decks:
        built_in = GAMES.box(game.name).rules().choices["deck"][1]
        if deck not in (*built_in, served_deck):
            return None
    if fields.keys() - {*game.options, "match", "to"} or set(opponents) - {None, *player_names()}:
        return None
    fields = {"game": game.name, **fields, "deal": game.deal}
    if opponents:
        fields["opponent"] = " ".join(opponent or _PERSON for opponent in opponents)
    if seat:
        fields["seat"] = seat + 1
    return urlencode({name: str(value).lower() for name, value in fields.items()})


def link_to(
    game: Playable, opponents: Sequence[str | None], seat: int = 0, served_deck: str = ""
) -> str | None:
    """The same, as an address on this site."""
    query = query_for(game, opponents, seat, served_deck)
    return query and "?" + query


def _deal(box: Box, fields: dict[str, str]) -> Playable:
    deal = fields.pop("deal", None)
    style, to = fields.pop("match", None), fields.pop("to", None)
    rules = box.rules()
    options = {}
    for name, value in fields.items():
        if name not in rules.choices:
            known = ", ".join(["deal", "opponent", "seat", "match", *rules.choices])
            raise ValueError(f"{box.title} has no option called {_quoted(name)}. It has {known}.")
        allowed = rules.choices[name][1]
        if name == "deck" and box.takes_decks:
            allowed = *allowed, *GAMES.decks
        options[name] = choose(name, value, allowed)
    game: Game = rules(deal_of_the_day() if deal == "today" else deal, **options)
    if style is not None:
        return Match(game, style, None if to is None else choose("to", to, range(1, 1001)))
    if to is not None:
        raise ValueError('"to" is the target of a match, so it needs match=wins or match=points.')
    return game


def _opponents(typed: str, game: Playable) -> list[str | None]:
    """One for each other seat, or one for them all."""
    known = [*player_names(), _PERSON]
    names = [choose("opponent", name, known) for name in typed.replace(",", " ").split() or [""]]
    opponents = [None if name == _PERSON else name for name in names]
    if len(opponents) == 1 and game.players > 1:
        opponents *= game.players - 1
    sit_down(game, opponents)  # it refuses a wrong count, or a player of another game
    return opponents


def _quoted(typed: str) -> str:
    return f'"{shorten(typed)}"'


def _hyphenated(name: str) -> str:
    return "-".join(name.replace("_", " ").split())
