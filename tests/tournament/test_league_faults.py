"""Nothing in one student's file touches a classmate's results or the teacher's Python."""

import os
import random
import signal
import subprocess
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import psutil
import pytest
from support.examples import SOURCES, registered

import cardwidgets as cw
from cardwidgets.analysis.league import process, runners
from cardwidgets.analysis.tournament import referee

pytestmark = pytest.mark.slow  # each test starts a few Pythons
run = partial(cw.tournament, progress=False, keep=None)

IMPORTS = "import builtins, ctypes, itertools, os, random, signal, subprocess, sys, time\n"
CLASSMATES = {
    "Student 1": "import random\ndef player(view):\n    return random.choice(view.moves)\n",
    "Student 2": "def player(view):\n    return max(view.moves, key=view.effect)\n",
}
CRASHED = "It crashed or shut down"


def on_each_move(lines):
    body = textwrap.indent(lines, "    ")
    return (
        f"{IMPORTS}import cardwidgets as cw\ndef player(view):\n{body}\n    return view.moves[0]\n"
    )


def write(folder, files):
    for name, source in files.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return folder


def among_classmates(results):
    games = [game for find in (results.wins, results.losses) for game in find("Student 1")]
    return sorted(game for game in games if set(game.names) == set(CLASSMATES))


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    """It plays two classmates and a culprit, and checks that only the culprit is affected."""

    @cache
    def undisturbed():
        return among_classmates(run(cw.Matatu, write(tmp_path_factory.mktemp("7"), CLASSMATES), 2))

    def teachers_python():
        children = psutil.Process().children()
        return os.getcwd(), dict(cw.Matatu.effects), random.choice, random.getstate(), children

    def play(source, **options):
        folder = write(tmp_path_factory.mktemp("7"), CLASSMATES | {"A culprit é": source})
        before = teachers_python()
        results = run(cw.Matatu, folder, 2, **options)
        assert teachers_python() == before
        assert among_classmates(results) == undisturbed() != []
        assert {forfeit.player for forfeit in results.forfeits} <= {"A culprit é"}
        assert {problem.file for problem in results.problems} <= {"A culprit é.py"}
        return results

    return play


@pytest.fixture
def like_windows(tmp_path, monkeypatch):
    """No alarm and no fork, here or in the players' processes."""
    lacking = "del signal.setitimer, signal.SIGALRM, os.fork, os.register_at_fork"
    (tmp_path / "sitecustomize.py").write_text("import os, signal\n" + lacking)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delattr(signal, "setitimer")
    monkeypatch.delattr(os, "fork")


MEDDLING = """\
cw.Matatu.effects["K"] = "pick 4"
cw.Matatu.follows = lambda game, card: True
view._specials.effects.clear()
view.history.clear()
os.chdir(os.path.dirname(__file__))
os.environ.clear()
sys.path.clear()
sys.stdout.close()
os.write(1, b'["draw"]\\n' * 20_000)
os.kill(os.getpid(), signal.SIGINT)
random.seed(1)"""


def test_meddling_stays_in_the_meddlers_process(league):
    source = on_each_move(MEDDLING) + 'cw.Matatu.effects["K"] = "pick 4"\nos.chdir("/")\n'
    results = league(source)
    assert not results.forfeits and not results.problems
    assert all(cw.load(game).over for game in results.wins("A culprit é"))


