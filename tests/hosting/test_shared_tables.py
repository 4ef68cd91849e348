"""Classmates at shared tables: seating, secrets, coming and going, and the knock-out."""

import csv
import io
import json
import random
import runpy
import shutil
import uuid
from pathlib import Path

import pytest
from support.hall import Classroom, Phone
from support.served import Served, Visitor, until

import cardwidgets as cw
from cardwidgets.engine import game as engine
from cardwidgets.engine import shuffling
from cardwidgets.engine.register import GAMES
from cardwidgets.serve import visits
from cardwidgets.serve.choice import Choice
from cardwidgets.serve.room.together import hall, lobby
from cardwidgets.serve.server import CannotServe
from cardwidgets.table import shared
from cardwidgets.table.table import BETWEEN_DEALS, TURN

EXAMPLES = Path(__file__).parents[2] / "examples"
DATA = Path(__file__).parents[1] / "data"
EIGHTS = Path(__file__).parents[1] / "authors" / "crazy_eights.py"
FOUR, TWO = "game=matatu&players=4", "game=matatu"
JOKER = "game=matatu&rules=joker&players=3&match=knockout"


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(GAMES, "boxes", GAMES.boxes[:])
    chance, rooms = random.Random(1), []
    monkeypatch.setattr("secrets.choice", chance.choice)
    monkeypatch.setattr(lobby, "SystemRandom", lambda: chance)

    def make(query):
        rooms.append(Classroom(monkeypatch, query))
        return rooms[-1]

    yield make
    for room in rooms:
        room.close()
        room.loop.close()


def names(room):
    """At each table of the latest round, by seat."""
    return [[seat["label"] for seat in card["seats"]] for card in room.board()["rounds"][-1]]


def move(room, at, chosen=None):
    """The person to move does so. Returns the move."""
    room.until(lambda: at.table.phase == TURN)
    chosen = cw.bot("random")(at.game.view()) if chosen is None else chosen
    room.run(at.act, lambda table: table.play(table.current.turn, chosen))
    return chosen


def play_a_deal(room, at):
    while not at.table.current.over:
        move(room, at, cw.bot("sharp")(at.game.view()))


def rows(room):
    return list(csv.DictReader(io.StringIO(room.csv())))


# Seating


def test_a_table_starts_when_it_is_full_and_start_fills_the_rest_with_computers(classroom):
    room = classroom(FOUR)
    phones = room.join(6)
    assert [phone.strip["words"] for phone in phones[:2]] == ["Your turn", "Table 1"]
    assert "You are at Table 2" in phones[4].page and "Student 6" in phones[4].page
    room.do("start")
    room.do("start")
    first, second = room.hall.tables
    assert second.table.seating.computers == [None, None, "sharp", "sharp"]
    assert first.game.deal != second.game.deal
    assert [phone.visit.screen.scene.viewer for phone in phones] == [0, 1, 2, 3, 0, 1]
    assert "Undo" not in phones[0].page and "Hint" not in phones[0].page


def test_the_teacher_can_hold_the_tables_and_move_people(classroom):
    room = classroom(TWO)
    room.do("hold", held="true")
    one, two, three = room.join(3)
    room.do("swap", mark=one.mark, other=three.mark)
    room.do("move", mark=two.mark, other=one.mark)
    room.restart()
    assert names(room) == [["Student 3", "Free seat"], ["Student 1", "Student 2"]]
    with pytest.raises(ValueError, match="filled up"):
        room.do("move", mark=three.mark, other=one.mark)
    room.do("shuffle")
    assert sorted(sum(names(room), []))[1:] == ["Student 1", "Student 2", "Student 3"]
    room.do("hold", held="false")
    assert len(room.hall.tables) == 1


def test_a_removed_student_has_no_seat_until_they_are_put_back(classroom):
    room = classroom(FOUR)
    one, _ = room.join(2)
    room.do("remove", mark=one.mark)
    assert "You have no seat" in one.page and "Student 1" not in names(room)[0]
    room.do("put-back", id=one.mark)
    assert "You are at Table 1" in one.page


@pytest.mark.parametrize(
    "fields, cause",
    [
        ({}, "need a game"),
        ({"game": "matching-cards"}, "is for one"),
        ({"game": "matatu", "seat": "2"}, "leave out seat"),
        ({"game": "matatu", "players": "3", "opponent": "sharp,random"}, "only one opponent"),
    ],
)
def test_what_cannot_be_shared_is_refused(fields, cause):
    with pytest.raises(CannotServe, match=cause):
        Choice(fields).shared()


# Presses


