"""The teacher's page: the room's link, and the ranking so far. This runs in its own kernel."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import segno
from traitlets import Dict, List, Unicode

from cardwidgets.classroom.results import class_results
from cardwidgets.notebook.play import review

from .settings import given_settings

_HERE = Path(__file__).parent


class Board(anywidget.AnyWidget):
    """The browser asks it every second to look at the file: see teacher_page.js."""

    _esm = (_HERE / "teacher_page.js").read_text(encoding="utf-8")
    _css = (_HERE / "teacher_page.css").read_text(encoding="utf-8")

    room = Dict().tag(sync=True)  # its link, that link's QR code, and the file of hand-ins
    tables = Unicode().tag(sync=True)  # HTML, in which class_results has escaped the names
    games: List[dict[str, Any]] = List().tag(sync=True)  # best first
    problem = Unicode().tag(sync=True)


class TeacherPage(widgets.VBox):  # type: ignore[misc]
    children: Sequence[widgets.Widget]

    def __init__(self, link: str, file: Path) -> None:
        self._file = file
        self._last_seen: tuple[int, int] | None = None
        code = segno.make_qr(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
        self.board = Board(room={"link": link, "code": code, "file": file.name})
        self.board.on_msg(self._on_message)
        self._back = widgets.Button(description="Back to the ranking", _dom_classes=["cw-back"])
        self._back.on_click(lambda _: self._show_board())
        super().__init__([self.board], _dom_classes=["cw-teacher"])

    def look(self) -> None:
        """Rank the hand-ins again, if the file has changed."""
        status = self._file.stat() if self._file.exists() else None
        seen = (status.st_size, status.st_mtime_ns) if status and status.st_size else None
        if seen == self._last_seen:
            return
        results = class_results(self._file) if seen else None
        with self.board.hold_sync():
            self.board.problem = ""
            self.board.tables = results.tables_html() if results else ""
            self.board.games = [
                {"rank": line.rank, "name": line.name, "record": line.record}
                for line in (results.standings if results else [])
            ]
        self._last_seen = seen

    def open_review(self, record: str) -> None:
        if self.board in self.children:  # a second press finds the review already open
            self.board.problem = ""
            self.children = [self._back, review(record)]

    def _show_board(self) -> None:
        leaving, self.children = self.children[1:], [self.board]
        for widget in leaving:
            widget.close()

    def _on_message(self, _: object, message: dict[str, str], buffers: object) -> None:
        try:
            if "review" in message:
                self.open_review(message["review"])
            else:
                self.look()
        except Exception as error:  # Jupyter would show it nowhere
            self.board.problem = str(error)


def teacher_page() -> TeacherPage:
    settings = given_settings()
    settings.register_deck()
    return TeacherPage(settings.room_link, Path(settings.hand_ins))
