"""How Matching Cards appears: numbered cards, lives and score, and the Spectrum's two beeps."""

from ..memory.layout import MemoryLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.events import Event
    from ...engine.words import Message
    from ...table.layout import Tone
    from .rules import MatchingCards, MatchingCardsView


class MatchingCardsLayout(MemoryLayout):
    mismatch_ms = 700
    numbered = True
    keys_help = ("keys-typed",)

    def columns(self, cards: int) -> int:
        return min(10, cards)

    def figures(self, view: "MatchingCardsView", seat: int) -> "list[Message]":
        return [("lives", view.lives), ("score", view.score)]

    def prompt(self, view: "MatchingCardsView", names: "Sequence[str]") -> "Message":
        if not view.open:
            return ("pick-any",)
        return "find-own-partner" if view.own_deck else "find-partner", view.card(view.open)

    def sounds(self, event: "Event") -> "list[Tone]":
        return [(523.3 if event.kind == "match" else 130.8, 500)]

    def summary(self, game: "MatchingCards", names: "Sequence[str]") -> "list[Message]":
        return [("lives-line", game.score, len(game.grid) // 2, game.lives)]
