"""Other libraries' engines, in the same loops as ours, as baselines for `bench`."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

from gamenight.core.game import Game
from gamenight.lab.bench.timing import POSITIONS, Measure, time_calls, time_games
from gamenight.lab.extras import needs

with needs("peers"):
    import catanatron
    import pyspiel
    from pettingzoo.classic.connect_four import connect_four

    from gamenight.lab.pettingzoo import env


def measures() -> Iterator[tuple[str, Measure]]:
    pick = random.Random(0).choice

    def spiel_loop(game: Any, _: int) -> int:
        # Chance takes the cheapest way there is, a uniform pick, and is not counted.
        state, choices = game.new_initial_state(), 0
        while not state.is_terminal():
            moves = state.legal_actions()
            choices += len(moves) > 1 and not state.is_chance_node()
            state.apply_action(pick(moves))
        return choices

    def catan(seed: int) -> Any:
        return catanatron.Game(
            [catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed + 1
        )

    def catan_loop(seed: int) -> int:
        game, choices = catan(seed), 0
        while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
            moves = game.state.playable_actions
            choices += len(moves) > 1
            game.execute(pick(moves))
        return choices

    for name in ("backgammon", "hearts"):
        game = pyspiel.load_game(name)
        halfway = []
        for _ in range(POSITIONS):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(pick(state.legal_actions()))
            halfway.append(game.new_initial_state())
            for action in state.history()[: len(state.history()) // 2]:
                halfway[-1].apply_action(action)
        yield f"OpenSpiel {name}", partial(time_games, "loop", partial(spiel_loop, game), count())
        yield f"OpenSpiel {name}", partial(time_calls, "copy_us", [s.clone for s in halfway])
    yield "Catanatron", partial(time_games, "loop", catan_loop, count())
    yield "PettingZoo Connect Four", _steps(connect_four.raw_env())


def steps_of(game: Game, players: int) -> Measure:
    """One of our games through PettingZoo's interface."""
    return _steps(env(game, players))


def _steps(table: Any) -> Measure:
    pick = random.Random(0).choice

    def episode(seed: int) -> int:
        table.reset(seed=seed)
        choices = 0
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            moves = seen["action_mask"].view(bool).nonzero()[0]
            choices += len(moves) > 1 and not over
            table.step(None if over else pick(moves))
        return choices

    return partial(time_games, "aec", episode, count())
