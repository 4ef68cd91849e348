"""A game's rules and keys, as HTML."""

import html
from pathlib import Path

from cardwidgets.bundled import bundled_folder

_KEYS = {
    "matching-cards": " Type a card's number and press Enter to turn it.",
    "matatu": " D draws and P passes. After an Ace, S, H, D or C names the suit.",
}


def rule_sections(game_name: str) -> list[tuple[str, str]]:
    """The headings and paragraphs of the page of rules that the handheld shows too."""
    path: Path = bundled_folder("micropython") / "handheld" / "rules" / f"{game_name}.txt"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    sections = [section.partition("\n") for section in text.split("# ")[1:]]
    return [(heading, " ".join(body.split())) for heading, _, body in sections]


def as_html(sections: list[tuple[str, str]]) -> str:
    return "".join(
        f'<p style="margin:0 0 4px"><b>{html.escape(heading)}.</b> {html.escape(body)}</p>'
        for heading, body in sections
    )


def help_html(game_name: str) -> str:
    keys = (
        "Click or tap a card, or move with the arrow keys and press Enter."
        f"{_KEYS.get(game_name, '')} U undoes, H hints, Escape shows the scores, and Tab leaves."
    )
    return as_html([("Playing", keys), *rule_sections(game_name)])
