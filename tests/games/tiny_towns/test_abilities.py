"""Invented abilities do what their texts say, for the rules, the scorer and the bots."""

import json
import random
import tomllib
from itertools import combinations

import pytest

import gamenight
from gamenight.conformance import check_game
from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine.feeding import homes
from gamenight.games.tiny_towns.engine.scoring import score, score_when_fed
from tests.games.tiny_towns.scenario import FIVE_BANKS, GAME, ONE_LEFT, Table, card, points

rule = pytest.mark.rule


def having(**cards):
    """The game in which these cards have only these abilities, each written as in TOML."""
    changes = {}
    for name, written in cards.items():
        found = card(name.replace("_", "-"))
        group = "monuments" if found.bit else "buildings"
        changes[f"{group}.{found.id}.abilities"] = tomllib.loads(f"a = [{written}]")["a"]
        if "reserve" in written:
            changes[f"{group}.{found.id}.solo"] = False
    return GAME.variant(changes)


def text(game, id):
    return game.presenter.catalog()["cards"][id]["text"]


def line(t, seat, id):
    return sum(each["points"] for each in t.town(seat)["score"] if each["id"] == id)


def build_well(t, seat=0, site="r1c1"):
    """From wood on r1c1, in a round of stone."""
    return t.do(seat, "place stone r1c2", "build well r1c1 r1c2", f"site {site}")


# Scoring.


@rule("TT-140", "TT-142", "TT-143")
def test_the_contracts_examples_score_for_each_building_and_add_up():
    park = '{ when = "scoring", gain = { vp = 2 }, per = { count = "empty", where = "beside" } }'
    wall = '{ when = "scoring", if = { where = "edge" }, gain = { vp = 3 } }'
    picture = "well farm / . well / / . . well"
    assert points(picture, game=having(well=park))["Well"] == 2 * (1 + 3 + 3)
    assert points(picture, game=having(well=wall))["Well"] == 3 + 3
    both = having(well=f'{park}, {wall}, {{ when = "scoring", lose = {{ vp = 1 }} }}')
    assert points(picture, game=both)["Well"] == 14 + 6 - 3
    assert line(Table(picture.replace(". well /", "W well /"), game=both), 0, "well") == 17
    assert text(both, "well") == (
        "2 points for each empty square next to it. Plus 3 points if it is on the edge. "
        "\N{MINUS SIGN}1 point."
    )


TOWN = """well   cottage cottage tavern /
          well   granary well    .      /
          castle .       tavern  .      /
          .      .       .       cottage"""
"""The wells are on r1c1, r2c1 and r2c3. The granary feeds all but the last cottage."""


@rule("TT-141", "TT-142")
@pytest.mark.parametrize(
    ("conditions", "wells"),
    [
        ('where = "corner"', 1),
        ('where = "centre"', 1),
        ('beside = "green"', 1),
        ('beside = ["blue"]', 3),
        ('where = "edge", not-beside = "red"', 1),
        ('in-lines = "green"', 2),
        ('not-in-lines = "red"', 1),
        ('in-town = ["black", "monument"]', 3),
        ('in-town = "black"', 0),
        ('not-in-town = ["black", "yellow"]', 3),
        ('not-in-town = "red"', 0),
        ('alike = "column"', 2),
        ('alike = "corner"', 2),
        ('none-alike = "row"', 1),
        ('none-alike = "around"', 1),
        ("at-least = 3", 3),
        ("at-least = 4", 0),
        ("at-most = 3", 3),
        ("at-most = 2", 0),
        ('fed-beside = 1, where = "edge"', 2),
        ("more-than-neighbour = false", 3),
    ],
)
def test_each_condition(conditions, wells):
    game = having(well=f'{{ when = "scoring", if = {{ {conditions} }}, gain = {{ vp = 1 }} }}')
    assert points(TOWN, game=game)["Well"] == wells


