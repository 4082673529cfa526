import pytest

from tests.games.the_realm.scenario import Scenario


@pytest.mark.rule("RM-14", "RM-16", "RM-17", "RM-78")
def test_two_turns_make_a_month_and_six_months_a_year():
    g, seen = Scenario(), []
    for _ in range(14):
        view = g.s.view()
        seen.append((view["year"], view["month_of_year"], view["active"]))
        g.drawn(None).play("end-turn")
    months = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 1)]
    assert seen == [(*month, seat) for month in months for seat in (0, 1)]
    assert g.s.render().startswith("Year 2, Month 2.")
    assert g.told("boost") == [("boost", 0), ("boost", 1)]


@pytest.mark.rule("RM-20", "RM-21", "RM-E7")
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("10/6/28", "10/6/31"),
        ("11/6/27", "11/6/27"),
        ("10/8/40", "10/8/45"),  # 4.5
        ("10/8/39", "10/8/43"),  # 4.425
        ("70/0/28", "70/0/36"),
    ],
)
def test_the_new_year_boost(before, after):
    g = Scenario().seat(1, before)
    assert (g.wait_until(6).people(1), g.wait_until(7).people(1)) == (before, after)


@pytest.mark.rule("RM-19", "RM-82")
def test_upkeep_runs_in_order_and_is_logged():
    g = Scenario().seat(0, "0/0/27").holding(0, "small-village-1", "passive")
    g.holding(0, "iron-ore-mine-1").holding(1, "water-spring-1").wait_until(7)
    assert g.people() == "0/0/30"
    assert [(event.kind, event.seat, bool(event.text)) for event in g.log[-6:]] == [
        ("no-boost", 0, True),
        ("boost", 1, True),
        ("harvest", 0, True),
        ("harvest", 1, True),
        ("anniversary", 0, True),
        ("draw", 0, False),
    ]


@pytest.mark.rule("RM-13", "RM-18", "RM-23")
@pytest.mark.parametrize(("site", "points"), [("small-village-1", 8), ("large-village-1", 12)])
def test_a_passive_ally_pays_every_sixth_month(site, points):
    g = Scenario().turn(0, month=4).holding(1, site, "passive", month=4)
    scores = [g.wait_until(month).score(1) for month in (9, 10, 15, 16)]
    assert scores == [0, points, points, 2 * points]


@pytest.mark.rule("RM-24", "RM-67", "RM-E11")
def test_an_ally_grows_with_its_owners_resources():
    ally, last = "small-village-1", "water-spring-1"
    g = Scenario().linked(0, ally).linked(1, last).turn(0, month=9).play(f"ally-passive {ally}")
    populations = []
    for month, resources in (
        (15, ["timber-forest-1"]),
        (21, ["timber-forest-2"]),
        (27, ["stone-quarry-1", "stone-quarry-2"]),
    ):
        for resource in resources:
            g.holding(0, resource, month=g.s.month)
        populations.append(g.wait_until(month).site(ally)["village"]["population"])
    assert populations == [28, 31, 36]
    g.wait_until(32).all_held_but(last).turn(1).play(f"claim-resource {last}")
    assert g.s.result().scores[0] == 49


@pytest.mark.rule("RM-84")
def test_a_boost_brings_a_thousand_at_most():
    assert Scenario().seat(0, "0/0/20000").wait_until(7).people() == "0/0/21000"
