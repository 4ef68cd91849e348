"""The table's widget, with no browser."""

import gc
import io
import random
import sys

import ipywidgets
import pytest
from PIL import Image
from support.variants import SOAK, VARIANTS, state_of
from support.widgets import (
    click,
    click_at,
    hear,
    menu,
    page_text,
    press,
    push,
    ready_choices,
    select,
    show_on,
    spot,
)

import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.screen.art.looks import LOOKS
from cardwidgets.screen.table.screen import TableScreen
from cardwidgets.table.scene import GRID, HAND, MATCHED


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
    click(table, 1)  # a double click
    assert len(sent) == 2
    clock.ring()
    assert len(sent) == 3


def test_an_error_while_drawing_is_shown_and_leaves_batching_off(monkeypatch):
    table = cw.play(cw.CardMatch(1))
    monkeypatch.setattr(table.canvas, "fill_text", lambda *_: 1 / 0)
    click(table, 0)
    assert "ZeroDivisionError" in table.bridge.state["error"]
    assert not table.canvas._canvas_manager._caching


def test_a_click_means_the_same_card_at_any_density():
    table = cw.play(cw.CardMatch(1))
    place = spot(table, 11)
    hear(table, screen={"width": 800, "height": 520, "density": 2, "calm": False})
    assert (table.canvas.width, table.canvas.height) == (1600, 1040)
    hear(table, click=place)
    assert table.game.open == 12


def test_the_chooser_sets_up_what_was_asked_for():
    table = cw.play()
    assert table.game is None
    select(table, "game", "matatu")
    select(table, "option-players", "3")
    assert "Classic or Joker suits a full table" in page_text(table)
    for name, value in {"option-rules": "uganda", "option-reshuffle": "False"}.items():
        select(table, name, value)
    select(table, "seat-1", "beginner")
    select(table, "seat-2", "None")
    select(table, "match", "knockout")
    assert "Gentle" in page_text(table) and "House rules (1 changed)" in page_text(table)
    push(table, "Play", {"name-0": "Team Red", "name-2": "Team Blue", "deal": "4.5"})
    assert table.game is None and "whole number" in page_text(table)
    push(table, "Play", {"deal": " 1,000 "})
    game = cw.Matatu(1000, rules="uganda", reshuffle=False, players=3)
    assert table.game.record() == cw.Match(game, "knockout").record()
    assert table.table.seating.names == ["Team Red", "Beginner", "Team Blue"]


def test_the_chooser_says_why_options_cannot_go_together():
    table = cw.play()
    for name, value in {"game": "matatu", "option-players": "6", "option-hand": "10"}.items():
        select(table, name, value)
    push(table, "Play")
    assert table.game is None and "Deal at most 7 each" in page_text(table)


@pytest.mark.parametrize("others", [[], ["easy"], [None, "hard"], ["easy", None, "perfect"]])
def test_card_match_for_one_to_four_in_any_mix(others, clock):
    chosen = cw.play()
    select(chosen, "game", "card-match")
    select(chosen, "option-players", str(len(others) + 1))
    for seat, other in enumerate(others, 1):
        select(chosen, f"seat-{seat}", str(other))
    push(chosen, "Play", {"deal": "9"})
    assert chosen.table.seating.computers == [None, *others]

    table = cw.play(cw.CardMatch(9, players=len(others) + 1), others)
    assert table.game.record() == chosen.game.record()
    while not table.game.over:
        if table.chair.may_move():
            click(table, cw.bot("perfect")(table.game.view()) - 1)
        else:
            clock.ring()
    assert sum(table.game.pairs) == 26 and all(table.game.tries)


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: cw.play(cw.Matatu), "the class Matatu"),
        (lambda: cw.play(opponent="sharp"), "needs a game"),
        (lambda: cw.play(cw.Matatu(), "perfect"), "plays only"),
        (lambda: cw.play(cw.Matatu(), 7), "function from a view"),
        (lambda: cw.play(cw.CardMatch(), "perfect"), "one player"),
        (lambda: cw.play(cw.Matatu(players=3), ["sharp"]), "must have 2, not 1"),
        (lambda: cw.play().hand_in("Student 1"), "no game"),
        (lambda: cw.play(cw.Matatu()).hand_in(" "), "needs a name"),
        (lambda: cw.play(cw.Matatu(), look="pink"), "one of classic"),
    ],
)
def test_wrong_arguments_name_the_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


@pytest.mark.parametrize(
    "name, shown",
    [
        ("<b>'{0}\"</b>", "<b>'{0}\"</b>"),
        ("=1+1 🃏", "=1+1 🃏"),
        ("فريق\u202e א", "فريق א"),
        ("a\nb\0c\ud800", "a b c"),
        ("W" * 10_000, "W" * 59 + "…"),
    ],
    ids=["html", "formula", "right-to-left", "controls", "long"],
)
def test_names_stay_text(name, shown):
    table = cw.play(cw.Matatu(42), names=name)
    press(table, "d", "Escape")
    assert f"1. {shown} drew 1 card." in page_text(table)
    assert f"{shown}: 8 cards" in table.bridge.state["spoken"] and table.picture()


