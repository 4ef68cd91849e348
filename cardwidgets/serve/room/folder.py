"""Finding a lesson again in the teacher's folder, or making files for a new one."""

import itertools
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from ..server import secret_path
from . import hand_ins
from .lesson import Lesson
from .store import SUFFIX, InUse, Plan, Store, Student


def earlier_lesson(command: str, named: Path | None) -> Lesson | None:
    """The lesson that this command ran last, unless another room has it open.

    Naming the hand-ins file of an older lesson goes back to that one.
    """
    found: list[tuple[bool, float, Path, Plan]] = []
    for path in (named.parent if named else Path.cwd()).glob(f"*{SUFFIX}"):
        try:
            with closing(Store(path)) as store:
                for plan in store.find(Plan, command=command):
                    latest = not plan.replaced and plan.named_file == (named.name if named else "")
                    if latest or path.with_suffix("") == named:
                        found.append((latest, _last_used(store, plan), path, plan))
        except OSError as error:
            print(f"Passing over the lesson in {path.name}: {error.strerror}.", file=sys.stderr)
    if not found:
        return None
    *_, path, plan = max(found)
    hand_ins.read(path.with_suffix(""))  # it refuses a file that cannot be added to
    return Lesson(Store(path), plan)


def new_lesson(command: str, query: str, named: Path | None, fresh: bool) -> Lesson:
    """It adds to the `named` file of hand-ins, unless it must be `fresh` and that one is used."""
    if named and not fresh:
        hand_ins.read(named)
        store = Store(_store_beside(named))
    else:
        store = _unused_store(named or Path(time.strftime("hand-ins-%Y-%m-%d-%H%M.txt")).resolve())
    paths, named_file = (secret_path(24), secret_path(8)), named.name if named else ""
    return Lesson(store, Plan(*paths, 0, 0, command, named_file, query, False, time.time()))


def _unused_store(file: Path) -> Store:
    """For the first name that is free among 7B.txt, 7B-2.txt, 7B-3.txt and so on."""
    others = (file.with_stem(f"{file.stem}-{number}") for number in itertools.count(2))
    for choice in itertools.chain([file], others):
        if not choice.exists():
            with suppress(FileExistsError, InUse):
                _store_beside(choice).touch(0o600, exist_ok=False)
                return Store(_store_beside(choice))
    raise AssertionError("The names never run out.")


def _store_beside(file: Path) -> Path:
    return file.with_name(file.name + SUFFIX)


def _last_used(store: Store, plan: Plan) -> float:
    """A lesson that somebody joined comes before any that was opened by mistake."""
    return max((each.changed for each in store.find(Student, lesson=plan.class_path)), default=0)
