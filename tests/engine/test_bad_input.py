import random

import pytest
from support.tables import table_for
from support.variants import SOAK, VARIANTS, lively_move, state_of

import cardwidgets as cw
from cardwidgets.engine.words import Refusal

RECORD = "cardwidgets 3 matatu deal=42 rules=c64 moves=2 9H draw"


@pytest.mark.parametrize(
    "move",
    [3.1, 3.0, True, "3.1", None, "", 0, 53, -1, [3], "²", 10**30, "9" * 5000],
    ids=lambda m: type(m).__name__,
)
def test_a_position_is_a_whole_number_on_the_table(move):
    with pytest.raises(cw.IllegalMove, match="whole number from 1 to 52"):
        cw.MatchingCards(1).play(move)


@pytest.mark.parametrize(
    "move",
    ["1H", "7X", "", None, 7, True, ["7H"], "7H:S", "AS:X", "9" * 5000],
    ids=lambda m: type(m).__name__,
)
def test_an_unknown_card_is_no_move(move):
    with pytest.raises(cw.IllegalMove, match="is not a move"):
        cw.Matatu(1).play(move)


def test_a_card_from_another_deck_is_no_move():
    with pytest.raises(cw.IllegalMove):
        cw.Matatu(1).play(cw.CardMatch(1, deck="shapes").cards[0])


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda: cw.Matatu(0), "deal must be a whole number from 1 to 999999999"),
        (lambda: cw.Matatu(10**9), "deal must be"),
        (lambda: cw.Matatu(True), "deal must be"),
        (lambda: cw.Matatu(1.5), "deal must be"),
        (lambda: cw.Matatu(rules="kenya"), "c64, uganda"),
        (lambda: cw.Matatu(reshuffle="yes"), "reshuffle must be"),
        (lambda: cw.Matatu(cutlimit=20), 'no option called "cutlimit"'),
        (lambda: cw.CardMatch(level=4), "level must be"),
        (lambda: cw.CardMatch(players=True), "players must be"),
        (lambda: cw.MatchingCards(deck="shapes"), "standard, letters"),
        (lambda: cw.Matatu(1).view(2), "player must be"),
        (lambda: cw.Matatu(1).undo(), "no move to take back"),
        (lambda: cw.CardMatch.setup("AH AH"), "named too often"),
        (lambda: cw.CardMatch.setup("AH AS"), "AH has no partner"),
        (lambda: cw.CardMatch.setup(""), "at least two"),
        (lambda: cw.Matatu.setup(hands=["7H"], top="9H", cut_suit="H"), "two hands"),
        (lambda: cw.Matatu.setup(hands=["7H", "3C"], top="7H", cut_suit="H"), '"7H"'),
        (lambda: cw.Matatu.setup(hands=["7H", "3C"], top="9H", cut_suit="X"), "cut_suit"),
        (lambda: cw.Matatu(players=7), "players must be a whole number from 2 to 6"),
        (lambda: cw.Matatu(players=5, hand=10), "fewer than 5 in the stock. Deal at most 9"),
        (lambda: cw.Matatu(players=6, hand=8), "Deal at most 7"),
        (lambda: cw.Matatu(cut_limit="never"), "from 0 to 499, or none"),
        (lambda: cw.Matatu(penalties="first"), "add, last"),
        (lambda: cw.Matatu.setup(["7H", "3C"], cut_suit="H", players=3), "2 hands, but players=3"),
        (lambda: cw.Matatu.setup(["red-joker", "3C"], cut_suit="H"), '"red-joker"'),
        (lambda: cw.CardMatch(players=5), "from 1 to 4"),
        (lambda: cw.Match(cw.Matatu), "needs a game to start from"),
        (lambda: cw.Match(cw.CardMatch()), "two or more"),
        (lambda: cw.Match(cw.CardMatch(players=2), "knockout"), "one of wins;"),
        (lambda: cw.Match(cw.Matatu(), "knockout", to=3), 'takes no "to"'),
        (lambda: cw.Match(cw.Matatu(), "wins", to=0), "from 1 to 10"),
        (lambda: cw.bot("clever"), "one of beginner, easy"),
    ],
)
def test_wrong_options_and_positions_name_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize(
    "pasted",
    [
        RECORD.upper(),
        f"  {RECORD.replace(' ', '   ')}\n",
        RECORD.replace(" ", "\r\n"),
        RECORD.replace(" ", "\u00a0"),
        RECORD[:17] + "\n" + RECORD[17:],
        f"'{RECORD}'",
        f"“{RECORD}”",
        "\ufeff" + RECORD,
    ],
)
def test_a_record_survives_pasting(pasted):
    assert cw.load(pasted).record() == RECORD


