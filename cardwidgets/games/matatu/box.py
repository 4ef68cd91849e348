"""What the menus offer for Matatu, and where to find each part."""

from ...engine.register import Box
from ...pico import beside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.register import Fields
    from ...engine.words import Message


class MatatuBox(Box):
    help_file = beside(__file__, "help.txt")
    opponents = ("sharp", "expert", "beginner", "random", None)
    desktop_only = ("expert",)
    adviser = "sharp"
    offers = {
        "cut_limit": (20, 29, "none"),
        "players": (3, 4, 5, 6),
        "hand": (3, 4, 5, 6, 8, 9, 10),
    }
    house_rules = (
        "hand",
        "jokers",
        "penalties",
        "cut_limit",
        "cut_card_under",
        "play_after_draw",
        "reshuffle",
    )

    def rules(self) -> type:
        from .rules import Matatu

        return Matatu

    def layout(self) -> type:
        from .layout import MatatuLayout

        return MatatuLayout

    def teaching(self) -> type:
        from .teaching import MatatuTeaching

        return MatatuTeaching

    def advice(self, options: "Fields") -> "Message | None":
        short_stock = options.get("rules", "c64") == "c64" and not options.get("reshuffle")
        return ("advise-reshuffle",) if short_stock and (options.get("players") or 2) > 2 else None


BOX: Box = MatatuBox()
