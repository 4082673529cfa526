"""The governors."""

import pytest

from gamenight.core.errors import BrokenInvariant
from tests.games.kingsburg.realm import GOVERNED, Realm, with_modules
from tests.games.kingsburg.scenario import GAME, A, B, C


def serving(governor, owns="", goods="0/0/0", year=2, game=GOVERNED, **fields):
    return Realm(game, year=year, governor=governor).seat(A, owns, goods, **fields)


def started(governor):
    """A new game in which the first seat keeps this governor, and no other has one that acts."""
    g = Realm(with_modules("governors"), year=1)
    g.s, g.tested = g.s.game.new(3, 0), (1, -1)
    for p, id in zip(g.s.provinces, (governor, "fairy", "duke"), strict=True):
        spare = ("damsel marshal", "miner paladin", "priest prince")[p.seat].split()
        p.annex.hand = sorted(g.number(g.s.game, each) for each in (id, *spare))
    g.s.forget_moves()
    return g.play(f"keep {governor}", "keep fairy", "keep duke")


@pytest.mark.rule("KB-240", "KB-166")
def test_governors_are_kept_in_secret_and_shown_together():
    state = with_modules("governors").new(2, 0)
    hands = [state.view(seat)["realm"]["hand"] for seat in (A, B)]
    assert state.to_act == (A, B) and len({*hands[A], *hands[B]}) == 6
    assert state.view()["realm"]["hand"] == [] and state.game.presenter.decision(state, A).secret
    [event] = state.play(B, state.legal(B)[1])
    assert event.text == "{1} has chosen." and hands[B][1] not in state.render(A).lower()
    assert len({str(state.resample(A, seed).view(B)["realm"]["kept"]) for seed in range(9)}) > 3
    state.apply(A, state.legal(A)[0])
    assert [p["annex"]["governor"] for p in state.view()["provinces"]] == [hands[A][0], hands[B][1]]
    assert state.view(A) == state.view()


@pytest.mark.rule("KB-240")
@pytest.mark.parametrize(("players", "count"), [(2, 23), (3, 24)])
def test_the_duke_is_left_out_of_a_duel(players, count):
    game = with_modules("governors")
    dealt = {id for seed in range(80) for id in game.new(players, seed).view(A)["realm"]["hand"]}
    assert (len(dealt), "duke" in dealt) == (count, players > 2)


@pytest.mark.rule("KB-247")
def test_no_governor_serves_two():
    g = serving("fairy").roll().seat(B, governor="fairy")
    with pytest.raises(BrokenInvariant, match="KB-247"):
        GAME.check(g.s, None)


@pytest.mark.parametrize(
    ("governor", "held"),
    [("noble", {"vp": 6}), ("thief", {"gold": 4, "vp": -3}), ("princess", {"gold": 1, "vp": 1})],
)
def test_what_a_governor_starts_with(governor, held):
    assert started(governor).ended() == held


@pytest.mark.rule("KB-160")
def test_the_princess_has_the_envoy_and_the_first_aid():
    g = started("princess")
    assert (g.view["envoy"], g.view["aided"], g.goods(B)) == (A, A, "0/0/0")
    assert serving("princess", "inn").phase("kings-aid").asked == "aid-good"


@pytest.mark.parametrize(
    ("governor", "year", "enemy", "held"),
    [
        ("carpenter", 2, "y2-zombies-5", {"wood": 1}),
        ("sculptor", 2, "y2-zombies-5", {"stone": 1}),
        ("miner", 2, "y2-zombies-5", {"gold": 1}),
        ("miner", 4, "y4-goblins-5", {"gold": 2}),
    ],
)
def test_what_a_year_ends_with(governor, year, enemy, held):
    assert serving(governor, year=year).winter(enemy, 5).ended() == held


@pytest.mark.rule("KB-158")
def test_wood_and_stone_stand_in_for_gold():
    g = serving("carpenter", goods="1/2/2").roll().pass_until("build").play("build statue")
    assert g.moves == ["pay gold wood", "pay wood wood"]
    assert g.play("pay wood wood").goods(A) == "1/0/2"
    g = serving("sculptor", goods="0/2/2").roll().pass_until("build").play("build statue")
    assert g.goods(A) == "0/2/0"


def test_the_damsel_brings_tokens_and_lifts_their_limit():
    assert serving("damsel").phase("kings-aid").held() == {"tokens": 1}
    g = Realm(GOVERNED, governor="damsel", token_limit="per-season").seat(A, tokens=2).roll("1 5 6")
    assert "place 1 token on architect" in g.play("place 5 token on 7", "pass", "pass").moves


