"""A room on loopback, beside stock Voilà serving the same game: arriving, moving and memory.

Most visitors are light clients. Each fetches the page and every script that Chromium fetched, and
then speaks to its table over a socket. So a browser's own time is left out, and has its own row.
"""

import argparse
import importlib
import itertools
import random
import re
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from latency import FRAME_RATE, WATCH

import cardwidgets as cw

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
served, voila, browser = (
    importlib.import_module(f"support.{name}") for name in ("served", "voila", "browser")
)

GAME = "?game=matatu&deal=42"
PHONE = {"viewport": {"width": 390, "height": 700}, "device_scale_factor": 2}
SECONDS_A_MOVE = 2
ROUNDS = 3  # in Chromium
Row = tuple[str, str, str, str, bool]  # a measure, its figure, what is beside it, a target, if met


def megabytes(server: Any) -> float:
    """All that the server holds, and what each of its kernels does not share with another."""
    process = psutil.Process(server.process.pid)
    kernels = sum(child.memory_full_info().uss for child in process.children())
    return float(process.memory_info().rss + kernels) / 1e6


def in_chromium(chromium: Any, link: str, name: str | None) -> tuple[float, list[str]]:
    """The median seconds from the link to a first move, and what the page fetched on the way."""
    times = []
    for _ in range(ROUNDS):
        with chromium.new_context(**PHONE) as context:
            page, start = context.new_page(), time.perf_counter()
            table = served.TablePage(page, link + GAME, name)
            page.keyboard.press("d")
            table.wait_for_moves(1)
            times.append(time.perf_counter() - start)
            fetched = page.evaluate(
                "() => performance.getEntriesByType('resource').map(r => r.name)"
            )
    files = [address for address in fetched if address.startswith(link) and "/api/" not in address]
    return statistics.median(times), [address.removeprefix(link) for address in files]


def frame_rate(chromium: Any, link: str) -> tuple[float, float]:
    """Frames a second while cards move, and on the same page while nothing does."""
    rates, still = [], []
    for _ in range(ROUNDS):
        with chromium.new_context(**PHONE) as context:
            page = served.TablePage(context.new_page(), link, "Student").page
            page.evaluate(WATCH)
            page.wait_for_timeout(2500)  # the deal has landed
            still.append(page.evaluate(FRAME_RATE, 1000)[1])
            page.evaluate(f"() => {{ window.rate = ({FRAME_RATE})(650); }}")
            page.keyboard.press("d")
            frames, rate = page.evaluate("() => window.rate")
            rates.append(rate if frames > 1 else 0)
    return statistics.median(rates), statistics.median(still)


def arrive(server: Any, visitors: list[Any], files: list[str], join: bool) -> tuple[float, float]:
    """Seconds until the last of them has moved, and the megabytes that the server then holds."""

    def first_move(visitor: Any) -> None:
        if join:
            visitor.join(server.link, "Student")
        else:
            visitor.load(server.link + GAME)
        for file in files:
            status, _ = visitor.fetch(server.link + file, headers={"Accept-Encoding": "gzip"})
            assert status == 200, file
        visitor.open(server.link + GAME).make_a_move("d")

    start = time.perf_counter()
    with ThreadPoolExecutor(len(visitors)) as pool:
        list(pool.map(first_move, visitors))
    seconds = time.perf_counter() - start
    if join:
        server.board()  # the teacher's page is part of a room
    memory = megabytes(server)
    for visitor in visitors:
        visitor.leave()
    return seconds, memory


def arriving(folder: str, count: int) -> Iterator[Row]:
    room = "matatu", "--deal=42", "--share", "--new", f"--visitors={max(count, 40)}"
    with browser.chromium() as chromium:
        with served.Served(folder, *room) as ours:
            link_ours, files_ours = in_chromium(chromium, ours.link, "Student")
            rate, still = frame_rate(chromium, ours.link)
        with served.Served(folder) as ours:
            link_alone, _ = in_chromium(chromium, ours.link, None)
        with voila.StockVoila(folder) as theirs:
            link_theirs, files_theirs = in_chromium(chromium, theirs.link, None)
    with served.Served(folder, *room) as ours:
        visitors = [served.Visitor() for _ in range(count)]
        last_ours, memory_ours = arrive(ours, visitors, files_ours, join=True)
    with voila.StockVoila(folder) as theirs:
        visitors = [voila.VoilaVisitor(patience=900) for _ in range(count)]
        last_theirs, memory_theirs = arrive(theirs, visitors, files_theirs, join=False)

    def against(measure: str, ours: float, theirs: float, parts: int) -> Row:
        figure, met = f"{ours:.2f} s ({ours / theirs:.2f}×)", ours <= theirs / parts
        return measure, figure, f"Voilà {theirs:.1f} s", f"at most {1 / parts:.2f}×", met

    yield against(f"{count} at once: the last first move", last_ours, last_theirs, 10)
    memory = f"{memory_ours:.0f} MB", f"Voilà {memory_theirs:,.0f} MB"
    yield f"{count} at once: the whole room", *memory, "under 200 MB", memory_ours < 200
    yield against("From a link to a first move, in Chromium", link_alone, link_theirs, 3)
    yield against("The same in a room, with a name to type first", link_ours, link_theirs, 3)
    frames = f"{rate:.0f}", f"A still page {still:.0f}"
    yield "Frames a second, as cards move", *frames, "at least 50", rate >= 50


