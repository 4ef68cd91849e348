"""What was stored with a deck opens in every release, and everything else takes such a game."""

import json
from pathlib import Path

import pytest
from support.handheld_user import User
from support.playing import in_format_3
from support.tables import table_for

import cardwidgets as cw
from cardwidgets.decks import read_deck, restore
from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.handheld.disk import Disk

FROZEN = Path(__file__).parents[1] / "data" / "decks_2"
IN_HEAPS = FROZEN.with_name("decks_3")
RECORDS = json.loads((FROZEN / "records.json").read_text())


def finished(game, player):
    while not game.over:
        game.play(cw.bot(player)(game.view()))
    return game


@pytest.mark.parametrize("frozen", RECORDS, ids=lambda frozen: frozen["record"][14:60])
def test_records_open_with_no_deck_here(frozen):
    game = cw.load(frozen["record"])
    assert game.record() == in_format_3(frozen["record"])
    assert (" ".join(game.cards), game.over) == (frozen["cards"], frozen["over"])


def test_the_same_files_and_the_saved_deck_give_a_record_its_words():
    game = cw.load(RECORDS[0]["record"])
    assert str(read_deck(FROZEN / "words.csv")) == game.options["deck"]
    deck = restore((FROZEN / "saved.json").read_text())
    assert deck.pairs[1:] == [("crested crane", "ŋŋaali"), ("blue", "bbulu"), ("book", "كتاب")]
    assert {"“kkapa”", "a picture"} < {card.shown() for card in game.cards}


@pytest.mark.parametrize("frozen", json.loads((IN_HEAPS / "games.json").read_text("utf-8")))
def test_a_deck_in_heaps_keeps_its_name_and_its_deals(frozen):
    deck = restore((IN_HEAPS / "saved.json").read_text())
    game = cw.load(frozen["record"])
    assert game.options["deck"] == deck.name == read_deck(IN_HEAPS / "tables.csv").name
    assert [card.shown() for card in game.cards] == frozen["words"]


def test_a_boards_file_still_shows():
    disk = Disk()
    disk.files["cardwidgets_decks/Words.bin"] = (FROZEN / "Words.bin").read_bytes()
    user = User(disk=disk)
    user.start("card-match", 1, Deck="Words")
    user.await_turn()
    user.move(user.table.game.cards.index("3a") + 1)
    assert (91 * 68, (0, 0, 255)) in user.look().convert("RGB").getcolors()


def test_the_computer_plays_the_same_with_the_deck_and_without():
    deck = cw.deck(range(30))
    with_it = finished(cw.CardMatch(4, deck=deck, players=2), "easy").record()
    GAMES.decks.clear()
    assert finished(cw.CardMatch(4, deck=str(deck), players=2), "easy").record() == with_it


def test_a_class_is_ranked_without_the_deck():
    deck = cw.deck(range(30))
    lines = [
        table_for(finished(cw.CardMatch(4, deck=deck, pairs=8), player)).hand_in(name)
        for name, player in [("Student 1", "random"), ("Student 2", "perfect")]
    ]
    GAMES.decks.clear()
    assert [row.name for row in cw.class_results(lines).standings] == ["Student 2", "Student 1"]


def test_a_match_and_a_tournament_keep_the_deck():
    deck = cw.deck(range(30))
    game = cw.CardMatch(4, deck=deck, pairs=6, players=2)
    match = finished(cw.Match(game, to=2), "hard")
    assert cw.load(match.record()).game.options == game.options
    result = cw.tournament(cw.CardMatch, ["random", "perfect"], games=6, deck=deck, pairs=6)
    assert str(result).index("perfect") < str(result).index("random")