def test_only_the_seat_to_move_can_move_and_only_it_hears_the_chime(classroom):
    room = classroom(FOUR + "&deal=42")
    phones = room.join(4)
    room.wait(1)
    for phone in phones[1:]:
        for key in ("d", "enter", "u", "h"):
            phone.send(key=key)
        phone.send(button="Let the computer play")
        phone.sent.clear()
    game = phones[0].at.game
    assert game.move_number == 0
    for key in "dd":
        phones[0].send(key=key)
    assert [event.player for event in game.history] == [0]
    assert ["1319" in "".join(phone.sent) for phone in phones[1:]] == [True, False, False]
    assert [phone.strip["kind"] for phone in phones].index("shared turn") == 1


def test_a_move_is_stored_before_any_screen_shows_it(classroom, monkeypatch):
    room = classroom(TWO)
    phones = room.join(2)
    shown = [len(phone.sent) for phone in phones]

    def full_disk(*rows):
        raise OSError(28, "No space left on device", "the store")

    with monkeypatch.context() as patch:
        patch.setattr(room.lesson.store, "save", full_disk)
        phones[0].send(key="d")
    assert [len(phone.sent) for phone in phones] == shown
    assert [phone.closed for phone in phones] == [visits.NOT_SAVED] * 2
    assert phones[0].open().at.game.move_number == 0
    phones[0].send(key="d")
    assert cw.load(phones[0].at.row.record).move_number == 1


def test_the_next_deal_waits_for_everybody_who_is_reading_but_not_for_ever(classroom):
    room = classroom(JOKER + "&deal=5")
    phones = room.join(3)
    at = phones[0].at
    play_a_deal(room, at)
    room.wait(4)
    for phone in phones[:2]:
        phone.send(key="enter")
    assert at.table.phase == BETWEEN_DEALS and "Waiting for Student 3" in phones[0].spoken
    phones[2].send(key="enter")
    assert at.table.phase == TURN
    (out,) = [phone for seat, phone in enumerate(phones) if seat not in at.game.seats]
    assert "You are out" in out.strip["words"]

    room = classroom("game=matatu&match=wins")
    at = room.join(2)[0].at
    play_a_deal(room, at)
    room.wait(shared.READING_MS / 1000 + 1)
    assert at.table.phase == TURN


# People come and go


def test_the_rest_can_let_the_computer_play_for_someone_away_who_can_come_back(classroom):
    room = classroom(TWO + "&deal=42")
    one, two = room.join(2)
    one.leave()
    assert two.strip["words"] == "Student 1 is away." and not two.strip["buttons"]
    room.wait(shared.PATIENCE_IF_AWAY_MS / 1000 + 1)
    two.press("Let the computer play")
    room.until(lambda: two.strip["words"] == "Your turn")
    assert "Student 1: Computer" in two.spoken
    room.restart()
    one.open().press("I am back")
    while one.strip["words"] != "Your turn":
        move(room, one.at)
    room.wait(5)
    assert one.strip["words"] == "Your turn"
    assert [int(row["moves_by_computer"]) > 0 for row in rows(room)] == [True, False]


def test_someone_who_does_not_move_can_be_played_for_by_the_rest_or_the_teacher(classroom):
    room = classroom(TWO + "&deal=42")
    one, two = room.join(2)
    room.wait(shared.PATIENCE_MS / 1000 + 1)
    assert two.strip["buttons"] == ["Let the computer play"] and not one.strip["buttons"]
    assert room.board()["rounds"][0][0]["seats"][0]["detail"] == "not moving"
    room.do("play-for", mark=one.mark)
    assert one.strip["buttons"] == ["I am back"] and not two.strip["buttons"]
    room.do("give-back", mark=one.mark)
    room.wait(2)
    assert one.at.game.move_number == 0


def test_a_restart_brings_back_every_table_and_seat(classroom):
    room = classroom(JOKER)
    phones = room.join(7)
    for at in room.hall.tables:
        move(room, at)
    before = names(room), [at.table.kept() for at in room.hall.tables]
    room.restart()
    for phone in reversed(phones):
        phone.open()
    assert (names(room), [at.table.kept() for at in room.hall.tables]) == before
    assert [phone.visit.screen.scene.viewer for phone in phones[:6]] == [0, 1, 2] * 2


def test_a_late_arrival_watches_with_no_hand_showing_until_their_own_table_starts(classroom):
    room = classroom(TWO)
    *_, late = room.join(3)
    late.press("Watch")
    hands = [zone for zone in late.visit.screen.scene.zones if zone.seat is not None]
    assert len(hands) == 2 and not any(any(zone.faces) for zone in hands)
    late.send(key="d")
    assert room.hall.tables[0].game.move_number == 0
    room.join(1)
    assert late.strip["words"] == "Your turn"


