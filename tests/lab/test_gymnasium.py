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


@pytest.mark.slow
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


def test_an_episode_starts_from_a_position_in_the_seat_that_is_to_act():
    position = gamenight.load("king-of-tokyo").new(3, seed=5)
    [mover], saved = position.to_act, position.to_json()
    match = env("king-of-tokyo", bots=["random"] * 2)
    table = gamenight.lab.pettingzoo.env("king-of-tokyo", players=3)
    for seed in range(3):
        seen, info = match.reset(seed=seed, options={"state": position})
        table.reset(seed, {"state": position})
        assert (bytes(seen), info["seat"]) == (position.observation(mover), mover)
        assert table.agent_selection == f"player_{mover}"
        for made in (match, table):
            assert made.game_state.to_json() == saved
            made.step(position.legal(mover)[0])
    assert position.to_json() == saved
    with pytest.raises(gamenight.GameError, match="Unknown option of reset 'power_cards'"):
        match.reset(options={"power_cards": False})
