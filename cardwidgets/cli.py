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
    parser = build_parser()
    arguments, rest = parser.parse_known_args(argv)
    # Before Python 3.12, argparse takes no OPTION=VALUE that follows a flag.
    if "options" in arguments and all(word[:1] != "-" and "=" in word for word in rest):
        arguments.options = [*arguments.options, *rest]
    elif rest:
        parser.error("unrecognized arguments: " + " ".join(rest))
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
