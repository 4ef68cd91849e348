"""Making the moves of someone's own game by pointing, and what its table shows."""

import random

import pytest
from support.examples import EXAMPLES, SOURCES, registered
from support.tables import Person

import cardwidgets as cw
from cardwidgets.engine.words import say
from cardwidgets.table.cursor import targets_in
from cardwidgets.table.scene import BUTTONS, COLUMN, HAND, PICKED, PILE, ROW

every_example = pytest.mark.parametrize("name", EXAMPLES)

# Seat 0 holds 5C JS JD 7H. Left has 2S face down under 8S, right has 8C, and spare is empty.
BOARD = """
import cardwidgets as cw

@cw.game
class Board(cw.Game):
    name = "board"

    def start(self):
        deck = self.shuffled()
        def cards(names):
            return [deck.pop(deck.index(name)) for name in names.split()]
        self.hands[0] += cards("5C JS JD 7H")
        self.hands[1] += cards("2H 3H 4H")
        self.pile("left", cards("2S 8S"), face_up=True, style="column", face_down=1)
        self.pile("right", cards("8C"), face_up=True, style="column")
        self.pile("spare", face_up=True)
        self.pile("discards", cards("AS KS QS"), face_up=True)
        self.pile("shown", cards("2D 3D 4D 5D 6D 7D 8D 9D"), face_up=True)

    def legal_moves(self):
        return MOVES

    def apply(self, move):
        pass
"""


@pytest.fixture
def offered():
    def sit(*moves):
        with registered(BOARD.replace("MOVES", repr(list(moves)))) as rules:
            you = Person(rules(1), "random")
        cw.game(rules)
        return you

    return sit


def buttons(you):
    zone = you.scene.zone(BUTTONS)
    return [say(label) for label in zone.labels] if zone else []


def push(you, label):
    you.click((BUTTONS, buttons(you).index(label)))


def point_out(you, move):
    """Make a move by pointing, as a hint would lead a person to."""
    game, sight = you.table.game, you.chair.sight
    count = game.move_number
    for _ in range(6):
        if you.scene.dialog:
            you.do("choose", [choice.value for choice in you.scene.dialog.choices].index(move))
        else:
            target = sight.layout.target_of(sight.view(), you.scene, move)
            assert target in targets_in(you.scene)  # so the keys can reach it too
            you.click(target)
        if game.move_number > count:
            assert game.history[-1].move == move
            return
    pytest.fail(f"{move} could not be made")


@pytest.mark.parametrize("moves", [[1, 2, 3, 4, 5], ["1", "2", "3", "4", "5"], ["J", "Q"]])
def test_a_number_or_a_letter_is_never_taken_for_a_card(offered, moves):
    you = offered(*moves)
    assert buttons(you) == list(map(str, moves))
    assert you.click("5C").alert and you.played == []
    push(you, str(moves[-1]))
    assert you.played == moves[-1:]


def test_several_cards_are_picked_in_any_order_and_can_be_put_back(offered):
    you = offered("JS+JD", "5C+7H")
    hand = you.click("JD").own_zone()
    assert hand.marks[hand.faces.index("JD")] == PICKED and buttons(you) == ["Cancel"]
    assert PICKED not in you.click("JD").own_zone().marks
    you.click("5C", "JD")  # a card of another move starts afresh
    push(you, "Cancel")
    you.click("JD", "JS")
    assert you.played == ["JS+JD"] and you.log() == ["You played J♠, J♦."]


def test_a_move_that_is_part_of_a_longer_one_has_a_button(offered):
    you = offered("JS", "JD", "JS+JD")
    you.click("JS")
    assert you.played == []
    push(you, "Play 1 card")
    assert you.played == ["JS"]


@pytest.mark.parametrize(
    "moves, place",
    [
        (["7H:left", "7H:right"], "right"),
        (["7H:to left", "7H:to spare"], "spare"),
        (["7H:8S", "7H:on 8C"], "right"),
        (["7H", "7H:left", "7H:spare"], "spare"),
    ],
)
def test_a_card_with_several_places_to_go_waits_for_the_place(offered, moves, place):
    you = offered(*moves)
    scene = you.click("7H")
    assert not scene.dialog and scene.zone(place).is_goal and not scene.zone("shown").is_goal
    you.click(place)
    assert you.played == moves[-1:]


def test_a_card_with_one_place_to_go_goes_there(offered):
    you = offered("8S:right", "5C")
    you.click(("left", 1))
    assert you.played == ["8S:right"]


def test_a_face_down_card_is_pointed_at_by_its_place(offered):
    you = offered("@1#1", "@1#3", "left#1")
    you.click(("hand 1", 1), ("hand 1", 2), ("left", 0))
    assert you.played == ["@1#3", "left#1"] and you.log()[1] == "You picked card 3 from Plop."


def test_every_card_that_may_be_seen_is_in_the_scene(offered):
    scene = offered("5C").scene
    assert (scene.zone("left").kind, scene.zone("left").faces) == (COLUMN, [None, "8S"])
    assert (scene.zone("shown").kind, len(scene.zone("shown").faces)) == (ROW, 8)
    assert (scene.zone("discards").kind, scene.zone("discards").count) == (PILE, 3)
    assert offered("AS").scene.zone("discards").faces == ["AS", "KS", "QS"]


def test_up_and_down_go_along_a_column_and_a_long_row(offered):
    you = offered("8S")
    assert you.scene.cursor == ("left", 1)
    assert you.press("up").cursor == ("left", 0)
    assert you.press("right", "right", "up", "up").cursor == ("shown", 5)


def test_whist_shows_partners_and_who_played_each_card():
    with registered(EXAMPLES["whist"]) as rules:
        you = Person(rules(1), "random", seat=2)
        scene = you.wait()
        assert [panel.team for panel in scene.panels] == [0, 1, 0, 1]
        assert scene.zone("trick").played_by == [0, 1] and not scene.zone("stock")


def test_a_game_with_no_hands_has_no_room_for_them():
    with registered(EXAMPLES["golf"]) as rules:
        assert HAND not in [zone.kind for zone in Person(rules(1)).scene.zones]


def test_a_card_that_is_paired_at_once_is_not_called_new():
    with registered(EXAMPLES["old_maid"]) as rules:
        for place in range(3):
            you = Person(rules(1), "random")
            hand, card = you.table.game.hands[0], you.table.game.hands[1][place]
            you.click(("hand 1", place))
            assert you.chair.sight.just_drawn == ([card] if card in hand else [])


@every_example
def test_an_example_is_short_and_passes_the_checker(name):
    assert len(EXAMPLES[name].splitlines()) < 80
    with registered(EXAMPLES[name]) as rules:
        assert cw.check_game(rules, games=4).problems == []


@pytest.mark.parametrize("name", [*EXAMPLES, "crazy_eights"])
def test_any_move_can_be_made_by_pointing_and_the_cursor_starts_on_one(name):
    with registered({**SOURCES, **EXAMPLES}[name]) as rules:
        game, dice = rules(2), random.Random(2)
        you = Person(game, ["random"] * (game.players - 1))
        while not you.wait().dialog:
            zone, index = you.scene.zone(you.scene.cursor[0]), you.scene.cursor[1]
            assert zone.kind == BUTTONS or index in zone.choosable
            point_out(you, dice.choice(game.moves()))
        assert game.ending == "finished" and you.scene.dialog.kind == "result"
        assert not [line for line in you.log(200) if "@" in line or "#" in line]
        assert cw.load(game.record()).winners == game.winners
