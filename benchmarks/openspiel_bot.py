"""OpenSpiel's own IS-MCTS, on a clock, as a rival for `strength.py`.

It is the Python one, with random play-outs: the C++ one crashes on any game written in Python.
"""

import contextlib
import time
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import gamenight
import gamenight.lab.openspiel  # Registers the games with OpenSpiel.
from gamenight.lab.adapters.terms import short_name
from gamenight.lab.editions import editions

EXPLORATION = 1.4
"""UCT's usual 0.7, for returns that span 2."""


class OpenSpielBot:
    def __init__(self, state: gamenight.State, seconds: float, seed: int) -> None:
        switches = {key: value for key, value in state.options.items() if isinstance(value, bool)}
        game = pyspiel.load_game(
            short_name(editions(state.game.id)[-1]), {"players": state.players} | switches
        )
        rng = np.random.RandomState(seed)
        judge = RandomRolloutEvaluator(1, rng)
        self._bot = ISMCTSBot(game, judge, EXPLORATION, 10**9, random_state=rng)
        self._bot.set_resampler(self._resample)
        self._game, self._rng, self._seconds, self._until = game, rng, seconds, 0.0

    def choose(self, state: gamenight.State, seat: int) -> int:
        if len(state.legal(seat)) == 1:
            return state.legal(seat)[0]
        self._until = time.perf_counter() + self._seconds
        theirs = self._game.new_initial_state()
        theirs.arrive(state.copy())
        with contextlib.suppress(TimeoutError):
            self._bot.run_search(theirs)
        actions, shares = zip(*self._bot.get_final_policy(theirs, self._root), strict=True)
        return int(self._rng.choice(actions, p=shares))

    @property
    def _root(self) -> Any:
        return self._bot._root_node

    def _resample(self, state: Any, player: int) -> Any:
        """The search has no clock of its own, so it is stopped between simulations."""
        if time.perf_counter() > self._until and self._root.total_visits > 0:
            raise TimeoutError
        return state.resample_from_infostate(player, self._rng.uniform)
