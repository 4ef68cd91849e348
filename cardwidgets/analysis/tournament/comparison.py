"""What changed between two tournaments: the length of a game, and how each seat does."""

from ..estimates import Estimate, difference
from ..report import Block, Table, as_html, as_plain_text, footnote, heading, warning
from ..titles import in_words
from .tally import MOVES, Tally, seat_key

ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
_UNCLEAR = "too close to call"


def seat_title(seat: int) -> str:
    return f"{ORDINALS[seat]} seat" if seat < len(ORDINALS) else f"Seat {seat + 1}"


class Comparison:
    """`moves` and each of `seats` is this tournament's figure, less the other's."""

    def __init__(self, new: Tally, old: Tally) -> None:
        if new.game.players != old.game.players:
            raise ValueError("Two tournaments can be compared only if their games seat as many.")
        if min(new.sums(MOVES).size, old.sums(MOVES).size) < 2:
            raise ValueError("To be compared, each tournament needs two deals with no forfeit.")
        self._new, self._old = new, old
        seats = range(new.game.players if new.game.players > 1 else 0)
        self.moves: Estimate = difference(new.sums(MOVES), old.sums(MOVES))
        self.seats: list[Estimate] = [
            difference(new.sums(seat_key(seat)), old.sums(seat_key(seat))) for seat in seats
        ]

    def __repr__(self) -> str:
        return as_plain_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())

    def _blocks(self) -> list[Block]:
        new, old = self._new, self._old
        length = _which(self.moves, "shorter", "longer")
        rows = [self._row("Moves in a game", MOVES, self.moves, length)]
        for seat, change in enumerate(self.seats):
            title = f"{seat_title(seat)}'s score %"
            rows.append(self._row(title, seat_key(seat), change, self._fairness(seat)))
        method = "If an interval holds 0, play more games to tell."
        if self.seats:
            method += f" A fair seat scores {new.even_score:.0f}%."
        shown: list[Block] = [
            heading(f"{in_words(new.game)}, against {in_words(old.game)}"),
            Table(["", "This", "Other", "Change", "95% interval", "This is"], rows, "<>>>><"),
            footnote(method),
        ]
        if sorted(new.names) != sorted(old.names):
            shown.append(warning("The players differ too, so a change may not be the rule's."))
        return shown

    def _row(self, title: str, key: tuple[str, ...], change: Estimate, verdict: str) -> list[str]:
        means = [f"{tally.sums(key).mean:.1f}" for tally in (self._new, self._old)]
        interval = f"{change.low:+.1f} to {change.high:+.1f}"
        return [title, *means, f"{change.mean:+.1f}", interval, verdict]

    def _fairness(self, seat: int) -> str:
        """A seat can gain so much that the game is no fairer than it was."""
        change = self.seats[seat]
        verdict = _which(change, "worse for it", "better for it")
        new, old = (abs(t.sums(seat_key(seat)).mean - t.even_score) for t in (self._new, self._old))
        if verdict != _UNCLEAR and abs(new - old) > change.high - change.mean:
            verdict += ", and fairer" if new < old else ", and less fair"
        return verdict


def _which(change: Estimate, less: str, more: str) -> str:
    return less if change.high < 0 else more if change.low > 0 else _UNCLEAR
