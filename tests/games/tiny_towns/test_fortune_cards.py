"""Each of Fortune's buildings and monuments."""

import re

import pytest

import gamenight
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS
from tests.games.tiny_towns import scenario
from tests.games.tiny_towns.scenario import FORTUNE, ONE_LEFT, Table, card

rule = pytest.mark.rule


def table(*pictures, **settings):
    return Table(*pictures, game=FORTUNE, **settings)


def points(picture, coins=0, extra=""):
    return scenario.points(picture, f"coins: {coins}\n{extra}", FORTUNE)


def unveiled(monument, rest="", coins=0, **settings):
    """With the monument on r1c1, or else on the first square of its pattern."""
    return scenario.unveiled(monument, rest, game=FORTUNE, coins=[coins], **settings)


def constructing(name, rest="", coins=0, *others, **settings):
    """Seat 0 has cleared the pattern from its top rows. `rest` is its last two."""
    rows = [" ".join(row).replace("-", ".") for row in card(name, FORTUNE).shape.split("/")]
    picture = "/".join([*rows, *[""] * (2 - len(rows)), rest])
    cards = [name, *settings.pop("cards", ())]
    t = table(picture, *others, cards=cards, coins=[coins], **settings).name("wheat")
    return t.do(0, t.moves(0, "place")[-1]).do(0, t.moves(0, f"build {name}")[0])


def built(*given, **settings):
    t = constructing(*given, **settings)
    return t.do(0, t.moves(0, "site")[0])


def test_the_cards_have_the_rulebooks_colours_and_patterns():
    rows = re.findall(r"\| TT-2\d\d \| (.+?) \| (?:(\w+) \| )?`(.+?)`", FORTUNE.rulebook())
    cards = [each for each in FORTUNE.compiled.cards if each.number >= 40]
    written = [(name, colour or "monument", shape) for name, colour, shape in rows]
    assert written == [(each.name, COLOUR_IDS[each.colour], each.shape) for each in cards]


@rule("TT-210")
def test_root_cellar():
    assert built("root-cellar").coins(0) == 1
    town = "root-cellar / cottage cottage cottage / . . cottage / . . cottage"
    assert [points(town, coins)["Cottage"] for coins in range(4)] == [0, 9, 15, 15]
    assert points(town, 3)["Coins"] == 1


@rule("TT-211")
def test_tithe_barn():
    town = "tithe-barn cottage cottage / cottage cottage / . . . cottage"
    assert [points(town, coins)["Cottage"] for coins in range(4)] == [6, 12, 15, 15]
    assert points(town, 4)["Coins"] == 2


@rule("TT-212")
def test_mine():
    assert (built("mine").coins(0), points("mine")["Mine"]) == (1, 0)


@rule("TT-213")
@pytest.mark.parametrize(
    ("rest", "coins"), [("x x / statue", 0), ("x x x x / statue", 1), ("x x x / statue statue", 2)]
)
def test_statue(rest, coins):
    assert built("statue", rest).coins(0) == coins


@rule("TT-214")
def test_cathedral():
    assert points("cathedral cathedral . cathedral")["Cathedral"] == 7
    t = constructing("cathedral", coins=4)
    assert t.moves(0) == ["done", "pay"]
    assert (t.do(0, "pay", "site r2c1").at(0, "r2c1"), t.coins(0)) == ("cathedral", 1)


@rule("TT-214")
def test_an_unpaid_cathedral_is_the_grey_building():
    t = constructing("cathedral", coins=3, cards=["mine"]).do(0, "done", "site r2c1")
    assert (t.at(0, "r2c1"), t.coins(0)) == ("mine", 4)
    t = constructing("cathedral", coins=2, cards=["shed"]).do(0, "site r3c4")
    assert (t.at(0, "r3c4"), t.idle(1).coins(0)) == ("shed", 2)


