import pytest

import gamenight
from gamenight.games.kingsburg.engine.actions import placement
from tests.games.kingsburg.scenario import A, B, C, Scenario


@pytest.mark.rule("KB-38", "KB-40", "KB-41", "KB-E5")
def test_what_a_token_and_the_market_reach():
    plain = {2, 3, 5, 6, 8, 9, 11}
    assert Scenario().roll("2 3 6").reach() == plain
    assert Scenario().seat(A, tokens=1).roll("2 3 6").reach() == plain | {4, 7, 10, 13}
    assert Scenario().seat(A, "market").roll("2 3 6").reach() == set(range(1, 13))
    assert Scenario().seat(A, "market", tokens=1).roll("2 3 6").reach() == set(range(1, 15))


@pytest.mark.rule("KB-38")
def test_no_group_goes_below_1_or_above_18():
    g = Scenario().seat(A, "farms", tokens=1).seat(B, "farms").seat(C, "farms")
    g.roll("1 6 6 w6", "6 6 6 w6", "6 6 6 w6")
    assert (min(g.reach()), max(g.reach())) == (1, 18)


@pytest.mark.rule("KB-39", "KB-45", "KB-E6")
def test_a_white_die_needs_a_coloured_one():
    g = Scenario().table(aided=A).roll("1 4 4 w6")
    assert g.reach() == {1, 4, 5, 7, 8, 9, 10, 11, 14, 15}
    g.play("place 1 4 4 on 9", "place 6 on 6", "pass")
    assert (g.told("pass"), g[A]["hand"], g.to_act) == ([C, A], ["w6"], B)


@pytest.mark.rule("KB-39")
def test_two_white_dice_go_together_or_apart():
    g = Scenario().seat(A, "farms").table(aided=A).roll("1 2 6 w3 w3")
    assert "place 1 w3 w3 on astronomer" in g.moves
    assert g.place(A, "1 w3 on 4", "2 w3 on 5")[A]["hand"] == ["6"]


@pytest.mark.rule("KB-75")
def test_equal_dice_are_listed_once():
    g = Scenario().roll("4 4 4")
    assert g.moves[1:] == [
        *("place 4 on merchant", "place 4 4 on treasurer", "place 4 4 4 on duchess")
    ]
    assert g.play("place 4 on 4", "pass", "pass").moves == ["pass", "place 4 4 on treasurer"]


@pytest.mark.rule("KB-37", "KB-42", "KB-45")
def test_turns_go_round_and_a_pass_is_final():
    g = Scenario().roll("1 2 3", "2 3 4", "3 4 5").play("place 3 on 3")
    assert (g.to_act, 3 in g.reach()) == (B, False)
    g.play("pass", "place 4 on 4")
    assert (g.to_act, g.reach()) == (A, {1, 2})
    assert g.play("place 1 on 1", "place 5 on 5").to_act == A
    assert g.play("pass").told("reward") == [A, A]
    assert (g.to_act, g.goods(B)) == (C, "0/0/0")


@pytest.mark.rule("KB-40", "KB-96", "KB-121", "KB-E12")
@pytest.mark.parametrize(("limit", "second"), [("per-group", {1, 3}), ("per-season", {1})])
def test_one_token_for_each_group_or_each_season(limit, second):
    g = Scenario(token_limit=limit).seat(A, tokens=2).roll("1 5 6")
    assert 10 not in g.reach()
    g.play("place 5 6 token on 13", "pass", "pass")
    assert (g.reach(), g[A]["tokens"]) == (second, 1)


@pytest.mark.rule("KB-43", "KB-E11")
def test_the_envoy_shares_an_advisor_and_is_spent():
    g = Scenario().table(envoy=B).seat(B, goods="1/1/1").roll("1 3 5", "2 5 6")
    g.play("place 3 5 on 8", "place 2 6 on 8").pass_until("build")
    assert (g.each("gold"), g.view["envoy"]) == ([2, 3, 0], None)
    assert g.play("pass", "build inn").view["phase"] == "summer"


@pytest.mark.rule("KB-43", "KB-48")
def test_two_groups_of_one_player_are_both_paid():
    g = Scenario().table(envoy=A).seat(A, "stable").roll("2 3 5").place(A, "5 on 5", "2 3 on 5")
    assert g[A]["soldiers"] == 4


@pytest.mark.rule("KB-44")
def test_token_market_and_envoy_combine_and_a_free_advisor_keeps_the_envoy():
    g = Scenario().table(envoy=B).seat(B, "market", tokens=1).roll("1 2 6", "1 5 6")
    g.play("place 2 6 on 8", "place 1 on 1", "pass")
    assert g.view["envoy"] == B
    g.play("place 5 token +1 on 8")
    assert (g.view["envoy"], g[B]["tokens"], g[B]["may_shift"]) == (None, 0, False)


