"""The pause page. The table is not woken while it shows."""

from cardwidgets.engine.register import GAMES

from ..rows import Row
from ..words import say, spell
from .menu import Menu, switches
from .reader import Reader, how_to_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cardwidgets.table.chair import Chair

    from ..console import Console

_LOGGED = 20


class Pause(Menu):
    def __init__(
        self, console: "Console", title: str, chair: "Chair", obey: "Callable[[str], None]"
    ) -> None:
        super().__init__(console, title)
        self._chair, self._obey = chair, obey

    def make_rows(self) -> "list[Row]":
        console, table = self.console, self._chair.table
        box = GAMES.box(table.game.name)
        sound, slow = switches(console)
        rows = [
            Row(say("carry-on"), console.close),
            Row(say("undo"), lambda: self._go_back_to("undo")),
            Row(say("scores"), lambda: self._go_back_to("scores")),
            Row(say("log"), self._show_log, f"{say('deal')} {table.game.deal}"),
            Row(say("rules"), lambda: console.open(how_to_play(console, box))),
            sound,
        ]
        if not table.gives_hints:
            del rows[1]
        if table.gives_hints:
            rows.insert(1, Row(say("hint"), lambda: self._go_back_to("hint")))
        if table.layout.has_look:
            rows.append(slow)
        return rows + [Row(say("menu"), console.go_home)]

    def _go_back_to(self, command: str) -> None:
        self._obey(command)
        self.console.close()

    def _show_log(self) -> None:
        lines = [f"{number}. {spell(move)}" for number, move in self._chair.sight.log(_LOGGED)]
        self.console.open(Reader(self.console, say("log"), lines or [say("no-moves")]))
