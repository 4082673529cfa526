import pytest

from tests.games.the_realm.scenario import GAME, Scenario, arms

LOOP = "7,4 ES", "8,4 SW"


def opened():
    """The first three months of the worked examples."""
    g = Scenario().build("straight", "place 7,4 r0").wait_until(2)
    g.build("corner", "place 7,3 r2").wait_until(3)
    return g.build("t-piece", "place 6,3 r3").wait_until(4)


@pytest.mark.rule("RM-8", "RM-9")
@pytest.mark.parametrize(
    ("tile", "points", "rotations"),
    [("straight", 1, "NS EW"), ("corner", 2, "NE ES SW WN"), ("t-piece", 3, "NES ESW SWN WNE")],
)
def test_tiles_have_their_arms_and_points(tile, points, rotations):
    for rotation, letters in enumerate(rotations.split()):
        g = Scenario().road(0, "0,8 NS", "2,7 EW", "1,6 NS", "1,8 NS", "0,7 EW")
        g.build(tile, f"place 1,7 r{rotation}")
        piece = GAME.presenter.catalog()["pieces"][g.s.view()["board"][7][1]]
        assert (piece, g.score()) == ({"seat": 0, "tile": tile, "arms": arms(letters)}, points)


@pytest.mark.rule("RM-9")
def test_a_straight_has_two_rotations_with_two_names_each():
    s = Scenario().drawn("straight").s
    assert s.action_name(s.parse_action("place 7,4 r2")) == "place 7,4 r0"
    assert s.action_name(s.parse_action("Place 4, 7 R3")) == "place 4,7 r1"


@pytest.mark.rule("RM-28", "RM-E1")
def test_the_first_tile_goes_on_a_gate():
    counts = [len(Scenario().drawn(tile).moves()) for tile in ("straight", "corner", "t-piece")]
    assert counts == [8, 16, 24]
    g = Scenario().drawn("straight")
    assert g.refuses("place 7,4 r1") and g.refuses("place 8,4 r0")
    g.play("place 7,4 r0")
    assert (g.score(), g.ends()) == (1, {"7,3"})
    assert len(g.play("end-turn").drawn("straight").moves()) == 7


@pytest.mark.rule("RM-29", "RM-E2", "RM-E3")
def test_later_tiles_continue_the_road():
    g = Scenario().build("straight", "place 7,4 r0").wait_until(2).drawn("corner")
    assert g.moves() == ["place 7,3 r1", "place 7,3 r2"]
    g.play("place 7,3 r2")
    assert (g.score(), g.ends()) == (3, {"6,3"})
    assert g.wait_until(3).moves("settle") == []
    g.build("t-piece", "place 6,3 r3")
    assert (g.score(), g.ends()) == (6, {"5,3", "6,2"})


@pytest.mark.rule("RM-8", "RM-30", "RM-37", "RM-39", "RM-42", "RM-E4", "RM-E5", "RM-E6")
def test_settling_beside_water_and_the_year_that_follows():
    g = opened().build("t-piece", "settle 6,2")
    assert (g.score(), g.site("water-spring-1")["linked"]) == (26, [0])
    g.play("claim-resource water-spring-1")
    assert (g.score(), g.people()) == (41, "8/6/34")
    assert g.ends() == {"5,3", "5,2", "7,2", "5,1", "7,1", "6,0"}
    people = [g.wait_until(month).people() for month in (6, 7, 9, 10)]
    assert people == ["8/6/34", "8/6/38", "8/6/38", "8/6/39"]


@pytest.mark.rule("RM-38")
def test_settling_is_optional_and_happens_once():
    assert Scenario().road(0, "7,4 NS").road(1, "12,4 NS", "12,3 NS").moves("settle") == []
    g = opened().build("straight", "place 5,3 r1").wait_until(9)
    assert g.cells("settle") == {"4,3", "6,2"}
    assert g.play("settle 4,3").wait_until(10).moves("settle") == []


@pytest.mark.rule("RM-25", "RM-26", "RM-27", "RM-54")
def test_a_turn_is_one_build_then_claims_then_its_end():
    g = opened().linked(0, "small-village-1").drawn("straight")
    assert {move.split()[0] for move in g.moves()} == {"place", "settle"}
    g.play("place 5,3 r1")
    assert {move.split()[0] for move in g.moves()} == {"ally-passive", "ally-hostile", "end-turn"}
    g.play("ally-passive small-village-1")
    assert (g.s.to_act, g.moves(), g.s.legal(1)) == ((0,), ["end-turn"], [])
    assert g.play("end-turn").s.to_act == (1,)


