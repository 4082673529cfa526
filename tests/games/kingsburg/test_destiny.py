"""The destiny cards."""

import pytest

from tests.games.kingsburg.realm import DESTINED, Realm, with_modules
from tests.games.kingsburg.scenario import A, B, C

WITH_GOVERNORS = with_modules("governors", "destiny")


def year_of(destiny, owns="", goods="0/0/0", **fields):
    return Realm(DESTINED, destiny=destiny).seat(A, owns, goods, **fields)


@pytest.mark.rule("KB-260")
def test_each_year_turns_up_another_of_29_cards():
    assert sum(card.copies for card in DESTINED.compiled.destinies) == 29
    state = with_modules("destiny").new(3, 1)
    while not state.is_over:
        view = state.view()
        assert len(view["realm"]["turned"]) == view["year"]
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert len(set(state.view()["realm"]["turned"])) == 5


@pytest.mark.rule("KB-261")
def test_lasting_times_repeats_a_card_and_is_never_first():
    g = Realm(DESTINED).new_year("lasting-times", earlier=["rising-stars"])
    assert (g.view["realm"]["destiny"], len(g.view["realm"]["gifts"])) == ("rising-stars", 8)
    firsts = {
        with_modules("destiny").new(2, seed).view()["realm"]["destiny"] for seed in range(200)
    }
    assert len(firsts) == 27 and "lasting-times" not in firsts


@pytest.mark.rule("KB-264", "KB-268")
def test_an_ill_king_sees_nobody_and_a_second_illness_ends_the_game():
    assert year_of("royal-illness").table(envoy=A).roll().reach() == {6, 12}
    assert not year_of("royal-illness").winter("y2-orcs-4", 4).s.is_over
    for second in ("royal-illness", "lasting-times"):
        g = Realm(WITH_GOVERNORS, governor="paladin").new_year(second, earlier=["royal-illness"])
        assert g.view["realm"]["last_year"] == 2
        assert g.pass_until(None).view["year"] == 2 and g[A]["points"]["governor"] == 3


@pytest.mark.rule("KB-155", "KB-262")
def test_a_good_year_lends_a_die_or_gives_a_good():
    g = year_of("good-year", "farms").roll().play("take wood")
    assert [len(dice) for dice in g.each("dice")] == [4, 4, 4] and g.held() == {"wood": 1}
    g = Realm(WITH_GOVERNORS, governor="priest", destiny="good-year").seat(B, "farms")
    g.roll("6 6 6 w6", "6 6 6 w6", "6 6 6 w6").play("use")
    assert g.moves == ["take", "take stone", "take wood", "take gold"]
    g.play("take", "take gold", "take stone")
    assert [g.held(seat) for seat in (A, B, C)] == [{"vp": 1}, {"gold": 1, "vp": 1}, {"stone": 1}]


def test_the_war_chest():
    assert year_of("war-chest", goods="0/1/0").phase("recruit").moves == ["pass", "recruit wood"]
    assert year_of("war-chest", "barracks").phase("recruit").moves == ["pass", "recruit gold"]


@pytest.mark.parametrize(
    ("owns", "group", "soldiers"),
    [
        ("", "5 on 5", 2),
        ("", "2 5 6 on 13", 0),
        ("stable", "5 on 5", 2),
        ("stable", "2 5 6 on 13", 1),
    ],
)
def test_the_call_to_arms(owns, group, soldiers):
    assert year_of("call-to-arms", owns).roll("2 5 6").place(A, group)[A]["soldiers"] == soldiers


