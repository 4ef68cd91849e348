"""`cw.room`, and a room that is opened from the chooser. Each listens on loopback."""

import json
import sys
import urllib.error
from base64 import b64decode

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from support.served import Served, Visitor, perfect_moves

import cardwidgets as cw
from cardwidgets.decks.saving import as_workbook, file_name_for
from cardwidgets.serve import notebook_room


@pytest.fixture
def open_room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(notebook_room, "_LISTEN_ON", "127.0.0.1")
    rooms = []

    def open_one(subject, **options):
        rooms.append(cw.room(subject, **{"port": 0} | options))
        return rooms[-1]

    yield open_one
    for room in rooms:
        room.close()


def own_steps():
    position = cw.Matatu.setup(["8H 3H", "4C 9D"], "9H", "D")  # its stock is shuffled each time
    return [cw.Step(position, "Who wins?", answers=["You", "Nobody"], right="Nobody")]


def is_open(link):
    try:
        return Visitor().fetch(link)[0] == 200
    except urllib.error.URLError:
        return False


def first_state(room):
    student = Visitor().join(room.link, "Student 1").open(room.link)
    student.leave()
    return student


def test_running_the_cell_again_carries_on_in_one_room(open_room, capsys):
    first = open_room(own_steps())
    assert "listens beyond your computer" in capsys.readouterr().out
    student = Visitor().join(first.link, "Student 1").open(first.link)
    student.send(guide={"answer": 1})
    student.settle()
    student.leave()

    again = open_room(own_steps())
    assert again.link == first.link and repr(first) == "<Closed room>"
    assert "carries on the lesson with 1 student" in capsys.readouterr().out
    first.close()  # it is closed already, and the new room is not its to close
    assert is_open(again.link)
    with pytest.raises(ValueError, match="walkthrough"):
        open_room("poker")
    assert is_open(again.link)

    other = open_room("Full table")
    assert is_open(other.link) and not is_open(again.link)
    assert again.results.to_csv().splitlines()[1] == "Student 1,1,1,1,0,1,1,Nobody"
    other.close()
    assert not is_open(other.link) and repr(other.results) == "Nobody has joined yet."


def test_a_game_is_played_and_ranked(open_room):
    room = open_room(cw.MatchingCards(7))
    assert room.results.standings == []
    student = Visitor().join(room.link, "Student 1").open(room.link)
    student.turn_over(*perfect_moves(cw.MatchingCards(7)))
    student.leave()
    room.close()
    assert [(row.name, row.result) for row in room.results.standings] == [("Student 1", "won")]


def test_a_game_with_no_deal_number_is_the_same_lesson_each_time(open_room):
    def match():
        return cw.Match(cw.Matatu(rules="joker", players=3), "knockout")

    link = open_room(match(), opponent="sharp").link
    assert open_room(match(), opponent="sharp").link == link
    assert open_room(match(), opponent="sharp", new=True).link != link


def test_a_deck_and_a_game_of_ones_own_open_rooms(open_room):
    room = open_room(cw.deck({"cat": "kkapa", "dog": "mbwa"}))
    assert first_state(room).state["label"].startswith("Card Match")

    def house_rule(effects):
        return cw.game(type("Wild", (cw.Matatu,), {"name": "wild", "effects": effects}))()

    room = open_room(house_rule({"Q": "ask"}))
    assert first_state(room).state["label"].startswith("Wild")
    assert open_room(house_rule({"Q": "ask"})).link == room.link
    assert open_room(house_rule({"K": "ask"})).link != room.link


@pytest.mark.parametrize("game", [cw.Matatu(), cw.CardMatch()], ids=["matatu", "card-match"])
def test_together_seats_classmates_at_one_table(open_room, game):
    room = open_room(game, together=True)
    students = [Visitor().join(room.link, f"Student {n}").open(room.link) for n in (1, 2)]
    students[0].wait_until(lambda: "Student 2" in students[0].state.get("spoken", ""))
    for student in students:
        student.leave()