@rule("TT-214")
def test_a_cathedral_from_the_watch_may_be_taken_as_the_grey_building():
    t = table("watch", ". . G / S G", cards=["cathedral"], coins=[0, 3])
    t.state.towns[0].reserved = 1 << card("cathedral", FORTUNE).colour
    t.name("brick").idle(0).do(1, "place brick r2c3")
    t.do(1, *t.moves(1, "build cathedral"), "pay", "site r2c1")
    assert t.words(0, "gain") == {"well"}
    assert t.do(0, "gain well r2c2").town(0)["reserved"] == []


@rule("TT-215")
def test_parsonage():
    assert points("parsonage cottage parsonage / farm . . parsonage")["Parsonage"] == 8
    assert points("parsonage cottage")["Parsonage"] == 0
    assert [built("parsonage", "x castle", coins).coins(0) for coins in (1, 2, 3)] == [0, 2, 0]


@rule("TT-216")
def test_gamblers_den():
    assert points("gamblers-den")["Gamblers' Den"] == 2
    assert [built("gamblers-den", "", coins).coins(0) for coins in (0, 1, 2)] == [0, 3, 2]


@rule("TT-217")
@pytest.mark.parametrize(("theirs", "worth"), [(0, 4), (1, 4), (2, 2)])
def test_schoolhouse(theirs, worth):
    town = "schoolhouse cottage root-cellar schoolhouse"
    assert points(town, 1, f"neighbour coins: {theirs}")["Schoolhouse"] == worth
    lines = table(town, coins=[1, 4, theirs], players=3).town(0)["score"]
    assert {"id": "schoolhouse", "count": 2, "points": worth} in lines


@rule("TT-218")
def test_jeweler():
    assert points("jeweler")["Jeweler"] == 4
    t = built("jeweler", "", 1).idle(1)
    assert (t.coins(0), t.coins(1)) == (0, 0)
    t = built("jeweler", "", 0, "", ONE_LEFT)
    assert t.idle(2).coins(1) == 0
    t.idle(1)
    assert [t.coins(seat) for seat in range(3)] == [0, 1, 1]


@rule("TT-218")
def test_a_complete_town_gains_a_jewelers_coin():
    t = table(". S / B G", ONE_LEFT, cards=["jeweler"]).name("wheat").idle()
    t.name("brick").do(0, "place brick r2c3").do(0, *t.moves(0, "build jeweler"), "site r2c2")
    assert (t.town(1)["place"], t.coins(1)) == (1, 1)


@rule("TT-219")
@pytest.mark.parametrize(("rest", "coins"), [("", 0), (". x / . x", 1), (". x / . teahouse", 2)])
def test_teahouse(rest, coins):
    assert (built("teahouse", rest).coins(0), points("teahouse")["Teahouse"]) == (coins, 1)


@rule("TT-219")
def test_a_teahouse_counts_its_row_or_its_column_but_not_both():
    t = table("well H farm x / W G W / . tavern", cards=["teahouse"]).name("stone").idle(1)
    t.do(0, "place stone r4c4").do(0, *t.moves(0, "build teahouse"), "site r1c2")
    assert t.coins(0) == 3


@rule("TT-220")
def test_museum():
    t = built("museum").do(0, "stock glass", "stock glass").idle(1).name("glass")
    assert t.moves(0, "sell") == ["sell r1c1"]
    t.do(0, "sell r1c1").idle(1)
    assert (t.coins(0), t.square(0, "r1c1")["held"]) == (1, ["glass"])
    assert any("sells the glass from the museum" in event.text for event in t.log)
    assert t.name("glass").moves(0, "sell") == []
    assert t.town(0)["total"] == 1 - 15


@rule("TT-221")
def test_oddity_shop():
    t = table("oddity-shop:G", "oddity-shop oddity-shop:B oddity-shop:S")
    assert t.town(1)["total"] == 3 * 2 - 13
    assert t.words(0, "fetch") == {"brick", "stone"}
    t.do(0, "fetch brick 1 r2c2")
    assert (t.at(0, "r2c2"), t.coins(0), t.square(1, "r1c2")["held"]) == ("brick", 1, [])
    assert t.state.view(1)["towns"][0]["chest"]["coins"] == 1
    assert t.moves(0, "fetch") == []
    assert t.name("wood").moves(1, "store") + t.moves(1, "swap") == ["store r1c1", "store r1c2"]


