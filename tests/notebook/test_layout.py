"""Scenes laid out for a phone, upright and sideways, and for a laptop."""

import pytest
from support.examples import SOURCES, registered
from support.widgets import click, click_at, do, next_presses, press, show_on

import cardwidgets as cw
from cardwidgets.engine.cards import DECK
from cardwidgets.engine.register import GAMES
from cardwidgets.screen.art.animals import HAPPY, SAD, portrait
from cardwidgets.screen.art.cards import draw_cursor
from cardwidgets.screen.art.pen import Rect
from cardwidgets.screen.stills import png_of
from cardwidgets.table.cast import ANIMALS, ROBOT
from cardwidgets.table.scene import UNPLAYABLE

UPRIGHT, SIDEWAYS, LAPTOP = SIZES = (390, 648), (768, 390), (1366, 598)


def shown(game, size, opponent="auto", **options):
    table = cw.play(game, opponent)
    show_on(table, *size, **options)
    return table


def long_hand(count, players):
    others = [DECK[at : at + 1] for at in range(count, count + players - 1)]
    return cw.Matatu.setup([DECK[:count], *others], top=DECK[51], cut_suit="H")


def is_inside(box, table):
    room = Rect(0, 0, *table.surface.easel.size)
    return room.holds(box.x, box.y) and room.holds(box.right - 0.1, box.bottom - 0.1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count, players", [(7, 2), (16, 6), (27, 6), (30, 3), (45, 2)])
def test_every_card_of_a_long_hand_can_be_seen_and_pressed(count, players, size):
    table = shown(long_hand(count, players), size)
    picture = table.laid_out
    for target in [("hand 0", index) for index in range(count)] + [("stock", 0)]:
        box = picture.showing_part(target)
        assert is_inside(box, table) and picture.target_at(*box.at(0.5, 0.5)) == target
        assert min(box.width, box.height) >= (36 if size == UPRIGHT else 18), target
    zones = [[laid.piece.box for laid in cards] for cards in picture.cards.values()]
    for at, boxes in enumerate(zones):
        assert not any(a.overlaps(b) for a in boxes for other in zones[:at] for b in other)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", [cw.MatchingCards(1), cw.CardMatch(1, players=4)], ids=["1", "4"])
def test_a_grid_fits_with_room_for_a_finger(game, size):
    table = shown(game, size)
    for _, box in table.laid_out.targets:
        assert is_inside(box, table) and min(box.width, box.height) >= 36
    press(table, "ArrowRight", "ArrowDown")
    above, below = (table.laid_out.showing_part(at) for at in (("grid", 1), table.scene.cursor))
    assert (below.x, below.y) == (above.x, above.bottom)


def finish(table, clock):
    while not (table.scene.dialog and table.scene.dialog.kind in ("result", "sheet")):
        if table.chair.may_move():
            do(table, "move", cw.bot("random")(table.game.view()))
        clock.ring()


@pytest.mark.parametrize("size", SIZES)
def test_the_result_leaves_the_cards_in_view(size, clock):
    table = shown(cw.Matatu(5, players=6), size, "beginner")
    finish(table, clock)
    picture = table.laid_out
    for seat, hand in enumerate(table.game.hands):
        cards = picture.cards.get(f"hand {seat}", [])
        assert sorted(laid.face for laid in cards) == sorted(hand)
        assert not any(laid.piece.box.overlaps(picture.dialog) for laid in cards)
    for _, box in picture.choices:
        assert is_inside(box, table) and min(box.width, box.height) >= 44


def films(table, monkeypatch):
    sent = []
    monkeypatch.setattr(table.bridge, "send", lambda message: sent.append(message.get("film")))
    return sent


def test_a_played_card_flies_from_the_hand_to_the_pile(monkeypatch, clock):
    table = shown(cw.Matatu.setup(["9H 4C 5C", "3H 3C"], top="9S", cut_suit="H"), (800, 520))
    sent, target = films(table, monkeypatch), table.scene.target_of("9H")
    start = table.laid_out.cards["hand 0"][target[1]].piece.box
    click(table, target)
    pile = table.laid_out.places["discards"]
    assert (list(start), list(pile)) in [(card["from"], card["to"]) for card in sent[0]["cards"]]

    sent.clear()
    clock.ring()  # the computer's card comes from its hand, and turns over on the way
    assert table.game.history[-1].card
    [card] = [card for card in sent[0]["cards"] if card["before"] and card["after"]]
    assert card["from"][1] < pile.y and card["to"] == list(table.laid_out.places["discards"])


def test_a_card_turns_where_it_lies_and_a_deal_moves_them_all(monkeypatch, clock):
    table = shown(cw.MatchingCards(1), UPRIGHT)
    sent = films(table, monkeypatch)
    do(table, "new-deal")
    landing = [card for card in next(filter(None, sent))["cards"] if card["after"]]
    assert len({tuple(card["to"]) for card in landing}) == 52
    sent.clear()
    click(table, 7)
    [card] = sent[0]["cards"]
    assert card["from"] == card["to"] and card["before"] != card["after"]


def test_only_a_card_on_bare_felt_starts_to_turn_from_the_old_table(monkeypatch, clock):
    table = shown(cw.CardMatch(1), (800, 520))
    sent = films(table, monkeypatch)
    extent = table.laid_out.cards[table.scene.own_zone().name][7].piece.extent
    click(table, 7)
    assert [card["onTable"][:4] for card in sent[0]["cards"]] == [list(extent)]

    fanned = shown(cw.Matatu(1, hand=10), UPRIGHT).laid_out
    assert not any(fanned.lies_alone(laid.piece) for laid in fanned.cards["hand 1"])


def test_a_films_tones_travel_with_its_script(monkeypatch, clock):
    table, sent = shown(cw.MatchingCards(1), LAPTOP), []
    click(table, 9)
    monkeypatch.setattr(table.bridge, "send", sent.append)
    click(table, 15)
    [message] = sent
    assert message["film"] and message["tones"]


def test_nothing_moves_for_someone_who_asked_for_less_motion(monkeypatch):
    table = shown(cw.CardMatch(1), LAPTOP, calm=True)
    sent = films(table, monkeypatch)
    click(table, 7)
    assert table.game.open == 8 and not any(sent)


@pytest.mark.parametrize(
    "sizes", [[(390, tall) for tall in range(440, 800, 40)], [(844, 280), (844, 340), (844, 390)]]
)
@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_grid_keeps_its_columns_when_a_phones_height_changes(players, sizes):
    table, columns = cw.play(cw.CardMatch(1, players=players)), set()
    for size in sizes:
        show_on(table, *size)
        columns.add(table.laid_out.columns)
    assert len(columns) == 1


def test_the_cursor_shows_only_after_a_key():
    table = shown(cw.CardMatch(1), UPRIGHT)

    def has_cursor():
        return draw_cursor in [piece.draw for piece in table.laid_out.pieces]

    assert not has_cursor()
    press(table, "ArrowRight")
    assert has_cursor()
    click(table, 7)
    assert not has_cursor()


def test_cards_that_can_be_played_are_raised_in_both_rows():
    table = shown(cw.Matatu.setup([DECK[:16], DECK[50:]], top="5D", cut_suit="H"), UPRIGHT)
    marks, across = table.scene.own_zone().marks, table.laid_out.columns
    tops = [card.box.y for _, card in table.laid_out.cards["hand 0"]]
    for row in range(across), range(across, 16):
        raised = {tops[at] for at in row if marks[at] != UNPLAYABLE}
        assert max(raised) < min(tops[at] for at in row if marks[at] == UNPLAYABLE)


def test_the_suit_picker_and_the_hand_over_are_near_the_thumb(clock):
    asking = shown(cw.Matatu.setup(["AS 4C", "3H"], top="9S", cut_suit="H"), UPRIGHT)
    click(asking, asking.scene.target_of("AS"))
    for table in asking, shown(cw.Matatu(1), UPRIGHT, None):
        assert min(box.y for _, box in table.laid_out.choices) > 0.7 * UPRIGHT[1]
        for _, card in table.laid_out.cards["hand 0"]:  # so a second press on it answers nothing
            assert not any(card.box.overlaps(box) for _, box in table.laid_out.choices)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("hands, wins", [(["9H", "3H 3C"], True), (["9H 4C", "3H"], False)])
def test_only_a_win_brings_confetti_and_it_flies_unless_asked_not_to(
    hands, wins, calm, monkeypatch, clock
):
    table = shown(cw.Matatu.setup(hands, top="9S", cut_suit="D"), UPRIGHT, calm=calm)
    click(table, table.scene.target_of("9H"))
    while not table.game.over:
        clock.ring()
    sent = films(table, monkeypatch)
    finish(table, clock)
    assert bool(table.laid_out.confetti) == wins and any(sent) == (wins and not calm)


@pytest.mark.parametrize("animal", [*ANIMALS, ROBOT])
def test_every_animal_has_a_face_for_each_mood(animal):
    faces = [portrait(Rect(0, 0, 40, 40), animal, mood) for mood in ("", HAPPY, SAD)]
    assert len({png_of([face], (40, 40)) for face in faces}) == 3


@pytest.mark.slow
@pytest.mark.parametrize("example", ["high_card", "go_fish", "crazy_eights"])
def test_a_users_game_is_played_to_its_end_by_pointing(example, clock):
    with registered(SOURCES[example]):
        table = shown(GAMES.boxes[-1].rules()(3), UPRIGHT)
        while not table.game.over:
            found = next_presses(table, None)
            for across, down in found[1] if found else ():
                click_at(table, across * UPRIGHT[0], down * UPRIGHT[1])
            clock.ring()
            assert "error" not in table.bridge.state
        assert {event.player for event in table.game.history} == {0, 1}
