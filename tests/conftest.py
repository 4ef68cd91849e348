import asyncio

import pytest
from hypothesis import settings

from cardwidgets.engine.register import GAMES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _register_put_back():
    """A game or a deck that one test makes must not show in another's menus."""
    boxes, decks = GAMES.boxes[:], dict(GAMES.decks)
    yield
    GAMES.boxes[:] = boxes
    GAMES.decks.clear()
    GAMES.decks.update(decks)


@pytest.fixture(autouse=True)
def _no_loop_left_running(request):
    """Once started, Playwright keeps its event loop on this thread, where no other could run."""
    playwrights = asyncio._get_running_loop()
    if not request.node.get_closest_marker("slow"):
        asyncio._set_running_loop(None)
    yield
    if playwrights:
        asyncio._set_running_loop(playwrights)


@pytest.fixture(scope="session")
def _lab_server(tmp_path_factory):
    from support.browser import Lab, chromium

    with chromium() as browser, Lab(tmp_path_factory.mktemp("lab"), browser) as lab:
        yield lab


@pytest.fixture
def lab(_lab_server):
    """A real JupyterLab and a browser: see support/browser.py."""
    yield _lab_server
    _lab_server.close_notebooks()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "lab" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
