"""A real room on loopback: what its visitors can do, what they cannot, and what it keeps."""

import csv
import random
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import psutil
import pytest
from support.served import Served, Visitor, perfect_moves, until
from websockets.exceptions import ConnectionClosed, InvalidStatus

import cardwidgets as cw
from cardwidgets.serve import visits

pytestmark = pytest.mark.slow
PRIVATE = "The answers to Friday's test"
LESSON = "matching-cards", "--deal=7", "--share"
PERFECT = perfect_moves(cw.MatchingCards(7))
NO_RATE_LIMIT = "from cardwidgets.serve import sockets; sockets.BURST_SECONDS = 1e9"
EIGHTS = (Path(__file__).parents[1] / "authors" / "crazy_eights.py").read_text()


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    (folder / "private.txt").write_text(PRIVATE)
    with Served(folder, "matatu", "--share") as served:
        yield served


def student_in(room, name="Student 1", query=""):
    return Visitor().join(room.link, name).open(room.link + query)


def game_of(visitor):
    """As the menu's Record shows it."""
    visitor.press("m")
    visitor.send(action="Record")
    visitor.settle()
    record = re.search(r"cardwidgets \d [^']*", repr(visitor.page))[0]
    visitor.send(action="Close")
    return cw.load(record)


def test_the_terminal_says_that_the_room_is_open_and_picks_one_deal(room):
    assert "open to the network" in room.printed()
    assert re.search(r"game=matatu deal=\d+", room.printed())
    assert re.fullmatch(r"/[a-z2-9]{8}/", urlsplit(room.link).path)


def test_it_is_one_process_with_no_widget_library(tmp_path):
    watch = "import atexit, sys; atexit.register(lambda: print('Loaded:', *sys.modules))"
    with Served(tmp_path, "matatu", "--share", first=watch) as room:
        student_in(room).make_a_move("d")
        server = psutil.Process(room.process.pid)
        assert not server.children()
        doors = [each.laddr for each in server.net_connections() if each.status == "LISTEN"]
        assert ("127.0.0.1", urlsplit(room.teacher_link).port) in doors and len(doors) == 2
    loaded = set(room.printed().partition("Loaded:")[2].split())
    assert "tornado" in loaded and not loaded & {"voila", "ipywidgets", "IPython", "numpy"}
    assert room.process.returncode == 0 and "Traceback" not in room.printed()


@pytest.mark.parametrize("path", ["/", "/abcdefgh/", "/?game=matatu", "/screen/served.js"])
def test_without_the_secret_there_is_nothing(room, path):
    status, page = Visitor().fetch(urljoin(room.link, path))
    assert status == 404 and "There is no game at this link" in page
    assert urlsplit(room.link).path not in page


@pytest.mark.parametrize(
    "path", ["private.txt", "state", "results.csv", "pages/teacher.html", "pages/{climb}{private}"]
)
def test_a_visitor_cannot_read_files_or_the_ranking(room, path):
    path = path.format(climb="%2e%2e/" * 20, private=room.folder / "private.txt")
    status, page = Visitor().fetch(room.link + path)
    assert status == 404 and PRIVATE not in page


def test_only_this_computer_reaches_the_teachers_page(room):
    teacher_path = urlsplit(room.teacher_link).path
    assert Visitor().fetch(urljoin(room.link, teacher_path))[0] == 404
    for path in ("/", urlsplit(room.link).path):  # as a visitor at the teacher's own keyboard
        assert Visitor().fetch(urljoin(room.teacher_link, path))[0] == 404
    assert Visitor().fetch(room.teacher_link, headers={"Host": "other.example"})[0] == 404


def test_another_sites_page_can_neither_connect_nor_post(room):
    with pytest.raises(InvalidStatus, match="403"):
        Visitor().join(room.link, "Student 1").connect(room.link, origin="http://other.example")
    for address in (room.link, room.teacher_link + "do/helps"):
        foreign = {"Origin": "http://other.example"}
        assert Visitor().fetch(address, b"name=A&allowed=true", headers=foreign)[0] == 403


def test_a_socket_needs_a_name_first(room):
    assert Visitor().connect(room.link).why_closed() == visits.UNKNOWN


def test_pressing_join_twice_makes_one_student_and_no_cookies_makes_none(room):
    visitor, form = Visitor(), b"name=Twice"
    assert "must allow cookies" in visitor.fetch(room.link, form)[1]
    for _ in range(2):  # with the same cookie, as when the first answer never arrived
        Visitor().fetch(room.link, form, headers={"Cookie": visitor.cookie()})
    assert [each["name"] for each in room.board()["playing"]].count("Twice") == 1


