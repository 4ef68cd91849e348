"""Where the arrow keys take the cursor."""

from .scene import GRID, MATCHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .scene import Scene, Target, Zone

ARROWS = ("left", "right", "up", "down")


def targets_in(scene: "Scene") -> "list[Target]":
    """All that the cursor can rest on, in order: piles and buttons, then the viewer's cards."""
    targets = _controls(scene)
    own = scene.own_zone()
    return targets + [(own.name, index) for index in range(len(own.faces))] if own else targets


def settled(scene: "Scene", cursor: "Target | None") -> "Target | None":
    """The cursor if it still rests on something, or else the nearest thing that it can."""
    own, controls = scene.own_zone(), _controls(scene)
    if cursor in controls:
        return cursor
    if own and own.faces:
        index = cursor[1] if cursor and cursor[0] == own.name else 0
        return own.name, min(index, len(own.faces) - 1)
    return controls[0] if controls else None


def stepped(scene: "Scene", cursor: "Target", key: str, columns: int) -> "Target":
    """`columns` is how many cards a row has on this screen, or 0 for the scene's own way."""
    own, step = scene.own_zone(), 1 if key in ("right", "down") else -1
    if own and own.kind == GRID:
        columns = 1 if key in ("left", "right") else columns or own.columns
        return own.name, _through_grid(own, cursor[1], step, columns)

    targets = targets_in(scene)
    if key in ("left", "right"):
        return targets[(targets.index(cursor) + step) % len(targets)]
    if not own or cursor[0] != own.name:
        return settled(scene, None) or cursor
    if columns and 0 <= cursor[1] + step * columns < len(own.faces):
        return own.name, cursor[1] + step * columns
    return (_controls(scene) or [cursor])[0]


def _controls(scene: "Scene") -> "list[Target]":
    return [(zone.name, index) for zone in scene.zones for index in zone.stops]


def _through_grid(grid: "Zone", start: int, step: int, columns: int) -> int:
    """Wrap round, and skip matched cards. Down from the foot of a column tops the next."""
    size = len(grid.faces)
    cells = (size + columns - 1) // columns * columns
    at = start
    for _ in range(cells):
        at += step * columns
        if not 0 <= at < cells:
            at = (at + step) % columns + (cells - columns if step < 0 else 0)
        if at < size and grid.marks[at] != MATCHED:
            return at
    return start
