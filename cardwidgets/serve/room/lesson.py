"""One lesson: who its students are, which of their games count, and what has been handed in."""

import time
from collections import Counter
from pathlib import Path

from cardwidgets.analysis.report import shorten
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import BadRecord, load
from cardwidgets.engine.seating import Seating

from ..server import easy_to_read
from . import hand_ins
from .store import Go, Plan, Removal, Store, Student

LONGEST_NAME = 40
MOST_STUDENTS = 1000
MOST_GOES = 100  # for each student. Later deals are practice.


def opening_of(game: Playable) -> str:
    """Two games have the same opening if they have the same rules and the same deal."""
    return " ".join([game.name, str(game.deal), *sorted(map(str, game.fields().items()))])


def checked_name(typed: str) -> str:
    name = shorten(typed, LONGEST_NAME)
    if not any(letter.isalnum() for letter in name):
        raise ValueError("Type a name, with at least one letter or digit.")
    return name


class Lesson:
    """Every change goes straight to the store, so nothing here has to be saved later."""

    def __init__(self, store: Store, plan: Plan) -> None:
        self.store, self.plan = store, plan
        self.file: Path = store.path.with_suffix("")  # of hand-ins
        self.problem = ""  # why some games are not in that file yet

    def change_plan(self, plan: Plan) -> None:
        self.store.save(plan)
        self.plan = plan

    # Students

    def students(self) -> list[Student]:
        return self.store.find(Student, lesson=self.plan.class_path)

    def student(self, **known: str) -> Student | None:
        """Find one by `mark`, or by `secret`."""
        return self.store.first(Student, lesson=self.plan.class_path, **known)

    def labels(self) -> dict[str, str]:
        """The students' names by their marks. Namesakes are told apart as in the ranking."""
        students = self.students()
        count = Counter(student.name.casefold() for student in students)
        return {
            each.mark: each.name + f" ({each.mark[:4]})" * (count[each.name.casefold()] > 1)
            for each in students
        }

    def join(self, name: str, secret: str) -> Student:
        if len(self.students()) >= MOST_STUDENTS:
            raise ValueError(f"This lesson has {MOST_STUDENTS:,} names, which is its limit.")
        student = Student(easy_to_read(8), self.plan.class_path, secret, checked_name(name))
        self.store.save(student._replace(changed=time.time()))
        return student

    def rename(self, student: Student, name: str, by_teacher: bool) -> None:
        """Their lines in the file change too, so that they keep their one row."""
        if student.named_by_teacher and not by_teacher:
            raise ValueError("Your teacher gave you this name, so ask them to change it.")
        name, lines = checked_name(name), hand_ins.read(self.file)
        renamed = [
            hand_ins.signed(line, name) if f" from={student.mark} " in line else line
            for line in lines
        ]
        if renamed != lines:
            hand_ins.write(self.file, renamed)
        self.store.save(student._replace(name=name, named_by_teacher=by_teacher))

    # Games

    def goes(self, student: Student) -> list[Go]:
        return self.store.find(Go, mark=student.mark)

    def first_go(self, student: Student, game: Playable) -> Go | None:
        return self.store.first(Go, mark=student.mark, opening=opening_of(game))

    def keep(self, student: Student, game: Playable, seating: Seating) -> None:
        """Store what is on a student's table. Call it after every change, before that is shown."""
        record = " ".join(game.words(seating))
        if record == student.record:
            return
        first = self.first_go(student, game)
        progress = game.move_number, seating.hints, seating.undos
        go = Go(student.mark, opening_of(game), record, *progress, game.over, closed=game.over)
        changed = []
        if first and first.closed:
            practising = student.practising or record != first.record
        elif first and not _carries_on(first, go):
            practising, changed = True, [first._replace(closed=True)]
        elif first or len(self.goes(student)) < MOST_GOES:
            practising, changed = False, [go] if first or _has_begun(game, seating) else []
        else:
            practising = True
        student = student._replace(record=record, practising=practising, changed=time.time())
        self.store.save(student, *changed)
        if any(each.closed for each in changed):
            self.hand_in()

    def hand_in(self) -> None:
        """Add to the file each first go that has ended, and is not there yet."""
        self.problem = ""
        for go in self.store.find(Go, closed=True, handed_in=False):
            student = self.student(mark=go.mark)
            if not student or self.is_removed(student, go):
                continue
            try:
                hand_ins.append(self.file, hand_ins.signed(go.record, student.name, student.mark))
                self.store.save(go._replace(handed_in=True))
            except OSError as error:
                self.problem = f"Cannot save hand-ins in {self.file.name}: {error.strerror}."
                return
            except ValueError as error:  # someone's own rules may not replay the same way
                self.problem = f"The game of {student.name} cannot be handed in. {error}"

    def recover(self) -> None:
        """Catch up after a stop. If the file of hand-ins has gone, it is written again."""
        if not self.file.exists():
            goes = [go for student in self.students() for go in self.goes(student)]
            self.store.save(*[go._replace(handed_in=False) for go in goes])
        self.hand_in()

    # The teacher's changes to the ranking

    def removals(self) -> list[Removal]:
        return self.store.find(Removal, lesson=self.plan.class_path)

    def is_removed(self, student: Student, go: Go | None = None) -> bool:
        removed = {each.opening for each in self.store.find(Removal, mark=student.mark)}
        return "" in removed or bool(go and go.opening in removed)

    def remove_student(self, student: Student) -> None:
        self.store.save(Removal(student.mark, student.lesson, student.name, student.mark))

    def remove_line(self, line: str, name: str) -> None:
        """The store keeps the line, so that it can be put back."""
        try:
            game: Playable = load(line)
            mark, opening = game.seating.mark if game.seating else "", opening_of(game)
        except BadRecord:  # the teacher typed something of their own beside the record
            mark = opening = ""
        self.store.save(Removal(easy_to_read(8), self.plan.class_path, name, mark, opening, line))
        hand_ins.write(self.file, [each for each in hand_ins.read(self.file) if each != line])

    def rename_line(self, line: str, name: str) -> None:
        """The line may be from an earlier lesson, whose students this one does not know."""
        renamed = hand_ins.signed(line, checked_name(name))
        if student := self.student(mark=load(renamed).seating.mark):
            self.rename(student, name, by_teacher=True)
        else:
            lines = hand_ins.read(self.file)
            hand_ins.write(self.file, [renamed if each == line else each for each in lines])

    def put_back(self, removal: Removal) -> None:
        if line := removal.line:
            student = self.student(mark=removal.mark)  # who may have a new name by now
            hand_ins.append(self.file, hand_ins.signed(line, student.name) if student else line)
        self.store.forget(removal)
        self.hand_in()


def _has_begun(game: Playable, seating: Seating) -> bool:
    if game.over or seating.hints or seating.undos:
        return True
    return any(event.player in seating.people for event in game.history)


def _carries_on(before: Go, now: Go) -> bool:
    """Only Undo takes moves back. Any other step backwards means that the deal began again."""
    if now.undos != before.undos:
        return now.undos > before.undos
    return now.moves >= before.moves and now.hints >= before.hints
