"""Checks for "Invent a game"."""

from collections.abc import Iterator
from random import Random

from cardwidgets.engine.cards import DECK, RANKS, Card
from cardwidgets.engine.game import Game

from .verdicts import Checks, Wrong, brief, move_of, result_of, rules_class, run

_GAMES = 400
_WANTED_SHARE = 0.75


def _random_positions(answer: object) -> Iterator[Game]:
    """Each game before its first move and after every one."""
    rules, dice = rules_class(answer, Game), Random(1)
    for deal in range(1, 41):
        game = _listing_moves(run(rules, deal))
        if not {"stock", "heap"} <= set(game.view().piles):
            raise Wrong('Start from Climb, which has the piles "stock" and "heap".')
        yield game
        while not game.over:
            if not game.moves():
                raise Wrong(f"The game is stuck: it is not over, but has no legal move.\n{game}")
            run(game.play, dice.choice(game.moves()))
            yield _listing_moves(game)


def _listing_moves(game: Game) -> Game:
    """The same game, once its legal_moves is seen to return a list."""
    if not game.over and not isinstance(moves := result_of(game.legal_moves), list):
        raise Wrong(f"legal_moves should return a list, but it returned {brief(moves)}.")
    return game


def _height(card: Card) -> int:
    return RANKS.index(card.rank)


def equal_too(answer: object) -> str:
    count = 0
    for game in _random_positions(answer):
        view = game.view()
        if view.over:
            continue
        count += 1
        heap = view.piles["heap"]
        place = f"on {heap[-1]}" if heap else "on an empty heap"
        for card in view.hand:
            wanted = not heap or _height(card) >= _height(heap[-1])
            if wanted != (card in view.moves):
                said = f"{card} should {'' if wanted else 'not '}be allowed {place}."
                raise Wrong(f"{said} Compare cards by their height." if heap else said)
        if bool(heap) != ("pass" in view.moves):
            raise Wrong(f"Passing should {'' if heap else 'not '}be allowed {place}.")
    return f"It listed the right moves in all {count:,} positions."


def costly_pass(answer: object) -> str:
    stock = 0
    for game in _random_positions(answer):
        cards = [card for pile in game.piles_and_hands for card in pile.cards]
        for card in DECK:
            if cards.count(card) != 1:
                raise Wrong(
                    f"After the moves {brief(list(game.each_move()))}, there are "
                    f"{cards.count(card)} of {card}. Move cards with self.draw or self.transfer."
                )
        if game.history:
            last = game.history[-1]
            if last.move == "pass" and last.drawn != min(stock, 1):
                raise Wrong(
                    "A pass should take one card from the stock to the hand of the player who "
                    "passed. Use self.draw, before super().apply(move) ends the turn."
                )
            if last.move != "pass" and last.drawn:
                raise Wrong(f"Playing {last.move} took a card too. Only a pass should.")
            if game.turn == last.player and not game.over:
                raise Wrong(
                    f"After the move {last.move}, the turn did not pass. Every move must reach "
                    "super().apply(move), so it goes outside the if."
                )
        stock = len(game.view().piles["stock"])
    return "A pass costs a card, and every card is in exactly one place."


def beats_random(player: object, rules: object) -> str:
    climb, dice, wins = rules_class(rules, Game), Random(1), 0
    for number in range(_GAMES):
        game, seat = run(climb, 800_001 + number // 2), number % 2
        while not game.over:
            mine = game.turn == seat
            run(game.play, move_of(player, game) if mine else dice.choice(game.moves()))
        wins += seat in game.winners
    said = f"It won {wins} of {_GAMES} games against random moves."
    if wins < _WANTED_SHARE * _GAMES:
        raise Wrong(f"{said} It needs {_WANTED_SHARE * _GAMES:.0f}. Which cards are worth saving?")
    return f"{said} So there is skill in this game."


CHECKS: Checks = {"8a": equal_too, "8b": costly_pass, "8c": beats_random}
