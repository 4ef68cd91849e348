"""Card Match, by Castle Oaks Computer Services for DOS."""

from ...engine.register import GAMES, Box
from ...pico.word_files import add_words, beside
from ..memory import MemoryBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.register import Fields
    from ...engine.words import Message

add_words(__file__)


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
