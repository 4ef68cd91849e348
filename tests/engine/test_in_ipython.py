"""What a cell's last line shows."""

import subprocess
import sys

import pytest

SCRIPT = """
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

shell = InteractiveShell.instance()
import cardwidgets as cw

for shown in cw.Matatu(42), cw.CardMatch(1).view(), cw.Match(cw.Matatu(42)):
    data, about = shell.display_formatter.format(shown)
    assert data["text/plain"] == str(shown) and data["image/png"] and about["image/png"]["width"]

results = cw.tournament(cw.Matatu, ["random", "sharp"], games=4, progress=False)
for showing in results.wins("sharp")[0].review(), results.watch("sharp", "random"):
    with capture_output() as captured:
        shell.display_formatter.format(showing)
    assert "application/vnd.jupyter.widget-view+json" in captured.outputs[0].data
"""


@pytest.mark.slow
def test_a_game_is_a_picture_and_a_tournaments_record_is_a_widget():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
