import json
from pathlib import Path

import pytest
from support.handheld_replay import from_source, replay
from support.handheld_stress import DATA as FROZEN
from support.handheld_stress import fuzz, with_checksum
from support.handheld_user import User

import cardwidgets as cw
from cardwidgets.notebook.handheld.disk import Disk

pytestmark = pytest.mark.slow

DATA = "cardwidgets_data/"
SAVE = (FROZEN / "handheld_1/save-matatu.txt").read_bytes()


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
        ("matatu", {"Rules": "Joker", "Players": "Three", "Play": "Knock-out"}),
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
    assert after.table.seating.names == before.table.seating.names
    after.choose("Carry on")
    after.play()
    assert after.table.kept().encode() in after.device.disk.files[DATA + "games.txt"]
    assert "Continue" not in User(disk=after.device.disk).rows


def test_switched_off_just_after_the_last_move_it_shows_the_result_and_counts_it_once():
    before = User()
    before.start("matatu", 10)
    while before.await_turn():
        before.move()
    before.wait(600)
    after = User(disk=before.device.disk)
    after.play()
    assert "Play again" in after.rows and after.table.kept() == before.table.kept()
    again = User(disk=after.device.disk)
    assert "Continue" not in again.rows
    assert (
        again.device.disk.files[DATA + "games.txt"].split() == after.table.kept().encode().split()
    )


def test_every_hand_in_has_the_mark_of_its_own_handheld():
    def marks(user):
        user.start("matatu", 10)
        user.play()
        user.choose("Play again")
        user.play()
        log = user.device.disk.files[DATA + "games.txt"].decode()
        return [cw.load(line).seating.mark for line in log.splitlines() if line]

    one = User()
    first = marks(one)
    assert marks(User(disk=one.device.disk)) == first[:1] * 4 != [""] * 4
    assert marks(User())[0] != first[0]


def test_frozen_files_of_version_3_open_whole():
    user = switched_on({path.name: path.read_bytes() for path in (FROZEN / "handheld_3").iterdir()})
    logged = cw.load((FROZEN / "handheld_3/games.txt").read_text())
    assert user.table.seating.mark == user.console.settings.mark == logged.seating.mark != ""
    assert (user.table.game.move_number, user.table.seating.computers) == (2, [None, "sharp"])


def test_the_seats_of_a_second_game_are_kept():
    before = User()
    before.start("matatu", 10)
    before.play()
    before.choose("Play again")
    before.await_turn()
    before.wait(4000)
    after = User(disk=before.device.disk)
    assert (
        after.table.seating.names == ["Sharp", "You"] and after.table.seating.computers[1] is None
    )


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
        with_checksum(SAVE[:-9].replace(b"matatu", b"snap")),
        with_checksum(b"[" * 500 + b"\n"),
    ],
    ids=["empty", "cut short", "changed", "illegal", "newer", "unknown game", "nested"],
)
def test_a_damaged_save_is_set_aside_with_a_message(save):
    user = switched_on({"save.txt": save})
    assert "Damaged save" in user.text and not user.device.errors
    assert user.device.disk.files[DATA + "save.txt.bad"] == save
    user.choose("OK")
    assert "Continue" not in user.rows


def test_fuzzed_saves_open_or_are_refused():
    verdicts = fuzz(1500, seed=1)
    assert len(verdicts) == 4 and min(verdicts.values()) > 10


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff", b"[]", b'{"version": 3}', b'{"version": 1, "names": 3, "games": {"matatu": 1}}']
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


def saved_moves(user):
    return len(cw.load(user.device.disk.files[DATA + "save.txt"].decode()[:-9]).played)


def test_a_game_is_saved_at_its_start():
    user = User()
    user.start("matatu", 10, Rules="Classic")
    user.wait(700)
    after = User(disk=user.device.disk)
    assert after.table.game.record() == user.table.game.record()
    assert after.console.settings.games == {"matatu": {"rules": "uganda"}}


@pytest.mark.parametrize("gap", [0, 150, 900])
def test_every_move_is_saved_within_three_seconds_however_brisk_the_play(gap):
    user, made = User(), []
    user.start("card-match", 1, Match="Colour")
    user.wait(700)
    for _ in range(30):
        user.move(user.table.game.moves()[0]) if user.chair.may_move() else user.press("right")
        made += [user.device.now] * (len(user.table.game.played) - len(made))
        user.wait(gap)
        assert saved_moves(user) >= sum(at < user.device.now - 3000 for at in made)
    assert made[0] < user.device.now - 3000 or not gap


def test_flash_is_written_once_for_a_run_of_moves_and_never_for_nothing():
    user, writes = User(), []
    user.start("card-match", 1)
    user.wait(3000)
    disk, real_open = user.device.disk, user.device.disk.open
    disk.open = lambda path, mode: writes.extend([path] * (mode != "rb")) or real_open(path, mode)
    user.move(1)
    user.move(2)
    user.wait(4000)
    assert len(writes) == 1
    user.press("right", "down", "back", "back")
    user.wait(10_000)
    assert len(writes) == 1


