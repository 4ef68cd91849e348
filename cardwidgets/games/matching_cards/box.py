"""What the menus offer for Matching Cards, and where to find each part."""

from ...engine.register import Box
from ...pico import beside
from ..memory.box import MemoryBox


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
