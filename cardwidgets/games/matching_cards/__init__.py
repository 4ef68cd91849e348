"""Matching Cards, by Einar Saukas for the ZX Spectrum."""

from ...engine.words import add_words, beside
from ..memory import MemoryBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.playable import Fields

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

    def coach(self) -> type:
        from .coach import MatchingCardsCoach

        return MatchingCardsCoach

    def ranking(self) -> type:
        from .ranking import MatchingCardsRanking

        return MatchingCardsRanking

    def walkthroughs(self) -> "dict[str, object]":
        from .walkthrough import steps

        return {"matching-cards": steps}

    def tutor(self) -> type:
        from .walkthrough_tutor import MatchingCardsTutor

        return MatchingCardsTutor

    def record_format(self, fields: "Fields") -> int:
        built_in = fields["deck"] in ("standard", "letters")
        return 1 if built_in and set(fields) <= {"deck", "cards"} else 2
