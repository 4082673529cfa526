"""The two more rows, and the alternative ones."""

import pytest

import gamenight
from gamenight.core.errors import BrokenInvariant
from tests.games.kingsburg.realm import ROWS, Realm, with_modules
from tests.games.kingsburg.scenario import GAME, A, B, as_id

EMPTY = "0/0/0"


def owner(owns, goods=EMPTY, year=2, **fields):
    return Realm(year=year).seat(A, owns, goods, **fields)


def printed(module):
    book = with_modules(module).rulebook().rpartition("| Row | Column | Building |")[2]
    return [
        [cell.strip() for cell in line.split("|")[1:-2]]
        for line in book.partition("\n\n")[0].splitlines()[2:]
    ]


@pytest.mark.rule("KB-200", "KB-220")
@pytest.mark.parametrize(("module", "count"), [("extra-rows", 8), ("alternative-rows", 28)])
def test_each_building_costs_and_scores_what_the_rulebook_says(module, count):
    assert len(printed(module)) == count
    ids = {}
    for row, column, name, *cost, vp in printed(module):
        ids[row, int(column)] = id = as_id(name)
        g = Realm(year=4).seat(A, ids.get((row, int(column) - 1), ""), "9/9/9")
        g = g.lay(A, id) if module == "alternative-rows" else g
        g.roll("4 5 6").pass_until("build")
        move = g.s.game.presenter.describe(g.s, A, g.s.parse_action(f"build {id}"))
        gold, wood, stone = map(int, cost)
        wood -= id in ("exchange", "architects-guild")  # the Joinery comes before them
        assert [move["pay"].get(good, 0) for good in ("gold", "wood", "stone")] == [
            gold,
            wood,
            stone,
        ]
        assert move["gain"].get("vp", 0) == int(vp)


@pytest.mark.rule("KB-202", "KB-151")
@pytest.mark.parametrize(
    ("owns", "goods", "soldiers", "season", "answers", "held"),
    [
        ("sawmill", "0/2/0", 0, "summer", ["use"], {"gold": 2, "wood": 1}),
        ("sawmill", "0/2/0", 0, "spring", [], {"wood": 2}),
        ("stonecutter", "0/0/1", 0, "summer", ["use"], {"gold": 3}),
        ("goldsmith", "0/1/0", 0, "summer", ["use", "use"], {"gold": 1, "soldiers": 1, "vp": 1}),
        ("goldsmith", "1/1/1", 0, "autumn", [], {"gold": 1, "wood": 1, "stone": 1}),
        ("mint", "0/1/1", 0, "spring", ["use"] * 3, {"gold": 4, "soldiers": 1, "vp": 1}),
        ("mint", "0/1/0", 0, "autumn", ["use", "pass"], {"gold": 2}),
        ("training-camp", EMPTY, 1, "autumn", [], {"soldiers": 2}),
        ("training-camp", EMPTY, 2, "autumn", [], {"soldiers": 2}),
        ("training-camp", EMPTY, 0, "summer", [], {}),
        ("joust", EMPTY, 0, "summer", [], {"vp": 1}),
        ("circus", EMPTY, 0, "summer", [], {"vp": 2}),
        ("circus", EMPTY, 0, "autumn", [], {}),
        ("arena", EMPTY, 0, "spring", [], {"vp": 1}),
        ("bridge", EMPTY, 0, "summer", [], {}),
        ("monastery", EMPTY, 0, "summer", [], {"vp": 1}),
        ("monastery", "1/0/0", 0, "summer", [], {"gold": 1}),
        ("brewery", EMPTY, 2, "summer", [], {"soldiers": 1, "tokens": 1, "vp": 1}),
        ("brewery", EMPTY, 0, "summer", [], {}),
        ("port", EMPTY, 0, "spring", ["take stone"], {"stone": 1}),
        ("exchange", "0/2/0", 0, "autumn", ["use wood"], {"wood": 1, "vp": 2}),
        ("exchange", "0/2/0", 0, "summer", [], {"wood": 2}),
    ],
)
def test_what_a_season_brings(owns, goods, soldiers, season, answers, held):
    g = owner(owns, goods, soldiers=soldiers).roll("4 5 6", season=season)
    assert g.finish(*answers).ended() == held


def test_the_arena_needs_an_army_that_nobody_outdoes():
    assert owner("arena").seat(B, soldiers=1).roll().finish().ended() == {}


