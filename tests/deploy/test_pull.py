"""`cardwidgets pull`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets.engine.seating import Seating

LOG = "cardwidgets_data/games.txt"
OLD_LOG = "cardwidgets_data/games.old.txt"


def played(game):
    for _ in range(6):
        game.play(game.moves()[0])
    return game.record()


def log(*lines):
    return "".join(line + "\n" for line in lines).encode()


def pulled(folder="pico-games"):
    return [cw.load(path.read_text()).record() for path in sorted(Path(folder).glob("*.txt"))]


@pytest.fixture
def records():
    return [played(rules(deal=7)) for rules in (cw.Matatu, cw.CardMatch, cw.MatchingCards)]


@pytest.fixture
def pull(command, pico):
    return lambda *options: command("pull", "--port", pico.port, *options)


def test_saves_oldest_first_and_restarts_the_handheld(pull, flash, pico, records):
    pico.put({OLD_LOG: log(records[0]), LOG: log(*records[1:])})
    flash()
    before, pico.printed = pico.files(), b""
    result = pull()
    assert (result.status, result.err) == (0, "")
    assert "Saved 3 new games" in result.out
    assert pulled() == records
    assert Path("pico-games/0001-matatu.txt").exists()
    assert pico.files() == before
    assert pico.prints(b"menu 1")


def test_later_pulls_neither_repeat_nor_overwrite(pull, pico, records):
    pico.put({LOG: log(*records[:2])})
    pull("games")
    Path("games/0001-matatu.txt").rename("games/0000 my best.txt")
    pico.put({OLD_LOG: log(records[0]), LOG: log(*records[1:])})
    assert "Saved 1 new game in games; 2 there already" in pull("games").out
    assert pulled("games") == records
    pico.put({OLD_LOG: b"", LOG: log(records[2])})
    assert "Saved 0 new games" in pull("games").out
    assert pulled("games") == records


def test_names_damaged_lines_and_keeps_the_rest(pull, pico, records):
    torn = records[1].rsplit(" ", 2)[0]
    pico.put({LOG: log(records[0], torn, "") + b"\xff\x1b[2J\0\n" + log(records[2])})
    for _ in range(2):
        result = pull()
        assert result.status == 0
        assert [line.split(":")[0] for line in result.err.splitlines()] == [
            f"Skipped {LOG}, line 2",
            f"Skipped {LOG}, line 4",
        ]
        assert "\x1b" not in result.err
        assert pulled() == [records[0], records[2]]
        assert Path("pico-games/damaged-lines.log").read_text() == f"{torn}\n\\xff\x1b[2J\0\n"


def test_keeps_matches_and_the_facts_of_a_hand_in(pull, pico):
    match = cw.Match(cw.Matatu(deal=7, players=3), style="wins", to=2)
    while not match.over:
        match.play(cw.bot("beginner")(match.view()))
    seating = Seating(["Жанна K", "", "Sharp"], [None, "*LiMing", "sharp"], hints=2, undos=1)
    pico.put({LOG: log("", " ".join(match.words(seating.signed("Жанна K"))))})
    assert pull().err == ""
    fetched = cw.load(Path("pico-games/0001-matatu.txt").read_text("utf-8"))
    assert isinstance(fetched, cw.Match) and fetched.record() == match.record()
    assert vars(fetched.seating) == vars(seating.signed("Жанна K"))


def test_saves_a_whole_game_that_only_the_pico_knows(pull, pico):
    whole = "cardwidgets 2 snap-2 deal=1 moves=2 7H 8H"
    pico.put({LOG: log(whole, whole[:-3], "cardwidgets 2 ../x deal=1 moves=0", "cardwidgets 2 ma")})
    assert pull().err.count("Skipped") == 3
    saved = {path.name: path.read_text() for path in Path("pico-games").glob("*.txt")}
    assert saved == {"0001-snap-2.txt": whole + "\n"}


def test_a_folder_whose_name_the_console_cannot_show(pico, records, tmp_path):
    pico.put({LOG: log(*records)})
    command = [
        sys.executable,
        "-m",
        "cardwidgets",
        "pull",
        str(tmp_path / "Łódź"),
        "--port",
        pico.port,
    ]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, env=environment, capture_output=True, encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert eval(done.stdout.rpartition("latest: ")[2]).record() == records[-1]


def test_nothing_played_yet(pull):
    assert "No games have been played" in pull().out
    assert not Path("pico-games").exists()


def test_a_folder_that_cannot_be_written(pull, pico, records):
    pico.put({LOG: log(*records)})
    Path("taken").write_text("a file")
    result = pull("taken")
    assert result.status == 1
    assert "Cannot save in taken" in result.err


def test_cable_pulled(pull, pico, records):
    pico.put({LOG: log(*records)})
    pull("first")
    pico.unplug_after = 2 * pico.received - 60
    assert "Lost contact" in pull().err
    assert pull().status == 0
    assert pulled() == records


def test_all_gathers_a_class(command, new_pico, plug_in, records):
    for record in records:
        pico = new_pico()
        pico.put({LOG: log(record)})
        plug_in(pico.port)
    assert command("pull", "--all").out.endswith("3 of 3 done.\n")
    assert sorted(pulled()) == sorted(records)
