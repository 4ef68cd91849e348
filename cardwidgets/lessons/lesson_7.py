"""Checks for "Change a rule"."""

from statistics import mean

from cardwidgets.engine.cards import DECK
from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.table.players import bot

from .positions import beginners_positions
from .verdicts import Checks, Wrong, rules_class, run

_DEALS = range(1, 1001)  # those that the lesson measures, so that the averages agree
_WANTED_SAVING = 0.2


def queens_ask(answer: object) -> str:
    view, usual = run(rules_class(answer, Matatu), 1).view(), Matatu(1).view()
    for card in DECK:
        wanted = {"Q": "ask", "8": "none"}.get(card.rank, usual.effect(card))
        if view.effect(card) != wanted:
            raise Wrong(f'The effect of {card} is "{view.effect(card)}". It should be "{wanted}".')
        points = 40 if card == "QS" else card.points
        if view.points([card]) != points:
            raise Wrong(f"{card} counts {view.points([card])} points. It should count {points}.")
    return "Two lines, and the table, the hints and the computer players all obey them."


def wild_fives(answer: object) -> str:
    rules, count = rules_class(answer, Matatu), 0
    for usual in beginners_positions(40):
        view = usual.view()
        if view.penalty or view.suit != view.top.suit:  # a set position has neither
            continue
        hands = [view.hand, usual.hands[view.next_player]]
        moves = run(rules.setup, hands, view.top, view.cut_suit).moves()
        for card in view.hand:
            count += 1
            wanted = card.rank == "5" or card in map(view.card, view.moves)
            if wanted != (card in map(view.card, moves)):
                should = "should be able to" if wanted else "should not be able to"
                raise Wrong(f"With {view.top} on top, you {should} play {card}.")
    return f"A 5 goes on anything and nothing else has changed, in all {count:,} cases."


def shorter_games(answer: object) -> str:
    rules = rules_class(answer, Matatu)
    usual, yours = (mean(run(_length, each, deal) for deal in _DEALS) for each in (Matatu, rules))
    said = f"Your games took {yours:.1f} moves on average, and the usual ones {usual:.1f}."
    most = usual * (1 - _WANTED_SAVING)
    if yours > most:
        raise Wrong(f"{said} Get it below {most:.1f}. What makes a player draw?")
    return f"{said} Now play it: is it still fun?"


def _length(rules: type[Matatu], deal: int) -> int:
    game, beginner = rules(deal), bot("beginner")
    while not game.over:
        game.play(beginner(game.view()))
    return len(game.history)


CHECKS: Checks = {"7a": queens_ask, "7b": wild_fives, "7c": shorter_games}