@rule("TT-142", "TT-143")
@pytest.mark.parametrize(
    ("per", "total"),
    [
        ('count = "cottages"', 3 * 5),
        ('count = "cottages", where = "column"', 2 + 2 + 1),
        ('count = "fed-cottages", where = "around"', 1 + 3 + 2),
        ('count = "unfed-cottages", where = "corner"', 3 * 1),
        ('count = "alike", where = "lines"', 2 + 3 + 2),
        ('count = "buildings", where = "row"', 4 + 3 + 3),
        ('count = "buildings", where = "best-line"', 4 + 3 + 3),
        ('count = "buildings", colours = ["blue", "green"]', 3 * 6),
        ('count = "empty", where = "edge"', 3 * 5),
        ('count = "empty", every = 4', 3 * 1),
        ('count = "buildings", where = "beside", most = 2', 2 + 2 + 2),
        ('count = "colours", where = "column"', 2 + 2 + 3),
        ('count = "other-colours", where = "row"', 2 + 1 + 1),
        ('count = "missing-colours", where = "centre"', 3 * 4),
        ('count = "largest-group"', 3 * 2),
        ('count = "commonest", where = "row"', 2 + 2 + 2),
    ],
)
def test_each_count(per, total):
    game = having(well=f'{{ when = "scoring", gain = {{ vp = 1 }}, per = {{ {per} }} }}')
    assert points(TOWN, game=game)["Well"] == total


@rule("TT-144")
def test_a_series_counts_the_buildings_that_meet_its_conditions():
    series = '{ when = "scoring", if = { where = "edge" }, gain = { vp-by-number = [1, 7, 20] } }'
    game = having(well=series)
    assert points(TOWN, game=game)["Well"] == 7
    assert points("well well well well", game=game)["Well"] == 20


@rule("TT-8")
def test_the_scorer_asks_for_all_that_the_grid_does_not_show():
    ahead = '{ when = "scoring", if = { more-than-neighbour = true }, gain = { vp = 5 } }'
    game = having(
        well=f"""{ahead}, {{ change = {{ stores = 2 }} }},
        {{ when = "scoring", gain = {{ vp = 10 }}, per = {{ count = "stored" }} }},
        {{ when = "scoring", gain = {{ vp-by-place = [300, 200] }} }},
        {{ when = "round-end", lose = {{ vp = 1 }} }}"""
    )
    neighbour = "neighbour wells: 0\nneighbour feast halls: 1"
    scored = points("well:2:2:-4 feast", neighbour, game)
    assert (scored["Well"], scored["Feast Hall"]) == (5 + 20 + 200 - 4, 2)
    for picture, cause in [
        ("well:2:2", "gained or lost in play"),
        ("well:2:2:2:2", "a number too many"),
        ("well:0:1:0 starloom:2", "different finishing places"),
    ]:
        with pytest.raises(gamenight.GameError, match=cause):
            points(picture, game=game)
    t = Table("well well", "well", game=having(well=ahead))
    t.state.shown = t.state.towns.copy()
    assert [line(t, seat, "well") for seat in (0, 1)] == [10, 0]


# Feeding.


@rule("TT-145", "TT-146")
def test_any_colour_feeds_and_the_ways_to_feed_combine():
    game = having(
        well='{ change = { feeds-where = "beside" } }',
        tavern='{ if = { where = "corner" }, change = { feeds = 1 }, per = { count = "alike" } }',
        chapel="""{ change = { eats = true } },
        { when = "scoring", if = { fed = true }, gain = { vp = 9 } }""",
    )
    picture = "x well . x / . . tavern x / x . . . / . x chapel tavern".replace("x", "cottage")
    scored = points(picture, game=game)  # the well feeds one, and a tavern two more
    assert (scored["Cottage"], scored["Chapel"]) == (3 * 2, 9)
    game = having(farm="{ change = { feeds = 1, feeds-groups = 2 } }")
    rows = "cottage cottage . cottage / . . . cottage / cottage . cottage / . cottage . farm"
    assert points(rows, game=game)["Cottage"] == 3 * (2 + 2 + 1)


@rule("TT-145")
def test_no_food_is_held_back():
    game = having(cottage='{ when = "scoring", if = { fed = false }, gain = { vp = 1 } }')
    assert points("cottage cottage cottage cottage / cottage farm", game=game)["Cottage"] == 1
    groups = "cottage cottage . cottage / greenhouse"
    assert points(groups, game=game)["Cottage"] == 2


@rule("TT-102")
@pytest.mark.parametrize(
    ("name", "ability"),
    [
        ("cottage", 'if = { fed = true, where = "edge" }, gain = { vp = 2 }'),
        ("well", 'lose = { vp = 2 }, per = { count = "fed-cottages", where = "row" }'),
        ("well", 'gain = { vp = 2 }, per = { count = "unfed-cottages", where = "beside" }'),
        ("well", "if = { fed = true }, gain = { vp = 1 } }, { change = { cottages = 3 }"),
    ],
)
def test_a_farm_feeds_as_well_as_any_four_homes_could(name, ability):
    game, rng = having(**{name: f'{{ when = "scoring", {ability} }}'}), random.Random(1)
    for _ in range(10):
        words = rng.sample(["farm", "chapel", *["well"] * 3, *["x"] * 6, *"....."], 16)
        picture = "/".join(" ".join(words[n : n + 4]) for n in range(0, 16, 4))
        town = Table(picture, game=game).state.towns[0]
        fours = [sum(1 << n for n in four) for four in combinations(members(homes(town)), 4)]
        assert score(town, 0, 1) == max(score_when_fed(town, fed, 0, 1) for fed in fours)


