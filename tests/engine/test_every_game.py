"""What every game must do, under every option."""

import copy
import gc
import itertools
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.playing import rearranged
from support.variants import NAMES, SOAK, VARIANTS, lively_move, state_of

import cardwidgets as cw
from cardwidgets.engine.cards import DECK, JOKERS
from cardwidgets.engine.events import Event
from cardwidgets.engine.game import Game
from cardwidgets.engine.view import latest
from cardwidgets.games import BUILT_IN
from cardwidgets.games.matatu.specials import asks
from cardwidgets.pico.history import SmallHistory
from cardwidgets.screen.stills import repr_png

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=NAMES)
positions = {"deal": st.integers(1, 999_999_999), "length": st.integers(0, 90)}
quick = settings(max_examples=12)


def part_played(variant, deal, length):
    rules, options = variant
    game, dice = rules(deal, **options), random.Random(deal)
    while not game.over and len(game.played) < length:
        game.play(lively_move(game, dice))
    return game


def cards_in(game):
    if game.name != "matatu":
        return sorted(game.cards)
    under = [game.cut_card] if game.switches.cut_card_under else []
    return sorted(sum(game.hands, game.stock + game.discards + under))


def conceivable_moves(game):
    if game.name == "matatu":
        return [*map(str, sum(map(asks, DECK[12::13]), DECK + JOKERS)), "draw", "pass"]
    return range(-1, len(game.cards) + 3)


def worth(card, jokers):
    dearer = {"3S": 30, "3H": 30, "3D": 30, "3C": 30, "AS": 60} if jokers else {}
    return dearer.get(card, card.points)


def check_ending(game):
    assert game.over and game.moves() == []
    if game.name == "matching-cards":
        assert (game.winner == 0) == (game.score == 26) == (game.lives > 0)
        assert game.lives == 52 + 2 * game.score - len(game.played)
    elif game.name == "card-match":
        assert 2 * sum(game.pairs) == len(game.cards) and 2 * sum(game.tries) == len(game.played)
        best = [player for player, pairs in enumerate(game.pairs) if pairs == max(game.pairs)]
        assert game.winner == (best[0] if len(best) == 1 else None)
    else:
        points = [sum(worth(card, game.switches.jokers) for card in hand) for hand in game.hands]
        lowest = min(points)
        assert game.winner == (points.index(lowest) if points.count(lowest) == 1 else None)


def test_the_variants_cover_every_game():
    assert {rules.name for rules, _ in VARIANTS} == {box.name for box in BUILT_IN}


@every_variant
def test_whole_games_keep_their_cards_and_end_rightly(variant):
    rules, options = variant
    dice = random.Random(repr(options))
    for _ in range(40 * SOAK):
        game = rules(dice.randint(1, 999_999_999), **options)
        dealt = cards_in(game)
        while not game.over:
            assert game.winner is None and game.turn in range(game.players)
            game.play(lively_move(game, dice))
        assert cards_in(game) == dealt, game.record()
        check_ending(game)


@every_variant
@quick
@given(**positions)
def test_cards_are_conserved(variant, deal, length):
    game = part_played(variant, deal, length)
    assert cards_in(game) == cards_in(part_played(variant, 1, 0))
    copies = {"letters": 2, "shapes": 4}.get(game.options.get("deck"), 1)
    assert set(Counter(cards_in(game)).values()) == {copies}


@every_variant
@quick
@given(**positions)
def test_listed_moves_are_accepted_and_others_change_nothing(variant, deal, length):
    game = part_played(variant, deal, length)
    before, listed = state_of(game), game.moves()
    assert len(set(listed)) == len(listed)
    for move in conceivable_moves(game):
        if move not in listed:
            with pytest.raises(cw.IllegalMove) as refusal:
                game.play(move)
            assert str(refusal.value) != refusal.value.rule  # it has a sentence
    assert state_of(game) == before
    for move in listed:
        game.play(str(move))
        game.undo()
    assert state_of(game) == before


