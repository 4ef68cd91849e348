"""One random game, watched for mistakes."""

from __future__ import annotations

import random
import traceback
from collections import Counter
from typing import Any

from ...engine.game import Game
from ...engine.playable import IllegalMove
from ...engine.records import load
from ...engine.register import GAMES
from ...engine.words import Refusal
from ..report import shorten
from ..time_limit import OutOfTime, TimeLimit
from .found import Found, Problem
from .keeping import (
    NOT_RANDOM,
    SET_IN_START,
    cards_of,
    check_deal,
    defaults_of,
    first_difference,
    state_of,
)
from .leaks import Eyes
from .sights import sight_of
from .twins import deal_twin

_WATCHED_MOVES = 200  # of each game; the rest are only played
_USE_TRANSFER = "Move cards only with self.transfer() or self.draw()."


class Trial:
    def __init__(
        self, rules: type[Game], deal: int, options: dict[str, Any], limit: TimeLimit
    ) -> None:
        self.rules, self.deal, self.options, self.limit = rules, deal, options, limit
        self.dice = random.Random(deal)
        self.records: list[str] = []  # from the deal, and after each move that was watched
        self.announced: set[str] = set()
        self.doing = "Dealing"

    @property
    def record(self) -> str:
        return self.records[-1] if self.records else ""

    def run(self, seat: int) -> Problem | None:
        """The first thing that goes wrong. `seat` counts round the table to the one to watch."""
        try:
            self._play(seat)
        except Found as found:
            record = self.record if found.move_number is None else self.records[found.move_number]
            return Problem(found.kind, found.words, record)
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

    def _play(self, seat: int) -> None:
        box = GAMES.find(getattr(self.rules, "name", ""))
        if not box or box.rules() is not self.rules:
            words = "Put @cw.game on the line above the class, and give it a name of its own."
            raise Found("unregistered", words)
        game: Game = self.limit.call(lambda deal: self.rules(deal, **self.options), self.deal)
        self.records.append(game.record())
        _check_names(game)
        check_deal(game, *self.limit.call(lambda mixed: self._twin(game, mixed), set()))
        eyes = Eyes(game, game.seats[seat % len(game.seats)], self.dice)
        self._watch(game, eyes)
        self.announced = eyes.compare_with_twins(
            lambda cards: self._twin(game, cards)[0], self.limit
        )
        self._finish(game)

    def _twin(self, game: Game, mixed: set[str]) -> tuple[Game, Counter[str]]:
        return deal_twin(game, self.options, mixed, self.dice)

    def _watch(self, game: Game, eyes: Eyes) -> None:
        """Play the first moves with every check. Then take them back, and play them again."""
        states = []
        while not game.over and game.move_number < _WATCHED_MOVES:
            self.doing = "Making a view"
            states.append(state_of(game))
            self.limit.call(_check_turn, game)
            self.limit.call(game.view, game.turn)
            self._check_unchanged(game, states[-1])
            self.limit.call(Eyes.look, eyes)
            hand, place = game.hands[game.turn][:], self.dice.randrange(len(game.moves()))
            move = game.moves()[place]
            self._move(game, move)
            eyes.note_move(move, place, hand)
        states.append(state_of(game))

        self.doing = "Undoing moves, and making them again,"
        moves, defaults = list(game.each_move()), defaults_of(game)
        self.limit.call(game.rewind, 0)
        for number, state in enumerate(states):
            name = first_difference(defaults | state, state_of(game))
            if not name and number < len(moves):
                sight = eyes.sights[number]
                again = sight_of(game, eyes.seat, sight.refused)
                name = first_difference(sight.given, again.given)
            if name:
                words = (
                    f"After undo, the same moves gave a different game: {name} was not the same."
                )
                raise Found("undo", f"{words} {SET_IN_START} {NOT_RANDOM}")
            if number < len(moves):
                self.limit.call(game.play, moves[number])

    def _check_unchanged(self, game: Game, before: dict[str, str]) -> None:
        if name := first_difference(before, state_of(game)):
            raise Found(
                "looking",
                f"Just looking at the game changed {name}, so a replay would be different. "
                "Change things only in start() and apply(), never in show() or legal_moves().",
            )

    def _move(self, game: Game, move: object) -> None:
        before = _piles_of(game)
        self.doing = f'The next move, "{move}",'
        try:
            self.limit.call(game.play, move)
        except IllegalMove:
            words = f'apply() refused "{move}", which legal_moves() had listed. '
            raise Found("refused", words + "Leave that move out of the list.") from None
        self.records.append(game.record())
        _check_names(game)
        _check_cards(game, before, move)

    def _finish(self, game: Game) -> None:
        self.doing, cards = "A later move", cards_of(game)
        while not game.over:
            self.limit.call(_check_turn, game)
            self.limit.call(game.play, self.dice.choice(game.moves()))
        if game.ending == "move-limit":
            words = f"Games go on for {game.move_limit:,} moves. Is self.finish() ever called?"
            raise Found("long", words)
        self.records.append(game.record())
        _check_none_lost(cards, cards_of(game), "late in the game")
        for winner in game.winners:
            if winner not in game.seats:
                words = f"The winner is {winner!r}. Give self.finish() a seat's number, or None."
                raise Found("winner", words)
        self.doing = "Making a view of the finished game"
        for seat in game.seats:
            self.limit.call(game.view, seat)
        self.doing = "Replaying the record"
        try:
            name = first_difference(state_of(game), state_of(self.limit.call(load, self.record)))
        except Refusal:
            name = "the way that it went"
        if name:
            raise Found(
                "replay",
                f"Loading its record gave a different game: {name} was not the same. Make each "
                f"move a card, a number or plain text. {NOT_RANDOM} {SET_IN_START}",
            )


