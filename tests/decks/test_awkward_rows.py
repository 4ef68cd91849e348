"""One awkward row does not refuse the rest, and pairs that share a card never meet."""

from collections import Counter

import pytest

import cardwidgets as cw
from cardwidgets.decks import BadDeck, read_deck, restore
from cardwidgets.decks.for_board import board_file
from cardwidgets.decks.model import face_of
from cardwidgets.engine.register import GAMES

ANIMALS = [("cat", "kkapa"), ("dog", "mbwa"), ("cow", "nte"), ("goat", "mbuzi")]


@pytest.mark.parametrize("between", [",", ";", "\t", " = "])
@pytest.mark.parametrize("line", [3, 4, 6])
@pytest.mark.parametrize(
    "row, why",
    [
        (("cat", "kkapa"), "“cat” repeats row 2"),
        (("kkapa", "cat"), "“kkapa” repeats row 2"),
        (("hen", ""), "“hen” has nothing to go with it"),
        (("", "nkoko"), "“nkoko” has nothing to go with it"),
        (("hen",), "“hen” has nothing to go with it"),
        (("hen", "o" * 121), "has 121 characters. A card holds up to 120"),
        (("hen", "hen.jpg"), "the picture “hen.jpg” is not with the list"),
    ],
)
def test_an_awkward_row_is_left_out_and_named(row, why, line, between):
    rows = [("English", "Luganda"), *ANIMALS]
    rows.insert(line - 1, row)
    with pytest.warns(UserWarning, match=f"^Left out row {line}: .*{why}"):
        made = cw.deck("\n".join(map(between.join, rows)))
    assert (made.pairs, made.name) == (ANIMALS, read_deck(ANIMALS).name)


@pytest.mark.parametrize("item", [("hen", None), ("hen", ["a"]), (1, 2, 3), (), ANIMALS[0], ""])
def test_so_is_an_awkward_item_of_a_python_list(item):
    made = read_deck([*ANIMALS, item])
    assert made.pairs == ANIMALS and [line[:15] for line in made.left_out] == ["Left out row 5:"]


def test_a_stray_comma_spoils_only_its_own_row():
    made = read_deck("cat,kkapa\nbig, large,nene\ndog,mbwa\ncow,nte")
    assert made.pairs == ANIMALS[:3] and "row 2: it has more than two parts" in made.left_out[0]


@pytest.mark.parametrize(
    "text", ["cat\tkkapa\ndog\tmbwa\teasy\ncow\tnte", "cat,kkapa,\ndog,mbwa,easy\ncow,nte,"]
)
def test_a_note_beside_one_row_spoils_nothing(text):
    assert read_deck(text).pairs == ANIMALS[:3]


def test_a_note_in_a_plain_list_is_left_out():
    made = read_deck("cat\ndog\tsee page 3\ncow\nhen")
    assert len(made) == 3 and "row 2: it has more than one card" in made.left_out[0]


def test_a_list_that_is_mostly_not_translated_yet():
    made = read_deck("English,Luganda\ncat,kkapa\ndog,mbwa\nhen,\nant,\nbee,\nowl,")
    assert made.pairs == ANIMALS[:2] and len(made.left_out) == 4


def test_a_sum_with_no_answer_does_not_change_where_rows_are_parted():
    assert read_deck("1+1=,2\n2+2=,\n3+3=,6").pairs == [("1+1=", "2"), ("3+3=", "6")]


def test_very_many_faults_are_told_briefly():
    made = read_deck(ANIMALS * 1000)
    assert len(made.left_out) == 3996 and "3,996 in all" in repr(made) and len(repr(made)) < 3000


def dealt(game):
    faces = [face_of(card.deck, card.number).text for card in sorted(game.cards)]
    return list(zip(faces[::2], faces[1::2]))


SHARING = {
    "sums": [(f"{a} + {b}", str(a + b)) for a in range(6) for b in range(6)],
    "tables": [(f"{a} × {b}", str(a * b)) for a in range(1, 13) for b in range(1, 13)],
    "articles": [("Hund", "der"), ("Katze", "die"), ("Haus", "das"), ("Mann", "der")],
    "across the columns": [("chat", "cat"), ("bavarder", "chat"), *ANIMALS[1:]],
}


@pytest.mark.parametrize("rules", [cw.CardMatch, cw.MatchingCards])
@pytest.mark.parametrize("kind", SHARING)
def test_pairs_that_share_a_card_all_stay_and_never_meet(kind, rules):
    with pytest.warns(UserWarning, match="never dealt together"):
        deck = cw.deck(SHARING[kind])
    assert deck.pairs == SHARING[kind] and restore(deck.saved()).name == deck.name
    seen = set()
    for deal in range(1, 121):
        pairs = dealt(rules(deal, deck=deck, pairs=2 if deal % 4 == 0 else None))
        assert set(Counter(card for pair in pairs for card in pair).values()) == {1}
        seen.update(pairs)
    assert seen == set(SHARING[kind])


@pytest.mark.filterwarnings("ignore")
def test_such_a_game_is_the_same_without_its_deck():
    game = cw.CardMatch(7, deck=cw.deck(SHARING["tables"]))
    GAMES.decks.clear()
    assert cw.load(game.record()).cards == game.cards


def test_a_chain_keeps_every_other_link():
    made = read_deck({n: n + 1 for n in range(1, 7)})
    assert made.pairs == [("1", "2"), ("3", "4"), ("5", "6")]
    assert made.left_out[0] == "Left out row 2: “2” is also in row 1."


def test_ten_thousand_rows_make_a_deck_but_not_for_a_pico():
    deck = cw.deck("Word,Meaning\n" + "".join(f"word {n},meaning {n}\n" for n in range(10_000)))
    pairs = {pair for deal in range(1, 11) for pair in dealt(cw.CardMatch(deal, deck=deck))}
    assert len(deck) == 10_000 and len(pairs) > 250
    assert all(word[5:] == meaning[8:] for word, meaning in pairs)
    with pytest.raises(BadDeck, match="10,000 pairs, which no Pico has room for"):
        board_file(deck)


@pytest.mark.parametrize("size", ["9x0", "1x3", "x3", "9x", "9x3x2", "1001"])
def test_no_deck_has_such_a_size(size):
    with pytest.raises(ValueError, match="The deck must be one of"):
        cw.CardMatch(deck=f"sums-{size}-3fa9c1")
