"""Where the handheld's files lie on a board, whether they came by `flash` or in a UF2."""

from cardwidgets.deploy import build, contents, wiring

MAIN = "main.py"
# What the last flash put under lib/, so that the next can remove what is no longer needed.
LEDGER = "cardwidgets_files.txt"
_LEDGER_HEADING = "cardwidgets files 1"


def program(mpy: int, choice: bytes | None) -> dict[str, bytes]:
    """By path. `choice` is the choice of LCD board, if one was made.

    An interrupted flash relies on the order: the ledger before the files that it lists, and
    main.py last.
    """
    library = build.library(mpy)
    files = {LEDGER: "\n".join([_LEDGER_HEADING, *library, ""]).encode(), **library}
    if choice is not None:
        files[wiring.CHOICE_FILE] = choice
    files[MAIN] = (contents.handheld_folder() / MAIN).read_bytes()
    return files


def listed_in(ledger: bytes) -> set[str]:
    lines = ledger.decode(errors="replace").splitlines()
    if lines[:1] != [_LEDGER_HEADING]:
        return set()
    return {path for path in lines if path.startswith("lib/") and ".." not in path}
