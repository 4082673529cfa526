"""Battles, and the end of the game."""

import pytest

from tests.games.kingsburg.scenario import GAME, A, B, C, Scenario


def fights(g, key):
    return [fight[key] for fight in g.view["battle"]["fights"]]


@pytest.mark.rule("KB-60", "KB-62", "KB-65", "KB-66", "KB-69", "KB-93", "KB-E18")
def test_a_win_a_draw_and_a_loss():
    g = Scenario().seat(A, "guard-tower barricade", vp=0, soldiers=1)
    g.seat(B, "palisade", vp=0, soldiers=1).seat(C, "statue farms", "1/2/0", vp=10, soldiers=1)
    g.winter("y2-goblins-4", 2)
    assert (fights(g, "combat"), fights(g, "outcome")) == ([5, 4, 2], ["win", "draw", "loss"])
    assert [g.goods(seat) for seat in (A, B, C)] == ["0/0/1", "0/0/0", "0/2/0"]
    assert (g.each("vp"), g[C]["built"]) == ([1, 0, 8], ["statue", "inn", "market"])
    assert (g.each("soldiers"), g.view["year"]) == ([0, 0, 0], 3)


@pytest.mark.rule("KB-61", "KB-63", "KB-67", "KB-68", "KB-E19")
def test_the_last_winter():
    g = Scenario(year=5).seat(A, "church barracks", vp=30, soldiers=1)
    g.seat(B, "fortress", vp=0, soldiers=3).seat(C, "blacksmith", vp=0, soldiers=4)
    g.winter("y5-demons-8", 3)
    assert (fights(g, "combat"), fights(g, "ruin")) == ([7, 9, 9], ["church", None, None])
    assert (g.each("vp"), fights(g, "vp")) == ([21, 4, 3], [-9, 4, 3])


@pytest.mark.rule("KB-62", "KB-68")
def test_the_stone_wall_wins_a_draw_and_only_a_winner_is_the_strongest():
    g = Scenario().seat(A, "fortress", vp=0).seat(B, soldiers=4).winter("y2-zombies-5", 1)
    assert (fights(g, "combat"), g.each("vp")) == ([5, 5, 1], [1 + 1 + 1, 0, -2])


@pytest.mark.rule("KB-68")
def test_nobody_is_the_strongest_without_a_winner():
    assert Scenario().winter("y2-zombies-5", 5).each("vp") == [0, 0, 0]


@pytest.mark.rule("KB-65", "KB-69")
def test_losers_choose_their_goods_in_turn_order_or_lose_them_all():
    g = Scenario().table(order=[C, B, A]).seat(A, goods="1/1/1").seat(B, goods="0/1/0", tokens=2)
    g.seat(C, goods="2/0/1").winter("y2-barbarians-5", 1)
    assert (g.to_act, g.asked, g.moves) == (C, "battle-loss", ["lose gold stone", "lose gold gold"])
    g.play("lose stone gold")
    assert (g.goods(C), g.goods(B), g[B]["tokens"], g.to_act) == ("1/0/0", "0/0/0", 2, A)


@pytest.mark.rule("KB-66")
@pytest.mark.parametrize(
    ("owns", "ruin"),
    [
        ("", None),
        ("inn barricade", "inn"),
        ("statue crane", "crane"),
        ("chapel farms town-hall", "farms"),
        ("cathedral embassy", "cathedral"),
    ],
)
def test_the_topmost_of_the_rightmost_buildings_falls(owns, ruin):
    g = Scenario().seat(A, owns)
    assert g[A]["exposed"] == ruin
    assert fights(g.winter("y2-orcs-4", 1), "ruin")[A] == ruin


@pytest.mark.rule("KB-67")
def test_a_ruin_loses_its_effect_and_scores_again_when_rebuilt():
    g = Scenario().seat(A, "farms", "4/3/1").winter("y2-goblins-4", 1).pass_until("influence")
    assert (len(g[A]["dice"]), g[A]["vp"]) == (3, 1)
    while (g.to_act, g.asked) != (A, "build"):
        g.play("pass")
    assert g.play("build farms")[A]["points"]["buildings"] == 3


@pytest.mark.rule("KB-86")
def test_the_kings_die_is_rolled_after_the_last_recruit():
    g = Scenario(year=1).seat(C, goods="2/0/0").table(enemy=4).phase("recruit", 5)
    assert (g.view["battle"], g.s.rng.drawn) == (None, 1)
    assert fights(g.play("recruit gold gold"), "combat") == [5, 5, 6]


def finish(g):
    """A drawn battle, which changes nothing."""
    for seat, p in enumerate(g.s.provinces):
        p.soldiers = 8 - g[seat]["defence"]
    return g.winter("y5-dragons-9", 1).s.result()


@pytest.mark.rule("KB-2", "KB-101", "KB-102", "KB-E20")
@pytest.mark.parametrize(
    ("owns", "goods", "ranks", "why"),
    [
        ("church merchants-guild wizards-guild crane", "5/0/0", (2, 1, 3), "more buildings"),
        ("church merchants-guild wizards-guild crane", "4/0/0", (1, 2, 3), "more goods"),
        ("church merchants-guild wizards-guild", "5/0/0", (1, 1, 3), "shared"),
    ],
)
def test_the_cathedral_and_the_tie_breaks(owns, goods, ranks, why):
    g = Scenario(year=5).seat(A, "cathedral merchants-guild barracks", "2/2/1", vp=44, tokens=4)
    result = finish(g.seat(B, owns, goods, vp=46))
    assert (result.scores, result.ranks) == ((46, 46, 0), ranks)
    assert why in GAME.presenter.ending(g.s)


@pytest.mark.rule("KB-101")
def test_a_fallen_cathedral_scores_nothing():
    g = Scenario(year=5).seat(A, "cathedral", "4/4/4", vp=30).winter("y5-barbarians-8", 1)
    assert g.s.result().scores[A] == 21


@pytest.mark.rule("KB-102")
def test_lower_places_have_the_same_tie_breaks():
    g = Scenario(year=5).seat(A, vp=9).seat(B, vp=5).seat(C, goods="1/0/0", vp=5)
    assert finish(g).ranks == (1, 3, 2)


@pytest.mark.parametrize(
    ("year", "losses"),
    [(1, [9, 4, 1, 0]), (3, [21, 16, 11, 6, 2, 0]), (5, [30, 29, 26, 21, 16, 11, 6, 2, 0])],
)
def test_the_odds_count_five_cards_and_six_faces(year, losses):
    odds = [Scenario(year=year).seat(A, soldiers=n)[A]["odds"] for n in range(len(losses))]
    assert [each["loss"] for each in odds] == losses
    assert {sum(each.values()) for each in odds} == {30}
