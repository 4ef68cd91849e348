"""Matching Cards, by Einar Saukas for the ZX Spectrum."""

from ...engine.words import add_words, beside
from ..memory import MemoryBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.register import Fields

add_words(beside(__file__, "words.txt"))


class MatchingCardsBox(MemoryBox):
    name = "matching-cards"
    title = "Matching Cards"
    tagline = "26 pairs, and 52 lives"
    cover = ("QH", "QD")
    help_file = beside(__file__, "help.txt")

    def rules(self) -> type:
        from .rules import MatchingCards

        return MatchingCards

    def layout(self) -> type:
        from .layout import MatchingCardsLayout

        return MatchingCardsLayout

    def teaching(self) -> type:
        from .teaching import MatchingCardsTeaching

        return MatchingCardsTeaching

    def record_format(self, fields: "Fields") -> int:
        built_in = fields["deck"] in ("standard", "letters")
        return 1 if built_in and set(fields) <= {"deck", "cards"} else 2
