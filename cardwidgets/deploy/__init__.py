"""The `flash` and `pull` commands. The work is imported late, so that `--help` stays quick."""

import argparse
from pathlib import Path
from typing import Any


def add_commands(commands: Any) -> None:
    flash = commands.add_parser(
        "flash",
        help="put the handheld on a Raspberry Pi Pico",
        description="Copy the handheld to a Pico that runs MicroPython, and start it. "
        "Saves and your other files are kept.",
    )
    flash.add_argument(
        "--board",
        metavar="NAME",
        help="the LCD board: a built-in name such as pimoroni-display, or your own wiring file "
        "(default: the Pico's last choice, at first waveshare-1.3)",
    )
    flash.add_argument(
        "--bot",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="add the player in this Python file as an opponent; may be repeated",
    )
    _add_port_options(flash)
    flash.set_defaults(run=_flash)

    pull = commands.add_parser(
        "pull",
        help="fetch the games played on the handheld",
        description="Save each game played on the handheld as a record that cw.load opens.",
    )
    pull.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("pico-games"),
        help="where to save them (default: pico-games)",
    )
    _add_port_options(pull)
    pull.set_defaults(run=_pull)


def _add_port_options(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--port",
        default="auto",
        help="as for mpremote: COM3, /dev/ttyACM0, id:SERIAL, socket://HOST:PORT "
        "(default: the attached Pico)",
    )
    which.add_argument("--all", action="store_true", help="every attached Pico")


def _flash(arguments: argparse.Namespace) -> int:
    from cardwidgets.deploy import flash, run

    return run.on_boards(arguments, lambda: flash.prepare(arguments.board, arguments.bot))


def _pull(arguments: argparse.Namespace) -> int:
    from cardwidgets.deploy import pull, run

    return run.on_boards(arguments, lambda: pull.prepare(arguments.folder))
