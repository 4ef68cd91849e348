"""Guessing the hidden cards of a Matatu game from one player's view."""

from __future__ import annotations

import random
from typing import Any

from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.games.matatu.specials import card_of

from ...engine.cards import DECK, Card

_TRUST = 0.92  # how often a draw means "I cannot play", until the opponent is caught bluffing


class Guesser:
    """Deals games that look the same as the view. The same view gives the same guesses."""

    def __init__(self, view: Any, seed: str = "") -> None:
        self.view = view
        self.dice = random.Random(" ".join([seed, *view.hand, "/", *view.played]))
        self.game = Matatu(deal=1, **view.options)
        self.game.cut_card = view.cut_card
        for pile in self.game.piles:
            if pile.name == "cut":
                pile.cards[:] = [view.cut_card] if view.cut_card else []
        shown = {*view.hand, *view.discards, view.cut_card if view.cut_card_under else None}
        self.unseen = [card for card in DECK if card not in shown]
        self.trust = _TRUST
        self.ruled_out = sorted(self._read_draws(), key=len, reverse=True)
        self.empty_draws = 0
        for event in view.history:
            self.empty_draws = (self.empty_draws + 1) * (event.move == "draw" and not event.drawn)

    def _read_draws(self) -> list[set[Card]]:
        """For each card that the opponent holds, oldest first, what it probably is not."""
        view, history = self.view, self.view.history
        gained = sum(e.drawn - bool(e.card) for e in history if e.player != view.player)
        held: list[set[Card]] = [set() for _ in range(view.opponent_cards - gained)]
        probe = self.game  # holds every card, so its legal moves are all the cards that fit
        probe.hands[0][:] = DECK
        probe.top = None if view.cut_card_under else view.cut_card
        probe.suit = view.cut_suit
        for event in history:
            if event.player != view.player and event.card:
                able = [at for at, not_these in enumerate(held) if event.card not in not_these]
                del held[able[0] if able else 0]
                if not able:
                    self.trust *= 0.6
            elif event.player != view.player:
                fitting = {card_of(m) or m for m in probe.legal_moves()} if probe.top else set()
                held = [not_these | fitting for not_these in held]
                held += [set() for _ in range(event.drawn)]
            if event.card:
                probe.top, probe.suit = event.card, event.move.suit
            probe.penalty = 2 * (event.kind == "two")
        return held

    def guess(self) -> tuple[list[Card], list[Card]]:
        """The opponent's hand and the stock."""
        stock = self.unseen[:]
        hand = []
        for not_these in self.ruled_out if self.dice.random() < self.trust else ():
            if possible := [card for card in stock if card not in not_these]:
                hand.append(self.dice.choice(possible))
                stock.remove(hand[-1])
        self.dice.shuffle(stock)
        while len(hand) < self.view.opponent_cards:
            hand.append(stock.pop())
        return hand, stock[: self.view.stock_size]

    def deal(self, other: list[Card], stock: list[Card]) -> Matatu:
        """The game in the view, with these hidden cards. It is reused by the next call."""
        game, view = self.game, self.view
        game.hands[view.player][:], game.hands[view.next_player][:] = view.hand, other
        game.stock[:], game.discards[:] = stock, view.discards
        game.history, game.move_number = view.history[:], len(view.history)
        game.top, game.suit = view.top, view.suit
        game.cutter = view.cutter
        game.turn, game.penalty, game.has_drawn = view.turn, view.penalty, view.has_drawn
        game.over, game.empty_draws = False, self.empty_draws
        game.look_again()
        return game
