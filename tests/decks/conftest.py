from types import SimpleNamespace

import pytest
from PIL import Image
from support.widgets import Clock

from cardwidgets.engine.register import GAMES
from cardwidgets.screen import surface


@pytest.fixture(autouse=True)
def no_decks_left_behind():
    before = dict(GAMES.decks)
    GAMES.decks.clear()
    yield
    GAMES.decks.clear()
    GAMES.decks.update(before)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(surface, "asyncio", SimpleNamespace(get_running_loop=lambda: clock))
    return clock


@pytest.fixture
def photos(tmp_path):
    """A folder with a plain red, green and blue picture."""
    folder = tmp_path / "colours"
    folder.mkdir()
    for name, colour in ("red.JPG", "red"), ("green.png", "lime"), ("deep_blue.webp", "blue"):
        Image.new("RGB", (800, 600), colour).save(folder / name)
    return folder