# Secrets


def all_that_is_sent(classroom, monkeypatch, query, deal, swaps, moves):
    """To the second seat and to a projector, when the first shuffle has these cards exchanged."""
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=0))
    monkeypatch.setattr(hall, "DEALS", [deal])

    def shuffled(cards, *_):
        order = shuffling.shuffled(cards, 7)
        return [next(each for each in order if each == swaps.get(card, card)) for card in order]

    monkeypatch.setattr(engine, "shuffled", shuffled)
    room = classroom(query)
    phones = room.join(room.hall.seats)
    spy, at, projector = phones[1], phones[1].at, Phone(room, query="table=1").open()
    assert at.game.deal == deal
    for index in range(14):
        chosen = move(room, at, moves[index] if moves[index:] else None)
        moves[index : index + 1] = [chosen]
        for phone in (spy, projector):
            for action in ("Menu", "Record", "Copy a link to this deal", "Moves so far", "Close"):
                phone.send(action=action)
            room.wait(0.5)
            phone.send(key="escape")  # the scores so far
            room.wait(0.5)
            phone.send(key="escape")
        if index == 7:
            spy.leave()
            spy.open()
    assert not at.table.current.over
    return at.table.current, spy.sent, projector.sent


@pytest.mark.parametrize("query", [FOUR, JOKER, "game=card-match&level=3"])
def test_every_byte_sent_to_a_seat_is_the_same_when_unseen_cards_are_swapped(
    classroom, monkeypatch, query
):
    moves = []
    game, *sent = all_that_is_sent(classroom, monkeypatch, query, 123456789, {}, moves)
    if game.name == "matatu":
        unseen = [*game.stock, *game.hands[0], *game.hands[2]]
        seen = game.hands[1][0]
    else:
        unseen = [card for at, card in enumerate(game.cards, 1) if at not in moves]
        seen = game.cards[moves[-1] - 1]
    swaps = dict(zip(unseen, unseen[::-1]))
    other, *again = all_that_is_sent(classroom, monkeypatch, query, 987654321, swaps, moves)
    assert again == sent and len("".join(sent[0])) > 50_000
    assert [pile.cards for pile in other.piles_and_hands] != [
        pile.cards for pile in game.piles_and_hands
    ]

    swaps = {seen: unseen[0], unseen[0]: seen}  # and so the test can tell
    assert all_that_is_sent(classroom, monkeypatch, query, 123456789, swaps, moves)[1] != sent[0]


def tells_the_deal(phone):
    phone.room.wait(4)
    phone.send(action="Menu")
    phone.send(action="Record")
    phone.send(action="Close")
    sent = "".join(phone.sent)
    return str(phone.at.game.deal) in sent or "Review" in sent


def test_a_matchs_number_is_told_only_when_the_whole_match_is_over(classroom):
    room = classroom("game=matatu&match=wins")
    phone, _ = room.join(2)
    play_a_deal(room, phone.at)
    deal = str(phone.at.game.deal)
    assert not tells_the_deal(phone) and deal not in room.csv() + json.dumps(room.board())
    room.finish_round()
    assert tells_the_deal(phone) and deal in room.csv()


def test_the_teachers_deal_is_told_only_when_every_table_that_has_it_is_over(classroom):
    room = classroom(TWO + "&deal=123456789")
    phones = room.join(4)
    assert [at.game.deal for at in room.hall.tables] == [123456789] * 2
    play_a_deal(room, phones[0].at)
    assert not tells_the_deal(phones[0]) and "123456789" not in room.csv()
    play_a_deal(room, phones[2].at)
    assert tells_the_deal(phones[0])
    assert room.join(2)[0].at.game.deal != 123456789


# The knock-out


def to_the_end(room):
    room.do("start")
    room.finish_round()
    while room.board()["tools"]["next"]:
        through, round = room.hall.through(), room.hall.round
        room.do("next", round=round)
        room.do("next", round=round)
        seated = [mark for at in room.hall.of_round(round + 1) for mark in at.marks if mark]
        assert sorted(seated) == sorted(through) and room.hall.round == round + 1
        room.finish_round()
    return room.board()["champions"]


@pytest.mark.parametrize("query, size", [(FOUR, 1), (FOUR, 9), (TWO, 5), ("game=card-match", 3)])
def test_any_class_ends_with_one_champion_and_every_game_is_in_the_results(classroom, query, size):
    room = classroom(query)
    phones = room.join(size)
    (champion,) = to_the_end(room)
    words = {phone.student.name: phone.strip["words"] for phone in phones}
    assert words[champion] == "You are the champion!"
    room.restart()
    assert room.board()["champions"] == [champion]
    seats = sum(len(at.table.seating.people) for at in room.hall.tables)
    finished = [row for row in rows(room) if row["record"]]
    assert len(rows(room)) == seats and len(finished) >= size
    standings = cw.class_results(room.lesson.file).standings
    assert sorted((each.name, each.seat, each.result) for each in standings) == sorted(
        (row["name"], int(row["seat"]), row["result"]) for row in finished
    )