@pytest.mark.parametrize("room", [True, False])
def test_finished_games_are_kept_while_there_is_room_and_it_says_when_there_is_none(room):
    old = (FROZEN / "handheld_1/games.txt").read_bytes() * 3000
    user = switched_on({"games.txt": old})
    user.device.disk.capacity = len(old) + (100_000 if room else 50_000)
    user.start("matatu", 10)
    user.play()
    log = user.device.disk.files[DATA + "games.txt"]
    assert log.startswith(old) and (len(log) > len(old)) == room
    assert ("Disk full" in user.text) != room
    user.choose("Play again")
    user.wait(3000)
    assert "Disk full" not in user.text and saved_moves(user) == len(user.table.game.played)


@pytest.mark.parametrize(
    ("game", "names", "moves"),
    [
        ("matatu", ["Team Red", "Sharp"], 6),
        ("card-match", ["You", "Medium"], 15),
        ("matching-cards", ["You"], 9),
    ],
)
def test_frozen_files_open_on_both_pythons(game, names, moves):
    files = {
        name: (FROZEN / "handheld_1" / name).read_bytes() for name in ("settings.json", "best.txt")
    }
    user = switched_on({**files, "save.txt": (FROZEN / f"handheld_1/save-{game}.txt").read_bytes()})
    table = user.table
    assert (table.game.name, table.seating.names, len(table.game.played)) == (game, names, moves)
    assert table.slow and table.seating.hints == (game == "matatu")
    user.choose("Carry on")
    user.look()
    user.press("back")
    user.choose("Menu", "Best results")
    assert "Standard: Won 1 of 1 Best: Lives 26, Score 26" in user.text
    user.look()
    user.press("back")
    user.choose("Matatu")
    assert (user.rows["Rules"], user.rows["House rules"]) == ("Classic", "1 changed")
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
    user.choose("Settings", "Names")
    user.look()
    user.choose("Player 1")
    user.type("A")
    user.press("back", "back")
    user.start("matatu", 10, Opponent="Person")
    for _ in range(2):
        user.look()
        user.await_turn()
        user.move()
    user.press("back")
    user.choose("Scores")
    user.look()
    assert not user.device.errors
    assert User(board, user.device.disk).table.seating.names == user.table.seating.names
    real = replay(user)
    assert real.clean, real.printed
    assert real.pictures == [picture for _, picture in user.pictures]


@pytest.mark.parametrize(
    ("game", "computers", "moves", "hints"),
    [
        ("matatu", [None, "sharp", "beginner", "sharp"], 55, 1),
        ("card-match", [None, "medium", None], 11, 0),
    ],
)
def test_frozen_files_of_version_2_open_whole(game, computers, moves, hints):
    folder = FROZEN / "handheld_2"
    files = {name: (folder / name).read_bytes() for name in ("settings.json", "best.txt")}
    user = switched_on({**files, "save.txt": (folder / f"save-{game}.txt").read_bytes()})
    seating = user.table.seating
    assert (seating.computers, len(user.table.game.played)) == (computers, moves)
    assert (seating.names[0], seating.hints) == ("Team Red", hints)
    user.choose("Menu", "Best results")
    results = user.read_on()
    assert "Standard: Won 1 of 1 Best: Lives 26, Score 26" in results
    assert "C64, against Sharp: Won 1 of 1, 1 with hint or undo" in results
    user.press("back")
    user.choose("Matatu")
    chosen = [user.rows[label] for label in ("Rules", "Player 3", "Player 4", "Play")]
    assert chosen == ["Joker", "Beginner", "Sharp", "Knock-out"]
    logged = [cw.load(line) for line in (folder / "games.txt").read_text().split("\n") if line]
    assert [(game.over, game.seating.hints) for game in logged] == [(True, 0), (True, 1)]


def test_results_of_version_1_are_kept_beside_new_ones():
    old = b'[1, "matatu", "sharp", 9, 4, 0, ""]\n'
    user = switched_on({"best.txt": old + (FROZEN / "handheld_1/best.txt").read_bytes()})
    user.start("matatu", 10)
    user.play()
    user.choose("Menu", "Best results")
    results = user.read_on()
    assert "Earlier games, against Sharp: Won 4 of 9 C64, against Sharp: Won 1 of 1" in results
    assert "Best: Lives 26, Score 26" in results


@pytest.mark.parametrize("opponent", ["sharp", ""])
def test_a_version_1_save_keeps_who_sat_where(opponent):
    seats = json.dumps(["cardwidgets-save", 1, opponent, 1, "Me", "Other", True, False])
    save = with_checksum(f"{seats}\ncardwidgets 1 matatu deal=10 rules=c64 moves=1 3H\n".encode())
    seating = switched_on({"save.txt": save}).table.seating
    assert (seating.names, seating.computers) == (["Other", "Me"], [opponent or None, None])
    assert (seating.undos, seating.hints) == (1, 0)