def test_sound_can_be_turned_off(monkeypatch):
    table, sent = cw.play(cw.MatchingCards(1)), []
    show_on(table, 800, 520)
    monkeypatch.setattr(table.bridge, "send", sent.append)
    click(table, 9)
    menu(table, "Sound off")
    click(table, 15)
    assert [message["tones"] for message in sent if message.get("tones")] == [[(130.8, 500)]]
    assert table.game.score == 1


def test_a_mistake_in_a_users_rules_shows_its_own_line(monkeypatch):
    monkeypatch.setattr(GAMES, "boxes", GAMES.boxes[:])

    @cw.game
    class Slip(cw.Matatu):
        name = "slip"

        def apply(self, move):
            return self.stok.pop()

    table = cw.play(Slip(42))
    press(table, "d")
    first, second = table.bridge.state["error"].splitlines()
    assert first == "AttributeError: 'Slip' object has no attribute 'stok'"
    assert second.endswith("in apply:  return self.stok.pop()") and not table.game.history


def test_a_mistake_in_a_users_player_shows_its_own_line(clock):
    def slip(view):
        return view.hand[99]

    table = cw.play(cw.Matatu(42), slip)
    press(table, "d")
    clock.ring()
    first, second = table.bridge.state["error"].splitlines()
    assert first == "IndexError: list index out of range"
    assert second.endswith("of test_widget.py, in slip:  return view.hand[99]")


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


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pytest would keep each one
def test_two_hundred_tables_leave_nothing_behind(clock):
    def open_play_and_close(count):
        for deal in range(count):
            table = cw.play(cw.Matatu(deal % 5 + 1), "beginner")
            show_on(table, 800, 520)
            press(table, "d")
            assert len(clock.waiting) == 1
            if deal % 10 == 0:
                for item in ("Record", "Settings", "Help", "Another game"):
                    menu(table, item)
            table.close()
            assert not clock.waiting
        del table
        # Python's own cache of attribute names is bounded, but slow to fill.
        getattr(sys, "_clear_internal_caches", getattr(sys, "_clear_type_cache", None))()
        gc.collect()
        tables = sum(isinstance(thing, TableScreen) for thing in gc.get_objects())
        return len(ipywidgets.widgets.widget._instances), tables, sys.getallocatedblocks()

    *before, settled = open_play_and_close(20)
    *after, blocks = open_play_and_close(200)
    assert after == before and blocks - settled < 200  # not even one small object a table


KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Enter Escape Backspace Dead".split()
KEYS += "dphsc12.é"
SIZES = (390, 648), (768, 390), (1366, 598), (120, 100)


@pytest.mark.slow
def test_random_keys_clicks_and_timers_break_nothing(clock):
    dice = random.Random(1)
    for rules, options in VARIANTS * SOAK:
        game = rules(dice.randint(1, 10**8), **options)
        if game.name != "matatu" and dice.random() < 0.5:  # small, so that it ends
            game = rules.setup(sorted(game.cards, key=game.view().key)[:6], **options)
        table = cw.play(game, [dice.choice([None, "random"]) for _ in range(1, game.players)])
        show_on(table, *dice.choice(SIZES))
        for _ in range(100):
            roll = dice.random()
            if roll < 0.3:
                press(table, "u" if roll < 0.01 else dice.choice(KEYS))
            elif roll < 0.6:
                _, box = dice.choice(table.laid_out.choices or table.laid_out.targets)
                click_at(table, box.x + 3, box.y + 3)
            elif roll < 0.7:
                click_at(table, dice.uniform(-5, 805), dice.uniform(-5, 525))
            elif roll < 0.72:
                menu(table, dice.choice(["Scores", "Same deal", "Close"]))
            else:
                clock.ring()
            for way_back in ("Back to the game", "Cancel"):
                if way_back in page_text(table):
                    push(table, way_back)
            check_table(table, clock)
        assert state_of(cw.load(table.game.record())) == state_of(table.game)
        table.close()


def check_table(table, clock):
    assert "error" not in table.bridge.state, table.bridge.state["error"]
    game, scene = table.game, table.scene
    assert game.over or ready_choices(table) or table.chair.may_move() or clock.waiting, "a stall"
    for zone in scene.zones:
        if zone.kind == GRID:
            assert sum(bool(f) and mark != MATCHED for f, mark in zip(zone.faces, zone.marks)) <= 2
        elif zone.kind == HAND and any(zone.faces) and not game.over:
            assert zone.seat == scene.viewer and not table.table.seating.computers[zone.seat]


def test_enter_shows_a_hidden_cursor_before_it_plays_a_card():
    table = cw.play(cw.CardMatch(1))
    click(table, 5)
    press(table, "Enter")
    assert table.game.played == [6]
    press(table, "Enter")
    assert table.game.played == [6, 1]
