import pytest

import gamenight
from gamenight.core.errors import BrokenInvariant
from tests.games.tiny_towns.scenario import FIVE_BANKS, GAME, ONE_LEFT, Table, draw, unveiled

rule = pytest.mark.rule


@rule("TT-1", "TT-50", "TT-51", "TT-52", "TT-95")
def test_set_up_draws_the_cards_and_the_first_builder():
    views = [GAME.new(3, seed).view() for seed in range(60)]
    assert {view["builder"] for view in views} == {0, 1, 2}
    assert {card for view in views for card in view["cards"]} == set(GAME.content()["buildings"])
    assert all(len(view["cards"]) == 7 and view["deck"] is None for view in views)
    bare = {"cube": None, "building": None, "held": [], "fed": None}
    assert views[0]["towns"][0]["squares"] == [bare] * 16


@rule("TT-95")
def test_a_standard_game_draws_nothing_after_set_up():
    s = GAME.new(2, 5)
    drawn = s.rng.drawn
    while not s.is_over:
        s.apply(s.to_act[0], s.legal(s.to_act[0])[-1])
    assert s.rng.drawn == drawn


@rule("TT-53", "TT-69", "TT-90", "TT-114")
def test_monuments_are_kept_at_once_and_in_secret():
    s = GAME.new(6, 3)
    assert s.to_act == (0, 1, 2, 3, 4, 5)
    assert len({move for seat in s.to_act for move in s.legal(seat)}) == 12
    name = s.action_name(s.legal(4)[1])
    events = s.play(4, s.legal(4)[1])
    assert f"keep {s.view(4)['towns'][4]['monument']}" == name
    assert [event.only for event in events] == [4]
    assert name.split()[1] not in f"{s.view(0)} {s.view()} {s.render(0)}"


@rule("TT-54", "TT-55", "TT-70", "TT-64", "TT-66", "TT-7")
def test_everyone_takes_what_is_named_and_the_hammer_passes_left():
    t = Table("W", players=3)
    assert (t.state.to_act, len(t.moves(0, "name"))) == ((0,), 5)
    t.name("glass")
    assert t.state.to_act == (0, 1, 2)
    assert [len(t.moves(seat)) for seat in range(3)] == [15, 16, 16]
    assert t.words(0, "") == {"glass"}
    assert t.idle(2, 0).state.to_act == (1,)
    assert len(t.idle(1).moves(1, "name")) == 5
    assert t.at(0, "r1c1") == "wood"


@rule("TT-91", "TT-92", "TT-64")
def test_moves_are_hidden_until_the_close():
    t = Table("W").name("stone")
    before = t.state.view(1)
    t.log = []
    t.do(0, "place stone r1c2", "build well r1c2 r1c1", "site r1c1")
    assert (t.state.view(1), t.state.to_act, t.log) == (before, (1,), [])
    t.idle(1)
    assert t.state.view(1)["towns"][0]["squares"][0]["building"] == "well"
    assert [event.text for event in t.log if event.text] == [
        "{0} builds a well on r1c1.",
        "{1} places stone on r4c4.",
    ]


@rule("TT-93")
def test_a_pause_does_not_betray_the_monument():
    for monument, builds in (("cathedral", 1), ("fort", 0)):
        t = Table(monuments=[monument])
        t.state.towns[0].guarded = True
        draw(t.state.towns[0], ". H / S")
        t.name("glass").do(0, "place glass r2c2")
        assert t.state.to_act == (0, 1)
        assert len(t.moves(0, "build")) == builds


@rule("TT-E11", "TT-60", "TT-56")
def test_a_cube_serves_one_building():
    t = Table("S W S").name("wheat").do(0, "place wheat r4c4")
    assert t.moves(0) == ["done", "build well r1c1 r1c2", "build well r1c2 r1c3"]
    assert t.do(0, "build well r1c2 r1c3").moves(0) == ["site r1c2", "site r1c3"]
    assert t.do(0, "site r1c3").moves(0) == []
    assert [t.at(0, f"r1c{n}") for n in (1, 2, 3)] == ["stone", None, "well"]


@rule("TT-57", "TT-58", "TT-61", "TT-71")
def test_patterns_keep_and_several_are_built_in_a_round():
    t = Table("W S / / W S").name("wheat")
    assert t.moves(0, "build") == []
    t.idle().name("wheat").do(0, "place wheat r1c4")
    t.do(0, "build well r3c1 r3c2", "site r3c1", "build well r1c1 r1c2", "site r1c1")
    assert t.at(0, "r1c1") == t.at(0, "r3c1") == "well"


@rule("TT-58", "TT-63")
def test_a_monument_is_its_holders_and_is_built_once():
    twice = ". H . H / S G S G"
    t = Table(twice, twice, monuments=["cathedral", "fort"]).name("wood")
    t.do(0, "place wood r4c4").do(1, "place wood r4c4")
    assert t.moves(1, "build") == []
    t.do(1, "done")
    t.do(0, "build cathedral-of-caterina r1c2 r2c1 r2c2", "site r1c2")
    assert t.state.view()["towns"][0]["monument"] == "cathedral-of-caterina"
    assert t.name("wood").do(0, "place wood r4c3").moves(0) == []


