from pathlib import Path

import pytest
from support.examples import SOURCES, registered

import cardwidgets as cw
from cardwidgets.analysis import checker

PLAY = "self.transfer(card, self.hands[self.turn], self.trick)"
DEAL = "self.draw(self.stock, self.hands[seat], 5)"
EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))


def showing(value):
    return "\n    def legal_moves", f"\n{show(f'view.extra = {value}')}\n    def legal_moves"


def method(heading, *lines):
    return f"    def {heading}:\n" + "".join(f"        {line}\n" for line in lines)


def show(line):
    return method("show(self, player)", "view = super().show(player)", line, "return view")


def start(line):
    return method("start(self)", "super().start()", line)


def apply(*lines):
    return method("apply(self, card)", "super().apply(card)", *lines)


def why_not(words):
    return method("why_not(self, move)", f"return {words}")


def changed(*parts):
    """High Card, with these methods and attributes in a subclass."""
    heading = '\nLOG = []\n@cw.game\nclass Changed(HighCard):\n    name = "changed"\n'
    return SOURCES["high_card"] + heading + "".join(parts)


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
    "new hand": (DEAL, "self.hands[seat] = self.stock[:5]", "replaced"),
    "one hand for all": (DEAL, "self.hands[seat] += self.stock[:5]", "dealt more than once"),
    "shuffled for each": (DEAL, "self.hands[seat] += self.shuffled()[:5]", '"hand 0" and in "hand'),
    "left in the stock": (DEAL, "self.hands[seat].append(self.stock[seat])", 'is in "stock" and'),
    "a set": ("return self.hands[self.turn][:]", "return tuple(self.hands[self.turn])", "a list"),
}


def report_on(source, tmp_path, games=4):
    path = tmp_path / "mine.py"
    path.write_text(source, encoding="utf-8")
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


POINTS = "[sum(card.points for card in hand) for hand in self.hands]"
NEXT = "self.hands[(player + 1) % self.players]"
KEPT = show("view.status = self.kept")
IN_FULL = "{'S': 'Spades', 'H': 'Hearts', 'D': 'Diamonds', 'C': 'Clubs'}[self.stock[0].suit]"
FACE_DOWN = (
    'self.column = self.pile("column", self.stock[:3], True, "column", 2); del self.stock[:3]'
)
SECRETS = {
    "the stock": (show('view.piles["stock"] = self.stock[:]'), "view.piles names"),
    "one card of it": (show('view.piles["stock"][0] = self.stock[0]'), "view.piles names"),
    "a hand": (show(f"view.hand = view.hand + {NEXT}"), "view.hand names"),
    "a covered card": (start(FACE_DOWN) + show("view.top = self.column[0]"), "view.top names"),
    "scores, shown": (show(f"view.scores = {POINTS}"), "view.scores changes"),
    "scores, at the deal": (start(f"self.scores = {POINTS}"), "Everyone sees the scores"),
    "scores, in a move": (apply(f"self.scores = {POINTS}"), "Everyone sees the scores"),
    "sizes": (show(f"view.hand_sizes = {POINTS}"), "view.hand_sizes changes"),
    "options": (show("view.options['next'] = self.stock[0].rank"), "view.options changes"),
    "winner": (show(f"view.winner = {POINTS}.index(max({POINTS}))"), "view.winner changes"),
    "status": (show("view.status = self.stock[0].shown()"), "view.status names"),
    "one seat's": (show("view.x = player == 1 and self.stock[0]"), "Seat 1 is given"),
    "while waiting": (show("view.x = player != self.turn and self.stock[0]"), "view.x names"),
    "kept at the deal": (start("self.kept = self.stock[0].shown()") + KEPT, "view.status names"),
    "the whole order": (start("self.kept = self.shuffled()") + KEPT, "view.status names"),
    "deal number": (show("view.status = f'Deal {self.deal}'"), "depends on the deal number"),
    "a method": (show("view.peek = self.legal_moves"), "holds the whole game"),
    "a function": (show("view.peek = lambda: self.stock[0]"), "holds the whole game"),
    "apply": (apply("return self.stock[0]"), "the text from apply() names"),
    "apply, with a pip": (apply("return f'Next is {self.stock[0].shown()}.'"), "apply() names"),
    "apply, in full": (apply(f"return self.stock[0].rank + ' of ' + {IN_FULL}"), "apply() names"),
    "apply, once": (apply("return self.move_number == 7 and self.stock[-1]"), "apply() names"),
    "a drawn card": (
        apply(
            "if self.move_number < 3: self.draw(self.stock, self.hands[0])",
            "if self.move_number < 3: self.draw(self.hands[0], self.taken)",
            "return f'Away went {self.taken[-1]}' if self.taken else None",
        ),
        "apply() names",
    ),
    "moves": (
        method(
            "legal_moves(self)",
            "return [f'{c}:{self.stock[0].suit}' for c in super().legal_moves()]",
        )
        + method("apply(self, move)", "super().apply(move.split(':')[0])"),
        "view.moves changes",
    ),
    "a refusal": (why_not("f'Wait for {self.stock[0]}'"), "why_not() names"),
    "a telling refusal": (
        why_not("'In the stock' if move in self.stock else 'No'"),
        "why_not() ch",
    ),
}
NOT_KEPT = {
    "on the class": ("    count = 0\n" + apply("self.count += 1"), "self.count was not the same"),
    "in __init__": (
        method("__init__(self, *a, **k)", "self.log = []", "super().__init__(*a, **k)")
        + apply("self.log.append(card)"),
        "self.log was not the same",
    ),
    "made on first use": (apply("self.n = getattr(self, 'n', 0) + 1"), "self.n was not the same"),
    "a class's list": (
        "    log = []\n" + apply("self.log.append(card)") + show("view.status = len(self.log)"),
        "view.status was not the same",
    ),
    "a global": (apply("LOG.append(1); self.scores[0] = len(LOG)"), "in a global variable"),
    "dice in a move": (apply("self.scores[0] = __import__('random').random()"), "never use random"),
    "changed by looking": (show("self.hands[player].sort()"), "Just looking at the game changed"),
    "a last view": (show("view.status = view.hand[0] if self.over else ''"), "the finished game"),
}


