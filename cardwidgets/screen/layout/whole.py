"""A whole scene, laid out."""

from collections.abc import Sequence

from cardwidgets.engine.words import say
from cardwidgets.table.scene import BUTTONS, GRID, PICKED, Scene, Zone

from ..art.cards import draw_cursor, draw_goal, draw_spotlight, draw_tick
from ..art.celebration import confetti
from ..art.furniture import ground, tag
from ..art.lettering import label
from ..art.looks import Look
from ..art.pen import Piece, Rect, Type, around
from .buttons import add_button_row, width_wanted
from .dialog import add_docked, add_floating, docks, split_for_dock
from .grid import lay_out_grid
from .laid_out import WIDE, LaidOut
from .seats import lay_out_seats
from .status import add_status, status_height

_HEADING = 30


def lay_out(
    scene: Scene, look: Look, room: Rect, caption: str = "", shows_cursor: bool = True
) -> LaidOut:
    def bare_table() -> LaidOut:
        return LaidOut(look, [ground(room, look.felt)], room=room, shows_cursor=shows_cursor)

    dialog = scene.dialog
    if dialog and docks(dialog):
        laid_out, (felt, dock) = bare_table(), split_for_dock(look, dialog, room)
        _add_cards(laid_out, scene, felt)
        if not laid_out.is_overfull:  # otherwise the result lies over the table
            add_docked(laid_out, scene, dialog, dock)
            _add_confetti(laid_out, felt)
            return laid_out
    laid_out = bare_table()
    if not (dialog and any(row.faces for row in dialog.rows)):  # it has the cards
        _add_table(laid_out, scene, room, caption)
    if dialog:
        add_floating(laid_out, scene, dialog, room)
        _add_confetti(laid_out, room)
    return laid_out


def _add_confetti(laid_out: LaidOut, felt: Rect) -> None:
    """It lands on bare felt only, so that it hides nothing."""
    if not laid_out.cup:
        return
    taken = [piece.extent for piece in laid_out.pieces[1:]]
    scattered = confetti(felt.grown(-10), *((6, 8) if felt.height > felt.width else (8, 6)))
    laid_out.confetti = [piece for piece in scattered if not piece.touches(taken)]
    laid_out.pieces += laid_out.confetti


def lay_out_side_by_side(
    scenes: Sequence[tuple[str, Scene]], look: Look, room: Rect, shows_cursor: bool = True
) -> LaidOut:
    """Each scene under its heading. All have the same targets, and the last has the dialog."""
    whole, count = LaidOut(look), len(scenes)
    for at, (heading, scene) in enumerate(scenes):
        if room.width >= room.height:
            part = room._replace(x=room.x + at * room.width // count, width=room.width // count)
        else:
            part = room._replace(y=room.y + at * room.height // count, height=room.height // count)
        top, rest = part.split_down(_HEADING)
        laid_out = LaidOut(look, [ground(room if at == 0 else part, look.felt)], room=rest)
        laid_out.shows_cursor = shows_cursor
        _add_table(laid_out, scene, rest, "")
        whole.pieces += [*laid_out.pieces, ground(top, look.bar)]
        whole.pieces.append(label(top, heading, Type(17, look.accent, top.width - 16, True)))
        if part.x > room.x:
            whole.pieces.append(ground(part._replace(x=part.x - 1, width=1), look.on_felt))
        whole.targets += laid_out.targets
    if dialog := scenes[-1][1].dialog:
        add_floating(whole, scenes[-1][1], dialog, room)
    return whole


def _add_table(laid_out: LaidOut, scene: Scene, room: Rect, caption: str) -> None:
    felt, bar = room.split_down(room.height - status_height(room))
    laid_out.pieces.append(ground(bar, laid_out.look.bar))
    buttons = scene.zone(BUTTONS)
    if buttons and room.width >= WIDE and (width := width_wanted(buttons)) <= bar.width / 2:
        bar, beside = bar.split_across(bar.width - width - 6)
        add_button_row(laid_out, buttons, beside._replace(width=width))
        buttons = None
    add_status(laid_out, scene, bar, caption, room.width >= WIDE)
    if scene.goal:
        felt, line = felt.split_down(felt.height - 18)
        style = Type(13, laid_out.look.on_felt, line.width - 16)
        laid_out.pieces.append(label(line.moved(0, -3), say(scene.goal), style))
    _add_cards(laid_out, scene, felt, buttons)


def _add_cards(laid_out: LaidOut, scene: Scene, felt: Rect, buttons: Zone | None = None) -> None:
    laid_out.felt, laid_out.pointed = felt, scene.cursor
    if grid := next((zone for zone in scene.zones if zone.kind == GRID), None):
        lay_out_grid(laid_out, scene, grid, felt)
    else:
        lay_out_seats(laid_out, scene, felt, buttons)
    for zone in scene.zones:
        _add_picks_and_goal(laid_out, zone)
    inset = -3 if grid else 0  # a grid's targets take in the gaps between its cards
    for target in scene.spotlight:
        if box := laid_out.showing_part(target):
            laid_out.pieces.append(Piece(draw_spotlight, box.grown(inset), (laid_out.look,), 14))
    cursor = scene.cursor if laid_out.shows_cursor and not scene.dialog else None
    if cursor and (box := laid_out.showing_part(cursor)):
        laid_out.pieces.append(Piece(draw_cursor, box.grown(inset), (laid_out.look,), 6))


def _add_picks_and_goal(laid_out: LaidOut, zone: Zone) -> None:
    """A tick on each picked card, and a ring round a place where those cards can go."""
    look, cards = laid_out.look, laid_out.cards.get(zone.name, [])
    for mark, (_, card) in zip(zone.marks, cards) if PICKED in zone.marks else ():
        if mark == PICKED:
            badge = Rect(card.box.x - 7, card.box.y - 10, 18, 18)
            laid_out.pieces.append(Piece(draw_tick, badge, (look,)))
    if zone.is_goal:
        box = around([card.box for _, card in cards] or [laid_out.places[zone.name]])
        here = tag(look, box.at(0.5, 0)[0] + 20, box.bottom - 8, "Here", look.face, 40)
        laid_out.pieces += [Piece(draw_goal, box, (look,), 6), here]
        target = zone.name, max(len(zone.faces) - 1, 0)
        laid_out.goals.append((target, box.grown(12)))
        if not laid_out.showing_part(target):  # it has no cards
            laid_out.targets.append((target, box))
