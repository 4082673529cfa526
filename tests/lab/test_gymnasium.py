import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env

import gamenight
import gamenight.lab.pettingzoo
from gamenight.lab.gymnasium import env


@pytest.mark.parametrize("game", gamenight.games())
def test_gymnasiums_own_check_passes_and_an_episode_ends(game):
    match = env(game, bots=["easy"], render_mode="ansi")
    check_env(match, skip_render_check=True)
    (_, info), over = match.reset(seed=1), False
    match.action_space.seed(1)
    while not over:
        _, reward, over, _, info = match.step(match.action_space.sample(info["action_mask"]))
    winners = match.game_state.result().winners
    assert reward == (0 if len(winners) != 1 else 1 if winners == (info["seat"],) else -1)
    assert match.render() == match.game_state.render(info["seat"])
    with pytest.raises(gamenight.GameError, match="call reset"):
        match.step(0)


def test_the_agent_tries_every_seat_unless_given_one():
    def seats(**settings):
        match = env("king-of-tokyo", bots=["random"] * 2, **settings)
        return {match.reset(seed=seed)[1]["seat"] for seed in range(30)}

    assert (seats(), seats(seat=2)) == ({0, 1, 2}, {2})


def test_an_illegal_action_forfeits():
    match = env("king-of-tokyo")
    match.reset(seed=0)
    with pytest.warns(UserWarning, match="outside the mask"):
        _, reward, over, _, info = match.step(np.argmin(match.action_masks()))
    assert (reward, over) == (-1, True)
    assert "may not play" in info["illegal"]
    assert not info["action_mask"].any()
    with pytest.raises(gamenight.GameError, match="call reset"):
        match.step(match.game_state.legal(info["seat"])[0])
    assert not match.step(np.argmax(match.reset(seed=0)[1]["action_mask"]))[2]


def test_the_example_trains_an_agent_that_beats_random():
    example = Path(__file__).parents[2] / "examples" / "train_agent.py"
    said = subprocess.check_output([sys.executable, example], text=True).splitlines()
    first, last = (int(line.split()[-1].rstrip("%")) for line in (said[0], said[-1]))
    assert first < 70 < 80 <= last


def test_the_registered_ids_make_environments_that_take_objects_and_variants():
    class First:
        asked = 0

        def choose(self, state, seat):
            self.asked += 1
            return state.legal(seat)[0]

    rival, settings = First(), {"variant": {"monster.life": 3}}
    match = gymnasium.make("gamenight/king-of-tokyo-v0", bots=[rival], **settings)
    (_, info), over = match.reset(seed=1), False
    while not over:
        *_, over, _, info = match.step(int(np.argmax(info["action_mask"])))
    assert rival.asked > 0
    table = pettingzoo.make("aec", "gamenight/king-of-tokyo-v0", players=3, **settings)
    table.reset(seed=1)
    for made in (match, table):
        assert made.unwrapped.game_state.game.content()["monster"]["life"] == 3


def test_the_vector_environment_restarts_its_games_and_refuses_what_the_mask_does():
    matches = gymnasium.make_vec("gamenight/king-of-tokyo-v0", 16, bots=["normal"])
    (seen, info), paid = matches.reset(seed=1), []
    assert (matches.reset(seed=1)[0] == seen).all()
    with pytest.raises(gamenight.IllegalMove, match="In game 0"):
        matches.step(info["action_mask"].argmin(1))
    while len(paid) < 30:
        seen, rewards, over, _, info = matches.step(info["action_mask"].argmax(1))
        assert seen in matches.observation_space
        for at in np.flatnonzero(over):
            assert info["final_obs"][at] in matches.single_observation_space
            assert (rewards[at] < 0) == (info["final_info"]["rank"][at] == 2)
            paid.append(rewards[at])
    assert np.mean(paid) < -0.5
