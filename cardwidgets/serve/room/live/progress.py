"""Where the class is in the walkthrough, and what it has answered. All of it is in the store."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardwidgets.classroom.walkthrough.attempt import Try
from cardwidgets.classroom.walkthrough.mark_book import MarkBook, Marks
from cardwidgets.classroom.walkthrough.step import Step

from ..lesson import Lesson
from ..store import Removal

_TABLES = """
CREATE TABLE IF NOT EXISTS leading (lesson TEXT PRIMARY KEY, way TEXT, step INT, revealed TEXT);
CREATE TABLE IF NOT EXISTS bookmark (mark TEXT PRIMARY KEY, step INT, playing INT, record TEXT);
CREATE TABLE IF NOT EXISTS reply (
    mark TEXT, step INT, lesson TEXT, answer TEXT, is_right INT, why_not TEXT, wrong_tries INT,
    standing TEXT, PRIMARY KEY (mark, step)
);
"""
# The ways to run. While the class is still joining, it is held at the first step.
JOINING, LED, OWN_PACE = "joining", "led", "own-pace"
# How a reply stands. A vote can still be changed, and a settled reply takes no more wrong tries.
VOTE, TRYING, SETTLED = "vote", "trying", "settled"


class Leading(NamedTuple):
    """What the teacher has chosen. Steps are counted from 0."""

    lesson: str
    way: str = JOINING
    step: int = 0
    revealed: str = ""  # the steps whose answers have been shown, such as "0 1 4"


class Bookmark(NamedTuple):
    mark: str
    step: int = 0  # at their own pace
    playing: bool = False  # the game that the last page starts
    record: str = ""  # of that game


class Reply(NamedTuple):
    """A student's first answer to a step. It is "" if they asked to be shown instead."""

    mark: str
    step: int
    lesson: str
    answer: str
    is_right: bool
    why_not: str
    wrong_tries: int
    standing: str

    def given(self) -> Try:
        return Try(self.answer, bool(self.is_right), self.why_not)


class Progress:
    def __init__(self, lesson: Lesson, title: str, steps: Sequence[Step]) -> None:
        self.lesson, self.title, self.steps = lesson, title, steps
        self._store, self._path = lesson.store, lesson.plan.class_path
        self._store.add_tables(_TABLES)
        self._leading = self._store.first(Leading, lesson=self._path) or Leading(self._path)

    # The teacher

    @property
    def way(self) -> str:
        return self._leading.way

    @property
    def step(self) -> int:
        return self._within(self._leading.step)

    @property
    def revealed(self) -> set[int]:
        return set(map(int, self._leading.revealed.split()))

    def lead(self, step: int) -> None:
        self._save(self._leading._replace(way=LED, step=self._within(step)))

    def reveal(self) -> None:
        """Show the answer to the teacher's step. The votes for it are then final."""
        replies = self._store.find(Reply, lesson=self._path, step=self.step)
        self._save(self._revealing(self.revealed | {self.step}), *_settled(replies))

    def ask_again(self) -> None:
        """For those who had not answered yet."""
        self._save(self._revealing(self.revealed - {self.step}))

    def let_go(self) -> None:
        """Each carries on from the teacher's step, or from their own if that is further on."""
        if self.way != OWN_PACE:
            marks = [self.bookmark(student.mark) for student in self.lesson.students()]
            moved = [each._replace(step=max(each.step, self.step)) for each in marks]
            votes = self._store.find(Reply, lesson=self._path, standing=VOTE)
            self._save(self._leading._replace(way=OWN_PACE), *moved, *_settled(votes))

    # A student

    def is_removed(self, mark: str) -> bool:
        return bool(self._store.first(Removal, mark=mark))

    def bookmark(self, mark: str) -> Bookmark:
        found = self._store.first(Bookmark, mark=mark) or Bookmark(mark)
        return found._replace(step=self._within(found.step))

    def keep(self, bookmark: Bookmark) -> None:
        if bookmark != self.bookmark(bookmark.mark):
            self._store.save(bookmark)

    def replies_of(self, mark: str) -> dict[int, Reply]:
        return {reply.step: reply for reply in self._store.find(Reply, mark=mark)}

    def is_closed_to(self, mark: str) -> bool:
        """Whether it is too late for this student to answer the teacher's step.

        Their answer stays final after Ask again, as does one that they gave at their own pace.
        """
        reply = self.replies_of(mark).get(self.step)
        return self.step in self.revealed or bool(reply and reply.standing != VOTE)

    def vote(self, mark: str, step: int, given: Try) -> None:
        self._store.save(Reply(mark, step, self._path, *given, int(not given.right), VOTE))

    def count(self, mark: str, step: int, tries: Sequence[Try], seen_the_answer: bool) -> None:
        """Tries at their own pace. Those after they have seen the answer are only practice."""
        first = tries[0] if tries else Try("", False)
        reply = self._store.first(Reply, mark=mark, step=step)
        reply = reply or Reply(mark, step, self._path, *first, 0, TRYING)
        if reply.standing == TRYING:
            wrong = reply.wrong_tries + sum(not each.right for each in tries)
            over = seen_the_answer or any(each.right for each in tries)
            self._store.save(
                reply._replace(wrong_tries=wrong, standing=SETTLED if over else TRYING)
            )

    # The class

    def labels(self) -> dict[str, str]:
        """The names by their marks, without those that the teacher has removed."""
        removed = {removal.mark for removal in self.lesson.removals()}
        return {mark: name for mark, name in self.lesson.labels().items() if mark not in removed}

    def answers_to(self, step: int) -> dict[str, str]:
        labels, replies = self.labels(), self._store.find(Reply, lesson=self._path, step=step)
        return {each.mark: each.answer for each in replies if each.answer and each.mark in labels}

    def marks(self) -> dict[str, Marks]:
        replies: dict[str, list[Reply]] = defaultdict(list)
        for reply in self._store.find(Reply, lesson=self._path):
            replies[reply.mark].append(reply)
        return {
            mark: Marks(
                name,
                1 + (self.bookmark(mark).step if self.way == OWN_PACE else self.step),
                {reply.step + 1: reply.given() for reply in replies[mark]},
                sum(reply.wrong_tries for reply in replies[mark]),
            )
            for mark, name in self.labels().items()
        }

    def mark_book(self) -> MarkBook:
        return MarkBook(self.steps, list(self.marks().values()))

    def _within(self, step: int) -> int:
        return max(0, min(step, len(self.steps) - 1))

    def _revealing(self, steps: set[int]) -> Leading:
        return self._leading._replace(revealed=" ".join(map(str, sorted(steps))))

    def _save(self, leading: Leading, *rows: Bookmark | Reply) -> None:
        self._store.save(leading, *rows)
        self._leading = leading


def _settled(replies: list[Reply]) -> list[Reply]:
    return [reply._replace(standing=SETTLED) for reply in replies]
