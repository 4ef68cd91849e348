from fractions import Fraction
from functools import cache
from itertools import permutations
from statistics import mean

import pytest
from support.exact_tries import exact_tries
from support.playing import play_out

import cardwidgets as cw
from cardwidgets.games.memory.perfect import new_cards_to_turn

perfect = cw.bot("perfect")


def test_it_always_wins_matching_cards_with_26_lives_or_more():
    lives = [play_out(cw.MatchingCards(deal=deal), perfect).lives for deal in range(1, 301)]
    assert min(lives) >= 26
    assert mean(lives) == pytest.approx(27.0, abs=0.2)


# The other three take half a minute; benchmarks/players.py has all six.
@pytest.mark.parametrize("deck, level", [("standard", 1), ("standard", 3), ("shapes", 2)])
@pytest.mark.slow
def test_alone_it_is_within_a_seventh_of_a_try_of_par(deck, level):
    game = cw.CardMatch(deck=deck, level=level)
    assert -1e-9 < exact_tries(perfect, game) - cw.par(game) < 0.15


def test_exact_tries_agrees_with_playing_every_deal():
    cards = ["AH", "2H", "3H", "4D", "5S", "6S"]
    games = [play_out(cw.CardMatch.setup(order, level=1), perfect) for order in permutations(cards)]
    assert exact_tries(perfect, games[0]) == pytest.approx(mean(game.tries[0] for game in games))


@cache
def values(n, k):
    """The mover's expected lead after turning 0, 1 or 2 new cards: n pairs, k singles known."""
    unseen = 2 * n - k
    if k == n:
        return {1: n, 2: n}
    found = Fraction(k, unseen) * (1 + value(n - 1, k - 1)) if k else 0
    new = Fraction(unseen - k, unseen)
    second = Fraction(1 + value(n - 1, k), unseen - 1) * (1 - k)  # a lucky match, or a gift
    if unseen - k > 2:
        second -= Fraction(unseen - k - 2, unseen - 1) * value(n, k + 2)
    options = {2: found + new * second}
    if k:
        options[1] = found - new * value(n, k + 1)
    if k > 1:
        options[0] = 0
    return options


def value(n, k):
    return max(values(n, k).values()) if n else 0


def test_the_rule_for_two_players_is_optimal_everywhere():
    assert float(value(26, 0)) == pytest.approx(-0.009702, abs=1e-6)
    for n in range(1, 27):
        for k in range(n):
            assert values(n, k)[new_cards_to_turn(n, k)] == value(n, k), (n, k)


def two_new_cards(view):
    """Perfect memory, and no strategy."""
    move, (why,) = perfect.advise(view)
    unseen = [position for position in view.moves if not view.card(position)]
    return unseen[0] if why in ("why-wait", "why-give-nothing") else move


def test_strategy_beats_memory_alone():
    results = []
    for deal in range(1, 401):
        for seat, players in enumerate([(perfect, two_new_cards), (two_new_cards, perfect)]):
            winner = play_out(cw.CardMatch(deal=deal, players=2), *players).winner
            results.append(0.5 if winner is None else winner == seat)
    assert mean(results) == pytest.approx(0.672, abs=0.05)


def old_cards_only(view):
    old = [position for position in view.moves if view.card(position)]
    return (old or view.moves)[0]


@pytest.mark.parametrize("opponent", [perfect, old_cards_only])
@pytest.mark.parametrize("options", [{}, {"level": 2}, {"deck": "shapes"}])
def test_it_never_stalls(opponent, options):
    for deal in range(1, 21):
        game = play_out(cw.CardMatch(deal=deal, players=2, **options), perfect, opponent)
        assert game.ending == "cleared" and len(game.played) < 400
