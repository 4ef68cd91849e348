"""Every combination of every game's options, and how hard the random tests try."""

import itertools
import os

import cardwidgets as cw

# SOAK=1000 makes each random test a thousand times longer: see docs/development.md.
SOAK = int(os.environ.get("SOAK", "1"))


def _every(rules, /, **values):
    return [(rules, dict(zip(values, chosen))) for chosen in itertools.product(*values.values())]


_ON_OFF = (False, True)
VARIANTS = [
    *_every(cw.MatchingCards, deck=("standard", "letters")),
    *_every(cw.CardMatch, deck=("standard", "shapes"), level=(1, 2, 3), players=(1, 2)),
    *_every(cw.Matatu, rules=("c64", "uganda")),
    *_every(cw.Matatu, cut_card_under=_ON_OFF, play_after_draw=_ON_OFF, reshuffle=_ON_OFF),
    *_every(cw.Matatu, rules=("uganda",), cut_limit=(20, 29)),
    *_every(cw.CardMatch, players=(3, 4)),
    *_every(cw.Matatu, rules=("c64", "joker"), players=(3, 6)),
    *_every(cw.Matatu, rules=("joker",), penalties=("add", "last"), reshuffle=_ON_OFF),
]
NAMES = [" ".join([rules.name, *map("{0[0]}={0[1]}".format, o.items())]) for rules, o in VARIANTS]


def lively_move(game, dice):
    """A random legal move that is often a good one, so that games reach every kind of ending."""
    moves = game.moves()
    if game.name == "matatu":
        return dice.choice(moves[:-1] if len(moves) > 1 and dice.random() < 0.8 else moves)
    if game.open and dice.random() < 0.6:
        wanted = game.cards[game.open - 1]
        for position in moves:
            card = game.cards[position - 1]
            if card.rank == wanted.rank and card.colour == wanted.colour:
                return position
    return dice.choice(moves)


_ASIDE = ("seating", "deal_was_random")


def state_of(game):
    """Everything in a game or a view, down to its plain values."""
    if isinstance(game, dict):
        return sorted((key, state_of(value)) for key, value in game.items() if key not in _ASIDE)
    if isinstance(game, (list, tuple)):
        return [state_of(value) for value in game]
    if isinstance(game, type):
        return game
    if isinstance(game, set):
        return sorted(game)
    return state_of(vars(game)) if hasattr(game, "__dict__") else game
