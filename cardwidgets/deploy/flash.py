"""`cardwidgets flash`: bring a board's files up to date, and start the handheld."""

import functools
import itertools

from cardwidgets.deploy import addons, build, hiding, layout, transfer, trial, wiring
from cardwidgets.deploy.addons import AddOn
from cardwidgets.deploy.board import Board
from cardwidgets.deploy.console import warn
from cardwidgets.deploy.errors import DeployError
from cardwidgets.deploy.run import Job

OUR_MAIN = b"# cardwidgets handheld"
_ADDED_AS = {addons.BOTS: "an opponent", addons.GAMES: "a game", addons.DECKS: "a deck"}
_BOOT_NEVER_ENDS = (
    "The files are in place, but your boot.py had not finished after {:g} seconds, and the "
    "handheld starts only once it does. To set it aside:\n"
    "mpremote resume exec \"import os; os.rename('boot.py', 'my_boot.py')\" + reset"
)


def prepare(board_name: str | None, extras: list[AddOn]) -> Job:
    choice = None if board_name is None else wiring.choice_file(board_name)
    return functools.partial(flash, choice=choice, extras=extras)


def flash(board: Board, choice: bytes | None, extras: list[AddOn]) -> None:
    firmware = board.firmware
    print(f"{board.device}: {firmware.machine}, {firmware}", flush=True)
    if firmware.platform != "rp2":
        warn("This is not a Pico, so the built-in boards' pin numbers may not suit it.")
    if not build.can_compile(firmware.mpy):
        warn(build.no_compiler())
    hiding.check(board)
    _update(board, choice)

    faults = []
    for extra in extras:
        if refusal := trial.install(board, extra):
            faults.append(refusal)
        else:
            print(f"{extra.title} is now {_ADDED_AS[extra.folder]} in the menu.")

    lcd = wiring.built_in_name(board.read(wiring.CHOICE_FILE)) or "your own wiring"
    if board.boot_seconds:
        faults.append(_BOOT_NEVER_ENDS.format(board.boot_seconds))
    elif traceback := board.start_and_watch(from_source=not build.can_compile(firmware.mpy)):
        faults.append(f"The files are in place, but the handheld failed to start:\n{traceback}")
    else:
        print(f"Started the handheld for {lcd}. If the screen stays dark, check --board.")
    if faults:
        raise DeployError("\n".join(faults))


def _update(board: Board, choice: bytes | None) -> None:
    files = layout.program(board.firmware.mpy, choice)
    changed = transfer.differing(board, files)
    backups = _backups(board, changed)
    earlier = layout.listed_in(board.read(layout.LEDGER) or b"")
    # A .py hides its .mpy, and mip installs every module as .py.
    earlier |= {build.other_form(path) for path in files if path.startswith("lib/")}
    unwanted = transfer.present(board, earlier - set(files))
    # A backup goes before the file that it saves, in case of an interruption.
    transfer.install(board, dict(backups.values()) | changed, unwanted)

    for path, (backup, _) in backups.items():
        print(f"Your {path} is kept on the Pico as {backup}.")
    if changed or unwanted:
        removed = f", and removed {len(unwanted)} no longer needed" if unwanted else ""
        print(f"Copied and verified {len(changed)} of {len(files)} files{removed}.")
    else:
        print(f"All {len(files)} files are up to date.")


def _backups(board: Board, changed: dict[str, bytes]) -> dict[str, tuple[str, bytes]]:
    """For each file of the user's that is about to be replaced: a free name, and its content."""
    backups = {}
    for path in (layout.MAIN, wiring.CHOICE_FILE):
        content = board.read(path) if path in changed else None
        if not content or content.startswith(OUR_MAIN) or wiring.built_in_name(content):
            continue
        for number in itertools.count(1):
            backup = f"{path.removesuffix('.py')}_backup{number}.py"
            if board.read(backup) in (None, content):
                backups[path] = (backup, content)
                break
    return backups
