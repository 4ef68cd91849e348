"""Matching Cards, a rule at a time. Every step is from one deal."""

from collections.abc import Iterable

from ...classroom.walkthrough.step import Step
from .rules import MatchingCards

_DEAL = 42


def steps() -> list[Step]:
    cards = MatchingCards(_DEAL).cards
    first, second = 13, 14
    partner = _partner(second)
    rival = next(
        place
        for place, card in enumerate(cards, 1)
        if card.rank == cards[second - 1].rank and card.colour != cards[second - 1].colour
    )
    paired = [first, second, partner]
    nearly_won = [move for place in range(1, 53) for move in _pair_from(place)]
    return [
        Step(
            _after([]),
            "52 cards lie face down, and they make 26 pairs. Find every pair before your 52 "
            "**lives** run out.\n\nA move turns one card, which stays **open**.",
            first,
            title="Turn a card",
            task=f"Click card {first}, and watch your lives.",
            then="It had nothing to match, so it cost a life.",
        ),
        Step(
            _after([first]),
            "Each card that you turn is compared with the open one. If they differ, you **lose a "
            "life**. The older card is hidden again, and the new one stays open.",
            second,
            title="A miss",
            task=f"Turn card {second}. Remember both cards!",
        ),
        Step(
            _after([first, second]),
            "A pair has the **same rank and the same colour**: a heart goes with a diamond, and a "
            "spade with a club.",
            rival,
            predict="pair",
            highlight=[second, rival],
            title="What makes a pair",
            task=f"{cards[second - 1]} is open. Does {cards[rival - 1]} match it?",
        ),
        Step(
            _after([first, second]),
            "A pair stays face up. It scores a point, and **gives you a life**.",
            partner,
            predict="lives",
            highlight=[second, partner],
            title="A match",
            task=f"You turn {cards[partner - 1]}. How many lives will you have?",
        ),
        Step(
            _after(paired),
            "After a pair no card is open, so the next card has nothing to match. It always "
            "**costs a life**.",
            _partner(first),
            predict="lives",
            title="After a pair",
            task=f"You turn card {_partner(first)}. How many lives will you have?",
        ),
        Step(
            _after([*paired, _partner(first)]),
            "When the open card's partner is one that you **saw earlier**, go back for it. This is "
            "how the game is won.",
            first,
            highlight=[first - 10, first - 1, first, first + 10],
            title="Use your memory",
            task=f"You saw {cards[first - 1]} in the first step. Where was it?",
        ),
        Step(
            _after([*paired, 30]),
            "A refused move **costs nothing**.",
            31,
            predict="move",
            refused=[second, 30, 53],
            highlight=[second, 30, 31],
            title="Slips are free",
            task="Which of these may you turn?",
        ),
        Step(
            _after([first, second] * 25 + [first]),
            "When your **last life** goes, the game is lost.",
            second,
            predict="result",
            highlight=[first, second],
            title="Losing",
            task=f"You have one life, and turn {cards[second - 1]}. What happens?",
        ),
        Step(
            _after(nearly_won[:-2]),
            "Find **all 26 pairs** to win. The more lives you have left, the better you played.",
            [f"{nearly_won[-2]} {nearly_won[-1]}", f"{nearly_won[-1]} {nearly_won[-2]}"],
            title="Winning",
            task="Turn the last two cards.",
        ),
        Step(
            _after([]),
            "Click a card, or type its number and press Enter, as on the ZX Spectrum.\n\nA tip: "
            "turn new cards in order, so that you always know which ones you have seen.",
            title="You are ready to play",
        ),
    ]


def _after(moves: Iterable[int]) -> MatchingCards:
    game = MatchingCards(_DEAL)
    game.replay(moves)
    return game


def _partner(place: int) -> int:
    game = _after([])
    keys = list(map(game.view().key, game.cards))
    return next(n for n, key in enumerate(keys, 1) if key == keys[place - 1] and n != place)


def _pair_from(place: int) -> list[int]:
    return [place, _partner(place)] if place < _partner(place) else []
