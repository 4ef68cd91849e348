"""`cardwidgets flash`: bring a board's files up to date, and start the handheld."""

import functools
import itertools
from pathlib import Path

from cardwidgets.deploy import bots, build, contents, transfer, wiring
from cardwidgets.deploy.board import Board
from cardwidgets.deploy.errors import DeployError
from cardwidgets.deploy.run import Job, warn

MAIN = "main.py"
OUR_MAIN = b"# cardwidgets handheld"
# What the last flash put under lib/, so that the next can remove what is no longer listed.
LEDGER = "cardwidgets_files.txt"
LEDGER_HEADING = "cardwidgets files 1"


def prepare(board_name: str | None, bot_paths: list[Path]) -> Job:
    choice = None if board_name is None else wiring.choice_file(board_name)
    return functools.partial(flash, choice=choice, new_bots=bots.read_all(bot_paths))


def flash(board: Board, choice: bytes | None, new_bots: list[bots.Bot]) -> None:
    firmware = board.firmware
    print(f"{board.device}: {firmware.machine}, {firmware}", flush=True)
    if firmware.platform != "rp2":
        warn("This is not a Pico, so the built-in boards' pin numbers may not suit it.")
    if not build.can_compile(firmware.mpy):
        warn(
            "No compiler here matches this firmware, so source files are copied. They start "
            "slower and need more memory. `pip install --upgrade mpy-cross` may help."
        )
    _update(board, choice)

    refusals = []
    for bot in new_bots:
        if refusal := bots.install(board, bot):
            refusals.append(refusal)
        else:
            print(f"{bot.name} is now an opponent in the menu.")

    lcd = wiring.built_in_name(board.read(wiring.CHOICE_FILE)) or "your own wiring"
    if traceback := board.start(watch=True):
        refusals.append(f"The files are in place, but the handheld failed to start:\n{traceback}")
    else:
        print(f"Started the handheld for {lcd}. If the screen stays dark, check --board.")
    if refusals:
        raise DeployError("\n".join(refusals))


def _update(board: Board, choice: bytes | None) -> None:
    library = build.library(board.firmware.mpy)
    _check_nothing_hides(board, library)
    # The order is what an interruption relies on: the ledger before the files that it lists,
    # a backup before the file that it saves, and main.py last.
    files = {LEDGER: "\n".join([LEDGER_HEADING, *library, ""]).encode(), **library}
    if choice is not None:
        files[wiring.CHOICE_FILE] = choice
    files[MAIN] = (contents.handheld_folder() / MAIN).read_bytes()

    changed = transfer.differing(board, files)
    backups = _backups(board, changed)
    # A .py hides its .mpy, and mip installs every module as .py.
    earlier = _read_ledger(board) | {build.other_form(path) for path in library}
    unwanted = transfer.present(board, earlier - set(library))
    transfer.install(board, dict(backups.values()) | changed, unwanted)

    for path, (backup, _) in backups.items():
        print(f"Your {path} is kept on the Pico as {backup}.")
    if changed or unwanted:
        removed = f", and removed {len(unwanted)} no longer needed" if unwanted else ""
        print(f"Copied and verified {len(changed)} of {len(files)} files{removed}.")
    else:
        print(f"All {len(files)} files are up to date.")


def _check_nothing_hides(board: Board, library: dict[str, bytes]) -> None:
    """MicroPython looks beside main.py before it looks in lib/."""
    for package in sorted({path.split("/")[1].partition(".")[0] for path in library}):
        for path in (package, f"{package}.py", f"{package}.mpy"):
            if board.exists(path):
                raise DeployError(
                    f"Your {path} on the Pico would hide the handheld's lib/{package}. Rename it, "
                    "then try again:\n"
                    f"mpremote exec \"import os; os.rename('{path}', 'my_{path}')\""
                )


def _read_ledger(board: Board) -> set[str]:
    lines = (board.read(LEDGER) or b"").decode(errors="replace").splitlines()
    if lines[:1] != [LEDGER_HEADING]:
        return set()
    return {path for path in lines if path.startswith("lib/") and ".." not in path}


def _backups(board: Board, changed: dict[str, bytes]) -> dict[str, tuple[str, bytes]]:
    """For each file of the user's that is about to be replaced: a free name, and its content."""
    backups = {}
    for path in (MAIN, wiring.CHOICE_FILE):
        content = board.read(path) if path in changed else None
        if not content or content.startswith(OUR_MAIN) or wiring.built_in_name(content):
            continue
        for number in itertools.count(1):
            backup = f"{path.removesuffix('.py')}_backup{number}.py"
            if board.read(backup) in (None, content):
                backups[path] = (backup, content)
                break
    return backups
