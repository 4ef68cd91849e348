"""The ranking on the teacher's page. It is worked out again only when the file has changed."""

import asyncio
import time
from pathlib import Path
from typing import Any

from cardwidgets.classroom.results import class_results
from cardwidgets.classroom.results.results import ClassResults

from . import hand_ins

_QUICK_SECONDS = 0.2
_REST = 5  # times as long as the work took


def results_of(lines: list[str]) -> ClassResults:
    return class_results("\n".join(lines) + "\n")


class Ranking:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._lines: list[str] = []
        self._shown = _for_the_page([])
        self._rested_at = 0.0
        self._one_at_a_time = asyncio.Lock()

    async def latest(self) -> dict[str, Any]:
        async with self._one_at_a_time:
            lines = hand_ins.read(self._file)
            if lines != self._lines and time.monotonic() >= self._rested_at:
                self._shown, self._lines = await asyncio.to_thread(self._rank, lines), lines
            return self._shown

    def _rank(self, lines: list[str]) -> dict[str, Any]:
        """Every game is replayed. So that the tables come first, a long ranking earns a rest."""
        started = time.thread_time()
        shown = _for_the_page(lines)
        if (seconds := time.thread_time() - started) > _QUICK_SECONDS:
            self._rested_at = time.monotonic() + _REST * seconds
        return shown


def _for_the_page(lines: list[str]) -> dict[str, Any]:
    """The tables as HTML, and for each of their rows, its line in the file."""
    if not any(lines):
        return {"tables": "", "rows": []}
    results = results_of(lines)
    rows = [
        {"number": row.line, "name": row.name, "line": lines[row.line - 1]}
        for row in results.standings
    ]
    return {"tables": results.tables_html(), "rows": rows}
