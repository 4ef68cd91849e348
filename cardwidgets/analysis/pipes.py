"""Starting another Python, and talking to it through its standard input and output.

multiprocessing would run the caller's script again, and cannot start from a Dask worker.
"""

import os
import subprocess
import sys
from typing import BinaryIO, cast

_READY = b"Ready, as process "


class OtherPython:
    """It runs a module's `main()`, which must begin with `take_pipes()`."""

    def __init__(self, module: str, settings: dict[str, str]) -> None:
        program = f"import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; import {module} as m"
        self.popen = subprocess.Popen(
            [sys.executable, "-c", program + "; m.main()", *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | settings,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.questions = cast(BinaryIO, self.popen.stdin)
        self.answers = cast(BinaryIO, self.popen.stdout)

    def wait_until_ready(self) -> int:
        """Returns its process's number. On Windows, `popen` may only be Python's launcher."""
        said = b""
        for line in self.answers:
            if line.startswith(_READY):
                return int(line.removeprefix(_READY))
            said += line
        last_words = said[-2000:].decode(errors="replace")
        raise RuntimeError(f"{sys.executable} could not be started.\n{last_words}")


def take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep standard input and output for ourselves, and give players ones that lead nowhere."""
    questions, answers = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in 0, 1, 2:
        os.dup2(nowhere, standard)

    def let_go() -> None:
        os.dup2(nowhere, questions)
        os.dup2(nowhere, answers)

    if hasattr(os, "register_at_fork"):  # a copy that a player makes of itself must not answer
        os.register_at_fork(after_in_child=let_go)
    os.write(answers, b"\n%s%d\n" % (_READY, os.getpid()))
    return open(questions, "rb"), open(answers, "wb")
