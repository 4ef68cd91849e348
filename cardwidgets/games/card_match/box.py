"""What the menus offer for Card Match, and where to find each part."""

from ...engine.register import GAMES, Box
from ...pico import beside
from ..memory.box import MemoryBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.register import Fields
    from ...engine.words import Message


class CardMatchBox(MemoryBox):
    help_file = beside(__file__, "help.txt")
    opponents = (None, "easy", "medium", "hard", "perfect", "random")

    def rules(self) -> type:
        from .rules import CardMatch

        return CardMatch

    def layout(self) -> type:
        from .layout import CardMatchLayout

        return CardMatchLayout

    def teaching(self) -> type:
        from .teaching import CardMatchTeaching

        return CardMatchTeaching

    def advice(self, options: "Fields") -> "Message | None":
        own = options.get("deck") in GAMES.decks
        return ("advise-no-level",) if own and options.get("level", 3) != 3 else None


BOX: Box = CardMatchBox()
