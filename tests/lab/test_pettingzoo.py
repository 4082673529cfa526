import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import gamenight
from gamenight.lab.adapters.terms import rewards
from gamenight.lab.pettingzoo import env

every_game = pytest.mark.parametrize("game", gamenight.games())


@every_game
@pytest.mark.parametrize("count", [0, -1])
@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass(game, count):
    players = gamenight.load(game).players[count]
    api_test(env(game, players=players), num_cycles=1000)
    seed_test(lambda: env(game, players=players), num_cycles=200)


@every_game
def test_an_episode_is_the_game_of_its_seed(game):
    table, state = env(game, players=2), gamenight.load(game).new(2, seed=3)
    table.reset(seed=3)
    bots, paid = [gamenight.bot(level, seed=0) for level in ("normal", "random")], {}
    for agent in table.agent_iter():
        seen, reward, over, _, info = table.last()
        seat = int(agent[-1])
        assert seen["observation"].tobytes() == state.observation(seat)
        assert np.flatnonzero(seen["action_mask"]).tolist() == state.legal(seat)
        if over:
            paid[seat] = reward, info["score"]
            table.step(None)
        else:
            action = bots[seat].choose(state, seat)
            state.apply(seat, action)
            table.step(np.int64(action))
    scores, _, [winner] = state.result()
    assert paid == {winner: (1, scores[winner]), 1 - winner: (-1, scores[1 - winner])}


def test_a_seed_fixes_the_later_episodes_and_they_differ():
    def deals():
        table = env("tiny-towns")
        return [table.reset(seed) or table.game_state.to_json() for seed in (1, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_misuse_is_named_and_changes_nothing():
    table = env("king-of-tokyo", options={"power_cards": False})
    with pytest.raises(gamenight.GameError, match="reset"):
        table.step(0)
    table.reset(seed=0)
    before = table.game_state.to_json()
    with pytest.raises(gamenight.IllegalMove):
        table.step(np.argmin(table.last()[0]["action_mask"]))
    assert table.game_state.to_json() == before
    with pytest.raises(gamenight.GameError, match="ansi, human"):
        env("king-of-tokyo", render_mode="rgb_array")


@pytest.mark.parametrize(
    ("winners", "expected"),
    [((1,), [-0.5, 1, -0.5]), ((0, 2), [0.25, -0.5, 0.25]), ((0, 1, 2), [0] * 3), ((), [0] * 3)],
)
def test_rewards_add_up_to_nothing(winners, expected):
    assert rewards(gamenight.Result((5, 5, 5), (1, 1, 1), winners)) == expected


def test_a_solo_game_pays_its_score():
    assert rewards(gamenight.Result((31,), (1,), (0,))) == [31]
