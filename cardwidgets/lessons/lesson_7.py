"""Checks for "Change a rule"."""

from difflib import get_close_matches
from statistics import mean

from cardwidgets.engine.cards import DECK
from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.table.players import bot

from .positions import beginners_positions
from .verdicts import Checks, Wrong, result_of, rules_class, run, yes_or_no

_DEALS = range(1, 1001)  # those that the lesson measures, so that the averages agree
_WANTED_SAVING = 0.2
_USUAL_RULE = "For any card but a 5, the answer is that of super().follows(card)."


def _house_rules(answer: object) -> type[Matatu]:
    """The student's class, once it is clear of the usual slips."""
    rules = rules_class(answer, Matatu)
    for name, example in ("effects", '{"K": "skip"}'), ("points", '{"KH": 30}'):
        table = getattr(rules, name)
        if not isinstance(table, dict):
            raise Wrong(f"{name} must be a dictionary, such as {example}.")
        for key in table:
            if not isinstance(key, str):
                raise Wrong(f'A rank is text, so write "{key}" with quotes.')
        for own in get_close_matches(name, vars(rules).keys() - {name}, 1, 0.8):
            raise Wrong(f"Your class has {own}, but the game looks only for {name}.")
    result_of(run(rules, 1).follows, DECK[0])
    return rules


def queens_ask(answer: object) -> str:
    view, usual = run(_house_rules(answer), 1).view(), Matatu(1).view()
    for card in DECK:
        wanted = {"Q": "ask", "8": "none"}.get(card.rank, usual.effect(card))
        if view.effect(card) != wanted:
            raise Wrong(f'The effect of {card} is "{view.effect(card)}". It should be "{wanted}".')
        points = 40 if card == "QS" else card.points
        if view.points([card]) != points:
            raise Wrong(f"{card} counts {view.points([card])} points. It should count {points}.")
    return "Two lines, and the table, the hints and the computer players all obey them."


def wild_fives(answer: object) -> str:
    rules, count = _house_rules(answer), 0
    if rules.follows is Matatu.follows:
        raise Wrong("Your class needs a function called follows, spelt just so.")
    for usual in beginners_positions(40):
        view = usual.view()
        if view.penalty or view.suit != view.top.suit:  # a set position has neither
            continue
        hands = [view.hand, usual.hands[view.next_player]]
        game = run(rules.setup, hands, view.top, view.cut_suit)
        for card in view.hand:
            count += 1
            yes_or_no(game.follows, card)  # the game would take a missing return for False
            wanted = card.rank == "5" or card in map(view.card, view.moves)
            if wanted != (card in map(view.card, game.moves())):
                should = "should be able to" if wanted else "should not be able to"
                hint = 'Its card.rank is "5", in quotes.' if card.rank == "5" else _USUAL_RULE
                raise Wrong(f"With {view.top} on top, you {should} play {card}. {hint}")
    return f"A 5 goes on anything and nothing else has changed, in all {count:,} cases."


def shorter_games(answer: object) -> str:
    rules = _house_rules(answer)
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
