"""The surface for a WebSocket, with no browser and no socket."""

import asyncio
import json

import pytest
from support.widgets import Clock, elements, skip, text_of

import cardwidgets as cw
from cardwidgets.screen import clock as time
from cardwidgets.screen import served
from cardwidgets.screen.host import Host
from cardwidgets.screen.served import SocketSurface
from cardwidgets.screen.slow_work import queue_up
from cardwidgets.screen.table.opening import open_table
from cardwidgets.screen.table.screen import TableScreen
from cardwidgets.serve.links import link_to
from cardwidgets.serve.opening import open_link
from cardwidgets.table.sitting import named_seating
from cardwidgets.table.table import Table

PHONE = {"width": 390, "height": 600, "density": 2}


class Visitor(SocketSurface):
    def __init__(self):
        self.news, self.timers = [], Clock()
        super().__init__(lambda text: self.news.append(json.loads(text)))

    def call_later(self, ms, action):
        return self.timers.call_later(ms / 1000, action)

    def say(self, **message):
        """Returns the messages that answer it."""
        self.news.clear()
        skip()
        self.hear(message)
        assert len(self.news) <= 1
        return [each for news in self.news for each in news.get("messages", ())]

    def click(self, target, **more):
        x, y = self.screen.laid_out.showing_part(target).at(0.5, 0.5)
        return self.say(click=[x / self.easel.size[0], y / self.easel.size[1]], **more)

    def buttons(self):
        return [text_of(node) for node in elements(self.controls.nodes) if node["tag"] == "button"]


def visit(game=None, **host):
    visitor = Visitor()
    open_table(visitor, Host(fills_window=True, **host), game)
    visitor.say(hello=True, screen=PHONE)
    return visitor


def painted(messages):
    return [piece for each in messages if each.get("paint") == "table" for piece in each["pieces"]]


def test_one_drawing_serves_every_back_and_a_move_sends_what_changed():
    visitor = visit(cw.CardMatch(1))
    numbers = [number for number, _, _ in painted(visitor.say(hello=True, screen=PHONE))]
    assert max(map(numbers.count, numbers)) == 52
    assert 0 < len(painted(visitor.click(("grid", 20)))) < 20
    visitor.say(key="q")  # the first key shows the cursor
    assert visitor.say(key="q") == [] and visitor.news == []


def test_no_piece_is_placed_before_its_drawing_even_when_numbers_are_used_again(monkeypatch):
    monkeypatch.setattr(served, "_MOST_DRAWINGS", 30)
    visitor, known = visit(cw.MatchingCards(1)), {}
    batches = [visitor.say(hello=True, screen=PHONE)]
    batches += [visitor.click(("grid", at)) for at in range(40)]
    for message in (each for batch in batches for each in batch):
        if "drawing" in message:
            known[message["drawing"]] = message["strokes"]
        assert all(number in known for number, _, _ in message.get("pieces", ()))
    assert len(known) < 60 < sum("drawing" in each for batch in batches for each in batch)


def test_a_press_counts_by_when_it_began_and_not_when_it_arrived():
    visitor = visit(cw.CardMatch(1))
    visitor.say(action="Menu")
    began = time.now()
    visitor.say(action="Close", at=began)
    skip(3000)
    visitor.click(("grid", 0), at=began + 150)
    assert not visitor.screen.game.move_number
    visitor.click(("grid", 0), at=time.now())
    assert visitor.screen.game.move_number == 1


def test_a_press_in_the_same_place_does_not_act_on_the_next_sheet():
    visitor = visit(cw.CardMatch(1))
    began = time.now()
    visitor.say(action="Menu", at=began)
    skip(3000)
    visitor.say(action="Close", at=began + 600, again=True)
    assert "Close" in visitor.buttons()
    visitor.say(action="Close", at=time.now(), again=True)
    assert "Close" not in visitor.buttons()


@pytest.mark.parametrize("keys, card", [(["ArrowRight"] * 2, 3), (["1", "1"], 11)])
def test_an_arrow_or_a_digit_can_be_repeated_just_after_a_sheet_closes(keys, card):
    visitor = visit(cw.MatchingCards(1))
    visitor.say(action="Menu")
    visitor.say(action="Close")
    visitor.hear({"key": keys[0]})
    visitor.hear({"key": keys[1], "again": True})
    visitor.say(key="Enter")
    assert [event.move for event in visitor.screen.game.history] == [card]


def test_a_late_press_still_gets_its_whole_look_at_a_mismatch():
    visitor = visit(cw.CardMatch(1))
    visitor.click(("grid", 0))
    began = time.now()
    skip(5000)
    visitor.click(("grid", 1), at=began)
    [(_, _, seconds)] = visitor.timers.waiting
    assert sum(map(bool, visitor.screen.scene.zone("grid").faces)) == 2 and seconds > 0.5


