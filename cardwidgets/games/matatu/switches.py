"""The ways in which tables differ. rules="c64", "uganda" or "joker" sets them all at once."""

from ...engine.cards import DECK, JOKERS
from ...engine.words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.register import Fields

SMALLEST_STOCK = 5
NO_LIMIT = 100_000  # more than any hand counts


class Switches:
    """The named rules set every switch, but a switch that is given on its own overrules them."""

    def __init__(self, options: "Fields") -> None:
        ugandan, joker = options["rules"] != "c64", options["rules"] == "joker"
        self.players: int = options.get("players", 2)
        self.hand: int = options.get("hand", 7)
        self.cut_card_under: bool = options.get("cut_card_under", ugandan)
        self.play_after_draw: bool = options.get("play_after_draw", ugandan)
        self.reshuffle: bool = options.get("reshuffle", ugandan)
        self.jokers: bool = options.get("jokers", joker)
        self.penalties: str = options.get("penalties", "last" if joker else "add")
        limit = options.get("cut_limit", 25)
        self.cut_limit: int = NO_LIMIT if limit == "none" else limit

        self.deck = DECK + JOKERS if self.jokers else DECK
        most = (len(self.deck) - 1 - SMALLEST_STOCK) // self.players
        if self.hand > most:
            raise Refusal("small-stock", self.players, self.hand, SMALLEST_STOCK, most)


def without_defaults(options: "Fields") -> "Fields":
    """Drop switches that only repeat the named rules, so that one game has one record."""
    kept = dict(options)
    for name in "players", "hand", "jokers", "penalties":
        if name in kept and kept[name] == getattr(Switches({"rules": kept["rules"]}), name):
            del kept[name]
    return kept
