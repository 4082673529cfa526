"""Invented abilities do what they say. Most are given to the Inn, which scores nothing itself."""

import pytest

import gamenight
from gamenight import GameError
from gamenight.conformance import check_game, invented
from tests.games.kingsburg.scenario import GAME, A, B, C, Scenario

VP = {"gain": {"vp": 1}}
WEAK, STRONG = "y2-goblins-3", "y2-zombies-5"


def game_with(*abilities, **others):
    lists = {"inn": [*abilities], **others}
    return GAME.variant({f"buildings.{id}.abilities": each for id, each in lists.items()})


def inn(*abilities, owns="inn", year=2, **holdings):
    return Scenario(year=year, game=game_with(*abilities)).seat(A, owns, **holdings)


def income(g, seat=A):
    return g[seat]["points"]["embassy"]


def text(*abilities):
    return game_with(*abilities).presenter.catalog()["buildings"][1][0]["text"]


def lines(g):
    return [event.text for event in g.events]


def test_wood_as_a_season_starts():
    ability = {"when": "season-start", "gain": {"wood": 1}}
    g = inn(ability).roll()
    assert g.each("wood") == [1, 0, 0] and "{0} gains 1 wood from the Inn." in lines(g)
    assert text(ability) == "Before each season's roll, gain 1 wood."
    assert game_with(ability).num_actions == GAME.num_actions


@pytest.mark.rule("KB-138")
def test_points_for_a_battle_won():
    g = inn({"when": "battle-won", "gain": {"vp": 2}}).seat(B, soldiers=5).winter(WEAK, 4)
    assert g[A]["points"]["battles"] == g.view["battle"]["fights"][A]["vp"] == 2
    assert "{0} gains 2 VP from the Inn." in lines(g)


def a_season(g):
    """A puts 1 and 2 on advisors, B puts 4, 5 on one, and then each builds."""
    g.seat(B, goods="2/0/0").roll("1 2 6", "4 5 6", season="summer")
    g.play("place 1 on 1", "place 4 5 on 9", "pass", "place 2 on 2").pass_until("build")
    return g.play("build barricade", "build statue")


@pytest.mark.parametrize(
    ("ability", "points"),
    [
        ({"when": "rolled"}, 2),  # with autumn's roll
        ({"when": "dice-kept", "if": {"season": "summer"}}, 1),
        ({"when": "placed"}, 2),
        ({"when": "placed", "if": {"advisor-from": 2}}, 1),
        ({"when": "placed", "if": {"groups-from": 2}}, 1),
        ({"when": "rewarded", "if": {"advisor-up-to": 1}}, 1),
        ({"when": "rival-placed"}, 1),
        ({"when": "built"}, 1),
        ({"when": "built", "if": {"late-column": True}}, 0),
        ({"when": "rival-built", "if": {"column-up-to": 1}}, 1),
        ({"when": "rival-built", "if": {"column-from": 2}}, 0),
        ({"when": "completed"}, 0),
        ({"when": "season-end", "per": {"count": "groups"}}, 2),
        ({"when": "season-end", "if": {"dice-from": 9, "die-shows": 6, "dice-alike": False}}, 1),
        ({"when": "season-end", "if": {"dice-from": 10}}, 0),
        ({"when": "season-end", "if": {"die-shows": 5}}, 0),
    ],
    ids=str,
)
def test_the_moments_of_a_season(ability, points):
    assert income(a_season(inn(ability | VP, goods="0/1/0"))) == points


@pytest.mark.parametrize(
    ("moment", "die", "points"),
    [
        ("battle-lost", 2, 1),
        ("battle-lost", 5, 0),
        ("battle-drawn", 5, 1),
        ("battle-drawn", 6, 0),
        ("hero", 6, 1),
        ("hero", 5, 0),
        ("year-end", 5, 1),
        ("year-start", 5, 1),
    ],
)
def test_the_moments_of_a_winter(moment, die, points):
    with_it, without = (inn(*each).winter(STRONG, die) for each in ([{"when": moment} | VP], []))
    assert with_it[A]["vp"] - without[A]["vp"] == points


@pytest.mark.parametrize("moment", ["recruiting", "winter-start"])
def test_goods_are_in_time_for_recruits_only_before_recruiting(moment):
    g = inn({"when": moment, "gain": {"gold": 2}}).phase("recruit", 6)
    assert (g.asked == "recruit", g.goods(A)) == (moment == "recruiting", "2/0/0")


