"""The files that the last two lessons save are played on the handheld."""

import random

import pytest
from support.handheld_replay import replay
from support.handheld_user import User
from support.notebooks import LESSONS, code_cells, read

from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.handheld.disk import Disk


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS[6:], ids=lambda path: path.stem)
def test_a_lessons_game_is_played_to_its_end(lesson, monkeypatch):
    monkeypatch.setattr(GAMES, "boxes", GAMES.boxes[:])
    (cell,) = [cell for cell in code_cells(read(lesson)) if cell.source.startswith("%%writefile")]
    magic, source = cell.source.split("\n", 1)
    disk, dice = Disk(), random.Random(1)
    disk.files[f"cardwidgets_games/{magic.split()[1]}"] = source.encode()
    user = User("waveshare-1.3", disk)
    assert GAMES.boxes[-1].name.startswith("my-")
    user.start(GAMES.boxes[-1].name, 5)
    while user.await_turn():
        user.wait(1000)  # so that neither is caught in the middle of painting
        user.look()
        user.move(dice.choice(user.table.game.moves()))
    assert user.table.game.over and not user.device.errors

    on_micropython = replay(user)
    assert on_micropython.clean, on_micropython.printed
    assert on_micropython.pictures == [picture for _, picture in user.pictures]