@rule("TT-221")
def test_nothing_is_fetched_onto_a_last_square_or_from_a_complete_town():
    assert table(ONE_LEFT, "oddity-shop:B").moves(0, "fetch") == []
    t = table("", "oddity-shop:B" + ONE_LEFT[1:]).name("wood").idle()
    assert (t.state.to_act, t.moves(0, "fetch")) == ((0,), [])


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_fetches_a_cube_that_it_needs(level):
    t = table("tavern farm / . . . / B B", "oddity-shop:G")
    action = gamenight.bot(level, seed=1, simulations=30).choose(t.state, 0)
    assert t.state.action_name(action).startswith("fetch glass")


@rule("TT-230")
def test_caterinas_grotto():
    t = table("S G W S / B x . H / . . . / . W", monuments=["grotto"]).name("stone").idle(1)
    t.do(0, "place stone r3c2").do(0, *t.moves(0, "build caterinas"), "site r1c1")
    assert t.town(0)["chest"] == {"coins": 1, "room": 5, "due": 0, "laid": [], "buried": [6, 9, 10]}
    t.do(0, "build well r3c2 r4c2", "site r3c2")
    assert (t.coins(0), t.town(0)["chest"]["buried"]) == (3, [6, 10])  # and one for two buildings
    assert points("grotto")["Caterina's Grotto"] == 2


@rule("TT-231")
def test_eraflage_vineyard():
    fed = points("vineyard well well / cottage chapel / . . farm")
    assert (fed["Eraflage Vineyard"], fed["Well"], fed["Chapel"]) == (9 - 2 * 2, 0, 1)
    assert points("vineyard well")["Eraflage Vineyard"] == -2


@rule("TT-232")
def test_estival_festival():
    assert points("festival", 5) == {"Estival Festival": 4, "Coins": 10, "Empty squares": -15}
    assert unveiled("festival", coins=3).coins(0) == 1
    t = table("B G H / H B G", monuments=["festival"], coins=[1]).name("wood")
    assert "estival-festival" not in t.do(0, "place wood r4c4").words(0, "build")


@rule("TT-233")
def test_hollow_hill():
    t = table("", "hollow-hill", coins=[0, 2]).name("wood").do(1, "place glass r2c2")
    assert t.town(1)["total"] == 7 - 2 + 1 - 15


@rule("TT-234")
def test_masons_guild():
    t = unveiled("masons-guild", coins=2, cards=["mine"]).do(0, "gain mine r3c1")
    assert t.coins(0) == 2 and "mine" not in t.words(0, "gain")
    t.do(0, "gain tavern r3c2")
    assert (t.moves(0, "gain"), t.town(0)["total"]) == ([], 3 + 2 + 1 - 13)
    assert unveiled("masons-guild", coins=2).do(0, "done").coins(0) == 2
    assert unveiled("masons-guild").moves(0, "gain") == []


@rule("TT-235")
def test_petal_promenade():
    t = unveiled("promenade", cavern=True).do(0, "lay r2c1", "lay r2c2", "lay r3c3")
    assert t.name("wood").moves(0) == ["place wood r2c1", "place wood r2c2", "place wood r3c3"]
    assert t.do(0, "place wood r2c1").idle(1).town(0)["total"] == 3 + 1 - 15
    assert not {"place wood r2c2", "place wood r3c3"} & {*t.name("wood").moves(0)}
    assert t.town(0)["chest"]["room"] == 5


@rule("TT-235")
def test_a_cramped_promenade_covers_every_square_and_any_cube_then_wins_a_coin():
    t = table("H B W . / x x x x / x x x x / x x x x", ONE_LEFT, monuments=["promenade"])
    t.name("wheat").idle(1).do(0, "place wheat r1c4")
    t.do(0, *t.moves(0, "build petal"), "site r1c1")
    assert t.town(0)["chest"]["laid"] == [1, 2, 3]
    assert t.name("wood").do(0, "place wood r1c2").coins(0) == 1


