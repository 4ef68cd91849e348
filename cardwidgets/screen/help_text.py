"""A game's rules and keys, in words."""

import inspect
from pathlib import Path
from typing import TYPE_CHECKING

from cardwidgets.engine.register import Box
from cardwidgets.engine.words import say

if TYPE_CHECKING:
    from cardwidgets.engine.words import Message


def rule_sections(box: Box) -> list[tuple[str, str]]:
    """The headings and paragraphs of the page of rules that the handheld shows too."""
    if not Path(box.help_file).is_file():
        return [("Rules", inspect.cleandoc(box.rules().__doc__))] if box.rules().__doc__ else []
    text = Path(box.help_file).read_text(encoding="utf-8")
    sections = [section.partition("\n") for section in text.split("# ")[1:]]
    return [(heading, " ".join(body.split())) for heading, _, body in sections]


def help_sections(box: Box, own_keys: "Message | None", helps: bool) -> list[tuple[str, str]]:
    keys = [
        "Click or tap a card, or move with the arrow keys and press Enter.",
        say(own_keys) if own_keys else "",
        "U undoes, and H hints." if helps else "",
        "M opens the menu, Escape shows the scores, and Tab leaves.",
    ]
    return [*rule_sections(box), ("Keys", " ".join(filter(None, keys)))]
