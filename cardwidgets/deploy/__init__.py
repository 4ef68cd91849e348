"""The `flash`, `uf2` and `pull` commands. The work is imported late, to keep `--help` quick."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwidgets.deploy.console import reported

if TYPE_CHECKING:
    from cardwidgets.deploy.addons import AddOn

_BOARD_HELP = "the LCD board: a built-in name such as pimoroni-display, or your own wiring file"


def add_commands(commands: Any) -> None:
    _add_uf2(commands)
    _add_flash(commands)
    _add_pull(commands)


def _add_uf2(commands: Any) -> None:
    parser = commands.add_parser(
        "uf2",
        help="make one file to drag onto a Raspberry Pi Pico",
        description="Write the handheld as a UF2 file, which any computer can drag onto a Pico. "
        "Dragging replaces every file on the Pico.",
    )
    parser.add_argument("--board", metavar="NAME", help=f"{_BOARD_HELP} (default: waveshare-1.3)")
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="FILE",
        help="MicroPython's UF2 file from micropython.org, to be joined with the handheld",
    )
    parser.add_argument(
        "--model",
        metavar="NAME",
        help="instead of --firmware, for a Pico that has MicroPython already: "
        "pico, pico-w, pico2 or pico2-w",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(),
        metavar="FILE",
        help="the file or folder to write to (default: cardwidgets-MODEL-BOARD.uf2)",
    )
    _add_extras(parser)
    parser.set_defaults(run=lambda arguments: reported(lambda: _uf2(arguments)))


def _add_flash(commands: Any) -> None:
    parser = commands.add_parser(
        "flash",
        help="put the handheld on a Pico, or update it, over USB",
        description="Copy the handheld to a Pico that runs MicroPython, and start it. "
        "Saves and your other files are kept.",
    )
    parser.add_argument(
        "--board",
        metavar="NAME",
        help=f"{_BOARD_HELP} (default: the Pico's last choice, at first waveshare-1.3)",
    )
    _add_extras(parser)
    _add_port_options(parser)
    parser.set_defaults(run=lambda arguments: reported(lambda: _flash(arguments)))


def _add_pull(commands: Any) -> None:
    parser = commands.add_parser(
        "pull",
        help="fetch the games played on the handheld",
        description="Save each game played on the handheld as a record that cw.load opens.",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("pico-games"),
        help="where to save them (default: pico-games)",
    )
    _add_port_options(parser)
    parser.set_defaults(run=lambda arguments: reported(lambda: _pull(arguments)))


def _add_extras(parser: argparse.ArgumentParser) -> None:
    for flag, purpose in (
        ("--bot", "add the player in this Python file as an opponent"),
        ("--game", "add the game in this Python file to the menu"),
        ("--deck", "add this CSV file, workbook or folder of pictures as a deck"),
    ):
        parser.add_argument(
            flag,
            action="append",
            default=[],
            type=Path,
            metavar="FILE",
            help=f"{purpose}; may be repeated",
        )
    parser.add_argument(
        "--heading",
        choices=("yes", "no"),
        help="whether the first row of a deck is a heading (default: judge by its look)",
    )
    parser.add_argument(
        "--captions",
        action="store_true",
        help="pair each picture of a deck's folder with the name of its file",
    )


def _add_port_options(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--port",
        default="auto",
        help="as for mpremote: COM3, /dev/ttyACM0, id:SERIAL, socket://HOST:PORT "
        "(default: the attached Pico)",
    )
    which.add_argument("--all", action="store_true", help="every attached Pico")


def _extras(arguments: argparse.Namespace) -> "list[AddOn]":
    from cardwidgets.deploy import addons

    heading = None if arguments.heading is None else arguments.heading == "yes"
    decks = [addons.read_deck(path, heading, arguments.captions) for path in arguments.deck]
    for deck in decks:
        print(deck.summary())
    return addons.read_all(arguments.bot, arguments.game, decks)


def _uf2(arguments: argparse.Namespace) -> int:
    from cardwidgets.deploy import uf2, wiring

    path = arguments.firmware
    made = uf2.make(
        wiring.DEFAULT if arguments.board is None else arguments.board,
        _extras(arguments),
        arguments.model,
        path and uf2.read_firmware(path),
        str(path),
    )
    written = uf2.save(made, arguments.output, path)
    print(f"Wrote {written} ({len(made.content) // 1024:,} KB).", *made.advice, sep="\n")
    return 0


def _flash(arguments: argparse.Namespace) -> int:
    from cardwidgets.deploy import flash, run

    return run.on_boards(arguments, flash.prepare(arguments.board, _extras(arguments)))


def _pull(arguments: argparse.Namespace) -> int:
    from cardwidgets.deploy import pull, run

    return run.on_boards(arguments, pull.prepare(arguments.folder))