@every_variant
@quick
@given(**positions)
def test_records_copies_and_pickles_are_exact(variant, deal, length):
    game = part_played(variant, deal, length)
    assert "\n" not in game.record()
    for again in (cw.load(game.record()), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert state_of(again) == state_of(game)
        assert again.moves() == game.moves()


@every_variant
@quick
@given(**positions)
def test_a_view_is_the_same_however_the_hidden_cards_lie(variant, deal, length):
    game = part_played(variant, deal, length)
    if game.over:  # the hands are shown
        game.undo()
    for player in range(game.players):
        game.turn = player
        game.look_again()
        assert state_of(rearranged(game, deal).view()) == state_of(game.view())
        assert rearranged(game, deal).view().history == game.view().history


@every_variant
@quick
@given(**positions)
def test_a_view_has_no_way_back_to_the_game(variant, deal, length):
    game = part_played(variant, deal, length)
    before, view = state_of(game), game.view()
    reached, seen = [view], set()
    while reached:
        thing = reached.pop()
        assert not isinstance(thing, Game)
        if id(thing) not in seen and not isinstance(thing, type):
            seen.add(id(thing))
            reached += gc.get_referents(thing)
    for value in vars(view).values():
        if hasattr(value, "clear"):
            value.clear()
    assert state_of(game) == before


def test_a_view_keeps_the_history_that_it_was_made_with():
    game = part_played((cw.Matatu, {}), 1, 5)
    view, history = game.view(), game.history[:]
    game.play(game.moves()[0])
    view.history.clear()
    assert view.history == game.history[:5] == history and latest(view, 2) == history[3:]
    game.rewind(1)
    assert view.history == latest(view, 12) == history


@pytest.mark.parametrize("length", [0, 1, 127, 128, 129, 405])
def test_a_picos_history_behaves_as_a_list(length):
    small, events = SmallHistory(), [Event(0, "miss", at % 7, "7H", 0) for at in range(length)]
    for event in events:
        small.append(event)
    assert (list(small), len(small), bool(small)) == (events, length, bool(events))
    assert (small[:], small[-12:], small[120:130]) == (events, events[-12:], events[120:130])
    assert len(set(map(id, small[128:]))) <= 7


@every_variant
def test_a_copy_is_a_separate_game(variant):
    game = part_played(variant, 4242, 5)
    before, other, dice = state_of(game), copy.copy(game), random.Random(1)
    while not other.over:
        other.play(lively_move(other, dice))
    assert state_of(game) == before
    assert state_of(cw.load(other.record())) == state_of(other)


def check_transfers(before, after):
    """They account for every change in the piles, and name no card that the viewer cannot see."""
    sizes = {name: len(faces) for name, faces in before.piles.items()}
    seen = {card for view in (before, after) for faces in view.piles.values() for card in faces}
    for card, source, target, place in after.transfers:
        sizes[source] -= 1
        sizes[target] += 1
        assert card is None or card in seen or card == after.faces[place]
        assert card is None or target != "stock"
    assert sizes == {name: len(faces) for name, faces in after.piles.items()}


@pytest.mark.slow
def test_matatu_under_every_switch_and_number_of_seats():
    dice = random.Random(5)
    switches = ("jokers", "cut_card_under", "play_after_draw", "reshuffle")
    kinds = set()
    for players, penalties, *on in SOAK * list(
        itertools.product(range(2, 7), ("add", "last"), *[(False, True)] * 4)
    ):
        options = dict(zip(switches, on), players=players, penalties=penalties)
        options |= {"hand": dice.randint(3, 7), "cut_limit": dice.choice([20, 25, "none"])}
        game = cw.Matatu(dice.randint(1, 999_999_999), **options)
        dealt, watcher = cards_in(game), dice.randrange(players)
        while not game.over:
            before = game.view(watcher)
            game.play(lively_move(game, dice))
            check_transfers(before, game.view(watcher))
            assert cards_in(game) == dealt, game.record()
            if not game.over and game.turn == watcher:
                assert state_of(rearranged(game, 1).view()) == state_of(game.view())
        check_ending(game)
        assert cw.load(game.record()).history == game.history
        kinds |= {event.kind for event in game.history}
    assert len(kinds) == 13


@every_variant
def test_games_and_views_print_and_draw_themselves(variant):
    game = part_played(variant, 4242, 9)
    assert "deal 4242" in str(game) and "4242" not in str(game.view())
    for shown in (game, game.view()):
        assert repr_png(shown)[0].startswith(b"\x89PNG")