FAULTS = {
    "random": ("random.choice = view.moves[0]\nrandom.choice(view.moves)", "not callable"),
    "exit": ("os._exit(0)", CRASHED),
    "sys.exit": ("sys.exit()", "SystemExit"),
    "interrupt": ("raise KeyboardInterrupt", CRASHED),
    "crash": ("ctypes.string_at(0)", CRASHED),
    "closes our pipes": ("os.closerange(0, 50)", CRASHED),
    "breaks built-ins": ("builtins.isinstance = None", CRASHED),
    "input": ("input('Which card? ')", "cannot use input()"),
    "reads": ("return sys.stdin.readline()", "illegal move"),
    "huge move": ("return 'x' * 10**7", "illegal move"),
    "huge error": ("raise ValueError('\\ud800' * 10**6)", "ValueError"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_culprit_forfeits_by_name(league, fault):
    lines, words = FAULTS[fault]
    results = league(on_each_move(lines))
    assert len(results.forfeits) == 4 and words in results.forfeits[0].reason
    assert "A culprit é forfeited 4 of 4 games" in repr(results)
    assert len(repr(results).encode()) < 20_000


@pytest.mark.parametrize(
    "lines",
    [
        "sys.setrecursionlimit(10**9)\nplayer(view)",
        "hoard = []\nwhile True: hoard.append([0] * 10**5); time.sleep(0.001)",
        "hoard = [0] * 20_000_000; time.sleep(50)",
    ],
)
def test_memory_is_capped(league, lines, monkeypatch):
    monkeypatch.setattr(process, "MOST_MEGABYTES", 80)
    monkeypatch.setattr(referee, "STRIKES", 1)
    results = league(on_each_move(lines), move_seconds=60)
    assert results.withdrawn == ["A culprit é"]
    assert any(words in results.forfeits[0].reason for words in ("more than 80 MB", CRASHED))


ENDLESS = [
    "sum(itertools.count())",
    "while True:\n    try: input()\n    except: pass",
    "time.sleep(1000)",
]


@pytest.mark.parametrize("lines", ENDLESS)
@pytest.mark.parametrize("elsewhere", [False, True])
def test_an_endless_move_is_stopped_at_its_line(league, lines, elsewhere, request, monkeypatch):
    monkeypatch.setattr(referee, "STRIKES", 1)
    play = partial(league, on_each_move(lines), move_seconds=1)
    if elsewhere:
        request.getfixturevalue("like_windows")
    with ThreadPoolExecutor(1) as thread:
        results = thread.submit(play).result() if elsewhere else play()
    forfeit = results.forfeits[0]
    assert "move_seconds=1" in forfeit.reason and results.withdrawn == ["A culprit é"]
    assert "in player" in forfeit.traceback or "except" in lines


def test_a_player_that_turns_off_its_timer_is_killed_with_what_it_started(league, monkeypatch):
    monkeypatch.setattr(referee, "STRIKES", 1)
    monkeypatch.setattr(process, "_SECONDS_OF_GRACE", 1)
    sleeper = [sys.executable, "-c", f"import time; time.sleep(100)  # {os.getpid()}"]
    lines = f"signal.alarm(0)\nsubprocess.run({sleeper})"
    assert "move_seconds=1" in league(on_each_move(lines), move_seconds=1).forfeits[0].reason
    assert sleeper not in [each.info["cmdline"] for each in psutil.process_iter(["cmdline"])]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("os._exit(0)", CRASHED),
        ("name = input()", "Line 2: EOFError: a player cannot use input()"),
        ("sum(itertools.count())", "Line 2: It was still running"),
        ("import cardwidgets as cw; cw.tournament(cw.Matatu, __file__)", "a league of its own"),
    ],
)
def test_a_file_that_goes_wrong_as_it_loads_is_listed(league, line, words, monkeypatch):
    if "still running" in words:
        monkeypatch.setattr(runners, "SECONDS_TO_LOAD", 2)
    (problem,) = league(IMPORTS + line).problems
    assert words in problem.reason


def test_a_player_that_crashes_once_loses_only_that_game(league):
    first_hand = [str(card) for card in cw.Matatu(1).hands[0]]
    lines = f"if not view.history and view.hand == {first_hand}: os._exit(1)"
    results = league(on_each_move(lines))
    assert len(results.forfeits) == 2 and not results.withdrawn


def test_printing_is_capped(league, capfd):
    assert not league(on_each_move("for n in range(1000): print('Thinking', n)")).forfeits
    shown = capfd.readouterr().out.splitlines()
    assert shown[:20] == [f"A culprit é printed: Thinking {n}" for n in range(20)]
    assert shown[20:] == ["The rest of what A culprit é prints is not shown."]


ORDINARY = """\
from __future__ import annotations
import dataclasses, enum, pickle, typing

class Mood(enum.Enum):
    CALM = 1

@dataclasses.dataclass
class Choice:
    move: str
    made: typing.ClassVar[int] = 0

def player(view):
    typing.get_type_hints(Choice), pickle.dumps(Mood.CALM), repr(view)
    return Choice(view.moves[0]).move
"""


def test_a_file_is_a_module_like_any_other(league):
    results = league(ORDINARY)
    assert not results.problems and not results.forfeits


def test_results_repeat_with_dice_and_sets_on_any_executor(tmp_path):
    sets = "def player(view):\n    return next(iter(set(view.moves)))\n"
    numpy = "def player(view):\n    import numpy\n    return numpy.random.choice(view.moves)\n"
    write(tmp_path, CLASSMATES | {"sets": sets, "numpy dice": numpy})
    with ThreadPoolExecutor(2) as threads:
        results = run(cw.Matatu, tmp_path, 4)
        assert results == run(cw.Matatu, tmp_path, 4, threads) and not results.forfeits


