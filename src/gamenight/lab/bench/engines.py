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
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from time import perf_counter

from gamenight.bots.playouts import play_at_random
from gamenight.core.game import Game
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.lab.bench.timing import POSITIONS, Measure, time_calls, time_games

ROUNDS = 5
PLAYERS = 4
STARTS = 15

Figures = dict[str, dict[str, float]]


def run(
    games: Sequence[Game], peers: bool, seconds: float, advance: Callable[[float], object]
) -> Figures:
    """Figures for each engine. `advance` is told each share of the work as it is done."""
    measures = [(game.id, measure) for game in games for measure in _ours(game)]
    if peers:
        from gamenight.lab.bench import batches
        from gamenight.lab.bench import peers as others

        measures += [(game.id, others.steps_of(game, _players(game))) for game in games]
        measures += others.measures()
        measures += [(game.id, batches.ours(game)) for game in games if 2 in game.players]
        measures += [(f"Pgx {name}", batches.theirs(name)) for name in batches.PGX_GAMES]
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
    """Our games against the peers'. Above 1, ours is faster."""
    backgammon, hearts = figures["OpenSpiel backgammon"], figures["OpenSpiel hearts"]
    connect_four = figures["PettingZoo Connect Four"]
    return {
        game: {
            "loop_to_backgammon": ours["loop_choices_per_s"] / backgammon["loop_choices_per_s"],
            "loop_to_hearts": ours["loop_choices_per_s"] / hearts["loop_choices_per_s"],
            "playout_to_hearts": ours["playout_choices_per_s"] / hearts["loop_choices_per_s"],
            "copy_to_backgammon": backgammon["copy_us"] / ours["copy_us"],
            "aec_to_connect_four": ours["aec_choices_per_s"] / connect_four["aec_choices_per_s"],
        }
        | {
            f"batch_to_{peer}": ours["batch_steps_per_s"]
            / figures[f"Pgx {peer}"]["batch_steps_per_s"]
            for peer in ("sparrow_mahjong", "connect_four")
            if "batch_steps_per_s" in ours
        }
        for game, ours in figures.items()
        if "playout_choices_per_s" in ours
    }


def _players(game: Game) -> int:
    return min(game.players, key=lambda n: abs(n - PLAYERS))


def random_play(game: Game, players: int) -> dict[str, Callable[[int], int]]:
    """From Python and inside compiled code. Each plays a seed's game, and counts its choices."""
    pick, rng = random.Random(0).choice, seeded(0, "bench")

    def loop(seed: int) -> int:
        state, choices = game.new(players, seed), 0
        while not state.is_over:
            seat = state.to_act[0]
            moves = state.legal(seat)
            choices += len(moves) > 1
            state.apply(seat, pick(moves))
        return choices

    def playout(seed: int) -> int:
        return play_at_random(game.new(players, seed), rng)

    return {"loop": loop, "playout": playout}


def _ours(game: Game) -> list[Measure]:
    players = _players(game)
    states = [_mid_game(game, players, seed) for seed in range(POSITIONS)]
    return [
        *(partial(time_games, *way, count()) for way in random_play(game, players).items()),
        partial(time_calls, "copy_us", [state.copy for state in states]),
        partial(time_calls, "resample_us", [partial(state.resample, 0, 1) for state in states]),
        lambda _: {"state_bytes": _memory(states), "start_to_bare_python": _start_up(game)},
    ]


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
