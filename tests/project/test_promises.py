"""What programs call and what users have stored keep working in every release."""

import inspect
import json
import re
from pathlib import Path

import pytest
from support.examples import registered

import cardwidgets as cw
from cardwidgets.cli import build_parser
from cardwidgets.table.players import player_names

DATA = Path(__file__).parents[1] / "data"
PROMISED = (DATA / "public_surface.txt").read_text().splitlines()


def arguments_of(name):
    thing = getattr(cw, name)
    if isinstance(thing, type) and issubclass(thing, (Exception, cw.Card, cw.View)):
        return  # a program does not make these
    for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
        if parameter.kind is not parameter.VAR_KEYWORD:
            where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
            needed = "required" if parameter.default is parameter.empty else "optional"
            yield f"argument {name} {parameter.name} {where} {needed}"
    for option in getattr(thing, "choices", ()):
        yield f"argument {name} {option} keyword optional"


def surface():
    for name in cw.__all__:
        yield f"name {name}"
        yield from arguments_of(name)
    for name in player_names():
        yield f"bot {name}"
    for command, parser in build_parser()._subparsers._group_actions[0].choices.items():
        for action in parser._actions:
            yield f"flag {command} {(action.option_strings or [action.dest])[-1]}"


def test_names_arguments_and_flags_are_exactly_those_promised():
    """Add to the file when the surface grows. Nothing may leave it."""
    assert sorted(surface()) == sorted(line for line in PROMISED if not line.startswith("has "))


@pytest.mark.parametrize("line", [line for line in PROMISED if line.startswith("has ")])
def test_promised_attributes_exist(line):
    expression, _, names = line.removeprefix("has ").rpartition(": ")
    thing = eval(expression, {"cw": cw})
    assert [name for name in names.split() if not hasattr(thing, name)] == []


def test_records_of_format_1_open_whole():
    for frozen in json.loads((DATA / "records_1.json").read_text()):
        game = cw.load(frozen["record"])
        cards = game.hands[0] + game.hands[1] + game.stock if game.name == "matatu" else game.cards
        assert (" ".join(cards), game.over, game.winner, game.turn) == (
            frozen["cards"],
            frozen["over"],
            frozen["winner"],
            frozen["turn"],
        )
        assert len(game.played) == frozen["moves"]


def test_a_deal_number_always_gives_the_same_deal():
    for frozen in json.loads((DATA / "deals_1.json").read_text()):
        game = getattr(cw, frozen["game"])(frozen["deal"], **frozen["options"])
        if game.name == "matatu":
            assert (
                " ".join([*game.hands[0], *game.hands[1], game.cut_card, *game.stock])
                == frozen["cards"]
            )
        else:
            assert " ".join(game.cards) == frozen["cards"]


def facts_of(game):
    seating = game.seating and {"mark": "", **vars(game.seating)}
    deal = game.game if isinstance(game, cw.Match) else game
    return {
        "over": game.over,
        "winner": game.winner,
        "turn": game.turn,
        "moves": len(game.history),
        "scores": game.scores,
        "piles": {pile.name: " ".join(pile.cards) for pile in deal.piles_and_hands},
        "seating": seating,
    }


def test_records_of_format_2_open_whole():
    for frozen in json.loads((DATA / "records_2.json").read_text()):
        game = cw.load(frozen.pop("record"))
        frozen["seating"] = frozen["seating"] and {"mark": "", **frozen["seating"]}
        assert facts_of(game) == facts_of(cw.load(" ".join(game.words(game.seating)))) == frozen


def test_records_of_format_3_open_whole_and_are_written_the_same():
    samples = json.loads((DATA / "records_3.json").read_text(encoding="utf-8"))
    with registered("\n".join(samples["own games"])):
        for frozen in samples["records"]:
            game = cw.load(frozen["record"])
            written = " ".join(game.words(game.seating))
            # The samples have the name before the mark, which is now written first.
            assert written == re.sub(r"(name=\S+) (from=\S+)", r"\2 \1", frozen["record"])
            assert {"record": frozen["record"], "winners": game.winners, **facts_of(game)} == frozen
