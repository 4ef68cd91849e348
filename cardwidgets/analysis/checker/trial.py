"""One random game, watched for mistakes."""

from __future__ import annotations

import random
import traceback
from collections import Counter
from typing import Any, NamedTuple

from ...engine.game import Game
from ...engine.playable import IllegalMove
from ...engine.records import load
from ...engine.register import GAMES
from ...engine.words import Refusal
from ..report import shorten
from ..time_limit import OutOfTime, TimeLimit
from .leaks import Eyes

_WATCHED_MOVES = 200  # of each game; the rest are only played


class Problem(NamedTuple):
    kind: str
    words: str
    record: str


class _Found(Exception):
    """Its args are a problem's kind and words."""


class Trial:
    def __init__(
        self, rules: type[Game], deal: int, options: dict[str, Any], limit: TimeLimit
    ) -> None:
        self.rules, self.deal, self.options, self.limit = rules, deal, options, limit
        self.record = ""
        self.doing = "Dealing"

    def run(self, dice: random.Random) -> Problem | None:
        """The first thing that goes wrong."""
        try:
            self._play(dice)
        except _Found as found:
            return Problem(found.args[0], found.args[1], self.record)
        except OutOfTime as error:
            words = f"{self.doing} never finished{_place_of(error)}. Can that loop ever end?"
            return Problem("slow", words, self.record)
        except Exception as error:
            if (
                isinstance(error, Refusal)
                and error.rule.startswith("bad-")
                and not _place_of(error)
            ):
                raise  # the options that the checker was given
            cause = f"{type(error).__name__}: {shorten(str(error), 300)}"
            return Problem("error", f"{self.doing} failed{_place_of(error)}. {cause}", self.record)
        return None

    def _play(self, dice: random.Random) -> None:
        box = GAMES.find(getattr(self.rules, "name", ""))
        if not box or box.rules() is not self.rules:
            words = "Put @cw.game on the line above the class, and give it a name of its own."
            raise _Found("unregistered", words)
        game: Game = self.limit.call(lambda deal: self.rules(deal, **self.options), self.deal)
        self.record = game.record()
        eyes = Eyes(game, dice)
        _check_names(game)
        while not game.over:
            _check_turn(game)
            if len(game.history) >= _WATCHED_MOVES:
                self.limit.call(game.play, dice.choice(game.moves()))
                continue
            self.doing = "Making a view"
            if leak := eyes.leak():
                raise _Found("leak", leak)
            self._move(game, dice.choice(game.moves()))
            eyes.watch()
            self.doing = "A later move"
        if game.ending == "move-limit":
            words = f"Games go on for {game.move_limit:,} moves. Is self.finish() ever called?"
            raise _Found("long", words)
        self.record = game.record()
        if any(winner not in game.seats for winner in game.winners):
            words = f"The winner is {game.winner!r}. Give self.finish() a seat's number, or None."
            raise _Found("winner", words)
        self.doing = "Replaying the record"
        self._check_replay(game)

    def _move(self, game: Game, move: object) -> None:
        before = _piles_of(game)
        self.doing = f'The next move, "{move}",'
        try:
            self.limit.call(game.play, move)
        except IllegalMove:
            words = f'apply() refused "{move}", which legal_moves() had listed.'
            raise _Found("refused", words) from None
        self.record = game.record()
        _check_names(game)
        _check_cards(game, before, move)

    def _check_replay(self, game: Game) -> None:
        try:
            again = self.limit.call(load, self.record)
            same = (_piles_of(again), again.winners) == (_piles_of(game), game.winners)
        except Refusal:
            same = False
        if not same:
            raise _Found(
                "replay",
                "The same deal and moves gave a different game, so undo and records cannot work. "
                "Shuffle with self.shuffled(), not with random; set everything up in start(); and "
                "make each move a card, a number or plain text.",
            )


def _piles_of(game: Game) -> dict[str, list[Any]]:
    return {pile.name: pile.cards[:] for pile in game.piles_and_hands}


def _check_names(game: Game) -> None:
    for name in vars(game):
        if callable(getattr(Game, name, None)) and name not in "pile draw shuffled turn_up".split():
            words = f"self.{name} hides the engine's own {name}(). Call yours something else."
            raise _Found("name", words)
    held = [pile.cards for pile in game.piles_and_hands if pile.owner is not None]
    if len(game.hands) != len(held) or any(a is not b for a, b in zip(game.hands, held)):
        words = "A hand was replaced by a new list. Fill it with self.draw() or self.transfer()."
        raise _Found("replaced", words)


def _check_turn(game: Game) -> None:
    if game.turn not in game.seats:
        raise _Found("turn", f"self.turn is {game.turn!r}, which is no seat. Use self.next_turn().")
    if not isinstance(game.legal_moves(), list):
        raise _Found("moves", "legal_moves() must return a list.")
    if not game.moves():
        words = f"Play is stuck: seat {game.turn} has no legal move, but the game is not over. "
        raise _Found("stuck", words + 'Call self.finish(), or allow a move such as "pass".')


def _check_cards(game: Game, before: dict[str, list[Any]], move: object) -> None:
    after = _piles_of(game)
    old, new = (Counter(card for pile in p.values() for card in pile) for p in (before, after))
    advice = "Move cards only with self.transfer() or self.draw()."
    if gone := old - new:
        raise _Found("vanished", f'{next(iter(gone))} vanished after the move "{move}". {advice}')
    if extra := new - old:
        card = next(iter(extra))
        raise _Found("appeared", f'{card} came from nowhere after the move "{move}". {advice}')
    sizes = Counter({name: len(cards) for name, cards in before.items()})
    for transfer in game.transfers(game.turn):
        sizes[transfer.source] -= 1
        sizes[transfer.target] += 1
    if any(sizes[name] != len(cards) for name, cards in after.items()):
        words = f'After the move "{move}", a card changed piles without the table being told. '
        raise _Found("untold", words + advice)


def _place_of(error: BaseException) -> str:
    """The last line of the author's own that was reached."""
    places = traceback.walk_tb(error.__traceback__)
    ours = [str(frame.f_globals.get("__name__")).startswith("cardwidgets.") for frame, _ in places]
    lines = [
        line for line, skip in zip(traceback.extract_tb(error.__traceback__), ours) if not skip
    ]
    if not lines:
        return ""
    last = lines[-1]
    return f" at line {last.lineno}, in {last.name}()" + (f": {last.line}" if last.line else "")
