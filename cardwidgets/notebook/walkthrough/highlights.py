"""The cards that a step points at, by name, and where they are on the table."""

from collections.abc import Iterable
from typing import Any

from cardwidgets.engine.reading import choose, find
from cardwidgets.old_table.scene import CUT_CARD, STOCK, TOP, Scene

_PILES = {"top": TOP, "stock": STOCK, "cut-card": CUT_CARD, "draw": STOCK, "pass": STOCK}


def read_highlight(game: Any, highlight: Any) -> list[str] | None:
    """Each name as the engine spells it. Raises ValueError for one that is not on the table."""
    if highlight is None:
        return None
    words = highlight if isinstance(highlight, (list, tuple, range)) else str(highlight).split()
    if hasattr(game, "cards"):
        places = range(1, len(game.cards) + 1)
        return [str(choose("position to highlight", word, places)) for word in words]
    view, names = game.view(), []
    for word in words:
        name = find(word, [*view.hand, *_PILES]) or (find(word, view.discards[-1:]) and "top")
        if not name:
            raise ValueError(f'"{word}" cannot be highlighted: it is not in the hand or on top.')
        names.append(name)
    return names


def targets_of(names: Iterable[str], scene: Scene) -> list[int]:
    """A name is a highlight or a move. A card that has left the hand has no target."""
    targets = []
    for name in names:
        card = name.partition(":")[0]
        if scene.columns:
            if name.isdecimal():
                targets.append(int(name) - 1)
        elif name in _PILES:
            targets.append(_PILES[name])
        elif card in scene.faces:
            targets.append(list(scene.faces).index(card))
    return sorted(set(targets))
