"""How a class did in a walkthrough: a row for each student, and the steps that they found hard."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import NamedTuple

from ...analysis.csv_text import write_csv
from ...analysis.report import Block, Paragraph, Table, as_html, as_plain_text, heading, shorten
from .attempt import Try
from .step import Step

_HARD_STEPS_SHOWN = 5
_TOTALS = ("name", "right", "out of", "answered", "wrong tries", "on step")


class Marks(NamedTuple):
    """One student's. Steps are counted from 1."""

    name: str
    step: int  # the one that they are on
    answers: Mapping[int, Try]  # their first, by step. It is empty if they asked to be shown.
    wrong_tries: int

    @property
    def right(self) -> int:
        return sum(given.right for given in self.answers.values())


class HardStep(NamedTuple):
    title: str
    missed: int  # how many did not get it right the first time
    tried: int


class MarkBook:
    """`students` has a row for each. Only a first answer can earn a mark."""

    def __init__(self, steps: Sequence[Step], students: Sequence[Marks]) -> None:
        self.students = sorted(students, key=lambda student: student.name.casefold())
        self._titles = {
            number: f"{number}. {shorten(step.title or step.words.replace('**', ''), 60)}"
            for number, step in enumerate(steps, 1)
            if step.has_task
        }

    def hard_steps(self) -> list[HardStep]:
        """Those that the most students missed."""
        found = []
        for number, title in self._titles.items():
            given = [each.answers[number] for each in self.students if number in each.answers]
            if missed := sum(not answer.right for answer in given):
                found.append(HardStep(title, missed, len(given)))
        return sorted(found, key=lambda step: (-step.missed, step.tried))[:_HARD_STEPS_SHOWN]

    def to_csv(self, path: str | PathLike[str] | None = None) -> str | None:
        """Save it at `path`, or return it as text if there is none.

        After the totals come the marks, 1 or 0 for each step, and then the answers themselves.
        """
        titles = self._titles
        rows: list[Sequence[object]] = [
            [*_TOTALS, *titles.values(), *[f"answer {number}" for number in titles]]
        ]
        for student in self.students:
            given = [student.answers.get(number) for number in titles]
            marks = [each and int(each.right) for each in given]
            answers = [each and (each.answer or "(was shown)") for each in given]
            rows.append([*self._totals(student), *marks, *answers])
        return write_csv(rows, path)

    def __repr__(self) -> str:
        return as_plain_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())

    def _totals(self, student: Marks) -> list[object]:
        answered = sum(bool(given.answer) for given in student.answers.values())
        score = student.right, len(self._titles)
        return [student.name, *score, answered, student.wrong_tries, student.step]

    def _blocks(self) -> list[Block]:
        if not self.students:
            return [Paragraph("Nobody has joined yet.")]
        rows = [list(map(str, self._totals(student))) for student in self.students]
        blocks: list[Block] = [Table(_TOTALS, rows, "<>>>>>")]
        if hard := [[step.title, f"{step.missed} of {step.tried}"] for step in self.hard_steps()]:
            blocks += [heading("The hardest steps"), Table(["step", "missed by"], hard, "<>")]
        return blocks
