"""Modules, and values that hold only at a table of one size."""

import pickle
import tomllib

import pytest

import gamenight
from gamenight import GameError, Record
from gamenight.conformance import check_game
from gamenight.core.installed import built_in_ids
from tests.support.example import high_bid  # noqa: F401


@pytest.fixture
def game(high_bid):  # noqa: F811
    return high_bid


def test_a_module_changes_the_content_and_the_rulebook_but_is_no_house_rule(game):
    assert (game.modules["stakes"].name, game.num_actions) == ("Higher Stakes", 5)
    staked = game.variant({"modules": ["stakes"]})
    assert staked.num_actions == 6 and "black-pearl" in staked.content()["prizes"]
    assert staked.house_rules() == {}
    assert "HB-5" in staked.rulebook() and "HB-5" not in game.rulebook()
    assert game.from_json(staked.new(seed=1).to_json()).game is staked
    assert staked.variant({"modules": []}) is game


def test_house_rules_go_on_top_of_modules_in_either_order(game):
    both = game.variant({"hand.cards": 4, "modules": ["stakes"]})
    assert both.house_rules() == {"hand.cards": 4}
    assert game.variant({"hand.cards": 4}).variant({"modules": ["stakes"]}) is both
    assert game.variant({"modules": ["stakes"]}).variant({"hand.cards": 4}) is both
    assert game.variant(tomllib.loads(both.content_toml())) is both


@pytest.mark.parametrize("value", [5, None])
def test_a_change_to_a_thing_of_a_module_that_is_off_names_the_module(game, value):
    path = "prizes.black-pearl" + (".points" if value else "")
    assert game.added_by("stakes") == ["prizes.black-pearl"]
    with pytest.raises(GameError, match=f"{path} belongs to the module stakes"):
        game.variant({"modules": ["stakes"], path: value}).variant({"modules": []})
    with pytest.raises(GameError, match="black-pearl belongs to the module stakes"):
        game.variant({"prizes.black-pearl": None})


def test_a_file_with_a_modules_own_table_names_the_module():
    with pytest.raises(GameError, match="tiles belongs to the module wickedness"):
        gamenight.load("king-of-tokyo").variant({"tiles": {"devious": {"level": 6}}})


def test_an_invention_may_have_the_id_of_a_modules_thing(game):
    own = game.variant({"prizes.black-pearl": {"points": 4}})
    assert own.content()["prizes"]["black-pearl"] == {"points": 4}


@pytest.mark.parametrize("game_id", built_in_ids())
def test_an_unknown_module_is_refused(game_id):
    with pytest.raises(GameError, match="There is no module 'moon'"):
        gamenight.load(game_id).variant({"modules": ["moon"]})


def test_a_value_under_a_player_count_holds_only_there():
    game = gamenight.load("king-of-tokyo").variant({"players.2.goal.vp": 15})
    goals = {n: game.new(n, seed=1).game.presenter.catalog()["winning_vp"] for n in (2, 3)}
    assert goals == {2: 15, 3: 20}
    duel = game.new(2, seed=1)
    record = Record.from_json(Record.start(game, [{"name": "A"}, {"name": "B"}]).to_json())
    for kept in (game.from_json(duel.to_json()), pickle.loads(pickle.dumps(duel)), record.state):
        assert kept.game is duel.game
    assert duel.game.content() == game.content()
    assert duel.game.new(3, seed=1).game is game


def test_a_thing_may_come_or_go_with_the_player_count(game):
    sized = game.variant({"players.2.prizes.tin-cup": None, "players.3.prizes.ruby.points": 9})
    prizes = {n: set(sized.new(n).game.presenter.catalog()) for n in game.players}
    assert prizes[4] - prizes[2] == {"tin-cup"} and prizes[3] - prizes[4] == {"ruby"}
    for players in game.players:
        assert check_game(sized, players).is_over


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"players.7.hand.cards": 3}, "players.7 must be .* one number of players: 2, 3 or 4"),
        ({"players": 3}, "players must be a table"),
        ({"players.2.hand.card": 3}, "At a table of 2: There is no hand.card; did you mean cards"),
    ],
)
def test_a_wrong_value_under_a_player_count_is_refused_at_once(game, changes, complaint):
    with pytest.raises(GameError, match=complaint):
        game.variant(changes)


def test_a_thing_can_be_copied_beside_modules_and_values_by_player_count(game):
    both = game.variant({"modules": ["stakes"], "players.2.hand.cards": 3})
    assert both.copy_of("prizes.old-map") == {"prizes.old-map-b": {"points": 3}}
