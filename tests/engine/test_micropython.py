import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def printed_by(*python):
    paths = {"MICROPYPATH": str(ROOT), "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    script = Path(__file__).with_name("play_games.py")
    run = subprocess.run(
        [*python, script], env=os.environ | paths, capture_output=True, timeout=600
    )
    assert run.returncode == 0, run.stdout[-1000:] + run.stderr
    return run.stdout.decode().splitlines()


@pytest.mark.slow
def test_hundreds_of_games_are_the_same_on_micropython():
    micropython = shutil.which("micropython")
    assert micropython, "MicroPython was not found: scripts/test installs it."
    expected = printed_by(sys.executable)
    assert sum(line.startswith("cardwidgets 3") for line in expected) > 300
    assert printed_by(micropython) == expected