# Its move depends on all of its view, and on what it was shown earlier in the game.
EVERYTHING = """\
import zlib
earlier = []

def _plain(thing):
    if isinstance(thing, dict):
        return sorted((str(key), _plain(value)) for key, value in thing.items())
    return sorted(thing) if isinstance(thing, set) else thing

def player(view):
    if view.player not in [event.player for event in view.history]:
        earlier.clear()
    facts = {k: v for k, v in vars(view).items() if k[0] != "_" and " at 0x" not in repr(v)}
    facts["history"] = view.history
    earlier.append(zlib.crc32(repr(_plain(facts)).encode()))
    assert len(view.history) < 400
    return view.moves[sum(earlier) % len(view.moves)]
"""
OWN_VIEW = """
    def show(self, player):
        view = Mine(self, player)
        view.trick = self.trick  # the game's own list
        return view

class Mine(type(cw.Game.show(HighCard(), 0))):
    pass
"""


@pytest.mark.parametrize("kind", ["joker", "match", "deck", "solitaire", "own"])
def test_a_file_is_given_just_what_a_function_is(kind, tmp_path):
    files = {f"Student {n}": EVERYTHING for n in range(1, 5)}
    functions = {name: {} for name in files}
    for name in files:
        exec(EVERYTHING, functions[name])
    with registered(SOURCES["high_card"] + OWN_VIEW) as own:
        game = {
            "joker": lambda: cw.Matatu(rules="joker", players=3),
            "match": lambda: cw.Match(cw.Matatu(), to=1),
            "deck": lambda: cw.CardMatch(deck=cw.deck({"a": "b", "c": "d", "e": "f"}), players=2),
            "solitaire": cw.MatchingCards,
            "own": own,
        }[kind]()
        from_files = run(game, write(tmp_path, files), 2)
        assert from_files == run(game, {name: functions[name]["player"] for name in files}, 2)
    assert from_files.moves


def test_a_large_league_keeps_few_processes(tmp_path, monkeypatch):
    write(tmp_path, {f"Student {n}": CLASSMATES["Student 1"] for n in range(4)})
    before, counts = len(psutil.Process().children()), []

    def counter(view):
        counts.append(len(psutil.Process().children()) - before)
        return view.moves[0]

    expected = run(cw.MatchingCards, [tmp_path, counter], 2)
    assert max(counts) == 4
    counts.clear()
    monkeypatch.setattr(runners, "MOST_PROCESSES", 2)
    assert run(cw.MatchingCards, [tmp_path, counter], 2) == expected and max(counts) == 2


def test_an_interrupt_stops_every_process(tmp_path, interruptible):
    lines = f"if len(view.history) > 3: os.kill({os.getpid()}, signal.SIGINT); time.sleep(100)"
    before = psutil.Process().children()
    results = run(cw.Matatu, write(tmp_path, CLASSMATES | {"Z": on_each_move(lines)}), 2)
    assert results.stopped == "Interrupted" and psutil.Process().children() == before


@pytest.mark.slow
def test_no_process_outlives_a_script_that_is_killed(tmp_path):
    folder = tmp_path / "7B"
    folder.mkdir()
    lines = "open('thinking', 'w').close(); sum(itertools.count())"
    write(folder, CLASSMATES | {"Z": on_each_move(lines)})
    script = "import cardwidgets as cw\ncw.tournament(cw.Matatu, '7B', move_seconds=3)"  # no guard
    teacher = subprocess.Popen(
        [sys.executable, write(tmp_path, {"t": script}) / "t.py"], cwd=tmp_path
    )
    while not (tmp_path / "thinking").exists():
        assert teacher.poll() is None
        time.sleep(0.05)
    players = psutil.Process(teacher.pid).children()
    teacher.kill()
    teacher.wait()
    left = psutil.wait_procs(players, 15)[1]
    assert players and all(each.status() == psutil.STATUS_ZOMBIE for each in left)


def test_a_browser_plays_the_files_in_its_one_python_and_says_so(league, monkeypatch):
    usual = league(ORDINARY)
    monkeypatch.setattr(runners, "sys", type("Browser", (), {"platform": "emscripten"}))
    monkeypatch.delattr(subprocess, "Popen")
    monkeypatch.delattr(signal, "setitimer")
    results = league(ORDINARY)
    assert results == usual and "In a browser" in repr(results) and "browser" not in repr(usual)
    for lines, words in [("input()", "cannot use input"), ("while True: pass", "move_seconds")]:
        source = on_each_move("os.chdir('/')\n" + lines)
        assert words in league(source, move_seconds=0.3).forfeits[0].reason