@pytest.mark.rule("RM-31", "RM-34")
def test_a_shared_end_goes_to_the_first_to_build():
    g = Scenario().road(0, "7,3 ES").road(1, "9,3 EW")
    assert "8,3" in g.ends(0) & g.ends(1)
    g.build("straight", "place 8,3 r1")
    assert (g.ends(0), g.ends(1)) == ({"7,4"}, {"10,3"})
    assert g.wait_until(2).cells() == {"7,4"}


@pytest.mark.rule("RM-32", "RM-33")
def test_one_join_to_any_piece_is_enough():
    g = Scenario().road(0, "0,1 NS", "9,0 EW").road(1, "1,0 EW").drawn("straight")
    assert g.cells() == {"0,0", "0,2", "8,0", "10,0"}
    assert g.moves("place 0,0") == ["place 0,0 r0"]
    assert g.drawn("corner").moves("place 0,0") == ["place 0,0 r1", "place 0,0 r2"]
    assert "0,0" in g.ends(1)
    assert g.play("place 0,0 r2").ends(1) == {"2,0"}


@pytest.mark.rule("RM-35", "RM-61", "RM-E16")
def test_a_blocked_player_builds_beside_a_piece_or_at_a_gate():
    g = Scenario().build("corner", "place 7,4 r1").play("end-turn")
    g.build("straight", "place 12,15 r0").wait_until(2)
    g.build("corner", "place 8,4 r2").wait_until(3).drawn("straight")
    beside = {f"place {at} r{n}" for at in ("6,4", "7,3", "8,3", "9,4") for n in (0, 1)}
    gates = {f"place {at} r0" for at in ("12,4", "7,15")}
    gates |= {f"place {at} r1" for at in ("15,7", "15,12", "4,7", "4,12")}
    assert (g.player()["blocked"], set(g.moves())) == (True, beside | gates)
    assert g.play("place 4,7 r1").score() == 5


@pytest.mark.rule("RM-35", "RM-39")
def test_a_blocked_player_may_settle_wherever_a_tile_could_go():
    g = Scenario().road(0, "7,4 ES", "8,4 EW", "9,4 SW").drawn("straight")
    assert g.cells("settle") == g.cells("place") >= {"7,3", "10,4", "4,12"}


@pytest.mark.rule("RM-36")
def test_passing_is_for_a_player_with_nowhere_to_build():
    gates = ["12,4", "15,7", "15,12", "7,15", "12,15", "4,7", "4,12"]
    g = Scenario().road(0, *LOOP).road(1, *[f"{at} NS" for at in [*gates, "6,4", "7,3", "8,3"]])
    assert g.drawn("t-piece").refuses("pass")
    assert g.road(1, "9,4 NS").moves() == ["pass"]
    assert (g.play("pass").moves(), g.score()) == (["end-turn"], 0)


@pytest.mark.rule("RM-58")
def test_a_gate_is_an_ordinary_open_end():
    g = Scenario().road(0, "11,4 EW").drawn("straight")
    assert g.moves() == ["place 10,4 r1", "place 12,4 r1"]


@pytest.mark.rule("RM-59")
def test_a_useless_end_must_be_used():
    g = Scenario().road(0, "0,1 NW").road(1, "1,0 NS").drawn("straight")
    assert g.moves() == ["place 0,0 r0"]
    g.play("place 0,0 r0").wait_until(2)
    assert g.player()["blocked"]
    assert not g.build("straight", "place 0,2 r0").wait_until(3).player()["blocked"]


@pytest.mark.rule("RM-30", "RM-60", "RM-73")
@pytest.mark.parametrize(("option", "more"), [(True, {"10,1", "11,2", "10,3"}), (False, set())])
def test_a_road_goes_on_only_from_a_claimed_site(option, more):
    g = Scenario(build_from_sites=option).linked(0, "small-village-1").turn(0)
    assert g.ends() == {"8,2"}
    assert g.play("ally-passive small-village-1").moves("place") == []
    assert g.wait_until(2).cells() == {"8,2"} | more


@pytest.mark.rule("RM-35", "RM-73")
def test_without_the_option_a_site_is_no_piece_to_a_blocked_player():
    g = Scenario(build_from_sites=False).road(0, *LOOP).holding(0, "water-spring-1")
    assert g.player()["blocked"]
    assert "6,2" not in g.cells()
