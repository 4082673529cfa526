"""Tiny Trees."""

import pytest

import gamenight
from tests.games.tiny_towns.scenario import BOTH, TREES, Table, points, score_text, unveiled

rule = pytest.mark.rule
FIFTEEN = "shed shed shed shed / shed shed shed shed / shed shed shed shed / shed shed shed"


def seeds(state, viewer):
    return [town["seed"] for town in state.view(viewer)["towns"]]


def well(site, game=TREES, **settings):
    t = Table("W", game=game, seeds=["r1c2"], **settings).name("stone").idle(1)
    return t.do(0, "place stone r1c2", "build well r1c1 r1c2", f"site {site}")


@rule("TT-301")
def test_all_sow_after_keeping_and_see_the_seeds_together():
    state = TREES.new(2, 1)
    for seat in (0, 1):
        state.apply(seat, state.legal(seat)[0])
    assert len(state.legal(0)) == 16
    assert state.play(0, state.parse_action("sow r1c2")) == []
    assert (seeds(state, 0), seeds(state, 1)) == ([1, None], [None, None])
    events = state.play(1, state.parse_action("sow r4c4"))
    assert [(event.kind, event.data["square"]) for event in events] == [("sow", 1), ("sow", 15)]
    assert (seeds(state, None), state.view()["phase"]) == ([1, 15], "naming")


@rule("TT-301", "TT-304")
def test_a_cube_leaves_the_seed_where_it_is():
    t = well("r1c1")
    assert (t.town(0)["seed"], t.state.view()["round"]) == (1, 2)


@rule("TT-302", "TT-304")
def test_a_building_on_the_seed_gives_any_cube_or_none():
    t = well("r1c2")
    assert (len(t.moves(0, "place")), t.town(0)["seed"]) == (5 * 15, None)
    assert t.do(0, "place glass r4c4").at(0, "r4c4") == "glass"
    assert "sprout" in [event.kind for event in well("r1c2").do(0, "done").log]


@rule("TT-302")
def test_the_free_cube_may_be_built_with_and_so_earn_a_coin():
    t = Table("W / / B B", game=BOTH, seeds=["r1c2"]).name("stone").idle(1)
    t.do(0, "place stone r1c2", "build well r1c1 r1c2", "site r1c2", "place glass r3c3")
    assert t.do(0, "build tavern r3c1 r3c2 r3c3", "site r3c1").coins(0) == 1


@rule("TT-302")
def test_a_gift_on_the_seed_gives_the_cube_after_its_mark():
    t = unveiled("university", game=TREES, cards=["bank"]).do(0, "gain bank r4c1", "mark wood")
    assert "place wood r3c3" in t.moves(0)


@rule("TT-303")
def test_the_last_square_without_a_building_is_a_tree():
    t = Table(FIFTEEN, FIFTEEN[: -len(" shed")] + " W", game=TREES, seeds=["r4c4", "r4c4"])
    t.name("wood").idle()
    assert list(t.state.result().scores) == [15 + 2, 14 - 2]
    assert [event.seat for event in t.log if event.kind == "tree"] == [0]
    assert TREES.presenter.breakdown(t.state, 0)["tree"] == 2


@rule("TT-305")
def test_the_scorer_takes_a_seed():
    assert points(FIFTEEN + " seed") == {"Shed": 15, "Tree": 2}
    assert points("shed seed") == {"Shed": 1, "Empty squares": -15}
    with pytest.raises(gamenight.GameError, match="two seeds"):
        score_text("Tree,seed,.,.\n" + ".,.,.,.\n" * 3)


def test_a_table_size_may_go_without_seeds():
    game = TREES.variant({"players.2.seeds": False})
    phases = [game.new(n, 1, {"monuments": False}).view()["phase"] for n in (2, 3)]
    assert phases == ["naming", "dealing"]
