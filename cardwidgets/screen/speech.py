"""A scene in words, for a screen reader."""

import re

from cardwidgets.engine.cards import PIPS, Card
from cardwidgets.engine.words import say
from cardwidgets.table import scene as parts
from cardwidgets.table.layout import SUIT_NAMES
from cardwidgets.table.scene import Panel, Scene, SheetRow, Zone, count_cards
from cardwidgets.table.text import pile_lines, team_lines

from .art.deck_faces import own_face

_RANKS = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_SUITS = {pip: SUIT_NAMES[suit] for suit, pip in PIPS.items()}
_MARKS = {
    parts.OPEN: "waiting for a partner",
    parts.MATCHED: "matched",
    parts.UNPLAYABLE: "cannot be played",
    parts.WARNED: "will end the game",
    parts.NEW: "just drawn",
    parts.PICKED: "picked",
}


def card_name(card: Card | None) -> str:
    if (own := own_face(card)) and own.picture:
        return f"a picture, {own.text}"
    return "face down" if card is None else _aloud(card.shown())


def situation(scene: Scene) -> str:
    """What just happened and what to do, then the figures."""
    if dialog := scene.dialog:
        lines = [*map(say, (dialog.title, *dialog.lines)), *map(_sheet_line, dialog.rows)]
    else:
        messages = scene.note, scene.status, scene.warning
        lines = [say(message) for message in messages if message] + _choice_lines(scene)
        lines += map(say, pile_lines(scene) + team_lines(scene))
        lines += [_panel_line(panel) for panel in scene.panels if not panel.out]
    return _aloud(" ".join(map(_sentence, lines)))


def under_cursor(scene: Scene) -> str:
    if dialog := scene.dialog:
        words = _aloud(say(dialog.choices[dialog.cursor].label))
        return f"{words}, choice {dialog.cursor + 1} of {len(dialog.choices)}."
    zone = scene.zone(scene.cursor[0]) if scene.cursor else None
    if not (zone and scene.cursor):
        return ""
    at = scene.cursor[1]
    if zone.kind == parts.BUTTONS:
        return f"{say(zone.labels[at])}, button {at + 1} of {zone.count}."
    name, goal = _name_of(scene, zone), "the picked cards can go here" * zone.is_goal
    if zone.action:
        return f"{name}, {say(count_cards(zone.count))}: {say(zone.action)}."
    if not zone.faces:
        return f"{name}: {', '.join(filter(None, ('empty', goal)))}."
    is_own = zone is scene.own_zone()
    choosable = "can be picked" * (at in zone.choosable and not is_own)
    about = card_name(zone.faces[at]), _MARKS.get(zone.marks[at]), choosable, goal
    place = "top card" if zone.kind == parts.PILE else f"card {at + 1} of {len(zone.faces)}"
    place = place.capitalize() if is_own else f"{name}, {place}"
    return f"{place}: {', '.join(filter(None, about))}."


def _name_of(scene: Scene, zone: Zone) -> str:
    if zone.seat is not None:
        return say(("cards-of", scene.panels[zone.seat].name))
    return say(zone.label or zone.name)


def _choice_lines(scene: Scene) -> list[str]:
    """The cards that have been picked, where they can go, and the buttons."""
    cards = [card for zone in scene.zones for card in zip(zone.faces, zone.marks)]
    lists = {
        "Picked": [card_name(face) for face, mark in cards if mark == parts.PICKED],
        "It can go to": [_name_of(scene, zone) for zone in scene.zones if zone.is_goal],
        "Buttons": [say(label) for zone in scene.zones for label in zone.labels],
    }
    return [f"{heading}: {', '.join(words)}" for heading, words in lists.items() if words]


def _panel_line(panel: Panel) -> str:
    figures = [*panel.figures, panel.call] if panel.call else panel.figures
    name = f"{panel.name} ({panel.strength})" if panel.strength else panel.name
    return f"{name}: {', '.join(map(say, figures))}"


def _sheet_line(row: SheetRow) -> str:
    words = [card_name(card) for card in row.faces]
    words += [f"counting {row.count}"] if row.count is not None else []
    words += [say(message) for message in (row.total, row.remark) if message]
    return f"{row.name}: {', '.join(words)}"


def _aloud(text: str) -> str:
    """Q♥ is read as the Queen of hearts."""

    def name(found: re.Match[str]) -> str:
        return f"{_RANKS.get(found[1], found[1])} of {say(_SUITS[found[2]])}"

    return re.sub(r"\b(10|[2-9JQKA])([♠♥♦♣])", name, text)


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else text + "."
