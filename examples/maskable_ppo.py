"""Trains sb3-contrib's MaskablePPO against a built-in bot. It needs `pip install sb3-contrib`.

python maskable_ppo.py king-of-tokyo 200000
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

import gamenight.lab.gymnasium  # noqa: F401 - it registers the games


def encoded(match: Any) -> Any:
    """The environment finds its own masks; the network wants floats in place of bytes."""
    encode = match.unwrapped.encode
    space = gymnasium.spaces.Box(0, 1, encode(match.reset()[0]).shape, np.float32)
    return gymnasium.wrappers.TransformObservation(match, encode, space)


game, steps = sys.argv[1], int(sys.argv[2])
matches = make_vec_env(
    f"gamenight/{game}-v0", 8, seed=0, wrapper_class=encoded, env_kwargs={"bots": ["easy"]}
)
model = MaskablePPO("MlpPolicy", matches, n_steps=128, batch_size=256, n_epochs=3, gamma=1, seed=0)
model.learn(steps)
reward, _ = evaluate_policy(model, matches, n_eval_episodes=min(400, steps // 50))
print(f"Its mean reward against easy is {reward:+.2f}, where winning is +1 and losing -1.")
