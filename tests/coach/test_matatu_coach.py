import math

import pytest
from support.playing import play_out

import cardwidgets as cw
from cardwidgets.analysis.rewinding import positions_of
from cardwidgets.games.matatu.coach import MatatuCoach
from cardwidgets.games.matatu.coach_habits import KINDS, habits_in
from cardwidgets.games.matatu.expert_playouts import Playouts, sharp_scores

sharp, beginner = cw.bot("sharp"), cw.bot("beginner")


def coached(game, seconds=math.inf, seat=0):
    coach = MatatuCoach(game, seat, ["Student"] * game.players)
    coach.think(seconds)
    return coach


def after(moves, *position, **options):
    game = cw.Matatu.setup(*position, deal=1, **options)
    for move in moves.split():
        game.play(move)
    return game


def test_a_thrown_away_win_is_found_for_sure():
    game = after("4H", ["8H 4H", "3C 4C"], "10H", "S")
    (mistake,) = coached(game).mistakes
    assert (mistake.at, mistake.move, mistake.better) == (0, "4H", "8H")
    assert mistake.cost > 0.1 and mistake.sureness > 0.99 and "goes out" in mistake.why


def test_a_bad_cut_is_blamed_and_a_won_position_is_not():
    coach = coached(after("7H", ["7H KS QS", "3C"], "10H", "H"))
    assert coach.turns[0].chance == 0 and coach.mistakes[0].better == "draw"
    coach = coached(after("8H 4H", ["8H 4H", "3C 4C"], "10H", "S"))
    assert [turn.chance for turn in coach.turns] == [1, 1] and coach.mistakes == []


def test_it_judges_by_what_was_known_and_not_by_the_result():
    lost, won = (after("7H", ["7H 5S 9D", other], "10H", "H") for other in ("3C 4C", "KC 2C"))
    assert (lost.winner, won.winner) == (1, 0)
    one, other = (coached(game) for game in (lost, won))
    assert (one.turns, one.mistakes) == (other.turns, other.mistakes)


def test_the_chance_at_a_cut_is_the_share_of_higher_hands():
    game = after("7H", ["7H 5S 9D", "3C 4C"], "10H", "H")
    unseen = [card.points for card in game.hands[1] + game.stock]
    totals = [a + b for i, a in enumerate(unseen) for b in unseen[:i]]
    exact = sum((total > 14) + (total == 14) / 2 for total in totals) / len(totals)
    (turn,) = coached(game).turns
    assert turn.chance == pytest.approx(exact, abs=1.5 * turn.margin) and turn.margin < 0.08


@pytest.mark.slow
def test_chances_predict_results():
    outcomes = []
    for deal in range(1, 151):
        game = play_out(cw.Matatu(deal=deal), sharp, sharp)
        for at, position in enumerate(positions_of(game)):
            if at == len(game.played) * 3 // 4 and game.winner is not None:
                trial = Playouts(position.view())
                list(trial.run([game.played[at]], 30))
                outcomes.append((trial.chance(game.played[at]), game.winner == position.turn))
    assert sum((chance - won) ** 2 for chance, won in outcomes) / len(outcomes) < 0.24


def with_habit(name):
    """Like `sharp`, but it makes a move of this kind whenever it has one."""
    kind = next(kind for kind in KINDS if kind.name == name)

    def player(view):
        habitual = [move for move in sharp_scores(view) if kind.includes(view, move)]
        return habitual[0] if habitual and len(view.hand) > 1 else sharp(view)

    return player


@pytest.mark.slow
def test_drawing_on_every_turn_is_named_and_its_worst_turns_are_mistakes():
    game = play_out(cw.Matatu(139802080), sharp, lambda view: "draw")
    assert len(game.hands[1]) == 22
    coach = coached(game, seat=1)
    heading, words = coach.findings()[0]
    assert heading == "A habit: drawing instead of playing." and "on 15 turns" in words
    assert coach.habits[0].keeping < 0.02 and coach.habits[0].dropping > 0.25
    assert len(coach.mistakes) > 1 and coach.notable() == [each.at for each in coach.mistakes]
    assert all(each.move == "draw" and each.better.rank for each in coach.mistakes)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, deal, rules",
    [
        ("not cutting", 44, "c64"),
        ("using wild cards too soon", 1, "joker"),
        ("asking for the wrong suit", 4, "c64"),
    ],
)
def test_other_habits_are_named(name, deal, rules):
    coach = coached(play_out(cw.Matatu(deal, rules=rules), with_habit(name), sharp))
    assert [habit.kind.name for habit in coach.habits] == [name]
    assert set(coach.habits[0].slips) & set(coach.notable())


def test_sharp_has_no_habit():
    for deal in range(1, 31):
        game = play_out(cw.Matatu(deal, rules=("c64", "uganda", "joker")[deal % 3]), sharp, sharp)
        assert habits_in(coached(game, 0)._views, game.played) == []


@pytest.mark.slow
def test_draws_that_expert_chose_are_not_blamed():
    game = cw.load(
        "cardwidgets 3 matatu deal=29 rules=uganda moves=37 2H 2S draw QS QC draw pass 9C draw "
        "pass 5C draw pass draw 6C 6D 4D JD JS 3S 3H 8H 4H KH KD KS draw pass AC:H draw JH draw "
        "pass 7H draw 7C 7D"
    )
    coach = coached(game, seat=1)
    assert len(habits_in(coach._views, game.played)[0].slips) == 5
    assert (coach.habits, coach.mistakes) == ([], [])
    assert coach.findings()[0].heading == "No move was clearly costly."


def test_slices_and_interrupts_change_nothing(monkeypatch):
    game = after("4H 4C 9C", ["8H 4H 9C", "3C 4C KD"], "10H", "S")
    whole, sliced = coached(game), coached(game, 0)
    assert not sliced.done

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Playouts, "chance", interrupt)
        sliced.think()
    while not sliced.done:
        sliced.think(0)
    assert (sliced.turns, sliced.mistakes) == (whole.turns, whole.mistakes)


def test_at_a_full_table_a_hopeless_cut_is_blamed():
    game = after(
        "7H", ["7H KS QS 9H", "4H 5D", "4S 6S 5C"], "10H", "H", cut_limit="none", rules="joker"
    )
    (mistake,) = coached(game).mistakes
    assert mistake.better == "9H" and mistake.cost - mistake.margin >= 0.02


@pytest.mark.slow
def test_a_long_game_of_draws_and_passes_keeps_to_the_budget(monkeypatch):
    game = cw.Matatu(deal=3, rules="uganda")
    while len(game.played) < 76:
        game.play(game.moves()[-1])
    trials, start = [], Playouts.__init__
    monkeypatch.setattr(Playouts, "__init__", lambda *args: trials.append(args[0]) or start(*args))
    coach = coached(game)
    assert len(coach.turns) == sum(event.player == 0 for event in game.history)
    assert sum(trial.work for trial in trials) < 230_000
