"""Several chairs at one table, the guard against double presses, and the limits of undo."""

import random

import pytest
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.engine.words import say
from cardwidgets.table.table import BETWEEN_DEALS, OVER, THINKING, TURN


def position(*hands, **options):
    return cw.Matatu.setup(list(hands), top="9H", cut_suit="H", stock="5D 6D 8D", **options)


def everyone_at(game):
    """A person for each seat, and last an onlooker."""
    table = table_for(game)
    return [Person(table, seats=[seat]) for seat in range(game.players)] + [Person(table, seats=[])]


def plainly(thing):
    if isinstance(thing, (list, tuple)):
        return [plainly(part) for part in thing]
    return thing if isinstance(thing, str) or not hasattr(thing, "__dict__") else vars_of(thing)


def vars_of(thing):
    return {name: plainly(value) for name, value in vars(thing).items()}


def watched(game, moves, watcher):
    """All that one chair is given while these moves are made from the others."""
    people = everyone_at(game)
    you = people[watcher]
    given = [plainly(you.update)]
    for move in moves:
        mover = people[game.turn]
        mover.do("move", move)
        assert game.history[-1].move == move
        if mover is not you:
            you.wake()
        given.append(plainly(you.update))
        for key in "h", "right", "escape", "escape":
            if not game.over:
                you.press(key)
                given.append(plainly(you.update))
        given.append(you.log(50))
    return given


@pytest.mark.parametrize("deal", range(1, 4))
@pytest.mark.parametrize("watcher", range(5))
def test_four_chairs_and_an_onlooker_get_nothing_that_depends_on_an_unseen_card(
    deal, watcher, monkeypatch
):
    game, dice = cw.Matatu(deal, rules="joker", players=4), random.Random(deal)
    while len(game.history) < 24 and not game.over:
        game.play(dice.choice(game.moves()))
    while game.over:  # the end shows every hand
        game.undo()
    seen = {*game.discards, game.cut_card, *(game.hands[watcher] if watcher < 4 else ())}
    unseen = [card for pile in game.piles_and_hands for card in pile.cards if card not in seen]
    swaps = dict(zip(unseen, dice.sample(unseen, len(unseen))))
    assert sum(old != new for old, new in swaps.items()) > 15

    truly = watched(game.same_deal(), game.played, watcher)
    start = cw.Matatu.start

    def swapped_start(self):
        start(self)
        for pile in self.piles_and_hands:
            pile.cards[:] = [swaps.get(card, card) for card in pile.cards]

    monkeypatch.setattr(cw.Matatu, "start", swapped_start)
    other = game.same_deal()
    other.deal += 1
    assert watched(other, game.played, watcher) == truly


def test_four_chairs_play_a_knock_out_to_its_end_while_one_more_looks_on():
    match = cw.Match(cw.Matatu(7, rules="joker", players=4), "knockout")
    *players, onlooker = people = everyone_at(match)
    table = onlooker.table
    while table.phase != OVER:
        if table.phase == BETWEEN_DEALS:
            assert [say(one.label) for one in onlooker.wait().dialog.choices] == ["See the table"]
            players[match.seats[0]].answer("Next deal")
        else:
            players[match.turn].press("h", "enter", "enter")
        for seat, you in enumerate(people):
            you.wake()
            if not table.current.over:
                hand = table.current.hands[seat] if you in players else []
                assert sorted(you.showing()) == sorted(hand)
    for you in people:
        you.wait()
        assert you.dialog_text().startswith(f"Player {match.winner + 1} won the match!")


def test_a_chair_cannot_move_for_another_seat_or_change_the_game_for_everybody():
    first, second, onlooker = everyone_at(position("5H KS", "4H 4C"))
    for you in second, onlooker:
        you.click("stock", ("hand 0", 0))
        you.press("d", "h", "enter")
    assert first.played == [] and first.table.seating.hints == 0
    first.click("5H")
    for command in "undo", "new-deal", "same-deal":
        assert first.do(command).alert and first.played == ["5H"]
    with pytest.raises(cw.IllegalMove, match="not this player's turn"):
        first.table.play(0, "4H")


def test_one_chairs_dialog_does_not_hold_up_a_computer_player_for_the_others():
    table = table_for(position("5H KS", "4H 4C", "3C 3S"), ["beginner", None])
    first, third = Person(table, seats=[0]), Person(table, seats=[2])
    first.click("5H")
    assert first.press("escape").dialog and table.phase == THINKING
    third.wake()
    third.wait()
    assert (table.phase, table.game.played) == (TURN, ["5H", "4H"])


# Pressing twice


def hurried(you):
    you.gap = 150
    return you


def test_a_double_press_that_closes_a_menu_neither_plays_a_card_nor_shows_a_hand():
    for opponent in "beginner", None:
        you = hurried(Person(position("5H KS", "4H 4C"), opponent))
        you.wait()
        you.press("right")
        you.chair.look_back(you.now)
        you.press("enter")
        assert you.played == [] and (opponent or not you.showing())
        you.now += 1000
        you.press("enter")
        assert you.played == ["5H"] if opponent else you.showing()


def test_a_double_press_on_undo_takes_back_one_move():
    you = Person(cw.MatchingCards(1))
    you.click(0, 1, 2)
    hurried(you).do("undo")
    you.do("undo")
    assert you.played == [1, 2]


def test_a_double_press_on_an_ace_does_not_choose_its_suit():
    you = hurried(Person(position("AS KS", "4H 4C"), "beginner"))
    assert you.press("right", "enter", "enter").dialog.kind == "suit" and you.played == []
    you.press("d")
    assert you.played == ["AS:D"]


def test_a_press_that_began_before_a_dialog_came_does_not_answer_it():
    you = Person(position("5H", "4H 4C"), "beginner")
    you.click("5H")
    assert you.wake().dialog.kind == "result"
    game, began = you.table.game, you.now - 1
    you.wait()
    you.chair.press(began, "enter")
    assert you.table.game is game


# Undo


def test_undo_cannot_go_back_into_a_deal_whose_hands_have_been_shown():
    you = Person(cw.Match(position("5H", "4H 4C", deal=3), "wins"), "beginner")
    you.click("5H")
    assert you.press("u").alert and you.played == ["5H"]
    assert you.wait().dialog.kind == "sheet"
    assert you.press("u").dialog.kind == "sheet" and you.played == ["5H"]
    you.answer("Next deal")
    before = you.played
    assert you.press("u").alert and you.played == before and you.table.seating.undos == 0
    you.press("d")
    you.wait()
    assert not you.press("u").alert and you.played == before
