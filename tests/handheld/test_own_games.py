"""Users' games and players in the handheld's menus, and the file that takes them to a Pico."""

import json
import random
from datetime import datetime
from pathlib import Path

import pytest
from support.examples import EXAMPLES, SOURCES, registered
from support.handheld_replay import replay
from support.handheld_user import User

import cardwidgets as cw
from cardwidgets.deploy import addons, uf2
from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.handheld.disk import Disk

pytestmark = pytest.mark.slow

GUESS = """
import cardwidgets as cw

@cw.game
class Guess(cw.Game):
    name = "guess"

    def start(self):
        self.secret = 7

    def legal_moves(self):
        return list(range(8))

    def apply(self, move):
        if move == self.secret and self.history[2:]:
            self.finish(self.turn)
        self.next_turn()
"""
OWN = {**SOURCES, **EXAMPLES, "guess": GUESS}


@pytest.fixture(autouse=True)
def _own_register(monkeypatch, tmp_path):
    monkeypatch.setattr(GAMES, "boxes", GAMES.boxes[:])
    monkeypatch.chdir(tmp_path)


def with_files(board="waveshare-1.3", **files):
    disk = Disk()
    for name, source in files.items():
        folder = "bots" if "def player" in source else "games"
        disk.files[f"cardwidgets_{folder}/{name}.py"] = source.encode()
    return User(board, disk)


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
@pytest.mark.parametrize("name", OWN)
def test_a_game_is_in_the_menu_plays_resumes_and_looks_the_same_on_micropython(board, name):
    before, dice = with_files(board, **{name: OWN[name]}), random.Random(1)
    before.start(GAMES.boxes[-1].name, 5)
    before.await_turn()
    before.move(before.table.game.moves()[0])
    before.wait(3500)
    user = User(board, before.device.disk)
    user.choose("Carry on")
    assert user.table.game.played[:1] == before.table.game.played[:1] != []
    while user.await_turn():
        user.look()
        user.move(dice.choice(user.table.game.moves()))
    user.play()
    user.look("result")
    user.choose("Menu", "Best results")
    results = user.read_on()
    assert "of 1" in results and "Earlier games" not in results and not user.device.errors
    real = replay(user)
    assert real.clean, real.printed
    assert real.pictures == [picture for _, picture in user.pictures]


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
def test_cards_that_slide_leave_no_trail(board):
    user = with_files(board, high_card=SOURCES["high_card"])
    user.start("high-card", 5, Players="Four")
    for _ in range(3):
        user.await_turn()
        in_parts = user.look()
        user.console.screen.forget()
        assert user.look() == in_parts
        user.move(user.table.game.moves()[0])
    assert "Taken" in user.text and "Stock" in user.text and user.text.count("★") == 4


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
@pytest.mark.parametrize("style, count", [("row", 7), ("row", 30), ("column", 19)])
def test_every_card_of_a_long_pile_shows_or_is_counted_and_can_be_reached(board, style, count):
    pile = f"self.pile('shown', self.shuffled()[:{count}], face_up=True, style='{style}')"
    user = with_files(board, guess=GUESS.replace("self.secret = 7", "self.secret = " + pile))
    user.start("guess", 5)
    user.settle()
    showing = len(user.page.picture.cards["shown"])
    assert showing == count if count == 7 else f"+{count - showing}" in user.text
    for index in range(count if showing < count else 0):
        user.point_at(("shown", index))
        assert user.page.picture.card(("shown", index))


def test_a_game_that_cannot_be_loaded_says_why_and_the_others_still_play():
    user = with_files(snap="1 / 0")
    user.choose("snap")
    assert "Cannot load ZeroDivisionError" in user.text
    user.choose("OK")
    user.start("matatu", 1)
    assert user.await_turn()


def test_players_whose_names_are_spelt_alike_stay_apart():
    first, last = (f"def player(view):\n    return view.moves[{at}]" for at in (0, -1))
    user = with_files(LiMing__3f2a91=first, LiMing__77c0de=last)
    user.start("matatu", 10, Opponent="LiMing 2")
    user.move("draw")
    user.await_turn()
    assert user.table.game.played == ["draw", "draw"]


