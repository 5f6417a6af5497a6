"""Intervals hold as often as they say, on data whose truth is known."""

from random import Random

import pytest

from truco_rules.designer.simulation.intervals import Moments, student_quantile


def moments(*games):
    sums = Moments()
    for game in games:
        sums.add_game(*game)
    return sums


def streaky_game(random, share):
    """Hands that are far from independent: all those of a game lean the same way."""
    hands, lean = random.randint(5, 20), share * random.choice((0.2, 1.8))
    return sum(random.random() < lean for _ in range(hands)), hands


@pytest.mark.parametrize(
    ("confidence", "degrees", "published"),
    [(0.95, 1, 12.706), (0.95, 2, 4.303), (0.95, 9, 2.262), (0.95, 30, 2.042), (0.999, 120, 3.373)],
)
def test_students_quantiles(confidence, degrees, published):
    assert student_quantile(confidence, degrees) == pytest.approx(published, abs=0.001)


def test_a_mean_has_the_textbook_interval():
    estimate = moments(*(((n, 1),) for n in (10, 12, 14))).estimate(0, share=False)
    assert estimate.interval == pytest.approx((12 - 4.303 * 2 / 3**0.5, 12 + 4.303 * 2 / 3**0.5), abs=0.001)


def test_a_share_of_games_has_wilsons_interval():
    estimate = moments(*(((n < 100, 1),) for n in range(1000))).estimate(0, share=True)
    assert estimate.interval == pytest.approx((0.0829, 0.1202), abs=0.0001)


def test_what_never_happened_is_not_ruled_out():
    low, high = moments(*[((0, 12),)] * 100).estimate(0, share=True).interval
    assert low == 0 and 0.03 < high < 0.04


@pytest.mark.parametrize("share", [0.5, 0.02])
def test_intervals_cover_the_truth_although_hands_are_not_independent(share):
    random, covered = Random(1), 0
    for _ in range(400):
        low, high = moments(*((streaky_game(random, share),) for _ in range(40))).estimate(0, True).interval
        covered += low <= share <= high
    assert 370 <= covered <= 396


def test_pairing_finds_a_difference_that_separate_intervals_hide():
    random = Random(2)
    games = [streaky_game(random, 0.3) for _ in range(200)]
    sums = moments(*(((n, of), (min(of, n + (random.random() < 0.3)), of)) for n, of in games))
    assert sums.estimate(1, True).interval[0] < sums.estimate(0, True).interval[1]
    assert sums.difference(True, comparisons=30).real


def test_luck_seldom_makes_any_of_many_differences_real():
    random = Random(3)
    pool = [streaky_game(random, 0.3) for _ in range(5000)]
    alarms = {1: 0, 10: 0}
    for _ in range(100):
        report = [moments(*(random.choices(pool, k=2) for _ in range(30))) for _ in range(10)]
        for comparisons in alarms:
            alarms[comparisons] += any(sums.difference(True, comparisons).real for sums in report)
    assert alarms[10] <= 9 and alarms[1] >= 25


def test_a_handful_of_games_is_not_compared():
    assert moments(*[((0, 1), (1, 1))] * 9).difference(True, 1) is None
    assert moments(*[((0, 1), (1, 1))] * 10).difference(True, 1).real