# Powers.


@rule("TT-146")
def test_a_power_holds_only_while_its_conditions_do():
    game = having(well='{ if = { beside = "red" }, change = { stores = 1, waives-empty = true } }')
    t = Table("well", "well farm . well", game=game).name("wood")
    assert (t.town(0)["total"], t.town(1)["total"]) == (-15, 0)
    assert t.moves(1, "store") == ["store r1c1"]


@rule("TT-146", "TT-147")
def test_marks_and_stores_of_several_colours_work_side_by_side():
    game = having(well="{ change = { exchanges = true } }", tavern="{ change = { stores = 6 } }")
    t = Table("W / bank:G", "well:S tavern:WWWWW", game=game).name("stone")
    assert len(t.words(1, "place")) == 5
    assert len(t.do(1, "store r1c2").square(1, "r1c2")["held"]) == 6
    assert len(build_well(t).words(0, "mark")) == 5
    held = next(field for field in game.layout(2) if field.name == "towns.0.held")
    assert list(t.state.observation(1)[held.start + 5 : held.start + 10]) == [5, 0, 0, 0, 1]


@rule("TT-147")
def test_five_barring_buildings_of_any_colours_are_the_most():
    game = having(well="{ change = { bars = true } }", starloom="{ change = { bars = true } }")
    t = Table("", f"{FIVE_BANKS} W S / G G / W H", monuments=["", "starloom"], game=game)
    assert t.name("wood").do(1, "place wood r4c4").moves(1, "build") == []
    game = having(cottage="{ change = { exchanges = true } }")
    assert Table("", "statue cottage:G", game=game).name("wood").moves(1, "store") == []


# Moments.


@rule("TT-148")
def test_points_are_earned_as_buildings_go_up_and_are_told():
    game = having(
        well="""{ when = "built", gain = { vp-by-order = [1, 2, 7] } },
        { when = "other-built", gain = { vp = 50 } }""",
        tavern='{ when = "other-built", if = { new = "grey" }, gain = { vp = 2 } }',
        farm='{ when = "other-built", if = { new = "red" }, gain = { vp = 2 } }',
        chapel='{ when = "neighbour-built", lose = { vp = 1 } }',
    )
    t = build_well(Table("W / tavern tavern farm", "chapel", game=game).name("stone"))
    assert [line(t, 0, id) for id in ("well", "tavern", "farm")] == [7, 4, 0]
    assert t.state.view(1)["towns"][0]["total"] == -13  # TT-91
    assert [event.text for event in t.idle(1).log if event.kind == "earn"] == [
        "{0} gains 7 points from Well.",
        "{0} gains 4 points from Tavern.",
        "{1} loses 1 point to Chapel.",
    ]


@rule("TT-148")
def test_points_are_earned_as_resources_are_named_and_rounds_end():
    game = having(
        factory="""{ change = { exchanges = true } },
        { when = "named", if = { held = true, foreign = true }, gain = { vp = 1 } }""",
        well='{ when = "named", if = { resource = ["wood", "glass"] }, gain = { vp = 2 } }',
        tavern='{ when = "round-end", gain = { vp = 1 } }',
    )
    picture = "factory:W factory:S well tavern"
    t = Table(picture, picture, ONE_LEFT.replace("x", "tavern", 1), game=game).name("wood")
    assert [line(t, seat, "factory") for seat in (0, 1)] == [0, 1]
    t.idle().name("stone").idle()
    assert [line(t, 0, id) for id in ("factory", "well", "tavern")] == [1, 2, 2]
    assert line(t, 2, "tavern") == 1
    t = Table(
        "tavern", game=having(tavern='{ when = "named", gain = { vp = 1 } }'), mode="town-hall"
    )
    assert line(t.idle().idle(), 0, "tavern") == 1  # in the second round, and not the free third


