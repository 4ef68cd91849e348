"""A class at a walkthrough, led and at its own pace, with light clients."""

import csv
import io
import re
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from support.served import Served, Visitor, until

from cardwidgets.classroom.walkthrough.course import course_for
from cardwidgets.serve.room.folder import earlier_lesson
from cardwidgets.serve.room.live.progress import Progress

DATA = Path(__file__).parents[1] / "data"
LESSON = "walkthrough=joker", "--share"
NAMES = "Student 1", "=1+1", "<b>Ученик</b>, 3"
PENALTY = 2  # the step that asks for a number. Its choices are 0, 2, 3 and 5.
RIGHT, WRONG = 2, 3


@pytest.fixture
def visitor():
    with ExitStack() as leaving:

        def make():
            leaving.callback((made := Visitor()).leave)
            return made

        yield make


def guide(page, **expected):
    """Wait until the guide has these values, or has these words in them."""

    def agrees(value, wanted):
        return wanted in plain(value or "") if isinstance(wanted, str) else value == wanted

    def shown():
        found = page.state.get("guide") or {}
        return all(agrees(found.get(key), value) for key, value in expected.items()) and found

    return page.wait_until(shown)


def plain(markup):
    return " ".join(re.sub("<.*?>|\ufe0e", " ", markup).split())


def rows_of(room):
    text = Visitor().fetch(room.teacher_link + "results.csv")[1].removeprefix("\ufeff")
    return {row["name"]: row for row in csv.DictReader(io.StringIO(text))}


def test_a_led_class_answers_in_secret_and_a_restart_loses_nothing(tmp_path, visitor):
    with Served(tmp_path, *LESSON) as room:
        students = [visitor().join(room.link, name).open(room.link) for name in NAMES]
        one, two, three = students
        teacher = visitor().open(room.teacher_link)
        teacher.press("PageDown", "n", "n")  # the first press starts the lesson
        guide(teacher, index=PENALTY, note="0 of 3 have answered")
        for student in students:
            guide(student, index=PENALTY)

        one.press("PageDown", "n", "s")  # a student can neither turn the page nor ask to be shown
        one.send(guide={"go": 5})
        one.send(guide={"show": True})
        one.send(guide={"answer": WRONG})
        one.send(guide={"answer": RIGHT})
        two.send(guide={"answer": WRONG})
        for student, answer in (one, "3"), (two, "5"):
            held = guide(student, index=PENALTY, note=f"Your answer is {answer}")
            assert not held["feedback"] and {c["mark"] for c in held["choices"]} == {"", "chosen"}
        assert "bars" not in guide(teacher, note="2 of 3 have answered")
        room.process.kill()

    with Served(tmp_path, *LESSON) as room:
        for student in students:
            student.open(room.link)
        guide(two, index=PENALTY, note="Your answer is 5")
        teacher.open(room.teacher_link).press("PageDown")
        shown = guide(teacher, feedback="The answer is “3”")
        assert plain(shown["bars"]) == "0 0 students 2 0 students ✓ 3 1 student 5 1 student"
        assert not any(name in repr(teacher.state) for name in ("Student", "=1+1", "Ученик"))
        guide(one, feedback="Right!")
        guide(two, feedback="Not quite")
        guide(three, feedback="The answer is")

        # Ask again lets in a late answer, and changes none that was given.
        teacher.send(guide={"show": True})
        guide(three, asking=True)
        for student in two, three:
            student.send(guide={"answer": RIGHT})
            student.settle()
        teacher.press("PageDown", "PageDown")
        guide(teacher, index=PENALTY + 1)
        teacher.press("PageUp")
        guide(teacher, index=PENALTY, bars="✓ 3 2 students 5 1 student")
        marks = {name: (r["3. 2, 3 or joker"], r["answer 3"]) for name, r in rows_of(room).items()}
        assert marks == {"Student 1": ("1", "3"), "'=1+1": ("0", "5"), NAMES[2]: ("1", "3")}


