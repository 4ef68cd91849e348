import json
from pathlib import Path

import pytest
from support.handheld_replay import from_source, replay
from support.handheld_stress import FROZEN, fuzz, with_checksum
from support.handheld_user import User

from cardwidgets.notebook.handheld.disk import Disk

DATA = "cardwidgets_data/"
SAVE = (FROZEN / "save-matatu.txt").read_bytes()


def switched_on(files, board="waveshare-1.3"):
    disk = Disk()
    disk.files.update({DATA + name: content for name, content in files.items()})
    return User(board, disk)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("matching-cards", {}),
        ("card-match", {"Players": "Two", "Opponent": "Easy"}),
        ("matatu", {}),
        ("matatu", {"Opponent": "Person"}),
    ],
)
def test_switched_off_mid_game_it_resumes_and_finishes(game, options):
    before = User()
    before.start(game, 10, **options)
    before.play(3)
    before.await_turn()
    before.wait(4000)
    after = User(disk=before.device.disk)
    assert "Welcome back" in after.text
    assert after.table.game.record() == before.table.game.record()
    assert after.table.names == before.table.names
    after.choose("Carry on")
    after.play()
    assert after.table.game.record().encode() in after.device.disk.files[DATA + "games.txt"]
    assert "Continue" not in User(disk=after.device.disk).rows


def test_the_seats_of_a_second_game_are_kept():
    before = User()
    before.start("matatu", 10)
    before.play()
    before.choose("Play again")
    before.await_turn()
    before.wait(4000)
    after = User(disk=before.device.disk)
    assert after.table.names == ["Sharp", "You"] and after.table.seats[1] is None


def test_leaving_for_the_menu_keeps_the_game():
    user = User()
    user.start("matching-cards", 3)
    user.move(5)
    user.press("back")
    user.choose("Menu", "Continue")
    assert list(user.table.game.played) == [5]


def test_power_cuts_and_a_full_disk_on_real_littlefs(tmp_path):
    printed = from_source(tmp_path, Path(__file__).with_name("power_cuts.py").read_text())
    assert printed.endswith("passed\n"), printed
    assert sum(int(line.split()[1]) for line in printed.splitlines()[:-1]) > 50


@pytest.mark.parametrize(
    "save",
    [
        b"",
        SAVE[:-20],
        SAVE.replace(b"deal=10", b"deal=11"),
        with_checksum(SAVE[:-9].replace(b"deal=10", b"deal=11")),
        with_checksum(SAVE[:-9].replace(b'save", 1', b'save", 2')),
        with_checksum(SAVE[:-9].replace(b'"sharp"', b'"easy"')),
        with_checksum(b"[" * 500 + b"\n"),
    ],
    ids=["empty", "cut short", "changed", "illegal", "newer", "wrong opponent", "nested"],
)
def test_a_damaged_save_is_set_aside_with_a_message(save):
    user = switched_on({"save.txt": save})
    assert "Damaged save" in user.text and not user.device.errors
    assert user.device.disk.files[DATA + "save.txt.bad"] == save
    user.choose("Menu")
    assert "Continue" not in user.rows


def test_fuzzed_saves_open_or_are_refused():
    verdicts = fuzz(1500, seed=1)
    assert len(verdicts) == 4 and min(verdicts.values()) > 10


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff", b"[]", b'{"version": 2}', b'{"version": 1, "names": 3, "games": {"matatu": 1}}']
    + [b'{"version": 1, "games": {"matatu": {"rules": [], "opponent": "*gone"}}}', b"[" * 5000],
    ids=lambda content: str(content[:30]),
)
def test_damaged_settings_and_results_stop_nothing(content):
    user = switched_on({"settings.json": content, "best.txt": content})
    user.choose("Best results")
    user.press("back")
    user.start("matatu", 10)
    user.play()
    assert user.table.game.over and not user.device.errors