def test_winners_play_only_each_other_where_the_game_allows(classroom):
    room = classroom(FOUR)
    room.join(8)
    room.finish_round()
    room.do("next", round=1)
    (final,) = room.hall.of_round(2)
    assert final.table.seating.computers == [None, None]


def test_the_others_play_on_for_fun_and_a_winner_is_called_away_from_that(classroom):
    room = classroom(TWO)
    phones = room.join(4)
    room.finish_round()
    winner = next(phone for phone in phones if phone.mark in room.hall.through())
    winner.press("Play again")
    winner.press("Start with computers")
    friendly = winner.at
    room.do("next", round=1)
    assert friendly.table.played_for == {0}
    assert sorted(room.hall.title(phone.at) for phone in phones) == [
        *["Friendly 2"] * 2,
        *["The final"] * 2,
    ]
    (late,) = room.join(1)
    assert "This game is for fun" in late.page


# A game of one's own


def test_partners_go_through_and_win_together(classroom):
    runpy.run_path(str(EXAMPLES / "whist.py"))
    room = classroom("game=whist")
    room.join(8)
    assert len(to_the_end(room)) == 2 and room.hall.round == 2


@pytest.mark.parametrize("mistake", [ZeroDivisionError, SystemExit])
def test_a_mistake_in_a_game_stops_only_its_table(classroom, monkeypatch, mistake):
    runpy.run_path(str(EXAMPLES / "whist.py"))
    room = classroom("game=whist")
    phones = room.join(8)
    unlucky, other = room.hall.tables
    rules, deal = type(unlucky.game), unlucky.game.deal
    apply = rules.apply

    def faulty(game, move):
        if game.deal == deal:
            raise mistake("the hidden Queen")
        return apply(game, move)

    monkeypatch.setattr(rules, "apply", faulty)
    move(room, unlucky)
    move(room, other)
    assert [card["progress"] for card in room.board()["rounds"][0]] == ["Stopped", "1 move"]
    assert not any("hidden Queen" in "".join(phone.sent) for phone in phones)
    room.do("deal-again", table=1)
    phones[0].open()
    move(room, unlucky)
    assert unlucky.game.move_number == 1 and "1. Student 1" in phones[0].page


@pytest.mark.slow
def test_a_move_that_never_returns_stops_only_its_table_in_a_real_room(tmp_path):
    start, eights = "    def apply(self, move):\n", EIGHTS.read_text()
    stuck = f"{start}        while __import__('os').path.exists('stuck'):\n            pass\n"
    (tmp_path / "eights.py").write_text(eights.replace(start, stuck))
    with Served(tmp_path, "--game=eights.py", "--share", "--together") as room:
        phones = [Visitor().join(room.link, f"Student {n}").open(room.link) for n in range(4)]
        until(lambda: len([card for card in room.board()["rounds"][0] if "number" in card]) == 2)
        (tmp_path / "stuck").touch()
        room.do("finish", table=1)
        assert [phone.why_closed() for phone in phones[:2]] == [visits.BROKEN] * 2
        (tmp_path / "stuck").unlink()
        room.do("finish", table=2)
        until(lambda: room.board()["rounds"][0][1]["over"])
        assert room.board()["rounds"][0][0]["progress"] == "Stopped"
        phones[0].open(room.link)
        until(lambda: room.board()["rounds"][0][0]["over"])


# What was stored


def test_shared_tables_stored_in_format_3_open_whole(classroom, tmp_path):
    room = classroom(TWO)
    room.close()
    for file in tmp_path.iterdir():
        file.unlink()
    shutil.copytree(DATA / "shared_tables_3", tmp_path, dirs_exist_ok=True)
    room.reopen()
    assert [[seat["label"] for seat in card["seats"]] for card in room.board()["friendlies"]] == [
        ["Student 2", "Student 3"],
        ["Student 5", "Free seat"],
    ]
    assert (names(room), room.hall.lobby.held) == ([["Student 4", "Student 1"]], True)
    assert [at.game.move_number for at in room.hall.tables] == [13, 26, 1, 0]
    assert room.hall.tables[2].table.played_for == {1}
    assert [int(row["moves_by_computer"]) for row in rows(room)] == [7, 6, 12, 14, 0, 0, 0, 0]
