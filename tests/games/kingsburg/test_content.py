"""Things that are added or changed by data alone play by the rules, and the bots notice."""

import pytest

import gamenight
from gamenight.conformance import check_game
from tests.games.kingsburg.scenario import GAME, A, Scenario

MILL = {"row": 6, "column": 1, "cost": {"stone": 5}, "vp": 3, "season_gold": 2, "season_vp": 4}
TROLLS = {"year": 2, "kind": "trolls", "strength": 9, "penalty": {"stone": 5, "any": 1, "vp": 2}}
MORE = GAME.variant({"buildings.mill": MILL | {"against": {"trolls": 3}}, "enemies.trolls": TROLLS})


def test_an_added_building_gets_a_new_action_a_text_and_its_powers():
    g = Scenario(game=MORE).seat(A, goods="2/0/5").roll("1 3 4").pass_until("build")
    assert (g.s.parse_action("build statue"), g.s.parse_action("build mill")) == (11, 1558)
    assert (GAME.num_actions, MORE.num_actions) == (1558, 1559)
    g.play("build mill").pass_until("influence")
    assert (g.goods(A), g[A]["vp"]) == ("4/0/0", 3 + 4 + 1)  # with the king's reward
    assert "{0} gains 2 gold from the Mill." in [event.text for event in g.events]
    assert MORE.presenter.catalog()["buildings"][5][0]["text"] == (
        "Before each season's roll, gain 2 gold. At the end of each season, gain 4 VP. "
        "If the enemy are trolls, get +3 in battle."
    )


def test_an_added_enemy_takes_five_stone_and_then_a_good_of_any_kind():
    g = Scenario(game=MORE).seat(A, goods="1/1/5").winter("trolls", 1)
    assert g.moves == ["lose wood", "lose gold"]
    assert (g.play("lose gold").goods(A), g[A]["vp"]) == ("0/1/0", -2)


def test_five_stone_are_five_stone():
    game = GAME.variant({"advisors.champion.gives.stone": 5})
    assert Scenario(game=game).roll("3 4 6").place(A, "3 4 6 on 13").goods(A) == "0/0/5"


def test_a_row_closes_over_a_removed_building_and_the_rest_keep_their_actions():
    g = Scenario(game=GAME.variant({"buildings.statue": None})).seat(A, goods="3/0/1")
    assert g.roll("1 3 4").pass_until("build").s.parse_action("build chapel") == 12


def test_the_numbers_of_the_game_are_followed():
    numbers = {"years": 1, "kings_reward": 7, "soldier_price": 3, "start": {"wood": 2, "tokens": 1}}
    game = GAME.variant({"game": numbers})
    start = game.new(2, 0).view()["provinces"][A]
    assert (start["wood"], start["tokens"]) == (2, 1)
    assert Scenario(year=1, game=game).phase("kings-reward", *[6] * 9)[A]["vp"] == 7
    g = Scenario(year=1, game=game).seat(A, goods="0/3/0").phase("recruit")
    assert g.moves == ["pass", "recruit wood wood wood"]
    assert g.pass_until(None).view["year"] == 1


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_take_a_building_that_became_precious_and_shun_a_worthless_one(level):
    dud = {"row": 6, "column": 1, "cost": {"gold": 2, "stone": 2}, "vp": 0}
    changes = {"barricade": {"vp": 20, "cost.wood": 0}, "dud": dud}
    state = GAME.variant({"buildings": changes, "game.years": 2}).new(2, 1)
    bot, built = gamenight.bot(level, seed=1), []
    while not state.is_over:
        events = state.play(state.to_act[0], bot.choose(state, state.to_act[0]))
        built += [(e.seat, e.data["building"]) for e in events if e.kind == "build"]
    assert {(0, "barricade"), (1, "barricade")} <= set(built)
    assert level == "easy" or "dud" not in {name for _, name in built}  # a beginner always builds


def test_a_game_with_much_added_and_removed_keeps_the_contract():
    gone = dict.fromkeys(["advisors.alchemist", "advisors.astronomer", "buildings.market"])
    spy = {"number": 7, "optional": True, "gives": {"gold": 9, "vp": -1, "peek": True}}
    game = MORE.variant(gone | {"advisors.spy": spy, "game.years": 2, "game.start.stone": 9})
    assert check_game(game, 2, seed=3, bot="normal").is_over
