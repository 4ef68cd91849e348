"""A user's own game gets the right result everywhere, and all that a built-in game has."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from support.examples import SOURCES, registered
from support.playing import play_out
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.classroom.walkthrough.attempt import Attempt
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.table.menus import about, opponents, value_label
from cardwidgets.table.sitting import named_seating

FAMILY = Path(__file__).with_name("family_games.py").read_text()
CARDS = "KS 3S 4H 5H QS 6S 7D 8D"  # two for each seat


@pytest.fixture
def rules():
    with registered(FAMILY):
        yield lambda name: GAMES.box(name).rules()


def finished(rules, moves="KS 4H QS 7D"):
    game = rules.setup(cards=CARDS, deal=1)
    game.replay(moves.split())
    return game


def hand_in(game, name, seat):
    computers = [None if at == seat else "random" for at in range(game.players)]
    return " ".join(game.words(named_seating(computers).signed(name)))


def ranked(games):
    lines = [hand_in(game, name, seat) for name, (game, seat) in games.items()]
    standings = cw.class_results("\n".join(lines)).standings
    return [(each.rank, each.name, each.result, each.score) for each in standings]


def test_both_partners_win(rules):
    game = finished(rules("partners"))
    assert (game.winners, game.winner, game.view(1).winners) == ([0, 2], 0, [0, 2])
    assert "Player 1 and Player 3 won!" in str(game)
    assert ranked({name: (game, seat) for seat, name in enumerate("ABC")}) == [
        (1, "A", "won", 14),
        (1, "C", "won", 14),
        (3, "B", "lost", -14),
    ]
    assert cw.Match(game).scores == [1, 0, 1, 0] and cw.Match(game, to=1).winners == [0, 2]


def test_a_partner_hears_the_winning_tune(rules):
    def last_tone(seat):
        table = table_for(finished(rules("partners"), "KS 4H QS"), None)
        you, last = Person(table, seats=[seat]), Person(table, seats=[3])
        last.do("move", "7D")
        assert [panel.won for panel in last.scene.panels] == [True, False, True, False]
        return you.chair.tick(you.now).sounds[-1]

    assert last_tone(0) == last_tone(2) != last_tone(1)


def test_all_but_one_loser_win_in_a_tournament(rules):
    assert "Player 2, Player 3 and Player 4 won!" in str(finished(rules("one-loser")))
    players = {name: cw.bot("random") for name in "abcd"}
    results = cw.tournament(rules("one-loser"), players, games=8, progress=False)
    assert sum(results.score(name).mean for name in players) == pytest.approx(300)


def test_the_lowest_score_can_win(rules):
    low, high = (finished(rules("fewest"), f"{card} 4H QS 7D") for card in ("3S", "KS"))
    assert (low.winners, high.winners) == ([0], [1])
    assert ranked({"A": (high, 0), "B": (high, 3), "C": (low, 0)}) == [
        (1, "C", "won", 1),
        (2, "B", "lost", -3),
        (3, "A", "lost", -9),
    ]


def test_scores_that_the_winner_contradicts_rank_nobody(rules):
    game = finished(rules("unsaid"))
    places = ranked({name: (game, seat) for seat, name in enumerate("ABCD")})
    assert [place[:2] for place in places] == [(1, "B"), (2, "A"), (2, "C"), (2, "D")]


def test_a_record_knows_that_the_rules_have_changed():
    with registered(SOURCES["kings"]) as kings:
        game = play_out(kings(62), *[cw.bot("beginner")] * 2)
        record = game.record()
        old = " ".join(word for word in record.split() if not word.startswith("checksum="))
        assert cw.load(record).winners == game.winners
    with registered(SOURCES["kings"].replace('"QS": 50', '"QS": 0')):
        with pytest.raises(cw.BadRecord, match="This was played under other rules"):
            cw.load(record)
        assert cw.load(old.replace("cardwidgets 3", "cardwidgets 2")).over
    losing = SOURCES["high_card"].replace("best = max", "best = min")
    reworded = SOURCES["high_card"].replace('"trick"', '"middle"')
    with registered(SOURCES["high_card"]) as high_card:
        record = play_out(cw.Match(high_card(1)), *[cw.bot("random")] * 2).record()
    with registered(losing), pytest.raises(cw.BadRecord, match="under other rules"):
        cw.load(record)
    with registered(reworded):
        assert cw.load(record).record() == record


@pytest.mark.parametrize("body", [{}, {"name": "matatu"}, {"name": "mine"}])
def test_a_class_with_no_decorator_is_refused(body):
    with pytest.raises(ValueError, match="Mine needs @cw.game on the line above its class"):
        type("Mine", (cw.Matatu,), {"points": {"QS": 50}, **body})(1)


def test_random_chooses_evenly_among_moves_that_name_no_card():
    source = SOURCES["high_card"].replace("self.hands[self.turn][:]", '["hit", "stand"]')
    with registered(source) as rules:
        chosen = Counter(cw.bot("random")(rules(deal).view()) for deal in range(1, 1001))
    assert 440 < chosen["hit"] < 560


def test_any_text_is_a_move_that_loads_and_ranks(rules):
    game = rules("columns")(1)
    for index in range(4):
        game.play(game.moves()[index])
    other = play_out(rules("columns")(1), lambda view: view.moves[0])
    assert cw.load(game.record()).played == game.played
    assert [place[:2] for place in ranked({"A": (game, 0), "B": (other, 0)})] == [
        (1, "B"),
        (2, "A"),
    ]


def test_a_column_is_face_down_until_it_is_turned_up(rules):
    game = rules("columns").setup(cards="AS 2S 3S 4S")
    assert game.view().styles == {"column": "column", "waste": "row", "stock": "stack"}
    assert game.view().piles["column"] == [None, None, None, "4S"]
    game.play("4S:yes, please")
    assert game.view().piles["column"] == [None, None, "3S"]
    game.undo()
    assert game.view().piles["column"] == [None, None, None, "4S"]


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("self.taken =", "self.moves = self.taken =", "has its own self.moves"),
        ('"taken")', '"taken", style="fan")', "one of stack, row, column"),
        ('"taken")', '"taken", face_down=2)', "from 0 to 0"),
        ("    def start", "    opponents = [lambda view: 1]\n    def start", "made with def"),
    ],
)
def test_mistakes_in_a_class_are_named(old, new, words):
    source = SOURCES["high_card"].replace(old, new)
    with pytest.raises(ValueError, match=words), registered(source) as rules:
        rules(1)


def test_piles_with_one_name_are_told_apart():
    with registered(SOURCES["high_card"].replace('"taken")', '"trick")')) as rules:
        assert rules(1).view().pile_names == ["stock", "trick", "trick 2"]


def test_a_set_position_is_dealt_first_and_kept_by_its_record(rules):
    game = rules("partners").setup(cards="as k♥ 7D")
    assert game.hands[0] + game.hands[1][:1] == ["AS", "KH", "7D"] and len(game.pile) == 44
    game.play("AS")
    again = cw.load(game.record())
    assert "cards=AS+KH+7D " in game.record() and (again.hands, again.played) == (
        game.hands,
        ["AS"],
    )
    assert not game.new_deal().position
    for cards in "AS AS", "ZZ", "":
        with pytest.raises(ValueError, match="not a card of this deck|at least one"):
            rules("partners").setup(cards=cards)


def test_a_games_first_opponent_is_the_default_and_gives_hints(rules):
    assert opponents(GAMES.box("partners")) == ["highest", "easy", "random", None]
    game = rules("partners").setup(cards=CARDS)
    assert (cw.bot("highest")(game.view()), cw.bot("easy")(game.view())) == ("KS", "3S")
    assert cw.bot("easy")(cw.CardMatch(1).view()) in range(1, 53)  # ours keeps its name
    you = Person(table_for(game, "easy"))
    assert say(you.press("h").note) == "Hint: K♠. That is what highest would play."
    you.do("move", "KS")
    you.wake()
    assert game.played == ["KS", "4H"]


def test_a_games_own_names_do_not_get_the_words_of_ours(rules):
    ours, theirs = GAMES.box("card-match"), GAMES.box("partners")
    assert ours.rules() and say(about("opponent", "easy", ours)) == "Remembers the last 4 cards"
    assert about("opponent", "easy", theirs) is None and about("opponent", "random", theirs)
    labels = [say(value_label("level", 1, box)) for box in (ours, theirs)]
    assert labels == ["Colour (level 1)", "1"]


def test_a_game_with_no_opponents_has_no_hints(rules):
    you = Person(table_for(rules("columns")(1)))
    assert not you.table.gives_hints and "no computer player" in say(you.press("h").note)
    assert you.table.seating.hints == 0


def test_micropython_writes_the_same_records(tmp_path):
    (tmp_path / "mine.py").write_text(
        FAMILY
        + """
