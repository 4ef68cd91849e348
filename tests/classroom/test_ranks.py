"""Hand-ins, seats, matches and luck in a class's results."""

import textwrap
from pathlib import Path

import pytest
from support.tables import table_for

import cardwidgets as cw

HINTED_LOSS = (
    "cardwidgets 1 matatu deal=7 rules=c64 moves=20 JS draw 6S draw 6D QD QH 8H 3H 3D 3C draw "
    "2C 2H draw 5H KH draw KS 7S"
)


def played_out(game, *players):
    players = [cw.bot(each) if isinstance(each, str) else each for each in players]
    while not game.over:
        game.play(players[game.turn % len(players)](game.view()))
    return game


def hand_in(game, name, opponents=None, seat=0, hints=0, undos=0):
    table = table_for(game, opponents, seat=seat)
    table.seating.hints, table.seating.undos = hints, undos
    return table.hand_in(name, seat)


def solitaire(misses):
    game = cw.CardMatch(deal=42)
    order = sorted(range(1, 53), key=lambda at: game.view().key(game.cards[at - 1]))
    game.replay([order[0], order[-1]] * misses + order)
    return game


def facts(source, *fields, **options):
    results = cw.class_results(source, **options)
    assert results.problems == []
    return [tuple(getattr(line, field) for field in fields) for line in results.standings]


NAMES = ["李明", 'Red, "Team": 10:15', "Élève O'Un " + "ü" * 40]
LINES = [hand_in(solitaire(misses), name) for misses, name in enumerate(NAMES)]
PASTES = {
    "one to a line": "\n".join(LINES),
    "run together": "".join(LINES),
    "quoted, with remarks": " ".join(f"“{line}”, thanks!" for line in LINES),
    "wrapped": textwrap.fill(" ".join(LINES), 40),
    "wrapped anywhere": "\n".join(line[at : at + 33] for line in LINES for at in range(0, 999, 33)),
    "a quoted reply": textwrap.indent("\n".join(textwrap.fill(line) for line in LINES), "> > "),
    "forwarded in a chat": "[10:15] Teacher: " + " and ".join(LINES),
    "under nicknames": "".join(f"nick\n{line}\n" for line in LINES),
    "a form": "Time,Class,Hand-in\n" + "".join(f"3/12/2026 10:15,7B,{line}\n" for line in LINES),
}


@pytest.mark.parametrize("paste", PASTES)
def test_a_hand_in_is_found_wherever_it_lies_and_names_its_own_student(paste):
    assert facts(PASTES[paste], "name", "score", "record") == list(zip(NAMES, (26, 27, 28), LINES))
    assert "taken" not in repr(cw.class_results(PASTES[paste])).replace("taken for a heading", "")


def test_a_damaged_hand_in_is_listed_under_its_name():
    ((line, name, reason),) = cw.class_results(
        f"{LINES[1]}\n{LINES[0][: LINES[0].rindex(' ')]}"
    ).problems
    assert (line, name) == (2, "李明") and "Copy the whole" in reason


def test_a_form_shows_who_handed_in_anothers_game():
    ((name, note),) = facts(f"Name,Record\nStudent 2,{LINES[0]}", "name", "note")
    assert name == "李明" and "handed in by Student 2" in note


def test_a_hand_in_gives_the_seat_the_opponent_and_the_help():
    game = cw.load(HINTED_LOSS)
    text = [hand_in(game, "a", "expert", hints=9, undos=2), hand_in(game, "b", "beginner", seat=1)]
    fields = "name", "seat", "result", "score", "opponents", "hints", "undos", "note"
    expected = [
        ("b", 1, "won", 22, "beginner", 0, 0, ""),
        ("a", 0, "lost", -22, "expert", 9, 2, ""),
    ]
    assert facts(text, *fields) == facts(text, *fields, seat=0) == expected
    results = cw.class_results(text)
    assert facts(results.to_csv(), *fields) == expected
    assert all(words in repr(results) for words in ("different opponents", "Hints  Undos"))
    assert "seat=" not in repr(results) and "<img" not in results.tables_html()


def test_a_bare_record_that_a_computer_may_have_led_is_not_ranked():
    text = f"Student 1: {HINTED_LOSS}"
    assert facts(text, "rank", "result", "score") == [(None, "seat unknown", None)]
    assert "seat=0" in repr(cw.class_results(text))
    assert facts(text, "rank", "result", "score", seat=0) == [(1, "lost", -22)]
    assert facts(text, "result", "score", seat={"student 1": 1}) == [("won", 22)]


