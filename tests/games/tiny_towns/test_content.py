"""Things that are added or changed by data alone play by the rules, and the bots notice."""

import pytest

import gamenight
from gamenight.conformance import check_game
from tests.games.tiny_towns.scenario import GAME, Table, points, unveiled

KILN = {"colour": "grey", "pattern": "BB", "each": 1, "anywhere": True}
KILN["bonus"] = {"points": 3, "rule": "per-colour-beside"}
SPIRE = {"pattern": "SSS", "by_place": [9, 1], "reserves": 1, "solo": False, "shelters": True}
MORE = GAME.variant({"buildings.kiln": KILN, "monuments": {"spire": SPIRE, "arch": SPIRE}})


def test_an_added_building_gets_new_actions_a_text_and_its_effects():
    t = Table("B . cottage / . farm", cards=["kiln"], game=MORE).name("brick")
    t.do(0, "place brick r1c2")
    assert GAME.num_actions <= t.state.parse_action("build kiln r1c1 r1c2") < MORE.num_actions
    assert "site r4c4" in t.do(0, "build kiln r1c1 r1c2").moves(0)
    assert {"id": "kiln", "count": 1, "points": 1 + 3 * 2} in t.do(0, "site r1c2").town(0)["score"]
    assert points("kiln cottage", game=MORE)["Kiln"] == 1 + 3
    assert MORE.presenter.catalog()["cards"]["kiln"]["text"] == (
        "1 point. Plus 3 points for each different colour next to it. "
        "It may go on any empty square."
    )


def test_added_monuments_are_dealt_kept_and_scored():
    gone = dict.fromkeys(["monuments.starloom", "monuments.sky-baths", "buildings.shed"])
    game = MORE.variant(gone)
    states = (game.new(6, seed) for seed in range(20))
    state = next(s for s in states if "spire" in s.view(0)["towns"][0]["dealt"])
    assert state.parse_action("keep spire") == game.num_actions - 1
    state.apply(0, game.num_actions - 1)
    assert state.view(0)["towns"][0]["monument"] == "spire"
    assert [points(f"spire:{place}", game=game)["Spire"] for place in (1, 2, 5)] == [9, 1, 1]
    assert check_game(game, 2, seed=1).is_over


def test_changed_numbers_reach_the_scorer_the_texts_and_the_table():
    numbers = {"empty_square": -2, "solo_offer": 1, "cavern": 5, "town_hall_discards": 0}
    deck = {"wood": 1, "wheat": 0, "brick": 0, "glass": 0, "stone": 0}
    cards = {"tavern.points": [7, 8], "farm.feeds": 1, "cottage.bonus.points": 5}
    game = GAME.variant({"game": numbers, "deck": deck, "buildings": cards})
    assert points("tavern tavern tavern / farm cottage cottage", game=game) == {
        "Cottage": 5, "Farm": 0, "Tavern": 8, "Empty squares": -20,
    }  # fmt: skip
    texts = {key: card["text"] for key, card in game.presenter.catalog()["cards"].items()}
    assert texts["tavern"] == "7, 8 points in all for one, two and so on."
    assert texts["farm"] == "Feeds any 1 cottage in your town."
    assert texts["grand-mausoleum-of-the-rodina"] == "Your unfed cottages score as if fed."
    t = Table(players=1, game=game, cavern=True)
    assert (t.moves(0), t.town(0)["cavern"]) == (["name wood"], 5)
    assert check_game(game, 1, seed=1, bot="hard").is_over


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"buildings.well.pattern": "WX"}, "may hold only W"),
        ({"buildings.well.pattern": "WS/--"}, "a cube on each edge"),
        ({"buildings.well.pattern": "WS/W"}, "rows of one length"),
        ({"buildings.bank.stores": 2}, "cannot both mark a building and store"),
        ({"buildings.well.bonus.rule": "if-fed"}, "is blue"),
        ({"buildings.well.name": "Shed"}, "too much like buildings.shed"),
        ({"buildings.cottage": False}, "a card that is blue"),
        ({"game.monuments_dealt": 3}, "monuments must hold 18"),
    ],
)
def test_what_the_rules_could_not_honour_is_refused(change, cause):
    with pytest.raises(gamenight.GameError, match=cause):
        GAME.variant(change)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_take_a_building_that_became_precious_and_shun_a_worthless_one(level):
    bot = gamenight.bot(level, seed=1, simulations=20)

    def move(t):
        return t.state.action_name(bot.choose(t.state, 0))

    def builds(changes):
        """With cubes that make either a fourth tavern or a cottage."""
        t = Table("tavern tavern tavern farm / . . H / B B", game=GAME.variant(changes))
        return move(t.name("glass").do(0, "place glass r3c3")).split()[:2]

    free = GAME.variant({"buildings.theater": {"pattern": "G", "each": 20}})
    t = Table(game=free)
    for verb in ("name glass", "place glass", "build theater"):
        name = move(t)
        assert name.startswith(verb)
        t.do(0, name)
    assert builds({}) == ["build", "tavern"]
    assert builds({"buildings.tavern.points": [0]}) != ["build", "tavern"]
    assert builds({"buildings.cottage.bonus.points": 20}) == ["build", "cottage"]


def test_bots_keep_a_monument_for_what_it_does():
    def kept(changes):
        state = GAME.variant(changes).new(2, 1)
        return state.action_name(gamenight.bot("normal").choose(state, 0)).split()[1]

    (spurned,) = set(GAME.new(2, 1).view(0)["towns"][0]["dealt"]) - {kept({})}
    assert kept({f"monuments.{spurned}.each": 20}) == spurned
    assert kept({f"monuments.{kept({})}.each": -20}) == spurned


def test_a_reveal_gives_each_step_with_the_cubes_that_became_a_building():
    t = Table("W").name("stone").do(0, "place stone r1c2", "build well r1c1 r1c2", "site r1c1")
    (event,) = [e for e in t.idle(1).log if e.kind == "build"]
    assert [list(step.values()) for step in event.data["steps"]] == [
        ["place", "stone", None, [1]],
        ["build", None, "well", [0, 1]],
        ["site", None, "well", [0]],
    ]
    t = unveiled("guild", "well").do(0, "replace tavern r4c1")
    kinds = [step["kind"] for e in t.log if e.kind == "build" for step in e.data["steps"]]
    assert kinds == ["place", "build", "site", "replace"]
