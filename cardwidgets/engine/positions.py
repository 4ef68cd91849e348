"""Set positions, for lessons and tests: reading the cards, and refusing impossible ones."""

from ..words import Refusal
from .cards import DECK, SUITS, Card, find, shuffled

if False:
    from typing import Any


def split(cards: "Any") -> "Any":
    return cards if type(cards) in (list, tuple) else str(cards).replace("+", " ").split()


def take(cards: "Any", deck: "list[Card]") -> "list[Card]":
    """Take the named cards out of the deck."""
    taken = []
    for text in split(cards):
        card = find(text, deck)
        if not card:
            raise Refusal("bad-card", str(text))
        deck.remove(card)
        taken.append(card)
    return taken


def spell(cards: "list[Card]") -> str:
    return "+".join(map(str, cards))


def set_memory(cls: "Any", cards: "Any", options: "dict[str, Any]") -> "Any":
    game = cls(**options)
    game.layout = take(cards, list(game.cards))
    keys = list(map(game.view().key, game.layout))
    if not keys:
        raise Refusal("no-cards")
    for card, key in zip(game.layout, keys):
        if keys.count(key) % 2:
            raise Refusal("unpaired", card)
    game.position["cards"] = spell(game.layout)
    game.replay(())
    return game


def set_matatu(
    cls: "Any",
    hands: "Any",
    top: "Any" = None,
    cut_suit: "Any" = None,
    stock: "Any" = None,
    **options: "Any",
) -> "Any":
    game, deck = cls(**options), DECK[:]
    if type(hands) not in (list, tuple):
        hands = str(hands).split("/")
    hands = [take(hand, deck) for hand in hands]
    if len(hands) != 2 or not all(hands):
        raise Refusal("two-hands")
    if top is not None:
        top = game.position["top"] = take([top], deck)[0]
    suit = game.position["cut_suit"] = find(cut_suit, SUITS)
    if not suit:
        raise Refusal("bad-choice", "cut_suit", str(cut_suit), list(SUITS))
    if stock is None:
        stock = shuffled(deck, game.deal)
    else:
        stock = take(stock, deck)
        game.position["stock"] = spell(stock)
    game.position["hands"] = "/".join(map(spell, hands))
    game.layout = hands + [stock, top, suit, None]
    game.replay(())
    return game
