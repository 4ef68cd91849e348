from types import SimpleNamespace

import pytest
from support.widgets import Clock

from cardwidgets.screen import surface


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(surface, "asyncio", SimpleNamespace(get_running_loop=lambda: clock))
    return clock