@pytest.mark.rule("KB-154")
def test_the_duke_moves_his_highest_group_to_a_free_duchess():
    g = serving("duke").roll("2 3 6").place(A, "2 on 2", "3 on 3").play("use", "take stone stone")
    assert g.held() == {"gold": 1, "stone": 2, "tokens": 1}
    g = serving("duke").roll("2 3 6").play("place 2 on 2", "place 6 6 on 12")
    assert g.place(A).asked == "reward"
    assert serving("duke").roll().finish().ended() == {}


@pytest.mark.rule("KB-155")
def test_the_fairys_die_comes_on_top_of_the_farms():
    assert len(serving("fairy").roll(season="summer")[A]["dice"]) == 4
    assert len(serving("fairy", "farms").roll(season="summer")[A]["dice"]) == 5
    assert len(serving("fairy").roll()[A]["dice"]) == 3


@pytest.mark.rule("KB-246")
def test_the_heiress_draws_on_her_store_and_then_scores():
    g = serving("heiress").roll("1 1 4")
    assert g.moves == ["pass", "take stone", "take wood", "take gold", "take token"]
    assert g.play("take token").held() == {"tokens": 1}
    assert g[A]["annex"]["store"] == {"gold": 2, "wood": 1, "stone": 1, "tokens": 1}
    g = serving("heiress")
    g.s.provinces[A].annex.store = g.s.provinces[A].annex.store_tokens = 0
    assert g.roll("1 2 3").held() == {"vp": 1}
    assert serving("heiress", "farms").roll("2 3 4 w1").asked == "influence"


@pytest.mark.rule("KB-241")
def test_the_marshal_adds_to_the_buildings():
    assert serving("marshal", "guard-tower").winter("y2-orcs-4", 4).fight()["buildings"] == 2


@pytest.mark.rule("KB-163")
def test_the_mercenary_wins_nothing_but_the_heros_point():
    g = serving("mercenary").winter("y2-orcs-4", 3)
    assert (g.fight()["combat"], g.ended()) == (5, {"vp": 1})
    assert serving("mercenary", "manor").winter("y2-zombies-5", 5).ended() == {"vp": 1}


@pytest.mark.rule("KB-159")
def test_the_master_builder_builds_again_while_behind():
    def first(rival):
        g = serving("master-builder", goods="3/3/0").seat(B, rival).table(envoy=A)
        return g.roll("1 2 3").pass_until("build").play("build barricade")

    assert first("inn").asked == "second-build"
    assert first("market").asked == "extra-build"
    assert len(first("market").play("build inn", "build statue")[A]["built"]) == 3


@pytest.mark.parametrize(("last", "vp"), [("farms", 5), ("market", 0)])
def test_the_master_builder_scores_for_15_buildings(last, vp):
    g = serving("master-builder", f"cathedral wizards-guild embassy {last}", year=5)
    assert g.winter("y5-barbarians-7", 6)[A]["points"]["governor"] == vp


@pytest.mark.rule("KB-242")
@pytest.mark.parametrize(("rivals", "vp"), [((1, 0), 2), ((1, -1), 1), ((0, 0), 1), ((-1, -1), 0)])
def test_the_minstrels_tests_are_made_together(rivals, vp):
    g = serving("minstrel").seat(B, vp=rivals[0]).seat(C, vp=rivals[1])
    assert g.winter("y2-zombies-5", 5).ended().get("vp", 0) == vp


@pytest.mark.rule("KB-242")
def test_the_minstrel_waits_for_the_final_scoring():
    g = serving("minstrel", year=5, vp=2, soldiers=1).seat(B, governor="paladin", soldiers=1)
    assert g.seat(C, soldiers=1).winter("y5-barbarians-7", 6).ended() == {"vp": 2 + 1}


@pytest.mark.rule("KB-245")
def test_the_paladin_escapes_a_defeat_or_scores():
    g = serving("paladin", "statue", year=5).winter("y5-demons-8", 1).play("use")
    assert (g[A]["vp"], g[A]["annex"]["governor"], g.fight()["outcome"]) == (3, None, "loss")
    assert serving("paladin", "statue", year=5).winter("y5-demons-8", 1).play("pass")[A]["vp"] == 1


@pytest.mark.rule("KB-243")
def test_the_philosopher_scores_for_a_worse_roll_that_stays():
    assert serving("philosopher").roll("1 4 5", then="1 3 5").play("use").held() == {"vp": 1}
    assert serving("philosopher").roll("1 4 5", then="2 3 5").play("use").held() == {}
    assert serving("philosopher").roll("2 4 5").asked == "influence"
    g = serving("philosopher", "chapel").roll("1 4 5", then="1 2 3 1 1 2").play("use", "chapel")
    assert (g.asked, g.held()) == ("influence", {})