def test_any_other_bare_record_is_taken_from_the_first_seat_and_says_so():
    game = played_out(cw.Matatu(42), lambda view: view.moves[-1], "sharp")
    assert facts(f"a {game.record()}", "rank", "seat", "result") == [(1, 0, "lost")]
    assert "taken to have moved first" in repr(cw.class_results(f"a {game.record()}"))
    assert "taken" not in repr(cw.class_results(f"a {game.record()}", seat=0))


def test_the_first_go_counts_in_a_sheet_sorted_newest_first():
    rows = [
        f"3/12/2026 1:05 PM,a,{solitaire(1).record()}",
        f"3/12/2026 9:15 AM,a,{solitaire(5).record()}",
    ]
    assert facts(["Timestamp,Name,Record", *rows], "rank", "score") == [(1, 31), (None, 27)]


def test_one_address_under_two_names_is_noted():
    rows = [f"s@example.org,{name},{solitaire(n).record()}" for n, name in enumerate("ab")]
    assert "same address as a" in facts(["Email,Name,Record", *rows], "note")[1][0]


def test_a_full_table_goes_by_the_lead_over_the_best_other_hand():
    game = cw.Matatu.setup(["7D 5S", "KC", "3C", "4C"], "9D", "D")
    game.play("7D")
    text = [hand_in(game, str(seat), seat=seat) for seat in range(4)]
    assert facts(text, "name", "result", "score", "note") == [
        ("2", "won", 1, ""),
        ("3", "lost", -1, ""),
        ("0", "lost", -2, ""),
        ("1", "lost", -10, ""),
    ]


@pytest.mark.parametrize("style", ["knockout", "points"])
def test_a_match_goes_by_who_lasted_longest(style):
    match = cw.Match(cw.Matatu(5, rules="joker", players=4), style)
    left = []
    while not match.over:
        match.play(cw.bot("beginner")(match.view()))
        left += [seat for seat in range(4) if seat not in match.seats + left]
    text = [hand_in(match, f"s{seat}", seat=seat) for seat in range(4)]
    ranked = facts(text, "seat", "score")
    assert ranked == list(zip([match.winner, *reversed(left)], (3, 2, 1, 0)))
    assert {"knockout": "A knock-out", "points": "Out at 100 points"}[style] in repr(
        cw.class_results(text)
    )


def test_a_match_to_so_many_wins_has_a_table_apart_from_single_games():
    match = played_out(cw.Match(cw.Matatu(7), "wins", to=2), "sharp", "beginner")
    text = [hand_in(g, f"s{at}", seat=at) for g in (match, cw.load(HINTED_LOSS)) for at in (0, 1)]
    ahead = abs(match.scores[0] - match.scores[1])
    assert facts(text, "rank", "score") == [(1, ahead), (2, -ahead), (1, 22), (2, -22)]


def test_a_game_with_no_miss_is_flagged():
    cheat = cw.MatchingCards(42)
    cheat.replay(sorted(range(1, 53), key=lambda at: cheat.view().key(cheat.cards[at - 1])))
    for game in (solitaire(0), solitaire(30), cheat):
        results = cw.class_results(f"a {game.record()}")
        assert "too lucky" in results.standings[0].note and "than luck explains" in repr(results)


@pytest.mark.parametrize(
    "deal_it",
    [cw.MatchingCards, cw.CardMatch, lambda deal: cw.CardMatch(deal, level=1, players=2)],
)
def test_a_perfect_memory_is_not_flagged(deal_it):
    text = [f"s{deal} {played_out(deal_it(deal), 'perfect').record()}" for deal in range(1, 41)]
    assert facts(text, "note", seat=0) == [("",)] * 40


def test_a_large_class_gets_a_small_plot_that_counts_everyone():
    records = [solitaire(misses).record() for misses in range(20)]
    results = cw.class_results([f"s{n} {records[n % 20]}" for n in range(400)])
    assert sum(bar.get_height() for bar in results.plot().axes[0].patches) == 400
    page = results._repr_html_()
    assert len(page) < 300_000 and "And 100 more" in page
    assert len(results.standings) == 400


@pytest.mark.parametrize("given_as", [str, Path])
def test_a_folder_of_pulled_games_ranks_as_their_paste_does(given_as, tmp_path):
    with pytest.raises(ValueError, match="no .txt file in the folder"):
        cw.class_results(given_as(tmp_path))
    for number, line in enumerate(LINES):
        (tmp_path / f"{number:04}-card-match.txt").write_text(line + "\n", encoding="utf-8")
    (tmp_path / "damaged-lines.log").write_text("cardwidgets 2 mat")
    results = cw.class_results(given_as(tmp_path))
    assert [(each.name, each.score) for each in results.standings] == list(zip(NAMES, (26, 27, 28)))
    assert not results.problems
