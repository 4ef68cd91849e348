"""Each test scores counts by chi-squared, in standard deviations from what chance gives."""

import math
from collections import Counter
from functools import cache

import pytest
from support.variants import SOAK

from cardwidgets.engine.shuffling import shuffled

DEALS = 15_000 * SOAK
FIRST_DEALS = [1, 65_536, 999_999_999 - DEALS]


@cache
def orders(first):
    return [bytes(shuffled(range(52), deal)) for deal in range(first, first + DEALS)]


def surprise(outcomes, cells):
    counts = Counter(outcomes)
    expected = counts.total() / cells
    chi_squared = sum(count * count for count in counts.values()) / expected - counts.total()
    return abs(chi_squared - (cells - 1)) / math.sqrt(2 * (cells - 1))


@pytest.mark.parametrize("first", FIRST_DEALS)
def test_every_card_is_equally_likely_at_every_position(first):
    for position in range(52):
        assert surprise((order[position] for order in orders(first)), 52) < 5


@pytest.mark.parametrize("first", FIRST_DEALS)
def test_a_card_says_nothing_of_the_next_one(first):
    for position in range(0, 51, 5):
        assert surprise((order[position : position + 2] for order in orders(first)), 52 * 51) < 5


@pytest.mark.parametrize("first", FIRST_DEALS)
@pytest.mark.parametrize("gap", [1, 2, 10, 1024])
def test_neighbouring_deals_are_unrelated(first, gap):
    for position in (0, 1, 14, 50, 51):
        column = [order[position] for order in orders(first)]
        assert surprise(zip(column, column[gap:]), 52 * 52) < 5
    assert len(set(orders(first))) == DEALS


def test_the_score_notices_a_biased_shuffle():
    assert surprise((max(order[:2]) for order in orders(1)), 52) > 5
