"""Doing a job on one board or on all of them, and reporting how it went."""

import argparse
from collections.abc import Callable

from cardwidgets.deploy import ports
from cardwidgets.deploy.board import Board, connect
from cardwidgets.deploy.console import warn
from cardwidgets.deploy.errors import DeployError

Job = Callable[[Board], None]


def on_boards(arguments: argparse.Namespace, job: Job) -> int:
    """The exit status."""
    if arguments.all:
        return _on_all(job)
    with connect(ports.choose(arguments.port)) as board:
        job(board)
    return 0


def _on_all(job: Job) -> int:
    devices = ports.picos()
    failures = {}
    for device in devices:
        print(f"== {device}")
        try:
            with connect(device) as board:
                job(board)
        except DeployError as error:
            warn(str(error))
            failures[device] = str(error)
        print()
    for drive in ports.bootsel_drives():
        devices.append(drive)
        failures[drive] = ports.in_bootsel(drive)
    for device in devices:
        outcome = f"FAILED. {failures[device].splitlines()[0]}" if device in failures else "done"
        print(f"{device}: {outcome}")
    print(f"{len(devices) - len(failures)} of {len(devices)} done.")
    return 1 if failures else 0
