"""Every notebook runs as it is handed out, and every lesson with the teacher's solutions."""

import re

import nbformat
import pytest
from support import notebooks
from support.notebooks import LESSONS, NOTEBOOKS, code_cells, exercises, read, text_of

from cardwidgets.deploy import addons
from cardwidgets.lessons import _CHECKS

# Tempting mistakes, and words from the help that each should get.
WRONG = {
    "1a": [
        ('playable = "5H 9C"', "1 more"),
        ('playable = "5H 9C AD KS"', "KS does not follow hearts or a 9"),
        ('playable = "5H QH"', "QH is not in your hand"),
        ('playable = "five"', "not a card"),
        ("playable = 5", "as text"),
    ],
    "1b": [('playable = "5H AS"', "5H does not follow clubs")],
    "1c": [('playable = "2C AH"', "AH cannot answer a penalty"), ('playable = ""', "1 more")],
    "1d": [
        (
            "def can_play(card, view):\n    if view.penalty: return card.rank == '2'\n"
            "    return card.rank in ('A', view.top.rank) or card.suit == view.top.suit",
            "view.top = A",
        ),
        (
            "def can_play(c, view): return c.rank in ('A', view.top.rank) or c.suit == view.suit",
            "cannot answer a penalty",
        ),
        ("def can_play(card, view): return card.rnak", "The line was: def can_play"),
        ("def can_play(card, view): print", "gave back nothing"),
        ("def can_play(card, view): return 'yes'", "True or False"),
        ("def can_play(card, view): return card.rank == 'A' or '2'", "both sides of any `or`"),
        ("def can_play(card, view): return card.Suit == view.suit", "Did you mean suit?"),
        ("def can_play(card, view): return card.rank == A", "Text needs quotes"),
        ("can_play = True", "the function itself"),
    ],
    "1e": [
        ("def test_penalty(rule): pass", "0 of 3"),
        ("def test_penalty(rule): assert rule(owing.view(), '2C')", "the card first"),
        ("def test_penalty(rule): assert False", "fails a rule that is correct"),
        (
            "def test_penalty(rule):\n    for card in ('AH', '5H'):\n"
            "        assert not rule(card, owing.view())",
            "refuses even a 2",
        ),
    ],
    "2a": [
        ("level_2_chance = 4 / 52", "its own partner"),
        ("level_2_chance = 3 / 52", "still face down"),
        ("level_2_chance = 0.06", "three decimal places"),
        ("level_2_chance = 3 // 51", "throws the fraction away"),
        ("level_2_chance = 5.9", "between 0 and 1"),
        ("level_2_chance = '3/51'", "no quotes"),
        ("level_2_chance = float('nan')", "is a number"),
    ],
    "2b": [
        ("def level_3(a, b): return a.rank == b.rank or a.colour == b.colour", "are a pair"),
        ("def level_3(a, b): return a == b", "are not a pair"),
    ],
    "2c": [
        ("shapes_chances = [15 / 47, 11 / 47, 3 / 47]", "Level 1"),
        ("shapes_chances = [11 / 47, 15 / 47, 4 / 48]", "Level 3"),
        ("shapes_chances = 11 / 47", "list of three"),
    ],
    "3a": [("orders = 52**52", "used again"), ("orders = factorial(51)", "Carry on to 52")],
    "3b": [("steps = 65535", "out by one"), ("steps = 0", "While the seed")],
    "3c": [
        ("def suspects(seen): return []", "leaves out"),
        ("def suspects(s): return [n for n in deals if deals[n][0] == s[0]]", "includes deal"),
        ("def suspects(seen): return [seen]", "list of deal numbers"),
    ],
    "4a": [("fewest = 52", "turns two"), ("fewest = 41", "How many pairs")],
    "4b": [
        ("def saved_per_card(a, b): return average[a] - average[b] / (b - a)", "need brackets"),
        ("def saved_per_card(a, b): return average[a] - average[b]", "whole saving"),
        ("def saved_per_card(a, b): return (average[b] - average[a]) / (b - a)", "sign"),
    ],
    "4c": [
        ("def memory_like(tries): return average[tries]", "has no such key"),
        ("def memory_like(tries): return 8", "comes closer"),
        ("def memory_like(tries): return average[8]", "one of the memory sizes"),
    ],
    "5a": [("points_left = 30", "does not count"), ("points_left = 5", "a 2 is 20")],
    "5b": [
        ("against_three = len(wins) / len(totals)", "against two cards"),
        (
            "hands = list(combinations(unseen, 3))\n"
            "against_three = sum(points(cards) >= 18 for cards in hands) / len(hands)",
            "ties",
        ),
    ],
    "5c": [
        ("def should_cut(mine, size): return False", "says False"),
        ("def should_cut(mine, size): return mine < 15", "chance to win"),
    ],
    "6a": [
        ("def verdict(low, high): return 'better' if low + high > 100 else 'worse'", "inside it")
    ],
    "6b": [("games_needed = 1000", "only halves"), ("games_needed = 10,000", "no commas")],
    "6c": [
        ("def my_player(view): return view.moves[0]", "must be above 50"),
        ("def my_player(view): return view.hand[0]", "legal moves were"),
        ("def my_player(view):\n    while True: pass", "loop that never ends"),
        (
            "def my_player(view):\n    while view.penalty > 4: pass\n    return view.moves[0]",
            "loop that never ends",
        ),
    ],
    "7a": [
        ("class GrandQueens(cw.Matatu): effects = {'Q': 'ask', '8': 'none'}", "QS counts 12"),
        ("class GrandQueens(cw.Matatu): effects = {'Q': 'wild'}", "not an effect"),
        ("class GrandQueens(cw.Matatu): effects = {8: 'none'}", 'write "8" with quotes'),
        ("class GrandQueens(cw.Matatu): effects = {'Q', 'ask'}", "must be a dictionary"),
        ("class GrandQueens(cw.Matatu): effect = {'Q': 'ask'}", "only for effects"),
        ("GrandQueens = cw.Matatu()", "no brackets"),
    ],
    "7b": [
        (
            "class WildFives(cw.Matatu):\n    def follows(self, card):\n"
            "        card.rank == '5' or super().follows(card)",
            "reach a return",
        ),
        (
            "class WildFives(cw.Matatu):\n    def follows(self, card):\n"
            "        if card.rank == '5': return True",
            "reach a return",
        ),
        (
            "class WildFives(cw.Matatu):\n    def follows(self, card): return card.rank == '5'",
            "should be able to play",
        ),
        (
            "class WildFives(cw.Matatu):\n    def follows(s, card): return True",
            "should not be able",
        ),
        ("class WildFives(cw.Matatu):\n    def follows(s, c): return c.rnak", "The line was: def"),
    ],
    "7c": [("class Quick(cw.Matatu): effects = {'K': 'skip'}", "Get it below")],
    "8a": [
        ("class GentleClimb(Climb):\n    def legal_moves(self): ['pass']", "reach a return"),
        ("GentleClimb = Climb", "should be allowed on"),
        ("class GentleClimb(Climb):\n    def legal_moves(self): return []", "on an empty heap"),
    ],
    "8b": [
        ("CostlyClimb = Climb", "take one card"),
        (
            "class CostlyClimb(Climb):\n    def apply(self, move):\n"
            "        if move == 'pass': self.draw(self.stock, self.hands[self.turn], 1)",
            "the turn did not pass",
        ),
        (
            "class CostlyClimb(Climb):\n    def apply(self, move):\n"
            "        self.draw(self.stock, self.hands[self.turn], 1); super().apply(move)",
            "Only a pass should",
        ),
        ("CostlyClimb = FaultyClimb", "there are 2 of"),
        ("class CostlyClimb(Climb):\n    def legal_moves(self): return []", "stuck"),
    ],
    "8c": [
        ("def my_player(view): return view.moves[0]", "It needs 300"),
        ("def my_player(view): return view.moves", "Return one move"),
        ("def my_player(view): return 'pass'", "legal moves were"),
    ],
}
ALSO_RIGHT = {
    "1a": ['playable = ["ad:s", "9c", "5♥", "draw"]', 'playable = "5H, 9C and AD"'],
    "2a": ["level_2_chance = Fraction(1, 17)", "level_2_chance = 0.059"],
    "2b": [
        "import numpy\ndef level_3(a, b):\n"
        "    return numpy.all([a.rank == b.rank, a.colour == b.colour])"
    ],
    "2c": ["import numpy\nshapes_chances = numpy.array([11, 15, 3], 'float32') / 47"],
    "4a": ["import numpy\nfewest = numpy.int64(26)"],
    "4c": [
        "import numpy\ndef memory_like(tries):\n"
        "    gaps = abs(numpy.array(list(average.values())) - tries)\n"
        "    return numpy.array(list(average))[gaps.argmin()]"
    ],
    "5b": [
        "totals = [points(cards) for cards in combinations(unseen, 3)]\n"
        "against_three = len([total for total in totals if total > mine]) / len(totals)"
    ],
    "5c": [f"def should_cut(mine, size): return mine < {each} * size" for each in (8, 10)]
    + ["def should_cut(mine, size): return chance_to_win(mine, size) > 0.5"],
}


