"""Trains an agent by REINFORCE until it clearly beats `random` at Tiny Epic Kingdoms.

The policy is linear, over a one-hot coding of the observation, and knows nothing of the game.
"""

import numpy as np

from gamenight.lab.gymnasium import env

BATCH, GOAL, RATE, LEVELS = 200, 0.8, 0.002, 8

match = env("tiny-epic-kingdoms", bots=["random"])
observation, info = match.reset(seed=0)
rng = np.random.default_rng(0)
offsets = LEVELS * np.arange(len(observation))
weights = np.zeros((len(info["action_mask"]), LEVELS * len(observation)))
baseline = 0.0

for batch in range(101):
    wins, rate = 0, RATE if batch else 0  # the first batch shows where it starts
    for _ in range(BATCH):
        (observation, info), over, steps = match.reset(), False, []
        while not over:
            legal = np.flatnonzero(info["action_mask"])
            cells = np.ix_(legal, offsets + np.minimum(observation, LEVELS - 1))
            logits = weights[cells].sum(axis=1)
            policy = np.exp(logits - logits.max())
            policy /= policy.sum()
            choice = rng.choice(len(legal), p=policy)
            steps.append((cells, (np.arange(len(legal)) == choice) - policy))
            observation, reward, over, _, info = match.step(legal[choice])
        for cells, gradient in steps:
            weights[cells] += rate * (reward - baseline) * gradient[:, None]
        baseline += 0.01 * (reward - baseline)
        wins += reward > 0
    print(f"After learning from {batch * BATCH} games, the last {BATCH} won {wins / BATCH:.0%}")
    if wins >= GOAL * BATCH:
        break
