"""Records, hand-ins, and what the browser keeps: games, settings and statistics."""

import json
from pathlib import Path

import pytest
from support.playing import in_format_3, play_out
from support.widgets import (
    click,
    fields,
    hear,
    hosted_table,
    menu,
    page_text,
    press,
    push,
    ready_choices,
    select,
)

import cardwidgets as cw
from cardwidgets.screen.art.looks import LOOKS
from cardwidgets.table.sitting import named_seating

DATA = Path(__file__).parents[1] / "data"
COMPUTER_WON = (
    "cardwidgets 1 matatu deal=623240631 rules=c64 moves=14 "
    "9S draw JS 8S 8H 6H 3H draw 3D 2D 2C 2S draw 7S"
)
TWO_PEOPLE = "cardwidgets 1 matatu deal=5 rules=uganda moves=4 draw pass 9C 9H"


def stored(table, games=(), settings=None, statistics=None):
    everything = {"games": list(games), "settings": settings or {}, "statistics": statistics or {}}
    hear(table, stored=everything | {"showing": []})


def choose(table, clock, words):
    for _ in range(3):
        clock.ring()
    click(table, ready_choices(table).index(words))


def won():
    table = cw.play(cw.Matatu.setup(["9H", "3C"], top="9S", cut_suit="H"))
    click(table, 0)
    return table


@pytest.mark.parametrize("kept", json.loads((DATA / "kept_games_1.json").read_text()))
def test_games_kept_by_the_first_release_resume(kept):
    table = cw.play()
    stored(table, [kept])
    push(table, "Resume")
    again = cw.load(table.table.kept())
    seating = again.seating
    assert again.record() == in_format_3(kept["record"]) and seating.names == kept["names"]
    assert seating.computers == kept["seats"]
    assert [bool(seating.undos), bool(seating.hints)] == kept["used"]


def test_what_the_second_format_stored_opens_whole():
    frozen = json.loads((DATA / "browser_2.json").read_text(encoding="utf-8"))
    games, settings, statistics = (
        frozen[f"cardwidgets-{part}-2"] for part in ("games", "settings", "statistics")
    )
    for kept in games:
        table = cw.play()
        stored(table, [kept], settings, statistics)
        assert table.look is LOOKS["c64"] and table.pace == 0.5
        wanted = {"game": "matatu", "option-rules": "joker", "seat-2": "None", "name-0": "Équipe 1"}
        assert wanted.items() <= fields(table).items()
        push(table, "Resume")
        assert table.table.kept() == in_format_3(kept["record"]) and table.chair.sight.by_rank
    menu(table, "Statistics")
    assert "Card Match 2 2 2 2 -1.4 Matatu against Sharp 5 3 1 2 –" in page_text(table)


def test_damaged_storage_is_passed_over():
    table = cw.play()
    settings = {"look": 7, "speed": "warp", "game": ["x"], "names": "x", "options:card-match": 3}
    stored(table, [None, {"id": 1}, "x"], settings, {"a": 1, "b": {"best": "x"}})
    push(table, "Play")
    menu(table, "Statistics")
    assert table.look is LOOKS["classic"] and "error" not in table.bridge.state


def test_a_programs_look_comes_before_the_browsers():
    table = cw.play(cw.CardMatch(1), look="dos")
    stored(table, settings={"look": "c64"})
    menu(table, "Settings")
    assert fields(table)["look"] == "dos"
    select(table, "look", "spectrum")
    assert table.look is LOOKS["spectrum"]


def test_no_single_press_loses_a_game(clock):
    table = cw.play(cw.CardMatch(5))
    click(table, 3)
    record = table.game.record()
    menu(table, "New deal")
    menu(table, "New deal")
    choose(table, clock, "Carry on")
    press(table, "Escape")
    choose(table, clock, "Play again")
    choose(table, clock, "Carry on")
    assert table.game.record() == record

    menu(table, "Another game")
    push(table, "Play")
    push(table, "Undo")
    assert not table.game.history
    menu(table, "Unfinished games")
    push(table, "Resume")
    assert table.game.record() == record


def test_a_hosted_table_resumes_only_its_own_deal():
    first = cw.play(cw.Matatu(42))
    press(first, "d")
    for game, opponent, moves in [
        (cw.Matatu(42), "sharp", 1),
        (cw.Matatu(42), None, 0),
        (cw.Matatu(42), "beginner", 0),
        (cw.Matatu(4), "sharp", 0),
        (cw.Match(cw.Matatu(42)), "sharp", 0),
    ]:
        table = hosted_table(game, opponent, resumes=True)
        stored(table, [first.bridge.state["save"]])
        assert len(table.game.history) == moves


