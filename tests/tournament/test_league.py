import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest
from support.widgets import Clock, show_on

import cardwidgets as cw
from cardwidgets.analysis.league import files as league_files
from cardwidgets.notebook.play import replay_of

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
    "Student 9.zip": ("", "Unpack it"),
    "nul.py": ("\0", "null bytes"),
}
LITTER = {".DS_Store": "", "__pycache__/a.pyc": "", ".ipynb_checkpoints/a.py": FIRST}


def write(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return folder


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, WORKING | LITTER | {name: each[0] for name, each in BROKEN.items()})


def test_broken_files_are_listed_and_the_rest_play(folder, capsys):
    results = run(cw.Matatu, str(folder), games=4)
    names = {"Student 1", "李明", "named", "Student 2", "forfeits"}
    assert {line.name for line in results.standings} == names
    assert {problem.file for problem in results.problems} == set(BROKEN)
    for file, reason in results.problems:
        assert BROKEN[file][1] in reason and reason in repr(results)
    assert "return view.hand[99]" in results.forfeits[0].traceback
    assert capsys.readouterr().out == ""


def test_a_folder_a_student_as_school_systems_download_them(tmp_path):
    downloaded = [
        "Student 1/my_player.py",
        "Student 1/lesson 6.ipynb",
        "Student 1/work/my_tournament.csv",
        "Student 2_48213_assignsubmission_file_/my_player.py",
        "Student 2_48299_assignsubmission_file/my_player.py",
        "Student 3 Jr./Card players/Version 1/random.py",
        "Student 4/bold.py",
        "Student 4/careful.py",
        "Student 5/lesson 6.ipynb",
        "Student 5/notes.txt",
        "__MACOSX/Student 1/._my_player.py",
    ]
    write(tmp_path, dict.fromkeys(downloaded, FIRST) | {"Student 6/my_player.py": "def"})
    (tmp_path / "Student 7").mkdir()
    results = run(cw.MatchingCards, tmp_path, games=1)
    assert sorted(line.name for line in results.standings) == [
        *["Student 1", "Student 2", "Student 2 (2)", "Student 3 Jr."],
        *["Student 4/bold", "Student 4/careful"],
    ]
    assert [(file, reason[:19]) for file, reason in results.problems] == [
        ("Student 5", "This folder has no "),
        ("Student 6/my_player.py", "Line 1: SyntaxError"),
        ("Student 7", "This folder has no "),
    ]
    assert results.losses("Student 1/my_player") == results.losses("Student 1")


def test_too_many_files_are_refused_before_any_is_run(tmp_path, monkeypatch):
    write(tmp_path, {f"{number}.py": FIRST for number in range(501)})
    with pytest.raises(ValueError, match="more than 500 .py files"):
        run(cw.Matatu, tmp_path)
    monkeypatch.setattr(league_files, "MOST_ITEMS", 100)
    with pytest.raises(ValueError, match="Is it the right folder"):
        run(cw.Matatu, tmp_path)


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
    locked = "import threading\nLOCK = threading.Lock()\n" + FIRST
    write(folder, {"locked.py": locked, "dies.py": "import os\ndef player(view): os._exit(0)"})
    serial = run(cw.Matatu, folder, 8, players=4)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = run(cw.Matatu, folder, 8, pool, players=4)
    assert results == serial and results.withdrawn == ["dies"]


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
