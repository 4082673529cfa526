"""Times batches of games, ours and Pgx's alike: a random legal action, a step, and a restart."""

from functools import partial
from time import process_time
from typing import Any

from gamenight.core.game import Game
from gamenight.lab.bench.timing import Measure
from gamenight.lab.extras import needs

with needs("peers"):
    import jax
    import numpy as np
    import pgx
    from pgx.experimental import auto_reset

    from gamenight.lab.batch import Batch

SIZE = 1024
WARM_UP = 30
PGX_GAMES = ("backgammon", "sparrow_mahjong", "connect_four")


def ours(game: Game) -> Measure:
    """Choosing the actions is the agent's work, and is not timed on either side."""
    batch, rng = Batch(game, SIZE, players=2, seed=0), np.random.default_rng(0)
    step = batch.reset()

    def measure(seconds: float) -> dict[str, float]:
        nonlocal step
        stepping = encoding = steps = 0.0
        while stepping + encoding < seconds / 2 or not steps:
            actions = _random_legal(step.mask, rng)
            started = process_time()
            step = batch.step(actions)
            stepped = process_time()
            batch.encode(step)
            stepping, encoding = stepping + stepped - started, encoding + process_time() - stepped
            steps += SIZE
        return {
            "batch_steps_per_s": steps / stepping,
            "encoded_steps_per_s": steps / (stepping + encoding),
        }

    for _ in range(WARM_UP):
        measure(0)
    return measure


def theirs(name: str) -> Measure:
    env: Any = pgx.make(name)
    rng, keys = np.random.default_rng(0), partial(jax.random.split, num=SIZE)
    step = jax.jit(lambda s, a, key: jax.vmap(auto_reset(env.step, env.init))(s, a, keys(key)))
    state = jax.jit(jax.vmap(env.init))(keys(jax.random.PRNGKey(0)))

    def measure(seconds: float) -> dict[str, float]:
        nonlocal state
        stepping = steps = 0.0
        while stepping < seconds / 2 or not steps:
            actions = jax.numpy.asarray(_random_legal(np.asarray(state.legal_action_mask), rng))
            key = jax.random.PRNGKey(rng.integers(2**31)).block_until_ready()
            started = process_time()
            state = step(state, actions, key)
            state.observation.block_until_ready()
            stepping, steps = stepping + process_time() - started, steps + SIZE
        return {"batch_steps_per_s": steps / stepping}

    for _ in range(WARM_UP):
        measure(0)
    return measure


def _random_legal(mask: Any, rng: Any) -> Any:
    rows, actions = np.divmod(np.flatnonzero(mask), mask.shape[1])
    counts = np.bincount(rows, minlength=len(mask))
    return actions[np.cumsum(counts) - counts + rng.integers(counts)]
