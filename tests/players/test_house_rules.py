"""The Matatu players and the coach under every switch, and under rules of someone's own."""

import random

import pytest
from support.examples import registered
from support.playing import play_out

import cardwidgets as cw
from cardwidgets.games.matatu.coach import MatatuCoach
from cardwidgets.games.matatu.expert_playouts import Playouts

sharp, beginner, expert = cw.bot("sharp"), cw.bot("beginner"), cw.bot("expert", playouts=1)


def house(*lines):
    head = "import cardwidgets as cw\n@cw.game\nclass House(cw.Matatu):\n    name = 'house'"
    return registered("\n    ".join([head, *lines]))


ONLY_SUITS = "def follows(self, card): return not self.suit or card.suit == self.suit"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_any_switches_and_any_house_rules(seed):
    dice = random.Random(seed)
    options = {
        name: dice.choice(list(allowed))
        for name, (_, allowed) in cw.Matatu.choices.items()
        if name not in ("hand", "cut_limit")
    }
    kinds = ["none", "skip", "reverse", "ask", "block", "pick 1", "pick 4"]
    effects = {rank: dice.choice(kinds) for rank in dice.sample("2378JQKA", 4)}
    effects["joker"] = dice.choice(["skip", "block", "none", "pick 5"])
    lines = [f"effects = {effects}", "points = {'Q': 0, '7': 40}", ONLY_SUITS * (seed % 2)]
    with house(*lines) as rules:
        game = rules(seed + 1, hand=4, cut_limit=dice.choice([0, 25, "none"]), **options)
        while not game.over:
            view = game.view()
            asked = [sharp, beginner] + [expert] * (len(game.played) in (3, 9))
            for player in asked:
                assert player(view) in view.moves and player.explain(view).endswith(".")
            game.play(dice.choice(asked)(view))


def test_sharp_goes_by_what_a_card_does_and_counts():
    with house("effects = {'K': 'pick 4', '2': 'none', 'Q': 'ask', 'A': 'none'}") as rules:
        assert sharp(rules.setup(["2H KH 9C 4S", "3C"], "10H", "S").view()) == "KH"
        assert sharp(rules.setup(["QS AH 9C", "3C 4C"], "10H", "S").view()) == "AH"
    position = ["7H 3S 4S", "3C 4C"], "10H", "H"
    assert sharp(cw.Matatu.setup(*position).view()) == "7H"
    with house("points = {'3': 20}") as rules:
        assert "too high" in sharp.explain(rules.setup(*position).view())


def test_no_run_is_promised_that_a_house_rule_forbids():
    position = ["8H 8S 4S", "3C 4C"], "10H", "D"
    assert "goes out" in sharp.explain(cw.Matatu.setup(*position).view())
    with house(ONLY_SUITS) as rules:
        assert "goes out" not in sharp.explain(rules.setup(*position).view())


def test_playouts_and_the_coach_play_by_the_house_rules():
    with house("effects = {'K': 'skip'}") as rules:
        game = rules.setup(["KH 4H", "3C 4C"], "10H", "S", deal=1)
        game.play("4H")
        coach = MatatuCoach(game, 0, ["Student 1", "Student 2"])
        coach.think()
        assert coach.mistakes[0].better == "KH"
    with house("def follows(self, card): return True") as rules:
        trial = Playouts(rules.setup(["5H 9C", "3C"], "10H", "S").view())
        list(trial.run(trial.guesser.view.moves[:1], 30))
        assert trial.chance("5H") == 0  # any last card can be played


def test_expert_manages_with_a_class_that_has_been_replaced():
    @cw.game
    class Loose(cw.Matatu):
        name = "loose"

        def follows(self, card):
            return True

    cw.game(type("Strict", (cw.Matatu,), {"name": "loose"}))
    assert play_out(Loose(1, hand=4), expert, expert).over
