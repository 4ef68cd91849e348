"""The program in a player's process. It is sent a file and then views, and answers each.

Questions come as pickles. An answer goes back as a line of JSON, which can hold no code.
"""

import faulthandler
import signal
from json import JSONEncoder
from pickle import Unpickler, load
from typing import BinaryIO

from ...engine.register import GAMES
from ..answers import Answer
from ..pipes import take_pipes
from ..time_limit import TimeLimit
from .files import NoPlayer
from .script import Script

OUT_OF_TIME = b"Stack", b"Timeout"  # how the last words begin, after each of the two timers
_HAS_ALARM = hasattr(signal, "setitimer")  # Windows has none
_LONGEST_WAIT = 1_000_000  # seconds
_as_json = JSONEncoder(ensure_ascii=False).encode


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the league decides what an interrupt stops
    questions, answers = take_pipes()
    faulthandler.enable(answers)  # if Python crashes, its last words say where
    if _HAS_ALARM:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        faulthandler.register(signal.SIGALRM, answers, all_threads=False, chain=True)
    no_limit = TimeLimit(None)

    (seconds, file, box, decks), _ = load(questions)
    if box:
        GAMES.add(box)
    GAMES.decks.update(decks)
    _die_after(seconds, answers)
    try:
        script = Script(file, no_limit)
    except NoPlayer as error:
        return _send(Answer(fault=str(error)[:1000]), answers)
    _send(Answer(), answers)

    reader = Unpickler(questions)
    while True:  # until the pipe is closed
        (seconds, view, seed), start_afresh = reader.load()
        _die_after(seconds, answers)
        _send(script.answer(view, seed, no_limit), answers)
        if start_afresh:
            reader = Unpickler(questions)


def _die_after(seconds: float, answers: BinaryIO) -> None:
    """Unless an answer is sent in time, say where the player is and end the process.

    Both timers work even inside one endless call, and no `except` can catch them.
    """
    if _HAS_ALARM:
        signal.setitimer(signal.ITIMER_REAL, min(seconds, _LONGEST_WAIT))
    else:  # this one is slower, since it starts a thread each time
        faulthandler.dump_traceback_later(min(seconds, _LONGEST_WAIT), exit=True, file=answers)


def _send(answer: Answer, answers: BinaryIO) -> None:
    if _HAS_ALARM:
        signal.setitimer(signal.ITIMER_REAL, 0)
    else:
        faulthandler.cancel_dump_traceback_later()
    answers.write(_as_json(answer).encode(errors="replace") + b"\n")
    answers.flush()
