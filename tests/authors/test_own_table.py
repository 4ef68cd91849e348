"""Someone's own game in a browser: laid out, moved, spoken and played by pointing."""

import math
import time

import pytest
from support.browser import chromium
from support.examples import EXAMPLES, KLONDIKE, registered
from support.socket_page import AS_LOOPBACK, one_screen
from support.tables import Person
from support.widgets import next_presses

import cardwidgets as cw
from cardwidgets.engine.cards import DECK
from cardwidgets.screen import speech
from cardwidgets.screen.art.looks import LOOKS
from cardwidgets.screen.art.pen import Rect
from cardwidgets.screen.host import Host
from cardwidgets.screen.layout.motion import flights_between
from cardwidgets.screen.layout.whole import lay_out
from cardwidgets.screen.table.opening import open_table
from cardwidgets.table.scene import BUTTONS, COLUMN, HAND, PILE, ROW, Panel, Scene, Zone

UPRIGHT, SIDEWAYS, LAPTOP = (390, 648), (768, 390), (1233, 540)
SMALLEST = (340, 470), (640, 360)
usual_sizes = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS, LAPTOP])
every_size = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS, LAPTOP, *SMALLEST])


def seated(source, deal, seat=None, **options):
    with registered(source) as rules:
        game = rules(deal, **options)
    cw.game(rules)
    return Person(game, ["random"] * (game.players - 1), seat=seat)


def laid(scene, size):
    return lay_out(scene, LOOKS["classic"], Rect(0, 0, *size))


def boxes_of(picture):
    return {zone: [card.box for _, card in cards] for zone, cards in picture.cards.items()}


def smallest_showing(scene, size, zone):
    """The least width and height that show of any of a zone's faces, or of what can be picked.
    It checks that every card is on the felt, and that no zone lies over another."""
    picture, parts = laid(scene, size), []
    for index, face in enumerate(zone.faces):
        if face or index in zone.choosable:
            parts.append(picture.showing_part((zone.name, index)))
            assert picture.target_at(*parts[-1].at(0.5, 0.5)) == (zone.name, index)
    zones = list(boxes_of(picture).values())
    for at, boxes in enumerate(zones):
        for box in boxes:
            assert picture.felt.holds(box.x, box.y) and picture.felt.holds(box.right, box.bottom)
            assert not any(box.overlaps(other) for others in zones[:at] for other in others)
    return min(part.width for part in parts), min(part.height for part in parts)


def scene_of(*zones, players=1):
    return Scene(0, list(zones), [Panel("You", True, [("score", 0)])] * players)


@usual_sizes
def test_klondikes_longest_column_can_be_read(size):
    scene = seated(KLONDIKE, 3).scene
    scene.zones[scene.zones.index(scene.zone("column 7"))] = longest = Zone(
        "column 7", COLUMN, [None] * 6 + list(DECK[:13])
    )
    width, height = smallest_showing(scene, size, longest)
    assert width >= 46 and height >= (22 if size == UPRIGHT else 14)


@usual_sizes
@pytest.mark.parametrize("kind", [ROW, COLUMN])
def test_no_card_of_a_whole_deck_is_left_out(kind, size):
    zone = Zone("spread", kind, list(DECK))
    width, height = smallest_showing(scene_of(zone, Zone("stock", PILE, [None])), size, zone)
    assert width >= 16 and height >= 8


@every_size
def test_thirteen_columns_fit(size):
    columns = [Zone(f"column {at}", COLUMN, list(DECK[at::13])) for at in range(13)]
    width, height = smallest_showing(scene_of(*columns), size, columns[-1])
    assert width >= 29 and height >= 18


@usual_sizes
def test_a_neighbours_hand_of_25_is_held_out_for_a_finger(size):
    mine, theirs = Zone("hand 0", HAND, list(DECK[:8])), Zone("hand 1", HAND, [None] * 25)
    mine.seat, theirs.seat, theirs.choosable = 0, 1, range(25)
    scene = scene_of(Zone("pairs", PILE, [DECK[9]]), mine, theirs, players=2)
    assert min(smallest_showing(scene, size, theirs)) >= 36