@pytest.mark.parametrize(
    ("destiny", "owns", "goods", "season", "answers", "held"),
    [
        ("diplomacy", "", "1/0/0", "spring", ["use gold"], {"vp": 1}),
        ("diplomacy", "town-hall", "2/0/0", "spring", ["donate gold"], {"gold": 1, "vp": 2}),
        ("diplomacy", "exchange", "1/0/0", "autumn", ["use gold"], {"vp": 3}),
        ("diplomacy", "exchange", "1/0/0", "spring", [], {"gold": 1}),
        ("higher-taxes", "", "3/0/0", "autumn", [], {"gold": 1}),
        ("higher-taxes", "", "1/0/0", "autumn", [], {"vp": -2}),
        ("higher-taxes", "", "0/1/0", "autumn", [], {"wood": 1, "vp": -4}),
        ("higher-taxes", "", "3/0/0", "summer", [], {"gold": 3}),
        ("flood", "", "0/0/3", "autumn", [], {"stone": 1}),
        ("flood", "", "0/0/1", "autumn", [], {"vp": -2}),
        ("royal-fleet", "", "0/3/0", "autumn", ["use", "use"], {"wood": 1, "vp": 4}),
        ("border-trade", "", "1/0/0", "summer", ["use gold", "take stone"], {"stone": 1}),
        ("military-parade", "", "0/0/0", "autumn", [], {}),
    ],
)
def test_how_a_season_ends(destiny, owns, goods, season, answers, held):
    assert year_of(destiny, owns, goods).roll(season=season).finish(*answers).ended() == held


@pytest.mark.rule("KB-164")
def test_the_fleet_is_declined_once():
    assert year_of("royal-fleet", goods="0/2/0").roll(season="autumn").finish("pass").ended() == {
        "wood": 2
    }


def test_a_flood_destroys_a_building_of_whoever_has_no_stone():
    g = year_of("flood", "market").seat(B, "market", "0/0/1").roll(season="autumn").finish()
    assert [e.data["ruin"] for e in g.events if e.kind == "ruin"] == ["market"] and g.told(
        "ruin"
    ) == [A]


@pytest.mark.rule("KB-262")
def test_the_parade_comes_after_everyones_buildings():
    g = year_of("military-parade", soldiers=1).seat(C, "training-camp", soldiers=1)
    assert [g.roll(season="autumn").finish().ended(), g.ended(C)] == [
        {"soldiers": 1},
        {"soldiers": 2, "vp": 1},
    ]


@pytest.mark.rule("KB-158")
def test_town_growth():
    costs = year_of("town-growth").roll()[A]["costs"]
    assert costs["church"] == {"gold": 4, "wood": 1, "stone": 2} and "chapel" not in costs
    g = year_of("town-growth", "crane", "1/1/0").roll().pass_until("build")
    assert g[A]["costs"]["church"]["gold"] == 2 and "build statue" in g.moves
    assert g.play("build inn").moves == ["pay gold", "pay wood"]


def test_unruly_workers_want_gold_for_everything():
    assert year_of("unruly-workers").roll()[A]["costs"]["barricade"] == {"gold": 1, "wood": 1}


def test_fog_turns_a_peek_into_a_token():
    g = year_of("fog-of-war").roll("1 4 6").place(A, "4 6 on 10")
    assert (g.ended(), g[A]["peeked"]) == ({"soldiers": 2, "tokens": 1}, False)


@pytest.mark.rule("KB-266")
@pytest.mark.parametrize(
    ("second", "attacker"),
    [
        ("y2-zombies-5", "y2-zombies-5"),
        ("y2-goblins-4", "y2-orcs-4"),
        ("y2-goblins-3", "y2-orcs-4"),
    ],
)
def test_the_stronger_of_two_enemies_attacks(second, attacker):
    g = year_of("pincer-attack")
    g.s.realm.second = [enemy.id for enemy in DESTINED.compiled.enemies].index(second)
    assert g.winter("y2-orcs-4", 6).view["battle"]["enemy"] == attacker


@pytest.mark.rule("KB-266")
def test_a_second_peek_shows_the_second_enemy_to_that_player_alone():
    g = year_of("pincer-attack")
    g.roll("1 4 6").place(A, "4 6 on 10")
    first = g.s.view(A)["enemy"]
    assert first and g.s.view(A)["realm"]["second_enemy"] is None
    g.roll("1 4 6", season="summer").place(A, "4 6 on 10")
    second = g.s.view(A)["realm"]["second_enemy"]
    assert second not in (None, first) and g.s.view(B)["realm"]["second_enemy"] is None
    assert len({g.s.resample(B, seed).view(A)["realm"]["second_enemy"] for seed in range(20)}) > 2


