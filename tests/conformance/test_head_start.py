"""What a head start means in every game."""

import tomllib
from random import Random

import pytest

import gamenight
from gamenight.core.installed import built_in_ids
from tests.support.games import expanded

AHEAD = {"head_start": {"seat": 1, "points": 7}}
every_game = pytest.mark.parametrize("game_id", built_in_ids())


@every_game
def test_the_invariants_hold_and_it_is_a_part_of_the_final_score(game_id):
    game, rng = expanded(game_id).variant(AHEAD), Random(0)
    state = game.new(2, 0)
    while not state.is_over:
        state.apply(state.to_act[0], rng.choice(state.legal(state.to_act[0])))
        game.check(state, None)
    end = game.from_json(state.to_json())
    parts = [game.presenter.breakdown(end, seat) for seat in (0, 1)]
    assert [own["head_start"] for own in parts] == [0, 7]
    assert [sum(own.values()) for own in parts] == list(end.result().scores)


@every_game
def test_it_opens_the_log_and_bots_know_of_it(game_id):
    shipped = gamenight.load(game_id)
    (plain, usual), (ahead, events) = (g.start(2, 0) for g in (shipped, shipped.variant(AHEAD)))
    assert [e.text for e in events] == ["{1} has a head start of 7 points."] + [
        e.text for e in usual
    ]
    for state in (plain, ahead):
        for _ in range(12):
            state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert ahead.game.strategy.evaluate(ahead)[1] > shipped.strategy.evaluate(plain)[1]


def test_it_goes_through_a_file_and_can_be_taken_away():
    shipped = gamenight.load("kingsburg")
    game = shipped.variant(AHEAD)
    assert game.house_rules() == AHEAD
    assert shipped.variant(tomllib.loads(game.content_toml())) is game
    assert game.variant({"head_start": False}) is shipped


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"head_start.points": 5}, "head_start.seat cannot be left out"),
        ({"head_start": {"seat": 0, "points": 0}}, "from 1 to 99, not 0"),
        ({"head_start": 5}, "head_start must be a table"),
        ({"head_start": {"seat": 2, "points": 5}}, "seat 2, but this table's seats are 0 to 1"),
        ({"players": {"2": AHEAD}}, "cannot depend on the number of players"),
    ],
)
def test_a_mistake_is_explained(changes, cause):
    with pytest.raises(gamenight.GameError, match=cause):
        gamenight.load("kingsburg").variant(changes).new(2)
