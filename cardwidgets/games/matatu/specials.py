"""Matatu's special cards: what each does and counts. Each table's keys are ranks or cards."""

from ...engine.cards import SUITS, Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value")

EFFECTS = {"2": "pick 2", "8": "skip", "J": "reverse", "A": "ask"}
JOKER_EFFECTS = {"3": "pick 3", "joker": "pick 5", "AS": "block"}
JOKER_POINTS = {"3": 30, "joker": 50, "AS": 60}  # other cards count their own `points`

PICKS = {f"pick {count}": count for count in range(1, 11)}

# Every move is a Card, so that each has a rank, a suit and points.
DRAW, PASS = Card("draw"), Card("pass")
_asks: "dict[Card, list[Card]]" = {}
_askers: "dict[Card, Card]" = {}  # from each of those moves back to its card
_usual: "dict[bool, Specials]" = {}  # one for games without jokers, and one for games with


def asks(card: Card) -> "list[Card]":
    """The four moves of a card that asks for a suit. The suit of AS:H is hearts."""
    if card not in _asks:
        _asks[card] = [Card(f"{card}:{suit}") for suit in SUITS]
        _askers.update({move: card for move in _asks[card]})
    return _asks[card]


def card_of(move: Card) -> "Card | None":
    """The card that a move plays, if any."""
    if ":" in move:
        return _askers.get(move) or Card(move.split(":")[0])
    return None if move.rank is None else move


class Specials:
    """What each card of one game does and counts, from the tables above and any house rules."""

    def __init__(
        self, deck: "list[Card]", jokers: bool, effects: "dict[str, str]", points: "dict[str, int]"
    ) -> None:
        self.effects: dict[Card, str] = {}
        self.blockers: list[Card] = []  # with nothing to block, these have their usual effect
        for table in EFFECTS, JOKER_EFFECTS if jokers else {}, effects:
            for card, effect in _by_card(table, deck):
                if effect == "block":
                    self.blockers.append(card)
                    continue
                if card in self.blockers:
                    self.blockers.remove(card)
                self.effects[card] = effect
        self.asking = {card for card, effect in self.effects.items() if effect == "ask"}
        self.counts = dict(_by_card(JOKER_POINTS if jokers else {}, deck) + _by_card(points, deck))

    def picks(self, card: Card) -> int:
        """How many cards it makes the next player pick."""
        return PICKS.get(self.effects.get(card, "none"), 0)

    def points(self, cards: "list[Card]") -> int:
        return sum([self.counts.get(card, card.points) for card in cards])


def specials_for(
    deck: "list[Card]", jokers: bool, effects: "dict[str, str]", points: "dict[str, int]"
) -> Specials:
    """Games with no house rules share one Specials."""
    if effects or points:
        from .house_rules import check

        check(effects, points, PICKS, jokers)
        return Specials(deck, jokers, effects, points)
    if jokers not in _usual:
        _usual[jokers] = Specials(deck, jokers, effects, points)
    return _usual[jokers]


def _by_card(table: "dict[str, Value]", deck: "list[Card]") -> "list[tuple[Card, Value]]":
    """Single cards come last, so that they overrule their ranks."""
    if not table:
        return []
    by_rank = [(card, table[card.rank]) for card in deck if card.rank in table]
    return by_rank + [(Card(key), table[key]) for key in table if key in deck]
