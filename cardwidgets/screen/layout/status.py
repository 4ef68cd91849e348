"""The bar under the cards: what to do, what happened, any warning, and which deal it is."""

from cardwidgets.engine.words import say
from cardwidgets.table.scene import Scene

from ..art.furniture import quiet_ink
from ..art.lettering import Paragraph, height_of, set_lines, text_block, width_of
from ..art.pen import Rect
from .laid_out import WIDE, LaidOut


def status_height(room: Rect) -> int:
    """It does not depend on the words, or the cards would jump."""
    return 60 if room.width >= WIDE or room.height < 480 else 92


def add_status(laid_out: LaidOut, scene: Scene, bar: Rect, caption: str, wide: bool) -> None:
    look, quiet = laid_out.look, quiet_ink(laid_out.look)
    room = Rect(bar.x + 12, bar.y + 3, bar.width - 24, bar.height - 6)
    captions = [words for words in (scene.caption and say(scene.caption), caption) if words]
    if wide and captions:
        width = min(max(width_of(words, 12) for words in captions) + 8, 190)
        room, side = room.split_across(room.width - width)
        lines = set_lines([Paragraph(words, 12, quiet) for words in captions], width, side.height)
        laid_out.pieces += text_block(side.centred(width, height_of(lines)), lines, "right")

    paragraphs = [
        Paragraph(say(scene.status) if scene.status else "", 18, look.on_bar, True),
        Paragraph(_news(scene, room.width), 15, look.alert if scene.alert else quiet, scene.alert),
        Paragraph(say(scene.warning) if scene.warning else "", 15, look.alert, True),
    ]
    lines = set_lines(paragraphs, room.width, room.height)
    top = room.y + min(5, (room.height - height_of(lines)) / 2)
    laid_out.pieces += text_block(room._replace(y=top), lines, "left")
    if captions and not wide:
        _add_small_print(laid_out, Paragraph(" · ".join(captions), 11, quiet), room, top, lines)


def _add_small_print(
    laid_out: LaidOut, caption: Paragraph, room: Rect, top: float, lines: list[Paragraph]
) -> None:
    """It goes beside the last line or the first, or is left out: the lines matter more."""

    def is_short(line: Paragraph) -> bool:
        return width_of(line.text, line.size) + width_of(caption.text, 12) < room.width

    if top + height_of(lines) <= room.bottom - 12 or is_short(lines[-1]):
        laid_out.pieces += text_block(room.split_down(room.height - 14)[1], [caption], "right")
    elif is_short(lines[0]):
        laid_out.pieces += text_block(room._replace(y=top + 3), [caption], "right")


def _news(scene: Scene, width: float) -> str:
    """The note, and before it as many of the others' moves as fit on its line."""
    news = say(scene.note) if scene.note else ""
    if scene.recent[-1:] == [scene.note]:
        for earlier in map(say, reversed(scene.recent[:-1])):
            if width_of(f"{earlier} {news}", 15) > width:
                break
            news = f"{earlier} {news}"
    return news
