"""A game or a view as a still scene, and that scene as plain text."""

from cardwidgets.old_table.games import table_of, title_of

from ..engine.game import Game
from ..words import say
from .scene import KNOWN, count_cards
from .seating import default_names

if False:
    from typing import Any

    from .scene import Scene


def still_of(shown: "Any") -> "Scene":
    """A game as the player to move sees it. A view also shows the cards that were seen before."""
    view = shown.view() if isinstance(shown, Game) else shown
    scene = table_of(view.name).still(view, default_names(view.players))
    if view is shown:
        for position, card in getattr(view, "seen", {}).items():
            if not scene.faces[position - 1]:
                scene.faces[position - 1], scene.marks[position - 1] = card, KNOWN
    return scene  # type: ignore[no-any-return]


def as_text(shown: "Any") -> str:
    if not table_of(shown.name):  # a game that is not in the list yet
        return f"<{type(shown).__name__} after {len(shown.played)} moves>"
    scene = still_of(shown)
    lines = [title_of(shown.name) + (f", deal {shown.deal}" if isinstance(shown, Game) else "")]
    lines += [name + ": " + ", ".join(map(say, figures)) for name, _, figures in scene.panels]
    lines += _grid(scene) if scene.columns else [say(line) for line in pile_lines(scene)]
    if not scene.columns:
        lines.append(say(("hand", scene.panels[scene.viewer][0], list(scene.faces))))
    return "\n".join(lines + [say(scene.status)])


def pile_lines(scene: "Scene") -> "list[Any]":
    lines: list[Any] = [("top", scene.top)] if scene.top else []
    if scene.cut_suit:
        lines.append(("cut-suit", (scene.cut_suit,)))
    if scene.stock or scene.action:
        lines.append(("stock", count_cards(scene.stock)))
    return lines


def _grid(scene: "Scene") -> "list[str]":
    cells = [
        (f"({face})" if mark == KNOWN else str(face)) if face else f"[{index + 1}]"
        for index, (face, mark) in enumerate(zip(scene.faces, scene.marks))
    ]
    width = max(map(len, cells)) + 1
    return [
        "".join([" " * (width - len(cell)) + cell for cell in cells[at : at + scene.columns]])
        for at in range(0, len(cells), scene.columns)
    ]
