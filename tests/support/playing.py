"""Playing games out, and disturbing what a player cannot see."""

import copy
import random


def play_out(game, *players):
    while not game.over:
        game.play(players[game.turn](game.view()))
    return game


def turns(game, *players):
    """The game itself, before each move."""
    while not game.over:
        yield game
        game.play(players[game.turn](game.view()))


def rearranged(game, seed):
    """The same game to the player to move, with every card unseen by them somewhere else."""
    other, dice = copy.deepcopy(game), random.Random(seed)
    other.deal = game.deal + 1
    if game.name == "matatu":
        piles = [pile.cards for pile in other.piles_and_hands if not pile.shows_to(game.turn)]
        hidden = [card for pile in piles for card in pile]
        dice.shuffle(hidden)
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
    else:
        hidden = [card for card, face in zip(game.cards, game.faces) if not face]
        dice.shuffle(hidden)
        other.grid[:] = [face or hidden.pop() for face in game.faces]
    return other


def in_format_3(record):
    """An old record of a built-in game, as it is written now."""
    return "cardwidgets 3 " + record.split(" ", 2)[2]