@rule("TT-148")
def test_earned_points_outlast_their_building_and_stop_at_the_limit():
    game = having(
        tavern='{ when = "named", gain = { vp = 99 }, per = { count = "empty" } }',
        well='{ when = "built", do = "replace", with = { amount = 1, colours = "red" } }',
    )
    t = Table("W / tavern", game=game)
    for _ in range(6):
        t.name("wheat").idle()
    build_well(t.name("stone"))
    assert t.moves(0) == ["done", "replace farm r2c1"]
    assert {"id": "tavern", "count": 0, "points": 9999} in t.do(0, t.moves(0)[1]).town(0)["score"]


# Actions.


@rule("TT-149")
def test_actions_wait_their_turn_and_survive_a_save():
    game = having(
        well="""{ when = "built", do = "free-building", with = { colours = "black" } },
        { when = "built", if = { where = "corner" }, do = "reserve", with = { amount = 1 } }""",
        factory="""{ change = { exchanges = true } },
        { when = "built", do = "reserve", with = { amount = 2 } }""",
    )
    t = build_well(Table("W", game=game).name("stone"))
    assert t.words(0, "gain") == {"factory"}
    prompts = []
    for move in (
        "gain factory r4c4",
        "mark wood",
        "reserve farm",
        "reserve well",
        "reserve chapel",
    ):
        t.state = GAME.from_json(t.state.to_json())
        prompts.append(game.presenter.decision(t.state, 0).text)
        t.do(0, move)
    assert prompts[2:] == [
        "Pick a card for your well to reserve (1 left).",
        "Pick a card for your factory to reserve (2 left).",
        "Pick a card for your factory to reserve (1 left).",
    ]
    assert (t.moves(0), t.town(0)["reserved"]) == ([], ["farm", "well", "chapel"])
    assert (
        build_well(Table("W", game=game).name("stone"), site="r1c2")
        .do(0, "gain factory r4c4", "mark wood", "reserve farm", "reserve well")
        .moves(0)
        == []
    )


@rule("TT-149")
def test_buildings_that_bring_each_other_stop_when_the_town_is_full():
    t = build_well(
        Table("W", game=having(well='{when = "built", do = "free-building"}')).name("stone")
    )
    for _ in range(15):
        t.do(0, t.moves(0, "gain well")[0])
    assert t.moves(0) == []
    assert t.idle(1).town(0)["place"] == 1


@rule("TT-149")
def test_a_free_cube_may_be_built_with_at_once():
    game = having(well='{ when = "built", do = "free-cube" }')
    t = build_well(Table("W / B B / bank:H", game=game).name("stone"))
    assert t.words(0, "place") == {"wood", "brick", "glass", "stone"}
    assert game.presenter.decision(t.state, 0).text.startswith("Your well gives a cube")
    assert t.do(0, "place glass r2c3").words(0, "build") == {"tavern"}


@rule("TT-149")
def test_a_replacement_replaces_nothing():
    replace = '{ when = "built", do = "replace", with = { amount = 1 }, gain = { vp = 1 } }'
    t = build_well(Table("W / farm farm", game=having(well=replace, tavern=replace)).name("stone"))
    assert not [move for move in t.moves(0) if move.endswith("r1c1")]
    assert t.do(0, "replace tavern r2c1").moves(0) == []
    assert (line(t, 0, "well"), line(t, 0, "tavern")) == (1, 1)


@pytest.mark.slow
@rule("TT-113", "TT-149")
@pytest.mark.parametrize("bot", ["random", "normal"])
def test_a_game_in_which_everything_sets_everything_off_ends(bot):
    chain = """{ when = "built", do = "replace", with = { amount = 2 } },
        { when = "built", if = { where = "edge" }, do = "free-building" },
        { when = "built", do = "free-cube" },
        { when = "built", do = "reserve", with = { amount = 1 } }, { change = { stores = 6 } }"""
    game = having(**dict.fromkeys(["well", "tavern", "farm", "chapel"], chain))
    assert check_game(game, 2, {"buildings": "first-play"}, 1, bot).is_over