@pytest.mark.parametrize("mistake", SECRETS | NOT_KEPT)
def test_all_that_a_seat_is_given_and_all_that_undo_must_keep_is_checked(mistake, tmp_path):
    parts, words = (SECRETS | NOT_KEPT)[mistake]
    report = report_on(changed(parts), tmp_path, 6)
    assert any(words in problem.words for problem in report.problems), report
    assert "No view leaked" not in str(report)


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (apply("return f'It is {card}.'"), "apply() names"),
        (apply("return self.heap[-1] if self.heap else None"), "self.turn_up()"),
        (show("view.history = self.history"), "the move in view.history names"),
        (show("view.transfers = self.transfers(self.claimant)"), "view.transfers names"),
        (show("view.status = len({card.suit for card in self.claimed + self.heap})"), "changes"),
    ],
)
def test_cards_played_face_down_stay_secret(parts, words, tmp_path):
    (source,) = [path.read_text(encoding="utf-8") for path in EXAMPLES if path.stem == "cheat"]
    source += '\n@cw.game\nclass Telling(Cheat):\n    name = "telling"\n' + parts
    report = report_on(source, tmp_path, 6)
    assert any(words in problem.words for problem in report.problems), report


ASKING = method(
    "legal_moves(self)",
    "return [f'{c}:I want {w}' for c in super().legal_moves() for w in ('QS', '2C')]",
)
HONEST = {
    "a card in the rules": show("view.status = 'Avoid the Q♠, and the 2 of clubs.'"),
    "a card in apply's words": apply("return 'Beware of QS'"),
    "a refusal that repeats the move": why_not("f'You cannot play {move}, or {move.rank}s.'"),
    "asking for a card": ASKING
    + method("apply(self, move)", "super().apply(move.split(':')[0])", "return move.split(':')[1]"),
    "cards not yet seen": show("view.out = sorted(self.stock + sum(self.hands, []))"),
    "one's own hand": show("view.status = sum(card.points for card in view.hand)"),
    "a card that was turned up": apply("self.turn_up(self.stock, 0)", "return self.stock[0]"),
    "scores at the end": apply("if self.over: self.scores[0] = self.stock[0].points"),
    "set before it is used": apply("self.last = card"),
    "a cache": "    cache = {}\n" + apply("self.cache[card] = card.points"),
    "two decks": start("self.stock += self.shuffled()"),
}


@pytest.mark.parametrize("kind", HONEST)
def test_an_honest_game_passes(kind, tmp_path):
    report = report_on(changed(HONEST[kind]), tmp_path, 6)
    assert report.problems == [] and "No view leaked." in " ".join(str(report).split())


@pytest.mark.parametrize(
    ("parts", "place"),
    [
        (start("self.kept = self.stock[-1].suit + ' are trumps'") + KEPT, "view.status"),
        (apply("return f'The next card is {self.stock[0].colour}.'"), "the text from apply()"),
        (apply(f"self.scores = {POINTS}", "return f'They count {self.scores}.'"), "apply()"),
    ],
)
def test_a_fact_announced_on_purpose_passes_and_is_pointed_out(parts, place, tmp_path):
    report = report_on(changed(parts), tmp_path, 6)
    shown = " ".join(str(report).split())
    assert report.problems == [] and place in shown and "No view leaked" not in shown


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_pass_with_nothing_to_point_out(path, tmp_path):
    report = report_on(path.read_text(encoding="utf-8"), tmp_path, 5)
    assert "No view leaked." in " ".join(str(report).split())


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
