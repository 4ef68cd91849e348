import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def lines_printed(*arguments):
    folders = os.pathsep.join(map(str, (HERE, HERE.parent, HERE.parents[1])))
    done = subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | {"PYTHONPATH": folders},
        capture_output=True,
        text=True,
        timeout=600,
    )
    return done.stdout.splitlines(), done.stderr


@pytest.mark.slow
def test_nothing_in_play_needs_a_thread_or_a_process():
    lines, errors = lines_printed(HERE / "one_thread.py")
    assert lines == ["played", "walked", "competed"], errors


@pytest.mark.parametrize("attempt", ["threading.Thread().start()", "subprocess.run(['true'])"])
def test_an_attempt_would_be_noticed(attempt):
    watch = "import one_thread, subprocess, threading; one_thread.watch()"
    lines, _ = lines_printed("-c", f"{watch}; {attempt}")
    assert len(lines) == 1 and lines[0].startswith("forbidden:")
