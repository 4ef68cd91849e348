"""Matching Cards, by Einar Saukas for the ZX Spectrum."""

from ...engine.register import Box
from ...pico.word_files import add_words, beside
from ..memory import MemoryBox

add_words(__file__)


class MatchingCardsBox(MemoryBox):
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


BOX: Box = MatchingCardsBox()
