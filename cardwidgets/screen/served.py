"""The surface for a page with no kernel behind it. Its other half is browser/served.js.

It knows nothing of sockets: a server gives it the browser's messages, and a way to send text.
"""

import logging
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from pathlib import Path

from . import clock
from .art.cards import is_card
from .art.pen import Piece, Rect
from .easel import Easel
from .json_pen import compact, drawing_of, photo_name
from .slow_work import queue_up
from .surface import Json, Surface, Timer

SCRIPTS = Path(__file__).with_name("browser")
MODULES = sorted(path.name for path in SCRIPTS.glob("*.js"))

_MOST_DRAWINGS = 600  # that a browser is asked to keep. Past this, it starts afresh.
_log = logging.getLogger("cardwidgets")


class SocketSurface(Surface):
    """`send` gets one JSON text at the end of each event that changed anything."""

    slice_seconds = 0.005

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__(_SocketEasel("table", self))
        self._send_text = send
        self._backstage = _SocketEasel("backstage", self)
        self._messages: list[str] = []  # as JSON
        # What the browser has already.
        self._state: Json = {}
        self._page: list[object] | None = None
        self._numbers: dict[Piece, int] = {}
        self._drawings: dict[int, int] = {}  # the same numbers, by the hash of the strokes
        self._photos: set[bytes] = set()

    def hear(self, message: Json, upload: bytes | None = None) -> None:
        """A page that has just connected says hello, and is sent everything."""
        with self.acting():
            if "upload" in message:
                upload = b64decode(message["upload"])
            if "hello" in message:
                self._state, self._page, self._photos = {}, None, set()
                self._numbers, self._drawings = {}, {}
                self.easel.resize(self.easel.size, (1, 1))  # so that the screen paints it all
            super().hear(message, upload)

    def backstage(self) -> Easel:
        return self._backstage

    def send(self, message: Json) -> None:
        with self.holding():
            self._messages.append(compact(message))

    def publish(self) -> None:
        old, new, page = self._state, self.state, self.controls.nodes
        news = []
        if changes := {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}:
            news.append(f'"state":{compact(changes)}')
        if page != self._page:
            news.append(f'"page":{compact(page)}')
        if self._messages:
            news.append(f'"messages":[{",".join(self._messages)}]')
        self._state, self._page, self._messages = new, page, []
        if news:
            self._send_text(f'{{"now":{round(clock.now())},{",".join(news)}}}')

    def describe(self, error: BaseException) -> str:
        """A traceback would show a visitor the names of the server's folders."""
        _log.error("A table went wrong.", exc_info=error)
        return "Something went wrong. The window in which cardwidgets was started says what."

    def call_later(self, ms: float, action: Callable[[], None]) -> Timer | None:
        """Only work that goes on in slices asks to be woken at once."""
        return queue_up(action) if ms <= 1 else super().call_later(ms, action)

    def place(self, pieces: Sequence[Piece]) -> list[tuple[int, float, float]]:
        """Each piece as a drawing's number and where it goes. New drawings are sent first."""
        if len(self._numbers) > _MOST_DRAWINGS:
            self._numbers, self._drawings = {}, {}  # the numbers are used again
        places = []
        for piece in pieces:
            x, y = piece.box[:2] if is_card(piece) else (0, 0)  # a card looks the same anywhere
            shape = piece.at_origin() if x or y else piece
            if (number := self._numbers.get(shape)) is None:
                number = self._numbers[shape] = self._send_drawing(shape)
            places.append((number, x, y))
        return places

    def _send_drawing(self, piece: Piece) -> int:
        """Returns its number. Two pieces may look alike, such as a card in two sizes of fan."""
        strokes, photos = drawing_of(piece)
        for jpeg in set(photos) - self._photos:
            self._photos.add(jpeg)
            self.send({"photo": photo_name(jpeg), "jpeg": b64encode(jpeg).decode()})
        if hash(strokes) not in self._drawings:
            number = self._drawings[hash(strokes)] = len(self._drawings)
            self._messages.append(f'{{"drawing":{number},"strokes":{strokes}}}')
        return self._drawings[hash(strokes)]


class _SocketEasel(Easel):
    def __init__(self, name: str, surface: SocketSurface) -> None:
        super().__init__(name)
        self._surface = surface

    def draw(self, pieces: Sequence[Piece], clip: Sequence[Rect] = ()) -> None:
        if self._surface.viewport:  # until then, no browser is there to see it
            self._order(pieces=self._surface.place(pieces), clip=list(map(self.in_pixels, clip)))

    def clear(self, area: Rect) -> None:
        self._order(clear=self.in_pixels(area))

    def _order(self, **order: object) -> None:
        self._surface.send({"paint": self.name, "size": self.size, "pixels": self.pixels, **order})
