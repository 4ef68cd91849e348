"""A class plays a knock-out of Matatu for four to its champion, at shared tables on loopback.

Each student is a light client with a phone's screen. A move is timed from its press until the last
screen at its table has been sent it. Beside that is the same move's time to the mover's own screen.
"""

import argparse
import importlib
import random
import re
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
served = importlib.import_module("support.served")

SECONDS_A_MOVE = 0.6, 2.0  # a student thinks for somewhere between these
TARGET_MS = 150
Move = tuple[int, int]  # a table's number, and the move's


class Press(NamedTuple):
    move: Move
    at: float


class Student:
    """It plays its first card that fits, and otherwise draws or passes."""

    def __init__(self, link: str, number: int, seating: dict[str, int]) -> None:
        self.name, self._seating = f"Student {number}", seating
        self._phone = served.Visitor().join(link, self.name).open(link)
        self._phone.press("right")  # a first Enter would only show the cursor
        self._chance = random.Random(number)
        self.presses: list[Press] = []
        self.shown: dict[Move, float] = {}

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self._listen(0.2)
            if self._phone.strip.get("words") == "Your turn":
                self._listen(self._chance.uniform(*SECONDS_A_MOVE))
                self._move()
        self._phone.leave()

    def _now_showing(self) -> Move:
        return self._seating.get(self.name, 0), self._phone.moves

    def _receive(self, patience: float = 30) -> None:
        self._phone.receive(patience)
        arrived = time.perf_counter()
        self.shown.setdefault(self._now_showing(), arrived)

    def _listen(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        with suppress(TimeoutError):
            while (left := end - time.perf_counter()) > 0:
                self._receive(left)

    def _move(self) -> None:
        phone = self._phone
        if phone.strip["words"] != "Your turn":
            return
        keys = ["d", "p"]  # it draws, or if it has drawn already, passes
        for _ in range(30):
            cursor = re.search(r"Card \d+ of \d+: ([^.]*)\.$", before := phone.state["spoken"])
            if cursor and "cannot be played" not in cursor[1]:
                keys = ["enter", "h"]  # an Ace asks for hearts
                break
            if "No card fits" in before:
                break
            phone.press("right")
            while phone.state["spoken"] == before:
                self._receive()
        table, number = self._now_showing()
        self.presses.append(Press((table, number + 1), time.perf_counter()))
        phone.press(*keys[:1] if keys[0] == "enter" and "Ace" not in before else keys)
        while phone.moves == number:
            self._receive()


def run_the_class(room: Any, seating: dict[str, int]) -> list[str]:
    """As a teacher who watches the page, and starts each round when the last is over."""
    room.do("start")
    while not (board := room.board())["champions"]:
        if board["tools"]["next"]:
            room.do("next", round=board["tools"]["round"])
            board = room.board()
        for card in [*board["rounds"][-1], *board["friendlies"]]:
            seating.update({seat["label"]: card["number"] for seat in card["seats"]})
        time.sleep(0.5)
    return list(board["champions"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    count, stop, seating = parser.parse_args().students, threading.Event(), dict[str, int]()
    print(f"{psutil.cpu_count()} cores, with a load of {psutil.getloadavg()[0]:.1f} beforehand.\n")
    lesson = "matatu", "players=4", "--share", "--together", f"--visitors={count}"
    with tempfile.TemporaryDirectory() as folder, served.Served(folder, *lesson) as room:
        room.do("hold", held="true")
        students = [Student(room.link, number + 1, seating) for number in range(count)]
        server, start = psutil.Process(room.process.pid), time.perf_counter()
        server.cpu_percent()
        with ThreadPoolExecutor(count) as pool:
            jobs = [pool.submit(student.play, stop) for student in students]
            try:
                champions = run_the_class(room, seating)
            finally:
                stop.set()
        for job in jobs:
            job.result()
        seconds, load = time.perf_counter() - start, server.cpu_percent()
        rounds, memory = len(room.board()["rounds"]), server.memory_info().rss / 1e6

    to_all, to_own = [], []
    for student in students:
        for move, pressed in student.presses:
            arrivals = [each.shown[move] for each in students if move in each.shown]
            if len(arrivals) == 4:
                to_all.append(1000 * (max(arrivals) - pressed))
                to_own.append(1000 * (student.shown[move] - pressed))
    print(f"{count} students, {rounds} rounds, {seconds:.0f} s. {champions[0]} is the champion.")
    print(f"The server used {load:.0f}% of a core, and {memory:.0f} MB.\n")
    print(
        f"| {len(to_all):,} moves at tables of four people | Within {TARGET_MS} ms | Median | 95% |"
    )
    print("|---|---|---|---|")
    for label, times in (("To all four screens", to_all), ("To the mover's own", to_own)):
        share = sum(ms <= TARGET_MS for ms in times) / len(times)
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"| {label} | {share:.1%} | {median:.0f} ms | {slow:.0f} ms |")
    met = sum(ms <= TARGET_MS for ms in to_all) >= 0.95 * len(to_all)
    print(f"\nThe target is 95% to all four within {TARGET_MS} ms: {'met' if met else 'not met'}.")


if __name__ == "__main__":
    main()