@pytest.mark.rule("KB-263")
@pytest.mark.parametrize(
    ("destiny", "good"), [("new-forest", "wood"), ("new-mine", "gold"), ("new-quarry", "stone")]
)
def test_an_omen_of_4_gives_everyone_a_good(destiny, good):
    assert year_of(destiny).roll(neutral="4").each(good) == [1, 1, 1]
    assert year_of(destiny).roll(neutral="3").each(good) == [0, 0, 0]


@pytest.mark.rule("KB-269")
def test_heavy_snow_fixes_the_kings_die():
    g = year_of("heavy-snow", "war-academy").winter("y2-zombies-5", 6)
    assert [g.fight(seat)["levy"] for seat in (A, B)] == [6, 2]


def test_sworn_enemies_double_the_heros_point():
    assert year_of("sworn-enemies", soldiers=1).winter("y2-orcs-4", 4).ended() == {
        "gold": 1,
        "vp": 2,
    }


@pytest.mark.rule("KB-267")
@pytest.mark.parametrize(
    ("destiny", "enemy", "strength", "wall"),
    [
        ("fierce-enemies", "y2-orcs-4", 5, 1),
        ("fierce-enemies", "y2-zombies-5", 6, 0),
        ("great-horde", "y2-orcs-4", 5, 1),
        ("great-horde", "y2-goblins-3", 4, 1),
        ("great-horde", "y2-zombies-5", 5, 1),
    ],
)
def test_added_strength_counts_for_every_purpose(destiny, enemy, strength, wall):
    g = year_of(destiny, "makeshift-wall").winter(enemy, strength)
    assert (g.view["battle"]["strength"], g.fight()["buildings"]) == (strength, wall)
    assert g.fight(B)["outcome"] == "draw"


@pytest.mark.rule("KB-156")
def test_a_haughty_court_turns_high_dice_down():
    assert year_of("haughty-court", "farms").roll("4 5 6 w6")[A]["dice"] == ["3", "4", "4", "w4"]
    assert (
        year_of("haughty-court", "chapel").roll("1 2 3", then="5 6 1").play("chapel")[A]["total"]
        == 8
    )


@pytest.mark.rule("KB-156")
def test_famine_leaves_two_coloured_dice_in_autumn():
    assert len(year_of("famine").roll(season="summer")[A]["dice"]) == 3
    g = year_of("famine", "statue").roll("4 4", "6 6", "6 6", season="autumn", then="5")
    assert g.play("statue 4").reach() == {4, 5, 9}
    assert DESTINED.from_json(g.s.to_json()).view() == g.view
    g = Realm(WITH_GOVERNORS, governor="prince", destiny="famine").roll("1 2", season="autumn")
    assert g.play("use").moves == ["set 4 6", "set 3 6", "set 3 4"]


@pytest.mark.parametrize(("destiny", "held"), [("royal-cheer", {"vp": 2}), ("royal-gloom", {})])
def test_the_kings_humour(destiny, held):
    assert year_of(destiny, "inn").phase("kings-reward").ended() == held


@pytest.mark.rule("KB-265")
def test_a_gift_goes_at_once_to_the_first_visitor():
    g = year_of("rising-stars").table(envoy=B).roll("1 5 6")
    goods = {
        1: "gold",
        10: "gold",
        4: "wood",
        15: "wood",
        5: "stone",
        16: "stone",
        6: "tokens",
        13: "tokens",
    }
    assert g.view["realm"]["gifts"] == {str(number): {good: 1} for number, good in goods.items()}
    g.play("place 6 on 6", "place 6 on 6")
    assert (g.held(), g.held(B), "6" in g.view["realm"]["gifts"]) == ({"tokens": 1}, {}, False)


@pytest.mark.rule("KB-157")
def test_a_marked_advisor_sees_only_those_who_marked_them():
    g = Realm(DESTINED).new_year("secret-deals").play("mark 6", "mark duchess", "mark 12")
    g.table(envoy=A).roll()
    assert (g.reach(), g.play("pass").reach()) == ({6, 18}, {12, 18})
    assert [p["marks"] for p in Realm(DESTINED).seat(A, marks=2).new_year().each("annex")] == [
        []
    ] * 3
