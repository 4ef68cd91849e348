"""One player's process, as the league sees it: starting it, asking it, and finding why it died."""

import io
import json
import os
import pickle
import re
from contextlib import suppress
from math import inf
from time import monotonic

import cloudpickle
import psutil

from ..answers import GOT_THIS_FAR, Answer
from ..pipes import OtherPython
from . import child

MOST_MEGABYTES = 500
SECONDS_TO_START = 60  # for Python itself, on a slow computer
_SECONDS_OF_GRACE = 5  # a process keeps its own time, and is only killed if that fails
_QUESTIONS_REMEMBERED = 50
_LONGEST_ANSWER = 100_000  # bytes

_IN_A_LEAGUE = "CARDWIDGETS_LEAGUE_PLAYER"
# A set has the same order in every run, and a plot opens no window.
_SETTINGS = {_IN_A_LEAGUE: "1", "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"}


class Process:
    """Reading an answer blocks, so another thread must call `check` now and then."""

    def __init__(self, path: str) -> None:
        if _IN_A_LEAGUE in os.environ:
            raise RuntimeError("A player's file cannot hold a league of its own.")
        self._path = path
        self._other = OtherPython(child.__name__, _SETTINGS)
        self._questions, self._answers = self._other.questions, self._other.answers
        self._python = psutil.Process(self._other.popen.pid)
        self._pickled = io.BytesIO()
        self._pickler: pickle.Pickler | None = None
        self._sent = 0
        self._deadline = monotonic() + SECONDS_TO_START
        self._too_slow = self._too_big = False

    def wait_until_ready(self) -> None:
        self._python = psutil.Process(self._other.wait_until_ready())

    def send(self, question: object, remember: bool) -> None:
        """With `remember`, both ends keep the question's parts, such as its cards, so that later
        questions need not send them again. Those parts must be our own, and must never change.
        """
        self._sent += 1
        start_afresh = not remember or self._sent % _QUESTIONS_REMEMBERED == 0
        pickler = self._pickler or (pickle if remember else cloudpickle).Pickler(self._pickled)
        self._pickler = None if start_afresh else pickler
        self._pickled.seek(0)
        self._pickled.truncate()
        pickler.dump((question, start_afresh))
        self._deadline = monotonic() + SECONDS_TO_START  # writing blocks if it does not read
        with suppress(OSError):  # it has died, which `receive` will find
            self._questions.write(self._pickled.getvalue())
            self._questions.flush()
        self._deadline = inf

    def receive(self, seconds: float, if_slow: str) -> Answer:
        """If the answer is `stopped`, the process is of no more use."""
        self._deadline = monotonic() + seconds + _SECONDS_OF_GRACE
        line = self._answers.readline(_LONGEST_ANSWER)
        try:
            answer = Answer(*json.loads(line.decode()))
        except (ValueError, TypeError):
            answer = self._cause_of_death(line, if_slow)
        self._deadline = inf
        return answer

    def check(self) -> None:
        """Kill it if it has taken too much time or memory."""
        with suppress(psutil.Error):
            self._too_slow |= monotonic() > self._deadline
            self._too_big |= self._python.memory_info().rss > MOST_MEGABYTES * 1e6
        if self._too_slow or self._too_big:
            self._kill()

    def close(self) -> None:
        self._kill()
        self._other.popen.wait()
        self._answers.close()
        with suppress(OSError):
            self._questions.close()

    def _kill(self) -> None:
        """Any programs that the player started go too."""
        family = [self._python]
        with suppress(psutil.Error):
            family += self._python.children(recursive=True)
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        self._other.popen.kill()

    def _cause_of_death(self, first_line: bytes, if_slow: str) -> Answer:
        self._deadline = min(self._deadline, monotonic() + _SECONDS_OF_GRACE)
        too_slow = self._too_slow or first_line.startswith(child.OUT_OF_TIME)
        last_words = (first_line + self._answers.read(_LONGEST_ANSWER)).decode(errors="replace")
        if self._too_big:
            fault = f"It used more than {MOST_MEGABYTES} MB of memory."
        elif too_slow:
            fault = if_slow
        else:
            fault = "It crashed or shut down the Python that it ran in."
        return Answer(None, fault, self._traceback_in(last_words), stopped=True)

    def _traceback_in(self, last_words: str) -> str:
        """`faulthandler` writes in ASCII, with the latest call first. Keep the file's own lines."""
        path = re.escape(self._path.encode("ascii", "backslashreplace").decode())
        calls = re.findall(rf'File "{path}", line (\d+) in (.+)', last_words)[:5]
        lines = [f'  File "{self._path}", line {line}, in {name}' for line, name in calls[::-1]]
        return GOT_THIS_FAR + "\n".join(lines) if lines else ""