for game in Columns.setup(cards="AS", deal=3), cw.Match(Partners(2)), OneLoser(5):
    while not game.over:
        game.play(cw.bot("random")(game.view()))
    game.undo()
    print(cw.load(game.record()).record())
print(cw.bot("easy")(Partners(1).view()))
"""
    )
    path = str(Path(cw.__file__).parents[1])
    script = f"import sys; sys.path.insert(0, {path!r}); import mine"
    ours, theirs = (
        subprocess.check_output([python, "-c", script], cwd=tmp_path, text=True)
        for python in (sys.executable, "micropython")
    )
    assert ours == theirs and ours.count("checksum=") == 3


def test_a_set_position_makes_a_step_of_a_walkthrough(rules):
    attempt = Attempt(cw.Step(rules("partners").setup(cards=CARDS), "Play your King.", "KS"))
    attempt.point(1000, *attempt.scenes()[0].spotlight)
    assert attempt.tone == "right"


def test_a_game_may_count_its_moves_under_any_usual_name():
    counting = "self.moves_made = self.winners = 0\n        self.stock ="
    with registered(SOURCES["high_card"].replace("self.stock =", counting)) as rules:
        game = play_out(rules(1), *[cw.bot("random")] * 2)
        assert cw.load(game.record()).winners == game.winners
