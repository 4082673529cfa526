import pytest

import gamenight
from gamenight.games.kingsburg.engine.actions import ERECT
from tests.games.kingsburg.scenario import BUILDING_IDS, A, B, C, Scenario


def building(g, season="spring"):
    """Seat A rolls lowest, and nobody places."""
    white = " w1" if "farms" in g[A]["built"] else ""
    return g.roll(f"2 3 4{white}", season=season).place(A)


@pytest.mark.rule("KB-50")
def test_each_player_builds_once_in_turn_order():
    g = Scenario().seat(A, goods="9/9/9").seat(B, goods="9/9/9").seat(C, goods="9/9/9")
    g.roll("4 5 6", "1 2 3", "2 3 4").place(A).play("build statue", "pass", "build inn")
    assert (g.told("build", "idle"), g.view["phase"]) == ([B, C, A], "summer")
    assert g.each("built") == [["inn"], ["statue"], []]


@pytest.mark.rule("KB-51")
def test_rows_are_built_from_the_left():
    g = building(Scenario().seat(A, "chapel guard-tower fortress", "9/9/9"))
    sites = ["church", "inn", "blacksmith", "barricade"]
    assert g.moves == ["pass", *(f"build {site}" for site in sites)]


@pytest.mark.parametrize(
    ("site", "why"),
    [("statue", "already have"), ("church", "Chapel comes first"), ("chapel", "lack 2 gold and 1")],
)
def test_a_refused_building_says_why(site, why):
    g = building(Scenario().seat(A, "statue", "1/1/0"))
    with pytest.raises(gamenight.IllegalMove, match=why):
        g.s.apply(A, ERECT + BUILDING_IDS.index(site))


@pytest.mark.rule("KB-52", "KB-E14")
def test_the_crane_saves_a_gold_in_the_last_two_columns():
    g = building(Scenario().seat(A, "market crane", "1/3/1", vp=0).seat(B, goods="2/0/0"))
    assert g[A]["gold_costs"][:4] == [2, 3, 2, 4]
    assert (g.play("build farms").goods(A), g[A]["vp"]) == ("0/0/0", 2)


@pytest.mark.rule("KB-53", "KB-E15")
def test_the_envoy_builds_a_second_building():
    g = building(Scenario().table(envoy=A).seat(A, goods="3/3/0").seat(B, goods="2/0/0"))
    assert g.play("build inn").asked == "second-build"
    g.play("build market")
    assert (g.goods(A), g[A]["vp"], g.view["envoy"], g.to_act) == ("0/0/0", 1, None, B)


@pytest.mark.rule("KB-53", "KB-103")
def test_a_new_crane_counts_at_once_and_declining_keeps_the_envoy():
    g = building(Scenario().table(envoy=A).seat(A, "barricade", "1/2/2")).play("build crane")
    assert "build town-hall" in g.moves
    assert g.play("pass").view["envoy"] == A
    g = building(Scenario().table(envoy=A).seat(A, goods="9/9/9"))
    assert g.play("build inn", "build market").view["phase"] == "summer"


@pytest.mark.rule("KB-54")
def test_a_new_stable_is_too_late_for_this_seasons_soldiers():
    g = Scenario().seat(A, "palisade", "1/1/1").roll("1 2 5").place(A, "5 on 5")
    assert g.play("build stable")[A]["soldiers"] == 1


@pytest.mark.rule("KB-54", "KB-55")
@pytest.mark.parametrize(("season", "tokens"), [("spring", 0), ("summer", 1), ("autumn", 0)])
def test_the_inn_gives_a_token_in_summer(season, tokens):
    g = building(Scenario().seat(A, goods="1/1/0"), season).play("build inn")
    assert g[A]["tokens"] == tokens


@pytest.mark.rule("KB-54", "KB-55", "KB-56", "KB-E16")
def test_the_embassy_and_the_town_hall_pay_in_the_season_they_are_built():
    g = Scenario().seat(A, "town-hall", "2/2/2", vp=20).seat(B, goods="0/0/2")
    building(g, "autumn").play("build embassy")
    assert (g[A]["vp"], g.goods(A), g.moves) == (25, "1/0/0", ["pass", "donate gold"])
    assert (g.play("donate gold")[A]["vp"], g.goods(A)) == (26, "0/0/0")


@pytest.mark.rule("KB-56", "KB-121")
def test_the_town_hall_takes_the_inns_new_token_once():
    g = Scenario(token_limit="per-season").seat(A, "town-hall inn", tokens=1)
    g.roll("1 3 4", season="summer").place(A, "1 token on 3")
    assert g.moves == ["pass", "donate token", "donate wood"]
    g.play("donate token")
    assert (g[A]["points"]["town_hall"], g[A]["tokens"], g.view["phase"]) == (1, 0, "autumn")


@pytest.mark.rule("KB-55")
def test_income_follows_all_building_player_by_player():
    g = Scenario().seat(A, "embassy", "0/0/1").seat(B, "embassy", "2/0/0")
    building(g).play("build statue")
    assert (g.told("embassy"), g.to_act, g.asked) == ([A], A, "town-hall")
    assert g.play("decline").told("embassy") == [A, B]


@pytest.mark.rule("KB-57")
def test_the_dice_leave_and_the_soldiers_stay():
    g = Scenario().roll("1 2 5").place(A, "5 on 5")
    assert (g.view["phase"], g.view["groups"], g[A]["soldiers"]) == ("summer", [], 1)
