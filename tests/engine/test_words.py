from collections import Counter
from pathlib import Path

import cardwidgets as cw
import cardwidgets.games.own
import cardwidgets.table
from cardwidgets.engine.cards import Card
from cardwidgets.engine.words import say

for box in cardwidgets.games.BUILT_IN:
    box.rules()  # a game's words come with its folder

PACKAGE = Path(cardwidgets.table.__file__).parents[1]
ENTRIES = [
    line.split(": ", 1)
    for path in PACKAGE.rglob("words.txt")
    for line in path.read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]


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
