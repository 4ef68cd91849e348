"""A student's visit: the teacher's step, their own step, or the game after the last page."""

import json
import sys
from collections.abc import Callable

from tornado.websocket import WebSocketHandler

from cardwidgets.engine.records import load
from cardwidgets.screen.host import Host
from cardwidgets.screen.surface import Json
from cardwidgets.screen.table.opening import open_table

from ...visits import NOT_SAVED, Visit
from .progress import JOINING, LED, OWN_PACE, Progress
from .student_screens import Led, OwnPace

_BACK = "Back to the steps"
_WORDS = {
    JOINING: "Your teacher will start soon.",
    LED: "Your teacher turns the pages.",
    OWN_PACE: "Go at your own pace.",
}


class LearnerVisit(Visit):
    """`answered` is called when the number who have answered, or who could, may have changed."""

    def __init__(
        self,
        progress: Progress,
        mark: str,
        query: str,
        seconds_allowed: float | None,
        answered: Callable[[], None],
    ) -> None:
        super().__init__(query, seconds_allowed)
        self.progress, self.mark, self.answered = progress, mark, answered
        self._showing: object = None  # what `follow` last opened
        self._strip: Json = {}  # as the page last had it

    def attach(self, socket: WebSocketHandler) -> None:
        self.follow()  # first, so that the page is sent nothing before it says hello
        if self.ended:
            socket.close(self.ended)
            return
        super().attach(socket)
        self._strip = {}
        self.show_strip(self.progress.lesson.labels()[self.mark])
        self.answered()

    def detach(self, socket: WebSocketHandler) -> None:
        super().detach(socket)
        if not self.ended:
            self.answered()

    def follow(self) -> None:
        """Open whatever they should be looking at now, unless it is open already."""
        self.act(self._open)

    def show_strip(self, name: str) -> None:
        strip: Json = {"name": name, "kind": "", "words": _WORDS[self.progress.way]}
        if self.progress.is_removed(self.mark):
            strip |= {"kind": "practice", "words": "Your teacher took you off the list."}
        if not isinstance(self.screen, Led | OwnPace):
            strip |= {"words": "", "buttons": [_BACK]}
        if strip != self._strip:
            self._strip = strip
            super().write(json.dumps({"room": strip}))

    def play(self, playing: bool = True) -> None:
        self.progress.keep(self.progress.bookmark(self.mark)._replace(playing=playing))
        self._open()
        self.show_strip(self._strip.get("name", ""))

    def hear(self, message: Json, upload: bytes | None = None) -> None:
        if message.get("button") == _BACK:
            self.guarded(self.play)(False)
        else:
            super().hear(message, upload)

    def publish(self) -> None:
        """This comes at the end of every event, before the browser is told anything."""
        try:
            if isinstance(self.screen, Led | OwnPace):
                self.screen.keep()
            elif table := self.screen.table:
                record = " ".join(table.game.words(table.seating))
                self.progress.keep(self.progress.bookmark(self.mark)._replace(record=record))
        except OSError as error:
            print(f"A move was not saved in {error.filename}: {error.strerror}.", file=sys.stderr)
            self.end(NOT_SAVED)
        else:
            super().publish()

    def _open(self) -> None:
        progress, bookmark = self.progress, self.progress.bookmark(self.mark)
        own_pace, on_last_step = progress.way == OWN_PACE, progress.step == len(progress.steps) - 1
        if bookmark.playing and not (own_pace or on_last_step):  # the teacher calls them back
            progress.keep(bookmark := bookmark._replace(playing=False))
        led_to = progress.step, progress.is_closed_to(self.mark)
        wanted = "game" if bookmark.playing else OWN_PACE if own_pace else led_to
        if wanted == self._showing:
            return
        self._showing = wanted
        if bookmark.playing:
            unfinished = bookmark.record and not load(bookmark.record).over
            game = bookmark.record if unfinished else progress.steps[-1].game.new_deal()
            open_table(self, Host(fills_window=True, in_room=True, unfinished=list), game)
        elif own_pace:
            OwnPace(self, self)
        else:
            Led(self, self)
