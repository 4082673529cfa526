import pytest

from tests.games.the_realm.scenario import Scenario

SMALL, LARGE = "small-village-1", "large-village-1"


def at(*sites, people=None):
    return Scenario().linked(0, *sites).seat(0, people).turn(0)


def stakes(g):
    return [int(move.split()[-1]) for move in g.moves("ally-hostile")]


@pytest.mark.rule("RM-40", "RM-41", "RM-63")
def test_promotion_needs_a_main_village_and_a_villager():
    g = Scenario().road(0, "7,4 NS", "7,3 NS", "7,2 NS").seat(0, "10/8/3")
    assert g.moves("promote") == []
    g.play("settle 7,1", "promote hunter", "promote engineer")
    assert (g.people(), g.score()) == ("11/9/1", 20)
    assert g.play("end-turn").s.legal(0) == []
    g.wait_until(2).play("promote engineer")
    assert (g.people(), g.moves("promote"), g.s.view()["step"]) == ("11/10/0", [], "build")


@pytest.mark.rule("RM-42", "RM-43", "RM-E8")
def test_a_link_takes_an_arm():
    assert Scenario().road(0, "9,2 NS").site(SMALL)["linked"] == []
    for tile in ("9,2 EW", "11,2 SW", "10,1 NS", "10,3 NESW"):
        assert Scenario().road(0, tile).site(SMALL)["linked"] == [0]


@pytest.mark.rule("RM-11", "RM-12", "RM-22", "RM-47")
@pytest.mark.parametrize(
    ("site", "points", "left", "a_year_on"),
    [
        ("water-spring-1", 15, "8/6/14", "8/6/15"),
        ("timber-forest-1", 15, "8/5/15", "8/5/16"),
        ("stone-quarry-1", 20, "7/3/12", "7/3/14"),
        ("iron-ore-mine-1", 25, "6/1/10", "6/1/13"),
    ],
)
def test_resources(site, points, left, a_year_on):
    g = at(site, people="10/8/20").play(f"claim-resource {site}")
    assert (g.score(), g.people(), g.player()["officials"]) == (points, left, 2)
    assert (g.wait_until(7).people(), g.score()) == (a_year_on, points)


@pytest.mark.rule("RM-44")
def test_claims_are_optional_and_old_links_serve():
    g = at("water-spring-1", "timber-forest-1").wait_until(5).drawn(None)
    g.play("claim-resource timber-forest-1", "claim-resource water-spring-1")
    assert (g.score(), g.people()) == (30, "6/3/29")


@pytest.mark.rule("RM-45", "RM-E9")
def test_each_role_is_paid_from_its_own_count():
    claim = "claim-resource iron-ore-mine-1"
    g = at("iron-ore-mine-1", people="3/4/30").settled()
    for role in ("hunter", "engineer", "engineer", "engineer"):
        assert g.refuses(claim)
        g.play(f"promote {role}")
    assert g.people() == "4/7/26"
    assert (g.play(claim).people(), g.score()) == ("0/0/16", 25)
    assert at("iron-ore-mine-1", people="20/20/9").refuses(claim)


@pytest.mark.rule("RM-18", "RM-43", "RM-46", "RM-E15")
def test_a_link_reserves_nothing():
    g = at("stone-quarry-1", people="0/0/0").linked(1, "stone-quarry-1").seat(1, "3/5/8")
    assert g.site("stone-quarry-1")["linked"] == [0, 1]
    g.turn(1, month=13).play("claim-resource stone-quarry-1")
    assert (g.score(1), g.people(1)) == (20, "0/0/0")
    villagers = [g.wait_until(month).player(1)["villagers"] for month in (18, 19, 24, 25, 31)]
    assert villagers == [0, 2, 2, 4, 6]
    assert g.seat(0, "10/8/40").turn(0).moves() == ["end-turn"]


@pytest.mark.rule("RM-46")
def test_an_ally_stays_as_it_is():
    g = at(SMALL, people="20/0/0").linked(1, SMALL).play(f"ally-passive {SMALL}")
    assert g.moves() == g.turn(1).moves() == ["end-turn"]


