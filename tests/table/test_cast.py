"""The animals who play for the computer, and how a result feels."""

import pytest
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.table import cast
from cardwidgets.table.scene import LOSS, WIN
from cardwidgets.table.table import Table


def shown(you):
    return [(panel.name, panel.animal, panel.strength) for panel in you.scene.panels]


def test_a_computer_has_a_name_a_face_and_a_strength_but_its_record_does_not_change():
    you = Person(cw.Matatu(1, players=3), ["sharp", "beginner"])
    assert shown(you) == [("You", "", ""), ("Zuzu", "fox", "Sharp"), ("Pip", "rabbit", "Beginner")]
    assert "names=You+Sharp+Beginner seats=person+sharp+beginner" in you.table.kept()
    game = cw.load(you.table.kept())
    assert shown(Person(Table(game, game.seating))) == shown(you)


def test_five_of_one_strength_are_five_animals_who_keep_their_parts_when_the_seats_turn():
    seating = table_for(cw.Matatu(1, players=6), "sharp").seating
    names = cast.names_at(seating)
    assert len(set(names)) == len(set(cast.animals_at(seating))) == 6
    assert cast.names_at(seating.turned(2)) == names[2:] + names[:2]


def test_names_that_people_chose_are_kept_and_no_animal_shares_one():
    def mine(view):
        return view.moves[0]

    you = Person(cw.Matatu(1, players=4), ["sharp", "expert", mine], ["Zuzu", "", "Rival"])
    assert shown(you)[1:] == [
        ("Bruno", "bear", "Sharp"),
        ("Rival", "owl", "Expert"),
        ("Mine", "robot", ""),
    ]


def test_every_opponent_on_offer_has_a_place_in_the_order_of_strength():
    offered = {name for box in GAMES.boxes for name in box.opponents if name}
    assert offered == set(cast.PLAYERS)


@pytest.mark.parametrize("hands, outcome", [(["9H", "3H 3C"], WIN), (["9H 4C", "3H"], LOSS)])
def test_a_result_says_how_it_went_for_this_screen(hands, outcome):
    you = Person(cw.Matatu.setup(hands, top="9S", cut_suit="D"), "beginner")
    assert not you.do("scores").dialog.outcome
    you.do("escape")
    you.click("9H")
    assert you.wait().dialog.outcome == outcome
