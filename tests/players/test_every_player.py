"""What every built-in player promises, in every game that it plays."""

import pickle
import shutil
import subprocess
from pathlib import Path

import pytest
from support.playing import play_out, rearranged, turns

import cardwidgets as cw
from cardwidgets.engine.register import GAMES as REGISTER
from cardwidgets.engine.words import Refusal
from cardwidgets.table.players import player_names

BOTS = player_names()
GAMES = {
    "c64": lambda deal: cw.Matatu(deal=deal),
    "uganda": lambda deal: cw.Matatu(deal=deal, rules="uganda"),
    "short-stock": lambda deal: cw.Matatu.setup(
        ["7H 2S KD AC", "3C 4C 2D 8H"], None, "H", "5D 6D", rules="uganda", deal=deal
    ),
    "joker": lambda deal: cw.Matatu(deal, rules="joker", hand=4, cut_limit="none"),
    "table": lambda deal: cw.Matatu(deal, rules="joker", players=5, hand=3, penalties="add"),
    "four": lambda deal: cw.CardMatch(deal, players=4, pairs=8),
    "matching": lambda deal: cw.MatchingCards(deal=deal),
    "two": lambda deal: cw.CardMatch(deal=deal, players=2),
    "shapes": lambda deal: cw.CardMatch(deal=deal, deck="shapes", level=1),
}
CASES = [
    pytest.param(name, kind, marks=[pytest.mark.slow] * (name == "expert"))
    for name in BOTS
    for kind, start in GAMES.items()
    if name in ("random", *REGISTER.box(start(1).name).players)
]


def make(name):
    return cw.bot(name, playouts=40) if name == "expert" else cw.bot(name)


@pytest.mark.parametrize("name, kind", CASES)
@pytest.mark.slow
def test_unseen_cards_change_neither_the_move_nor_the_reason(name, kind):
    player = make(name)
    for deal in (1, 2):
        for count, game in zip(
            range(12 if name == "expert" else 80), turns(GAMES[kind](deal), *[player] * 6)
        ):
            move, why = player.advise(game.view())
            assert move in game.moves()
            assert make(name).advise(rearranged(game, count).view()) == (move, why)


def test_rearranging_would_catch_a_cheat():
    game = cw.Matatu(deal=1)
    assert rearranged(game, 0).hands[1] != game.hands[1]
    game = cw.CardMatch(deal=1)
    assert rearranged(game, 0).cards != game.cards


@pytest.mark.parametrize("name, kind", CASES)
@pytest.mark.slow
def test_each_reason_is_a_whole_sentence(name, kind):
    player = make(name)
    for _, game in zip(range(20 if name == "expert" else 60), turns(GAMES[kind](3), *[player] * 6)):
        sentence = player.explain(game.view())
        assert sentence[0].isupper() and sentence.endswith(".")
        assert "why-" not in sentence and "less-" not in sentence and "more-" not in sentence


@pytest.mark.parametrize("name", BOTS)
def test_a_player_survives_pickling_and_refuses_a_finished_game(name):
    player = pickle.loads(pickle.dumps(make(name)))
    game = GAMES["c64" if name in ("random", *REGISTER.box("matatu").players) else "two"](4)
    play_out(game, player, player)
    with pytest.raises(Refusal, match="game is over"):
        player(game.view())


@pytest.mark.parametrize("name", ["sharp", "expert", "beginner"])
def test_the_wrong_game_and_the_wrong_turn_are_refused(name):
    with pytest.raises(Refusal, match="plays only matatu"):
        cw.bot(name)(cw.CardMatch().view())
    with pytest.raises(Refusal, match="not this player's turn"):
        cw.bot(name)(cw.Matatu().view(1))


PORTABLE = """
import cardwidgets as cw
from cardwidgets.engine.words import say
for deal in range(1, 13):
    for game, names in (
        (cw.Matatu(deal=deal), "sharp beginner"),
        (cw.Matatu(deal=deal, rules="uganda"), "random sharp"),
        (cw.Matatu(deal=deal, rules="joker"), "sharp sharp"),
        (cw.Matatu(deal=deal, rules="joker", players=4), "sharp beginner sharp random"),
        (cw.CardMatch(deal=deal, players=2), "perfect medium"),
        (cw.MatchingCards(deal=deal), "hard"),
    ):
        players = [cw.bot(name) for name in names.split()]
        while not game.over:
            move, why = players[game.turn].advise(game.view())
            print(move, say(why, typed=True))
            game.play(move)
"""


def micropython(source):
    assert shutil.which("micropython"), "These tests need the unix port of MicroPython on PATH."
    root = Path(cw.__file__).parents[1]
    command = ["micropython", "-c", source]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)


def test_micropython_makes_the_same_moves(capsys):
    exec(PORTABLE, {})
    result = micropython(PORTABLE)
    assert (result.stdout, result.stderr) == (capsys.readouterr().out, "")


def test_micropython_says_that_expert_is_not_for_it():
    source = (
        "import cardwidgets as cw\ntry: cw.bot('expert')\nexcept ValueError as e: print(e.rule)"
    )
    assert micropython(source).stdout.strip() == "not-here"