def test_a_query_and_a_message_have_limits_and_nonsense_is_passed_over(room):
    status, page = Visitor().fetch(room.link + "?game=" + "x" * 3000)
    assert status == 414 and "too long" in page
    student = student_in(room)
    for nonsense in ("", "[]", "[" * 9000, b"\xff"):
        student.socket.send(nonsense)
    student.make_a_move("d")
    student.send(key="x" * 17_000)
    assert student.why_closed() == 1009
    assert student.open(room.link).moves >= 1


@pytest.mark.parametrize("query", ["?opponent=person", "?game=card-match", "?rules=nonsense"])
def test_every_link_opens_the_lessons_game(room, query):
    game = game_of(student_in(room, query=query))
    assert f"game={game.name} deal={game.deal}" in room.printed()
    assert game.seating.computers == [None, "sharp"]


def test_two_tabs_share_one_game(room):
    first = student_in(room)
    first.make_a_move("d")
    old_socket, first.socket = first.socket, None
    assert first.open(room.link + "?tab=another").moves >= 1
    until(lambda: old_socket.close_code)
    assert old_socket.close_code == visits.ELSEWHERE


def test_undo_and_hint_are_off_until_the_teacher_allows_them(tmp_path):
    with Served(tmp_path, *LESSON) as room:
        student = student_in(room)
        student.turn_over(*PERFECT[:2])
        student.press("u", "h")
        student.send(action="Undo")
        seating = game_of(student).seating
        assert (student.moves, seating.undos, seating.hints) == (2, 0, 0)
        assert "Undo" not in repr(student.page)
        assert room.do("helps", allowed="true") == ""
        student.wait_until(lambda: "Undo" in repr(student.page))
        until(lambda: student.send(action="Undo") or student.settle() or student.moves < 2, 0.5)


def test_a_full_room_says_so_but_lets_a_reload_back_in(tmp_path):
    with Served(tmp_path, *LESSON, "--visitors=1") as room:
        student = student_in(room)
        student.leave()
        late = Visitor().join(room.link, "Student 2")
        assert late.connect(room.link).why_closed() == visits.FULL
        student.open(room.link).turn_over(1)


def test_forty_visitors_fit_under_a_limit_of_256_open_files(tmp_path):
    """Each browser asks for the scripts over six connections, and closes none of them."""
    limit = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))"
    with Served(tmp_path, "matatu", "--share", first=limit) as room:
        link = urlsplit(room.link)
        request = f"GET {link.path}screen/served.js HTTP/1.1\r\nHost: {link.netloc}\r\n\r\n"

        def arrive(number):
            visitor = Visitor().join(room.link, f"Student {number}")
            lines = [socket.create_connection((link.hostname, link.port)) for _ in range(6)]
            for line in lines:
                line.sendall(request.encode())
            assert all(line.recv(100).startswith(b"HTTP/1.1 200") for line in lines)
            visitor.open(room.link).make_a_move("d")
            return visitor, lines

        with ThreadPoolExecutor(40) as pool:
            arrived = list(pool.map(arrive, range(40)))
        assert room.board()["count"].startswith("40 in the room")
        for visitor, lines in arrived:
            visitor.leave()
            for line in lines:
                line.close()


def test_no_shown_move_is_lost_when_the_server_is_killed_at_random_moments(tmp_path):
    dice, students, links = random.Random(21), [], set()
    moves = [PERFECT[0], PERFECT[-1], PERFECT[1], PERFECT[-2]] * 5 + PERFECT

    def play_on(student, kill_at):
        with suppress(ConnectionClosed):
            while student.moves < len(moves):
                if student.moves >= kill_at:
                    threading.Timer(dice.uniform(0, 0.02), room.process.kill).start()
                student.turn_over(moves[student.moves])

    for kill_at in [*sorted(dice.sample(range(1, len(moves) - 2), 3)), len(moves) - 1, 999]:
        with Served(tmp_path, *LESSON, first=NO_RATE_LIMIT) as room:
            links.add((room.link, room.teacher_link))
            assert ("Carrying on the lesson" in room.printed()) == bool(students)
            students = students or [student_in(room, f"Student {n}") for n in (1, 2, 3)]
            for student in students:
                shown = student.moves
                assert student.open(room.link).moves in (shown, shown + 1)
            with ThreadPoolExecutor() as pool:
                list(pool.map(play_on, students, [kill_at] * 3))
    (file,) = tmp_path.glob("hand-ins-*.txt")
    assert [list(cw.load(line).played) for line in file.read_text().splitlines()] == [moves] * 3
    assert len(links) == 1


