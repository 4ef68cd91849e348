import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import cardwidgets as cw
import cardwidgets.games.own
import cardwidgets.table
from cardwidgets.engine.cards import Card
from cardwidgets.engine.words import say
from cardwidgets.table.menus import house_rules, main_options, opponents

for box in cardwidgets.games.BUILT_IN:
    box.rules()  # a game's words come with its folder

PACKAGE = Path(cardwidgets.table.__file__).parents[1]
ENTRIES = [
    line.split(": ", 1)
    for path in PACKAGE.rglob("words.txt")
    for line in path.read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]


CODES = {code for code, _ in ENTRIES}
MENU_KEYS = {code for code in CODES if "=" in code or code.startswith("option-")}
TREES = {
    path: ast.parse(path.read_text(encoding="utf-8"))
    for folder in (PACKAGE, PACKAGE.parent / "micropython" / "handheld")
    for path in folder.rglob("*.py")
}
# Tuples that start with one of these are a place on the table, an option's values, and the like.
NO_MESSAGES = {"", "c64", "expert", "grid", "joker", "result", "standard", "stock", "wins"}


def texts_in(node):
    """What an expression such as `"won" if winner else "tie"` may come to."""
    if isinstance(node, ast.IfExp):
        return texts_in(node.body) + texts_in(node.orelse)
    assert not (isinstance(node, ast.BinOp) and "'" in ast.unparse(node)), "a code was joined up"
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def codes_used(path):
    """The first value of each refusal, and where messages are made, of each tuple."""
    part = path.relative_to(PACKAGE.parent).as_posix()
    makes_messages = re.match(r"cardwidgets/(engine|table|games)/(?!.*(walk|coach|rank|par))", part)
    for node in ast.walk(TREES[path]):
        if isinstance(node, ast.Call) and node.args:
            if getattr(node.func, "id", "") in ("Refusal", "IllegalMove", "BadRecord"):
                yield from (text for text in texts_in(node.args[0]) if " " not in text)
        elif makes_messages and isinstance(node, ast.Tuple) and node.elts:
            is_a_list = node.elts[1:] and all(isinstance(e, ast.Constant) for e in node.elts)
            yield from () if is_a_list else texts_in(node.elts[0])


def test_every_code_has_words():
    used = {code for path in TREES for code in codes_used(path)}
    assert len(used) > 120 and used - CODES - NO_MESSAGES == set()


def test_all_words_have_a_code_that_a_search_finds():
    nodes = [node for tree in TREES.values() for node in ast.walk(tree)]
    written = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert CODES - MENU_KEYS - written == set()


def test_all_of_the_menus_words_are_for_something_that_a_menu_offers():
    offered = [("match", [None, "wins", "knockout", "points"])]
    for box in cardwidgets.games.BUILT_IN:
        offered += main_options(box) + house_rules(box) + [("opponent", opponents(box))]
    keys = {f"{option}={value}" for option, values in offered for value in values}
    keys |= {f"about-{key}" for key in keys} | {f"option-{option}" for option, _ in offered}
    assert MENU_KEYS - keys == set()


def test_an_unknown_code_is_an_error_but_a_sentence_is_said():
    with pytest.raises(KeyError, match="no-such-code"):
        say(("no-such-code",))
    assert say("pass") == "pass" and say(("pass",)) == "Pass"
    assert str(cw.IllegalMove("Follow {suit}!")) == "Follow {suit}!"


def test_no_two_files_give_words_for_one_code():
    assert [code for code, count in Counter(code for code, _ in ENTRIES).items() if count > 1] == []


def test_every_line_is_found_whole():
    assert len(ENTRIES) > 200
    for code, line in ENTRIES:
        full, *_, brief = (line + " | " + line).format(*"abcde").split(" | ")
        assert (say((code, *"abcde")), say((code, *"abcde"), brief=True)) == (full, brief)


def test_players_see_pips_and_programs_see_what_they_type():
    refusal = cw.IllegalMove("follow", Card("5D"), ("hearts",), ("a-queen",))
    assert say(refusal.args) == "5♦ does not follow hearts or a Queen."
    assert str(refusal) == "5D does not follow hearts or a Queen."
