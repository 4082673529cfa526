"""Each hook, on factions made up for the test."""

import pytest

from tests.games.tiny_epic_kingdoms.scenario import Scenario, war


@pytest.mark.rule("TEK-10", "TEK-11")
def test_abilities_add_up_to_the_level_reached():
    g = Scenario().seat(
        0, stock="4/0/0", has="cheap build 1; cheap build 1", next="cheap build 1", tower=3
    )
    assert g.play("select build", "build").stock() == "2/0/0"


@pytest.mark.rule("TEK-11")
@pytest.mark.parametrize("new", ["cheap research 1", "on research ore 1", "swap research food"])
def test_a_new_ability_does_nothing_for_its_own_research(new):
    g = Scenario().seat(0, stock="0/2/2", magic=1, next=new).play("select research", "research")
    assert g.stock() == "0/0/2"


@pytest.mark.rule("TEK-11", "TEK-12")
def test_a_grant_pays_once_and_last():
    g = Scenario().seat(0, stock="0/2/0", has="on research any 1", next="grant ore 2")
    assert g.play("select research", "research").stock() == "0/0/0"
    assert g.play("take 1 food").stock() == "2/0/1"
    g = Scenario().seat(0, stock="0/2/0", has="grant ore 2")
    assert g.play("select research", "research").stock() == "0/0/0"


@pytest.mark.rule("TEK-13", "TEK-25")
@pytest.mark.parametrize(
    ("place", "meeples", "extra"),
    [
        ("plains", "0a 0c", 1),
        ("forest", "0a 0c", 0),
        ("wet", "0a 0d", 1),
        ("wet", "0a 0c", 0),
        ("home", "0a 1e", 1),
        ("home", "1a 1e", 0),
        ("abroad", "0a 1e", 1),
        ("abroad", "0a 0c", 0),
    ],
)
def test_yield(place, meeples, extra):
    g = Scenario().seat(0, meeples, has=f"yield ore {place}").turn(2).play("select build")
    assert g.stock().startswith(f"{extra}/")


@pytest.mark.rule("TEK-14", "TEK-56d")
@pytest.mark.parametrize(
    ("action", "move", "stock"),
    [
        ("patrol", "stand 1b", "3/3/9"),
        ("quest", "quest 0a 1a", "3/3/9"),
        ("build", "build", "2/3/9"),
        ("research", "research", "3/0/9"),
        ("expand", "expand 0a", "3/3/7"),
        ("trade", "trade 2 food for ore", "5/3/8"),
    ],
)
def test_a_reward_follows_the_payment(action, move, stock):
    g = Scenario().seat(0, "0a 1b_", "2/3/9", f"on {action} food 1; on {action} ore 1")
    assert g.play(f"select {action}", move).stock() == stock


@pytest.mark.rule("TEK-14", "TEK-32")
def test_clearing_pays_clockwise_unless_the_game_ends():
    def table(triggered):
        g = Scenario().table("patrol quest build research expand", triggered=triggered)
        return g.seat(0, has="on clear ore 1").seat(2, has="on clear food 2").turn(1)

    assert table(False).told("gain") == [("gain", 2), ("gain", 0)]
    assert table(True).told("gain") == []


@pytest.mark.rule("TEK-15")
def test_only_a_retreat_can_become_free():
    g = Scenario().seat(0, stock="1/0/0", has="cheap build 3").play("select build", "build")
    assert g.stock() == "0/0/0"
    g = war("1/0/0", rival_has="cheap retreat 5").bids(1, 0).play("retreat 0c 0d")
    assert (g.meeples(1), g.stock(1)) == ("0d 1d 1d", "0/0/0")


@pytest.mark.rule("TEK-16", "TEK-E17")
def test_swap_after_cheap():
    g = Scenario().seat(0, "0a 0a 0b 0c", "9/2/4", "cheap expand 1; swap expand mana")
    g.play("select expand", "expand 0b")
    assert g.moves() == ["pay 4 food", "pay 1 mana 3 food", "pay 2 mana 2 food"]


@pytest.mark.rule("TEK-17")
@pytest.mark.parametrize(
    ("when", "attacker", "defender"),
    [
        ("attack", 2, 0),
        ("defend", 0, 2),
        ("always", 2, 2),
        ("plains", 2, 2),
        ("mountain", 0, 0),
        ("home", 2, 0),
        ("abroad", 0, 2),
    ],
)
def test_war_bonus(when, attacker, defender):
    g = war(has=f"war {when} 2", rival_has=f"war {when} 2")
    assert (g.limit(0), g.limit(1)) == (attacker, defender)