@pytest.mark.rule("KB-243")
def test_the_prince_sets_low_dice_even_after_the_chapel():
    assert serving("prince", "farms").roll("1 2 3 w2").play("use")[A]["dice"] == [
        "3",
        "4",
        "6",
        "w2",
    ]
    assert serving("prince").roll("2 3 4").asked == "influence"
    g = serving("prince", "chapel").roll("1 2 3", then="2 2 4").play("pass", "chapel", "use")
    assert g[A]["total"] == 13


@pytest.mark.rule("KB-244")
def test_the_politician_has_two_advisors_of_his_own():
    g = serving("politician", "park market", tokens=1).roll("3 4 5", "5 5 5")
    assert {"place 3 token on politician-5", "place 4 5 +1 on politician-10"} <= set(g.moves)
    assert not any("politician" in move for move in g.play("place 5 on politician-5").moves)
    g.place(A, "3 on 3", "4 on 4").play("take gold")
    assert g.moves == ["take stone", "take wood", "take gold", "take token"]
    assert g.play("take token").finish().ended() == {"gold": 1, "wood": 1, "tokens": 3}
    g = serving("politician").roll("1 4 6").place(A, "4 6 on politician-10").play("take wood")
    assert g.held() == {"wood": 1, "tokens": 1, "vp": 1}


def test_the_preacher_scores_if_anyone_builds_nothing():
    def season(*builds):
        g = serving("preacher", goods="0/1/0").seat(B, goods="0/1/0").seat(C, goods="0/1/0")
        return g.roll().pass_until("build").play(*builds).ended().get("vp", 0)

    assert season("build barricade", "build barricade", "build barricade") == 0
    assert season("pass", "build barricade", "build barricade") == 1


@pytest.mark.rule("KB-155")
def test_the_priest_blesses_everyone():
    g = serving("priest").seat(B, "farms").roll("4 4 5 w2", "4 4 5 w1", "4 4 5 w1").play("use")
    assert [len(dice) for dice in g.each("dice")] == [4, 4, 4]
    assert [g.held(seat) for seat in (A, B, C)] == [{"vp": 1}, {"vp": 1}, {}]
    assert serving("priest", "farms").roll("1 2 2 w3").play("pass").held() == {}


def test_the_schemer_scores_once_a_season():
    g = (
        serving("schemer")
        .roll("1 1 2", "4 5 5")
        .play("pass", "place 4 5 5 on 14", "place 6 6 6 on 18")
    )
    assert g.held() == {"vp": 1}
    assert serving("schemer").roll("1 1 2", "4 4 5").play("pass", "place 4 4 5 on 13").held() == {}


@pytest.mark.rule("KB-165")
def test_the_sorcerer_takes_three_first_buildings_for_no_points():
    g = serving("sorcerer", "architects-guild", year=3).lay(A, "fountain").phase("kings-aid")
    vp = g[A]["vp"]
    assert len(g.moves) == 1 + 6
    g.play("build statue", "build fountain", "build sawmill")
    assert (len(g[A]["built"]), g[A]["vp"], g.asked) == (7, vp, "aid-good")
    assert serving("sorcerer", year=3).phase("kings-aid").play("pass").asked == "aid-good"


@pytest.mark.rule("KB-152")
def test_the_swindlers_token_adds_1_to_3():
    assert serving("swindler", tokens=1).roll("5 5 5").reach() == {
        5,
        6,
        7,
        8,
        10,
        11,
        12,
        13,
        15,
        16,
        17,
        18,
    }
    g = serving("swindler", "market", tokens=2).roll("5 5 5").play("place 5 token +1 on 8")
    assert g[A]["may_shift"] and "with a token as +3" in g.events[-1].text
    assert not g.play("pass", "pass", "place 5 token +2 on 9")[A]["may_shift"]


def test_the_tax_collector_takes_a_good_for_column_4():
    def rival(owns, building):
        g = serving("tax-collector").seat(B, owns, "5/3/3").roll("4 5 6").pass_until("build")
        return g.play(f"build {building}")

    assert rival("church", "cathedral").play("take wood").held()["wood"] == 1
    assert rival("chapel", "church").asked != "ability-gain"


@pytest.mark.rule("KB-164")
def test_a_governors_points_are_a_part_of_their_own():
    assert started("noble")[A]["points"]["governor"] == 6
