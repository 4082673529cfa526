"""Several tables in one run: planted disagreements are found, and luck is not taken for one."""

import json
import random

import pytest
import scipy.stats

import gamenight
from gamenight import lab
from gamenight.core.presenting.presenter import Caption
from gamenight.lab import stats
from gamenight.lab.experiments.across import Figure, _tested
from gamenight.lab.experiments.inference import between, mean_difference
from tests.lab.test_experiments import KINGDOMS, QUICK, TOKYO, TWO, by, is_one_page, run

THREE = ["random"] * 3


def test_a_rule_for_duels_alone_is_where_the_tables_disagree(tmp_path):
    flags = "--set=players.2.monster.life=2", "--players=2,3", "--levels=random", "-n30", "--json"
    result = json.loads(run("compare", TOKYO.id, *flags, "--out", tmp_path / "c.html"))
    duel, _ = result["tables"]
    assert duel == lab.compare(TOKYO.variant({"players.2.monster.life": 2}), TWO, 30, jobs=1)
    assert [(len(table["bots"]), table["seed"]) for table in result["tables"]] == [(2, 0), (3, 1)]
    assert by("figure", result["disagreements"])["rounds"]["difference"]["low"] > 0
    assert result["summary"][0].startswith("The tables disagree on ")
    assert is_one_page(tmp_path / "c.html")


def test_appraise_and_price_run_at_each_table():
    things = lab.across("appraise", QUICK, [TWO, THREE], 3, only=["orcs"], jobs=1)
    assert [row["figure"] for row in things["figures"]] == ["wins:faction:orcs"]
    flags = "--bots=easy,easy", "--bots=easy,random", "-n8", "--json"
    prices = json.loads(run("price", TOKYO.id, "tank", *flags))
    [row] = prices["figures"]
    costs = [{key: each[key] for key in ("value", "low", "high")} for each in row["estimates"]]
    assert costs == [table["cost"] for table in prices["tables"]]


def test_the_difference_between_two_tables_is_welchs_but_more_cautious():
    rng = random.Random(0)
    one, other = ([rng.gauss(mean, 3) for _ in range(200)] for mean in (1, 0))
    welch = scipy.stats.ttest_ind(one, other, equal_var=False)
    (_, low, high), p = between(*(mean_difference(x, False).estimate for x in (one, other)), 200)
    assert (low, high) == pytest.approx(welch.confidence_interval(), abs=0.01)
    assert welch.pvalue <= p < 1.5 * welch.pvalue


@pytest.mark.parametrize("games", [4, 40])
def test_at_most_one_run_in_twenty_finds_a_disagreement_where_there_is_none(games):
    rng, runs = random.Random(games), 150

    def figure(key):
        estimate, p = mean_difference([rng.gauss(2, 1 + key) for _ in range(games)], False)
        return Figure(str(key), Caption(""), False, estimate, games, p)

    alarms = sum(
        bool(_tested([[*map(figure, range(5))] for _ in range(3)])["disagreements"])
        for _ in range(runs)
    )
    assert stats.wilson(alarms, runs)[0] < stats.ALPHA


def test_balance_takes_back_an_advantage_at_each_size(tmp_path):
    """Seat 0 has a head start, and the least is the fairest."""
    game = QUICK.variant({"head_start": {"seat": 0, "points": 9}})
    vary, file = {"head_start.points": [9, 1]}, tmp_path / "even.toml"
    result = lab.balance(
        game, n=6, tables=[TWO, THREE], vary=vary, even="seats", trials=2, jobs=1, out=file
    )
    assert result["values"] == {"head_start.points": 1}
    for table in result["tables"]:
        first = by("name", table["rates"])["seat 0"]
        assert first["after"]["high"] < first["before"]["low"]
    assert KINGDOMS.variant(file).head_start.points == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--players=2,9", "2-6 players, not 9"),
        ("--players=two", "takes numbers"),
        ("--players=2,2", "named twice"),
        ("--levels=easy,nromal", "nromal"),
        ("--bots=easy,easy --players=3", "not both"),
    ],
)
def test_a_bad_table_is_refused_before_any_game(flags, message):
    with pytest.raises(gamenight.GameError, match=message):
        run("compare", TOKYO.id, "-n999999", *flags.split())
