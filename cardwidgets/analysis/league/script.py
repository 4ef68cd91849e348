"""Running one player's file in this Python: first the file itself, and then its player."""

import inspect
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from ..answers import Answer, ask, summarise
from ..dice import seed_dice, shared_generator
from ..time_limit import OutOfTime, TimeLimit
from .files import NoPlayer, PlayerFile

_MODULE = "league_player"
_MOST_PRINTED = 2000  # characters, in one move


class Script:
    """Making one runs the file, and raises NoPlayer if that gives no player."""

    def __init__(self, file: PlayerFile, limit: TimeLimit) -> None:
        # A dataclass looks for its module among those that were imported.
        self._module = sys.modules[_MODULE] = ModuleType(_MODULE)
        names = vars(self._module)
        names.update(__file__=file.path, input=_no_input)
        if b"numpy" in file.source:
            with suppress(ImportError):
                shared_generator("numpy")  # so that it is seeded before the file first uses it
        seed_dice(0)
        try:
            code = compile(file.source, file.path, "exec", dont_inherit=True)
            with redirect_stdout(_Printed()), redirect_stderr(_Printed()):
                limit.call(lambda _: exec(code, names), None)
        except KeyboardInterrupt:
            raise
        except OutOfTime as error:
            raise NoPlayer(_line_of(error, file) + slow_to_load(limit.seconds)) from None
        except BaseException as error:
            raise NoPlayer(_line_of(error, file) + summarise(error)) from None
        self._player = _player_among(names, Path(file.path).stem)

    def answer(self, view: Any, seed: int, limit: TimeLimit) -> Answer:
        sys.modules[_MODULE] = self._module  # in a browser, another file may have had the name
        seed_dice(seed)
        printed = _Printed()
        with redirect_stdout(printed), redirect_stderr(printed):
            answer = ask(self._player, view, limit)
        return answer._replace(printed=printed.text) if printed.text else answer


def slow_to_load(seconds: float) -> str:
    return (
        f"It was still running after {seconds:g} seconds. "
        'Put any trials under if __name__ == "__main__":'
    )


class _Printed(io.TextIOBase):
    """It keeps the start of what is printed, and drops the rest."""

    text = ""

    def write(self, text: str) -> int:
        self.text += text[: _MOST_PRINTED - len(self.text)]
        return len(text)


def _no_input(prompt: object = "") -> str:
    raise EOFError("a player cannot use input(), because nobody is there to answer.")


def _player_among(names: dict[str, Any], file_name: str) -> Callable[[Any], object]:
    """It is `player`, or the function with the file's name, or the only function."""
    player: Callable[[Any], object] | None = names.get("player", names.get(file_name))
    if callable(player):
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


def _line_of(error: BaseException, file: PlayerFile) -> str:
    places = traceback.extract_tb(error.__traceback__)
    lines = [place.lineno for place in places if place.filename == file.path]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    return f"Line {line}: " if line else ""
