"""Checks for "Should I cut?"."""

from collections import Counter
from fractions import Fraction
from math import comb
from typing import Any

from cardwidgets.engine.cards import DECK

from .positions import beginners_positions
from .verdicts import Checks, Wrong, chance, near, number, refuse_rounding, yes_or_no

_CLEAR = Fraction(4, 5)  # nearer to even than this, either choice can be defended
_MOST_CARDS = 5  # the lesson's map goes no further, so nor may a rule that reads it


def _kept(view: Any) -> int:
    return int(view.points([card for card in view.hand if card != view.cutter]))


def _odds(view: Any, size: int) -> tuple[Fraction, Fraction]:
    """The chances that a cut wins, and that it ties, against any `size` of the unseen cards."""
    unseen = [card for card in DECK if card not in view.hand + view.discards]
    mine = _kept(view)
    low_hands = Counter({(0, 0): 1})  # (cards, points): how many such hands there are
    for card in unseen:
        for (cards, total), count in list(low_hands.items()):
            if cards < size and total + card.points <= mine:
                low_hands[cards + 1, total + card.points] += count
    hands = comb(len(unseen), size)
    not_above = sum(count for (cards, _), count in low_hands.items() if cards == size)
    return 1 - Fraction(not_above, hands), Fraction(low_hands[size, mine], hands)


def points_left(answer: Any, game: Any) -> str:
    value, view = number(answer), game.view()
    if value == _kept(view):
        return f"That is no more than {view.cut_limit}, so the 7 would cut."
    if value == view.points(view.hand):
        raise Wrong("The 7 has been played by then, so it does not count.")
    raise Wrong(
        "Add up the cards other than the 7. A Jack is 11, a Queen 12, a King 13, an Ace 15, "
        "and a 2 is 20."
    )


def against_three(answer: Any, game: Any) -> str:
    value, view = chance(answer), game.view()
    wins, ties = _odds(view, 3)
    if near(value, wins):
        return f"One more card takes you from {float(_odds(view, 2)[0]):.0%} to {float(wins):.0%}."
    if near(value, wins + ties):
        raise Wrong("That counts the ties too. To win, their total must be above yours.")
    if near(value, 1 - wins) or near(value, 1 - wins - ties):
        raise Wrong("That is the other way round. You win when their total is the higher one.")
    if near(value, _odds(view, 2)[0]):
        raise Wrong("That is the chance against two cards. Make hands of three.")
    refuse_rounding(value, wins)
    raise Wrong("Count the hands of three whose points are above yours, and divide by all of them.")


def should_cut(function: Any) -> str:
    count = 0
    for game in beginners_positions(1000):
        view = game.view()
        if view.opponent_cards > _MOST_CARDS or not any(map(view.cuts, view.moves)):
            continue
        mine, size = _kept(view), view.opponent_cards
        said = yes_or_no(function, mine, size)
        wins, ties = _odds(view, size)
        if (1 - wins - ties if said else wins) >= _CLEAR:
            raise Wrong(
                f"should_cut({mine}, {size}) says {said}. But in a real game, with {mine} points "
                f"against a hand of {size}, a cut had a {float(wins):.0%} chance to win."
            )
        count += 1
    return f"It made no clear mistake in {count} chances to cut. Now see what that is worth."


CHECKS: Checks = {"5a": points_left, "5b": against_three, "5c": should_cut}