def test_a_full_disk_is_reported_and_play_goes_on():
    user = User()
    user.device.disk.capacity = 0
    user.start("matching-cards", 1)
    user.move()
    user.wait(4000)
    assert "Disk full" in user.text
    user.play()
    assert user.table.game.over and "Disk full" in user.text and not user.device.errors


def test_flash_is_written_once_for_a_run_of_moves_and_never_for_nothing():
    user, writes = User(), []
    disk, real_open = user.device.disk, user.device.disk.open
    disk.open = lambda path, mode: writes.extend([path] * (mode != "rb")) or real_open(path, mode)
    user.start("card-match", 1)
    user.move(1)
    user.move(2)
    user.wait(4000)
    assert len(writes) == 1
    user.press("right", "down", "back", "back")
    user.wait(10_000)
    assert len(writes) == 1


def test_a_save_keeps_out_of_the_way_of_a_person_who_is_choosing():
    user = User()
    user.start("matatu", 10, Rules="Ugandan")
    for _ in range(5):
        user.wait(1000)
        user.press("right")
    assert set(user.device.disk.files) == {"cardwidgets_board.py"}
    user.move(user.table.game.moves()[0])
    user.wait(600)  # while the computer is yet to answer
    after = User(disk=user.device.disk)
    assert len(after.table.game.played) == 1
    assert after.app.settings["games"] == {"matatu": {"rules": "uganda"}}


def test_a_long_log_of_games_is_started_afresh():
    old = (FROZEN / "games.txt").read_bytes() * 300
    user = switched_on({"games.txt": old})
    user.start("matatu", 10)
    user.play()
    files = user.device.disk.files
    assert files[DATA + "games.old.txt"] == old
    assert files[DATA + "games.txt"].strip() == user.table.game.record().encode()


@pytest.mark.parametrize(
    ("game", "names", "moves"),
    [
        ("matatu", ["Team Red", "Sharp"], 6),
        ("card-match", ["You", "Medium"], 15),
        ("matching-cards", ["You"], 9),
    ],
)
def test_frozen_files_open_on_both_pythons(game, names, moves):
    files = {name: (FROZEN / name).read_bytes() for name in ("settings.json", "best.txt")}
    user = switched_on({**files, "save.txt": (FROZEN / f"save-{game}.txt").read_bytes()})
    table = user.table
    assert (table.game.name, table.names, len(table.game.played)) == (game, names, moves)
    assert table.slow and table.used_hint == (game == "matatu")
    user.choose("Carry on")
    user.look()
    user.press("back")
    user.choose("Menu", "Best results")
    assert "Standard: won 1 of 1 Best: Lives 26, Score 26" in user.text
    user.look()
    user.press("back")
    user.choose("Matatu")
    assert (user.rows["Rules"], user.rows["Cut at"]) == ("Ugandan", "29 or less")
    user.look()
    assert replay(user).pictures == [picture for _, picture in user.pictures]


@pytest.mark.parametrize(
    "name",
    ["<b>x</b>", "a\"b'\\", "{0}{", "\U0001f0a1\U0001f600", "مرحبا שלום", "José\n\0", "W" * 10_000],
    ids=lambda name: ascii(name[:8]),
)
@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
def test_any_name_is_only_text(name, board):
    settings = json.dumps({"version": 1, "names": [name, name]}, ensure_ascii=False)
    user = switched_on({"settings.json": settings.encode()}, board)
    user.choose("Settings")
    user.look()
    user.choose("Player 1")
    user.type("A")
    user.press("back")
    user.start("matatu", 10, Opponent="Person")
    for _ in range(2):
        user.look()
        user.await_turn()
        user.move()
    user.press("back")
    user.choose("Scores")
    user.look()
    assert not user.device.errors
    assert User(board, user.device.disk).table.names == user.table.names
    real = replay(user)
    assert real.clean, real.printed
    assert real.pictures == [picture for _, picture in user.pictures]
