import pytest

from cardwidgets.engine.register import GAMES


@pytest.fixture(autouse=True)
def no_decks_left_behind():
    before = dict(GAMES.decks)
    GAMES.decks.clear()
    yield
    GAMES.decks.clear()
    GAMES.decks.update(before)
