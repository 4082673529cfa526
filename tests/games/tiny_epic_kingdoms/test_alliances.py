import pytest

from tests.games.tiny_epic_kingdoms.scenario import Scenario, war


def allies_at_war(stock="0/0/8", loser="0a 0c 1a 2b 2b"):
    """Seats 0 and 1 share 0a and 1a, and seat 0 enters 0c."""
    g = Scenario().seat(0, "0a 0b 1a", "2/0/0").seat(1, loser, stock)
    return g.play("select patrol", "patrol 0b 0c")


@pytest.mark.rule("TEK-38", "TEK-39", "TEK-45")
def test_two_flags_make_allies():
    g = war(has="on win ore 1; on lose ore 1").bids(0, 0)
    assert (g.meeples(0), g.meeples(1)) == ("0a 0a 0c 1e", "0c 1d 1d")
    assert [g.kingdom(seat)["allies"] for seat in range(3)] == [[1], [0], []]
    assert (g.stock(), g.kingdom()["wins"]) == ("0/0/0", 0)


@pytest.mark.rule("TEK-46")
def test_allies_bid_again_and_may_keep_the_peace():
    g = allies_at_war().bids(0, 0)
    assert (g.meeples(0), g.meeples(1)) == ("0a 0c 1a", "0a 0c 1a 2b 2b")


@pytest.mark.rule("TEK-38", "TEK-47", "TEK-E11")
def test_one_war_decides_every_shared_region():
    g = allies_at_war().bids(2, 0).play("disband 1a", "retreat 0a 0b", "retreat 0c 0d")
    assert (g.meeples(1), g.stock(1)) == ("0b 0d 2b 2b", "0/0/0")
    assert (g.stock(0), g.kingdom()["wins"], g.kingdom()["allies"]) == ("0/0/0", 1, [])
    g = allies_at_war().bids(2, 0).play("retreat 0c 0d", "disband 1a")
    assert (g.meeples(1), g.stock(1)) == ("0d 2b 2b", "0/0/3")


@pytest.mark.rule("TEK-45", "TEK-48")
def test_leaving_the_last_shared_region_ends_only_that_alliance():
    g = Scenario().seat(0, "0b 1a", "1/0/0").seat(1, "0b 0c 1d").seat(2, "1a 2e")
    g.play("select patrol", "patrol 0b 0c")
    assert g.kingdom()["allies"] == [2]
    assert g.bids(1, 0).meeples(1) == "0b 1d"


@pytest.mark.rule("TEK-47", "TEK-48")
def test_an_event_tells_when_an_alliance_ends():
    def partings(g):
        return [(e.seat, e.data) for e in g.events if e.kind == "alliance-over"]

    def walking_out(ally):
        return Scenario().seat(0, "0b 1a").seat(1, ally).play("select patrol", "patrol 0b 0c")

    assert partings(walking_out("0b 1d")) == [(0, {"ally": 1, "regions": [1]})]
    assert partings(walking_out("0b 0c 1d").bids(0, 0)) == [(0, {"ally": 1, "regions": [1]})]
    assert partings(walking_out("0b 1a")) == []
    assert partings(allies_at_war().bids(2, 0)) == [(0, {"ally": 1, "regions": [0, 5]})]
    assert partings(war("2/0/0").bids(2, 0)) == []


@pytest.mark.rule("TEK-43")
def test_a_last_meeple_retreats_if_it_can():
    g = allies_at_war("0/0/1", "0a 0c").bids(2, 0).play("disband 0a")
    assert g.moves() == ["retreat 0c 0b", "retreat 0c 0d", "retreat 0c 0e"]
    assert g.play("retreat 0c 0d").stock(1) == "0/0/0"


@pytest.mark.rule("TEK-43", "TEK-44")
@pytest.mark.parametrize(
    ("third", "nearest"),
    [("0b 0b", "0d 0e"), ("0b 0d 0e 2a_ 2b 2c 2d", "1b 1d 1e 2e")],
)
def test_otherwise_it_escapes_to_the_nearest_empty_region(third, nearest):
    g = Scenario().seat(0, "0a 0d 1a", "2/0/0").seat(1, "0a 0c").seat(2, third)
    g.play("select patrol", "patrol 0d 0c").bids(2, 0).play("disband 0c")
    assert g.targets("escape") == nearest


@pytest.mark.rule("TEK-44")
@pytest.mark.parametrize(("last", "ends_in"), [("3e", "1c"), ("3e 1c", "0a")])
def test_on_a_crowded_table_it_takes_an_inner_region_or_stays(last, ends_in):
    g = Scenario(4).seat(0, "0a 0d 0b 0e 1a 1b 1d", "2/0/0").seat(1, "0a 0c")
    g.seat(2, "0d 1e 2a 2b 2c 2d 2e").seat(3, f"3a 3b 3c 3d {last}")
    assert (
        g.play("select patrol", "patrol 0d 0c").bids(2, 0).play("disband 0c").meeples(1) == ends_in
    )
