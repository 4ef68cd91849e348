import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest
from support.widgets import Clock, show_on

import cardwidgets as cw
from cardwidgets.analysis.tournament import league
from cardwidgets.screen.review import replay_of

run = partial(cw.tournament, progress=False)

FIRST = "def play(view):\n    return view.moves[0]\n"
WORKING = {
    "Student 1.py": "\ufeff" + FIRST + "print('Hello')\nif __name__ == '__main__':\n    1 / 0\n",
    "李明.PY": "from random import choice\ndef best(view):\n    return choice(view.moves)\n",
    "named.py": "def helper(view):\n    return view.moves[0]\n"
    "def named(view):\n    return helper(view)\n",
    "Student 2/bot.py": "import cardwidgets as cw\nplayer = cw.bot('beginner')\n",
    "forfeits.py": "def player(view):\n    return view.hand[99]\n",
}
BROKEN = {
    "syntax.py": ("x = 1\ndef player(view)\n", "Line 2: SyntaxError"),
    "crash.py": (FIRST + "import no_such_module\n", "Line 3: ModuleNotFoundError"),
    "exits.py": ("raise SystemExit\n", "Line 1: SystemExit"),
    "empty.py": ("", "It has no player"),
    "two.py": (FIRST + FIRST.replace("play", "other"), "several functions (play, other)"),
    "notes.ipynb": ("{}", "not a .py file"),
    "nul.py": ("\0", "null bytes"),
}
LITTER = {".DS_Store": "", "__pycache__/a.pyc": "", ".ipynb_checkpoints/a.py": FIRST}


def write(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return folder


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, WORKING | LITTER | {name: each[0] for name, each in BROKEN.items()})


def test_broken_files_are_listed_and_the_rest_play(folder, capsys):
    results = run(cw.Matatu, str(folder), games=4)
    names = {"Student 1", "李明", "named", "Student 2/bot", "forfeits"}
    assert {line.name for line in results.standings} == names
    assert {problem.file for problem in results.problems} == set(BROKEN)
    for file, reason in results.problems:
        assert BROKEN[file][1] in reason and reason in repr(results)
    assert "return view.hand[99]" in results.forfeits[0].traceback
    assert capsys.readouterr().out == ""


def test_a_file_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(league, "SECONDS_TO_LOAD", 0.2)
    write(tmp_path, {"loop.py": "x = 1\nwhile True: x += 1\n"})
    (problem,) = run(cw.Matatu, [tmp_path, "sharp", "random"], games=2).problems
    assert problem.reason.startswith("Line 2: It was still running")


def test_too_few_players_or_no_folder_is_explained(tmp_path):
    write(tmp_path, {"a.py": FIRST, "b.py": "def"})
    with pytest.raises(ValueError, match=r"(?s)at least 2 players.*b\.py: Line 1"):
        run(cw.Matatu, tmp_path)
    with pytest.raises(FileNotFoundError, match="no folder or file .*7B"):
        run(cw.Matatu, "players/7B")
    with pytest.raises(ValueError, match="beginner.*no folder .*7B"):
        run(cw.Matatu, "7B")


@pytest.mark.slow
def test_a_league_on_a_pool(folder):
    serial = run(cw.Matatu, folder, 8, players=4)
    locked = "import threading\nLOCK = threading.Lock()\ndef player(view):\n    return LOCK\n"
    write(folder, {"locked.py": locked})
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = run(cw.Matatu, folder, 8, pool, players=4)
    assert results == serial
    assert "cannot be sent" in dict(results.problems)["locked.py"]


def test_any_game_can_be_watched(folder, monkeypatch):
    results = run(cw.Matatu, folder, games=6, keep=None)
    games = results.wins("李明") + results.losses("李明") + results.draws("李明")
    (record,) = [g for g in games if g.names == ("李明", "named") and cw.load(g).deal == 3]
    replay = replay_of(*results.watch("李明", "named", deal=3))
    assert replay.game.record() == record and replay.names == ["李明", "named"]
    clock = Clock()
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: clock)
    show_on(replay, 800, 520)
    while clock.waiting:
        clock.ring()
    assert replay.step == len(replay.game.played)
    assert replay_of(*games[0].watch()).playing
    assert replay_of(*games[0].review()).player == games[0].seat
    with pytest.raises(ValueError, match="a different player for each seat"):
        results.watch("named")
