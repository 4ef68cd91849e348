import pytest
from support.examples import SOURCES, registered

import cardwidgets as cw
from cardwidgets.analysis import checker

PLAY = "self.transfer(card, self.hands[self.turn], self.trick)"
SHOW = """
    def show(self, player):
        view = super().show(player)
        view.extra = {}
        return view

    def legal_moves"""


def showing(value):
    return "\n    def legal_moves", SHOW.format(value)


MISTAKES = {
    "vanished": (PLAY, "self.hands[self.turn].remove(card)", "vanished after the move"),
    "appeared": (PLAY, "self.trick.append(card)", "came from nowhere"),
    "untold": (PLAY, "self.hands[self.turn].remove(card); self.trick.append(card)", "without the"),
    "whole hand": (*showing("self.hands"), "view.extra names"),
    "in a sentence": (*showing('f"Next is {self.stock[0]}."'), "view.extra names"),
    "worked out": (*showing("self.stock[0].colour"), "view.extra changes"),
    "the game": (*showing("self"), "holds the whole game"),
    "random": ("self.shuffled()", '__import__("random").sample(self.shuffled(), 52)', "different"),
    "stuck": ("if not any(self.hands)", "if False", "Play is stuck"),
    "shadow": ("return self.hands[self.turn][:]", 'self.apply = str; return ["x"]', "hides the"),
    "error": ("RANKS.index(played.rank)", "int(played.rank)", "int(played.rank)). ValueError"),
    "winner": ("self.leader()", '"me"', "The winner is 'me'"),
    "turn": ("self.next_turn()", "self.turn = -1", "no seat"),
    "new hand": (
        "self.draw(self.stock, self.hands[seat], 5)",
        "self.hands[seat] = self.stock[:5]",
        "replaced",
    ),
    "a set": ("return self.hands[self.turn][:]", "return tuple(self.hands[self.turn])", "a list"),
}


def report_on(source, tmp_path, games=4):
    path = tmp_path / "mine.py"
    path.write_text(source)
    with registered(source, path) as rules:
        report = cw.check_game(rules, games)
        for problem in report.problems:
            assert "different" in problem.words or cw.load(problem.record).name == rules.name
    return report


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_found_and_shown_by_a_record(mistake, tmp_path):
    old, new, words = MISTAKES[mistake]
    assert old in SOURCES["high_card"]
    report = report_on(SOURCES["high_card"].replace(old, new), tmp_path)
    assert words in str(report) and "cardwidgets 3 high-card" in report._repr_html_()


def test_a_game_that_never_ends(tmp_path):
    source = SOURCES["high_card"] + "\n    def apply(self, card):\n        self.next_turn()\n"
    assert "Is self.finish() ever called?" in str(report_on(source, tmp_path, 1))


def test_an_endless_loop_is_stopped_at_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "_SECONDS_A_MOVE", 1)
    source = SOURCES["high_card"].replace("self.next_turn()", "while card: self.turn += 0")
    assert "in apply(): while card" in str(report_on(source, tmp_path))


def test_the_built_in_games_pass():
    for rules in cw.Matatu, cw.CardMatch, cw.MatchingCards:
        assert "passed 2 games" in str(cw.check_game(rules, games=2))


def test_what_cannot_be_checked_is_named():
    class Mine(cw.Matatu):
        effects = {"K": "skip"}

    assert "Put @cw.game" in str(cw.check_game(Mine))
    with pytest.raises(TypeError, match="class of a game"):
        cw.check_game(cw.Matatu(1))
    with pytest.raises(ValueError, match="no option called"):
        cw.check_game(cw.Matatu, colour="red")
