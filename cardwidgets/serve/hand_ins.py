"""The room's file of hand-ins, one to a line, in order of arrival.

Only the server writes to it, a line at a time, so no two can mix on any system or network drive.
A visitor's kernel posts its line to a secret address on the teacher's own server.
"""

import os
import urllib.error
import urllib.request
from pathlib import Path

MOST_LINES = 5000


def append(path: Path, line: str) -> str:
    """Returns a sentence for the student, once the line is on the disk."""
    if line.splitlines() != [line]:
        raise ValueError("A hand-in is one line.")
    with path.open("a+b") as file:
        file.seek(0)
        present = file.read()
        lines = present.splitlines()
        if line.encode() in lines:
            return "Your teacher has this game already."
        if len(lines) >= MOST_LINES:
            raise ValueError(f"The room has taken {MOST_LINES:,} hand-ins, which is its limit.")
        unfinished = present and not present.endswith(b"\n")  # as an editor may leave it
        file.write(("\n" + line if unfinished else line).encode() + b"\n")
        file.flush()
        os.fsync(file.fileno())
    return "Handed in."


def post(letterbox: str, line: str) -> str:
    """Returns the server's sentence, or raises it as an OSError if the line was not kept."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # not a school's proxy
    try:
        with direct.open(letterbox, line.encode(), timeout=60) as reply:
            return str(reply.read().decode())
    except urllib.error.HTTPError as refusal:
        raise OSError(refusal.read().decode()) from None
    except OSError:
        raise OSError("Not handed in: the room did not answer. Try again.") from None
