import multiprocessing
import os
import random
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait

import nbformat
import numpy
import pytest
from nbclient import NotebookClient

import cardwidgets as cw

PLAYERS = """
import random
import cardwidgets as cw

LIMIT = 9
open("filed.py", "w").write("import random\\ndef player(view): return random.choice(view.moves)")

def cost(move):
    return move.points if move.points > LIMIT else random.random()

def mine(view):
    return max(view.moves, key=cost)

def buggy(view):
    return view.hand[99] if view.top.rank == "K" else view.moves[0]

def hangs(view):
    while True:
        pass

def play(executor=None):
    players = [mine, buggy, hangs, "beginner", "filed.py"]
    return cw.tournament(cw.Matatu, players, games=40, executor=executor, move_seconds=1)

serial = play()
assert serial.withdrawn == ["hangs"] and len(serial.deals) == 20
"""
POOL = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

with ProcessPoolExecutor(2, multiprocessing.get_context({method!r})) as pool:
    results = play(pool)
"""
DASK = """
from distributed import Client, LocalCluster

with LocalCluster(
    n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
) as cluster, Client(cluster) as client:
    results = play(client.get_executor())
"""
CHECK = """
assert results == serial and results.to_csv() == serial.to_csv()
assert "view.hand[99]" in repr(results), "the traceback should quote the notebook's line"
assert "Cell In[1], line 14, in buggy" in repr(results)
results
"""


@pytest.mark.slow
def test_functions_from_a_notebook_give_the_serial_result_on_pools_and_on_dask(tmp_path):
    ways = [POOL.format(method=method) for method in multiprocessing.get_all_start_methods()]
    cells = [PLAYERS] + [way + CHECK for way in [*ways, DASK]]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, timeout=240, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in notebook.cells[1:]:
        assert "<table" in cell.outputs[-1].data["text/html"]


@pytest.mark.slow
def test_threads_do_not_share_their_dice():
    def call(executor):
        players = [lambda view: random.choice(view.moves), "random"]
        return cw.tournament(cw.Matatu, players, 600, executor, progress=False, keep=None)

    with ThreadPoolExecutor(4) as threads:
        assert call(threads) == call(None)


@pytest.mark.parametrize("roll", [random.random, random.choice, numpy.random.random])
def test_a_function_imported_from_random_is_seeded_on_a_worker(roll):
    def player(view):
        number = roll([0.1, 0.5, 0.9]) if roll.__name__ == "choice" else roll()
        return view.moves[int(number * len(view.moves))]

    def call(executor):
        return cw.tournament(cw.Matatu, [player, "random"], 20, executor, progress=False)

    with ThreadPoolExecutor(1) as threads:
        assert call(threads) == call(None)


@pytest.mark.slow
def test_on_a_cluster_the_workers_own_threads_cannot_take_a_players_numbers():
    class Cluster(Executor):
        def submit(self, job, *arguments):
            future = threads.submit(job, *arguments)
            while not wait([future], 0.001).done:
                random.random()
            return future

    players = [lambda view: random.choice(view.moves), "random"]
    with ThreadPoolExecutor(1) as threads:
        results = cw.tournament(cw.Matatu, players, 200, Cluster(), progress=False)
    assert results == cw.tournament(cw.Matatu, players, 200, progress=False)


def test_a_player_that_cannot_be_sent_is_named():
    lock = threading.Lock()

    def locked(view):
        with lock:
            return view.moves[0]

    with ThreadPoolExecutor(1) as threads, pytest.raises(TypeError, match="'locked' cannot be"):
        cw.tournament(cw.Matatu, [locked, "random"], executor=threads, progress=False)


@pytest.mark.slow
def test_a_worker_that_dies_does_not_take_the_results_with_it():
    fatal = cw.Matatu(deal=30).view().hand

    def dies(view):
        return os._exit(1) if view.hand == fatal else view.moves[0]

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = cw.tournament(cw.Matatu, [dies, "random"], 100, pool, progress=False)
    assert "BrokenProcessPool" in repr(results)
    assert results.deals == range(1, 26)  # in batches of five
    assert results == cw.tournament(cw.Matatu, [dies, "random"], 50, progress=False)


def test_an_interrupt_cancels_the_work_that_is_waiting():
    class Stuck(Executor):
        """Does three batches, and is interrupted while the rest wait."""

        futures, _max_workers = [], 100

        def submit(self, job, *arguments):
            future = Future()
            if len(self.futures) < 3:
                future.set_result(job(*arguments))
            else:
                future.result = signal_interrupt
            self.futures.append(future)
            return future

    def signal_interrupt():
        raise KeyboardInterrupt

    players = ["beginner", "random"]
    results = cw.tournament(cw.Matatu, players, 200, Stuck(), progress=False)
    assert results.stopped == "Interrupted"
    assert results == cw.tournament(cw.Matatu, players, 6, progress=False)
    assert {future.cancelled() for future in Stuck.futures[3:]} == {True}
