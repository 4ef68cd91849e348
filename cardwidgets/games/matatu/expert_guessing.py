"""Guessing the hidden cards of a Matatu game from one player's view."""

import random
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.register import GAMES
from .rules import Matatu
from .specials import card_of
from .view import MatatuView

_TRUST = 0.92  # how often a draw means "I cannot play". It falls when a player is seen to bluff.


class Hidden(NamedTuple):
    hands: dict[int, list[Card]]  # by seat
    stock: list[Card]


class Guesser:
    """Deals games that look the same as the view. The same view gives the same guesses."""

    def __init__(self, view: MatatuView, seed: str = "") -> None:
        self.view = view
        self.dice = random.Random(" ".join([seed, *view.hand, "/", *view.played]))
        self.game = _table_for(view)
        shown = {*view.hand, *view.discards, view.cut_card if view.cut_card_under else None}
        self.unseen = [card for card in self.game.switches.deck if card not in shown]
        self.trust = {seat: _TRUST for seat in view.seats if seat != view.player}
        self.ruled_out = self._read_draws()
        self.empty_draws = 0
        for event in view.history:
            found_none = not event.drawn and (event.move == "draw" or event.kind == "eased")
            self.empty_draws = (0 if event.card else self.empty_draws) + 1 if found_none else 0

    def knows_the_rules(self) -> bool:
        """Whether guessed games allow the same moves. If its class was replaced, they may not."""
        return self.deal(Hidden({}, [])).moves() == self.view.moves

    def _read_draws(self) -> dict[int, list[set[Card]]]:
        """For each hidden card, what it is probably not, since its holder drew instead."""
        view = self.view
        hands: dict[int, list[set[Card]]] = {}
        for seat in self.trust:
            gained = sum(e.drawn - bool(e.card) for e in view.history if e.player == seat)
            hands[seat] = [set() for _ in range(view.hand_sizes[seat] - gained)]

        probe = self.game  # holds every card, so its legal moves are all the cards that fit
        probe.hands[probe.turn][:] = probe.switches.deck
        probe.top = None if view.cut_card_under else view.cut_card
        probe.suit = view.cut_suit
        for event in view.history:
            held = hands.get(event.player)
            if held is not None:
                if event.card:
                    able = [not_these for not_these in held if event.card not in not_these]
                    held.remove((able or held)[0])
                    self.trust[event.player] *= 1 if able else 0.6
                elif probe.top:
                    fitting = {card_of(move) or move for move in probe.legal_moves()}
                    held[:] = [not_these | fitting for not_these in held]
                held += [set() for _ in range(event.drawn)]
            if event.card:
                probe.top = event.card
                probe.suit = None if event.kind == "blocked" else event.move.suit
            probe.penalty = int(event.kind in ("two", "pick"))  # any penalty allows the same cards
        probe.hands[probe.turn].clear()
        return {seat: sorted(held, key=len, reverse=True) for seat, held in hands.items()}

    def guess(self) -> Hidden:
        stock = self.unseen[:]
        hands: dict[int, list[Card]] = {seat: [] for seat in self.trust}
        for seat, hand in hands.items():
            for not_these in self.ruled_out[seat] if self.dice.random() < self.trust[seat] else ():
                if possible := [card for card in stock if card not in not_these]:
                    hand.append(self.dice.choice(possible))
                    stock.remove(hand[-1])
        self.dice.shuffle(stock)
        for seat, hand in hands.items():
            while stock and len(hand) < self.view.hand_sizes[seat]:
                hand.append(stock.pop())
        return Hidden(hands, stock[: self.view.stock_size])

    def deal(self, hidden: Hidden) -> Matatu:
        """Set up the game in the view with these hidden cards. Every call reuses the one game."""
        game, view = self.game, self.view
        for seat, hand in [(view.player, view.hand), *hidden.hands.items()]:
            game.hands[seat][:] = hand
        game.stock[:], game.discards[:] = hidden.stock, view.discards
        game.history, game.move_number = view.history, view.move_number
        game.top, game.suit, game.direction = view.top, view.suit, view.direction
        game.turn, game.penalty, game.has_drawn = view.turn, view.penalty, view.has_drawn
        game.over, game.empty_draws = False, self.empty_draws
        game.look_again()
        return game


def _table_for(view: MatatuView) -> Matatu:
    """A new game with the same rules, house rules, seats and cut as the view."""
    box = GAMES.find(view.name)
    game: Matatu = (box.rules() if box else Matatu)(deal=1, **view.options)
    game.deal_to(view.seats[:])
    vars(game)["histories"] = {}  # to save time, do not keep track of what each seat saw
    game.specials, game.cut_card, game.cutter = view._specials, view.cut_card, view.cutter
    for pile in game.piles_and_hands:
        if pile.name == "cut":
            pile.cards[:] = filter(None, [view.cut_card])
    return game
