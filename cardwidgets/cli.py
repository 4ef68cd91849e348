"""The `cardwidgets` command."""

import argparse
from collections.abc import Sequence

from cardwidgets import deploy, lab
from cardwidgets.serve import command as play


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cardwidgets", description="Card games for Jupyter and the Raspberry Pi Pico."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    play.add_command(commands)
    lab.add_command(commands)
    deploy.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
