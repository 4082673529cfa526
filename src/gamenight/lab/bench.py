"""Measures the engines' speed, and other engines' beside them.

Only real choices count, those with two or more legal moves. All measures take turns over
several rounds of processor time, and each gives its median, so that a noisy machine touches
them alike.
"""

import random
import statistics
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from time import perf_counter, process_time
from typing import Any

from gamenight.bots.playouts import play_at_random
from gamenight.core.game import Game
from gamenight.core.rng import seeded
from gamenight.core.state import State
from gamenight.lab.extras import needs

ROUNDS = 5
PLAYERS = 4
POSITIONS = 20
STARTS = 15

Figures = dict[str, dict[str, float]]
Measure = Callable[[float], dict[str, float]]
"""Works for about so many seconds, and gives figures by name."""


def run(
    games: Sequence[Game], peers: bool, seconds: float, advance: Callable[[float], object]
) -> Figures:
    """Figures for each engine. `advance` is told each share of the work as it is done."""
    measures = [(game.id, measure) for game in games for measure in _ours(game)]
    measures += list(_peers()) if peers else []
    taken: dict[str, dict[str, list[float]]] = {}
    for _ in range(ROUNDS):
        for engine, measure in measures:
            for name, value in measure(seconds / ROUNDS).items():
                taken.setdefault(engine, {}).setdefault(name, []).append(value)
            advance(1 / (ROUNDS * len(measures)))
    return {
        engine: {name: statistics.median(values) for name, values in figures.items()}
        for engine, figures in taken.items()
    }


def ratios(figures: Figures) -> Figures:
    """Our games against OpenSpiel's. Above 1, ours is faster."""
    backgammon, hearts = figures["OpenSpiel backgammon"], figures["OpenSpiel hearts"]
    return {
        game: {
            "loop_to_backgammon": ours["loop_choices_per_s"] / backgammon["loop_choices_per_s"],
            "loop_to_hearts": ours["loop_choices_per_s"] / hearts["loop_choices_per_s"],
            "playout_to_hearts": ours["playout_choices_per_s"] / hearts["loop_choices_per_s"],
            "copy_to_backgammon": backgammon["copy_us"] / ours["copy_us"],
        }
        for game, ours in figures.items()
        if "playout_choices_per_s" in ours
    }


def _ours(game: Game) -> list[Measure]:
    players = min(game.players, key=lambda n: abs(n - PLAYERS))
    pick, rng = random.Random(0).choice, seeded(0, "bench")

    def loop(seed: int) -> int:
        state, choices = game.new(players, seed), 0
        while not state.is_over:
            seat = state.to_act[0]
            moves = state.legal(seat)
            choices += len(moves) > 1
            state.apply(seat, pick(moves))
        return choices

    states = [_mid_game(game, players, seed) for seed in range(POSITIONS)]
    return [
        partial(_games, "loop", loop, count()),
        partial(
            _games, "playout", lambda seed: play_at_random(game.new(players, seed), rng), count()
        ),
        partial(_calls, "copy_us", [state.copy for state in states]),
        partial(_calls, "resample_us", [partial(state.resample, 0, 1) for state in states]),
        lambda _: {"state_bytes": _memory(states), "start_to_bare_python": _start_up(game)},
    ]


def _peers() -> Iterator[tuple[str, Measure]]:
    with needs("peers"):
        import catanatron
        import pyspiel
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
        yield f"OpenSpiel {name}", partial(_games, "loop", partial(spiel_loop, game), count())
        yield f"OpenSpiel {name}", partial(_calls, "copy_us", [state.clone for state in halfway])
    yield "Catanatron", partial(_games, "loop", catan_loop, count())


def _games(
    name: str, play: Callable[[int], int], seeds: Iterator[int], seconds: float
) -> dict[str, float]:
    started, games, choices = process_time(), 0, 0
    while (spent := process_time() - started) < seconds or not games:
        choices += play(next(seeds))
        games += 1
    return {f"{name}_choices_per_s": choices / spent, f"{name}_games_per_s": games / spent}


def _calls(name: str, calls: list[Callable[[], object]], seconds: float) -> dict[str, float]:
    started, made, batch = process_time(), 0, calls * 50
    while (spent := process_time() - started) < seconds / 4 or not made:
        for call in batch:
            call()
        made += len(batch)
    return {name: 1e6 * spent / made}


def _mid_game(game: Game, players: int, seed: int) -> State:
    state, rng, positions = game.new(players, seed), seeded(seed, "bench"), []
    while not state.is_over:
        positions.append(state.copy())
        state.apply(state.to_act[0], rng.pick(state.legal(state.to_act[0])))
    return positions[len(positions) // 2]


def _memory(states: list[State]) -> float:
    """Bytes allocated for a state that was loaded, so that it shares nothing with another."""
    saves = [state.to_json() for state in states]
    states[0].game.from_json(saves[0])
    tracemalloc.start()
    loaded = [states[0].game.from_json(save) for save in saves]
    for state in loaded:
        state.legal(state.to_act[0])
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(loaded)


def _start_up(game: Game) -> float:
    def fastest(code: str) -> float:
        times = []
        for _ in range(STARTS // ROUNDS):
            started = perf_counter()
            subprocess.run([sys.executable, "-c", code], check=True)
            times.append(perf_counter() - started)
        return min(times)

    return fastest(f"import gamenight; gamenight.load({game.id!r})") / fastest("pass")
