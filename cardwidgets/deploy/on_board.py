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


def existing(paths: list[str]) -> list[str]:
    found = []
    for path in paths:
        try:
            os.stat(path)
            found.append(path)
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
    sys.path.extend(USUAL_PATH)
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