@rule("TT-236")
def test_prism_forge():
    t = table("B B . / . . H / / forge").name("glass").idle(1).do(0, "place glass r1c3")
    t.do(0, "build tavern r1c1 r1c2 r1c3", "site r1c2", "build cottage r1c2 r1c3 r2c3")
    assert t.moves(0) == ["site r1c3", "site r2c3"]
    t.do(0, "site r1c3")
    assert [t.at(0, square) for square in ("r1c1", "r2c3")] == [None, None]
    assert t.town(0)["total"] == 1 + 2 + 1 - 13


@rule("TT-236")
def test_a_forge_serves_one_pair_a_round_of_different_buildings():
    t = table("S W . / / / forge").name("stone").idle(1).do(0, "place stone r1c3")
    assert t.do(0, "build well r1c1 r1c2", "site r1c1").moves(0, "build") == []
    t = table("B B G / . . H / B B . / forge . H").name("glass").idle(1).do(0, "place glass r3c3")
    t.do(0, "build tavern r1c1 r1c2 r1c3", "site r1c1", "build cottage r1c2 r1c3 r2c3", "site r1c3")
    assert t.do(0, "build tavern r3c1 r3c2 r3c3", "site r3c1").moves(0, "build") == []


@rule("TT-237")
@pytest.mark.parametrize(("rest", "coins"), [("", 4), ("x x well", 5)])
def test_shrine_of_the_windseed(rest, coins):
    assert unveiled("windseed", rest, coins=3).coins(0) == coins


@rule("TT-238")
def test_southern_semaphore():
    def named():
        return table("", "semaphore", coins=[0, 1]).name("wood")

    t = named().do(1, "place wood r2c1")
    assert t.words(1, "place") == {"wood"}
    assert (t.do(1, "place wood r2c2").town(1)["total"], t.moves(1)) == (1 + 2 - 15, [])
    assert named().do(1, "place wood r2c1", "done").coins(1) == 1
    assert named().do(1, "place glass r2c1").moves(1) == []
    assert table("semaphore").name("wood").do(0, "place wood r2c1").moves(0) == []


@rule("TT-239")
def test_treasury_at_okaver():
    assert points("cottage treasury cottage / cottage")["The Treasury at Okaver"] == 2
    t = built("mine", "treasury", 3)
    assert t.words(0, "gain") == {"cottage"} and "done" in t.moves(0)
    assert t.do(0, "gain cottage r3c2").at(0, "r3c2") == "cottage"
    assert [built("mine", "treasury", coins).moves(0, "gain") for coins in (2, 4)] == [[], []]


@rule("TT-239")
def test_a_coin_at_the_close_brings_the_treasurys_cottage_then():
    t = built("jeweler", "", 0, "treasury")
    t.state.towns[1].chest.add(3, 4)
    assert t.do(1, "place wheat r4c4").state.view()["phase"] == "closing"
    assert t.do(1, "gain cottage r1c2").state.view()["round"] == 2


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("teahouse", "for each kind among the other buildings in its row"),
        ("parsonage", "if you have more or fewer coins than cottages, lose all your coins"),
        ("cathedral", "It costs 3 coins. If you do not pay, build the grey one."),
        ("treasury-at-okaver", "you may put a free cottage on an empty square"),
    ],
)
def test_a_card_says_what_it_does(name, words):
    assert words in FORTUNE.presenter.catalog()["cards"][name]["text"]


@rule("TT-208")
def test_a_solo_player_is_told_that_a_jeweler_needs_a_coin():
    words = "4 points. When built, lose 1 coin. You need 1 coin to build it."
    cards = FORTUNE.presenter.catalog()["cards"]
    assert {id: x["solo_text"] for id, x in cards.items() if x["solo_text"]} == {"jeweler": words}
    assert words in table(cards=["jeweler"], players=1).state.render(0)
    assert "every rival gains" in table(cards=["jeweler"]).state.render(0)
