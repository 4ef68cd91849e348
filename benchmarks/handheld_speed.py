"""The handheld's timings and flash wear, on real firmware in an emulated RP2040.

    CARDWIDGETS_FIRMWARE=RPI_PICO.uf2 python benchmarks/handheld_speed.py

The emulator has no flash cache misses, slow flash writes or gaps between SPI bytes, so a real
board will be slower.
"""

import os
import random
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
# Name, how many moves, and options.
GAMES: list[tuple[str, int, dict[str, str]]] = [
    ("matching-cards", 5, {}),
    ("card-match", 5, {"Players": "Two", "Opponent": "Easy"}),
    ("matatu", 5, {}),
    ("matatu", 5, {"Rules": "Joker", "Players": "Four"}),
]
WHOLE_SCREEN = 2 * 240 * 240
# The plain way: one frame of 115,200 bytes, drawn and sent whole.
WHOLE_FRAME = """
import framebuf, machine, time
machine.freq(machine.freq(), machine.freq())  # as the handheld does, for the full SPI clock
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
# These run at the REPL, after Ctrl-C, where main.py has left `app` and a game.
SLIDES = """
import time
from handheld.clock import now
console = app.console
chair = console.page.chair
time.sleep_ms(400)  # until the page takes presses
for _ in range(8):
    if chair.may_move():
        console.buttons.queue.append(("draw", now()))
    while not console.page.moving() and not chair.may_move() or console.buttons.queue:
        app.step()
    start, frames = time.ticks_ms(), 0
    while console.page.moving():
        shown = console.screen.shapes
        app.step()
        if console.page.moving() and console.screen.shapes is not shown:
            frames, end = frames + 1, time.ticks_ms()
    if frames:
        print(1000 * frames / time.ticks_diff(end, start))
"""
SLIDE_STARTS = """
def press(job):
    start = now() + 400
    while now() < start or console.page.moving():
        app.step()
    start = now()
    console.buttons.queue.append((job, start))
    app.step()
    return start
for _ in range(5):
    while not (chair.may_move() or chair.table.game.over):
        app.step()
    press("hint")
    start = press("choose")
    if chair.dialog:
        start = press("choose")
    if console.page.moving():
        print(now() - start)
"""
SHARP = """
from handheld.memory import tidy
from cardwidgets.table.players import bot
rules, chair = type(chair.table.game), None
console.pages.clear()
for deal, players, hand in (1, 2, 7), (2, 4, 7), (3, 4, 10):
    game = rules(deal, rules="joker", players=players, hand=hand)
    while not game.over and len(game.history) < 60:
        tidy()
        start = time.ticks_us()
        game.play(bot("sharp")(game.view()))
        print(time.ticks_diff(time.ticks_us(), start) / 1000)
"""
SAVES = 40
SAVING = """
from handheld import saves
from cardwidgets.table.sitting import named_seating
game = rules(1, rules="uganda")
while len(game.history) < {moves}:
    moves = [move for move in game.moves() if move.rank != "7"]
    game.play(moves[0 if len(game.hands[game.turn]) > 8 else -1])
for _ in range({saves}):
    saves.write(game, named_seating([None, "sharp"]))
"""


def play(user: Any) -> dict[str, list[Any]]:
    """The answers to each kind of press."""
    answers: dict[str, list[Any]] = defaultdict(list)
    dice, hold = random.Random(1), user.hold

    def hold_after_a_while(job: str, ms: int) -> None:
        """Evenly spaced presses could all fall in a garbage collection, or all miss one."""
        user.rest(dice.randrange(1000))
        hold(job, ms)

    user.hold = hold_after_a_while

    def show(kind: str, *labels: str) -> None:
        """Choose each of these rows, or press back for an empty one."""
        for label in labels:
            user.choose(label) if label else user.press("back")
            answers[kind].append(user.answers[-1])

    show("menu", "Settings", "Names", "", "", "Best results", "")
    for number, (name, moves, options) in enumerate(GAMES):
        if number:
            show("menu", "", "How to play", "", "Menu")
        user.start(name, 1, **options)
        for _ in range(moves):
            user.await_turn()
            user.answers.clear()
            user.move()
            answers["cursor"] += user.answers[:-1]
            answers["move"].append(user.answers[-1])
        user.await_turn()
        show("menu", "")
        show("table", "")
    return answers


def painting(answer: Any) -> float:
    """From the first tile of a whole screen to its last."""
    left = WHOLE_SCREEN
    for start, _, size in reversed(answer.windows):
        left -= size
        if left <= 0:
            return float(answer.last - start)
    raise ValueError("that press did not repaint the screen")


def timed(measure: str, times: list[float], baseline: str = "", target: float = 0) -> Row:
    median, most = statistics.median(times), max(times)
    figure = f"median {median:.0f} ms, most {most:.0f} ms, of {len(times)}"
    if not target:
        return measure, figure, baseline, "", ""
    met = "yes" if most <= target else "at the median" if median <= target else "no"
    return measure, figure, baseline, f"{target:.0f} ms", met


def rows(firmware: str) -> Iterator[Row]:
    with rp2040.EmulatedPico(firmware) as pico:
        pico.run(1000)
        frame = float(pico.execute(WHOLE_FRAME))
    with tempfile.TemporaryDirectory() as folder:
        wiring = Path(folder, "wiring.py")
        wiring.write_text(f"BOARD = {BOARD}")
        image = handheld_pico.flashed(firmware, Path(folder, "flash.bin"), "--board", str(wiring))
        with rp2040.EmulatedPico(image) as pico:
            user = handheld_pico.PicoUser(pico, BOARD)
            answers = play(user)
            rates = list(map(float, pico.execute(SLIDES).split()))
            starts = list(map(float, pico.execute(SLIDE_STARTS).split()))
            thoughts = list(map(float, pico.execute(SHARP, 200_000).split()))
            wear = {}
            for moves in (50, 300):
                before = pico.erases
                pico.execute(SAVING.format(moves=moves, saves=SAVES), 200_000)
                wear[moves] = (pico.erases - before) / SAVES

    yield "Power-on to the title", f"{user.boot.last:,.0f} ms", "", "", ""
    for kind, what in (("cursor", "A cursor move"), ("move", "Choosing a card")):
        yield timed(f"{what}, to the first pixel", [a.first for a in answers[kind]], "", 25)
    yield timed(
        "Choosing a card at Joker for four, to the first frame of its slide", starts, "", 100
    )
    turns = answers["move"][: GAMES[0][1] + GAMES[1][1]]
    yield timed("Turning a card in a memory game, to the last pixel", [a.last for a in turns])
    for kind, what in (("menu", "a menu"), ("table", "a game")):
        times = list(map(painting, answers[kind]))
        yield timed(f"Painting the whole screen of {what}", times, f"{frame:.0f} ms", 2 * frame)
    pages = answers["menu"] + answers["table"]
    yield timed("Changing page, to the first pixel", [answer.first for answer in pages], "", 25)
    yield timed("Changing page, with loading it, to the last pixel", [a.last for a in pages])
    figure = f"median {statistics.median(rates):.0f}, least {min(rates):.0f}, of {len(rates)}"
    met = "yes" if min(rates) >= 30 else "at the median" if statistics.median(rates) >= 30 else "no"
    yield "Frames a second in a slide", figure, "", "30", met
    yield timed("A move of `sharp`, at Joker for two and for four", thoughts, "", 100)
    for moves, erases in wear.items():
        yield f"Sectors erased by a save of {moves} moves", f"{erases:.2f}", "", "", ""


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
