import re
from collections import Counter
from itertools import chain

import pytest
from support.playing import turns
from support.tables import Person

import cardwidgets as cw
from cardwidgets.engine.words import Refusal
from cardwidgets.games.matatu.expert_guessing import Guesser
from cardwidgets.games.matatu.expert_playouts import Playouts

sharp = cw.bot("sharp")


def public(view):
    return {
        key: value for key, value in vars(view).items() if key not in ("_specials", "transfers")
    }


@pytest.mark.parametrize(
    "start",
    [
        cw.Matatu,
        lambda deal: cw.Matatu(deal, rules="uganda"),
        lambda deal: cw.Matatu(deal, rules="joker", players=6, hand=8),
        lambda deal: cw.Match(cw.Matatu(deal, jokers=True, players=4, hand=3), "knockout"),
    ],
)
def test_a_guess_looks_just_like_the_real_game(start):
    for deal in range(1, 4):
        for played in turns(start(deal), *[sharp, cw.bot("random")] * 3):
            game, view = getattr(played, "game", played), played.view()
            guesser = Guesser(view)
            hidden = guesser.guess()
            unseen = [game.stock, *[game.hands[seat] for seat in hidden.hands]]
            assert Counter(chain(hidden.stock, *hidden.hands.values())) == Counter(chain(*unseen))
            guessed = guesser.deal(hidden)
            assert public(guessed.view()) == public(view)
            assert guessed.empty_draws == game.empty_draws


def test_a_draw_suggests_a_missing_suit():
    game = cw.Matatu.setup(["5H 9C KD", "3C 4C 6S 9S"], "10H", "S", deal=3)
    game.play("5H")
    game.play("draw")
    guesser = Guesser(game.view())
    hearts = [[card.suit for card in guesser.guess().hands[1]].count("H") for _ in range(500)]
    assert sum(hearts) / 500 < 0.5  # a blind guess at five cards would hold 1.15


def test_playouts_know_a_certain_win_and_a_certain_loss():
    for hand, other, chance in ("7H 3S", "3C 4C 5C", 1), ("7H KS QS", "3C", 0):
        trial = Playouts(cw.Matatu.setup([hand, other], "10H", "H").view())
        move = trial.guesser.view.moves[0]
        list(trial.run([move], 50))
        assert trial.chance(move) == chance


@pytest.mark.slow
def test_its_reasons_quote_the_playouts_that_decided(monkeypatch):
    trials, start = [], Playouts.__init__
    monkeypatch.setattr(Playouts, "__init__", lambda *args: trials.append(args[0]) or start(*args))
    expert, kinds, overruled = cw.bot("expert", playouts=200), set(), 0
    for deal in range(1, 3):
        for game in turns(cw.Matatu(deal=deal), sharp, sharp):
            move, why = expert.advise(game.view())
            kinds.add(why[0])
            overruled += move != sharp(game.view())
            if why[0] == "why-playouts":
                mine, rival = trials[-1].results[move], trials[-1].results[why[4]]
                assert why[1:4] == (round(sum(mine)), len(rival), round(sum(rival)))
                assert sum(mine) > sum(rival)
    assert {"why-playouts", "why-close"} <= kinds and overruled


def test_the_table_gets_control_back_while_it_thinks_and_undo_stops_it():
    game = cw.Matatu.setup(["5H 9C KD 4S", "3H 4H 5S 6C QH 5D KS"], "10H", "S", deal=1)
    you = Person(game, "expert")
    for undo in (True, False):
        you.click("5H")
        you.wake()
        assert you.delay == 1 and len(game.played) == 1
        if undo:
            you.press("u")
            you.wait()
            assert game.played == []
    view = game.view()
    while len(game.played) == 1:
        you.wake()
    assert game.played[1] == cw.bot("expert")(view)


@pytest.mark.parametrize("playouts", [0, -5, 1.5, "many"])
def test_a_bad_budget_is_refused(playouts):
    with pytest.raises(Refusal, match=re.escape("playouts must be a whole number")):
        cw.bot("expert", playouts=playouts)
