import pytest

from tests.games.tiny_epic_kingdoms.scenario import GAME


def names(s):
    return [s.action_name(action) for action in s.legal(s.to_act[0])]


def set_up(players=3, seed=1, until="select", **options):
    s = GAME.new(players, seed, options)
    asked = []
    while s.view()["phase"] != until:
        asked.append((s.view()["phase"], s.to_act[0]))
        s.apply(s.to_act[0], s.legal(s.to_act[0])[-1])
    return s, asked


@pytest.mark.rule("TEK-28", "TEK-29", "TEK-30", "TEK-31")
def test_set_up_goes_step_by_step_in_seat_order():
    s, asked = set_up(2, factions="pick")
    each = [(phase, seat) for phase in ("side", "faction") for seat in (0, 1)]
    assert asked == [*each, ("start", 0), ("stock", 0), ("start", 1), ("stock", 1)]
    view = s.view()
    assert [card["map"][-1] for card in view["cards"][:2]] == ["b", "b"]
    assert view["shields"] == []
    for seat, k in enumerate(view["kingdoms"]):
        assert (k["tower"], k["magic"], sum(k["stock"].values())) == (0, 0, 6)
        assert [m["seat"] for m in view["regions"][5 * seat + 4]["meeples"]] == [seat, seat]


@pytest.mark.rule("TEK-30")
def test_any_region_and_any_six_resources():
    assert len(names(set_up(until="start")[0])) == 5
    assert len(names(set_up(until="stock")[0])) == 28


@pytest.mark.rule("TEK-29", "TEK-71")
def test_a_picked_faction_is_gone():
    s, _ = set_up(until="faction", factions="pick")
    assert len(names(s)) == 13
    s.apply(0, s.parse_action("faction elves"))
    assert len(names(s)) == 12
    assert "faction elves" not in names(s)


@pytest.mark.rule("TEK-28", "TEK-29", "TEK-31", "TEK-55", "TEK-71")
def test_cards_factions_and_the_first_player_are_drawn():
    views = [set_up(5, seed)[0].view() for seed in range(30)]
    for view in views:
        assert len({card["map"][:2] for card in view["cards"]}) == 5
        assert len({k["faction"] for k in view["kingdoms"]}) == 5
    assert {view["active"] for view in views} == {0, 1, 2, 3, 4}
    assert len({k["faction"] for view in views for k in view["kingdoms"]}) == 13


@pytest.mark.rule("TEK-55")
def test_without_tokens_there_is_no_chance_after_set_up():
    s, _ = set_up()
    drawn = s.rng.drawn
    while not s.is_over:
        s.apply(s.to_act[0], s.legal(s.to_act[0])[-1])
    assert s.rng.drawn == drawn


@pytest.mark.rule("TEK-49")
def test_the_lost_kingdom_is_a_spare_card_full_of_neutrals():
    views = [set_up(2, seed)[0].view() for seed in range(12)]
    for view in views:
        assert len({card["map"][:2] for card in view["cards"]}) == 3
        assert [r["meeples"] for r in view["regions"][10:]] == [
            [{"seat": None, "lying": False}]
        ] * 5
    assert {view["cards"][2]["map"][-1] for view in views} == {"a", "b"}


@pytest.mark.rule("TEK-72")
def test_quick_start():
    s, asked = set_up(quick_start=True)
    assert ("stock", 0) not in asked
    assert [k["stock"] for k in s.view()["kingdoms"]] == [{"ore": 1, "mana": 2, "food": 3}] * 3


@pytest.mark.rule("TEK-73", "TEK-74")
@pytest.mark.parametrize(
    ("players", "options", "laid", "pool"),
    [
        (4, {}, 0, 0),
        (4, {"exploration": True}, 16, 16),
        (5, {"exploration": True}, 20, 20),
        (2, {"exploration": True}, 8, 16),
        (2, {"exploration": True, "lost_kingdom_tokens": True}, 13, 16),
    ],
)
def test_tokens_cover_the_empty_regions(players, options, laid, pool):
    s, _ = set_up(players, **options)
    assert sum(region["face_down"] for region in s.view()["regions"]) == laid
    assert len(s.pool) == pool