def test_the_kings_reward_is_a_moment_for_those_who_get_it():
    g = inn({"when": "kings-reward"} | VP).seat(B, "market").phase("kings-reward", *[6] * 9)
    assert [income(g, A), income(g, B)] == [0, 1]


@pytest.mark.parametrize(
    ("words", "points"),
    [
        *(({"if": {f"{what}-from": n}}, 1) for what, n in [("goods", 6), ("soldiers", 4)]),
        *(({"if": {f"{what}-from": n}}, 0) for what, n in [("goods", 7), ("soldiers", 5)]),
        *(({"if": {f"{what}-up-to": n}}, 1) for what, n in [("goods", 6), ("soldiers", 4)]),
        *(({"if": {f"{what}-up-to": n}}, 0) for what, n in [("goods", 5), ("soldiers", 3)]),
        ({"if": {"buildings-from": 5, "buildings-up-to": 5}}, 1),
        ({"if": {"buildings-from": 6}}, 0),
        ({"if": {"buildings-up-to": 4}}, 0),
        ({"if": {"year": [1, 2]}}, 1),
        ({"if": {"year": [3]}}, 0),
        ({"if": {"most": "goods"}}, 1),
        ({"if": {"most": "vp"}}, 0),
        ({"if": {"behind": "vp"}}, 1),
        ({"if": {"behind": "buildings"}}, 0),
        ({"if": {"fewest": "soldiers"}}, 0),
        ({"per": {"count": "gold"}}, 1),
        ({"per": {"count": "wood"}}, 2),
        ({"per": {"count": "stone"}}, 3),
        ({"per": {"count": "tokens", "every": 3}}, 2),
        ({"per": {"count": "soldiers"}}, 4),
        ({"per": {"count": "buildings", "most": 4}}, 4),
        ({"per": {"count": "full-rows"}}, 1),
    ],
    ids=str,
)
def test_conditions_and_counts_are_the_owners(words, points):
    ability = {"when": "season-start"} | VP | words
    g = inn(ability, owns="inn fortress", goods="1/2/3", tokens=7, soldiers=4).seat(B, vp=50)
    assert income(g.roll()) == points


@pytest.mark.parametrize(
    ("who", "points"), [("rivals", [0, 1, 1]), ("everyone", [1, 1, 1]), ("leader", [0, 0, 1])]
)
def test_whom_an_ability_affects(who, points):
    g = inn({"when": "season-start", "who": who} | VP, vp=9).seat(C, vp=3).roll()
    assert [income(g, seat) for seat in (A, B, C)] == points


def test_that_rival_is_the_one_who_moved():
    g = inn({"when": "rival-placed", "who": "that-rival", "steal": {"vp": 2}}).roll("1 2 3")
    assert g.play("pass", "place 6 on 6").each("vp") == [2, -2, 0]
    assert "{0}'s Inn takes 2 VP from {1}." in lines(g) and g[B]["points"]["lost"] == -2


@pytest.mark.rule("KB-130")
def test_abilities_work_from_the_top_left_and_before_the_roll():
    start = {"when": "season-start"}
    game = game_with(
        start | {"pay": {"wood": 1}, "gain": {"stone": 2}},
        statue=[start | {"gain": {"wood": 1}}],
        barricade=[start | VP | {"per": {"count": "stone"}}],
    )
    g = Scenario(game=game).seat(A, "statue inn barricade").roll()
    assert (g.asked, g.moves, g[A]["dice"]) == ("ability", ["pass", "use"], [])
    assert game.from_json(g.s.to_json()).view(A)["pending"] == {"building": "inn", "owner": A}
    assert (g.play("use").goods(A), income(g), g.asked) == ("0/0/2", 2, "influence")


@pytest.mark.rule("KB-131")
def test_abilities_come_and_go_with_their_building():
    abilities = [
        {"when": "completed", "gain": {"tokens": 1}},
        {"when": "built", "gain": {"tokens": 2}},
        {"when": "battle-lost", "gain": {"tokens": 4}},
        {"when": "destroyed", "gain": {"tokens": 8}},
        {"when": "year-start", "gain": {"tokens": 9}},
    ]
    g = inn(*abilities, owns="", goods="1/1/0").roll().pass_until("build").play("build inn")
    assert g[A]["tokens"] == 1
    g = inn(*abilities).winter(WEAK, 1)
    assert (g[A]["built"], g[A]["tokens"], g.view["year"]) == ([], 8, 3)


