"""What `sharp` notices about a move, as small whole numbers.

It asks the view what each card does, so it follows house rules. Here an "ace" is any card that
asks for a suit, and a card that "turns" is one that skips or reverses.
"""

from ...engine.seats import seat_after
from ...engine.view import latest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...engine.cards import Card
    from .view import MatatuView

    Row = Sequence[int]  # a number for each feature

TURNS = ("skip", "reverse")


def features(view: "MatatuView", moves: "list[Card]") -> "Iterator[Row]":
    hand, size, owed = view.hand, len(view.hand), view.penalty
    seen = view.discards + hand
    seen_suits = [card.suit for card in seen]
    seen_ranks = [card.rank for card in seen]
    holds_cutter, fears_cutter = view.cutter in hand, view.cutter not in seen
    fewest = min([view.hand_sizes[seat] for seat in view.seats if seat != view.player])
    next_holds, lacks = view.opponent_cards, lately_lacked(view)
    close = next_holds < 3

    # The suits in the hand, by what their cards do.
    held = [(card.suit, view.effect(card)) for card in hand]
    plain = [suit for suit, effect in held if effect != "ask"]
    turning = [suit for suit, effect in held if effect in TURNS]
    picking = [suit for suit, effect in held if effect.startswith("pick")]

    for move in moves:
        card = view.card(move)
        draws = not card
        picks, shed = (view.picks(card), view.points([card])) if card else (0, 0)
        blocker = bool(card and view.blocks(card))
        blocks = blocker and owed > 0
        effect = view.effect(card) if card and not blocks else "none"
        ace, turns = effect == "ask", effect in TURNS
        again = turns and len(view.seats) == 2
        pays = draws or (picks < owed and not view.penalties_add and not blocks)
        attacks = picks > 0 and not pays
        cuts = card == view.cutter and view.cuts(move)

        suit = "any" if blocks else move.suit or view.suit or "any"  # the next to follow
        if card and not card.suit:
            suit = max("HD" if card.colour == "red" else "SC", key=plain.count)
        follow = plain.count(suit) - (move.suit == suit and not ace)
        void = suit in lacks and not turns
        twins = seen_ranks[-size:].count(move.rank) > 1
        yield (
            # Drawing
            draws,
            draws and close,
            draws and view.has_drawn,
            pays and owed - picks,
            # Aces
            ace,
            ace and close,
            ace * size,
            ace and twins,
            ace * follow,
            blocker,
            blocks,
            # Penalties
            attacks and close,
            attacks and next_holds == 1,
            picks > 0 or suit in picking,
            picks > 0,
            picks > 0 and not move.suit,
            # Who moves next
            turns,
            again and follow > 0,
            turning.count(suit) > turns,
            not again and (held_after(view, effect) if turns else next_holds) == 1,
            # The cut, and points
            cuts,
            cuts and 9 * fewest - view.points(hand),
            cuts * fewest,
            card == view.cutter and not cuts,
            holds_cutter * shed,
            fears_cutter * shed,
            (fears_cutter and fewest < 4) * shed,
            (view.stock_size < 6) * shed,
            # Suits and ranks
            follow,
            follow > 0,
            follow > 0 and size < 4,
            void and suit == lacks[-1],
            void and next_holds == 1,
            twins and not ace,
            seen_suits.count(suit),
            seen_ranks.count(move.rank),
        )


def score(weights: "Row", row: "Row") -> int:
    total = 0
    for weight, value in zip(weights, row):
        if value:
            total += weight * value
    return total


def held_after(view: "MatatuView", effect: str) -> int:
    """How many cards the player holds who moves after a skip or a reverse."""
    if effect == "skip":
        seat = seat_after(view.next_player, view.seats, view.players, view.direction)
    else:
        seat = seat_after(view.player, view.seats, view.players, -view.direction)
    return view.hand_sizes[seat]


def lately_lacked(view: "MatatuView") -> "list[str]":
    """The suits that the next player has lately drawn on, oldest first."""
    lacks, suit, next_player = [], None, view.next_player
    for player, kind, move, card, _ in latest(view, 12):
        if card:
            suit = None if kind == "blocked" or view.picks(card) else move.suit
        elif suit and player == next_player:
            lacks.append(suit)
    return lacks