def test_the_games_of_one_virtual_handheld_are_not_on_the_next():
    Path("high_card.py").write_text(SOURCES["high_card"])
    first, second = cw.handheld(game="high_card.py"), cw.handheld()
    first._power_cycle()
    titles = [[box.title for box in one._device.console.library.boxes] for one in (first, second)]
    assert titles[0] == titles[1] + ["High Card"] and not second._download._left_out
    first.close()
    second.close()


def test_a_wrong_firmware_file_can_be_removed():
    widget, sent = cw.handheld(), []
    panel = widget._download
    panel.saver.send = lambda message, buffers: sent.append(message["name"])
    wrong = {"name": "cat.uf2", "type": "", "size": 3, "content": memoryview(b"cat")}
    panel.firmware.value = ({**wrong, "last_modified": datetime.now().astimezone()},)
    panel.save()
    assert not sent and "cat.uf2" in panel.words.value and panel.remove.layout.display is None
    panel.remove.click()
    panel.save()
    assert sent == ["cardwidgets-pico-waveshare-1.3.uf2"] and panel.remove.layout.display == "none"
    widget.close()


def test_the_virtual_handheld_takes_files_and_hands_them_on_to_a_pico():
    Path("high_card.py").write_text(SOURCES["high_card"])
    Path("李明.py").write_text("def player(view):\n    return view.moves[0]")
    with registered(GUESS):
        widget = cw.handheld("pimoroni-display", game="high_card.py", bot=[Path("李明.py")])
        console, panel, sent = widget._device.console, widget._download, []
        widget.on_key("enter")
        assert [row.label for row in console.page.rows][3:5] == ["Guess", "High Card"]
    assert list(widget._device.load("handheld.add_ons").own_players()) == ["*LiMing"]
    panel.saver.send = lambda message, buffers: sent.append((message["name"], buffers[0]))
    panel.model.value = "pico2"
    panel.save()
    extras = addons.read_all([Path("李明.py")], [Path("high_card.py")])
    assert sent == [uf2.make("pimoroni-display", extras, "pico2")[:2]]
    assert "replaces every file" in panel.words.value
    assert "Guess is not in it" in panel.words.value and "High Card" not in panel.words.value
    widget.close()


def test_the_virtual_handheld_takes_decks(monkeypatch):
    monkeypatch.setattr(GAMES, "decks", dict(GAMES.decks))
    Path("sums.csv").write_text("2 + 2,4\n3 + 4,7\n1 + 4,5\n")
    widget = cw.handheld(deck=["sums.csv", cw.deck({"cat": "kkapa", "dog": "mbwa"})])
    assert len(widget._device.load("handheld.library").DECKS) == 2
    widget.close()
    with pytest.raises(TypeError, match="cw.deck"):
        cw.handheld(deck={"cat": "kkapa"})


def test_a_file_that_is_not_micropython_is_refused_in_the_panel():
    widget = cw.handheld()
    panel = widget._download
    file = {"name": "<b>.uf2", "content": memoryview(b"no"), "type": "", "size": 2}
    panel.firmware.value = [{**file, "last_modified": datetime.now()}]
    panel.save()
    assert "&lt;b&gt;.uf2" in panel.words.value and "downloads" not in panel.words.value
    widget.close()


def test_what_a_pico_cannot_take_is_refused_with_the_reason():
    Path("big.py").write_text("import numpy\n" + GUESS)
    with pytest.raises(ValueError, match="big.py, line 1"):
        cw.handheld(game="big.py")
    with pytest.raises(ValueError, match="gone.py"):
        cw.handheld(game="gone.py")
    with pytest.raises(TypeError, match="%%writefile my_bot.py"):
        cw.handheld(bot=lambda view: "draw")


def test_a_partner_who_wins_is_told_so_and_it_counts():
    """The person has seat 0, which is not the first of the winners."""
    source = SOURCES["high_card"].replace("self.leader()", "[1, 0]")
    user = with_files(high_card=source)
    user.start("high-card", 5)
    user.play()
    assert " & You won!" in user.text
    user.choose("Menu", "Best results")
    assert [(tally[-5], tally[-4]) for tally in best_rows(user)] == [(1, 1)]


def best_rows(user):
    return map(json.loads, user.device.disk.files["cardwidgets_data/best.txt"].splitlines())
