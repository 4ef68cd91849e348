"""From the command's arguments to a running server, and what the terminal says about it."""

import argparse
import asyncio
import threading
import time
import webbrowser
from functools import partial
from typing import TYPE_CHECKING, Any

from cardwidgets.analysis.report import counted
from cardwidgets.engine.playable import Playable
from cardwidgets.screen.host import Host

from . import VISITORS
from .choice import Choice, choice_from
from .links import link_to
from .opening import open_link
from .server import LOOPBACK, Site, TablePage, listen, prepare_process
from .server import CannotServe as CannotServe
from .sockets import TabSocket
from .visits import Visit, Visits

if TYPE_CHECKING:
    from .room.room import Room
    from .room.store import Plan

_TABS = 100
_LARGEST_DECK = 16_000_000  # bytes, as it comes over the socket


def play(arguments: argparse.Namespace) -> None:
    asyncio.run(_play(choice_from(arguments), arguments))


def share(arguments: argparse.Namespace, visitors: int) -> None:
    asyncio.run(_share(choice_from(arguments), arguments, visitors))


async def _play(choice: Choice, arguments: argparse.Namespace) -> None:
    host = Host(
        fills_window=True,
        link=partial(link_to, served_deck=choice.deck),
        resumes=True,
        open_room=partial(_share_from_the_chooser, arguments),
    )

    def make(query: str) -> Visit:
        visit = Visit(query, choice.seconds_allowed())
        visit.act(lambda: open_link(visit, host, query, choice.query()))
        return visit

    site = Site(listen(LOOPBACK, arguments.port))
    tabs = {"visits": Visits(_TABS), "make": make}
    routes: list[Any] = [("", TablePage, {}), (r"socket/(\w+)", TabSocket, tabs)]
    site.serve("/", routes, largest_message=_LARGEST_DECK)
    stop = prepare_process()
    link = f"http://{LOOPBACK}:{site.port}/?{choice.query()}".removesuffix("?")
    print(f"Play at {link}\nOnly this computer can open it. Ctrl+C stops.", flush=True)
    _open_browser(link, arguments)
    await stop.wait()
    await site.close()


async def _share(choice: Choice, arguments: argparse.Namespace, visitors: int) -> None:
    from .room.opening import Wishes, open_room  # one person's game need not wait for all this

    wishes = Wishes(arguments.share_on, arguments.port, visitors, arguments.hand_ins, arguments.new)
    async with open_room(choice, wishes) as (room, earlier):
        stop = prepare_process()
        if earlier:
            print(_carrying_on(room, earlier))
        print(_about(room), flush=True)
        room.on_new_lesson.append(lambda: print(f"\nA new lesson.\n{_about(room)}", flush=True))
        _open_browser(room.teacher_link, arguments)
        await stop.wait()


def _share_from_the_chooser(arguments: argparse.Namespace, game: Playable) -> str:
    """The room stays open beside this server, until Ctrl+C stops both."""
    from .room.background import BackgroundRoom
    from .room.opening import Wishes
    from .subjects import choice_for

    port = 0 if arguments.port == 0 else None  # any other number is this server's own
    opened = BackgroundRoom(
        choice_for(game), Wishes(arguments.share_on, port, VISITORS, None, False)
    )
    print(opened.ask(_about), flush=True)
    return opened.ask(lambda room: room.teacher_link)


def _carrying_on(room: "Room", earlier: "Plan") -> str:
    started = time.strftime("%d %B at %H:%M", time.localtime(earlier.started))
    students = counted(len(room.lesson.students()), "student")
    words = f"Carrying on the lesson of {started}, with {students}. Add --new to start another."
    if earlier.class_port != room.class_site.port:
        words += f"\nIt is no longer on port {earlier.class_port}, so give the class its new link."
    return words


def _about(room: "Room") -> str:
    link, *others = room.links
    game = room.lesson.plan.query.replace("&", " ")
    lines = [
        "The room is open to the network: anyone on it who has the link can play and hand in.",
        f"  Your class's link:  {link}",
        *[f"  Or else:            {other}" for other in others],
        f"  Your own page:      {room.teacher_link}",
        f"  Hand-ins go to:     {room.lesson.file}",
        f"  The game:           {game or 'each visitor chooses'}",
    ]
    if LOOPBACK in link:
        lines.append("No network was found, so that link works only on this computer.")
    return "\n".join([*lines, f"It holds {room.places} at once. Ctrl+C closes the room."])


def _open_browser(link: str, arguments: argparse.Namespace) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
