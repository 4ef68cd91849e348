"""A scene in words, for a screen reader."""

from cardwidgets.engine.cards import Card
from cardwidgets.old_table import scene as marks
from cardwidgets.old_table.scene import Scene, count_cards
from cardwidgets.old_table.text import pile_lines
from cardwidgets.words import say

_RANKS = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_MARKS = {
    marks.OPEN: "waiting for a partner",
    marks.MATCHED: "matched",
    marks.UNPLAYABLE: "cannot be played",
    marks.CUTS: "will cut",
    marks.NEW: "just drawn",
}


def card_name(card: Card | None) -> str:
    if card is None:
        return "face down"
    if card.suit:
        return f"{_RANKS.get(card.rank, card.rank)} of {say((card.suit,))}"
    return card.replace("-", " ")


def situation(scene: Scene) -> str:
    """What just happened and what to do, then the figures."""
    if scene.dialog:
        return " ".join(_sentence(say(line)) for line in (scene.dialog.title, *scene.dialog.lines))
    lines = [say(message) for message in (scene.note, scene.status) if message]
    if not scene.columns:
        lines += map(say, pile_lines(scene))
    lines += [f"{name}: {', '.join(map(say, figures))}" for name, _, figures in scene.panels]
    return " ".join(map(_sentence, lines))


def under_cursor(scene: Scene) -> str:
    if scene.dialog:
        choices, cursor = scene.dialog.choices, scene.dialog.cursor
        return f"{say(choices[cursor][0])}, choice {cursor + 1} of {len(choices)}."
    if scene.cursor is None or (scene.cursor < 0 and not scene.action):
        return ""
    if scene.cursor < 0:
        return f"The stock, {say(count_cards(scene.stock))}: {say(scene.action)}."
    at = scene.cursor
    parts = card_name(scene.faces[at]), _MARKS.get(scene.marks[at])
    return f"Card {at + 1} of {len(scene.faces)}: {', '.join(filter(None, parts))}."


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else text + "."
