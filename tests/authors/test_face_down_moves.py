"""A seat is told a move only if it saw every card that the move names."""

import pytest
from support.examples import SOURCES, registered
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.engine.words import say

FACE_DOWN = SOURCES["high_card"].replace('"trick", face_up=True', '"trick"')


def changed(moves, apply):
    """High Card with a face-down trick, and other moves."""
    return (
        FACE_DOWN
        + f"""
    def legal_moves(self):
        hand = self.hands[self.turn]
        return [{moves}]

    def apply(self, move):
        hand = self.hands[self.turn]
        {apply}
        self.next_turn()
"""
    )


def told(game):
    return [game.view(seat).history[-1].move for seat in range(game.players)]


def test_only_the_mover_and_the_record_have_a_card_that_is_played_face_down():
    with registered(FACE_DOWN) as rules:
        game = rules(1, players=3)
        card = game.moves()[0]
        game.play(card)
        assert told(game) == [card, "a card", "a card"]
        assert told(cw.load(game.record())) == told(game) and game.record().endswith(card)
        assert game.onlookers_view(0).played == ["a card"]
        game.undo()
        assert game.view(1).history == []


def test_a_card_that_is_played_face_up_is_told_to_all():
    with registered(SOURCES["high_card"]) as rules:
        game = cw.Match(rules(1, players=3))
        game.play(card := game.moves()[0])
        assert told(game) == [card] * 3


@pytest.mark.parametrize(
    "move, apply, hidden",
    [
        ('f"{hand[0]}:{hand[0].suit}"', "self.draw(hand, self.trick)", "a card"),
        ('f"lay {hand[0].shown()} down"', "self.draw(hand, self.trick)", "a card"),
        ('f"{hand[0]}+{hand[1]}"', "self.draw(hand, self.trick, 2)", "2 cards"),
        ('f"choose_{hand[0]}"', "pass", "a card"),
    ],
)
def test_a_hidden_card_is_found_however_the_move_names_it(move, apply, hidden):
    with registered(changed(move, apply)) as rules:
        game = rules(1)
        game.play(move := game.moves()[0])
        assert told(game) == [move, hidden]


def test_a_card_that_is_passed_is_told_to_the_seat_that_gets_it():
    with registered(changed("hand[0]", "self.draw(hand, self.hands[1])")) as rules:
        table = table_for(rules(1, players=3), "random", seat=2)
        card = table.game.moves()[0]
        scene = Person(table).wake()
        assert told(table.game) == [card, card, "a card"]
        assert say(scene.note).endswith(" passed a card.")


def test_a_rank_is_no_card():
    with registered(changed('"10:ask for 10s"', "pass")) as rules:
        game = rules(1)
        game.play("10:ask for 10s")
        assert told(game) == ["10:ask for 10s"] * 2


def all_words(you):
    lines = [you.scene.note, *you.scene.recent, *[panel.last for panel in you.scene.panels]]
    return " ".join([say(line) for line in lines if line] + you.log())


def test_the_table_does_not_name_a_computers_hidden_card():
    with registered(FACE_DOWN) as rules:
        you = Person(rules(1), "random", seat=1)
        assert say(you.wake().note) == "Plop played a card."
        assert you.table.game.trick[0].shown() not in all_words(you)


def test_the_next_person_at_the_same_screen_is_not_told_a_hidden_card():
    with registered(FACE_DOWN) as rules:
        you = Person(rules(1), None)
        you.answer("Show my cards")
        you.click(("hand 0", 0))
        card = you.table.game.trick[0].shown()
        assert card in all_words(you)
        assert you.wait().dialog.kind == "hand-over" and card not in all_words(you)
        assert you.answer("Show my cards").viewer == 1 and card not in all_words(you)
