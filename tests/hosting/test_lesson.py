"""A lesson's own rules, and its files, with no server."""

import shutil
import sqlite3
import uuid
from contextlib import closing
from pathlib import Path

import pytest
from support.served import perfect_moves

import cardwidgets as cw
from cardwidgets.engine.seating import Seating
from cardwidgets.serve.room import lesson as lessons
from cardwidgets.serve.room.folder import earlier_lesson, new_lesson
from cardwidgets.serve.room.store import InUse, Store

DATA = Path(__file__).parents[1] / "data"
COMMAND = "deal=7&game=matching-cards"
PERFECT = perfect_moves(cw.MatchingCards(7))
CLUMSY = [PERFECT[0], PERFECT[-1], *PERFECT]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def started(named=None, fresh=False):
    lesson = new_lesson(COMMAND, COMMAND, named, fresh)
    lesson.change_plan(lesson.plan)
    return lesson


@pytest.fixture
def lesson():
    lesson = started()
    yield lesson
    lesson.store.close()


def join(lesson, name):
    return lesson.join(name, uuid.uuid4().hex)


def play(lesson, student, moves, deal=7):
    """A fresh go, with each move kept as a room would keep it."""
    game, seating = cw.MatchingCards(deal), Seating(["You"], [None])

    def keep():
        lesson.keep(lesson.student(mark=student.mark), game, seating)
        return lesson.student(mark=student.mark)

    keep()
    for move in moves:
        game.undo() if move == "undo" else game.play(move)
        seating.undos += move == "undo"
        keep()
    return keep()


def ranking(lesson):
    rows = cw.class_results(lesson.file).standings
    return [(row.rank, row.name, len(cw.load(row.record).history)) for row in rows]


def test_namesakes_are_both_ranked_and_know_which_row_is_theirs(lesson):
    one, other = join(lesson, "Student"), join(lesson, "Student")
    play(lesson, one, CLUMSY)
    play(lesson, other, PERFECT)
    assert ranking(lesson) == [(1, "Student", 52), (2, "Student", 54)]
    labels, shown = lesson.labels().values(), cw.class_results(lesson.file).tables_html()
    assert len(set(labels)) == 2 and all(label in shown for label in labels)


@pytest.mark.parametrize("second_go", [PERFECT, CLUMSY])
def test_only_the_first_go_counts(lesson, second_go):
    student = join(lesson, "Student 1")
    assert not play(lesson, student, CLUMSY).practising
    assert play(lesson, student, second_go).practising
    assert ranking(lesson) == [(1, "Student 1", 54)]
    assert not play(lesson, student, [1], deal=8).practising


@pytest.mark.parametrize("peek, kept", [([1], 1), ([1, "undo"], 0)])
def test_starting_again_half_way_is_a_second_go(lesson, peek, kept):
    student = join(lesson, "Student 1")
    play(lesson, student, peek)
    assert play(lesson, student, PERFECT).practising
    assert ranking(lesson) == [(None, "Student 1", kept)]


def test_starting_again_before_any_move_costs_nothing(lesson):
    student = join(lesson, "Student 1")
    play(lesson, student, [])
    assert not play(lesson, student, PERFECT).practising


def test_undoing_a_finished_game_does_not_change_its_row(lesson):
    student = play(lesson, join(lesson, "Student 1"), [*CLUMSY, "undo", CLUMSY[-1]])
    assert student.practising and cw.class_results(lesson.file).standings[0].undos == 0


def test_one_student_cannot_fill_the_file(lesson, monkeypatch):
    monkeypatch.setattr(lessons, "MOST_GOES", 2)
    student = join(lesson, "Student 1")
    assert [play(lesson, student, [1], deal).practising for deal in (1, 2, 3)] == [0, 0, 1]


def test_a_new_name_keeps_one_row_and_the_teachers_choice_stands(lesson):
    student = play(lesson, join(lesson, "Studnet"), PERFECT)
    lesson.rename(student, " Ученик\n1 ", by_teacher=False)
    assert ranking(lesson) == [(1, "Ученик 1", 52)]
    lesson.rename_line(lesson.file.read_text("utf-8").strip(), "Student 1")
    with pytest.raises(ValueError, match="Your teacher gave you this name"):
        lesson.rename(lesson.student(mark=student.mark), "Other", by_teacher=False)
    assert ranking(lesson) == [(1, "Student 1", 52)]