@rule("TT-140")
@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ('{ when = "built", may = true, gain = { vp = 1 } }', "needs the Fortune module"),
        ('{ when = "built", pay = { vp = 1 }, do = "free-building" }', "pay"),
        ('{ when = "named", gain = { vp = 1 }, limit = "game" }', "limit"),
        ('{ when = "named", gain = { vp = 1 }, who = "rivals" }', "who"),
        ('{ when = "round-end", do = "free-building" }', "only at built"),
        ('{ when = "built", do = "free-building", with = { colours = "monument" } }', "a monument"),
        ('{ when = "scoring", lose = { vp = -1 } }', "at least 1"),
        ('{ when = "scoring", gain = { vp = 1, vp-by-place = [1] } }', "another amount"),
        ('{ when = "scoring", gain = { vp-by-order = [1] } }', "only on a monument"),
        ('{ when = "scoring", if = { fed = true }, gain = { vp = 1 } }', "is blue"),
        ('{ when = "scoring", gain = { vp = 1 }, per = { count = "stored" } }', "that `stores`"),
        ('{ when = "named", if = { held = true }, gain = { vp = 1 } }', "`held` only"),
        ("{ change = { wild = false } }", "leave it out"),
        ('{ if = { where = "edge" }, change = { anywhere = true } }', "cannot have an `if`"),
        ('{ change = { stores = 1 }, per = { count = "alike" } }', "cannot have `per`"),
        ("{ change = { stores = 4 } }, { change = { stores = 4 } }", "6 cubes in all"),
        ("{ change = { cottages = 1 } }, { change = { cottages = 2 } }", "only once"),
        ("{ change = { cottages = 1, eats = true } }", "eats anyway"),
    ],
)
def test_what_the_rules_cannot_honour_is_refused(ability, cause):
    with pytest.raises(gamenight.GameError, match=cause):
        having(well=ability)


# The keys of version 1.


def test_the_old_keys_change_the_abilities_that_they_stand_for():
    def abilities(changes, id):
        return GAME.variant({f"buildings.{id}": changes}).content()["buildings"][id]["abilities"]

    each = {"when": "scoring", "gain": {"vp": 1}}
    per = {"count": "alike", "where": "centre"}
    assert abilities({"bonus.points": 2}, "tailor") == [
        each,
        each | {"gain": {"vp": 2}, "per": per},
    ]
    assert abilities({"bonus.points": 0}, "tailor") == [
        each,
        each | {"gain": {"vp": 0}, "per": per},
    ]
    assert abilities({"bonus": False}, "tailor") == [each]
    assert abilities({"each": 0}, "shed") == [{"change": {"anywhere": True}}]
    assert abilities({"feeds_group": True}, "farm") == [
        {"change": {"feeds": 4}},
        {"change": {"feeds-groups": 1}},
    ]
    assert GAME.variant(json.loads(GAME.data_file("content.v1.json"))) is GAME
    assert GAME.changes == {"base": "v1"}


def test_a_card_may_be_removed_at_one_player_count():
    game = GAME.variant({"players.2.buildings.well": False})
    options = {"buildings": "first-play"}
    assert ["well" in game.new(n, 1, options).view()["cards"] for n in (2, 3)] == [False, True]


# Bots.


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    "ability",
    [
        'when = "scoring", if = { where = "edge" }',
        'when = "scoring", per = { count = "empty", where = "beside" }',
        'when = "built"',
        'when = "round-end"',
        'when = "other-built"',
    ],
)
def test_bots_want_a_good_ability_and_shun_a_bad_one(ability, level):
    def builds(verb):
        t = Table("W", game=having(well=f"{{ {ability}, {verb} = {{ vp = 9 }} }}"), cards=["well"])
        t.name("stone").do(0, "place stone r1c2")
        s, bot = t.state, gamenight.bot(level, seed=1, simulations=20)
        while s.round <= 6:  # whether at once or a little later is a matter of taste
            seat, moves = s.to_act[0], s.legal(s.to_act[0])
            asked = seat == 0 and any("well" in s.action_name(move) for move in moves)
            move = bot.choose(s, seat) if asked else moves[0]
            if asked and "well" in s.action_name(move):
                return True
            s.apply(seat, move)
        return False

    assert (builds("gain"), builds("lose")) == (True, False)


def test_bots_put_a_building_where_its_ability_scores():
    for place, site in (("edge", "site r2c1"), ("centre", "site r2c2")):
        game = having(
            well=f'{{ when = "scoring", if = {{ where = "{place}" }}, gain = {{ vp = 9 }} }}'
        )
        t = Table("/ W", game=game).name("stone").do(0, "place stone r2c2", "build well r2c1 r2c2")
        assert t.state.action_name(gamenight.bot("normal", seed=1).choose(t.state, 0)) == site


def test_bots_keep_a_monument_for_an_invented_ability():
    dealt = GAME.new(2, 1).view(0)["towns"][0]["dealt"]
    for good, bad in (dealt, dealt[::-1]):
        income = '{ when = "round-end", %s = { vp = 1 } }'
        state = having(**{good: income % "gain", bad: income % "lose"}).new(2, 1)
        assert state.action_name(gamenight.bot("normal").choose(state, 0)) == f"keep {good}"
