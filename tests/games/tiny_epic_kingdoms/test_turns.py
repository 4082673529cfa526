import pytest

from tests.games.tiny_epic_kingdoms.scenario import SHIPPED, Scenario


@pytest.mark.rule("TEK-2", "TEK-32")
def test_a_shield_blocks_its_action_until_all_five_are_cleared():
    g = Scenario().turn()
    assert g.targets("select") == "patrol quest build research expand trade"
    g.idle("build").idle("patrol").idle("trade").idle("quest")
    assert g.targets("select") == "research expand"
    assert len(g.idle("expand").moves()) == 6
    assert g.s.view()["round"] == 2


@pytest.mark.rule("TEK-32", "TEK-35", "TEK-56b", "TEK-68")
def test_the_active_player_may_pass_and_followers_may_collect():
    g = Scenario().seat(0, stock="3/0/0").seat(1, stock="3/0/0").seat(2, stock="3/0/0").turn(1)
    assert g.play("select build").moves() == ["pass", "build"]
    assert g.play("pass").moves() == ["collect", "build"]
    g.play("build", "collect")
    assert g.told("pass", "build", "gain") == [("pass", 1), ("build", 2), ("gain", 0)]
    assert (g.phase, g.s.to_act, g.stock(2)) == ("select", (2,), "2/0/0")


@pytest.mark.rule("TEK-33", "TEK-E13")
@pytest.mark.parametrize(
    ("players", "order", "clearers"),
    [(5, "01234123402", [0, 1]), (3, "01201201201", [2, 1])],
)
def test_who_selects(players, order, clearers):
    g = Scenario(players).turn()
    for _ in range(11):
        g.idle()
    assert "".join(str(seat) for _, seat in g.told("select")) == order
    assert [seat for _, seat in g.told("clear")] == clearers


@pytest.mark.rule("TEK-1", "TEK-6", "TEK-34", "TEK-E4")
def test_collecting_counts_regions_and_stops_at_nine():
    g = Scenario(game=SHIPPED).seat(0, "0a 0a 0b 0c", "0/0/9").turn(2).play("select research")
    assert g.stock() == "1/1/9"


@pytest.mark.rule("TEK-6", "TEK-34", "TEK-53", "TEK-56a")
def test_a_shared_region_yields_to_both_and_a_capital_to_nobody():
    g = Scenario().seat(0, "0d 2c").seat(1, "0d 2c").turn(2).play("select build")
    assert (g.stock(0), g.stock(1), g.phase) == ("0/1/0", "0/1/0", "select")


@pytest.mark.rule("TEK-27", "TEK-34", "TEK-E5")
@pytest.mark.parametrize(
    ("meeples", "free"), [("1b_", 2), ("1b", 1), ("1b_ 1b_", 1), ("1b_ 2a_", 2)]
)
def test_ruins_and_a_last_meeple_give_a_choice(meeples, free):
    g = Scenario().seat(0, meeples).turn(2).play("select build")
    assert g.moves()[-1] == f"take {free} ore"


@pytest.mark.rule("TEK-56d")
def test_a_choice_may_be_wasted():
    g = Scenario().seat(0, "1b_ 1b_", "9/0/0").turn(2).play("select research", "take 1 ore")
    assert g.stock() == "9/0/0"


@pytest.mark.rule("TEK-4", "TEK-35a", "TEK-E1")
@pytest.mark.parametrize(("level", "points"), [(1, 1), (2, 2), (3, 3), (4, 5), (5, 7), (6, 10)])
def test_building(level, points):
    g = Scenario().seat(0, stock=f"{level + 1}/0/0", tower=level - 1).play("select build", "build")
    assert (g.stock(), g.kingdom()["tower"], g.kingdom()["parts"]["tower"]) == (
        "1/0/0",
        level,
        points,
    )


@pytest.mark.rule("TEK-5", "TEK-35b")
@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_research(level):
    g = Scenario().seat(0, stock="0/9/0", magic=level - 1).play("select research", "research")
    assert (g.stock(), g.kingdom()["parts"]["magic"]) == (f"0/{9 - level}/0", level)


@pytest.mark.rule("TEK-1", "TEK-56a", "TEK-E1")
@pytest.mark.parametrize(
    ("action", "kingdom"),
    [
        ("research", {"stock": "0/3/0", "magic": 3}),
        ("research", {"stock": "9/9/9", "magic": 5}),
        ("build", {"stock": "9/9/9", "tower": 6}),
        ("expand", {"stock": "9/9/9", "meeples": "0a 0a 0b 0b 0c 0c 0d"}),
    ],
)
def test_an_action_is_all_or_nothing(action, kingdom):
    assert Scenario().seat(0, **kingdom).play(f"select {action}").told("pass") == [("pass", 0)]


@pytest.mark.rule("TEK-35c", "TEK-E2")
def test_expanding_needs_a_lone_meeple():
    assert Scenario().seat(0, stock="0/0/9").play("select expand").told("pass") == [("pass", 0)]
    g = Scenario().seat(0, "0a 0b", "0/0/9").play("select expand", "expand 0b")
    assert (g.meeples(), g.stock()) == ("0a 0b 0b", "0/0/6")
    g = Scenario().seat(0, "0a 0b 0b", "0/0/6").play("select expand")
    assert g.targets("expand") == "0a"
    assert g.play("expand 0a").stock() == "0/0/2"


@pytest.mark.rule("TEK-35d", "TEK-E3")
def test_trading():
    g = Scenario().seat(0, stock="5/0/7").play("select trade")
    of_ore = [move for move in g.moves("trade") if "ore for" in move]
    for_mana = [f"trade {n} ore for mana" for n in range(1, 6)]
    assert of_ore == [*for_mana, "trade 1 ore for food", "trade 2 ore for food"]
    assert g.play("trade 4 ore for mana").stock() == "1/4/7"


def test_the_log_tells_passing_from_being_unable():
    poor = Scenario().play("select build")
    rich = Scenario().seat(0, stock="1/0/0").play("select build", "pass")
    said = [event.text for g in (poor, rich) for event in g.events if event.kind == "pass"]
    assert said == ["{0} cannot build.", "{0} does not build."]


def test_the_log_says_when_a_quest_leads_home():
    g = Scenario().seat(0, "0b 1a").play("select quest", "quest 1a 0a")
    [said] = [event.text for event in g.events if event.kind == "move"]
    assert said == "{0} quests from {1}'s forest A home to plains A."
