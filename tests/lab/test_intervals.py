"""Every 95% interval of the lab holds the truth in 95% of runs, at few games as at many.

The truths are those of the distributions that are drawn from. With 1,000 seeded runs, a share of
95% has a standard error of 0.7 points, so 93% is three of them below.
"""

import random
from functools import partial

import pytest
import scipy.stats

from gamenight.lab import stats
from gamenight.lab.experiments.inference import Paired, mean_difference
from gamenight.lab.experiments.searching import Rates, unevenness
from gamenight.lab.reports.balance import Balance
from tests.lab.runs import rows_of

RUNS = 1000
ENOUGH = 0.93


def coverage(truth, run):
    """Among the runs that give an interval."""
    rng = random.Random(0)
    found = [estimate for _ in range(RUNS) if (estimate := run(rng)).low is not None]
    assert len(found) > RUNS / 4
    return sum(low <= truth <= high for _, low, high in found) / len(found)


@pytest.mark.parametrize(("wins", "games"), [(50, 100), (0, 10), (1, 1), (7, 7), (3, 4000)])
def test_a_rates_interval_is_scipys(wins, games):
    wilson = scipy.stats.binomtest(wins, games).proportion_ci(method="wilsoncc")
    assert stats.rate(wins, games) == pytest.approx((wins / games, *wilson), abs=1e-6)


def test_students_t_is_scipys():
    freedoms = [*range(1, 40), 1000, 10**7]
    expected = scipy.stats.t.ppf(0.975, freedoms)
    assert [*map(stats.student, freedoms)] == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize("games", [1, 2, 3, 5, 10, 30, 200])
def test_a_rate_is_covered_whatever_it_is(games):
    """Worked out exactly, from the binomial distribution."""
    ends = [stats.wilson(wins, games) for wins in range(games + 1)]
    for truth in (n / 200 for n in range(201)):
        chances = scipy.stats.binom.pmf(range(games + 1), games, truth)
        assert chances @ [low <= truth <= high for low, high in ends] > 0.949


@pytest.mark.parametrize("games", [2, 3, 5, 30])
def test_a_mean_score_is_covered(games):
    def run(rng):
        scores = [round(rng.gauss(40, 9)) for _ in range(games)]
        return stats.mean(sum(scores), sum(score * score for score in scores), games)

    assert ENOUGH < coverage(40, run) < 0.99


def test_scores_that_are_all_alike_get_no_interval():
    assert stats.mean(7, 49, 1) == stats.mean(21, 147, 3) == (7, None, None)
    assert str(stats.mean(7, 49, 1)) == "7.0 (no interval)"


def test_a_reports_mean_score_counts_games_and_not_seats(tmp_path):
    rows = rows_of(bots=["random"] * 3, n=5, out=tmp_path / "run.jsonl")
    means = [sum(row["score"] for row in rows[at : at + 3]) / 3 for at in range(0, 15, 3)]
    expected = scipy.stats.ttest_1samp(means, 0).confidence_interval()
    assert Balance(tmp_path / "run.jsonl").mean_score()[1:] == pytest.approx(expected)


def compared(pairs, share):
    paired = Paired()
    for base, variant in pairs:
        paired.add([base, 1], [variant, 1])
    return paired.difference(share).estimate


def forked(pairs, share):
    return mean_difference([variant - base for base, variant in pairs], share).estimate


@pytest.mark.parametrize("interval", [compared, forked])
@pytest.mark.parametrize(("games", "often"), [(3, 1), (3, 0.5), (12, 0.2), (40, 0.05), (40, 0.3)])
def test_a_difference_is_covered_even_if_few_games_show_it(interval, games, often):
    """A change matters in some games. There it adds 6 points or so, and turns a loss to a win."""

    def run(share, rng):
        pairs = []
        for _ in range(games):
            base, matters = rng.random() < 0.5 if share else rng.gauss(40, 9), rng.random() < often
            changed = 1 if share else base + rng.gauss(6, 3)
            pairs.append((base, changed if matters else base))
        return interval(pairs, share)

    assert coverage(6 * often, partial(run, False)) > ENOUGH
    assert coverage(0.5 * often, partial(run, True)) > ENOUGH


@pytest.mark.parametrize("games", [16, 100])
@pytest.mark.parametrize("shares", [(0.5, 0.5), (0.7, 0.3), (0.4, 0.3, 0.2, 0.1)])
def test_unevenness_is_covered_though_the_seats_wins_hang_together(shares, games):
    """Seat 0 always begins, so each gap is there twice: by seat, and by turn order."""
    seats = range(len(shares))

    def run(rng):
        rates = Rates()
        for winner in rng.choices(seats, shares, k=games):
            rates.add(
                [(f"{by} {seat}", seat == winner) for by in ("seat", "no.") for seat in seats]
            )
        return unevenness(rates)

    truth = (sum((share - 1 / len(shares)) ** 2 for share in shares) / len(shares)) ** 0.5
    assert coverage(truth, run) > ENOUGH