@pytest.mark.parametrize(
    ("owns", "held"), [("griffin-ranch", {"soldiers": 1}), ("university", {"vp": 2})]
)
def test_a_low_roll_pays(owns, held):
    assert owner(owns).roll("2 3 4").held() == held
    assert owner(owns).roll("2 3 5").held() == {}


def test_the_altar_rerolls_up_to_9():
    assert owner("altar").roll("2 3 4", then="6 6 5").play("chapel")[A]["total"] == 17
    assert owner("altar").roll("2 3 5").asked == "influence"
    assert "Of several" not in ROWS.presenter.catalog()["strips"][1][1]["text"]


def test_the_vineyard_has_a_white_die_in_autumn():
    assert owner("vineyard").roll("1 2 3 w4", season="autumn")[A]["dice"] == ["1", "2", "3", "w4"]
    assert len(owner("vineyard").roll(season="summer")[A]["dice"]) == 3


@pytest.mark.rule("KB-153")
def test_the_caravan_lets_one_die_roam():
    g = owner("caravan", tokens=1).roll("2 4 4")
    assert g.reach() == {1, 2, 3, 4, 5, 6, 8, 10, 12}
    assert "place 2 token -1 on architect" not in g.moves
    assert g.play("place 4 -3 on jester", "pass", "pass").reach() == {2, 4, 6, 8}


def test_the_park_pays_for_three_groups():
    g = owner("park").roll("1 2 3").place(A, "1 on 1", "2 on 2", "3 on 3")
    assert g.finish().ended() == {"gold": 1, "wood": 1, "vp": 2}
    assert owner("park").roll("1 2 3").place(A, "2 on 2").finish().ended() == {"gold": 1}


@pytest.mark.parametrize(("year", "vp"), [(1, 3), (2, 2), (3, 1), (4, 0)])
def test_the_fountain_scores_early(year, vp):
    g = owner("", "0/0/1", year).lay(A, "fountain").roll().pass_until("build")
    assert g.play("build fountain").finish().ended().get("vp", 0) == vp


def test_the_joinery_spares_columns_1_and_2():
    assert set(owner("joinery").roll()[A]["costs"]) >= {"church", "farms", "exchange"}
    assert not set(owner("joinery").roll()[A]["costs"]) & {"inn", "market", "palisade"}


def test_the_architects_guild():
    g = owner("architects-guild", "2/0/0").roll().pass_until("build").play("build statue")
    assert g.finish().ended() == {"vp": 1}
    last = owner("architects-guild", year=5, soldiers=7).winter("y5-dragons-9", 2)
    assert last.ended() == {"vp": 3}
    last = owner("architects-guild", year=5, soldiers=7).seat(B, "cathedral inn", soldiers=7)
    assert last.winter("y5-dragons-9", 2).ended() == {}


@pytest.mark.parametrize(
    ("owns", "soldiers", "enemy", "answers", "bonus"),
    [
        ("makeshift-wall", 0, "y3-orcs-5", [], 1),
        ("makeshift-wall", 0, "y3-demons-6", [], 0),
        ("fencing-school", 0, "y3-orcs-5", [], 1),
        ("lookout-tower", 0, "y3-orcs-5", [], 1),
        ("armoury", 0, "y3-orcs-5", [], 1 + 2),
        ("armoury", 0, "y3-zombies-6", [], 1),
        ("armoury", 0, "y3-demons-6", [], 1),
        ("alchemists-guild", 0, "y3-zombies-6", ["pass"], 1 + 1),
        ("alchemists-guild", 0, "y3-zombies-6", ["use"], 1 + 3),
        ("stockade", 0, "y3-orcs-5", [], 0),
        ("stockade", 1, "y3-orcs-5", [], 1),
        ("bastion", 0, "y3-orcs-5", ["use"], 1),
    ],
)
def test_what_buildings_add_in_battle(owns, soldiers, enemy, answers, bonus):
    g = owner(owns, "1/0/1", 3, soldiers=soldiers).winter(enemy, 6, answers=answers)
    assert g.fight()["buildings"] == bonus


def test_the_bastion_wins_a_draw():
    assert owner("bastion").winter("y2-orcs-4", 4).fight()["outcome"] == "win"


@pytest.mark.rule("KB-161")
@pytest.mark.parametrize(("own", "levy"), [(5, 5), (1, 3)])
def test_the_war_academy_takes_the_higher_die(own, levy):
    g = owner("war-academy").winter("y2-zombies-5", 3, own)
    assert [g.fight(seat)["levy"] for seat in (A, B)] == [levy, 3]


