import json

import pytest

import gamenight
from gamenight.core.errors import BrokenInvariant
from tests.games.the_realm.scenario import GAME, SITE_IDS, Scenario, cell
from tests.support.games import played

WATER = "water-spring-1"
AROUND_WATER = "6,0 EW", "6,2 EW", "5,1 NS", "7,1 NS"


def last_claim(g):
    return g.all_held_but(WATER).linked(0, WATER).turn(0).play(f"claim-resource {WATER}").s


@pytest.mark.rule("RM-64")
def test_the_last_claim_ends_the_game_at_once():
    s = last_claim(Scenario())
    assert (s.is_over, s.view()["ending"], s.view()["month"]) == (True, "all-claimed", 1)


@pytest.mark.rule("RM-61", "RM-65", "RM-67")
def test_the_game_ends_when_what_is_left_is_cut_off():
    g = Scenario().holding(0, "small-village-1", "passive", growth=7).all_held_but(WATER)
    g.road(0, *AROUND_WATER[:3], "7,2 NS").wait_until(2).build("straight", "place 7,1 r0")
    assert not g.s.is_over
    assert (g.play("end-turn").s.view()["ending"], g.score()) == ("cut-off", 1 + 3)


@pytest.mark.rule("RM-65")
def test_a_link_or_another_site_keeps_the_game_going():
    linked = Scenario().all_held_but(WATER).road(0, *AROUND_WATER[:3]).road(1, "7,1 EW")
    another = Scenario().all_held_but(WATER, "water-spring-2").road(0, *AROUND_WATER)
    assert not any(g.wait_until(3).s.is_over for g in (linked, another))


@pytest.mark.rule("RM-66", "RM-67")
def test_time_is_up_after_month_90_with_no_upkeep():
    g = Scenario().turn(0, month=90).holding(0, "small-village-1", "passive", month=85, growth=3)
    assert not g.play("end-turn").s.is_over
    g.drawn(None).play("end-turn")
    assert (g.s.view()["ending"], g.s.view()["month"]) == ("time", 90)
    assert (g.people(), g.score()) == ("10/8/40", 1)


@pytest.mark.rule("RM-67")
def test_growth_is_added_up_before_it_is_halved():
    g = Scenario().holding(0, "small-village-1", "passive", growth=3)
    assert last_claim(g.holding(0, "small-village-2", "passive", growth=5)).result().scores[0] == 19


@pytest.mark.rule("RM-82", "RM-E17")
def test_a_final_score():
    g = Scenario().settled()
    free = [f"{x},{y}" for y in (0, 19) for x in range(1, 19)]
    shapes = ["NS"] * 10 + ["NE"] * 12 + ["NES"] * 13
    g.road(0, *[f"{where} {shape}" for where, shape in zip(free, shapes, strict=False)])
    for resource in (WATER, "timber-forest-1", "stone-quarry-1", "iron-ore-mine-1"):
        g.holding(0, resource)
    g.holding(0, "large-village-1", "passive", month=9, growth=14)
    g.holding(0, "small-village-1", "passive", month=15, growth=12)
    g.holding(0, "large-village-2", "hostile").holding(0, "small-village-2", "hostile")
    g.all_held_but("water-spring-2").linked(1, "water-spring-2").seat(0, score=390)
    g.turn(1, month=36).play("claim-resource water-spring-2")
    assert g.score() == 403
    assert GAME.presenter.breakdown(g.s, 0) == {
        "roads": 73,
        "main_village": 20,
        "resources": 75,
        "alliances": 30 + 20 + 100,
        "anniversaries": 48 + 24,
        "growth_bonus": 13,
    }


@pytest.mark.rule("RM-68", "RM-E18")
@pytest.mark.parametrize(
    ("score", "sites", "people", "winners", "why"),
    [
        (404, 1, "0/0/0", (0,), "All 16 sites are claimed."),
        (403, 7, "0/0/50", (1,), "{1}, with more claimed sites."),
        (403, 8, "0/0/19", (0,), "{0}, with the larger population."),
        (403, 8, "0/0/15", (0, 1), "a draw."),
    ],
)
def test_points_then_sites_then_population(score, sites, people, winners, why):
    g = Scenario()
    for village in SITE_IDS[:sites]:
        g.holding(0, village, "hostile")
    g.all_held_but(WATER).linked(1, WATER).seat(0, people, score).seat(1, "2/2/21", 388)
    s = g.turn(1).play(f"claim-resource {WATER}").s
    assert s.result().winners == winners
    assert GAME.presenter.ending(s).endswith(why)


@pytest.fixture(scope="module")
def record():
    return played("the-realm", ["normal", "easy"], seed=3)


@pytest.mark.rule("RM-69")
def test_a_whole_game_keeps_the_invariants(record):
    for before, after in zip(record.steps, record.steps[1:], strict=False):
        GAME.check(after.state, before.state)
    assert record.state.view()["ending"] == "all-claimed"


def spoil(rule, s):
    p = s.seats[0]
    if rule == "RM-69a":
        p.hunters = -1
    elif rule == "RM-69b":
        p.villagers += 1
    elif rule == "RM-69c":
        p.score += 1
    elif rule == "RM-69d":
        s.fill(cell("5,5"), 0)
    elif rule == "RM-69e":
        p.passes += 1
    elif rule == "RM-69f":
        p.tiles = 2
    elif rule == "RM-69g":
        p.links = 0
    else:
        s.month = 91


@pytest.mark.rule("RM-69a", "RM-69b", "RM-69c", "RM-69d", "RM-69e", "RM-69f", "RM-69g", "RM-69i")
@pytest.mark.parametrize("rule", [f"RM-69{letter}" for letter in "abcdefgi"])
def test_each_invariant_is_checked(record, rule):
    s = record.state.copy()
    spoil(rule, s)
    with pytest.raises(BrokenInvariant, match=rule):
        GAME.check(s, None)


@pytest.mark.parametrize(
    ("field", "value"), [("land", [42, 43, 44, 45]), ("cells", ["?" * 20] * 20), ("cells", 7)]
)
def test_a_save_with_a_bad_map_is_refused(record, field, value):
    saved = json.loads(record.state.to_json())
    del saved["checksum"]
    saved["position"][field] = value
    with pytest.raises(gamenight.GameError, match=f"in {field}"):
        GAME.from_json(json.dumps(saved))
