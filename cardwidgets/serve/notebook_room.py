"""`cw.room`: a room for a class, opened from a notebook, with the teacher's page in the cell."""

import os
import sys
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwidgets.analysis.report import Paragraph, counted, footnote

from . import VISITORS

if TYPE_CHECKING:
    from .choice import Choice
    from .room.opening import Wishes
    from .room.room import Room

_LISTEN_ON = "0.0.0.0"  # tests change it, to keep their rooms on loopback
_INSTEAD = (
    "Run this notebook on your own computer, on the class's network. Or let each student play "
    "in their own notebook, press Hand in, and send you the line for cw.class_results."
)
_FRAME = (
    '<iframe src="{}" title="Your room" allow="fullscreen" '
    'style="width:100%;height:560px;border:1px solid #ccc;border-radius:8px"></iframe>'
)


def room(
    subject: object,
    *,
    together: bool = False,
    opponent: str | None = None,
    new: bool = False,
    visitors: int = VISITORS,
    hand_ins: str | os.PathLike[str] | None = None,
    port: int | None = None,
) -> "OpenRoom":
    """Open a room that a class joins from their phones. It listens beyond this computer.

    It closes any room that this notebook had open. The same subject carries on the same lesson.

    subject: a game, a match or a deck to play; or a walkthrough's name, or a list of `cw.Step`.
    together: seat classmates at shared tables.
    opponent: the name of the computer player in the other seats.
    new: start a new lesson, for the next class.
    visitors, hand_ins, port: as for `cardwidgets play --share`.
    """
    if sys.platform == "emscripten":
        raise RuntimeError(
            "A room cannot open here, since this Python runs inside your browser, and a browser "
            f"cannot take visitors. {_INSTEAD}"
        )
    if "BINDER_LAUNCH_HOST" in os.environ:
        raise RuntimeError(
            "A room cannot open on Binder, since only your own browser can reach your Binder "
            f"server. {_INSTEAD}"
        )
    from cardwidgets.engine.reading import choose

    from .room.lesson import MOST_STUDENTS
    from .room.opening import Wishes  # the static site has no Tornado to import
    from .subjects import choice_for

    choice = choice_for(subject, opponent)
    places = choose("number of visitors", visitors, range(1, MOST_STUDENTS + 1))
    port = port if port is None else choose("port", port, range(65536))
    wishes = Wishes(_LISTEN_ON, port, places, Path(hand_ins) if hand_ins else None, new)
    return OpenRoom(choice.shared() if together else choice, wishes)


class OpenRoom:
    """`link` is the class's. It and `results` are still there after `close`."""

    def __init__(self, choice: "Choice", wishes: "Wishes") -> None:
        from .room.background import BackgroundRoom
        from .server import CannotServe

        try:
            self._background = BackgroundRoom(choice, wishes, self._take_a_last_look)
        except CannotServe as refusal:  # its advice is for the command
            words = str(refusal).replace("--port", "port=").replace("--hand-ins", "hand_ins=")
            raise RuntimeError(words.replace("=.", "=...")) from None
        self._show(*self._background.ask(self._about))

    @property
    def link(self) -> str:
        return self._look()[0]

    @property
    def results(self) -> Any:
        """The ranking so far, or for a walkthrough each student's marks. Both have `to_csv`."""
        return self._look()[1]()

    def close(self) -> None:
        """The lesson is kept, so the same cell opens it again."""
        self._background.close()

    def __repr__(self) -> str:
        return f"<The room is open at {self.link}>" if self._background.is_open else "<Closed room>"

    def _look(self) -> tuple[str, Callable[[], object]]:
        return self._background.ask(_look_at) if self._background.is_open else self._last_look

    def _take_a_last_look(self, room: "Room") -> None:
        self._last_look = _look_at(room)

    def _about(self, room: "Room") -> tuple[str, list[str]]:
        """The teacher's link, and what to say above their page."""
        link, *others = room.links
        lines = [
            "This room listens beyond your computer: anyone on your network who has the link "
            f"can join. The link is {link}" + "".join(f" or else {other}" for other in others)
        ]
        if link.startswith("http://127."):
            lines.append("No network was found, so that link works only on this computer.")
        if self._background.earlier:
            students = counted(len(room.lesson.students()), "student")
            lines.append(f"It carries on the lesson with {students}. New lesson starts another.")
        return room.teacher_link, lines

    def _show(self, teacher_link: str, lines: list[str]) -> None:
        text = "\n".join([*lines, f"Your own page is {teacher_link}"])
        if not ("IPython" in sys.modules and sys.modules["IPython"].get_ipython()):
            print(text, flush=True)
            return
        from IPython.display import display

        link = escape(teacher_link)
        html = [
            *[Paragraph(line, "max-width:none").html() for line in lines],
            _FRAME.format(link),
            f'<p><a href="{link}" target="_blank">Open this page in a tab of its own</a></p>',
            footnote(
                "The page shows only on the computer that runs this notebook. The room stays open "
                "until you call its close(), open another or stop the kernel."
            ).html(),
        ]
        display({"text/html": "".join(html), "text/plain": text}, raw=True)


def _look_at(room: "Room") -> tuple[str, Callable[[], object]]:
    """Its link, and a way to get its results. A ranking is slow, so it is made only if wanted."""
    from .room import hand_ins
    from .room.live.activity import LiveWalkthrough
    from .room.ranking import results_of

    if isinstance(room.activity, LiveWalkthrough):
        mark_book = room.activity.progress.mark_book()
        return room.links[0], lambda: mark_book
    file = room.lesson.file
    return room.links[0], lambda: results_of(hand_ins.read(file))
