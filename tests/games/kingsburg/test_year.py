"""Set-up, the calendar and the king's favours."""

from collections import Counter
from itertools import permutations

import pytest

import gamenight
from tests.games.kingsburg.scenario import GAME, A, B, C, D, Scenario

PHASES = "kings-aid spring kings-reward summer kings-envoy autumn recruit winter"


@pytest.mark.rule("KB-1", "KB-5", "KB-10")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_starts_with_nothing(players):
    view = GAME.new(players, seed=1).view(None)
    assert (view["year"], view["phase"], view["envoy"]) == (1, "kings-aid", None)
    assert len(view["provinces"]) == players
    for p in view["provinces"]:
        assert not any(p[key] for key in ("vp", "soldiers", "gold", "wood", "stone", "tokens"))
        assert (p["built"], len(p["gold_costs"])) == ([], 20)


@pytest.mark.rule("KB-11", "KB-85")
def test_every_first_turn_order_is_as_likely():
    orders = Counter(tuple(GAME.new(3, seed).order) for seed in range(600))
    assert set(orders) == set(permutations(range(3)))
    assert all(70 < n < 130 for n in orders.values())


@pytest.mark.rule("KB-20", "KB-100", "KB-103")
def test_a_game_is_five_years_of_eight_phases():
    state, events = GAME.start(4, seed=3)
    bot = gamenight.bot("random", seed=1)
    while not state.is_over:
        events += state.play(state.to_act[0], bot.choose(state, state.to_act[0]))
    assert [e.data["phase"] for e in events if e.kind == "phase"] == PHASES.split() * 5
    assert (state.view(None)["year"], events[-1].kind) == (5, "end")


@pytest.mark.rule("KB-23", "KB-E1")
def test_in_the_first_year_everyone_takes_a_good():
    g = Scenario(year=1).table(order=[C, A, B]).phase("kings-aid")
    assert (g.asked, sorted(g.moves)) == ("aid-good", ["take gold", "take stone", "take wood"])
    g.play("take gold", "take wood", "take stone")
    assert [g.goods(seat) for seat in (C, A, B)] == ["1/0/0", "0/1/0", "0/0/1"]
    assert g.each("dice") == [["1", "1", "1"]] * 3


@pytest.mark.rule("KB-2", "KB-21", "KB-22", "KB-E1")
def test_the_neediest_player_rolls_a_white_die_in_spring_only():
    g = Scenario(year=3).seat(A, "fortress", "1/1/1").seat(B, "fortress", "0/1/0", tokens=3)
    g.seat(C, "fortress inn").phase("kings-aid")
    assert [len(dice) for dice in g.each("dice")] == [3, 4, 3]
    while g.view["phase"] == "spring":
        g.play("pass")
    assert [len(dice) for dice in g.each("dice")] == [3, 3, 3]


@pytest.mark.rule("KB-23")
def test_only_the_tied_neediest_take_a_good():
    g = Scenario().seat(B, goods="1/0/0").phase("kings-aid").play("take wood", "take wood")
    assert (g.told("aid-good"), g.view["aided"], g.view["phase"]) == ([A, C], None, "spring")


def four_provinces(poorest_goods):
    g = Scenario(4).seat(A, "fortress market").seat(B, "fortress market")
    return g.seat(C, "fortress", "2/0/0").seat(D, "fortress", poorest_goods)


@pytest.mark.rule("KB-24", "KB-E2")
def test_the_king_rewards_all_who_have_the_most_buildings():
    g = four_provinces("0/2/0").phase("kings-reward")
    assert [points["kings_reward"] for points in g.each("points")] == [1, 1, 0, 0]
    assert Scenario().phase("kings-reward").each("vp") == [1, 1, 1]


@pytest.mark.rule("KB-25", "KB-E2")
@pytest.mark.parametrize("holder", [-1, A, D])
def test_the_envoy_goes_to_a_sole_neediest_player(holder):
    assert four_provinces("0/2/0").table(envoy=holder).phase("kings-envoy").view["envoy"] is None
    assert four_provinces("0/1/0").table(envoy=holder).phase("kings-envoy").view["envoy"] == D


@pytest.mark.rule("KB-27", "KB-57")
def test_the_envoy_goods_and_tokens_last_through_winter():
    g = Scenario().seat(A, goods="0/0/1", tokens=1, soldiers=9).table(envoy=A)
    g.winter("y2-zombies-5", 6)
    while g.view["phase"] != "summer":
        g.play(g.moves[0])
    assert (g.view["year"], g.view["envoy"], g.goods(A), g[A]["tokens"]) == (3, A, "0/0/1", 1)


@pytest.mark.rule("KB-26", "KB-92", "KB-E17")
@pytest.mark.parametrize(("owns", "soldiers", "left"), [("", 2, 1), ("barracks", 5, 0)])
def test_recruits_cost_two_goods_or_one(owns, soldiers, left):
    g = Scenario().seat(A, owns, "2/2/1", tokens=2).seat(B, goods="2/0/0").phase("recruit")
    while g.to_act == A:
        g.play(g.moves[-1])
    assert (g[A]["soldiers"], sum(map(int, g.goods(A).split("/")))) == (soldiers, left)
    assert (g[A]["tokens"], g.moves) == (2, ["pass", "recruit gold gold"])


@pytest.mark.rule("KB-104")
def test_recruiting_stops_at_fifty_soldiers():
    g = Scenario().seat(A, goods="900/0/0", soldiers=48).seat(B, goods="2/0/0").phase("recruit")
    g.play("recruit gold gold", "recruit gold gold")
    assert (g[A]["soldiers"], g.to_act) == (50, B)


@pytest.mark.rule("KB-26", "KB-76")
def test_a_recruit_is_paid_in_any_mix():
    g = Scenario().seat(A, goods="2/1/1").phase("recruit")
    mixes = {"gold gold", "gold wood", "gold stone", "wood stone"}
    assert set(g.moves) == {"pass", *(f"recruit {mix}" for mix in mixes)}


@pytest.mark.rule("KB-3", "KB-4")
def test_there_is_no_limit_to_what_a_player_holds():
    g = Scenario().seat(A, goods="300/0/0", tokens=300, soldiers=300).roll("2 5 6")
    g.place(A, "2 5 on 7").play("take gold")
    assert (g[A]["gold"], g[A]["tokens"], g[A]["soldiers"]) == (301, 301, 300)
    assert len(g.s.observation(A)) == len(GAME.new(3).observation(A))
