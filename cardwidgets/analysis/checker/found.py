"""What the checker finds."""

from typing import NamedTuple


class Problem(NamedTuple):
    kind: str
    words: str
    record: str


class Found(Exception):
    """A check raises this to end a trial. With a `move_number`, the record is cut short there."""

    def __init__(self, kind: str, words: str, move_number: int | None = None) -> None:
        super().__init__(words)
        self.kind, self.words, self.move_number = kind, words, move_number
