import pytest

from tests.games.kingsburg.scenario import A, B, C, Scenario


def blocked(g):
    return {group["advisor"] for group in g.view["groups"] if group["seat"] is None}


@pytest.mark.rule("KB-31", "KB-32", "KB-95")
def test_the_guild_pays_and_everyone_rolls_before_anyone_places():
    g = Scenario().seat(A, "merchants-guild").seat(B, "farms").table(aided=B)
    g.roll("1 2 3 w4", "6 5 4 w2 w1", "2 2 5")
    assert g.each("dice") == [["1", "2", "3", "w4"], ["4", "5", "6", "w1", "w2"], ["2", "2", "5"]]
    assert (g.each("gold"), g.asked) == ([1, 0, 0], "influence")


@pytest.mark.rule("KB-36", "KB-E3")
def test_the_lowest_total_leads_and_ties_keep_their_order():
    g = Scenario().table(order=[C, A, B], aided=C).seat(B, "market", tokens=3)
    assert g.roll("2 3 6", "1 2 4", "1 2 3 w5").view["order"] == [B, C, A]


@pytest.mark.rule("KB-33", "KB-34", "KB-E4")
@pytest.mark.parametrize(
    ("hand", "rerolls"),
    [
        ("4 4 4", ["statue 4"]),
        ("4 4 4 w2", []),
        ("1 2 4", ["chapel"]),
        ("1 2 4 w1", []),
        ("2 2 2", ["chapel", "statue 2"]),
        ("3 3 3 w3", ["statue 3", "statue w3"]),
    ],
)
def test_when_the_statue_and_the_chapel_may_be_used(hand, rerolls):
    g = Scenario().seat(A, "chapel").table(aided=A if "w" in hand else -1).roll(hand)
    assert (g.moves[1:] if g.asked == "reroll" else []) == rerolls


@pytest.mark.rule("KB-33", "KB-34")
@pytest.mark.parametrize(
    ("move", "dice"),
    [("statue 1", "1 1 6 w1"), ("statue w1", "1 1 1 w6"), ("chapel", "4 5 6 w3")],
)
def test_a_reroll_changes_the_dice_that_it_names(move, dice):
    g = Scenario().seat(A, "chapel").table(aided=A).roll("1 1 1 w1", then="6 5 4 3")
    assert g.play(move)[A]["dice"] == dice.split()


@pytest.mark.rule("KB-35", "KB-103")
def test_each_building_rerolls_once_in_either_order():
    g = Scenario().seat(A, "chapel").roll("1 2 4", then="1 1 1 1").play("chapel")
    assert g.moves == ["pass", "statue 1"]
    assert (g.play("statue 1").asked, g[A]["dice"]) == ("influence", ["1", "1", "1"])
    g = Scenario().seat(A, "chapel").roll("3 3 3", then="1").play("statue 3")
    assert g.moves == ["pass", "chapel"]


@pytest.mark.rule("KB-35", "KB-36")
def test_rerolls_follow_the_old_order_and_set_the_new_one():
    g = Scenario().seat(A, "chapel").seat(C, "chapel").table(order=[C, B, A])
    g.roll("1 1 1", "3 3 4", "1 2 4", then="6 6 5")
    assert g.to_act == C
    assert g.play("chapel").to_act == A
    assert (g.play("keep").asked, g.view["order"]) == ("influence", [A, B, C])


@pytest.mark.rule("KB-30", "KB-70", "KB-71", "KB-72", "KB-94", "KB-E9", "KB-E10")
@pytest.mark.parametrize(
    ("neutral", "advisors"),
    [
        ("2 4 5 3 4", {11, 7}),
        ("1 3 4 2 6", {8, 2, 6}),
        ("1 3 4 4 4", {8, 4}),
        ("1 3 4 5 5", {8, 10}),
    ],
)
def test_neutral_dice_block_advisors_for_two(neutral, advisors):
    g = Scenario(2).roll("2 4 5", neutral=neutral)
    assert (blocked(g), g.reach()) == (advisors, {2, 4, 5, 6, 7, 9, 11} - advisors)


@pytest.mark.rule("KB-73")
def test_the_envoy_opens_a_blocked_advisor_and_neutral_dice_earn_nothing():
    g = Scenario(2).table(envoy=A).roll("2 6 6", neutral="1 3 4 1 1").place(A, "2 6 on 8")
    assert (g.each("gold"), g.view["envoy"], g.view["order"]) == ([2, 0], None, [A, B])
    assert blocked(Scenario(3).roll()) == set()