def _piles_of(game: Game) -> dict[str, list[Any]]:
    return {pile.name: pile.cards[:] for pile in game.piles_and_hands}


def _check_names(game: Game) -> None:
    for name in vars(game):
        if callable(getattr(Game, name, None)) and name not in "pile draw shuffled turn_up".split():
            words = f"self.{name} hides the engine's own {name}(). Call yours something else."
            raise Found("name", words)
    held = [pile.cards for pile in game.piles_and_hands if pile.owner is not None]
    if len(game.hands) != len(held) or any(a is not b for a, b in zip(game.hands, held)):
        words = "A hand was replaced by a new list. Fill it with self.draw() or self.transfer()."
        raise Found("replaced", words)


def _check_turn(game: Game) -> None:
    if game.turn not in game.seats:
        raise Found("turn", f"self.turn is {game.turn!r}, which is no seat. Use self.next_turn().")
    if not isinstance(game.legal_moves(), list):
        raise Found("moves", "legal_moves() must return a list.")
    if not game.moves():
        words = f"Play is stuck: seat {game.turn} has no legal move, but the game is not over. "
        raise Found("stuck", words + 'Call self.finish(), or allow a move such as "pass".')


def _check_cards(game: Game, before: dict[str, list[Any]], move: object) -> None:
    after = _piles_of(game)
    old = Counter(card for cards in before.values() for card in cards)
    _check_none_lost(old, cards_of(game), f'after the move "{move}"')
    sizes = Counter({name: len(cards) for name, cards in before.items()})
    for transfer in game.transfers(game.turn):
        sizes[transfer.source] -= 1
        sizes[transfer.target] += 1
    if any(sizes[name] != len(cards) for name, cards in after.items()):
        words = f'After the move "{move}", a card changed piles without the table being told. '
        raise Found("untold", words + _USE_TRANSFER)


def _check_none_lost(old: Counter[Any], new: Counter[Any], when: str) -> None:
    if gone := old - new:
        raise Found("vanished", f"{next(iter(gone))} vanished {when}. {_USE_TRANSFER}")
    if extra := new - old:
        raise Found("appeared", f"{next(iter(extra))} came from nowhere {when}. {_USE_TRANSFER}")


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
