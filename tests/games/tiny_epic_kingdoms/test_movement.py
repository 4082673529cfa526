import pytest

from gamenight import IllegalMove
from gamenight.games.tiny_epic_kingdoms.engine.actions import MOVE, route
from tests.games.tiny_epic_kingdoms.scenario import Scenario, region, war


@pytest.mark.rule("TEK-8", "TEK-35e", "TEK-E6")
def test_a_patrol_goes_to_an_adjacent_region():
    g = Scenario().seat(0, "1a 1c").seat(1, "0a 0a").play("select patrol")
    assert (g.targets("patrol 1c"), g.targets("patrol 1a")) == ("1b 1d 1e", "1b")
    with pytest.raises(IllegalMove, match="A river is in the way"):
        g.s.apply(0, MOVE + route(region("1c"), region("1a")))
    assert g.play("patrol 1c 1e").meeples() == "1a 1e"


@pytest.mark.rule("TEK-26", "TEK-35f", "TEK-E6")
def test_a_quest_joins_edge_regions_of_two_cards():
    g = Scenario().seat(0, "0a 1c 2b").play("select quest")
    assert g.targets("quest 0a") == "1a 1b 1e 2a 2b 2c 2d"
    assert g.targets("quest 2b") == "0a 0b 0c 0d 0e 1a 1b 1e"
    assert g.targets("quest 1c") == ""


@pytest.mark.rule("TEK-27", "TEK-35e")
def test_a_meeple_lies_down_in_ruins_and_must_stand_to_leave():
    assert Scenario().play("select quest", "quest 0a 1b").meeples() == "0a 1b_"
    assert Scenario().seat(0, "0a 1b_").play("select quest").moves("quest 1b") == []
    g = Scenario().seat(0, "1b_ 1b_").play("select patrol")
    assert g.moves() == ["pass", "stand 1b"]
    assert g.play("stand 1b").meeples() == "1b 1b_"


@pytest.mark.rule("TEK-27", "TEK-56f")
def test_ruins_after_ruins():
    assert Scenario().seat(0, "1b 1b_").play("select quest", "quest 1b 2a").meeples() == "1b_ 2a_"
    g = Scenario().seat(0, "0a 1b", "0/0/3").play("select expand", "expand 1b")
    assert g.meeples() == "0a 1b 1b_"


@pytest.mark.rule("TEK-26", "TEK-56c")
def test_a_shared_region_is_full():
    def table():
        return Scenario().seat(0, "0b 0b").seat(1, "0c 1d", "0/0/9").seat(2, "0c 2e")

    assert table().play("select patrol").targets("patrol") == "0a"
    assert table().turn(1).play("select expand").targets("expand") == "1d"


@pytest.mark.rule("TEK-36")
@pytest.mark.parametrize(
    ("ours", "theirs", "targets"),
    [("0b 0b", "0c 1d", "0a 0c"), ("0b 0b", "0c", "0a"), ("0b", "0c 1d", "0a")],
)
def test_last_meeples_keep_out_of_war(ours, theirs, targets):
    g = Scenario().seat(0, ours).seat(1, theirs).play("select patrol")
    assert g.targets("patrol") == targets


@pytest.mark.rule("TEK-56e")
def test_a_meeple_that_retreated_may_move_in_the_same_turn():
    g = war("1/0/0", "0/0/3").bids(1, 0).play("retreat 0c 0d")
    assert g.targets("patrol 0d") == "0c 0e"
