"""Players from files, such as a folder that a class handed in. Reading a file runs it."""

import inspect
import io
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle

from .dice import borrowed_dice
from .forfeits import summarise
from .time_limit import OutOfTime, TimeLimit

Entrant = Callable[[Any], object]  # from a view to a move

MOST_FILES = 500
LARGEST_FILE = 1_000_000  # bytes
SECONDS_TO_LOAD = 10


class Problem(NamedTuple):
    """A file that gave no player."""

    file: str
    reason: str


class NoPlayer(ValueError):
    pass


def files_in(place: Path) -> Iterator[tuple[str, Path]]:
    """Each file, under a name for its player. A file in a folder of its own has both names."""
    if place.is_file():
        yield place.stem, place
        return
    if not place.is_dir():
        raise FileNotFoundError(f"There is no folder or file {place.absolute()}.")
    found = []
    for path in place.rglob("*"):
        within = path.relative_to(place)
        if path.is_file() and not any(part.startswith((".", "__")) for part in within.parts):
            found.append((within.with_suffix("").as_posix(), path))
            if len(found) > MOST_FILES:
                raise ValueError(f"{place} holds more than {MOST_FILES} files, a league's most.")
    yield from sorted(found, key=lambda entry: (entry[0].casefold(), entry))


def player_in(path: Path) -> Entrant:
    """It is `player`, or the function with the file's name, or the only function."""
    if path.suffix.lower() != ".py":
        raise NoPlayer("It is not a .py file.")
    names = _run(path)
    if callable(player := names.get("player", names.get(path.stem))):
        return player
    own = {
        name: thing
        for name, thing in names.items()
        if inspect.isfunction(thing) and thing.__globals__ is names and not name.startswith("_")
    }
    if not own:
        raise NoPlayer("It has no player. Define one: def player(view): ...")
    if len(own) > 1:
        raise NoPlayer(
            f"It has several functions ({', '.join(own)}). "
            f"Say which one plays, in a last line such as: player = {list(own)[-1]}"
        )
    return own.popitem()[1]


def check_sendable(player: Entrant) -> None:
    try:
        cloudpickle.dumps(player)
    except Exception as error:
        raise NoPlayer(
            f"It cannot be sent to an executor: {error}. "
            "Keep files, locks and widgets out of it, or leave out executor=."
        ) from error


def _run(path: Path) -> dict[str, object]:
    """It never becomes a module, so its functions travel whole to an executor's workers."""
    names: dict[str, object] = {"__name__": "league player", "__file__": str(path)}
    limit = TimeLimit(SECONDS_TO_LOAD)
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise NoPlayer(f"It is larger than {LARGEST_FILE:,} bytes.")
        code = compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
        with borrowed_dice() as seed, limit.watching(), redirect_stdout(io.StringIO()):
            seed(0)
            limit.call(lambda _: exec(code, names), None)
    except (KeyboardInterrupt, NoPlayer):
        raise
    except OutOfTime as error:
        raise NoPlayer(
            f"{_line_of(error, path)}It was still running after {SECONDS_TO_LOAD} seconds. "
            'Put any trials under if __name__ == "__main__":'
        ) from None
    except BaseException as error:
        raise NoPlayer(_line_of(error, path) + summarise(error)) from None
    return names


def _line_of(error: BaseException, path: Path) -> str:
    places = traceback.extract_tb(error.__traceback__)
    lines = [place.lineno for place in places if place.filename == str(path)]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    return f"Line {line}: " if line else ""
