"""Who gets a kernel and who loses one, with make-believe kernels."""

import asyncio
import functools
import os
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from cardwidgets.serve.tabs import Limits, Tabs


class Kernels:
    def __init__(self):
        self.running = set()
        self.may_finish = asyncio.Event()
        self.may_finish.set()

    async def render(self, kernel_id, query):
        self.running.add(kernel_id)
        await self.may_finish.wait()
        if query == "broken":
            raise RuntimeError
        return query

    async def is_running(self, kernel_id):
        return kernel_id in self.running

    async def stop(self, kernel_id):
        self.running.discard(kernel_id)


def in_a_loop(test):
    @functools.wraps(test)
    def run():  # on another thread, since Playwright may have a loop running on this one
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test()).result()

    return run


async def visit(tabs, visitor, query="", quiet_for=0, connected=True):
    tab = await tabs.open(visitor, query)
    if tab:
        await asyncio.wait([tab.page])
        tab.last_heard -= quiet_for
        if connected:
            tab.sockets.add(Mock())
    return tab


@in_a_loop
async def test_a_reload_finds_its_own_tab_and_nobody_elses():
    tabs = Tabs(Kernels(), Limits())
    tab = await visit(tabs, "one", "tab=1")
    assert await tabs.find("one", "tab=1") is tab
    assert await tabs.find("two", "tab=1") is None
    assert await tabs.find("one", "deal=2&tab=1") is None


@in_a_loop
async def test_a_crowd_at_once_cannot_pass_the_cap_or_start_all_together():
    kernels, places = Kernels(), os.cpu_count() + 3
    kernels.may_finish.clear()
    tabs = Tabs(kernels, Limits(tabs=places))
    opened = await asyncio.gather(*(tabs.open(str(n), "") for n in range(places + 10)))
    await asyncio.sleep(0)
    assert len(kernels.running) == os.cpu_count()
    kernels.may_finish.set()
    await asyncio.wait([tab.page for tab in opened if tab])
    assert len(kernels.running) == places and opened.count(None) == 10
    await tabs.close_all()
    assert not kernels.running


@in_a_loop
async def test_a_full_room_gives_away_only_an_abandoned_place():
    kernels = Kernels()
    tabs = Tabs(kernels, Limits(tabs=3))
    thinking = await visit(tabs, "thinking", quiet_for=900)
    reloading = await visit(tabs, "reloading", quiet_for=5, connected=False)
    await visit(tabs, "left", quiet_for=90, connected=False)
    late = await visit(tabs, "late")
    assert await visit(tabs, "later") is None
    assert kernels.running == {thinking.kernel_id, reloading.kernel_id, late.kernel_id}
    assert tabs.visitors() == 2
    assert await visit(tabs, "reloading", "the link again")


@in_a_loop
async def test_one_visitors_many_tabs_keep_nobody_out():
    kernels = Kernels()
    tabs = Tabs(kernels, Limits(tabs=2))
    old, used = await visit(tabs, "one", "1", quiet_for=20), await visit(tabs, "one", "2")
    assert await visit(tabs, "one", "3") is None
    other = await visit(tabs, "two")
    assert kernels.running == {used.kernel_id, other.kernel_id}
    old.sockets.pop().close.assert_called_once()


@in_a_loop
async def test_idle_gone_dead_and_broken_kernels_are_closed():
    kernels = Kernels()
    tabs = Tabs(kernels, Limits(idle=1800, gone=600))
    kept = [
        await visit(tabs, "thinking", quiet_for=1700),
        await visit(tabs, "phone locked", quiet_for=500, connected=False),
    ]
    await visit(tabs, "idle", quiet_for=1900)
    await visit(tabs, "gone", quiet_for=700, connected=False)
    await visit(tabs, "unlucky", "broken")
    kernels.running.remove((await visit(tabs, "crashed")).kernel_id)
    assert await tabs.find("crashed", "") is None
    assert kernels.running == {tab.kernel_id for tab in kept}