def by_name(path):
    return path.stem


def is_a_widget(data):
    """With no browser, a widget that has a picture of itself shows that instead."""
    pictured = "image/png" in data and re.match("<(?!Figure|IPython)", data["text/plain"])
    return pictured or "application/vnd.jupyter.widget-view+json" in data


def as_a_game(code):
    """A class gets the two lines that every game needs."""
    return re.sub(r"^(class .*?:)\s+", r'@cw.game\n\1\n    name = "tried"\n    ', code)


def right_answers(name):
    return [*ALSO_RIGHT.get(name, []), notebooks.solutions()[name]]


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=by_name)
def test_run_all_works_unsolved_and_every_exercise_can_be_solved_after_it(path, tmp_path):
    notebook = read(path)
    unsolved = exercises(notebook)
    solved = [
        nbformat.v4.new_code_cell(notebooks.answered(cell, code))
        for name, cell in unsolved.items()
        for code in right_answers(name)
    ]
    notebook.cells += solved
    notebooks.execute(notebook, tmp_path)
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert any(is_a_widget(output.get("data", {})) for output in outputs)
    for name, cell in unsolved.items():
        assert re.match(f"Exercise {name}: . (To do|Not yet)", text_of(cell))
    for cell in solved:
        assert " Right." in text_of(cell)[:25], (cell.source, text_of(cell))


