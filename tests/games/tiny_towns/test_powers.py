import pytest

from gamenight.games.tiny_towns.engine import cards as c
from tests.games.tiny_towns.scenario import FIVE_BANKS, Table, draw, unveiled

rule = pytest.mark.rule
RESOURCES = set(c.RESOURCE_IDS)


@rule("TT-74", "TT-31", "TT-73", "TT-E12")
def test_a_factory_exchanges_its_resource_when_another_names_it():
    t = Table("factory:W", "factory:W").name("wood")
    assert (t.words(0, "place"), t.words(1, "place")) == ({"wood"}, RESOURCES)
    assert t.do(1, "place glass r1c2").at(1, "r1c2") == "glass"
    assert Table("", "factory:W").name("stone").words(1, "place") == {"stone"}


@rule("TT-74")
def test_factories_may_share_a_mark_and_a_mark_is_no_cube():
    t = Table("W / B S S B / factory:W").name("stone").do(0, "place stone r3c2")
    assert t.moves(0, "build well") == []
    t.do(0, t.moves(0, "build factory")[0], "site r1c1")
    assert t.words(0, "mark") == RESOURCES
    assert t.do(0, "mark wood").square(0, "r1c1")["held"] == ["wood"]


@rule("TT-75", "TT-32", "TT-70")
def test_a_bank_takes_a_new_mark_and_bars_naming_it():
    t = Table("H H / W G B / bank:S")
    assert t.words(0, "name") == RESOURCES - {"stone"}
    t.name("wood").do(0, "place wood r4c4")
    t.do(0, t.moves(0, "build bank")[0], "site r1c1")
    assert t.words(0, "mark") == RESOURCES - {"stone"}
    assert t.do(0, "mark glass").idle(1).name("glass").words(0, "place") == {"glass"}


@rule("TT-75")
def test_there_is_no_sixth_bank():
    t = Table("", FIVE_BANKS + " / H H / W G B").name("wood").do(1, "place wood r4c4")
    assert t.moves(1, "build bank") == []


@rule("TT-76", "TT-33", "TT-77")
def test_a_post_is_any_cube_and_stays():
    t = Table("W trading-post S / . trading-post").name("wheat").do(0, "place wheat r4c4")
    assert t.moves(0, "build well") == ["build well r1c1 r1c2", "build well r1c2 r1c3"]
    assert t.do(0, "build well r1c1 r1c2").moves(0) == ["site r1c1"]
    t.do(0, "site r1c1", "build well r1c2 r1c3", "site r1c3")
    assert [t.at(0, f"r1c{n}") for n in (1, 2, 3)] == ["well", "trading-post", "well"]


@rule("TT-76")
def test_posts_serve_monuments():
    t = Table(". trading-post / S trading-post", monuments=["cathedral"]).name("wood")
    assert t.do(0, "place wood r4c4").moves(0, "build cathedral")


@rule("TT-77")
def test_a_new_post_waits_for_the_next_round():
    t = Table("S W / S W B W", cards=["trading-post"]).name("wheat").do(0, "place wheat r4c4")
    t.do(0, t.moves(0, "build trading-post")[0], "site r2c3")
    assert t.moves(0) == []
    t.idle(1).name("wheat").do(0, "place wheat r4c3")
    assert "build well r2c3 r2c4" in t.moves(0)


@rule("TT-78", "TT-34", "TT-73")
def test_a_warehouse_stores_and_swaps_foreign_cubes():
    picture = "warehouse:WGG warehouse:W / / B B G"
    t = Table(picture, picture).name("wood")
    assert t.moves(0, "s") == []
    assert t.moves(1, "s") == ["store r1c2", "swap glass r1c1"]
    t.do(1, "swap glass r1c1")
    assert t.moves(1) == t.moves(1, "place glass")
    assert t.square(1, "r1c1")["held"] == ["wood", "wood", "glass"]
    t = Table("", picture).name("stone").do(1, "store r1c2")
    assert t.square(1, "r1c2")["held"] == ["wood", "stone"]
    assert t.words(1, "build") == {"tavern"}


@rule("TT-79", "TT-49")
def test_the_statue_lets_each_cottage_hold_one_cube():
    t = Table("cottage", "statue cottage cottage:W farm").name("stone")
    assert t.moves(1, "store") == ["store r1c2"]
    assert t.do(1, "store r1c2").town(1)["total"] == 6 - 12
    assert Table("statue cottage", "cottage").name("stone").moves(0, "store") == []


@rule("TT-80", "TT-35", "TT-84", "TT-85", "TT-63")
def test_the_guild_replaces_two_different_buildings():
    t = unveiled("guild", "factory:W well well")
    assert len(t.moves(0, "replace")) == 3 * 6
    assert "replace well r4c2" not in t.moves(0)
    t.do(0, "replace factory r4c2", "mark glass")
    assert len(t.moves(0, "replace")) == 2 * 6
    t.do(0, "replace tavern r4c1")
    assert t.square(0, "r4c1") == {"cube": None, "building": "tavern", "held": [], "fed": None}
    assert t.moves(0) == []
    assert unveiled("guild", "well").do(0, "done").at(0, "r4c1") == "well"