@rule("TT-62", "TT-18", "TT-43")
def test_sheds_and_buildings_after_the_obelisk_go_anywhere():
    for picture, name, sites in (("W S", "shed", 15), ("W S obelisk", "well", 14)):
        t = Table(picture, cards=[name]).name("wheat")
        assert len(t.do(0, "place wheat r4c4", f"build {name} r1c1 r1c2").moves(0)) == sites
    t = Table("H / B G B", monuments=["obelisk"]).name("wood").do(0, "place wood r4c4")
    assert len(t.do(0, t.moves(0, "build obelisk")[0]).moves(0)) == 4


@rule("TT-E14", "TT-65")
def test_a_full_town_builds_or_is_complete():
    def filled():
        t = Table("x x x x / x x x x / x x x x / x B B .").name("glass")
        return t.idle(1).do(0, "place glass r4c4")

    t = filled()
    assert "tavern" in GAME.presenter.describe(t.state, 0, 0)["warning"]
    t.do(0, "done")
    assert (t.town(0)["place"], t.town(0)["total"]) == (1, -3)
    t = filled().do(0, "build tavern r4c2 r4c3 r4c4", "site r4c2").name("wood")
    assert len(t.moves(0)) == 2


@rule("TT-65")
def test_spare_storage_does_not_keep_a_full_town_active():
    t = Table("warehouse" + ONE_LEFT[1:], cavern=True).name("wood").idle()
    assert t.town(0)["place"] == 1


@rule("TT-E13", "TT-66", "TT-67", "TT-39", "TT-112")
def test_the_hammer_skips_complete_towns_and_the_fort():
    t = Table("x x x x / x x x x / x x x x / x", ONE_LEFT, "fort", players=3)
    builders = []
    for _ in range(5):
        builders += t.state.to_act
        t.name("wheat").idle()
    assert builders == [0, 0, 0, 2, 2]
    assert [town["turns"] for town in t.state.view()["towns"]] == [3, 0, 2]


@rule("TT-66", "TT-68")
def test_with_nobody_to_name_the_fort_does_or_the_game_ends():
    assert Table("", FIVE_BANKS).name("wood").idle().state.to_act == (0,)
    assert Table(ONE_LEFT, FIVE_BANKS, "fort").name("wood").idle().state.to_act == (2,)
    t = Table(ONE_LEFT, FIVE_BANKS).name("wood").idle()
    assert t.state.is_over
    assert t.town(1)["place"] == 1


@rule("TT-86", "TT-48")
def test_towns_that_finish_together_share_a_place():
    t = Table(ONE_LEFT, ONE_LEFT, "starloom x x x / x x x x / x x x x / x x")
    t.name("wood").idle().name("wood").idle()
    assert [t.town(seat)["place"] for seat in range(3)] == [1, 1, 3]
    assert GAME.presenter.breakdown(t.state, 2)["monument"] == 2


@rule("TT-45")
def test_the_shrine_counts_the_buildings_when_it_went_up():
    t = unveiled("shrine", "x x")
    draw(t.state.towns[0], "/ / x x x x")
    assert t.town(0)["score"][1] == {"id": "shrine-of-the-elder-tree", "count": 1, "points": 3}


def finished(*pictures, turns, **settings):
    t = Table(*pictures, **settings).name("wheat").idle()
    t.state.turns = turns
    return t.state


@rule("TT-110", "TT-90")
def test_the_highest_total_wins_and_monuments_are_shown():
    s = finished(ONE_LEFT, "tavern" + ONE_LEFT[1:], turns=[0, 9], monuments=["fort"])
    assert s.result() == ((-1, 1), (2, 1), (1,))
    assert s.view()["towns"][0]["monument"] == "fort-ironweed"


@rule("TT-111", "TT-112", "TT-E15")
def test_the_tie_breaks_in_order():
    gappy = "shed H x x" + ONE_LEFT[7:]
    assert finished(ONE_LEFT, gappy, turns=[14, 13]).result() == ((-1, -1), (2, 1), (1,))
    assert finished(ONE_LEFT, gappy, turns=[13, 13]).result().winners == (0,)
    castle, factory = "castle" + ONE_LEFT[1:], "factory:W" + ONE_LEFT[1:]
    s = finished(factory, ONE_LEFT, castle, turns=[1, 1, 1])
    assert s.result().ranks == (3, 2, 1)
    assert "more cottages" in GAME.presenter.ending(s)
    assert finished(ONE_LEFT, ONE_LEFT, turns=[1, 1]).result().winners == (0, 1)


def second_monument(s):
    draw(s.towns[0], "fort fort")


def lost_building(s):
    s.edit(0).built = 0


def no_room(s):
    draw(s.towns[1], ONE_LEFT[:-1] + "W")


def unmarked_bank(s):
    draw(s.towns[0], "/ factory")


def extra_turn(s):
    s.turns = [1, 0]


def endless(s):
    s.round = 211


@rule("TT-113", "TT-114", "TT-115", "TT-116", "TT-117", "TT-118")
@pytest.mark.parametrize(
    ("damage", "number"),
    [
        (endless, 113),
        (second_monument, 114),
        (lost_building, 115),
        (no_room, 116),
        (unmarked_bank, 117),
        (extra_turn, 118),
    ],
)
def test_a_broken_invariant_is_noticed(damage, number):
    s = Table("x").state
    before = s.copy()
    damage(s)
    with pytest.raises(BrokenInvariant, match=f"TT-{number}"):
        GAME.check(s, before)


def test_a_refusal_names_the_rule():
    t = Table("W").name("wood")
    with pytest.raises(gamenight.IllegalMove, match="r1c1 is not empty"):
        t.state.apply(0, t.state.parse_action("place wood r1c1", 1))
