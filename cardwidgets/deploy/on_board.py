"""Runs on the board, not here: `Board` sends this text and calls these functions."""

import sys

# Otherwise a user's hashlib.py or os.py would be imported, here and by mpremote.
USUAL_PATH = sys.path[:]
sys.path.clear()

import binascii  # noqa: E402
import hashlib  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402

ENOENT = 2
EEXIST = 17
GAMES = "cardwidgets_games"


def digests(paths: list[str]) -> list[str | None]:
    found: list[str | None] = []
    for path in paths:
        digest = hashlib.sha256()
        try:
            with open(path, "rb") as file:
                while chunk := file.read(1024):
                    digest.update(chunk)
            found.append(binascii.hexlify(digest.digest()).decode())
        except OSError:
            found.append(None)
    return found


def sizes(paths: list[str]) -> dict[str, int]:
    """Of the files and folders that exist."""
    found = {}
    for path in paths:
        try:
            found[path] = os.stat(path)[6]
        except OSError:
            pass
    return found


def free_bytes() -> int:
    disk = os.statvfs(os.getcwd())
    return disk[0] * max(disk[3], 0)  # littlefs can overcount the blocks in use


def make_folders(paths: list[str]) -> None:
    for path in paths:
        try:
            os.mkdir(path)
        except OSError as error:
            if error.errno != EEXIST:
                raise


def remove_folder(folder: str) -> None:
    try:
        names = os.listdir(folder)
    except OSError as error:
        if error.errno != ENOENT:
            raise
        return
    for name in names:
        os.remove(folder + "/" + name)
    os.rmdir(folder)


def swap_in(unwanted: list[str], moves: list[tuple[str, str]]) -> None:
    for path in unwanted:
        os.remove(path)
    for source, target in moves:
        os.rename(source, target)
    # An empty folder still imports as a package, and would hide a module of its name.
    for path in unwanted:
        try:
            while "/" in path:
                path = path.rsplit("/", 1)[0]
                os.rmdir(path)
        except OSError:
            pass  # not empty


def import_users(module: str) -> None:
    sys.path[:] = USUAL_PATH
    try:
        __import__(module)
    except SystemExit as error:  # left alone, it would reboot the board
        traceback = io.StringIO()
        sys.print_exception(error, traceback)  # type: ignore[attr-defined]
        raise RuntimeError(traceback.getvalue())  # noqa: B904


def import_player(module: str) -> None:
    import_users(module)
    if not callable(getattr(sys.modules[module], "player", None)):
        raise TypeError("`player` is not a function")


def import_game(module: str) -> None:
    """The games on the board are imported first, to see that this one takes the place of none."""
    import_users("cardwidgets")
    boxes = sys.modules["cardwidgets.engine.register"].GAMES.boxes
    makers = {}
    for file in os.listdir(GAMES):
        stem = file.rpartition(".")[0]
        count = len(boxes)
        if stem != module.rpartition(".")[2]:
            try:
                import_users(GAMES + "." + stem)
            except Exception:
                pass  # the handheld's menu reports it
        makers.update({box.name: file for box in boxes[count:]})

    before = boxes[:]
    import_users(module)
    for old, new in zip(before, boxes):
        if new is not old:
            raise ValueError(
                f"the Pico has a game called {old.name} already. Change this one's `name`, or "
                f"remove that one: mpremote rm :{GAMES}/{makers[old.name]}"
            )
    if len(boxes) == len(before):
        raise ValueError("importing it does not run @cw.game")
