"""From a game, a deck or a walkthrough in Python to what a room is opened with."""

from collections.abc import Iterable

from cardwidgets.analysis.checker import check_game
from cardwidgets.classroom.walkthrough.course import course_for
from cardwidgets.classroom.walkthrough.step import Step
from cardwidgets.decks import Deck, register
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.register import GAMES
from cardwidgets.screen.arguments import game_from
from cardwidgets.table.players import bot

from .choice import Choice, checksum_of, usual_game_for_a_deck
from .links import query_for, read_query, wanted_by

_SAMPLE_DEALS, _SAMPLE_MOVES = range(1, 6), 200


def choice_for(subject: object, opponent: str | None = None) -> Choice:
    """Raises a TypeError or a ValueError that names the cause."""
    if isinstance(subject, Deck):
        name = register(subject).name
        choice = Choice({"game": usual_game_for_a_deck(), "deck": name}, name)
    elif isinstance(subject, Playable):
        choice = _for_a_game(game_from(subject, "room"))
    elif isinstance(subject, str):
        choice = Choice({"walkthrough": wanted_by({"walkthrough": subject.lower()}).walkthrough})
    elif isinstance(subject, Step | Iterable) and not isinstance(subject, dict):
        choice = Choice({}, steps=tuple(course_for(subject).steps))
    else:
        kind = (
            f"the class {subject.__name__}" if isinstance(subject, type) else type(subject).__name__
        )
        raise TypeError(
            "room needs a game such as cw.Matatu(), a match, a cw.deck, a walkthrough's name or a "
            f"list of cw.Step, not {kind}."
        )
    if opponent is None:
        return choice
    if "game" not in choice.fields or not isinstance(opponent, str):
        raise ValueError('An opponent needs a game, and is a built-in player, such as "sharp".')
    choice = choice._replace(fields=choice.fields | {"opponent": opponent.lower()})
    wanted_by(choice.fields)
    return choice


def _for_a_game(game: Playable) -> Choice:
    deck = str(game.options.get("deck")) if game.options.get("deck") in GAMES.decks else ""
    query = query_for(game, [], served_deck=deck)
    if query is None or game.move_number:
        raise ValueError(
            "A room starts from a fresh deal, so it cannot take a set position or a game that has "
            "begun. Give it game.new_deal(), or ask the class about this one with a cw.Step."
        )
    fields = read_query(query)
    if GAMES.box(game.name).rules().choices.get("players", [0])[0] == game.players:
        del fields[
            "players"
        ]  # so that shared tables can seat two at a game that is usually for one
    if game.deal_was_random:  # so the room picks, and running the cell again is the same lesson
        del fields["deal"]
    return Choice(fields, deck, "" if game.built_in else _checked(game))


def _checked(game: Playable) -> str:
    """Check someone's own game. Returns a checksum of how it plays, which follows its rules."""
    checked = check_game(GAMES.box(game.name).rules())
    if checked.problems:
        raise ValueError(f"{checked}\nSo no room is opened for it.")
    player, samples = bot("random"), [game.new_deal(deal) for deal in _SAMPLE_DEALS]
    for sample in samples:
        while not sample.over and sample.move_number < _SAMPLE_MOVES:
            sample.play(player(sample.view()))
    return checksum_of(" ".join(sample.record() for sample in samples))