@pytest.mark.rule("TEK-18", "TEK-E17")
def test_worth():
    g = war("3/1/0", "1/1/4", "worth ore 2", "worth food 1; worth mana 3")
    assert (g.limit(0), g.limit(1)) == (8, 8)
    assert g.bids(0, 4).moves() == [
        "pay 4 food",
        "pay 1 mana 1 food",
        "pay 1 ore 3 food",
        "pay 1 ore 1 mana",
    ]


@pytest.mark.rule("TEK-19", "TEK-20")
@pytest.mark.parametrize(("gait", "targets"), [("ford", "0a 0c 0d"), ("stride", "0a 0c 0d 0e")])
def test_longer_patrols(gait, targets):
    g = Scenario().seat(0, "0b 0b", has=f"move {gait}").play("select patrol")
    assert g.targets("patrol") == targets


@pytest.mark.rule("TEK-19", "TEK-20", "TEK-42")
@pytest.mark.parametrize(("gait", "targets"), [("ford", "0a 0c 0d"), ("stride", "0a 0c")])
def test_only_fording_helps_a_retreat(gait, targets):
    g = Scenario().seat(1, "0b 1d", "0/0/2", f"move {gait}")
    g.seat(0, "0a 1a", "1/0/0").play("select patrol", "patrol 0a 0b")
    assert g.bids(1, 0).targets("retreat") == targets


@pytest.mark.rule("TEK-21")
def test_roam():
    g = Scenario().seat(0, "0a 1c", has="move roam").play("select quest")
    assert {"quest 0a 1c", "quest 1c 0b"} <= set(g.moves())


@pytest.mark.rule("TEK-14", "TEK-22")
def test_a_second_patrol_takes_another_meeple_and_is_rewarded_once():
    g = Scenario().seat(0, has="move twice; on patrol ore 1").play("select patrol", "patrol 0a 0b")
    assert g.moves() == ["pass", "patrol 0a 0b"]
    assert (g.play("patrol 0a 0b").meeples(), g.stock(), g.s.to_act) == ("0b 0b", "1/0/0", (1,))


@pytest.mark.rule("TEK-22")
def test_the_first_meeple_stays_spent_after_standing_or_retreating():
    g = Scenario().seat(0, "1b_ 1b_", has="move twice").play("select patrol", "stand 1b")
    assert g.moves() == ["pass", "stand 1b"]
    g = war("0/0/4", "1/0/0", "move twice").bids(0, 1).play("retreat 0c 0d")
    assert (g.moves("patrol 0d"), g.moves("patrol 0a")) == ([], ["patrol 0a 0b"])


@pytest.mark.rule("TEK-23")
@pytest.mark.parametrize(("before", "after"), [("0a 1b_", "0a 1a"), ("1b 1b_", "1a 1b_")])
def test_nimble(before, after):
    g = Scenario().seat(0, before, has="move nimble").play("select patrol", "patrol 1b 1a")
    assert g.meeples() == after


@pytest.mark.rule("TEK-24", "TEK-25", "TEK-E18")
@pytest.mark.parametrize(
    ("count", "kingdom", "points"),
    [
        ("tower/2", {"tower": 5}, 2),
        ("wet", {"meeples": "0b 0d 1a 1c"}, 3),
        ("plains", {"meeples": "0a 0a 0b 1e"}, 2),
        ("abroad", {"meeples": "0a 1a 1b_"}, 1),
        ("regions/2", {"meeples": "0a 0b 0c 0c 1b"}, 1),
        ("kinds", {"meeples": "0a 0b 0c 1b_"}, 2),
        ("pairs", {"meeples": "0a 0a 0b 1b_ 1b_"}, 1),
        ("meeples/2", {"meeples": "0a 0a 0b 0b 0c 1b"}, 2),
        ("mana", {"stock": "5/2/5"}, 2),
        ("sets", {"stock": "5/2/1"}, 1),
        ("wins", {"wins": 2}, 2),
    ],
)
def test_score(count, kingdom, points):
    g = Scenario().seat(0, has=f"score {count}", **kingdom).turn()
    assert g.kingdom()["parts"]["ability"] == points


@pytest.mark.rule("TEK-25")
@pytest.mark.parametrize(("visitors", "points"), [("0a 2a_", 3), ("2b 2b", 1), ("2b 2b 2c 2d", 0)])
def test_score_unchallenged(visitors, points):
    g = Scenario().seat(2, has="score unchallenged").seat(0, visitors).turn()
    assert g.kingdom(2)["parts"].get("ability", 0) == points
