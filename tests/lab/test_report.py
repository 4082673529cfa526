import re
import sys

import pytest

from gamenight.lab.reports.balance import Balance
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
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    bought = {fact["value"] for row in rows for fact in row["facts"] if fact["kind"] == "card"}
    never = [int(n) for n in re.findall(r"never taken, offered (\d+)", page)]
    assert len(never) == 64 - len(bought)
    assert max(never) > 0
    assert "No. 2 to play" in page
