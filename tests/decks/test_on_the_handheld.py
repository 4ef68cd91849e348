"""A deck on the virtual handheld, and the same presses on MicroPython."""

import os

import pytest
from PIL import Image, ImageChops
from support.handheld_pico import PicoUser, flashed
from support.handheld_replay import replay
from support.handheld_user import User
from support.rp2040 import FIRMWARE_VARIABLE, EmulatedPico

import cardwidgets as cw
from cardwidgets.decks import read_deck, typesetting
from cardwidgets.decks.for_board import ROOM, board_file
from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.handheld.disk import Disk

# All in the font that comes with Matplotlib.
WORDS = {"crane": "ŋŋaali", "development": "enkulaakulana", "cat": "кошка", "$5": "1/2"}


def with_decks(*decks, board="waveshare-1.3"):
    disk = Disk()
    disk.files.update({f"cardwidgets_decks/{n}.bin": board_file(d) for n, d in enumerate(decks)})
    return User(board, disk)


def turn(user, card):
    user.await_turn()
    user.move(user.table.game.cards.index(card) + 1)
    return user.look(card).convert("RGB")


def count(picture, colour):
    pixels = picture.getcolors(1 << 16)
    return sum(n for n, rgb in pixels if all(abs(a - b) < 20 for a, b in zip(rgb, colour)))


def ink(text):
    return typesetting.typeset(text, ROOM, largest=34, small=11)


@pytest.mark.parametrize("board", ["waveshare-1.3", "waveshare-1.14", "pimoroni-display-2"])
def test_turned_photos_show_large(photos, board):
    user = with_decks(read_deck(photos), board=board)
    user.start("card-match", 1, Deck="Colours")
    blue, green = (0, 0, 255), (0, 255, 0)
    assert count(user.look().convert("RGB"), blue) == 0
    assert count(turn(user, "1a"), blue) == 91 * 68
    both = turn(user, "2a")
    assert min(count(both, blue), count(both, green)) > 0.95 * 91 * 68


def test_a_word_shows_as_it_was_set():
    user = with_decks(read_deck(WORDS, "Ebigambo"))
    user.start("matching-cards", 1, Deck="Ebigambo")
    screen = turn(user, "1b")
    (box,) = [s[:4] for s in user.console.screen.shapes if s[4].__name__ == "_draw"]
    wanted = ink("ŋŋaali").crop(ink("ŋŋaali").getbbox())
    shown = ImageChops.invert(screen.crop(box).convert("L"))
    assert shown.size == wanted.size
    assert ImageChops.difference(shown, wanted).getextrema()[1] < 60
    assert "Find its partner" in user.text


def test_a_deck_in_heaps_shows_the_pair_that_was_dealt():
    deck = read_deck({"2 + 2": 4, "1 + 3": 4, "3 + 3": 6, "1 + 5": 6}, "Sums")
    user = with_decks(deck)
    user.start("matching-cards", 3, Deck="Sums")
    card = max(card for card in user.table.game.cards if card.endswith("a"))
    assert card.number > 3  # it is not from the top of its heap
    turn(user, card)
    (box,) = [s[:4] for s in user.console.screen.shapes if s[4].__name__ == "_draw"]
    wanted = ink(deck.cards[card.number].text)
    shown = ImageChops.invert(user.look().convert("RGB").crop(box).convert("L"))
    assert ImageChops.difference(shown, wanted.crop(wanted.getbbox())).getextrema()[1] < 60


def test_on_a_short_screen_the_open_word_stays_and_keeps_clear_of_the_cursor():
    user = with_decks(read_deck(range(12), "Numbers"), board="waveshare-1.14")
    user.start("card-match", 1, Deck="Numbers")
    turn(user, "1a")
    for place in range(24):
        user.point_at(("grid", place))
        (word,) = [shape for shape in user.console.screen.shapes if shape[2] - shape[0] == 116]
        cursor = user.page.picture.card(("grid", place))
        assert cursor[2] <= word[0] or cursor[0] >= word[2]