@pytest.mark.rule("RM-13", "RM-48", "RM-69h", "RM-E10")
@pytest.mark.parametrize(
    ("site", "points", "left", "before", "after"),
    [(SMALL, 20, "4/8/40", [20, 6], [26, 12]), (LARGE, 30, "0/8/40", [30, 10], [40, 20])],
)
def test_passive_alliances(site, points, left, before, after):
    g = at(site)
    assert [*g.site(site)["village"].values()] == before
    g.play(f"ally-passive {site}")
    assert (g.score(), g.people(), [*g.site(site)["village"].values()]) == (points, left, after)


@pytest.mark.rule("RM-49", "RM-E14")
def test_stakes_are_limited_by_the_village_and_by_ones_hunters():
    assert stakes(at(SMALL)) == [1, 2, 3, 4, 5]
    assert stakes(at(SMALL, people="0/8/40")) == []
    g = at(SMALL, people="3/8/40").settled()
    assert stakes(g) == [1, 2, 3]
    assert g.s.game.presenter.describe(g.s, 0, g.s.legal(0)[2])["percent"] == 50
    assert g.play("promote hunter", "promote hunter").refuses(f"ally-passive {SMALL}")
    assert g.play("promote hunter").moves("ally-passive")


@pytest.mark.rule("RM-13", "RM-50")
@pytest.mark.parametrize(("site", "faces", "points"), [(SMALL, 6, 40), (LARGE, 10, 60)])
def test_an_attack_succeeds_up_to_its_stake(site, faces, points):
    scores = [
        at(site).rolling(face).play(f"ally-hostile {site} 4").score()
        for face in range(1, faces + 2)
    ]
    assert scores == [points] * 4 + [0] * (faces - 4) + [points]  # one face too many wraps to 1


@pytest.mark.rule("RM-23", "RM-51", "RM-69h", "RM-E12")
def test_a_successful_attack():
    g = at(LARGE)
    assert stakes(g) == [*range(1, 10)]
    g.rolling(7).play(f"ally-hostile {LARGE} 7")
    assert g.people() == "10/8/40"
    assert g.wait_until(13).score() == 60
    assert g.site(LARGE)["village"] == {"population": 21, "hunters": 1}


@pytest.mark.rule("RM-52", "RM-E13")
def test_a_failed_attack():
    g = at(LARGE).rolling(8).play(f"ally-hostile {LARGE} 7")
    assert (g.people(), g.score(), g.site(LARGE)["claim"]) == ("3/8/40", 0, None)
    assert g.site(LARGE)["village"] == {"population": 30, "hunters": 10}


@pytest.mark.rule("RM-53")
def test_a_village_that_beat_you_off_is_closed_for_the_turn():
    g = at(SMALL, LARGE).linked(1, SMALL).rolling(6).play(f"ally-hostile {SMALL} 1")
    assert g.cells("ally") == {LARGE}
    assert g.play("end-turn").drawn(None).cells("ally") == {SMALL}
    g.wait_until(2).drawn(None)
    assert {f"ally-passive {SMALL}", f"ally-hostile {SMALL} 5"} <= set(g.moves())


@pytest.mark.rule("RM-62")
def test_a_player_with_only_officials_plays_on():
    g = at("water-spring-1", people="2/2/6").play("claim-resource water-spring-1").wait_until(2)
    assert (g.player()["population"], g.s.to_act) == (2, (0,))
    assert g.moves("place")


@pytest.mark.rule("RM-83")
def test_a_thousand_promotions_are_all_that_a_game_allows():
    g = Scenario().settled().linked(0, "small-village-1").seat(0, "10/8/5000").turn()
    g.play(*["promote hunter"] * 999, "ally-passive small-village-1")
    g.s = g.s.game.from_json(g.s.to_json())
    assert g.play("promote engineer").moves("promote") == []
    assert "1,000 promotions" in g.player()["cannot_promote"]