def test_a_move_that_cannot_be_stored_is_not_shown(tmp_path):
    full_disk = """
import os
from cardwidgets.serve.room.store import Store
save = Store.save
def refuse(*rows):
    if os.path.exists("full"):
        raise OSError(28, "No space left on device", "the store")
    save(*rows)
Store.save = refuse"""
    with Served(tmp_path, *LESSON, first=full_disk) as room:
        student = student_in(room)
        student.turn_over(1)
        (tmp_path / "full").touch()
        student.press("2", "enter")
        assert (student.why_closed(), student.moves) == (visits.NOT_SAVED, 1)
        assert "A move was not saved" in room.printed()
        (tmp_path / "full").unlink()
        assert student.open(room.link).moves == 1


def test_a_new_lesson_keeps_the_old_which_can_be_opened_again(tmp_path):
    command = "matatu", "--share"
    with Served(tmp_path, *command) as first:
        student = student_in(first)
        student.make_a_move("d")
        deal, file = game_of(student).deal, first.board()["file"]
    with Served(tmp_path, *command, "--new", f"--port={urlsplit(first.link).port}") as second:
        assert second.link != first.link and not second.board()["playing"]
        assert student.connect(first.link).why_closed() == visits.LESSON_OVER
        other = student_in(second)
        for _ in range(2):  # as a second press would
            assert second.do("new", link=second.link) == ""
        third_link = second.board()["invitation"]["link"]
        assert other.why_closed() == visits.LESSON_OVER and Visitor().fetch(second.link)[0] == 404
    with Served(tmp_path, *command) as third:
        assert third.link == third_link and len(list(tmp_path.glob("*.room"))) == 3
    with Served(tmp_path, *command, f"--hand-ins={file}") as again:
        assert again.link == first.link and game_of(student.open(again.link)).deal == deal


def test_an_earlier_releases_hand_ins_are_ranked_renamed_and_downloaded(tmp_path):
    played = " ".join(map(str, PERFECT))
    (tmp_path / "7B.txt").write_text(
        "cardwidgets 2 matching-cards deal=7 name=Student_9 seat=0 names=Student_9 seats=person "
        f"hints=0 undos=0 moves=52 {played}\n"
    )
    with Served(tmp_path, *LESSON, "--hand-ins=7B.txt", first=NO_RATE_LIMIT) as room:
        student = student_in(room, "=1+1")
        student.turn_over(PERFECT[0], PERFECT[-1], *PERFECT)
        student.wait_until(lambda: student.strip["kind"] == "handed-in")
        old_row = room.board()["ranking"]["rows"][0]
        assert room.do("rename", line=old_row["line"], name="Ученик 9") == ""
        assert "has just changed" in room.do("remove", line=old_row["line"])
        text = Visitor().fetch(room.teacher_link + "results.csv")[1]
    rows = [row[:2] for row in csv.reader(text.splitlines())]
    assert rows == [["\ufeffrank", "name"], ["1", "Ученик 9"], ["2", "'=1+1"]]


def test_where_students_choose_each_comes_back_to_their_own_games(tmp_path):
    with Served(tmp_path, "--share") as room:
        student = student_in(room)
        assert "Matatu" in repr(student.page)
        assert "own deck" not in repr(student.page) and "Paste" not in repr(student.page)
        student.open(room.link + "?game=matching-cards&deal=7").turn_over(1)
        student.open(room.link + "?game=matatu").make_a_move("d")
        deal = game_of(student).deal
    with Served(tmp_path, "--share") as room:
        assert game_of(student.open(room.link + "?game=matatu")).deal == deal
        assert student.open(room.link + "?game=matching-cards&deal=7").moves == 1
        assert "first go counts" in student.strip["words"]


@pytest.mark.parametrize("mistake", ["1 / 0", "raise SystemExit", "while True: pass"])
def test_a_mistake_in_a_game_of_ones_own_stops_only_its_table(tmp_path, mistake):
    start = "    def apply(self, move):\n"
    assert start in EIGHTS
    faulty = f"{start}        if self.deal == 666:\n            {mistake}\n"
    (tmp_path / "eights.py").write_text(EIGHTS.replace(start, faulty))
    with Served(tmp_path, "--game=eights.py") as served:
        assert "CrazyEights passed" in served.printed()
        unlucky, other = Visitor().open(served.link + "&deal=666"), Visitor().open(served.link)
        unlucky.press("enter", "enter", "enter")
        with suppress(ConnectionClosed):
            unlucky.wait_until(lambda: "ZeroDivisionError" in repr(unlucky.state))
        assert mistake == "1 / 0" or unlucky.why_closed() == visits.BROKEN
        until(lambda: other.press("enter") or other.settle() or other.moves, pause=0.5)