@pytest.mark.rule("KB-132")
@pytest.mark.parametrize(
    ("price", "ways"),
    [
        ({"gold": 2}, []),
        ({"soldiers": 1}, []),
        ({"vp": 5}, ["use"]),
        ({"any": 2}, ["use wood wood", "use gold wood"]),
        ({"gold": 1, "any": 1}, ["use wood"]),
        ({"good-or-token": True}, ["use wood", "use gold", "use token"]),
        ({"good-or-token": True, "tokens": 1}, ["use wood", "use gold"]),
    ],
    ids=str,
)
def test_an_offer_needs_its_whole_price(price, ways):
    g = inn({"when": "season-start", "pay": price} | VP, goods="1/2/0", tokens=1).roll()
    assert (g.moves[1:] if g.asked == "ability" else []) == ways


@pytest.mark.rule("KB-132")
def test_the_robbed_choose_their_goods_and_lose_only_what_they_have():
    g = inn({"when": "season-start", "who": "rivals", "steal": {"stone": 2, "any": 1}})
    g.seat(B, goods="1/1/1").seat(C, goods="0/0/2").roll()
    assert (g.to_act, g.asked, g.moves) == (B, "ability-loss", ["lose wood", "lose gold"])
    g.play("lose gold")
    assert [g.goods(seat) for seat in (A, B, C)] == ["1/0/3", "0/1/0", "0/0/0"]


@pytest.mark.rule("KB-138")
def test_points_are_filed_by_the_kind_of_ability():
    g = inn(
        {"when": "year-end", "pay": {"vp": 1}, "gain": {"vp": 3, "any": 1}},
        {"when": "year-end", "gain": {"vp": 5}, "lose": {"tokens": 1}},
        {"when": "game-end", "may": True, "gain": {"vp": 7}},
        year=5,
        soldiers=6,
    )
    points = g.winter("y5-barbarians-7", 1).play("use", "take wood", "use")[A]["points"]
    assert [points[part] for part in ("lost", "town_hall", "embassy", "cathedral")] == [-1, 3, 5, 7]
    assert g.s.is_over and g.goods(A) == "0/1/0"


@pytest.mark.rule("KB-133")
@pytest.mark.parametrize(("limit", "uses"), [("turn", 6), ("round", 2), ("game", 1)])
def test_a_limit_over_two_years(limit, uses):
    g = inn({"when": "placed", "limit": limit} | VP, year=4, soldiers=40).roll()
    while not g.s.is_over:
        g.s.provinces[A].soldiers = 40 * (g.view["phase"] != "kings-aid")
        plain = [move for move in g.moves if move.startswith("place") and len(move.split()) == 4]
        g.play(plain[0] if plain and g.to_act == A else g.moves[0])
    assert income(g) == uses


@pytest.mark.rule("KB-133")
def test_a_declined_offer_is_not_used_up_and_a_used_one_is_observed():
    g = inn({"when": "placed", "may": True, "limit": "game"} | VP).roll("1 2 3")
    fields = {field.name: field.start for field in g.s.game.layout(3)}
    g.play("place 1 on 1", "pass", "pass", "pass", "place 2 on 2")
    assert g.s.observation(B)[fields["pending.building"]] == 5
    assert g.play("use").s.observation(B)[fields["provinces.0.spent"]] == 1
    assert g.play("place 3 on 3").asked != "ability"


@pytest.mark.rule("KB-134")
def test_a_reroll_is_not_a_new_roll():
    g = inn({"when": "rolled", "do": "reroll-all"}).roll("1 1 2", then="3 4 5")
    assert (g[A]["dice"], g.told("reroll")) == (["3", "4", "5"], [A])


@pytest.mark.rule("KB-134")
def test_buildings_that_destroy_each_other_run_out():
    fall = {"when": "destroyed", "who": "everyone", "do": "destroy"}
    game = game_with({"when": "season-start", "do": "destroy"}, fall, market=[fall], farms=[fall])
    g = Scenario(game=game).seat(A, "farms").seat(B, "farms").seat(C, "statue").roll()
    assert g.each("built") == [[], [], []] and g.each("vp") == [0, 0, 0]


