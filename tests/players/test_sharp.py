import runpy
from pathlib import Path
from statistics import mean

import pytest
from support.playing import play_out, turns

import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.games.matatu import sharp as module
from cardwidgets.table.table import open_table

sharp, beginner = cw.bot("sharp"), cw.bot("beginner")


def against_beginner(rules, deals):
    winners = [
        (seat, play_out(cw.Matatu(deal=deal, rules=rules), *players).winner)
        for deal in range(1, deals + 1)
        for seat, players in enumerate([(sharp, beginner), (beginner, sharp)])
    ]
    return mean(0.5 if winner is None else winner == seat for seat, winner in winners)


@pytest.mark.parametrize("rules, target", [("c64", 0.64), ("uganda", 0.63)])
@pytest.mark.slow
def test_it_beats_beginner_but_not_like_a_cheat(rules, target):
    assert target < against_beginner(rules, 2000) < 0.75


@pytest.mark.parametrize(
    "hand, other, move, why",
    [
        ("JH 8H 8S 4S", "3C 4C", "JH", "goes out"),
        ("AS 5H 9C", "3C 4C", "5H", "an Ace fits on anything"),
        ("7H 3H 4S", "3C 4C 5C 6C KC", "7H", "it cuts"),
        ("7H KS QS", "3C", "draw", "too high to risk a cut"),
        ("2H 5H 9C KS", "3C", "2H", "a 2 hurts now"),
        ("4S KD", "3C", "draw", "No card"),
    ],
)
def test_plain_cases(hand, other, move, why):
    view = cw.Matatu.setup([hand, other], "10H", "H").view()
    assert sharp(view) == move
    assert why in sharp.explain(view)


def claims(view, move, rival):
    """What each reason asserts, worked out without the features."""
    seven, seen = "7" + view.cut_suit, view.hand + view.discards

    def left(m):
        suit = m.suit or view.suit
        return [c.rank for c in view.hand if c.suit == suit and c != view.card(m) and c.rank != "A"]

    def drew_on(suit):
        top = None
        for event in view.history:
            if event.player != view.player and not event.card and top and top.suit == suit:
                return True
            top = event.move if event.card else top

    def pair(m):
        return [card.rank for card in view.hand].count(m.rank) > 1

    def count(name, value):
        return [getattr(card, name) for card in seen].count(value)

    sheds = move.points > rival.points
    return {
        "a-": move.rank and not rival.rank,
        "b-": rival.rank == "A" and move.rank != "A",
        "c+": move.rank == "2" and view.opponent_cards < 3,
        "d+": drew_on(move.suit or view.suit),
        "e+": view.cuts(move) and view.points(view.hand) - 7 < 9 * view.opponent_cards,
        "e-": view.cuts(rival) and view.points(view.hand) > 9 * view.opponent_cards,
        "f-": rival == seven and not view.cuts(rival),
        "g+": sheds and seven in view.hand,
        "h+": sheds and seven not in seen,
        "i+": sheds and view.stock_size < 6,
        "j+": len(left(move)) > len(left(rival)),
        "k-": {"8", "J"} & set(left(rival)),
        "l-": move.rank != "2" and "2" + (rival.suit or view.suit) in view.hand,
        "m-": pair(rival) and (move.rank == "A" or not pair(move)),
        "n+": count("suit", move.suit or view.suit) > count("suit", rival.suit or view.suit),
        "o+": count("rank", move.rank) > count("rank", rival.rank),
    }


@pytest.mark.slow
def test_every_reason_is_true_and_has_words_for_both_screens():
    given = set()
    for deal in range(1, 1201):
        game = cw.Matatu(deal=deal, rules=("c64", "uganda")[deal % 2])
        for _ in turns(game, sharp, cw.bot(("sharp", "random", "beginner")[deal % 3])):
            view = game.view()
            move, why = sharp.advise(view)
            if why[0] == "why-sharp":
                code = why[2][0]
                assert claims(view, move, why[1])[code[6:]], (game.record(), move, why)
                given.add(code)
    assert {code[6] for code in given} == set(module.TOPICS.decode())
    for code in given:
        assert (
            len(say((code, "10H"), brief=True)) < len(say((code, "10H"))) and say((code, 0)) != code
        )


def test_the_reason_is_what_decided_it(monkeypatch):
    view = cw.Matatu.setup(["AS 5H 9C", "3C 4C"], "10H", "H").view()
    assert sharp.advise(view)[1][2][0] == "sharp-b-"
    without = [weight * (topic != ord("b")) for weight, topic in zip(module.WEIGHTS, module.TOPICS)]
    monkeypatch.setattr(module, "WEIGHTS", tuple(without))
    assert sharp(view).rank == "A"


def test_a_way_out_always_wins_in_that_turn():
    found = 0
    for deal in range(1, 601):
        game, promised = cw.Matatu(deal=deal), None
        for _ in turns(game, sharp, sharp):
            assert promised in (None, game.turn)
            if sharp.advise(game.view())[1] == ("why-way-out",):
                promised = game.turn
                found += len(game.hands[game.turn]) > 1
        assert promised in (None, game.winner)
    assert found > 30


def test_it_is_the_default_opponent_and_gives_the_hints():
    assert GAMES.box("matatu").opponents[0] == "sharp"
    game = cw.Matatu(deal=7)
    table = open_table(game, "beginner")
    table.hint()
    view = game.view()
    assert say(table.scene().note, typed=True) == f"Hint: {sharp(view)}. {sharp.explain(view)}"


@pytest.mark.slow
def test_training_repeats_itself_and_learns(monkeypatch):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "train_sharp.py"))
    rounds = list(script["train"](rounds=4, games=1000))
    assert list(script["train"](rounds=2, games=1000)) == rounds[:2]
    assert len(rounds[-1]) == len(module.WEIGHTS) == len(module.TOPICS)
    monkeypatch.setattr(module, "WEIGHTS", tuple(rounds[-1]))
    assert against_beginner("c64", 400) > 0.55
