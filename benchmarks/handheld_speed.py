"""The handheld's timings, heap and flash wear, on real firmware in an emulated RP2040.

    CARDWIDGETS_FIRMWARE=RPI_PICO.uf2 python benchmarks/handheld_speed.py

The emulator has no flash cache misses, slow flash writes or gaps between SPI bytes, so a real
board will be slower.
"""

import os
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support import handheld_pico, rp2040  # type: ignore[import-not-found, unused-ignore]

Row = tuple[str, str, str, str, str]

# With a buzzer, since otherwise the last pixel would be the end of a beep's cue.
BOARD = {"like": "waveshare-1.3", "buzzer": 22}
# Title, deal, how many moves at most, and options.
GAMES: list[tuple[str, int, int, dict[str, str]]] = [
    ("Matching Cards", 1, 10, {}),
    ("Card Match", 1, 10, {"Players": "Two", "Opponent": "Easy"}),
    ("Matatu", 1, 99, {}),
    ("Matatu", 2, 99, {}),
    ("Matatu", 3, 99, {"Rules": "Ugandan"}),
]
PROBE_PIN = 26
# As boot.py: a press of a spare pin prints the heap that main.py is using.
PROBE = f"""
import gc, machine
def probe(pin):
    gc.collect()
    print("heap", gc.mem_alloc() - base)
machine.Pin({PROBE_PIN}, machine.Pin.IN, machine.Pin.PULL_UP).irq(probe, machine.Pin.IRQ_FALLING)
gc.collect()
base = gc.mem_alloc()
"""
# The plain way: one frame of 115,200 bytes, drawn and sent whole.
WHOLE_FRAME = """
import framebuf, machine, time
spi = machine.SPI(1, 62_500_000, sck=machine.Pin(10), mosi=machine.Pin(11), miso=None)
pixels = bytearray(2 * 240 * 240)
frame = framebuf.FrameBuffer(pixels, 240, 240, framebuf.RGB565)
start = time.ticks_us()
frame.fill(0x070B)
for at in range(52):
    x, y = at % 10 * 24 + 1, at // 10 * 34 + 18
    frame.fill_rect(x, y, 21, 29, 0x9822)
    frame.rect(x, y, 21, 29, 0xB7AD)
    frame.text(str(at + 1), x + 3, y + 10, 0xFFFF)
frame.text("You    Lives 52  Score 0", 4, 4, 0xFFFF)
frame.text("Any card", 4, 228, 0xFFFF)
spi.write(pixels)
print(time.ticks_diff(time.ticks_us(), start) / 1000)
"""
# As the handheld does it: the players are loaded from the flash afresh for each move.
SHARP = """
import gc, sys, time
from cardwidgets.games.matatu.rules import Matatu
for deal in (1, 2, 3, 4):
    game = Matatu(deal, rules=("c64", "uganda")[deal % 2])
    while not game.over:
        for name in list(sys.modules):
            if name.startswith("cardwidgets.players"):
                del sys.modules[name]
        gc.collect()
        start = time.ticks_us()
        from cardwidgets.table.players import bot
        game.play(bot("sharp")(game.view()))
        print(time.ticks_diff(time.ticks_us(), start) / 1000)
"""


def play(user: Any) -> tuple[dict[str, list[Any]], int]:
    """The answers to each kind of press, and the most heap seen."""
    answers: dict[str, list[Any]] = defaultdict(list)
    heaps = []

    def show(kind: str, *labels: str) -> None:
        """Choose each of these rows, or press back for an empty one."""
        for label in labels:
            user.choose(label) if label else user.press("back")
            answers[kind].append(user.answers[-1])

    show("screen", "Settings", "", "Best results", "")
    for title, deal, moves, options in GAMES:
        show("load", title)
        for label, value in options.items():
            user.select(label, value)
        show("screen", "Deal")
        user.type(str(deal))
        show("load", "Start")
        show("screen", "", "How to play", "", "Scores", "")
        for _ in range(moves):
            if not user.await_turn():
                user.rest(3500)
                break
            user.answers.clear()
            user.move()
            answers["cursor"] += user.answers[:-1]
            answers["play" if title == "Matatu" else "flip"].append(user.answers[-1])
            user.pico.tap(PROBE_PIN)
            heaps.append(int(user.pico.read().split()[-1]))
        else:
            show("screen", "", "", "", "Menu")
            show("resume", "Continue")
        show("screen", "Menu")
    return answers, max(heaps)


def timed(measure: str, times: list[float], baseline: str, target: int) -> Row:
    median, most = statistics.median(times), max(times)
    figure = f"median {median:.0f} ms, most {most:.0f} ms, of {len(times)}"
    met = "yes" if most <= target else "at the median" if median <= target else "no"
    return measure, figure, baseline, f"{target} ms", met


def counted(measure: str, figure: float, target: int, unit: str) -> Row:
    met = "yes" if figure <= target else "no"
    return measure, f"{figure:,.0f} {unit}", "", f"{target:,} {unit}", met


def rows(firmware: str) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        wiring = Path(folder, "wiring.py")
        wiring.write_text(f"BOARD = {BOARD}")
        image = handheld_pico.flashed(firmware, Path(folder, "flash.bin"), "--board", str(wiring))
        with rp2040.EmulatedPico(image) as pico:
            pico.run(1000)
            frame = f"{float(pico.execute(WHOLE_FRAME)):.0f} ms"
            pico.execute(f"with open('boot.py', 'w') as file: file.write({PROBE!r})")
            pico.power_cycle()
            pico.events()
            user, erases = handheld_pico.PicoUser(pico, BOARD), pico.erases
            answers, heap = play(user)
            erases = pico.erases - erases
            thoughts = list(map(float, pico.execute(SHARP).split()))

    yield counted("Power-on to the menu", user.boot.last, 1500, "ms")
    firsts = [answer.first for kind in ("cursor", "flip", "play") for answer in answers[kind]]
    yield timed("A press in a game, to the first pixel", firsts, "", 40)
    for kind, measure, target in (
        ("cursor", "A cursor move, to the last pixel", 40),
        ("flip", "A flip, to the last pixel", 40),
        ("play", "A Matatu move, to the last pixel", 40),
        ("screen", "A whole screen", 200),
        ("load", "A game's options or Start, with loading the game", 200),
    ):
        yield timed(measure, [answer.last for answer in answers[kind]], frame, target)
    resumes = ", ".join(f"{answer.last:.0f}" for answer in answers["resume"])
    yield "Continue, which loads the game and replays ten moves", f"{resumes} ms", "", "", ""
    yield timed("`sharp`, loaded afresh for each move", thoughts, "", 100)
    yield counted("Most heap in use between moves", heap, 49_152, "B")
    few = "yes" if erases < 30 else "no"
    yield "Flash sectors erased in the five games", str(erases), "", "few", few


def main() -> None:
    firmware = os.environ.get(rp2040.FIRMWARE_VARIABLE)
    if not firmware:
        print(
            f"Set {rp2040.FIRMWARE_VARIABLE} to a Pico's UF2 file to measure the handheld's speed."
        )
        return
    table = list(rows(firmware))
    print("| Measure | Figure | Full-frame painter | Target | Met? |\n|---|---|---|---|---|")
    for cells in table:
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
