import random
from functools import reduce

import pytest

from cardwidgets.analysis.estimates import Sums, student_t


def estimate(values, *bounds):
    return reduce(Sums.plus, values, Sums()).estimate(*bounds)


@pytest.mark.parametrize(
    ("freedom", "expected"), [(1, 12.706), (3, 3.182), (4, 2.776), (9, 2.262), (120, 1.980)]
)
def test_students_t_agrees_with_the_tables(freedom, expected):
    assert student_t(freedom) == pytest.approx(expected, rel=0.005)


def test_few_values_prove_little():
    assert estimate([]) is None
    assert estimate([50], 0, 100) == (50, 0, 100)
    assert estimate([100] * 10, 0, 100) == pytest.approx((100, 69.15, 100), abs=0.01)


@pytest.mark.parametrize("size", [10, 100])
@pytest.mark.parametrize("weights", [(1, 2, 1), (1, 10, 4), (0, 1, 30)])
def test_about_95_in_100_intervals_hold_the_truth(size, weights):
    dice = random.Random(1)
    truth = (50 * weights[1] + 100 * weights[2]) / sum(weights)
    found = [estimate(dice.choices([0, 50, 100], weights, k=size), 0, 100) for _ in range(1000)]
    assert sum(each.low <= truth <= each.high for each in found) >= 930