def test_the_cell_shows_the_teachers_page(open_room):
    shell = InteractiveShell.instance()
    try:
        with capture_output() as cell:
            room = open_room("matatu")
    finally:
        shell.clear_instance()
    [html] = [output.data["text/html"] for output in cell.outputs]
    page = html.partition('<iframe src="')[2].partition('"')[0]
    assert json.loads(Visitor().fetch(page + "state")[1])["invitation"]["link"] == room.link
    assert "listens beyond your computer" in html


@pytest.mark.parametrize(
    ("subject", "options", "words"),
    [
        (cw.Matatu, {}, "not the class Matatu"),
        ({"cat": "kkapa"}, {}, "a cw.deck"),
        ([], {}, "at least one cw.Step"),
        (cw.Matatu.setup(["8H", "4C"], "9H", "D"), {}, "set position"),
        ("matatu", {"opponent": "sharp"}, "needs a game"),
        (cw.Matatu(), {"opponent": "nobody"}, "sharp"),
        ("matatu", {"together": True}, "need a game"),
        (cw.Matatu(), {"visitors": 0}, "visitors"),
        (cw.Matatu(), {"hand_ins": "no/such/folder.txt"}, "with hand_ins="),
    ],
)
def test_a_refusal_names_its_cause(open_room, tmp_path, subject, options, words):
    with pytest.raises((TypeError, ValueError, RuntimeError), match=words):
        open_room(subject, **options)
    assert not list(tmp_path.iterdir())


def test_binder_and_the_static_site_say_why_not(open_room, monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.test/")
    with pytest.raises(RuntimeError, match="on Binder, since only your own browser"):
        open_room("matatu")
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(RuntimeError, match="runs inside your browser"):
        open_room("matatu")


@pytest.mark.parametrize(
    "pairs",
    [
        {"word": "ekigambo", "=2+2": "4", "1/2": "0.50", "-3": "007", 'a, "b"': "ŋŋaali"},
        {"1": "one", "2": "two", "3": "three", "4": "four"},
        ["cat", "dog", "crane"],
    ],
)
@pytest.mark.parametrize("title", ["", 'Week 1/2: "$x"'])
def test_a_saved_list_makes_the_same_deck(tmp_path, pairs, title):
    deck = cw.deck(pairs, title=title)
    (tmp_path / file_name_for(deck)).write_bytes(as_workbook(deck))
    again = cw.deck(tmp_path / file_name_for(deck))
    assert (again.pairs, again.name) == (deck.pairs, deck.name)


def test_a_list_pasted_into_the_chooser_is_saved_and_opens_a_room(tmp_path):
    with Served(tmp_path) as served:
        teacher = Visitor().open(served.link)
        teacher.send(action="new deck", values={"game": "card-match"})
        teacher.send(
            action="Save or share", values={"list": "cat, kkapa\ndog, mbwa", "title": "Pets"}
        )
        teacher.send(action="Save as a file")
        file = None
        while not file:
            messages = teacher.receive().get("messages", ())
            file = next((each["download"] for each in messages if "download" in each), None)
        assert file["name"] == "Pets.xlsx"
        assert cw.deck(b64decode(file["base64"])).pairs == [("cat", "kkapa"), ("dog", "mbwa")]

        assert "listens beyond this computer" in repr(teacher.page)
        teacher.send(action="Open a room")
        teacher.wait_until(lambda: "Open your page" in repr(teacher.page))
        teacher.leave()
        page = repr(teacher.page).partition("'href': '")[2].partition("'")[0]
        link = json.loads(Visitor().fetch(page + "state")[1])["invitation"]["link"]
        student = Visitor().join(link, "Student 1").open(link)
        student.press("1", "enter")
        student.wait_until(
            lambda: any(w in student.state["spoken"] for w in ("cat", "kkapa", "dog", "mbwa"))
        )
        student.leave()
    assert served.process.returncode == 0 and not is_open(link)
