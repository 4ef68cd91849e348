"""The font, and that sending only what changed gives the same pixels as sending everything."""

import random

import numpy as np
import pytest
from support.handheld_user import User

import cardwidgets as cw
from cardwidgets.engine.cards import DECK, JOKERS, Card
from cardwidgets.games.card_match.rules import shapes as shape_cards

FRAME = 2 * 240 * 240


def shown(user, shapes):
    user.console.screen.show([user.device.load("handheld.shapes").box(0, 0, 240, 135, 0), *shapes])
    return user.device.circuit.picture()


def test_symbols_have_glyphs_and_other_characters_are_a_box():
    user = User()
    text, font = user.device.load("handheld.shapes").text, user.device.load("handheld.font")
    symbols = font.SYMBOLS.replace("□", "")
    assert (
        len({shown(user, [text(0, 0, symbol)]).tobytes() for symbol in symbols + "é"})
        == len(symbols) + 1
    )
    assert len({shown(user, [text(0, 0, other)]).tobytes() for other in "é♡\U0001f0a1"}) == 1


def test_text_is_cut_and_wrapped_to_its_room():
    small = User().device.load("handheld.font").SMALL
    words = "Play ♠ or a 10, or draw one card from the stock"
    for room in range(40, 240, 7):
        assert room - 20 < small.width(small.cut(words, room)) <= room
        lines = small.wrap(words, room)
        assert " ".join(lines) == words and max(map(small.width, lines)) <= room


def test_changing_shapes_leaves_what_painting_afresh_would():
    user, dice = User(), random.Random(1)
    shapes = user.device.load("handheld.shapes")
    pool = [
        shapes.rounded(
            dice.randint(-20, 250), dice.randint(-20, 140), 40, 30, dice.randrange(65536)
        )
        for _ in range(20)
    ] + [shapes.text(dice.randint(0, 220), dice.randint(0, 130), "7♥ pts") for _ in range(20)]
    for _ in range(60):
        chosen = [shape for shape in pool if dice.random() < 0.9]
        changed = shown(user, chosen).crop((0, 0, 240, 135))
        user.console.screen.forget()
        assert shown(user, chosen).crop((0, 0, 240, 135)) == changed


@pytest.mark.parametrize("size", [(16, 24), (15, 25), (34, 50), (26, 48)])
def test_every_face_is_whole_and_distinct(size):
    user = User("pimoroni-display")
    faces = [*DECK, *JOKERS, *shape_cards(), *map(Card, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")]
    art = user.device.load("handheld.art")
    cards = [
        shown(user, [art.face_up((0, 0, *size), art.face_of(face))]).crop((0, 0, *size))
        for face in faces
    ]
    assert len({card.tobytes() for card in cards}) == len(faces)
    for card in map(np.asarray, cards):  # no ink touches an edge
        assert (card[1:-1, [0, -1]] == 255).all() and (card[[0, -1], 1:-1] == 255).all()


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
@pytest.mark.parametrize("count", [8, 14, 27, 50])
def test_every_card_of_a_hand_of_any_length_can_be_reached(board, count):
    user = User(board)
    cards = [card for card in DECK if card.rank != "A"] + ["AS", "AH"]
    user.start("matatu", 1)
    game = cw.Matatu.setup(hands=[" ".join(cards[:count]), "AD"], top="AC", cut_suit="H", stock="")
    user.set_up(game)
    user.press("right")
    user.wait(1000)
    pictures, sent = set(), []
    for _ in range(count + 1):
        before = user.device.circuit.spi_bytes
        user.press("right")
        sent.append(user.device.circuit.spi_bytes - before)
        pictures.add(user.device.circuit.picture().tobytes())
    assert len(pictures) == count + 1
    assert np.median(sent) <= FRAME // 12


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
def test_after_the_end_every_card_of_every_hand_can_be_seen(board):
    user = User(board)
    user.start("matatu", 1)
    game = cw.Matatu.setup(hands=["KC", " ".join(DECK[:33])], top="QC", cut_suit="H")
    user.set_up(game)
    user.play()
    user.choose("See the table")
    seen = set()
    for _ in range(3):
        seen |= {card for card in DECK if user.places_of(card)}
        user.press("right")
    assert seen >= set(DECK[:33])


def test_a_played_card_slides_to_the_pile_and_a_press_cuts_the_slide_short():
    user = User()
    user.start("matatu", 10)
    user.settle()
    user.point_at(user.chair.scene().target_of("3H"))
    user.set_button(user.pins["choose"], True)
    user.set_button(user.pins["choose"], False, 30)
    heights = []
    for _ in range(12):
        user.wait(20)
        heights += [top for _, top, _, _ in user.places_of("3H")][-1:]
    assert heights == sorted(heights, reverse=True) and len(set(heights)) >= 6
    while not user.page.moving():
        user.wait(10)
    user.press("right")
    assert not user.page.moving()


def test_only_a_few_cards_slide_when_the_discards_go_back_to_the_stock():
    user = User()
    user.start("matatu", 1, Players="Six", Rules="Joker")
    screen, game, sliding = user.console.screen, user.table.game, []
    show = screen.show

    def counted(shapes):
        if user.page.moving() and game.history:
            sliding.append(len(shapes) - len(user.page.picture.fixed))
        show(shapes)

    screen.show = counted
    while len(game.stock) < 15:
        assert user.await_turn()
        user.move()
    user.wait(1000)
    assert 3 <= max(sliding) < 16


def test_the_names_of_five_computers_fit():
    user = User()
    user.start("matatu", 1, Players="Six")
    assert all(name in user.text for name in ("Zuzu", "Bruno", "Bao", "Fig", "Nib"))


def test_a_turned_card_flips_and_is_shown_large():
    user = User("pimoroni-display")
    user.start("card-match", 1)
    user.settle()
    user.press("choose")
    face, widths = str(user.table.game.cards[0]), set()
    for _ in range(12):
        user.wait(20)
        widths |= {right - left for left, _, right, _ in user.places_of(face)}
    assert max(widths) == 34 and len(widths) >= 4
    user.press("right")  # the large one makes way for the cursor
    assert [right - left for left, _, right, _ in user.places_of(face)] == [16]
