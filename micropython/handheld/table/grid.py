"""A scene whose cards lie in a grid. All of them are on the screen at once."""

from cardwidgets.table.scene import MATCHED, MISSED, OPEN

from ..art import LARGE_CARD, gap
from ..chrome import LEGEND, legend
from ..colours import FELT, GREY, NAVY, SKY, WHITE
from ..font import SMALL
from ..shapes import LINE, box, ending_at, rounded, text
from ..words import spell
from .picture import Picture, card_shape
from .seats import one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.table.scene import Scene, Zone

    from ..console import Console
    from ..shapes import Shape

_TOP = 15  # the height of the players' plates


class GridPicture(Picture):
    showcase = 54  # under the grid on a tall screen: the turned cards, large, and the messages

    def __init__(
        self, console: "Console", scene: "Scene", grid: "Zone", before: "Picture | None"
    ) -> None:
        super().__init__(console, scene)
        earlier = None
        if isinstance(before, GridPicture) and before.grid.count == grid.count:
            earlier = before
        self.grid: Zone = grid
        self.turned = _turned(grid, earlier)
        width, height, tall = self.screen.width, self.screen.height, self.screen.tall
        bottom = height - LEGEND - (self.showcase if tall else 0)
        self.fixed += [
            box(0, 0, width, _TOP, NAVY),
            box(0, _TOP, width, bottom - _TOP, FELT),
            box(0, bottom, width, height - bottom, NAVY),
        ]
        if earlier:
            self._follow(earlier)
        else:
            self.columns = _best_columns(grid, width, bottom - _TOP)
            self.lay(grid, 0, grid.count, self.columns, (0, _TOP, width, bottom - _TOP))
        across = width // len(scene.panels)
        for seat, panel in enumerate(scene.panels):
            self.fixed += one_line(panel, (seat * across + 1, 0, across - 2, _TOP - 1))
        if tall:
            self._showcase(bottom)
            uses = [("back", "pause-key"), ("choose", "turn-key"), ("hint", "hint-key")]
            self.add_legend(uses if scene.cursor else [("choose", "scores-key")])
        else:
            self._foot()

    def _follow(self, earlier: "GridPicture") -> None:
        """A move changes only a card or two, so keep the others."""
        grid, old = self.grid, earlier.grid
        self.columns = earlier.columns
        cards = self.cards[grid.name] = dict(earlier.cards[old.name])
        for index in range(grid.count):
            if grid.marks[index] != old.marks[index] or grid.faces[index] is not old.faces[index]:
                left, top, right, bottom = cards[index][:4]
                cards[index] = card_shape(grid, index, (left, top, right - left, bottom - top))
            self.fixed.append(cards[index])

    def overlaid(self) -> bool:
        """A short screen shows the turned cards over the grid, until the cursor moves on."""
        cursor = self.scene.cursor
        if self.screen.tall or not self.turned or not cursor:
            return False
        mover = [panel for panel in self.scene.panels if panel.to_move]
        return cursor[1] in self.turned or not (mover and mover[0].person)

    def shapes(self) -> "list[Shape]":
        shapes = super().shapes()
        if not self.overlaid():
            return shapes
        width = len(self.turned) * (LARGE_CARD[0] + 4) + 4
        x = self._clear_of_turned(width)
        return shapes + [rounded(x, 38, width, LARGE_CARD[1] + 8, NAVY)] + self._large(x + 4, 42)

    def _clear_of_turned(self, width: int) -> int:
        """Where something this wide hides none of the turned cards: to one side, or between."""
        cards = [self.cards[self.grid.name][index] for index in self.turned]
        for x in range(4, self.screen.width - width, 8):
            if all(card[2] <= x or card[0] >= x + width for card in cards):
                return x
        return 4

    def _large(self, x: int, y: int) -> "list[Shape]":
        width, height = LARGE_CARD
        places = [(x + at * (width + 4), y, width, height) for at in range(len(self.turned))]
        return [card_shape(self.grid, index, place) for index, place in zip(self.turned, places)]

    def _showcase(self, top: int) -> None:
        scene, (width, height) = self.scene, LARGE_CARD
        empty = [gap((4 + at * (width + 4), top + 3, width, height)) for at in range(2)]
        self.fixed += self._large(4, top + 3) + empty[len(self.turned) :]
        left = 2 * width + 16
        room, (note, colour) = self.screen.width - left - 2, self.note()
        lines = [
            (spell(scene.status), WHITE),
            (spell(scene.goal), SKY),
            (spell(scene.caption), GREY),
        ]
        if colour != GREY:  # a turned card speaks for itself, so only a refusal or a hint is told
            lines = [(line, colour) for line in SMALL.wrap(note, room)]
        for index, (line, colour) in enumerate(lines[:3]):
            self.fixed.append(text(left, top + 7 + index * LINE, line, colour, room))

    def goal(self) -> str:
        return spell(self.scene.goal)

    def _foot(self) -> None:
        """One line must do. Before the first card is turned, the buttons are explained there."""
        scene, width, y = self.scene, self.screen.width, self.screen.height - 12
        note, colour = self.note()
        if colour != GREY:
            self.fixed.append(text(3, y, note.split(". ")[-1], colour, width - 15))
            return
        goal = text(3, y, self.goal(), SKY, 100)
        self.fixed.append(goal)
        room = width - goal[2] - 6
        if scene.note or any(self.grid.marks):
            self.fixed.append(ending_at(width - 12, y, spell(scene.status), WHITE, room - 12))
        else:
            self.fixed += legend(
                self.console, [("back", "pause-key"), ("choose", "turn-key")], room
            )


def _turned(grid: "Zone", before: "GridPicture | None") -> "list[int]":
    """The cards that are on show, or else the pair that has just been made."""
    marks = grid.marks
    turned = [index for index, mark in enumerate(marks) if mark in (OPEN, MISSED)]
    if not turned and before:
        old = before.grid.marks
        turned = [at for at, mark in enumerate(old) if mark != MATCHED == marks[at]]
    earlier = before.turned if before else []
    return sorted(turned[:2], key=lambda index: index not in earlier)  # in the order turned


def _best_columns(grid: "Zone", width: int, height: int) -> int:
    """The game's own number of columns, unless another gives much larger cards."""

    def scale(columns: int) -> int:
        rows = (grid.count + columns - 1) // columns
        return min(width // columns * 4, height // rows * 3, 150)

    best = max(range(4, 18), key=scale)
    return grid.columns if 10 * scale(grid.columns) > 9 * scale(best) else best
