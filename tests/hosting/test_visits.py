"""Who gets a place, and how much of the server one visitor may use."""

import asyncio
from types import SimpleNamespace

import pytest

from cardwidgets.serve import sockets, visits
from cardwidgets.serve.visits import Visit, Visits


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)

    async def sleep(seconds):
        clock.now += seconds and seconds + 1e-9

    for module in (visits, sockets):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(sockets, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


class Socket:
    closed = None

    def close(self, code):
        self.closed = code


def arrive(site, whose, query=""):
    visit = site.find(whose, query, lambda: Visit(query))
    if visit:
        visit.attach(Socket())
    return visit


def test_a_second_tab_takes_over_and_needs_no_second_place(clock):
    site = Visits(1)
    visit = arrive(site, "one")
    first_tab = visit.socket
    assert arrive(site, "one") is visit and first_tab.closed == visits.ELSEWHERE
    assert arrive(site, "one", "walkthrough=matatu") is not visit and visit.ended


def test_a_closed_page_holds_its_place_for_a_reload_and_an_untouched_one_for_longer(clock):
    site = Visits(2)
    closed, untouched = arrive(site, "one"), arrive(site, "two")
    closed.detach(closed.socket)
    assert arrive(site, "three") is None
    clock.now += visits.RELOAD_SECONDS + 1
    assert arrive(site, "three") and closed.ended and arrive(site, "four") is None
    clock.now += visits.IDLE_SECONDS - 1
    assert arrive(site, "four") and untouched.ended == visits.FULL
    assert set(site.present()) == {"three", "four"}


@pytest.mark.parametrize("work, seconds", [(0, 400 / 40), (0.03, 400 * 0.03 * 10)])
def test_a_flood_of_messages_is_slowed_to_the_stated_limits(clock, work, seconds):
    async def flood():
        allowance = sockets.Allowance()
        for _ in range(401):
            await allowance.wait()
            allowance.spend(work)

    asyncio.run(flood())
    assert clock.now - 1000 == pytest.approx(seconds - sockets.BURST_SECONDS)
