"""Who is one student and who is two, help that costs a place, and headings in words."""

import re

import pytest
from support.examples import registered

import cardwidgets as cw
from cardwidgets.engine.register import GAMES

HERE, THERE = "k3f9aa", "p2x7bb"


def hand_in(name, misses, mark="", hints=0, undos=0):
    game = cw.CardMatch.setup("AH 2S AD 2C", deal=1)
    game.replay([1, 2] * misses + [1, 3, 2, 4])
    signed = f"name={name} names={name} seats=person hints={hints} undos={undos}"
    return game.record().replace("moves=", f"{signed}{f' from={mark}' * bool(mark)} moves=")


def bare(name, misses):
    return f"{name}: {cw.load(hand_in(name, misses)).record()}"


def rows(lines, *more):
    results = cw.class_results(lines)
    assert results.problems == []
    fields = "rank", "name", "score", *more
    return [tuple(getattr(line, field) for field in fields) for line in results.standings]


@pytest.mark.parametrize("used", [{"hints": 1}, {"undos": 1}])
def test_a_game_with_help_ranks_after_those_with_none(used):
    lines = [hand_in("A", 0, **used), hand_in("B", 5), hand_in("C", 1, hints=9), bare("D", 7)]
    assert rows(lines) == [(1, "B", 7), (2, "D", 9), (3, "A", 2), (4, "C", 3)]
    assert "come after those with none" in repr(cw.class_results(lines))


def test_a_bare_copy_does_not_hide_the_help():
    lines = [bare("A", 0), hand_in("A", 0, HERE, undos=2), hand_in("B", 5)]
    assert rows(lines) == [(1, "B", 7), (2, "A", 2)]


def test_namesakes_are_both_ranked_and_told_apart():
    lines = [
        hand_in("A", 5, HERE),
        hand_in("a", 1, THERE),
        hand_in("A", 0, HERE),
        hand_in("B", 9, "z"),
    ]
    expected = [(1, "a", 3, "p2x7"), (2, "A", 7, "k3f9"), (3, "B", 11, ""), (None, "A", 2, "k3f9")]
    results = cw.class_results(lines)
    assert rows(lines, "identity") == expected
    assert "a (p2x7)" in results.tables_html() and "A (k3f9)" in repr(results)
    assert "A (k3f9)" in results.plot().axes[0].get_yticklabels()[1].get_text()


def test_marks_that_start_alike_are_shown_whole():
    lines = [hand_in("A", 1, "k3f9aa"), hand_in("A", 2, "k3f9bb")]
    assert rows(lines, "identity") == [(1, "A", 3, "k3f9aa"), (2, "A", 4, "k3f9bb")]


def test_namesakes_with_the_same_moves_stay_two():
    assert rows([hand_in("A", 1, HERE), hand_in("A", 1, THERE)]) == [(1, "A", 3)] * 2


def test_with_no_marks_they_become_one_but_not_in_silence():
    note = "the same name and moves are on line 2"
    assert rows([hand_in("A", 1)] * 2, "note") == [(1, "A", 3, note)]
    assert rows([hand_in("A", 1, HERE)] * 2, "note") == [(1, "A", 3, "")]


def test_a_record_with_no_mark_is_not_a_way_to_a_second_go():
    assert rows([hand_in("A", 5, HERE), bare("A", 0)]) == [(1, "A", 7), (None, "A", 2)]


@pytest.mark.parametrize(
    "title, identity, ranked",
    [("Email", "s@example.org", 1), ("Student ID", 7, 1), ("Class", "7B", 2)],
)
def test_a_form_may_know_that_two_devices_are_one_student(title, identity, ranked):
    games = [hand_in("A", 5, HERE), hand_in("A", 0, THERE)]
    form = [f"{title},Hand-in", *[f"{identity},{game}" for game in games]]
    assert sum(rank is not None for rank, *_ in rows(form)) == ranked