def test_arabic_is_joined_and_runs_from_the_right():
    if not typesetting._SHAPES_TEXT:
        with pytest.raises(ValueError, match="Matplotlib 3.11"):
            ink("كتاب")
        return
    # A Latin mark makes this left to right, and these letters come already shaped.
    assert ink("با").tobytes() == ink("\u202dﺎﺑ\u202c").tobytes() != ink("اب").tobytes()


def test_a_letter_that_no_font_has_is_refused_with_its_pair():
    with pytest.raises(ValueError, match="in pair 2, cannot be drawn.*No font on this computer"):
        board_file(read_deck(["a", "\U000e0fff"]))


def test_a_notebooks_decks_and_the_boards_stay_apart():
    both = cw.deck(WORDS, title="Слова")
    cw.deck(["a", "b"], title="Only here")
    user = with_decks(both)
    user.choose("Card Match")
    offered = set()
    for _ in range(6):
        user.choose("Deck")
        offered.add(user.rows["Deck"])
    assert offered == {"Standard", "Shapes", "Slova"}
    assert GAMES.decks[both.name] is both


def test_a_saved_game_goes_on_when_its_deck_has_gone():
    user = with_decks(read_deck(WORDS, "Words"))
    user.start("card-match", 1, Deck="Words")
    turn(user, "1a")
    user.wait(4000)
    disk = user.device.disk
    disk.files["cardwidgets_decks/0.bin"] = b"damaged"
    GAMES.decks.clear()
    user = User(disk=disk)
    user.choose("Carry on")
    assert "Same number" in user.text
    user.play()
    assert user.table.game.ending == "cleared"


@pytest.mark.slow
@pytest.mark.parametrize("board", ["waveshare-1.3", "waveshare-1.14"])
def test_micropython_shows_the_same_pixels(photos, board):
    Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 50).save(photos / "fractal.png")
    decks = read_deck(photos, captions=True), read_deck(range(40), "Numbers")
    user = with_decks(*decks, board=board)
    for game, options in [
        ("card-match", {"Deck": "Colours", "Players": "Two", "Opponent": "Easy"}),
        ("matching-cards", {"Deck": "Numbers"}),
        ("card-match", {"Deck": "Numbers", "Pairs": "6", "Players": "One"}),
    ]:
        user.start(game, 2, **options)
        for _ in range(6):
            user.play(1)
            user.look(game)
        user.play()
        user.look("result")
        assert ("Pairs" not in options) or "par 9.2" in user.text
        user.choose("Menu")
    real = replay(user)
    assert real.clean, real.printed
    assert real.pictures == [picture for _, picture in user.pictures]
    GAMES.decks.clear()
    games = [cw.load(line) for line in real.data["games.txt"].decode().splitlines() if line]
    assert [(game.options["deck"], game.over) for game in games] == [
        (str(decks[at]), True) for at in (0, 1, 1)
    ]


@pytest.mark.slow
@pytest.mark.skipif(FIRMWARE_VARIABLE not in os.environ, reason=f"set {FIRMWARE_VARIABLE}")
def test_on_an_emulated_pico(photos, tmp_path):
    listed = photos / "words.csv"
    listed.write_text(
        "red.JPG,myufu\n" + "".join(f"{n} × 7,{7 * n}\n" for n in range(1, 26)), "utf-8"
    )
    image = flashed(os.environ[FIRMWARE_VARIABLE], tmp_path / "flash.bin", "--deck", str(listed))
    disk = Disk()
    disk.files["cardwidgets_decks/Words.bin"] = board_file(read_deck(listed))
    with EmulatedPico(image) as pico:
        user = PicoUser(pico, disk=disk)  # each press checks every pixel
        user.start("card-match", 1, Deck="Words")
        for card in "1a", "1b", "2a", "3b":
            turn(user, card)
        assert b"Traceback" not in pico.read()
