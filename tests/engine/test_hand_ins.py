import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.table.sitting import tidy_name


def test_a_hand_in_tells_who_sat_where_and_what_help_they_had():
    table = table_for(cw.Matatu(42, players=3), ["sharp", lambda view: "draw"])
    Person(table).press("h", "d", "u")
    assert table.hand_in("Student 1") == (
        "cardwidgets 3 matatu deal=42 players=3 rules=c64 name=Student_1 seat=0 "
        "names=Student_1+Sharp+Computer seats=person+sharp+%2AComputer hints=1 undos=1 moves=0"
    )
    game = cw.load(table.hand_in("Student 1"))
    assert game.record() == table.game.record() and cw.load(game.record()).seating is None
    assert (game.seating.seat, game.seating.computers) == (0, [None, "sharp", "*Computer"])


@given(st.text(st.characters(codec="utf-8"), max_size=60) | st.sampled_from(["O’Neil", "moves=3"]))
def test_any_name_comes_back_whole(name):
    line = table_for(cw.MatchingCards(1)).hand_in(name)
    assert not re.search(r"[,;|\t\n\"'<>*]", line)
    assert cw.load(f'"{line[:60]}\n{line[60:]}"').seating.name == tidy_name(name)


def test_among_several_people_no_seat_is_guessed():
    table = table_for(cw.CardMatch(1, players=3), None, ["Team Red", "Team Blue"])
    seat_of = lambda *who: cw.load(table.hand_in(*who)).seating.seat  # noqa: E731
    assert [seat_of("Team Blue"), seat_of("Student 1"), seat_of("Student 1", 2)] == [1, None, 2]


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("seats=person+sharp", "seats=person", "list 2 players"),
        ("hints=0 ", "", "incomplete"),
        ("name=A", "name=%FF", '"%FF"'),
        ("seat=0", "seat=2", "from 0 to 1"),
    ],
)
def test_a_damaged_hand_in_names_the_fault(old, new, cause):
    with pytest.raises(cw.BadRecord, match=cause):
        cw.load(table_for(cw.Matatu(1), "sharp").hand_in("A").replace(old, new))