@rule("TT-81", "TT-41", "TT-85")
def test_the_university_must_give_a_building_in_play():
    t = unveiled("university")
    assert t.moves(0) == t.moves(0, "gain")
    assert t.words(0, "gain") == set(t.state.view()["cards"])
    assert t.do(0, "gain chapel r4c1").at(0, "r4c1") == "chapel"


@rule("TT-81", "TT-84")
def test_the_university_needs_room_and_gives_no_sixth_bank():
    full = "x trading-post x x / trading-post G trading-post x / x x x x / x x x ."
    banks = f". B / S G S / {FIVE_BANKS}"
    for picture, offered in ((full, 0), (banks, 6)):
        t = Table("", picture, monuments=[None, "university"]).name("wood")
        t.do(1, "place wood r4c4")
        t.do(1, t.moves(1, "build grove")[0], "site r2c2")
        assert len(t.words(1, "gain")) == offered


def watching(picture, *others, reserved=(c.GREY, c.GREEN, c.BLACK)):
    t = Table(picture, *others)
    t.state.towns[0].reserved = sum(1 << colour for colour in reserved)
    return t.name("stone").idle(0)


def build_well(t, seat):
    return t.do(seat, "place stone r1c2", "build well r1c1 r1c2", "site r1c1")


@rule("TT-82", "TT-44")
def test_the_watch_reserves_three_cards_for_later_rounds():
    t = Table("W / B G H H / S", "W", monuments=["watch"]).name("stone")
    build_well(t, 1).do(0, "place stone r4c4")
    t.do(0, t.moves(0, "build opaleyes")[0], "site r1c1", "reserve well")
    assert len(t.moves(0)) == 6
    t.do(0, "reserve farm", "reserve tavern")
    assert t.state.view()["towns"][0]["reserved"] == ["farm", "well", "tavern"]
    assert t.moves(1, "name")


@rule("TT-82", "TT-72", "TT-83", "TT-7")
@pytest.mark.parametrize(("builder", "due"), [(1, True), (2, False), (3, True)])
def test_either_neighbour_releases_a_reserved_building(builder, due):
    t = build_well(watching("watch", "W", "W", "W"), builder).idle()
    assert len(t.moves(0, "gain well")) == (14 if due else 0)
    if due:
        assert t.state.view(2)["towns"][builder]["squares"][0]["building"] == "well"
        assert t.do(0, "gain well r2c2").town(0)["reserved"] == ["tavern", "factory"]


@rule("TT-83")
def test_a_town_that_the_watch_fills_may_build_once_more():
    t = watching("watch B B G / x x x x / x x x x / x x", "W / / B B G")
    build_well(t, 1).do(1, "build tavern r3c1 r3c2 r3c3", "site r3c1")
    assert t.moves(0) == ["gain well r4c3", "gain tavern r4c3"]
    t.do(0, "gain well r4c3", "build tavern r1c2 r1c3 r1c4", "site r1c2")
    assert (t.town(0)["place"], t.town(0)["reserved"]) == (None, ["tavern", "factory"])
    assert t.moves(1, "name")


@rule("TT-84")
def test_a_free_building_triggers_a_watch():
    t = unveiled("university", "", "watch")
    t.state.shown[1].reserved = t.state.towns[1].reserved = 1 << c.BLACK
    t.do(0, "gain factory r4c1", "mark wood").do(1, "gain factory r2c2")
    assert t.words(1, "mark") == RESOURCES


@rule("TT-84")
def test_a_sixth_bank_stays_on_the_watch():
    t = Table("", "H H / W G B", cards=["bank"]).name("stone")
    t.state.shown[0].reserved = t.state.towns[0].reserved = 1 << c.BLACK
    draw(t.state.towns[0], f"watch / {FIVE_BANKS}")
    t.idle(0)
    t.do(1, "place stone r4c4")
    t.do(1, t.moves(1, "build bank")[0], "site r1c1", "mark wood")
    assert (t.town(0)["reserved"], t.state.to_act) == (["bank"], (1,))


@rule("TT-121", "TT-73")
def test_the_cavern_takes_two_foreign_cubes():
    t = Table("", "fort", cavern=True)
    for _ in range(2):
        assert "cavern" not in t.name("wood").moves(0)
        t.do(1, "cavern").idle(0)
    assert "cavern" not in t.name("wood").moves(1)
    assert t.town(1)["total"] == 7 - 15
    assert "cavern" not in Table().name("wood").moves(1)


@pytest.mark.parametrize(
    ("picture", "cavern", "ending"),
    [
        ("factory:S", False, "an empty square."),
        ("factory:W", False, ", or pick another resource for your factory."),
        ("warehouse:WWW", True, ", or use your cavern."),
        ("warehouse:WWG statue x", True, ", or use your cottage, warehouse or cavern."),
    ],
)
def test_the_prompt_names_the_ways_to_take_a_cube(picture, cavern, ending):
    t = Table("", picture, cavern=cavern).name("wood")
    assert t.state.game.presenter.decision(t.state, 1).text.endswith(ending)
