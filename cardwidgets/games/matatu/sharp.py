"""The default Matatu opponent. It scores each legal move with weights that were learned by play."""

from ...engine.register import GAMES
from ...engine.words import has_words
from ...table.players import Player
from .rules import Matatu
from .sharp_features import TOPICS, TURNS, features
from .sharp_weights import CLASSIC, FULL_TABLE, JOKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.cards import Card
    from ...table.players import Advice
    from .sharp_features import Row
    from .view import MatatuView


class Sharp(Player):
    def decide(self, view: "MatatuView") -> "Advice":
        moves = view.moves
        last = way_out(view, moves)
        if last:
            return last, ("why-way-out",)
        if len(moves) == 1:
            return moves[0], ("why-no-card",)

        weights = weights_for(view)
        leaders: dict[int, tuple[Card, Row]] = {}  # by score, and only two: a Pico's heap is small
        for move, row in zip(moves, features(view, moves)):
            leaders.setdefault(score(weights, row), (move, row))
            if len(leaders) > 2:
                del leaders[min(leaders)]
        (best, row), (rival, rival_row) = leaders[max(leaders)], leaders[min(leaders)]
        if best == rival:
            return best, ("why-level",)
        return best, ("why-sharp", rival, (reason(weights, row, rival_row), rival))


def weights_for(view: "MatatuView") -> "Row":
    if len(view.seats) > 2:
        return FULL_TABLE
    return JOKER if view.jokers else CLASSIC


def score(weights: "Row", row: "Row") -> int:
    total = 0
    for weight, value in zip(weights, row):
        if value:
            total += weight * value
    return total


def reason(weights: "Row", row: "Row", other: "Row") -> str:
    """The code of the words for the topic that does most to put one move ahead of another."""
    gains: dict[str, int] = {}
    signs: dict[str, str] = {}
    for topic, weight, mine, theirs in zip(TOPICS, weights, row, other):
        if mine != theirs:
            gains[topic] = gains.get(topic, 0) + weight * (mine - theirs)
            signs.setdefault(topic, "more-" if mine > theirs else "less-")
    for gain, topic in sorted([(gains[topic], topic) for topic in gains], reverse=True):
        if gain > 0 and has_words(signs[topic] + topic):
            return signs[topic] + topic
    return "on-balance"


def way_out(view: "MatatuView", moves: "list[Card]") -> "Card | None":
    """A move that is the last card, or that starts a run of 8s and Jacks ending in it."""
    hand = view.hand
    if len(hand) > 6 or (len(hand) > 1 and (len(view.seats) > 2 or view.penalty)):
        return None
    again = [card for card in hand if view.effect(card) in TURNS and card != view.cutter]
    if len(again) < len(hand) - 1 or (len(hand) > 1 and not follows_as_usual(view)):
        return None
    runs = [[move] for move in moves if move.rank]
    while runs:
        run = runs.pop()
        if len(run) == len(hand):
            return run[0]
        if run[-1] in again:
            runs += [run + [card] for card in hand if card not in run and fits(view, card, run[-1])]
    return None


def fits(view: "MatatuView", card: "Card", top: "Card") -> bool:
    if not (card.suit and top.suit):
        return card.colour == top.colour
    return card.suit == top.suit or card.rank == top.rank or view.effect(card) == "ask"


def follows_as_usual(view: "MatatuView") -> bool:
    """A house rule may change what follows what, and then no run is certain."""
    box = GAMES.find(view.name)
    return bool(box and (box.built_in or box.rules().follows is Matatu.follows))