@every_size
def test_buttons_come_and_go_and_no_card_makes_way(size):
    you = seated(EXAMPLES["cheat"], 4, players=4)
    before = laid(you.scene, size)
    pair = next(move for move in you.table.game.moves() if "+" in move)
    after = laid(you.click(pair.split("+")[0]), size)
    assert after.places == before.places
    assert [box.x for box in boxes_of(after)["hand 0"]] == [
        box.x for box in boxes_of(before)["hand 0"]
    ]
    buttons = [box for (zone, _), box in after.targets if zone == BUTTONS]
    assert len(buttons) == 2 and all(box.height >= 44 for box in buttons)
    assert not any(box.overlaps(card) for box in buttons for card in boxes_of(after)["hand 0"])


def test_the_cards_of_a_trick_stay_where_they_were_played():
    you = seated(EXAMPLES["whist"], 1, seat=3)
    tricks = [boxes_of(laid(you.wake(), UPRIGHT))["trick"] for _ in range(3)]
    assert [len(trick) for trick in tricks] == [1, 2, 3] and tricks[2][:2] == tricks[1]
    assert tricks[1][:1] == tricks[0]


def test_the_back_that_was_pointed_at_is_the_one_that_flies():
    you = seated(EXAMPLES["old_maid"], 1)
    before = laid(you.scene, UPRIGHT)
    before.pointed = "hand 1", 2
    after = laid(you.click(before.pointed), UPRIGHT)
    [taken] = [
        flight
        for flight in flights_between(before, after, you.update.transfers)
        if flight.start == boxes_of(before)["hand 1"][2]
    ]
    assert taken.end not in boxes_of(after)["hand 1"]


def test_columns_stacks_and_goals_are_printed_and_spoken():
    with registered(KLONDIKE) as rules:
        game = rules.setup(cards="2H 3H", deal=3)
        game.play("draw"), game.play("draw")
        text, you = repr(game), Person(game)
        assert "Waste: 3H, on top of 1 card." in text and "Spades: none." in text
        assert f"Column 3: 2 face down, {game.columns[2][-1]}." in text and "hold" not in text
        scene = you.scene
        scene.cursor, scene.zone("spades").is_goal = ("spades", 0), True
        assert speech.under_cursor(scene) == "Spades: empty, the picked cards can go here."
        assert "It can go to: Spades." in speech.situation(scene)


def test_partners_tricks_and_picks_are_spoken():
    you = seated(EXAMPLES["whist"], 1, seat=1)
    said = speech.situation(you.wait())
    assert "You and Bruno are partners." in said
    assert f"Trick: {speech.card_name(you.table.game.trick[0])} from Bao." in said

    you = seated(EXAMPLES["cheat"], 4, players=4)
    said = speech.situation(you.click("3S"))
    assert "Picked: 3 of spades. Buttons: Play 1 card, Cancel." in said


@pytest.mark.slow
def test_each_example_is_finished_by_tapping_on_a_phone(tmp_path):
    phone = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
    with one_screen() as server, chromium(*AS_LOOPBACK) as browser:
        for name, deal in {"whist": 1, "cheat": 9, "old_maid": 1, "golf": 1}.items():
            with registered(EXAMPLES[name]) as rules:
                screen = server.open(open_table, Host(fills_window=True), rules(deal))
                page = server.visit(browser, device_scale_factor=2, **phone)
                tap_to_the_result(server, screen, page, tmp_path / name)
                assert screen.game.ending == "finished" and not page.problems
                page.close()


def tap_to_the_result(server, screen, page, picture):
    page.wait_for_function("document.querySelector('canvas')?.width > 400")
    box, before, last_spot = page.locator("canvas").first.bounding_box(), None, (0, 0)
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        screen.table.thinking_ms = 20
        found = server.call(lambda seen=before: next_presses(screen, seen))
        if not found:
            page.wait_for_timeout(20)
            continue
        (before, spots), deadline = found, time.monotonic() + 60
        if not spots:
            page.screenshot(path=f"{picture}.png")
            return
        [(across, down)] = spots
        spot = box["x"] + across * box["width"], box["y"] + down * box["height"]
        if math.dist(spot, last_spot) < 20:  # or it would be half of a double tap
            page.wait_for_timeout(600)
        page.touchscreen.tap(*spot)
        last_spot = spot
    pytest.fail(f"{screen.game.name} stopped at {before}.")
