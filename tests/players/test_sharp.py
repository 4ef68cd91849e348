import hashlib
import runpy
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest
from support.playing import play_out, turns
from support.tables import Person

import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.games.matatu import sharp as module
from cardwidgets.games.matatu.expert_guessing import Guesser
from cardwidgets.games.matatu.expert_playouts import sharp_scores
from cardwidgets.games.matatu.sharp_reasons import REASONS, reason

sharp, beginner = cw.bot("sharp"), cw.bot("beginner")


def against_beginners(games, players=2, **options):
    """The share of the decided games that sharp wins."""
    won = []
    for number in range(games):
        deal, seat = divmod(number, players)
        seated = [sharp if at == seat else beginner for at in range(players)]
        winner = play_out(cw.Matatu(deal + 1, players=players, **options), *seated).winner
        won += [] if winner is None else [winner == seat]
    return mean(won)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules, players, least, most",
    [
        ("c64", 2, 0.64, 0.75),
        ("uganda", 2, 0.63, 0.75),
        ("joker", 2, 0.64, 0.75),
        ("joker", 4, 0.34, 0.45),
    ],
)
def test_it_beats_beginners_but_not_like_a_cheat(rules, players, least, most):
    assert least < against_beginners(4000, players, rules=rules) < most


def test_two_player_games_without_jokers_keep_their_moves():
    records = hashlib.md5()
    for deal in range(1, 601):
        other = (sharp, beginner, cw.bot("random"))[deal % 3]
        game = play_out(cw.Matatu(deal, rules=("c64", "uganda")[deal % 2]), sharp, other)
        records.update(game.record().replace("cardwidgets 3", "cardwidgets 1").encode())
    assert records.hexdigest() == "91728e8a00474e1e6989c5b2bcb523bb"


@pytest.mark.parametrize(
    "hand, other, move, why",
    [
        ("JH 8H 8S 4S", "3C 4C", "JH", "goes out"),
        ("AS 5H 9C", "3C 4C", "5H", "fits on anything"),
        ("7H 3H 4S", "3C 4C 5C 6C KC", "7H", "It cuts"),
        ("7H KS QS", "3C", "draw", "too high to risk a cut"),
        ("2H 5H 9C KS", "3C", "2H", "a penalty hurts now"),
        ("4S KD", "3C", "draw", "No card"),
    ],
)
def test_plain_cases(hand, other, move, why):
    view = cw.Matatu.setup([hand, other], "10H", "H").view()
    assert sharp(view) == move
    assert why in sharp.explain(view)


def claims(view, move, rival):
    """What each reason asserts, worked out without the features."""
    seven, seen = view.cutter, view.hand + view.discards
    cut_points, owed = view.points(view.hand), view.penalty
    fewest = min(view.hand_sizes[seat] for seat in view.seats if seat != view.player)

    def suit(m):
        if m.rank == "joker":
            plain = [card.suit for card in view.hand if card.rank != "A"]
            return max("HD" if m.colour == "red" else "SC", key=plain.count)
        return "any" if m == "AS" else m.suit or view.suit or "any"

    def left(m):
        return [c for c in view.hand if c.suit == suit(m) and c != m and c.rank != "A"]

    def drew_on(suit):
        top = None
        for event in view.history:
            if event.player == view.next_player and not event.card and top and top.suit == suit:
                return True
            top = event.move if event.card else top

    def pair(m):
        return [card.rank for card in view.hand].count(m.rank) > 1

    def count(name, value):
        return [getattr(card, name) for card in seen].count(value)

    def points(m):
        return view.points([view.card(m)]) if m.rank else 0

    def after(m):
        guesser = Guesser(view)
        game = guesser.deal(guesser.guess())
        game.play(m)
        return game

    def next_up(m):
        return view.hand_sizes[after(m).turn if m.rank in ("8", "J") else view.next_player]

    sheds = points(move) > points(rival)
    return {
        "less-draw": lambda: move.rank and not rival.rank,
        "less-owed": lambda: owed and view.picks(move) + 9 * (move == "AS") > view.picks(rival),
        "less-ace": lambda: ":" in rival and ":" not in move,
        "more-ace": lambda: ":" in move and pair(move),
        "more-ask": lambda: ":" in move and left(move),
        "less-block": lambda: view.card(rival) == "AS" != view.card(move),
        "more-attack": lambda: view.picks(move) and view.opponent_cards < 3,
        "less-save": lambda: not view.picks(move) and view.picks(rival),
        "less-save-suit": lambda: not view.picks(move) and any(map(view.picks, left(rival))),
        "less-joker": lambda: rival.rank == "joker" != move.rank,
        "less-turn": lambda: rival.rank in ("8", "J") and move.rank not in ("8", "J"),
        "more-again": lambda: after(move).turn == view.player and left(move),
        "less-strand": lambda: {"8", "J"} & {card.rank for card in left(rival)},
        "less-danger": lambda: next_up(rival) == 1,
        "more-cut": lambda: view.cuts(move) and (cut_points - 7 < 12 * fewest),
        "less-cut": lambda: view.cuts(rival) and cut_points > 9 * fewest,
        "less-cutter": lambda: rival == seven and not view.cuts(rival),
        "more-ready": lambda: sheds and seven in view.hand,
        "more-fear": lambda: sheds and seven not in seen,
        "more-stock": lambda: sheds and view.stock_size < 6,
        "more-follow": lambda: len(left(move)) > len(left(rival)),
        "more-void": lambda: drew_on(suit(move)),
        "less-pair": lambda: pair(rival) and (":" in move or not pair(move)),
        "more-suit": lambda: count("suit", suit(move)) > count("suit", suit(rival)),
        "more-rank": lambda: count("rank", move.rank) > count("rank", rival.rank),
        "on-balance": lambda: True,
    }


