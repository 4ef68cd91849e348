"""A real room on loopback: what its visitors can do, and what they cannot."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin, urlsplit

import psutil
import pytest
import websocket
from support.served import Served, Visitor, until

import cardwidgets as cw
from cardwidgets.serve import hand_ins

pytestmark = pytest.mark.slow
PRIVATE = "The answers to Friday's test"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    (folder / "private.txt").write_text(PRIVATE)
    with Served(folder, "matatu", "--share", "--visitors=2", "--hand-ins=7B.txt") as served:
        yield served


@pytest.fixture(scope="module")
def student(room):
    visitor = Visitor().open(room.link)
    yield visitor
    visitor.leave()


def letterbox_of(room):
    return json.loads(room.kernels()[0].environ()["CARDWIDGETS_PAGE"])["letterbox"]


def test_the_terminal_says_that_the_room_is_open_and_picks_one_deal(room):
    assert "open to the network" in room.printed()
    assert re.search(r"game=matatu deal=\d+", room.printed())
    assert re.fullmatch(r"/[a-z2-9]{8}/", urlsplit(room.link).path)


def test_the_teachers_server_and_the_kernels_listen_on_loopback(room, student):
    processes = [psutil.Process(room.process.pid), *room.kernels()]
    sockets = [socket for process in processes for socket in process.net_connections()]
    assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}
    assert urlsplit(room.teacher_link).port != urlsplit(room.link).port


@pytest.mark.parametrize("path", ["/", "/abcdefgh/", "/?game=matatu", "/voila/static/voila.js"])
def test_without_the_secret_there_is_nothing(room, path):
    kernels = room.kernels()
    status, page = Visitor().fetch(urljoin(room.link, path))
    assert status == 404 and "There is no game at this link" in page
    assert urlsplit(room.link).path not in page and room.kernels() == kernels


def test_a_visitor_plays_the_rooms_deal(room, student):
    game = cw.load(student.make_a_move("d"))
    assert f"deal={game.deal}" in room.printed() and game.played[0] == "draw"


def test_a_visitor_cannot_run_code(room, student):
    proof = room.folder / "proof"
    code = f"open({str(proof)!r}, 'w')"
    request = {"code": code, "silent": False, "cursor_pos": 4, "user_expressions": {"it": code}}
    kinds = "execute complete inspect history debug create_subshell shutdown interrupt".split()
    sent = {
        student.send(f"{kind}_request", request, channel)
        for kind in kinds
        for channel in ("shell", "control")
    }
    # Each channel keeps its order, so these are answered after anything above would have been.
    waiting = {student.send("kernel_info_request", {}, channel) for channel in ("shell", "control")}
    while waiting:
        message = student.receive()
        assert message["parent_header"].get("msg_id") not in sent
        if message["msg_type"] == "kernel_info_reply":
            waiting.discard(message["parent_header"]["msg_id"])
    assert not proof.exists()


@pytest.mark.parametrize(
    "path",
    [
        *("private.txt", "page.ipynb", "files/private.txt", "voila/files/private.txt"),
        *("api/contents", "voila/api/contents", "voila/tree", "voila/render/page.ipynb"),
        *("api/kernels", "api/sessions", "api/terminals", "lab", "visitors"),
        "voila/static/{climb}{private}",
        "voila/static/{private}",
        "voila/labextensions/{climb}{private}",
        "voila/labextensions/{private}",
    ],
)
def test_a_visitor_cannot_read_files_or_list_kernels(room, student, path):
    path = path.format(climb="%2e%2e/" * 20, private=room.folder / "private.txt")
    status, page = student.fetch(room.link + path)
    assert status in (403, 404) and PRIVATE not in page


def test_a_visitor_cannot_stop_a_kernel_or_join_one_without_its_id(room, student):
    assert student.fetch(student.kernel_address, method="DELETE")[0] in (403, 405)
    assert student.fetch(student.kernel_address)[0] == 200
    guess = student.kernel_address.replace(student.kernel_id, "0-0-0-0-0")
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        websocket.create_connection(f"ws{guess[4:]}/channels", http_no_proxy=["127.0.0.1"])


def test_a_visitor_cannot_reach_the_teachers_page(room, student):
    seen = student.fetch(student.address)[1] + repr(student.widgets)
    for private in (urlsplit(room.teacher_link).path, urlsplit(letterbox_of(room)).path):
        assert private not in seen
        assert student.fetch(urljoin(room.link, private))[0] == 404
    for path in ("/", urlsplit(room.link).path):  # as a visitor at the teacher's own keyboard
        assert student.fetch(urljoin(room.teacher_link, path))[0] == 404


def test_the_teachers_page_answers_only_to_this_machines_own_name(room):
    assert Visitor().fetch(room.teacher_link, headers={"Host": "other.example"})[0] == 403


def test_a_query_has_a_limit(room, student):
    status, page = student.fetch(room.link + "?game=" + "x" * 3000)
    assert status == 414 and "too long" in page


def test_thirty_hand_ins_at_once_are_all_kept_whole(room, student):
    lines = [f"Ученик {number} " + "move " * 3000 for number in range(30)]
    letterbox = letterbox_of(room)
    with ThreadPoolExecutor(60) as pool:
        replies = list(pool.map(lambda line: hand_ins.post(letterbox, line), lines * 2))
    assert replies.count("Handed in.") == 30
    assert sorted((room.folder / "7B.txt").read_text("utf-8").splitlines()) == sorted(lines)
    (room.folder / "7B.txt").unlink()


def test_a_hand_in_that_cannot_be_saved_is_not_called_saved(room, student):
    (room.folder / "7B.txt").mkdir()
    with pytest.raises(OSError, match="Not handed in: the teacher's file cannot be saved"):
        hand_ins.post(letterbox_of(room), "a line")
    (room.folder / "7B.txt").rmdir()
    assert "A hand-in was not saved" in room.printed()


def test_a_full_room_says_so_but_lets_a_reload_back_to_its_kernel(room, student):
    other = Visitor().open(student.address + "&</script>")  # a bad link, so the chooser
    chooser = repr(other.widgets[other.widget_with("page")]["page"])
    assert "That link did not work" in chooser and "own deck" not in chooser
    assert other.kernel_id != student.kernel_id
    assert "&</script>" not in other.fetch(other.address)[1]

    status, page = Visitor().fetch(student.address)
    assert status == 503 and "The room is full" in page and len(room.kernels()) == 2

    kernel = other.kernel_id
    other.fetch(f"{room.link}voila/api/shutdown/{kernel}", b"")  # as a page does when it unloads
    other.leave()
    assert other.open(other.address).kernel_id == kernel
    other.leave()


def test_stopping_leaves_no_kernel_and_no_folder(tmp_path):
    with Served(tmp_path) as served:
        visitor = Visitor().open(served.link)
        assert Visitor().fetch(served.link, headers={"Host": "other.example"})[0] == 403
        (kernel,) = served.kernels()
        folder = tmp_path / kernel.cwd()
    visitor.leave()
    until(lambda: not kernel.is_running())
    assert served.process.returncode == 0 and not folder.exists()
    assert "Traceback" not in served.printed()