@pytest.mark.parametrize(
    ("deed", "dice"),
    [({"do": "reroll-die"}, "1 4 5"), ({"do": "set-die", "with": {"face": 6}}, "1 4 6")],
)
def test_a_paid_change_to_one_die(deed, dice):
    g = inn({"when": "rolled", "pay": {"gold": 1}} | deed, goods="1/0/0").roll("1 1 4", then="5")
    assert g.play("use").moves == ["die 1", "die 4"]
    assert (g.play("die 1")[A]["dice"], g.goods(A)) == (dice.split(), "0/0/0")


def test_a_peek():
    g = inn({"when": "year-start", "do": "peek"}).phase("kings-aid")
    assert g.each("peeked") == [True, False, False] and g.s.view(A)["enemy"]


@pytest.mark.rule("KB-135")
@pytest.mark.parametrize(
    ("words", "bonuses"),
    [
        ({"if": {"strength-up-to": 3}}, [2, 0, 0]),
        ({"if": {"strength-from": 4}}, [0, 0, 0]),
        ({"if": {"soldiers-from": 4}}, [0, 0, 0]),
        ({"per": {"count": "soldiers"}}, [6, 0, 0]),
        ({"who": "rivals", "if": {"enemy": "goblins"}}, [0, 2, 2]),
    ],
    ids=str,
)
def test_a_lasting_change_in_battle(words, bonuses):
    g = inn({"change": {"battle": 2}} | words, soldiers=3).winter(WEAK, 6)
    assert [fight["buildings"] for fight in g.view["battle"]["fights"]] == bonuses


@pytest.mark.rule("KB-135", "KB-137")
def test_lasting_changes_to_costs_and_dice():
    g = inn(
        {"change": {"wood-discount": 5, "stone-discount": -1}},
        {"who": "rivals", "change": {"gold-discount": -9}, "per": {"count": "goods"}},
        {"if": {"season": "autumn"}, "change": {"white-die": True}},
        goods="20/0/0",
    )
    assert g.roll()[A]["costs"]["market"] == {"gold": 2, "stone": 1}
    assert g[B]["costs"]["statue"] == {"gold": 99} and len(g[A]["dice"]) == 3
    assert len(g.roll("1 2 3 w4", season="autumn")[A]["dice"]) == 4


@pytest.mark.rule("KB-136")
def test_twin_offers_do_not_add_up_but_others_do():
    game = GAME.variant({"buildings.inn.buy_vp": 3})
    g = Scenario(game=game).seat(A, "inn town-hall", "0/0/0", tokens=2).roll()
    g.pass_until("town-hall").play("donate token")
    assert (g[A]["points"]["town_hall"], g.view["phase"]) == (3, "summer")
    assert "only your best counts" in game.presenter.catalog()["buildings"][1][0]["text"]
    offer = {"when": "season-end", "pay": {"tokens": 1}, "gain": {"vp": 3}}
    g = inn(offer, owns="inn town-hall", tokens=2).roll().pass_until("ability")
    assert g.play("use", "donate token")[A]["points"]["town_hall"] == 4


@pytest.mark.rule("KB-137")
def test_a_stock_that_multiplies_stops_growing():
    boom = {"when": "season-start", "gain": {"gold": 20, "vp": 20}, "per": {"count": "gold"}}
    g = inn(*[boom] * 8, goods="1/0/0").roll()
    assert (g[A]["gold"], income(g)) == (15_000, 15_000)
    assert g.s.game.from_json(g.s.to_json()).to_json() == g.s.to_json()


@pytest.mark.rule("KB-139")
def test_abilities_may_not_ask_without_end():
    nag = {"when": "rival-placed", "may": True} | VP  # up to 36 times a year
    game_with(*[nag] * 6)
    game_with(*[nag | {"limit": "turn"}] * 7)
    with pytest.raises(GameError, match="250 questions a year, not 252"):
        game_with(*[nag] * 7)


