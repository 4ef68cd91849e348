"""The menu of games. It imports the other pages only as it opens them."""

from .. import memory, saves
from ..chrome import LEGEND
from ..colours import FELT, MINT, NAVY
from ..console import Console
from ..font import SMALL
from ..rows import Row, row_shapes
from ..shapes import LINE, box, centred
from ..words import say
from .menu import Menu, Notice
from .title import fan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from cardwidgets.engine.register import Box

    from ..shapes import Shape

_NOT_FOR_OPTIONS = [
    "handheld.menus.best",
    "handheld.menus.keyboard",
    "handheld.menus.settings",
    "handheld.results",
    "handheld.table.dialog",
    "cardwidgets.engine.records",
]


class Entry(Row):
    """A row with a picture."""

    def __init__(
        self, label: str, action: "Callable[[], object]", about: str, cover: "Sequence[str]"
    ) -> None:
        super().__init__(label, action, about=about)
        self.cover = cover


class Home(Menu):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "", uses=[("choose", "choose-key")])

    def make_rows(self) -> "list[Row]":
        console = self.console
        rows: list[Row] = []
        if saves.exists():
            rows.append(Entry(say("continue"), self._resume, say("continue-about"), ("", "", "")))
        rows += [self._game(box) for box in console.library.boxes]
        rows += [self._broken(*fault) for fault in sorted(console.library.broken.items())]
        return rows + [
            Entry(say("best"), self._best, say("best-about"), ("★", "★", "★")),
            Entry(say("settings"), self._settings, say("settings-about"), ("♪", "☺")),
        ]

    def _game(self, box: "Box") -> Row:
        def choose() -> None:
            for unused in _NOT_FOR_OPTIONS if memory.SHORT else ():
                memory.put_away(unused)
            self.console.library.load(box.name)
            from .options import Options

            self.console.open(Options(self.console, box))

        return Entry(box.title, choose, box.tagline, box.cover)

    def _broken(self, name: str, why: str) -> Row:
        def explain() -> None:
            self.console.open(Notice(self.console, name, [say("cannot-load"), why]))

        return Entry(name, explain, say("cannot-load"), ("?",))

    def _best(self) -> None:
        from .best import best_results

        self.console.open(best_results(self.console))

    def _settings(self) -> None:
        from .settings import SettingsPage

        self.console.open(SettingsPage(self.console))

    def _resume(self) -> None:
        from .resume import resume

        resume(self.console)

    def press(self, job: str) -> None:
        if job != "back":
            super().press(job)

    def shapes(self) -> "list[Shape]":
        """The picture goes above the rows, or beside them on a short screen."""
        screen, entry = self.console.screen, self.rows[self.cursor]
        assert isinstance(entry, Entry)
        width, bottom = screen.width, screen.height - LEGEND
        left, felt_height = (0, 96) if screen.tall else (122, bottom)
        middle, room = (left + width) // 2, width - left - 6
        shapes = [box(0, 0, width, screen.height, NAVY), box(left, 0, width, felt_height, FELT)]
        shapes += fan(middle, 10, entry.cover[:3])
        for index, line in enumerate(SMALL.wrap(entry.about, room)[: (felt_height - 66) // LINE]):
            shapes.append(centred(middle, 68 + index * LINE, line, MINT, room))
        top = felt_height + 5 if screen.tall else 5
        return (
            shapes
            + self.foot
            + row_shapes(screen, self.rows, self.cursor, top, bottom, left or width)
        )