@pytest.mark.slow
@pytest.mark.parametrize("path", LESSONS, ids=by_name)
def test_solutions_pass_and_wrong_answers_fail(path, tmp_path):
    notebook, expected = read(path), []
    for name, cell in exercises(notebook).items():
        tries = [(as_a_game(code), "Not yet", words) for code, words in WRONG[name]]
        tries += [(code, "Right", "") for code in right_answers(name)]
        cells = [nbformat.v4.new_code_cell(notebooks.answered(cell, code)) for code, _, _ in tries]
        at = notebook.cells.index(cell)
        notebook.cells[at : at + 1] = cells
        expected += zip(cells, tries)
    for cell in code_cells(notebook):
        cell.source = cell.source.replace('my_name = ""', 'my_name = " Student/ 1"')
    notebooks.execute(notebook, tmp_path)

    assert expected
    for cell, (code, state, words) in expected:
        assert f" {state}." in text_of(cell)[:25] and words in text_of(cell), (code, text_of(cell))
    CONCLUSIONS[path.name[7]]("\n".join(map(text_of, code_cells(notebook))), tmp_path)


# What each lesson's words say of the figures that it computes.


def figures(pattern, text):
    return [float(found.replace(",", "")) for found in re.findall(pattern, text)]


def lesson_1(text, folder):
    assert 0 < figures(r"gets ([\d.]+)% wrong", text)[0] < 50


def lesson_2(text, folder):
    counted, simulated = figures(r"\d +([\d.]+)% +\d", text), figures(r"% +([\d.]+)% ", text)
    assert counted == [49.0, 5.9, 2.0]
    assert simulated == pytest.approx(counted, abs=1)


def lesson_3(text, folder):
    assert "agree with the game: True" in text and "deals 65,535 of them" in text
    assert figures(r"could be: ([\d,]+)", text)[0] < 5


def lesson_4(text, folder):
    first, second = figures(r"Doubling .* saves (\d+)", text)
    assert first > 2 * second > 0


def lesson_5(text, folder):
    assert 45 <= figures(r"wins against (\d+)%", text)[0] <= 55
    never, always, by_map, yours = figures(r"wins (\d+) of", text)
    assert always - never > by_map - always > 0 and yours > always


def lesson_6(text, folder):
    assert figures(r"(\d+) of the 30 scored", text)[0] > 0
    widths = figures(r"is +([\d.]+) wide", text)
    assert [widths[0] / widths[1], widths[1] / widths[2]] == pytest.approx([2, 2], abs=0.3)
    assert "Your own verdict on it: better" in text
    assert "my_player" in (folder / "my_tournament.csv").read_text(encoding="utf-8")
    (saved,) = addons.read_all([folder / "Student 1.py"])
    assert b"value -= 30" in saved.content and saved.content.endswith(b"player = my_player\n")


def lesson_7(text, folder):
    usual, cruel = figures(r": ([\d.]+) moves on average", text)
    assert cruel > usual + 3 and "shorter" in text
    assert "class MyRule" in (folder / "my_rule.py").read_text(encoding="utf-8")


def lesson_8(text, folder):
    (first_seat,) = figures(r"the first seat wins (\d+)%", text)
    (skilled,) = figures(r"Right. It won (\d+) of 400", text)
    assert 0 < 2 * (first_seat - 50) < skilled / 4 - 50
    assert "class MyGame" in (folder / "my_game.py").read_text(encoding="utf-8")


CONCLUSIONS = {
    check.__name__[-1]: check
    for check in (lesson_1, lesson_2, lesson_3, lesson_4, lesson_5, lesson_6, lesson_7, lesson_8)
}


def test_every_check_has_an_exercise_a_solution_and_a_wrong_answer():
    names = [name for path in LESSONS for name in exercises(read(path))]
    assert names == list(_CHECKS) == list(notebooks.solutions()) == list(WRONG)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=by_name)
def test_notebooks_are_valid_and_clean_and_their_links_work(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert not any(cell.outputs or cell.execution_count for cell in code_cells(notebook))
    words = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", words):
        assert (path.parent / link).exists(), link


def test_the_start_page_links_to_every_notebook():
    start = (notebooks.ROOT / "notebooks" / "start.ipynb").read_text(encoding="utf-8")
    assert [path.name for path in NOTEBOOKS if f"({path.name})" not in start] == ["start.ipynb"]
