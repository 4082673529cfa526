"""A game with no `Strategy` is learned from its observations and moves."""

import pytest

import gamenight
from gamenight.bots.levels import make_bot
from gamenight.core.columns import Columns
from gamenight.core.formats.weights import Weights
from gamenight.core.rng import seeded
from gamenight.core.rules import layout
from gamenight.lab.learning import training
from gamenight.lab.learning.plan import Plan
from tests.bots.toys import Nim
from tests.support.plain_bid import PlainBid

FIELDS = layout.placed(
    [
        layout.seat("leader", "", 3),
        layout.seats("passed", "", 3),
        *layout.each_seat("seats", 3, [layout.count("gold", "", 16)]),
    ]
)


def named(seat, read):
    names = []
    columns = Columns(FIELDS, 3, seat, lambda name: names.append(name) or len(names) - 1)
    return {names[column]: value for column, value in read(columns)}


def test_seats_are_counted_from_the_one_that_looks():
    seen = bytes([1, 0b110, 0, 4, 8])
    assert named(1, lambda columns: columns.read(seen)) == {
        "leader=rival-2": 1,
        "passed&own": 1,
        "passed&rival-1": 1,
        "seats.own.gold": 1,
        "seats.rival-1.gold": 2,
    }


def test_a_move_is_what_it_changes():
    before, after = bytes([1, 0b110, 0, 4, 8]), bytes([0, 0b011, 9, 0, 8])
    assert named(0, lambda columns: columns.changes(before, after)) == {
        "leader=nobody": 1,
        "passed&own": 1,
        "passed&rival-2": -1,
        "seats.own.gold": 3,
        "seats.rival-1.gold": -2,
    }


@pytest.fixture(scope="module")
def nim(tmp_path_factory):
    game, plan = Nim(), Plan(5, [2], {}, 1, learners=1, from_scratch=True)
    weights, _ = training.train(game, plan, tmp_path_factory.mktemp("nim") / "run", lambda: None)
    return game, game.make_strategy(weights)


@pytest.mark.parametrize("level", ["normal", "level-7", "hard"])
def test_training_finds_the_winning_play_of_nim(nim, level):
    """It is to leave a multiple of four."""
    bot = make_bot(level, seed=1, simulations=60, tuned=nim)
    for pile in (2, 3, 5, 6, 7, 9, 10, 11):
        state = nim[0].new(2, 0)
        state.pile = pile
        assert bot.choose(state, 0) + 1 == pile % 4


def test_the_policy_cannot_see_a_secret_by_trying_its_moves():
    game = PlainBid()
    strategy, picks = game.make_strategy(Weights({"score": 1.0})), set()
    for secret in range(5):
        state = game.new(2, 3)
        state.apply(0, secret)
        picks.add(tuple(strategy.playout(state, 1, seeded(seed)) for seed in range(20)))
    [same] = picks
    assert len(set(same)) > 1


def test_an_untrained_game_is_searched():
    state = Nim().new(2, 0)
    state.pile = 6
    assert gamenight.bot("normal", seed=1).choose(state, 0) + 1 == 2
