"""A lesson with shared tables in this process, on a clock that moves only when it is told to."""

import asyncio
import json
import secrets
from urllib.parse import parse_qsl

from cardwidgets.screen import clock
from cardwidgets.serve.choice import Choice
from cardwidgets.serve.room.folder import earlier_lesson, new_lesson
from cardwidgets.serve.room.together.activity import SharedTables
from cardwidgets.serve.visits import Visits

SCREEN = {"width": 390, "height": 620, "density": 1, "calm": False}


class Classroom:
    """`monkeypatch` must have made the test's own folder the current one."""

    def __init__(self, monkeypatch, query):
        self.seconds, self.loop = 1000.0, asyncio.new_event_loop()
        self.loop.time = lambda: self.seconds
        monkeypatch.setattr(clock, "monotonic", self.loop.time)
        self._choice = Choice(dict(parse_qsl(query))).shared()
        query = self._choice.with_a_deal().query()
        self._open(new_lesson(self._choice.command(), query, None, fresh=True))

    def _open(self, lesson):
        self.lesson, self.visits = lesson, Visits(100)
        lesson.change_plan(lesson.plan)
        self.activity = self.run(SharedTables, lesson, self.visits, self._choice)
        self.hall = self.activity.hall

    def close(self):
        self.activity.close()
        self.visits.end_all(1001)
        self.lesson.store.close()

    def restart(self):
        self.close()
        self.reopen()

    def reopen(self):
        self._open(earlier_lesson(self._choice.command(), None))

    def run(self, action, *arguments):
        async def on_the_loop():
            return action(*arguments)

        return self.loop.run_until_complete(on_the_loop())

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.seconds += 0.25
            for _ in range(4):
                self.run(lambda: None)

    def until(self, condition):
        for _ in range(4000):
            if condition():
                return
            self.wait(0.25)
        raise AssertionError("It never happened.")

    def join(self, count):
        first = len(self.lesson.students()) + 1
        names = [f"Student {number}" for number in range(first, first + count)]
        students = [self.lesson.join(name, secrets.token_hex(16)) for name in names]
        return [Phone(self, student).open() for student in students]

    def do(self, deed, **given):
        assert self.run(self.activity.do, deed, lambda name: str(given.get(name, "")))
        self.run(self.activity.tell_students)

    def board(self):
        return self.loop.run_until_complete(self.activity.state())

    def csv(self):
        return self.loop.run_until_complete(self.activity.csv())

    def finish_round(self):
        self.do("finish", round=self.hall.round)
        self.until(self.hall.round_is_over)


class Phone:
    """It stands in for a socket, and keeps all that it is sent. With no student, a projector."""

    def __init__(self, room, student=None, query=""):
        self.room, self.student, self._query = room, student, query
        self.mark = student and student.mark
        self.sent, self.strip, self.spoken, self.page, self.closed = [], {}, "", "", None

    def open(self):
        room, self.closed = self.room, None

        def make():
            if self.student:
                return room.activity.visit_for(self.student, "")
            return room.activity.teachers_visit(self._query)

        self.visit = room.run(room.visits.find, self.mark or "projector", "", make)
        self.visit.attach(self)
        self.send(hello=True, screen=SCREEN)
        return self

    def leave(self):
        self.room.run(self.visit.detach, self)

    def send(self, **message):
        self.room.run(self.visit.receive, json.dumps(message))

    def press(self, button):
        """One of the strip's."""
        assert button in self.strip["buttons"], self.strip
        self.room.wait(0.5)
        self.send(button=button)

    @property
    def at(self):
        return self.room.hall.table_of(self.mark)

    def write_message(self, text):
        self.sent.append(text)
        message = json.loads(text)
        self.strip = message.get("room", self.strip)
        self.spoken = message.get("state", {}).get("spoken") or self.spoken
        self.page = repr(message["page"]) if "page" in message else self.page
        return self.room.loop.create_future()

    def close(self, reason):
        self.closed = reason