@pytest.mark.parametrize("name", ["", "  ", "\u202e\x00", "\u200b", "..."])
def test_a_name_must_be_readable(lesson, name):
    with pytest.raises(ValueError, match="Type a name"):
        join(lesson, name)


def test_a_removed_row_or_student_stays_out_until_put_back(lesson):
    one, other = play(lesson, join(lesson, "Student 1"), PERFECT), join(lesson, "Student 2")
    lesson.remove_line(lesson.file.read_text().strip(), one.name)
    lesson.remove_student(other)
    play(lesson, other, CLUMSY)
    lesson.file.unlink()
    lesson.recover()
    assert not lesson.file.exists()
    for removal in lesson.removals():
        lesson.put_back(removal)
    assert ranking(lesson) == [(1, "Student 1", 52), (2, "Student 2", 54)]


def test_a_game_waits_in_the_store_while_the_file_cannot_be_written(lesson):
    lesson.file.mkdir()
    student = play(lesson, join(lesson, "Student 1"), PERFECT)
    assert "Cannot save hand-ins" in lesson.problem and not lesson.goes(student)[0].handed_in
    lesson.file.rmdir()
    lesson.hand_in()
    assert ranking(lesson) == [(1, "Student 1", 52)] and not lesson.problem


def test_a_deleted_line_stays_deleted_but_a_lost_file_is_written_again(lesson):
    play(lesson, join(lesson, "Student 1"), PERFECT)
    lesson.file.write_text("")
    lesson.recover()
    assert lesson.file.read_text() == ""
    lesson.file.unlink()
    lesson.recover()
    assert ranking(lesson) == [(1, "Student 1", 52)]


def test_two_rooms_in_one_folder_never_share_a_file(lesson, capsys):
    assert earlier_lesson(COMMAND, None) is None
    assert "another room is using it" in capsys.readouterr().err
    with closing(started().store) as second:
        assert second.path != lesson.store.path
    with pytest.raises(InUse):
        started(lesson.file)


def test_the_lesson_that_was_used_is_carried_on_and_not_one_opened_by_mistake(lesson):
    join(lesson, "Student 1")
    started().store.close()
    lesson.store.close()
    assert earlier_lesson("game=matatu", None) is None
    again = earlier_lesson(COMMAND, None)
    again.store.close()
    assert again.plan == lesson.plan


def test_a_damaged_or_newer_file_is_passed_over_aloud_and_left_alone(tmp_path, capsys):
    (tmp_path / "one.txt.room").write_text("Not a database, but somebody's notes. " * 20)
    with closing(sqlite3.connect(tmp_path / "two.txt.room")) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert earlier_lesson(COMMAND, None) is None
    said = capsys.readouterr().err
    assert "one.txt.room: file is not a database" in said and "a newer cardwidgets" in said
    with pytest.raises(OSError):
        Store(tmp_path / "one.txt.room")
    assert (tmp_path / "one.txt.room").read_text().startswith("Not a database")


def test_a_lesson_stored_in_format_3_opens_whole(tmp_path):
    shutil.copytree(DATA / "room_3", tmp_path, dirs_exist_ok=True)
    lesson = earlier_lesson(COMMAND, None)
    with closing(lesson.store):
        lesson.recover()
        assert lesson.plan[:4] == ("/teacherspageofthissample/", "/sample23/", 40000, 8866)
        students = {student.name: student for student in lesson.students()}
        tables = {name: len(cw.load(each.record).history) for name, each in students.items()}
        assert tables == {"Student 1": 3, "Ученик 2": 10, "Student 3": 52}
        assert [name for name in students if students[name].practising] == ["Student 1"]
        assert lesson.student(secret=students["Ученик 2"].secret) == students["Ученик 2"]
        assert ranking(lesson) == [(1, "Student 1", 54)]

        game = cw.load(students["Ученик 2"].record)
        for move in PERFECT[10:]:
            game.play(move)
        lesson.keep(students["Ученик 2"], game, game.seating)
        lesson.put_back(*lesson.removals())
        assert ranking(lesson) == [(1, "Ученик 2", 52), (1, "Student 3", 52), (3, "Student 1", 54)]
