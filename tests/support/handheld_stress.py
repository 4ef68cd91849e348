"""Random presses against the handheld, and random damage to its saves."""

import io
import random
import struct
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from support.handheld_replay import from_source
from support.handheld_user import User

from cardwidgets.notebook.handheld.device import Device

DATA = Path(__file__).parents[1] / "data"

_WORDS = [
    *b'\n "  , [ ] { } = : - 0 1 2 99 1e999 null true \\u0000 \\ud800 \xff \xf0\x9f\x82\xa1'.split(
        b" "
    ),
    *b"draw pass AS:H 7H moves=0 deal=0 hands=7H/3C cards=AH,AD players=2 level=9 expert".split(),
    *(b" ", b"[" * 300, b"9" * 500, b"x" * 5000),
]
_VERDICTS = """
import io, struct
from handheld.library import Library
from handheld.menus.resume import parse
library = Library()
with open("cases.bin", "rb") as cases:
    while size := cases.read(4):
        try:
            parse(io.BytesIO(cases.read(struct.unpack("<I", size)[0])), library)
            print("opened")
        except ValueError:
            print("refused")
"""


def mash(user: User, events: int, seed: int, repaints: bool = True) -> Counter[str]:
    """Overlapping presses, holds and waits. Counts the pages that they fall on.

    With `repaints`, the screen is now and then painted afresh, which must change no pixel.
    """
    dice, pages = random.Random(seed), Counter[str]()
    buttons = user.device.circuit.wiring["buttons"]
    weights = [{"back": 0.3, "choose": 4, "hint": 2}.get(job, 1) for _, _, job in buttons]
    for _ in range(events):
        if dice.random() < 0.15:
            user.wait(dice.choice((5, 100, 750, 750, 1100, 3200)))
        else:
            pin = dice.choices(buttons, weights)[0][1]
            user.set_button(pin, True)
            user.set_button(pin, False, dice.choices((1, 25, 450), (5, 90, 3))[0])
            user.wait(dice.choice((10, 50, 50, 50)))
        if user.device.errors:
            raise user.device.errors[0]
        playing = user.page_name == "GamePage"
        pages[user.table.game.name if playing else user.page_name] += 1
        if repaints and dice.random() < 0.05:
            _check_repaint(user)
    return pages


def _check_repaint(user: User) -> None:
    screen, before = user.console.screen, user.device.circuit.picture()
    shapes = screen.shapes
    screen.forget()
    screen.show(shapes)
    if user.device.circuit.picture() != before:
        raise AssertionError(f"The screen was stale at: {user.text}")


def with_checksum(body: bytes) -> bytes:
    return body + b"%08x\n" % zlib.crc32(body)


def damaged_saves(count: int, seed: int) -> Iterator[bytes]:
    """Most have a true checksum, or they would test nothing else."""
    dice, saves = random.Random(seed), sorted(DATA.glob("handheld_*/save-*.txt"))
    for _ in range(count):
        save = dice.choice(saves).read_bytes()
        body = bytearray(save[:-9])
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(body) + 1)
            words = (
                dice.choice(_WORDS),
                dice.randbytes(1),
                b"",
                dice.choice(body.split() or [b""]),
            )
            body[at : at + dice.choice((0, 1, 1, 3, 8, 200))] = dice.choice(words)
        yield with_checksum(bytes(body)) if dice.random() < 0.9 else bytes(body) + save[-9:]


def fuzz(count: int, seed: int) -> Counter[str]:
    """How each Python took the same damaged saves. Any error but a refusal is raised."""
    saves, verdicts = list(damaged_saves(count, seed)), Counter[str]()
    device = Device("waveshare-1.3")
    for save in saves:
        try:
            device.load("handheld.menus.resume").parse(io.BytesIO(save), device.console.library)
            verdicts["CPython opened"] += 1
        except ValueError:
            verdicts["CPython refused"] += 1
    with tempfile.TemporaryDirectory() as folder:
        cases = b"".join(struct.pack("<I", len(save)) + save for save in saves)
        Path(folder, "cases.bin").write_bytes(cases)
        lines = from_source(Path(folder), _VERDICTS).splitlines()
    if set(lines) - {"opened", "refused"} or len(lines) != count:
        at = sum(line in ("opened", "refused") for line in lines)
        raise AssertionError(f"{saves[at]!r} gave {lines[at:]}")
    return verdicts + Counter(f"MicroPython {line}" for line in lines)