def test_a_room_switches_undo_and_hint_in_the_middle_of_a_game():
    allowed = []
    visitor = visit(cw.CardMatch(1), in_room=True, helps=lambda: bool(allowed))
    visitor.click(("grid", 0))
    for message in {"key": "u"}, {"key": "h"}, {"action": "Undo"}, {"action": "Hint"}:
        visitor.say(**message)
    seating = visitor.screen.table.seating
    assert (seating.undos, seating.hints, visitor.buttons()) == (0, 0, ["Menu"])
    allowed.append(True)
    visitor.screen.refresh()
    visitor.say(action="Undo")
    assert seating.undos == 1


def test_a_room_takes_no_game_from_a_browser_and_leaves_none_there():
    visitor, record = visit(in_room=True), "cardwidgets 1 matatu deal=1 moves=1 draw"
    kept = {"id": "1", "name": "matatu", "summary": "A game", "record": record}
    visitor.say(stored={"games": [kept], "settings": {}, "statistics": {}, "showing": []})
    assert "Resume" not in visitor.buttons() and not visitor.state["storage"]["games"]
    visitor.say(action="Play", values={"game": "card-match", "record": record})
    visitor.click(("grid", 0))
    assert visitor.screen.game.name == "card-match" and "save" not in visitor.state


@pytest.mark.parametrize(
    "message",
    [
        {"click": "x"},
        {"click": [float("nan"), 1e308]},
        {"key": 7},
        {"key": "d", "at": "soon"},
        {"action": ["Undo"], "values": 3},
        {"screen": {"width": float("nan"), "height": 1e99, "density": -1}},
        {"stored": None},
        {"upload": "*", "action": "upload"},
        {},
    ],
)
def test_an_odd_message_shows_no_traceback_and_play_goes_on(message):
    visitor = visit(cw.CardMatch(1))
    visitor.say(**message)
    assert ".py" not in visitor.state.get("error", "")
    assert max(visitor.easel.pixels) <= 8000
    visitor.click(("grid", 5))
    assert visitor.screen.game.open == 6 and "error" not in visitor.state


def test_two_screens_share_a_table_and_each_sees_its_own_hand():
    table = Table(cw.Matatu(42), named_seating([None, None]))
    visitors = Visitor(), Visitor()
    for seat, visitor in enumerate(visitors):
        TableScreen(visitor, Host(in_room=True)).join(table, [seat])
        visitor.say(hello=True, screen=PHONE)
    visitors[1].say(key="d")
    assert not table.game.move_number
    visitors[0].say(key="d")
    visitors[1].screen.refresh()
    scene = visitors[1].screen.scene
    assert scene.zone("hand 0").count == 8 and not any(scene.zone("hand 0").faces)
    assert all(scene.zone("hand 1").faces) and "Undo" not in visitors[1].buttons()
    sent = visitors[1].say(hello=True, screen=PHONE) + visitors[1].say(action="Menu")
    assert "Deal 42" not in json.dumps(sent)
    assert not {"Record", "New deal", "Same deal", "Another game"} & set(visitors[1].buttons())


@pytest.mark.parametrize("players", [2, 4])
def test_after_play_again_a_link_gives_the_same_seat_and_hand(players):
    host, visitor, friend = Host(link=link_to), Visitor(), Visitor()
    others = ["beginner", "sharp", "random"][: players - 1]
    mine = open_table(visitor, host, cw.Matatu(42, players=players), others)
    for action in "Menu", "New deal", "Menu":
        visitor.say(action=action)
    [link] = filter(
        None, [n["attributes"].get("data-link") for n in elements(visitor.controls.nodes)]
    )
    theirs = open_link(friend, host, link.removeprefix("?"))
    assert mine.table.seating.people == [players - 1]
    assert theirs.table.kept() == mine.table.kept()


def test_nothing_is_sent_for_a_slice_of_thought():
    visitor = Visitor()
    game = cw.Matatu.setup(["5H 9C KD 4S", "3H 4H 5S 6C QH 5D KS"], "10H", "S", deal=1)
    screen = open_table(visitor, Host(), game, cw.bot("expert", playouts=100))
    visitor.say(hello=True, screen=PHONE)
    visitor.click(screen.scene.target_of("5H"))
    visitor.news.clear()
    slices = 0
    while game.move_number == 1:
        visitor.timers.ring()
        slices += 1
    assert slices > 3 and len(visitor.news) == 1


def test_slow_work_takes_turns_and_lets_the_loop_go_on_between_them():
    done = []

    def work(name, left):
        done.append(name)
        asyncio.get_running_loop().call_soon(done.append, "loop")
        if left:
            queue_up(lambda: work(name, left - 1))

    async def main():
        queue_up(lambda: work("a", 1))
        queue_up(lambda: work("cancelled", 0)).cancel()
        queue_up(lambda: work("b", 1))
        while len(done) < 8:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(main(), 60))
    assert done == ["a", "loop", "b", "loop"] * 2