def three_governors(limit):
    green_and_red = "market statue guard-tower"
    g = Scenario(market_limit=limit).seat(A, green_and_red).seat(B, green_and_red)
    g.seat(C, "farms", tokens=1).table(aided=C).roll("3 4 6", "4 6 6", "3 4 5 w2 w4")
    g.play("place 4 +1 on sergeant", "place 4 6 +1 on swordsmith")
    return g.play("place 4 5 w2 w4 token on queen", "place 3 6 on master-hunter")


@pytest.mark.rule("KB-46", "KB-91", "KB-120", "KB-E7")
def test_a_season_with_the_market_on_every_group():
    g = three_governors("per-group").play("place 6 +1 on astronomer", "place 3 on architect")
    g.play("take gold", "take gold wood", "take gold stone", "take stone stone")
    assert g.told("reward") == [C, A, B, A, B, C]
    assert [g.goods(seat) for seat in (A, B, C)] == ["1/1/0", "2/0/1", "0/1/2"]
    assert (g.each("soldiers"), g.each("tokens")) == ([1, 0, 0], [0, 1, 0])
    assert (g[C]["points"]["advisors"], g.each("peeked")) == (3, [False, False, True])


@pytest.mark.rule("KB-41", "KB-47", "KB-90", "KB-120", "KB-E8")
def test_the_market_usually_works_once_a_season():
    g = three_governors("per-season")
    assert g.moves == ["pass", "place 6 on alchemist"]
    g.play("place 6 on 6", "place 3 on 3", "take gold wood", "take gold stone")
    assert (g.goods(B), g[B]["tokens"]) == ("1/0/1", 0)


@pytest.mark.rule("KB-47", "KB-48", "KB-E13")
def test_goods_from_low_advisors_reach_the_alchemist():
    g = Scenario().seat(A, "stable").table(aided=A).roll("4 5 6 w5")
    g.place(A, "5 w5 on 10", "6 on 6", "4 on 4").play("take wood")
    assert g.moves == ["pass", "trade wood"]
    assert (g.play("trade wood").goods(A), g[A]["soldiers"], g[A]["peeked"]) == ("1/0/1", 3, True)


@pytest.mark.rule("KB-46", "KB-47")
def test_rewards_wait_for_the_last_pass_and_come_in_order():
    g = Scenario().roll("3 5 6").play("place 3 5 on 8", "pass", "pass")
    assert g.goods(A) == "0/0/0"
    assert (g.play("place 6 on 6").goods(A), g.asked) == ("2/0/0", "build")


@pytest.mark.rule("KB-46")
def test_the_earlier_group_on_an_advisor_is_paid_first():
    g = Scenario().table(envoy=A).roll("1 2 4", "4 5 6")
    g.play("place 1 on 1", "place 4 on 4", "pass", "place 4 on 4").pass_until("reward")
    assert (g.to_act, g.play("take wood").to_act) == (B, A)


@pytest.mark.rule("KB-48")
def test_the_stable_adds_to_the_king_but_not_to_recruits_or_his_die():
    assert Scenario().seat(A, "stable").roll().place(A, "6 6 6 on 18")[A]["soldiers"] == 2
    g = Scenario().seat(A, "stable", "2/0/0").table(enemy=9).phase("recruit", 3)
    assert g.play("recruit gold gold").view["battle"]["fights"][A]["combat"] == 1 + 3 + 1 + 1


@pytest.mark.rule("KB-3", "KB-49")
def test_the_smuggler_takes_a_point_that_the_player_lacks():
    g = Scenario().roll("4 4 6").place(A, "4 4 6 on 14").play("take gold gold wood")
    assert g[A]["vp"] == -1


@pytest.mark.rule("KB-76")
@pytest.mark.parametrize(
    "text",
    [
        "place 4 6 w2 token +1 on inventor",
        "PLACE +1 w2 token 6 4 on 15",
        "place46w2token+1oninventor",
    ],
)
def test_a_placement_may_be_spelled_in_other_ways(text):
    g = Scenario().seat(A, "farms", tokens=1).roll("1 4 6 w2")
    assert g.s.action_name(g.s.parse_action(text)) == "place 4 6 w2 token +1 on inventor"


@pytest.mark.parametrize(
    ("slots", "token", "advisor", "why"),
    [
        (0b01000, 0, 2, "needs a coloured die"),
        (0b10001, 0, 3, "not in your hand"),
        (0b00001, 1, 5, r"no \+2 token"),
        (0b00001, 0, 4, "makes 3, and the Merchant is 4"),
        (0b00001, 0, 3, "Architect is occupied"),
    ],
)
def test_a_refused_placement_says_why(slots, token, advisor, why):
    g = Scenario().table(aided=B).roll("1 2 3", "3 4 5 w2").play("place 3 on 3")
    with pytest.raises(gamenight.IllegalMove, match=why):
        g.s.apply(B, placement(slots, token, advisor))
