"""Means with 95% intervals, from running sums, so that no sample need be kept."""

from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean, and the ends of its 95% interval."""

    mean: float
    low: float
    high: float

    def __repr__(self) -> str:
        return f"{self.mean:.1f} ({self.low:.1f} to {self.high:.1f})"


class Sums(NamedTuple):
    size: int = 0
    mean: float = 0.0
    squares: float = 0.0  # about the mean, by Welford's method

    def plus(self, value: float) -> "Sums":
        step = value - self.mean
        mean = self.mean + step / (self.size + 1)
        return Sums(self.size + 1, mean, self.squares + step * (value - mean))

    def estimate(self, least: float = -inf, most: float = inf) -> Estimate | None:
        """Student's interval for values that lie from `least` to `most`, or None with no values."""
        size, mean, squares = self
        if not size:
            return None
        margin = student_t(size - 1) * sqrt(squares / (size - 1) / size) if size > 1 else inf
        # Ten wins out of ten show no spread, yet prove little. So leave room for a kind of
        # result that is just rare enough never to have come up.
        unseen = 1 - 0.025 ** (1 / size) if most - least < inf else 0
        below = max(margin, unseen and unseen * (mean - least))
        above = max(margin, unseen and unseen * (most - mean))
        return Estimate(mean, max(least, mean - below), min(most, mean + above))


def difference(one: Sums, other: Sums) -> Estimate:
    """How far one mean is above another, from two or more values of each (Welch's interval)."""
    error = sqrt(sum(sums.squares / (sums.size - 1) / sums.size for sums in (one, other)))
    margin, gap = student_t(min(one.size, other.size) - 1) * error, one.mean - other.mean
    return Estimate(gap, gap - margin, gap + margin)


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t, within 0.5%. Fisher's series spares us all of SciPy."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