def listen_for(visitor: Any, seconds: float) -> None:
    end = time.perf_counter() + seconds
    with suppress(TimeoutError):
        while (left := end - time.perf_counter()) > 0:
            visitor.receive(left)


def keep_playing(link: str, number: int, opponent: str, stop: threading.Event) -> list[float]:
    """Seconds to each answer. It only ever draws, and starts a new deal when it has lost."""
    visitor = served.Visitor().join(link, f"Student {number}")
    answers: list[float] = []
    time.sleep(random.Random(number).uniform(0, 5 * SECONDS_A_MOVE))
    for deal in itertools.count(1000 * number + 1):
        visitor.open(f"{link}?game=matatu&deal={deal}&opponent={opponent}")
        while not stop.is_set() and visitor.strip["kind"] != "handed-in":
            listen_for(visitor, SECONDS_A_MOVE - (answers[-1] if answers else 0))
            if re.search(r"\b[Dd]raw \d", visitor.state["spoken"]):  # so it is their turn
                start = time.perf_counter()
                visitor.make_a_move("d")
                answers.append(time.perf_counter() - start)
        if stop.is_set():
            break
    visitor.leave()
    return answers


def keep_reviewing(room: Any, stop: threading.Event) -> None:
    """As a teacher with two pages: a review that is opened afresh every 10 s, and the ranking."""
    while not stop.is_set():
        teacher = served.Visitor().open(room.teacher_link + "?line=1")
        for _ in range(10):
            teacher.press("right")
            listen_for(teacher, 1)
            room.board()
        teacher.leave()


def a_hand_in() -> str:
    game = cw.Matatu(42)
    while not game.over:
        game.play(cw.bot("beginner")(game.view()))
    return f"Student 0: {game.record()}\n"


def moving(folder: str, count: int, seconds: float, busy: bool) -> Row:
    Path(folder, f"{busy}.txt").write_text(a_hand_in())
    flags = "--share", f"--visitors={count}", f"--hand-ins={busy}.txt"
    stop, opponents = threading.Event(), ["expert" if busy else "sharp", *["sharp"] * (count - 1)]
    with served.Served(folder, *flags) as room, ThreadPoolExecutor(count + 1) as pool:
        extra: Callable[..., object] = keep_reviewing if busy else lambda *_: None
        teacher = pool.submit(extra, room, stop)
        jobs = [pool.submit(keep_playing, room.link, *each, stop) for each in enumerate(opponents)]
        server = psutil.Process(room.process.pid)
        time.sleep(5 * SECONDS_A_MOVE)  # they arrive
        server.cpu_percent()
        time.sleep(seconds)
        load, memory = server.cpu_percent(), megabytes(room)
        stop.set()
        answers = sorted(answer for job in jobs for answer in job.result())
        teacher.result()
    slowest = 1000 * answers[int(0.95 * len(answers))]
    return (
        f"{count} moving: 95% of answers" + ", with a review and `expert`" * busy,
        f"{slowest:.0f} ms",
        f"Median {1000 * statistics.median(answers):.0f} ms, of {len(answers):,} moves; "
        f"{load:.0f}% of a core; {memory:.0f} MB",
        "at most 150 ms",
        slowest <= 150,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arriving", type=int, default=30, metavar="VISITORS")
    parser.add_argument("--moving", type=int, default=100, metavar="VISITORS")
    parser.add_argument("--seconds", type=float, default=40, help="for which they move")
    given = parser.parse_args()
    print(f"{psutil.cpu_count()} cores, with a load of {psutil.getloadavg()[0]:.1f} beforehand.\n")
    print("| Measure | Figure | Beside | Target | Met |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        arrivals = arriving(folder, given.arriving) if given.arriving else []
        loads = [False, True] if given.moving else []
        moves = (moving(folder, given.moving, given.seconds, busy) for busy in loads)
        for *cells, met in itertools.chain(arrivals, moves):
            print(f"| {' | '.join(cells)} | {'yes' if met else 'no'} |", flush=True)


if __name__ == "__main__":
    main()
