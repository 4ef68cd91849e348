"""The handheld's heap, on 32-bit MicroPython, and its SPI bytes.

    python benchmarks/handheld_heap.py [--games 200]

The WebAssembly build shows what is in use between steps. It cannot enforce a cap: for that row,
set CARDWIDGETS_MICROPYTHON32 to a 32-bit build of the unix port.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from cardwidgets.deploy import build

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support import handheld_replay as real  # type: ignore[import-not-found, unused-ignore]
from support.handheld_user import ARROWS, User  # type: ignore[import-not-found, unused-ignore]

BUDGET, RULES_BUDGET, FRAME = real.HEAP, 16_384, 2 * 240 * 240
ROUND = [
    ("matatu", {"Rules": "C64"}),
    ("matching-cards", {}),
    ("card-match", {"Deck": "Standard", "Players": "Two", "Opponent": "Hard"}),
    ("matatu", {"Rules": "Ugandan"}),
    ("card-match", {"Deck": "Shapes", "Players": "One"}),
]

Row = tuple[str, str, str, str, bool]

RULES_AND_SHARP = """
import gc
def turns():
    yield gc.collect()
    base = most = gc.mem_alloc()
    from cardwidgets.games.matatu.rules import Matatu
    from cardwidgets.games.matatu.sharp import Sharp
    player = Sharp()
    for deal in range(1, 51):
        game = Matatu(deal)
        while not game.over:
            view = game.view()
            game.play(player(view))
            yield gc.collect()
            most = max(most, gc.mem_alloc())
    print(most - base)
"""
WHOLE_FRAME = """
import framebuf, gc
def turns():
    yield gc.collect()
    base = gc.mem_alloc()
    frame = framebuf.FrameBuffer(bytearray(2 * 240 * 240), 240, 240, framebuf.RGB565)
    yield gc.collect()
    print(gc.mem_alloc() - base)
"""


class Counting(User):  # type: ignore[misc, unused-ignore]
    """Notes the bytes that answer each cursor move and each flip."""

    def __init__(self) -> None:
        super().__init__()
        self.sent: dict[str, list[int]] = {"a cursor move": [], "a flip": []}
        # Only the number of bytes matters here, and drawing is most of the work.
        self.device.circuit.lcd.receive = self.app.screen.stamp = lambda *_: None

    def hold(self, job: str, ms: int) -> None:
        session, before = self.app.session, self.device.circuit.spi_bytes
        playing = session and self.app.page is session and session.table.waiting()
        super().hold(job, ms)
        if playing and (job in ARROWS or (job == "choose" and session.layout == "grid")):
            kind = "a flip" if job == "choose" else "a cursor move"
            self.sent[kind].append(self.device.circuit.spi_bytes - before)


def wander(user: Counting) -> None:
    """In mid-game: a hint, an undo, the rules, the scores, and out to the menu and back."""
    user.play(6)
    for label, *then in ("Hint",), ("Undo",), ("How to play", "back", "back"), ("Scores", "back"):
        if user.await_turn():
            user.press("back")
            user.choose(label)
            user.press(*then)
    if user.await_turn():
        user.press("back")
        user.choose("Menu", "Continue", "Carry on")


def play(games: int) -> Counting:
    """With a look at the menu after each game."""
    user = Counting()
    for number in range(games):
        name, options = ROUND[number % len(ROUND)]
        user.start(name, **options)
        if number // len(ROUND) % 2 == 0:
            wander(user)
        user.play()
        user.choose("Menu")
        user.look()
        user.device.written.clear()
    return user


def heap_of(source: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        path, compiled = build.module("lib/measure.py", source.encode(), real.BYTECODE)
        real.write_files(Path(folder), {**real.board_files(), path: compiled})
        return int(real.webassembly(Path(folder), "measure"))


def played_alike(user: Counting, replay: Any) -> bool:
    """A player's MemoryError is shown and not printed, so the records are compared too."""
    log = user.device.disk.files["cardwidgets_data/games.txt"]
    return bool(replay.clean and replay.data.get("games.txt") == log)


def rows(games: int) -> Iterator[Row]:
    user = play(games)
    for kind, sizes in user.sent.items():
        over = sum(size > FRAME // 20 for size in sizes)
        usual = sorted(sizes)[len(sizes) // 2]
        figure = f"median {usual:,}, most {max(sizes):,}; {over} of {len(sizes):,} over"
        yield f"SPI bytes for {kind}", figure, f"{FRAME:,}", f"{FRAME // 20:,}", not over

    rules = heap_of(RULES_AND_SHARP)
    target = f"{RULES_BUDGET:,} B"
    yield "Matatu's rules and `sharp` in play", f"{rules:,} B", "", target, rules <= RULES_BUDGET

    program = os.environ.get("CARDWIDGETS_MICROPYTHON32")
    with ThreadPoolExecutor() as pool:
        capped = pool.submit(real.replay, user, BUDGET, program, False) if program else None
        replay = real.replay_on_webassembly(user)
    if not played_alike(user, replay):
        raise RuntimeError(f"WebAssembly played other games: {replay.printed}")
    most, frame = max(replay.samples), f"{heap_of(WHOLE_FRAME):,} B for its frame alone"
    yield "Most heap in use between steps", f"{most:,} B", frame, f"{BUDGET:,} B", most <= BUDGET
    # At the same place in a round, once every module and word has been met.
    settled = replay.heap[games // 2 - 1 :: len(ROUND)]
    figure = f"{settled[-1] - settled[0]:+,} B, from {settled[0]:,} B"
    yield "Growth at the menu over the second half", figure, "", "none", settled[-1] <= settled[0]

    if capped:
        fits = played_alike(user, capped.result())
        figure = "no MemoryError" if fits else "MemoryError"
        yield f"{games} games in a heap of {BUDGET:,} B", figure, "", "no MemoryError", fits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_known_args()[0].games
    print("| Measure | Figure | Full-frame painter | Target | Met? |\n|---|---|---|---|---|")
    for *cells, met in rows(games):
        print("|", " | ".join(map(str, cells)), "|", "yes" if met else "no", "|", flush=True)


if __name__ == "__main__":
    main()
