"""The table's widget, with no browser."""

import gc
import io
import json
import random
import sys
from pathlib import Path

import ipywidgets
import pytest
from PIL import Image
from support.variants import SOAK, VARIANTS, state_of
from support.widgets import click, click_at, control, press, showing

import cardwidgets as cw
from cardwidgets.engine.cards import DECK
from cardwidgets.notebook import easel
from cardwidgets.notebook.art.looks import LOOKS
from cardwidgets.notebook.table_widget import TableWidget
from cardwidgets.old_table.scene import MATCHED


def batches_sent(widget, monkeypatch):
    sent = []
    monkeypatch.setattr(
        widget.canvas._canvas_manager, "_send_custom", lambda c, b=(): sent.append(c)
    )
    return sent


def test_one_batch_for_each_change_and_none_for_no_change(clock, monkeypatch):
    table = cw.play(cw.CardMatch(1))
    sent = batches_sent(table, monkeypatch)
    click(table, 0)
    click(table, 1)
    assert len(sent) == 2
    click(table, 2)  # in the pause
    assert len(sent) == 2
    clock.ring()
    assert len(sent) == 3


def test_an_error_while_drawing_is_shown_and_leaves_batching_off(monkeypatch):
    table = cw.play(cw.CardMatch(1))
    monkeypatch.setattr(table.canvas, "fill_text", lambda *_: 1 / 0)
    click(table, 0)
    assert "ZeroDivisionError" in table.bridge.state["error"]
    assert not table.canvas._canvas_manager._caching


def test_a_click_is_read_in_the_pixels_that_the_page_had(monkeypatch):
    monkeypatch.setattr(easel, "_LAST_PIXELS", {})
    table = cw.play(cw.CardMatch(1))
    x, y = dict(table.laid_out.targets)[11].at(0.5, 0.5)
    table.bridge._handle_custom_msg({"screen_pixels": 600}, [])
    assert (table.canvas.width, table.canvas.height) == (600, 390)
    table.canvas._mouse_down_callbacks(2 * x, 2 * y)  # made before the page heard of the change
    assert table.game.open == 12
    control(table, "Undo").click()
    table.bridge._handle_custom_msg({"canvas_pixels": 600}, [])
    table.canvas._mouse_down_callbacks(0.75 * x, 0.75 * y)
    assert list(table.game.played) == [12] and "error" not in table.bridge.state
    assert cw.play(cw.CardMatch(2)).canvas.width == 600


def test_the_chooser_sets_up_what_was_asked_for():
    table = cw.play()
    assert table.game is None
    table.children[0].value = "matatu"
    for name, label in {
        "Rules": "Ugandan",
        "Empty stock": "The game ends",
        "Opponent": "Beginner",
    }.items():
        control(table, name).label = label
    control(table, "Your name").value = "Team Red"
    control(table, "Deal number").value = "4.5"
    control(table, "Play").click()
    assert table.game is None
    assert any("whole number" in str(getattr(part, "value", "")) for part in showing(table))
    control(table, "Deal number").value = " 1,000 "
    control(table, "Play").click()
    assert table.game.record() == cw.Matatu(1000, rules="uganda", reshuffle=False).record()
    assert table.table.names == ["Team Red", "Beginner"]


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: cw.play(cw.Matatu), "the class Matatu"),
        (lambda: cw.play(opponent="sharp"), "needs a game"),
        (lambda: cw.play(cw.Matatu(), "perfect"), "plays only"),
        (lambda: cw.play(cw.Matatu(), 7), "function from a view"),
        (lambda: cw.play(cw.CardMatch(), "perfect"), "one player"),
        (lambda: cw.play(cw.Matatu(), look="pink"), "one of classic"),
    ],
)
def test_wrong_arguments_name_the_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_undo_brings_back_a_game_left_by_mistake():
    table = cw.play(cw.CardMatch(5))
    click(table, 3)
    record = table.game.record()
    control(table, "New deal").click()
    assert table.game.record() != record
    control(table, "Undo").click()
    assert table.game.record() == record


def test_a_bad_pasted_record_is_explained_and_the_game_kept():
    table = cw.play(game := cw.Matatu(42))
    control(table, "Record").click()
    box = next(part for part in showing(table) if isinstance(part, ipywidgets.Textarea))
    assert box.value == game.record()
    box.value = "<b>hello</b>"
    control(table, "Resume from the box").click()
    words = " ".join(part.value for part in showing(table) if isinstance(part, ipywidgets.HTML))
    assert table.game is game and "&lt;b&gt;hello" in words
    box.value = "cardwidgets 1 card-match deal=9 players=2 moves=1 5"
    control(table, "Resume from the box").click()
    assert (table.game.deal, table.game.open) == (9, 5)


@pytest.mark.parametrize(
    "name, shown",
    [
        ("<b>'{0}\"</b>", "<b>'{0}\"</b>"),
        ("=1+1 🃏", "=1+1 🃏"),
        ("فريق\u202e א", "فريق א"),
        ("a\nb\0c\ud800", "a b c"),
        ("W" * 10_000, "W" * 16),
    ],
    ids=["html", "formula", "right-to-left", "controls", "long"],
)
def test_names_stay_text(name, shown):
    table = cw.play(cw.Matatu(42), names=name)
    press(table, "d", "Escape")
    assert table.bridge.state["log"] == [f"1. {shown} drew 1 card."]
    assert f"{shown}: 8 cards" in table.bridge.state["spoken"] and table.picture()


