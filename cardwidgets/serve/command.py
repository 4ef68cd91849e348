"""`cardwidgets play`: open a game alone in the browser, or share it with a room."""

import argparse
import sys
from pathlib import Path
from typing import Any

from . import VISITORS


def add_command(commands: Any) -> None:
    parser = commands.add_parser(
        "play", help="play in the browser, alone or as a class", description=__doc__
    )
    parser.add_argument("game", nargs="?", metavar="GAME", help="without one, you choose there")
    parser.add_argument(
        "options",
        nargs="*",
        metavar="OPTION=VALUE",
        help="the game's options, match=STYLE, to=N or opponent=NAME,NAME",
    )
    parser.add_argument("--deal", metavar="N", help='a deal number, or "today"')
    parser.add_argument("--port", type=port, metavar="N", help="default: 8866, or the next free")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--game", dest="game_file", type=Path, metavar="FILE", help="a game of your own, in Python"
    )
    deck = parser.add_argument_group("your own deck")
    deck.add_argument(
        "--deck", type=Path, metavar="FILE", help="a list of pairs, or a folder of pictures"
    )
    deck.add_argument("--heading", choices=("yes", "no"), help="whether its first row is one")
    deck.add_argument("--captions", action="store_true", help="pair each picture with its name")
    room = parser.add_argument_group("a room")
    room.add_argument(
        "--share",
        action="store_true",
        help="listen on the network, so that a class can play and hand in",
    )
    room.add_argument(
        "--together", action="store_true", help="seat classmates at shared tables, in a knock-out"
    )
    room.add_argument(
        "--visitors", type=count, metavar="N", help=f"the most at once (default: {VISITORS})"
    )
    room.add_argument(
        "--hand-ins",
        type=Path,
        metavar="FILE",
        help="the file to add them to (default: a new one in this folder)",
    )
    room.add_argument(
        "--new", action="store_true", help="start a new lesson, and do not carry on the last one"
    )
    # No flag sets `share_on`. Tests and benchmarks change it, to keep their rooms on loopback.
    parser.set_defaults(run=run, share_on="0.0.0.0")


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("a room needs a place for at least 1")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    from . import launch  # here, so that other commands need not wait for the server to load

    try:
        if (arguments.visitors or arguments.hand_ins or arguments.new) and not arguments.share:
            raise launch.CannotServe(
                "--visitors, --hand-ins and --new are for a room: add --share."
            )
        if arguments.together and not arguments.share:
            raise launch.CannotServe("--together is for a room: add --share.")
        if (arguments.heading or arguments.captions) and not arguments.deck:
            raise launch.CannotServe("--heading and --captions are for a deck: add --deck FILE.")
        if arguments.share:
            launch.share(arguments, arguments.visitors or VISITORS)
        else:
            launch.play(arguments)
    except launch.CannotServe as error:
        print(error, file=sys.stderr)
        return 1
    return 0
