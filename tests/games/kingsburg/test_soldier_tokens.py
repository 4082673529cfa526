"""The soldier tokens."""

import pytest

from tests.games.kingsburg.realm import EVERYTHING, Realm, with_modules
from tests.games.kingsburg.scenario import GAME, A, B, C

TOKENS = with_modules("extra-rows", "alternative-rows", "soldier-tokens")


@pytest.mark.rule("KB-280", "KB-166")
def test_everyone_chooses_at_once_and_in_secret():
    assert TOKENS.new(2, 0).view()["provinces"][A]["annex"]["soldier_tokens"] == [0, 1, 1, 2, 3, 4]
    g = Realm(TOKENS, year=1).seat(A, "bastion", "0/0/1").winter("y1-orcs-3", answers=["use"])
    assert g.s.to_act == (A, B, C) and g.moves == [f"deploy {n}" for n in range(5)]
    other = g.s.copy()
    other.apply(B, other.parse_action("deploy 4"))
    g.choose(B, "deploy 2")
    for viewer in (None, A, C):
        assert (g.s.view(viewer), g.s.observation(viewer)) == (
            other.view(viewer),
            other.observation(viewer),
        )
    assert g.s.view(B)["realm"]["deployed"] == 2
    assert len({g.s.resample(A, seed).view(B)["realm"]["deployed"] for seed in range(30)}) == 5


@pytest.mark.rule("KB-281")
def test_a_token_takes_the_place_of_the_kings_die():
    g = Realm(TOKENS, year=1).seat(A, soldiers=1).winter("y1-orcs-3", tokens=[3, 3, 1])
    assert [g.fight(seat)["outcome"] for seat in (A, B, C)] == ["win", "draw", "loss"]
    assert g[C]["annex"]["soldier_tokens"] == [0, 1, 2, 3, 4]


@pytest.mark.rule("KB-282")
def test_the_highest_token_left_scores():
    g = Realm(TOKENS, year=5).winter("y5-barbarians-8", tokens=[0, 1, 0])
    assert [points["soldier_token"] for points in g.each("points")] == [1, 0, 1]
    g = Realm(TOKENS.variant({"game.years": 1}), year=1).winter("y1-orcs-3", tokens=[4, 3, 3])
    assert [points["soldier_token"] for points in g.each("points")] == [3, 4, 4]


@pytest.mark.rule("KB-283")
@pytest.mark.parametrize(("die", "levy"), [(5, 3), (2, 2)])
def test_a_die_of_ones_own_counts_half(die, levy):
    g = Realm(TOKENS).seat(A, "war-academy").winter("y2-orcs-4", die, tokens=[2, 0, 0])
    assert (g.fight()["levy"], g[A]["annex"]["soldier_tokens"]) == (levy, [0, 1, 1, 3])


@pytest.mark.rule("KB-269")
def test_heavy_snow_weakens_the_tokens():
    g = Realm(EVERYTHING, destiny="heavy-snow").winter("y2-orcs-4")
    assert g.moves == ["deploy 1", "deploy 2", "deploy 3"]
    assert g.play("deploy 3", "deploy 1", "deploy 1").fight()["levy"] == 2


@pytest.mark.rule("KB-284")
def test_tokens_come_back_when_they_run_out():
    state = TOKENS.variant({"setup.soldier_tokens": [2, 5]}).new(2, 0)
    asked = []
    while not state.is_over:
        asked += [state.view()["year"]] * (state.view()["task"] == "soldier-token")
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
        GAME.check(state, None)
    assert asked == [1, 1, 3, 3, 5, 5]
