import os
import random
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support.examples import SOURCES, registered
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.table.cursor import targets_in

ROOT = Path(__file__).parents[2]
every_example = pytest.mark.parametrize("name", SOURCES)


def play_by_pointing(you, dice):
    """Returns all that the table said."""
    said = []
    while not (you.scene.dialog and you.scene.dialog.kind == "result"):
        scene = you.scene
        said += [say(line) for line in (scene.note, scene.status, *scene.recent) if line]
        assert not you.table.fault
        if you.delay is not None:
            you.wake()
        elif scene.dialog:
            said += [say(choice.label) for choice in scene.dialog.choices]
            you.do("choose", 0)
        else:
            you.click(dice.choice(targets_in(scene)))
    return said


@every_example
def test_an_example_passes_the_checker(name):
    with registered(SOURCES[name]) as rules:
        assert cw.check_game(rules, games=5).problems == []


@every_example
def test_a_match_of_an_example_is_played_undone_and_dealt_again_on_the_table(name):
    with registered(SOURCES[name]) as rules:
        table = table_for(cw.Match(rules(4, players=3), to=2), [None, "random"])
        said = play_by_pointing(Person(table), random.Random(1))
        assert not [line for line in said if "@" in line or "{" in line]
        assert cw.load(table.hand_in("Student 1")).winner == table.game.winner is not None
        table.game.undo()
        assert not table.game.over and rules.name.replace("-", " ") in str(table.game).lower()
        assert type(table.game.new_deal().game) is rules


def test_go_fish_is_told_with_the_players_names():
    with registered(SOURCES["go_fish"]) as rules:
        you = Person(rules(1, players=3), "random")
        card = you.scene.own_zone().faces[0]
        assert say(you.click(card).dialog.choices[1].label) == f"Ask Bruno for {card.rank}s"
        you.do("choose", 1)
        assert you.log()[0].startswith(f"You: Ask Bruno for {card.rank}s. ")


def test_house_rules_are_obeyed_by_moves_points_refusals_and_records():
    with registered(SOURCES["kings"]) as kings:
        game = kings.setup(["KH 10S 8H QS 3C", "2H 4C"], top="9H", cut_suit="D")
        assert (
            game.moves() == ["KH", "10S", "8H", "draw"]
            and game.view().points([game.hands[0][3]]) == 50
        )
        game.play("KH")
        game.play("2H")
        assert cw.load(game.record()).view().penalty == 6
        with pytest.raises(cw.IllegalMove, match="or draw 6 cards"):
            game.play("10S")
        game.replay(["8H"])
        assert game.turn == 1 and cw.Matatu(1).specials.picks(game.hands[0][0]) == 0


def test_a_house_rule_that_forbids_a_card_is_named():
    source = SOURCES["kings"].replace('card.rank == "10" or', 'card.rank != "5" and')
    with registered(source) as rules, pytest.raises(cw.IllegalMove, match="house rule"):
        rules.setup(["5H 3C", "4C"], top="9H", cut_suit="D").play("5H")


def test_running_the_cell_again_replaces_the_class():
    with registered(SOURCES["high_card"]) as first, registered(SOURCES["high_card"]) as second:
        assert type(cw.load(first(1).record())) is second
        assert [box.title for box in GAMES.boxes].count("High Card") == 1
    with pytest.raises(cw.BadRecord, match="First run .* high_card.py"):
        cw.load(first(1).record())


@pytest.mark.parametrize(
    "example, old, new, cause",
    [
        ("kings", '    name = "kings"\n', "", "needs a name of its own"),
        ("kings", '"kings"', '"My Kings"', "lower case"),
        ("kings", '"kings"', '"matatu"', "built-in"),
        ("kings", "(cw.Matatu)", "", "above a class"),
        ("kings", '"pick 4"', '"draw 4"', '"draw 4" is not an effect'),
        ("kings", '"K":', '"King":', '"King" is neither a rank'),
        ("kings", "50", '"fifty"', "points of a card"),
        ("high_card", "def legal_moves", "def moves", "list the moves in legal_moves"),
        ("high_card", "def apply", "def make_move", "needs a method called apply"),
        ("high_card", '{"players"', '{"seats"', 'cannot be called "seats"'),
    ],
)
def test_a_slip_in_the_class_is_named(example, old, new, cause):
    source = SOURCES[example].replace(old, new)
    with pytest.raises(ValueError, match=cause), registered(source) as rules:
        rules(1)


def test_a_mistake_in_the_middle_of_a_move_leaves_the_game_as_it_was():
    source = SOURCES["high_card"].replace("self.next_turn()", "self.next_turn(1 / 0)")
    with registered(source) as rules:
        table = table_for(rules(1), "random")
        dialog = Person(table).click(("hand 0", 0)).dialog
        assert dialog.kind == "fault" and isinstance(table.fault, ZeroDivisionError)
        assert table.game.view().hand_sizes == [5, 5] and table.game.trick == []


PLAY_THEM = """
import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.table.chair import Chair
from cardwidgets.table.sitting import named_seating
from cardwidgets.table.table import Table
import kings, high_card, go_fish, crazy_eights

for box in GAMES.boxes[3:]:
    for players in 2, 4:
        game = box.rules()(7, players=players)
        table = Table(game, named_seating([None] + [box.opponents[0]] * (game.players - 1)))
        chair, now = Chair(table), 0
        while not table.game.over:
            for command in "hint", "enter":
                now += 1000
                chair.press(now, command)
            chair.tick(now + 900)
            assert not table.fault, table.fault
        print(table.hand_in("A"), cw.load(game.record()).winner, say(chair.sight.log(1)[0][1]))
"""


@pytest.mark.slow
def test_the_examples_play_the_same_from_a_wheel_and_on_micropython(tmp_path):
    for name, source in {**SOURCES, "play_them": PLAY_THEM}.items():
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    micropython = shutil.which("micropython")
    assert micropython, "MicroPython was not found: scripts/test installs it."
    printed = []
    for python in [sys.executable, "-S"], [micropython]:
        alone = os.environ | {"PYTHONPATH": "", "MICROPYPATH": "", "PYTHONUTF8": "1"}
        run = subprocess.run(
            [*python, "play_them.py"], cwd=tmp_path, env=alone, capture_output=True
        )
        assert run.returncode == 0, run.stdout[-500:] + run.stderr
        printed.append(run.stdout.decode().splitlines())
    assert printed[0] == printed[1] and len(printed[0]) == 8


def test_a_game_with_no_hands_is_told_without_them():
    source = (
        SOURCES["high_card"]
        + """
    def start(self):
        self.stock, self.row = self.pile("stock", self.shuffled()), self.pile("row", face_up=True)

    def legal_moves(self):
        return ["draw"]

    def apply(self, move):
        self.draw(self.stock, self.row)
"""
    )
    with registered(source) as rules:
        table = table_for(rules(1), "random")
        scene = Person(table).do("stock")
        assert say(scene.note) == f"You turned up {table.game.row[0].shown()}."
        assert scene.panels[0].figures == [("score", 0)]
