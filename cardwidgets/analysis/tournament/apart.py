"""Doing a cluster's work in a second Python, beside the worker's own.

A Dask worker's threads use `random` all the time, and would take numbers from a player.
"""

import pickle
import threading
from collections.abc import Callable
from typing import Any

import cloudpickle

from ..pipes import OtherPython, take_pipes

_this_thread = threading.local()  # each keeps its second Python, which ends when the thread does


def call_apart(function: Callable[..., Any], *arguments: object) -> Any:
    python = vars(_this_thread).pop("python", None)
    if not python:
        python = OtherPython(__name__, {})
        python.wait_until_ready()
    pickle.dump((function, arguments), python.questions)
    python.questions.flush()
    result, error = pickle.load(python.answers)
    _this_thread.python = python  # only one that has answered is used again
    if error:
        raise error
    return result


def main() -> None:
    questions, answers = take_pipes()
    while True:  # until the pipe is closed
        function, arguments = pickle.load(questions)
        try:
            cloudpickle.dump((function(*arguments), None), answers)
        except Exception as error:
            cloudpickle.dump((None, error), answers)
        answers.flush()
