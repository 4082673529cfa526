import re
import sys

import pytest
import scipy.stats

import gamenight
from gamenight.lab import stats
from gamenight.lab.reports.balance import Balance
from gamenight.lab.reports.holders import Holder, Holders
from gamenight.lab.reports.page import page
from tests.lab.runs import rows_of
from tests.support.cli import output


def test_a_thing_is_offered_to_each_seat_that_could_take_it(tmp_path):
    """Each seat is dealt one territory card and picks one of its two sides."""
    rows_of("tiny-epic-kingdoms", ["random"] * 2, n=2, out=tmp_path / "run.jsonl")
    balance = Balance(tmp_path / "run.jsonl")
    dealt = {rate.name: rate.seats for rate in balance.rates("dealt", "territory")}
    maps = balance.rates("chosen", "map")
    assert (len(maps), sum(rate.seats for rate in maps)) == (16, 4)
    assert [rate.offered for rate in maps] == [dealt.get(rate.name[:-1], 0) for rate in maps]


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
def test_every_card_is_on_the_page_even_under_a_clusters_memory_limit(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (8 * 10**9, 8 * 10**9))

    rows = rows_of(bots=["normal"] * 2, n=10, out=tmp_path / "run.parquet")
    output("report", "run.parquet", cwd=tmp_path, preexec_fn=limit)
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    bought = {fact["value"] for row in rows for fact in row["facts"] if fact["kind"] == "card"}
    never = [int(n) for n in re.findall(r"never taken, offered (\d+)", text)]
    assert len(never) == 64 - len(bought)
    assert max(never) > 0
    assert "Nova Breath" in text and "nova-breath" not in text


def test_a_matchup_counts_each_game_once_and_a_tie_as_half():
    def seat(bot, rank, points):
        return Holder(rank, {"dice": points}, [("bot", bot)])

    holders = Holders()
    holders.add([seat("a", 1, 9), seat("b", 2, 4), seat("a", 3, 0)])
    holders.add([seat("a", 1, 6), seat("b", 1, 6), seat("c", 3, 1)])
    ahead = {pair: (met.ahead.value, met.games) for pair, met in holders.matchups("bot").items()}
    assert (ahead["a", "b"], ahead["b", "c"], ahead["c", "a"]) == ((0.5, 2), (1, 1), (0, 1))
    assert holders.points("bot") == {"a": {"dice": 5}, "b": {"dice": 5}, "c": {"dice": 1}}


@pytest.mark.parametrize(("wins", "games", "fair"), [(9, 12, 0.25), (0, 40, 0.2), (620, 1000, 0.5)])
def test_the_chance_of_a_win_rate_is_near_the_exact_one_far_into_the_tails(wins, games, fair):
    tail = min(
        scipy.stats.binom.cdf(wins, games, fair), scipy.stats.binom.sf(wins - 1, games, fair)
    )
    assert stats.binomial_p(wins, games, fair) == pytest.approx(2 * tail, rel=0.6)


def test_a_report_opens_with_a_planted_faction_and_shows_its_points_under_its_own_name(tmp_path):
    kingdoms, name = gamenight.load("tiny-epic-kingdoms"), "<b>$x$ & Co"
    rules = {f"factions.{id}": None for id in list(kingdoms.content()["factions"])[:8]}
    rules |= {"game.max_rounds": 1, "factions.orcs.name": name, "factions.orcs.handicap.two.vp": 9}
    rows_of(kingdoms.variant(rules), ["random"] * 2, n=60, out=tmp_path / "run.csv")
    run = Balance(tmp_path / "run.csv")
    text, shown = page([run]), "&lt;b&gt;$x$ &amp; Co"
    assert run.holders.points("faction")["orcs"]["handicap"] == 9
    assert re.search(f"</h1><section[^>]*><p>Faction matters: [^<]*{re.escape(shown)}", text)
    assert name not in text and "Who beats whom" in text and "A game lasts 1 round," in text
    assert "<h3>Game length" not in text and "<h3>Bots" not in text