def test_a_changed_name_is_one_row():
    lines = [hand_in("Al", 5, HERE), hand_in("B", 6, THERE), hand_in("Alex", 5, HERE)]
    assert rows(lines, "note") == [(1, "Alex", 7, "first handed in as Al"), (2, "B", 8, "")]
    assert rows([*lines, hand_in("Alex", 0, HERE)])[2:] == [(None, "Alex", 2)]
    assert rows(cw.class_results(lines).to_csv()) == rows(lines)


def test_a_class_may_share_one_device():
    lines = [
        hand_in("A", 5, HERE),
        hand_in("A", 1, HERE),
        hand_in("B", 1, HERE),
    ]  # B forgot at first
    assert rows(lines, "note") == [
        (1, "B", 3, "first handed in as A; same device as A"),
        (2, "A", 7, ""),
    ]


@pytest.mark.parametrize("pattern", ["[10:15] Student {}: {}", "s{}@example.org,{}"])
def test_two_senders_with_one_game_from_one_device_stay_two(pattern):
    lines = [pattern.format(n, hand_in(name, 1, HERE)) for n, name in enumerate("AB")]
    assert rows(lines, "note") == [(1, "A", 3, ""), (1, "B", 3, "same moves as A")]


def test_each_row_of_the_page_says_which_line_it_is_from():
    page = cw.class_results([hand_in("%3Ctr%3E", 5), hand_in("B", 1)]).tables_html()
    assert re.findall(r'<tr data-line="(\d)">', page) == ["2", "1"]


def headings(*games):
    text = repr(cw.class_results([f"Student {n}: {game.record()}" for n, game in enumerate(games)]))
    return [line for line in text.split("\n") if " · " in line or "To be exact" in line]


@pytest.mark.parametrize(
    "game, words",
    [
        (cw.CardMatch(4), "Card Match"),
        (cw.CardMatch(4, deck="shapes", players=2), "Card Match · Deck: Shapes · 2 players"),
        (cw.Matatu(4, rules="joker", hand=5), "Matatu · Cards each: 5 · Rules: Joker"),
        (cw.Match(cw.Matatu(4), "wins", to=2), "Matatu · First to 2 wins"),
    ],
    ids=range(4),
)
def test_headings_are_in_words(game, words):
    assert headings(game) == [f"{words} · Deal 4"]


def test_a_heading_has_a_decks_title_even_without_the_deck():
    games = [cw.CardMatch(4, deck=cw.deck(range(n), title="Farm animals"), pairs=4) for n in (8, 9)]
    expected = ["Card Match · Deck: Farm animals · 4 pairs · Deal 4"]
    assert headings(games[0]) == expected
    for game in games:
        del GAMES.decks[game.options["deck"]]
    assert headings(games[0]) == expected
    assert "farm-animals-9-" in headings(*games)[3]  # two decks with one title


POLITE = """
import cardwidgets as cw

@cw.game
class Polite(cw.Game):
    name = "polite"
    players = 1

    def start(self):
        self.said = 0

    def legal_moves(self):
        return ["8S:yes, please", "8S:yes", "1,2", "a;b|c"]

    def apply(self, move):
        self.said += 1
        self.scores[0] += len(move)
        if self.said == 2:
            self.finish(0)
"""


@pytest.mark.parametrize("move", ["8S:yes, please", "8S:yes", "1,2", "a;b|c"])
@pytest.mark.parametrize("pattern", ["A: {}", "A: {}, thanks", 'A,"{}",7', "A,{},7", "A;{};x y"])
def test_a_move_may_hold_a_separator(move, pattern):
    with registered(POLITE) as rules:
        game = rules(deal=1)
        game.replay(["8S:yes, please", move])
        assert rows(pattern.format(game.record())) == [(1, "A", 14 + len(move))]
        moves = game.record().partition(" moves=")[2].replace("%2C", ",").replace("%3B", ";")
        old = f"cardwidgets 2 polite deal=1 moves={moves.replace('%7C', '|')}"  # it had no escapes
        assert "yes,_please" in old and rows(pattern.format(old)) == [(1, "A", 14 + len(move))]
