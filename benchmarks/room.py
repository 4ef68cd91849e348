"""A class arriving in a room all at once, on loopback: time to a first move, and memory.

The visitors are light clients. Each fetches the page and every script that Chromium fetched, then
speaks to the table over its socket. So a browser's own time is left out, and shown beside them.
"""

import argparse
import importlib
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.manager import start_new_kernel

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
served, browser = (importlib.import_module(f"support.{name}") for name in ("served", "browser"))

GAME = "matatu", "--deal=42"
FIRST_KEY = "d"  # draw a card
PHONE = {"width": 390, "height": 700}


def megabytes(process: psutil.Process) -> float:
    """What it does not share, and so what one more like it would cost."""
    return float(process.memory_full_info().uss / 1e6)


def bare_kernel() -> tuple[float, float]:
    start = time.perf_counter()
    manager, client = start_new_kernel()
    seconds = time.perf_counter() - start
    provisioner: Any = manager.provisioner
    memory = megabytes(psutil.Process(provisioner.pid))
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    return seconds, memory


def in_chromium(folder: str) -> tuple[float, float, list[str]]:
    """Seconds to a first move, megabytes fetched, and the scripts' addresses within the room."""
    with served.Served(folder, *GAME, "--share") as room, browser.chromium() as chromium:
        page = chromium.new_page(viewport=PHONE)
        start = time.perf_counter()
        table = served.TablePage(page, room.link)
        page.keyboard.press(FIRST_KEY)
        table.wait_for_moves(1)
        seconds = time.perf_counter() - start
        fetched = page.evaluate("performance.getEntriesByType('resource').map(r => r.toJSON())")
    scripts = [entry["name"].removeprefix(room.link) for entry in fetched]
    size = sum(entry["transferSize"] for entry in fetched) / 1e6
    return seconds, size, [script for script in scripts if script.startswith("voila/")]


def first_move(visitor: Any, link: str, scripts: list[str]) -> float:
    start = time.perf_counter()
    visitor.open(link)
    for script in scripts:
        status, _ = visitor.fetch(link + script, headers={"Accept-Encoding": "gzip"})
        assert status == 200, script
    visitor.make_a_move(FIRST_KEY)
    return time.perf_counter() - start


def arrive(folder: str, count: int, scripts: list[str]) -> tuple[list[float], list[float], float]:
    """Each visitor's seconds, each kernel's megabytes, and the server's."""
    visitors = [served.Visitor(patience=900) for _ in range(count)]
    with served.Served(folder, *GAME, "--share", f"--visitors={count}") as room:
        with ThreadPoolExecutor(count) as pool:
            seconds = list(pool.map(lambda one: first_move(one, room.link, scripts), visitors))
        kernels = [megabytes(kernel) for kernel in room.kernels()]
        server = megabytes(psutil.Process(room.process.pid))
        for visitor in visitors:
            visitor.leave()
    return seconds, kernels, server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("visitors", nargs="?", type=int, default=30)
    count, load = parser.parse_args().visitors, psutil.getloadavg()[0]
    bare_seconds, bare_memory = bare_kernel()
    with tempfile.TemporaryDirectory() as folder:
        real, size, scripts = in_chromium(folder)
        (alone,), _, _ = arrive(folder, 1, scripts)
        seconds, kernels, server = arrive(folder, count, scripts)
    spread = f"{min(seconds):.1f}, {statistics.median(seconds):.1f} and {max(seconds):.1f} s"
    rows = [
        ("A first move, alone", f"{alone:.1f} s", f"A bare kernel starts in {bare_seconds:.1f} s"),
        ("The same in Chromium", f"{real:.1f} s", f"It fetches {size:.1f} MB"),
        (f"{count} at once: first, median and last", spread, ""),
        ("Memory a visitor", f"{statistics.mean(kernels):.0f} MB", f"Bare: {bare_memory:.0f} MB"),
        ("The whole room", f"{sum(kernels) + server:,.0f} MB", f"The server: {server:.0f} MB"),
    ]
    print(f"{psutil.cpu_count()} cores, with a load of {load:.1f} beforehand.\n")
    print("| Measure | Figure | Beside |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