def test_mute(monkeypatch):
    table, sent = cw.play(cw.MatchingCards(1)), []
    monkeypatch.setattr(table.bridge, "send", sent.append)
    click(table, 9)
    control(table, "Mute").click()
    click(table, 15)
    assert sent == [{"tones": [(130.8, 500)]}] and table.game.score == 1


def test_games_kept_by_the_first_release_resume():
    for kept in json.loads((Path(__file__).parents[1] / "data" / "kept_games_1.json").read_text()):
        table = cw.play()
        table.bridge._handle_custom_msg({"resume": kept}, [])
        saved = table.bridge.state["save"]
        for field in ("record", "seats", "names", "used"):
            assert saved[field] == kept[field]


@pytest.mark.parametrize("count", [7, 16, 17, 30, 50])
def test_every_card_of_a_big_hand_can_be_seen_and_clicked(count):
    table = cw.play(cw.Matatu.setup([DECK[:count], DECK[50:51]], top=DECK[51], cut_suit="H"))
    for index, box in table.laid_out.targets:
        if index >= 0:
            assert table.laid_out.target_at(box.x + 2, box.y + 8) == index
            assert table.laid_out.target_at(box.x + 26, box.y + 44) == index


def contrast(one, other):
    def light(colour):
        levels = [level / 255 for level in bytes.fromhex(colour[1:])]
        linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("name", LOOKS)
def test_every_look_is_readable(name):
    look = LOOKS[name]
    pairs = [
        (getattr(look, part), getattr(look, "on_" + part))
        for part in ("felt", "bar", "accent", "back")
    ]
    pairs += [(look.face, look.red), (look.face, look.black), (look.bar, look.alert)]
    assert min(contrast(*pair) for pair in pairs) >= (6 if name == "high-contrast" else 4.5)
    png = cw.play(cw.Matatu(1), look=name)._repr_mimebundle_()["image/png"]
    assert Image.open(io.BytesIO(png)).getpixel((4, 150)) == tuple(bytes.fromhex(look.felt[1:]))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pytest would keep each one
def test_two_hundred_tables_leave_nothing_behind(clock):
    def open_play_and_close(count):
        for deal in range(count):
            table = cw.play(cw.Matatu(deal % 5 + 1), "beginner")
            press(table, "d")
            if deal % 10 == 0:
                for button in ("Record", "Options", "Help", "Games"):
                    control(table, button).click()
            assert len(clock.waiting) == 1
            table.close()
            assert not clock.waiting
        del table
        # Python's own cache of attribute names is bounded, but slow to fill.
        getattr(sys, "_clear_internal_caches", getattr(sys, "_clear_type_cache", None))()
        gc.collect()
        tables = sum(isinstance(thing, TableWidget) for thing in gc.get_objects())
        return len(ipywidgets.widgets.widget._instances), tables, sys.getallocatedblocks()

    *before, settled = open_play_and_close(20)
    *after, blocks = open_play_and_close(200)
    assert after == before and blocks - settled < 200  # not even one small object a table


KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Enter Escape Backspace Dead".split()
KEYS += "dphsc12.é"


def test_random_keys_clicks_and_timers_break_nothing(clock):
    dice = random.Random(1)
    for rules, options in VARIANTS * SOAK:
        game = rules(dice.randint(1, 10**8), **options)
        if game.name != "matatu" and dice.random() < 0.5:  # small, so that it ends
            game = rules.setup(sorted(game.cards, key=game.view().key)[:6], **options)
        table = cw.play(game, dice.choice([None, "random"]) if game.players > 1 else None)
        for _ in range(100):
            roll = dice.random()
            if roll < 0.3:
                press(table, "u" if roll < 0.01 else dice.choice(KEYS))
            elif roll < 0.6:
                click(table, dice.choice(table.laid_out.targets)[0])
            elif roll < 0.7:
                click_at(table, dice.uniform(-5, 805), dice.uniform(-5, 525))
            elif roll < 0.72:
                control(table, dice.choice(["Undo", "Hint", "Scores", "Same deal"])).click()
            else:
                clock.ring()
            if table.canvas not in table.children:
                control(table, "Back to the game").click()
            check_table(table, clock)
        assert state_of(cw.load(table.game.record())) == state_of(table.game)
        table.close()


def check_table(table, clock):
    assert "error" not in table.bridge.state, table.bridge.state["error"]
    game, scene = table.game, table.scene
    assert game.over or scene.dialog or table.table.waiting() or clock.waiting, "it has stalled"
    if scene.columns:
        assert (
            sum(bool(face) and mark != MATCHED for face, mark in zip(scene.faces, scene.marks)) <= 2
        )
    elif not game.over:
        assert not any(scene.other_hand)
        assert table.table.seats[scene.viewer] is None
        assert set(scene.faces) <= {None, *game.hands[scene.viewer]}