def test_a_resumed_game_is_the_other_tabs_until_it_changes_here(monkeypatch):
    first = cw.play(cw.CardMatch(1))
    click(first, 0)
    kept, second, sent = first.bridge.state["save"], cw.play(), []
    monkeypatch.setattr(second.bridge, "send", sent.append)
    stored(second, [kept])
    push(second, "Resume")
    assert second.bridge.state["save"] == kept | {"borrowed": True}
    assert not any("forget" in message for message in sent)
    click(second, 1)
    own = second.bridge.state["save"]
    assert own["id"] != kept["id"] and own["origin"] == kept["origin"] and "borrowed" not in own
    forgotten = [(each["forget"], each["record"]) for each in sent if "forget" in each]
    assert forgotten == [(kept["id"], kept["record"])]


def test_a_bare_record_is_asked_about(clock):
    table = cw.play(COMPUTER_WON)
    assert table.game.over and table.scene is None and "Seat 1: 9♠" in page_text(table)
    select(table, "seat-0", "sharp")
    push(table, "Open the game")
    assert "Zuzu won!" in table.bridge.state["spoken"]

    menu(table, "Record")
    push(table, "Open it", {"record": TWO_PEOPLE})
    push(table, "Open the game")
    assert table.table.seating.computers == [None, None]
    assert not any(face for zone in table.scene.zones[-2:] for face in zone.faces)


def test_what_the_table_copies_carries_its_seating():
    first = cw.play(cw.Matatu(5, players=3), [None, "beginner"], names=["Team Red", "Team Blue"])
    menu(first, "Record")
    line = json.dumps(first.bridge.page).split('"data-copy": "')[1].split('"')[0]
    seating = cw.play(line).table.seating
    assert seating.names == ["Team Red", "Team Blue", "Beginner"] and seating.people == [0, 1]


def test_a_bad_pasted_record_is_explained_and_the_game_kept():
    table = cw.play(game := cw.Matatu(42))
    menu(table, "Record")
    assert fields(table)["record"] == ""
    push(table, "Open it", {"record": "<b>hello</b>"})
    assert table.game is game and "<b>hello</b>" in page_text(table)


def test_hand_in_asks_the_name_once_and_has_the_browsers_mark(clock):
    table = won()
    stored(table, settings={"mark": "k3x9q2"})
    choose(table, clock, "Hand in")
    push(table, "Hand in", {"name": " "})
    assert "Type your name" in page_text(table)
    push(table, "Hand in", {"name": "Ученик 1"})
    push(table, "Close")
    push(table, "Result")
    choose(table, clock, "Hand in")
    line = table.hand_in("Ученик 1")
    assert json.dumps(line) in json.dumps(table.bridge.page)
    seating = cw.load(line).seating
    assert (seating.name, seating.seat, seating.mark) == ("Ученик 1", 0, "k3x9q2")


@pytest.mark.parametrize("beaten, following", [("beginner", "sharp"), ("expert", None)])
def test_a_win_leads_to_the_next_opponent_up(beaten, following, clock):
    games = (cw.Matatu(deal, rules="uganda") for deal in range(1, 50))
    played = (play_out(game, cw.bot("sharp"), cw.bot("random")) for game in games)
    game = next(game for game in played if game.winners == [0])
    table = cw.play(" ".join(game.words(named_seating([None, beaten], ["Student 1"]))))
    for _ in range(3):
        clock.ring()
    assert any("Harder" in words for words in ready_choices(table)) == bool(following)
    if following:
        choose(table, clock, "Harder: Zuzu")
        seating = table.table.seating
        assert (seating.computers, seating.names[0]) == ([None, following], "Student 1")
        assert table.game.options == game.options and not table.game.move_number


def test_a_locked_table_keeps_to_its_deal(clock):
    table = hosted_table(cw.Matatu(42), locked=True)
    press(table, "Escape")
    choose(table, clock, "Play again")
    push(table, "Menu")
    assert table.game.deal == 42 and "Another game" not in page_text(table)


def test_a_game_that_ends_twice_is_known_as_one_game(clock, monkeypatch):
    table, sent = cw.play(cw.CardMatch(3)), []
    monkeypatch.setattr(table.bridge, "send", sent.append)
    order = sorted(range(52), key=lambda at: table.game.view().key(table.game.cards[at]))
    for at in order:
        click(table, at)
    press(table, "u")
    click(table, order[-1])
    assert table.game.over
    first, second = [message["result"] for message in sent if "result" in message]
    assert second == {"game": "card-match", "against": "", "won": True, "origin": first["origin"]}
    assert first == second | {"overPar": -15.4}
