"""From the command's arguments to a running server, and what the terminal says about it."""

import argparse
import asyncio
import socket
import threading
import webbrowser
from datetime import datetime
from pathlib import Path

from .choice import settings_from
from .room import IDLE_SECONDS, open_room
from .server import GAME_PAGE, LOOPBACK, Page, listen, port_of, serving, stop_signal
from .server import CannotServe as CannotServe
from .settings import Settings
from .tabs import Limits


def play(arguments: argparse.Namespace) -> None:
    with settings_from(arguments) as settings:
        asyncio.run(_play(settings, listen(LOOPBACK, arguments.port), arguments.no_browser))


def share(arguments: argparse.Namespace, visitors: int) -> None:
    file = (arguments.hand_ins or Path(f"hand-ins-{datetime.now():%Y-%m-%d-%H%M}.txt")).resolve()
    _check_writable(file)
    limits = Limits(tabs=visitors, idle=IDLE_SECONDS)
    with settings_from(arguments) as settings:
        door = listen(arguments.share_on, arguments.port)
        asyncio.run(_share(settings, door, limits, file, arguments.no_browser))


async def _play(settings: Settings, listener: socket.socket, no_browser: bool) -> None:
    stop = stop_signal()
    link = f"http://{LOOPBACK}:{port_of(listener)}/?{settings.query}".removesuffix("?")
    async with serving(Page(GAME_PAGE, settings), listener, Limits()):
        print(f"Play at {link}\nOnly this computer can open it. Ctrl+C stops.", flush=True)
        if not no_browser:
            _open_browser(link)
        await stop.wait()


async def _share(
    settings: Settings, door: socket.socket, limits: Limits, file: Path, no_browser: bool
) -> None:
    stop = stop_signal()
    async with open_room(settings, door, limits, file) as room:
        lines = [
            "The room is open to the network: anyone on it who has the link can play and hand in.",
            f"  Your class's link:  {room.links[0]}",
            *[f"  Or else:            {link}" for link in room.links[1:]],
            f"  Your own page:      {room.teacher_link}",
            f"  Hand-ins go to:     {file}",
            f"  The game:           {settings.query.replace('&', ' ') or 'each visitor chooses'}",
        ]
        if LOOPBACK in room.links[0]:
            lines.append("No network was found, so that link works only on this computer.")
        lines.append(f"It holds {limits.tabs} at once. Ctrl+C closes the room.")
        print("\n".join(lines), flush=True)
        if not no_browser:
            _open_browser(room.teacher_link)
        await stop.wait()


def _check_writable(file: Path) -> None:
    """Better now than when the first student hands in. No empty file is left behind."""
    existed = file.exists()
    try:
        file.open("ab").close()
    except OSError as error:
        advice = "Choose another file with --hand-ins."
        raise CannotServe(f"Cannot save hand-ins in {file}: {error.strerror}. {advice}") from None
    if not existed:
        file.unlink()


def _open_browser(link: str) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