@pytest.mark.rule("KB-162")
def test_the_muster_hall_recruits_with_tokens():
    g = owner("muster-hall", "1/0/0", tokens=3).phase("recruit")
    assert g.moves == ["pass", "recruit token token", "recruit gold token"]
    assert g.play("recruit token gold").held() == {"tokens": 2, "soldiers": 1}


@pytest.mark.parametrize(("year", "peeks"), [(3, False), (4, True), (5, True)])
def test_the_lookout_tower_sees_the_last_two_enemies(year, peeks):
    assert owner("lookout-tower", year=year).phase("kings-aid")[A]["peeked"] == peeks


def test_the_garrison_keeps_a_soldier_of_the_strongest_winner():
    assert owner("garrison").winter("y2-goblins-3", 1).ended() == {
        "wood": 1,
        "soldiers": 1,
        "vp": 1,
    }
    assert owner("garrison").seat(B, soldiers=5).winter("y2-goblins-3", 1).ended() == {"wood": 1}


@pytest.mark.parametrize(("soldiers", "vp"), [(2, 0), (3, 2)])
def test_the_school_pays_for_three_soldiers(soldiers, vp):
    g = owner("school", soldiers=soldiers).winter("y2-zombies-5", 5 - soldiers)
    assert g.ended().get("vp", 0) == vp


@pytest.mark.rule("KB-163")
def test_the_manor_doubles_the_reward_but_not_the_heros_point():
    assert owner("manor").winter("y2-zombies-5", 6).ended() == {"vp": 2 + 1}
    g = owner("manor", year=4, soldiers=2).winter("y4-orcs-7", 6)
    assert g.play("take gold wood").ended() == {"gold": 1, "wood": 1, "vp": 1}


@pytest.mark.rule("KB-225")
def test_the_hidden_refuge_saves_the_cards_points_but_not_a_ruins():
    g = owner("hidden-refuge statue", "0/1/0").winter("y2-goblins-3", 1)
    assert (g[A]["built"], g.fight()["vp"], g.ended()) == (["hidden-refuge"], -3, {})


@pytest.mark.rule("KB-150")
def test_enemies_pass_over_the_minster():
    g = owner("minster").winter("y2-goblins-4", 1)
    assert g.fight()["ruin"] == "monastery" and "monastery" in g[A]["lacks"]


@pytest.mark.rule("KB-201")
def test_row_0_falls_first_and_row_6_last():
    assert owner("sawmill statue makeshift-wall").roll()[A]["exposed"] == "sawmill"
    assert owner("barricade makeshift-wall").roll()[A]["exposed"] == "barricade"


@pytest.mark.rule("KB-221")
@pytest.mark.parametrize("seed", range(10))
def test_five_players_share_out_all_ten_strips(seed):
    dealt = [
        p["annex"]["strips"]
        for p in with_modules("alternative-rows").new(5, seed).view()["provinces"]
    ]
    assert {len(rows) for rows in dealt} == {2}
    assert sorted(row for rows in dealt for row in rows) == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.rule("KB-222")
def test_strips_are_laid_in_turn_order():
    state = ROWS.new(3, 0)
    first, second, third = state.view()["order"]
    for seat, move in ((first, 1), (first, 1), (second, 1), (second, 0), (third, 0)):
        assert state.to_act == (seat,)
        state.apply(seat, state.legal(seat)[move])
    annexes = [state.view()["provinces"][seat]["annex"] for seat in (first, second, third)]
    assert [(len(each["laid"]), each["strips"]) for each in annexes] == [(2, []), (1, []), (0, [])]


@pytest.mark.rule("KB-223", "KB-224")
def test_a_player_builds_only_on_their_own_sheet():
    g = owner("", "2/0/2").seat(B, goods="2/0/2").lay(A, "bridge").roll().pass_until("build")
    assert "build bridge" in g.moves and "build statue" not in g.moves
    with pytest.raises(gamenight.IllegalMove, match="Statue is not in your province"):
        g.s.apply(A, 11)
    assert "build statue" in g.play("pass").moves and "build bridge" not in g.moves
    g.s.provinces[A].annex.barred = 0
    with pytest.raises(BrokenInvariant, match="KB-224"):
        GAME.check(g.s, None)