@pytest.mark.parametrize(
    ("ability", "fault"),
    [
        ({"change": {"shift": False}}, "leave it out"),
        ({"if": {"enemy": "orcs"}, "change": {"shift": True}}, "only battle or draws-win"),
        ({"if": {"enemy": "orks"}, "change": {"battle": 1}}, "did you mean orcs"),
        ({"change": {"white-die": True}, "per": {"count": "gold"}}, "cannot multiply"),
        ({"when": "built", "gain": {"any": 1}, "per": {"count": "gold"}}, "needs a `most`"),
        ({"when": "built", "pay": {"any": 1, "good-or-token": True}} | VP, "not both"),
        ({"when": "battle-won", "gain": {"soldiers": 1}}, "cannot have `soldiers`"),
        ({"when": "season-end", "do": "reroll-all"}, "only at rolled"),
    ],
)
def test_what_could_not_be_honoured_is_refused(ability, fault):
    with pytest.raises(GameError, match=fault):
        game_with(ability)


def test_short_keys_change_and_remove_abilities():
    def palisade(game, **changes):
        game = game.variant({"buildings.palisade": changes})
        return game, game.content()["buildings"]["palisade"].get("abilities")

    def against(kind, bonus):
        return {"if": {"enemy": kind}, "change": {"battle": bonus}}

    game, abilities = palisade(GAME, battle=False, against={"orcs": 2, "zombies": 3})
    assert abilities == [against("orcs", 2), against("zombies", 3)]
    assert palisade(game, against={"orcs": None})[1] == [against("zombies", 3)]
    assert palisade(game, against=False)[1] is None
    assert GAME.changes == {"base": "v1"}


def test_a_building_may_be_there_at_one_player_count_only():
    mill = {"row": 6, "column": 1, "cost": {}, "vp": 1}
    mill["abilities"] = [{"when": "season-end", "may": True} | VP]
    game = GAME.variant({"players.2.buildings": {"mill": mill, "inn": False}, "game.years": 1})
    assert len(set(game.action_names())) == game.num_actions
    for players in (2, 3):
        check_game(game, players)


def chosen(g, level):
    return g.s.action_name(gamenight.bot(level, seed=1, simulations=40).choose(g.s, g.to_act))


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("terms", "move"),
    [
        ({"pay": {"gold": 1}, "gain": {"vp": 4}}, "use"),
        ({"pay": {"gold": 3}, "gain": {"wood": 1}}, "pass"),
        ({"may": True, "who": "rivals", "lose": {"vp": 2}}, "use"),
        ({"may": True, "who": "rivals", "gain": {"vp": 2}}, "pass"),
    ],
    ids=str,
)
def test_bots_pay_a_fair_price_only(level, terms, move):
    assert chosen(inn({"when": "season-start"} | terms, goods="3/0/0").roll(), level) == move


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("verb", ["gain", "lose"])
def test_bots_want_a_good_ability_and_shun_a_bad_one(level, verb):
    g = inn({"when": "season-start", verb: {"wood": 2, "vp": 1}}, owns="", goods="2/1/0")
    assert (chosen(g.roll().pass_until("build"), level) == "build inn") == (verb == "gain")


def province_of(rows, columns):
    """Entirely of new buildings."""
    sites = {
        f"site-{'abcdefgh'[row]}{column}": {
            "row": row + 1,
            "column": column,
            "cost": {"gold": column, "wood": row % 2, "stone": row % 3},
            "vp": 2 * column + row % 3,
            "battle": row % 2,
        }
        for row in range(rows)
        for column in range(1, columns + 1)
    }
    return GAME.variant({"buildings": dict.fromkeys(GAME.content()["buildings"]) | sites})


def test_eight_full_rows_keep_the_contract():
    game = province_of(8, 6).variant({"game.years": 1, "game.start": {"gold": 9, "wood": 9}})
    assert len(game.presenter.catalog()["buildings"]) == 8
    assert any(check_game(game, 2, seed=1, bot="normal").view()["provinces"][A]["built"])


def test_a_plan_does_not_multiply_with_the_rows():
    plans = province_of(8, 6).strategy.plans
    plans.forecast(plans.estate(0), 0)
    assert len(plans._estates) < 48 * 48  # of 7 ** 8 sets of buildings


@pytest.mark.parametrize("seed", range(2))
def test_random_abilities_keep_the_contract(seed):
    check_game(invented(GAME.variant({"game.years": 2}), seed, share=0.9), 2 + seed, seed=seed)