@pytest.mark.parametrize(
    "text, cause",
    [
        ("hello", 'starts with "hello"'),
        (None, "one line of text"),
        (RECORD + " draw" * 30_000, "100,000"),
        (RECORD.replace(" 3 ", " 4 "), "newer"),
        (RECORD.replace("matatu", "snap"), '"snap"'),
        (RECORD.replace("9H", "9C"), 'Move 1 of this record, "9c"'),
        (RECORD.replace("c64", "x"), '"x"'),
        (RECORD.replace("deal=42 ", ""), "incomplete"),
        (RECORD.replace("deal=42", "deal=42 deal=43"), '"deal=43"'),
        (RECORD.replace("42", "__import__(os)"), "whole number"),
        (RECORD.removesuffix(" draw"), "moves=2 but holds 1"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_record_names_the_fault(text, cause):
    with pytest.raises(cw.BadRecord, match=cause):
        cw.load(text)


_PIECES = [
    *"= + / : - . 0 1 2 10 52 A H AS:H 7H draw pass None True ² ٣ ♥ ß { } {0} \0 \ud800 \n".split(
        " "
    ),
    *" ; cards=; hands=; top=; stock=; cut_suit=; cut_limit=; moves=; deal=; deck=; level=".split(
        ";"
    ),
    *" order=1+0; order=9; match=wins; to=2; players=3; seat=1; names=%; seats=+".split(";"),
    *" self=1; cls=1; options=1; args=1; red-plus".split(";"),
    "9" * 5000,
]


def mangled(text, dice):
    for _ in range(dice.randint(1, 3)):
        at = dice.randint(0, len(text))
        other = dice.randint(0, len(text))
        insert = dice.choice(
            [dice.choice(_PIECES), "", text[other : other + 12], chr(dice.randrange(0x3000))]
        )
        text = text[:at] + insert + text[at + dice.choice([0, 0, 1, 2, 9]) :]
    return text


def samples(dice):
    games = [rules(dice.randint(1, 10**8), **options) for rules, options in VARIANTS]
    for _ in range(6):
        games.append(cw.CardMatch.setup("AH AS 2D 2C", level=2, players=2))
        games.append(cw.MatchingCards.setup("A B A B", deck="letters"))
        games.append(cw.Matatu.setup(["7H 2S AD", "3C 4C"], top="9H", cut_suit="H", stock="5D 6D"))
        games.append(cw.Match(cw.Matatu(dice.randint(1, 99), players=3, rules="joker"), "points"))
    for game in games:
        for _ in range(dice.randint(0, 5)):
            if not game.over:
                game.play(lively_move(game, dice))
    return games


def test_fuzzed_records_load_or_are_refused():
    dice = random.Random(1)
    records = [game.record() for game in samples(dice)]
    records += [table_for(cw.load(record)).hand_in("Zoë 李") for record in records[::4]]
    for _ in range(4000 * SOAK):
        text = mangled(dice.choice(records), dice)
        try:
            game = cw.load(text)
        except cw.BadRecord as refusal:
            assert 10 < len(str(refusal)) < 500, text
        else:
            assert state_of(cw.load(game.record())) == state_of(game), text


def test_fuzzed_moves_play_or_are_refused():
    dice = random.Random(2)
    games = [game for game in samples(dice) if not game.over]
    for _ in range(4000 * SOAK):
        game = dice.choice(games)
        listed, move = game.moves(), mangled(str(dice.choice(game.moves())), dice)
        try:
            game.play(move)
        except cw.IllegalMove as refusal:
            assert 10 < len(str(refusal)) < 500 and game.moves() == listed, move
        else:
            assert game.played[-1] in listed, move
            game.undo()


def test_fuzzed_positions_are_set_or_refused():
    dice = random.Random(3)
    for _ in range(2000 * SOAK):
        parts = ["7H 2S KD", "3C 4C", "9H", "H", "5D 6D", "AH AS 2D 2C"]
        at = dice.randrange(6)
        odd = dice.choice([None, 7, 1.5, [], [None], [["7H"]], ("AH", "AS"), {"7H"}, b"7H"])
        parts[at] = odd if dice.random() < 0.1 else mangled(parts[at], dice)
        try:
            if at == 5:
                game = cw.CardMatch.setup(parts[5], level=2)
            else:
                game = cw.Matatu.setup(parts[:2], top=parts[2], cut_suit=parts[3], stock=parts[4])
        except Refusal as refusal:
            assert 10 < len(str(refusal)) < 500, parts
        else:
            assert state_of(cw.load(game.record())) == state_of(game), parts
