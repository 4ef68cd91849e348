"""Finding out whether a seat is given anything about cards that it has never seen.

The test is to move those cards about. Nothing that the seat is given should change. That is done
in two ways: in the game as it stands, and in a twin, which is played again from the deal. A twin
also finds what the rules worked out earlier and kept.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import Any

from ...engine.game import Game
from ..time_limit import TimeLimit
from .found import Found
from .sights import MOVE, REFUSAL, WHOLE_GAME, WORDS, Sight, as_text, names_in, sight_of

_NEVER_ANNOUNCED = {"view.scores", "view.moves", "view.piles", "view.hand", "view.transfers"}
_CHANGES = "changes when cards that the player has not seen are swapped"
_SHOW_IT = "If everyone is meant to see it, turn it up with self.turn_up(), or move it face up."
_ADVICE = {
    "view.scores": "Everyone sees the scores. Count hidden cards only when the game ends, or say "
    "what they count in the text that apply() returns.",
    "view.moves": "Make legal_moves() from what the player can see. A move can name a face-down "
    'card by its place, as in "@2#3".',
    "view.piles": "Leave view.piles as it is. To show a pile, make it with face_up=True.",
    MOVE: 'Spell a card in a move as "7H", and the other players are told only "a card".',
    WORDS: f"Everyone is told that text, so leave the card out. {_SHOW_IT}",
    REFUSAL: "Explain a refusal from what that player can see.",
}
_USUAL_ADVICE = "In show(), use only that player's own hand and the cards that are face up."


class Eyes:
    """One seat, watching one game. It keeps a sight from before each move."""

    def __init__(self, game: Game, seat: int, dice: random.Random) -> None:
        self.game, self.seat, self.dice = game, seat, dice
        self.sights: list[Sight] = []
        self._cards = [card for pile in game.piles_and_hands for card in pile.cards]
        self._seen: set[str] = set()
        self._unseen: list[set[str]] = []  # at each sight
        self._moves: list[tuple[object, int]] = []  # each, and its place among the legal moves
        self._spoken: set[str] = set()  # cards that a player asked for, or claimed to have

    def look(self) -> None:
        """Take a sight of the game as it stands, and check it."""
        game, seat = self.game, self.seat
        for pile in game.piles_and_hands:
            self._seen.update(str(card) for card in pile.cards if pile.shows_to(seat, card))
        self._seen.update(str(transfer.card) for transfer in game.transfers(seat))
        self._unseen.append(set(map(str, self._cards)) - self._seen)
        sight = sight_of(game, seat, self._illegal_moves())
        self.sights.append(sight)

        for part, text in sight.given.items():
            if WHOLE_GAME in text:
                raise self._leak(part, "holds the whole game", "Give it a copy of just one fact.")
        with self._unseen_cards_mixed():
            mixed = self._second_sight()
        for part in _changed(sight, mixed):
            raise self._leak(part, _naming(part, sight, mixed, self._unseen[-1]) or _CHANGES)
        if game.move_number < 2 * game.players:
            game.deal += 1
            other_deal = self._second_sight()
            game.deal -= 1
            for part in _changed(sight, other_deal):
                advice = "Anyone could work out all the cards from it. Leave out self.deal."
                raise self._leak(part, "depends on the deal number", advice)

    def note_move(self, move: object, place: int, hand_before: list[Any]) -> None:
        self._moves.append((move, place))
        mover = self.game.history[-1].player
        parted_with = set(map(str, hand_before)) - set(map(str, self.game.hands[mover]))
        self._spoken |= set(names_in(as_text(move))) - parted_with

    def compare_with_twins(self, deal: Callable[[set[str]], Game], limit: TimeLimit) -> set[str]:
        """Returns the parts that seem to announce something on purpose, such as which is trumps."""
        announced: set[str] = set()
        for mixed, last in self._twins_to_try():
            try:
                announced |= self._follow(limit.call(deal, mixed), mixed, last, limit)
            except Found:
                raise
            except Exception:  # the rules need not cope with a deal that they could never make
                continue
        return announced

    def _twins_to_try(self) -> Iterator[tuple[set[str], int]]:
        """The cards to mix, and the last sight to compare."""
        dice, unseen = self.dice, self._unseen
        mentions: dict[str, dict[str, int]] = defaultdict(dict)  # part: card: its first sight
        for number, sight in enumerate(self.sights):
            for part, text in sight.given.items():
                for card in sorted(unseen[number].intersection(names_in(text))):
                    mentions[part].setdefault(card, number)
        # A sentence such as "Avoid the Q♠" names a card wherever it is. A leak follows the card.
        for cards in mentions.values():
            for card, number in dice.choices(list(cards.items()), k=2):
                for other in dice.choices(sorted(unseen[number]), k=3):
                    yield {card, other}, number
        last = len(unseen) - 1
        for number in 0, min(last, self.game.players), dice.randint(0, last):
            yield unseen[number], number
        for number in dice.choices(range(last + 1), k=2):  # a small change lasts for more moves
            yield set(dice.sample(sorted(unseen[number]), min(2, len(unseen[number])))), number

    def _follow(self, twin: Game, mixed: set[str], last: int, limit: TimeLimit) -> set[str]:
        """Play the twin for as long as the seat could not tell it from the real game."""
        for number, sight in enumerate(self.sights[: last + 1] if len(mixed) > 1 else []):
            if number:
                (move, place), legal = self._moves[number - 1], twin.moves()
                limit.call(twin.play, move if move in legal else legal[place])
            other = limit.call(lambda refused: sight_of(twin, self.seat, refused), sight.refused)
            if other.table != sight.table:
                break
            changed = _changed(sight, other)
            for part in changed:
                if fault := _naming(part, sight, other, mixed - self._spoken):
                    advice = _ADVICE.get(part, f"Leave that card out. {_SHOW_IT}")
                    raise self._leak(part, fault, advice, number)
            if MOVE in changed:  # a player made another choice
                break
            if announced := set(changed) - _NEVER_ANNOUNCED:
                return announced
            for part in changed:
                raise self._leak(part, _CHANGES, move_number=number)
        return set()

    def _illegal_moves(self) -> list[object]:
        """A few that this seat might try: its own cards, other cards, and earlier moves."""
        game = self.game
        if game.turn != self.seat or type(game).why_not is Game.why_not:
            return []
        kinds = game.hands[self.seat], self._cards, [move for move, _ in self._moves]
        tries: list[object] = [self.dice.choice(kind) for kind in kinds if kind]
        return [move for move in [*tries, "draw"] if move not in game.moves()]

    def _second_sight(self) -> Sight:
        with suppress(Exception):  # the rules need not cope with cards that moved by themselves
            return sight_of(self.game, self.seat, self.sights[-1].refused)
        return self.sights[-1]

    @contextmanager
    def _unseen_cards_mixed(self) -> Iterator[None]:
        piles, unseen = self.game.piles_and_hands, self._unseen[-1]
        lists = [cards for pile in piles for cards in (pile.cards, pile.face_down) if cards]
        before = [cards[:] for cards in lists]
        hidden = list(dict.fromkeys(card for card in self._cards if str(card) in unseen))
        swaps = dict(zip(hidden, self.dice.sample(hidden, len(hidden))))
        try:
            for cards in lists:
                cards[:] = [swaps.get(card, card) for card in cards]
            with suppress(Exception):
                self.game.look_again()
            yield
        finally:
            for cards, kept in zip(lists, before):
                cards[:] = kept
            self.game.look_again()

    def _leak(
        self, part: str, fault: str, advice: str = "", move_number: int | None = None
    ) -> Found:
        advice = advice or _ADVICE.get(part, _USUAL_ADVICE)
        words = f"Seat {self.seat} is given a secret: {part} {fault}. {advice}"
        return Found("leak", words, move_number)


def _naming(part: str, sight: Sight, other: Sight, mixed: set[str]) -> str | None:
    """If this part names a mixed card where the other sight does not, the words to say so."""
    cards, others = (
        [name for name in names_in(each.given.get(part, "")) if name in mixed]
        for each in (sight, other)
    )
    for card, other_card in zip_longest(cards, others):
        if card and card != other_card:
            return f"names {card}, which that player has not seen"
    return None


def _changed(sight: Sight, other: Sight) -> list[str]:
    return [
        part for part in sight.given | other.given if sight.given.get(part) != other.given.get(part)
    ]