def test_a_phone_that_was_locked_while_the_answer_showed_cannot_change_its_vote(tmp_path, visitor):
    with Served(tmp_path, *LESSON) as room:
        student = visitor().join(room.link, "Student 1").open(room.link)
        teacher = visitor().open(room.teacher_link)
        teacher.press("PageDown", "n", "n")
        guide(student, index=PENALTY)
        student.send(guide={"answer": WRONG})
        guide(teacher, note="1 of 1")
        student.leave()
        until(lambda: not room.board()["students"][0]["here"])
        for _ in "Show answers", "Ask again":
            teacher.send(guide={"show": True})
        teacher.settle()
        student.open(room.link).send(guide={"answer": RIGHT})
        guide(student, feedback="Not quite")
        assert rows_of(room)["Student 1"]["answer 3"] == "5"


def test_at_their_own_pace_first_tries_count_and_the_last_page_starts_a_game(tmp_path, visitor):
    with Served(tmp_path, *LESSON) as room:
        one, two = [visitor().join(room.link, name).open(room.link) for name in NAMES[:2]]
        assert room.do("own-pace") == ""
        one.wait_until(lambda: "own pace" in one.strip["words"])
        one.send(guide={"turn": 1})
        one.press("d", "d", "s")  # drawing is not the move here
        guide(one, index=1, done=True)
        one.send(guide={"turn": 1})
        one.send(guide={"answer": WRONG})
        guide(one, feedback="Not quite")
        one.send(guide={"show": True})  # Try again, which is only practice
        one.send(guide={"answer": RIGHT})
        guide(one, feedback="Right!")
        two.send(guide={"go": 6})
        assert guide(two, index=6)["buttons"]["play"]["words"] == "Play a game"
        two.send(guide={"play": True})
        two.wait_until(lambda: two.state["label"].startswith("Matatu. Arrow"))
        two.make_a_move("d")
        hand = re.search(r"You: 8 cards, \d+ points", two.state["spoken"])[0]
        room.process.kill()

    with Served(tmp_path, *LESSON) as room:
        assert guide(one.open(room.link), index=PENALTY, done=True)["finished"] == [1, 2]
        assert hand in two.open(room.link).state["spoken"] and two.moves == 1
        two.send(button=two.strip["buttons"][0])
        guide(two, index=6)
        board = room.board()
        assert [(s["label"], s["step"], s["wrong"]) for s in board["students"]] == [
            ("=1+1", 7, 0),
            ("Student 1", 3, 3),
        ]
        assert [step["title"] for step in board["hard"]] == [
            "2. Following a joker",
            "3. 2, 3 or joker",
        ]
        row = rows_of(room)["Student 1"]
        assert (row["right"], row["out of"], row["answer 2"], row["answer 1"]) == (
            "0",
            "6",
            "draw",
            "",
        )

        room.do("remove", mark=board["students"][1]["mark"])
        assert list(rows_of(room)) == ["'=1+1"] and not room.board()["hard"]
        room.do("put-back", id=room.board()["removed"][0]["id"])
        room.do("led")
        for student in one, two:
            guide(student, index=0, led=True)
        room.do("own-pace")  # and each has their own place back
        guide(two, index=6)
        assert until(lambda: len(rows_of(room)) == 2) and "Traceback" not in room.printed()


def test_a_walkthrough_stored_in_format_3_opens_whole(tmp_path):
    shutil.copytree(DATA / "live_3", tmp_path, dirs_exist_ok=True)
    lesson = earlier_lesson("walkthrough=joker", next(tmp_path.glob("*.room")).with_suffix(""))
    with closing(lesson.store):
        progress = Progress(lesson, "", course_for("joker").steps)
        assert (progress.way, progress.step, progress.revealed) == ("led", 2, {1})
        assert progress.mark_book().to_csv().splitlines()[1:] == [
            "Student 1,1,6,2,1,3,,1,0,,,,,4D,5,,,",
            "Ученик 2,0,6,1,2,3,0,0,,,,,(was shown),KS,,,,",
        ]
        bookmark = progress.bookmark(lesson.student(name="Ученик 2").mark)
        assert bookmark.step == 6 and bookmark.playing and "deal=42" in bookmark.record