def reasons_given(deals):
    """The view, the best move, a worse one and the reason, as a hint or the coach would give it."""
    for deal in range(1, deals + 1):
        rules, players = [("c64", 2), ("uganda", 2), ("joker", 2), ("joker", 4)][deal % 4]
        others = [cw.bot(("sharp", "random", "beginner")[deal % 3])] * 3
        for game in turns(cw.Matatu(deal, rules=rules, players=players), sharp, *others):
            view = game.view()
            scores = sharp_scores(view)
            best = next(iter(scores))
            for rival in [move for move in scores if scores[move] < scores[best]][:2]:
                yield view, best, rival, reason(view, best, rival, module.weights_for(view))


@pytest.mark.slow
def test_every_reason_is_true_and_has_words_for_both_screens():
    given = Counter()
    for view, move, rival, why in reasons_given(800):
        assert claims(view, move, rival)[why[0]](), (str(view), move, rival, why)
        assert len(say(why, brief=True)) < len(say(why))
        given[why[0]] += 1
    assert set(given) >= {*REASONS, "less-cut", "less-save-suit"}
    assert given["on-balance"] < 0.05 * given.total()


def test_a_card_to_keep_is_named_and_is_the_one_that_the_worse_move_plays():
    kept = 0
    for view, move, rival, why in reasons_given(60):
        if why[0].startswith("less-") and "keep " in say(why).lower():
            card = view.card(rival)
            assert card != view.card(move) and card.shown() in say(why), (move, rival, say(why))
            kept += 1
    assert kept > 500


@pytest.mark.parametrize(
    "hand, hint",
    [
        ("AS 5H 9C", "Hint: 5♥. Keep your A♠ for later: an Ace fits on anything."),
        ("5H 5S QH", "Hint: Q♥. Keep 5♥ and 5♠: two of a rank can change the suit later."),
        ("JH 5H KS", "Hint: J♥. If you play 5♥ now, the suit may change before you can play J♥."),
    ],
)
def test_a_hint_names_the_card_that_its_reason_is_about(hand, hint):
    game = cw.Matatu.setup([hand, "3C 4C 6C 9D"], "10H", "D")
    assert say(Person(game, "beginner").press("h").note) == hint


def test_the_reason_is_what_decided_it(monkeypatch):
    view = cw.Matatu.setup(["AS 5H 9C", "3C 4C"], "10H", "H").view()
    assert sharp.advise(view)[1][0] == "less-ace"
    without = [weight * (code != "less-ace") for weight, code in zip(module.CLASSIC, REASONS)]
    monkeypatch.setattr(module, "CLASSIC", without)
    assert sharp(view).rank == "A"


@pytest.mark.parametrize("rules", ["c64", "joker"])
@pytest.mark.slow
def test_a_way_out_always_wins_in_that_turn(rules):
    found = 0
    for deal in range(1, 301):
        game, promised = cw.Matatu(deal=deal, rules=rules), None
        for _ in turns(game, sharp, sharp):
            assert promised in (None, game.turn)
            if sharp.advise(game.view())[1] == ("why-way-out",):
                promised = game.turn
                found += len(game.hands[game.turn]) > 1
        assert promised in (None, game.winner)
    assert found > 15


def test_it_is_the_default_opponent_and_gives_the_hints():
    assert GAMES.box("matatu").opponents[0] == "sharp"
    game = cw.Matatu(deal=7)
    scene = Person(game, "beginner").press("h")
    view = game.view()
    assert say(scene.note, typed=True) == f"Hint: {sharp(view)}. {sharp.explain(view)}"


@pytest.mark.slow
def test_training_repeats_itself_and_learns(monkeypatch):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "train_sharp.py"))
    rounds = list(script["train"]("JOKER", rounds=3, games=600))
    assert list(script["train"]("JOKER", rounds=1, games=600)) == rounds[:1]
    for weights in rounds[-1], module.CLASSIC, module.JOKER, module.FULL_TABLE:
        assert len(weights) == len(REASONS)
    monkeypatch.setattr(module, "JOKER", rounds[-1])
    assert against_beginners(800, rules="joker") > 0.55
