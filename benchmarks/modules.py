"""What a game's modules do to its speed and length, and which things `normal` never takes.

python benchmarks/modules.py GAME [--with ID] [--players 4] [-n 1000] [--option k=v]

Without `--with`, all of them are on. Seeds start at 1,000,000, which nothing was tuned on.
"""

import argparse
from collections import Counter
from collections.abc import Mapping
from itertools import count
from statistics import fmean, median, stdev

import gamenight
from gamenight.core.presenting.presenter import Fact
from gamenight.lab.bench.engines import random_play
from gamenight.lab.bench.timing import time_games

FIRST_SEED = 1_000_000
ROUNDS = 9


def choices_a_second(game: gamenight.Game, players: int, way: str) -> float:
    play = random_play(game, players)[way]
    return time_games(way, play, count(FIRST_SEED), 0.3)[f"{way}_choices_per_s"]


def study(game: gamenight.Game, players: int, n: int, options: Mapping[str, object]) -> None:
    decisions, windows, things, taken = [], Counter[str](), set[Fact](), set[Fact]()
    for seed in range(FIRST_SEED, FIRST_SEED + n):
        state, bot = game.new(players, seed, options), gamenight.bot("normal", seed=seed)
        presenter, made = state.game.presenter, 0
        while not state.is_over:
            seat, made = state.to_act[0], made + 1
            if window := presenter.window(state, seat):
                windows.update(all=1, playable=len(state.legal(seat)) > 1, urgent=window.urgent)
            state.apply(seat, bot.choose(state, seat))
        decisions.append(made)
        things |= presenter.prices(state).keys()
        taken |= {fact for seat in range(players) for fact in presenter.facts(state, seat)}
    print(f"  {fmean(decisions):.1f} ± {1.96 * stdev(decisions) / n**0.5:.1f} decisions a game")
    if windows:
        print("  windows:", ", ".join(f"{each / n:.2f} {name}" for name, each in windows.items()))
    unused = sorted(fact.value for fact in things - taken)
    print(f"  never taken, of {len(things)}:", ", ".join(unused) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--with", action="append", dest="modules")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("-n", type=int, default=1000)
    parser.add_argument("--option", action="append", default=[])
    args = parser.parse_args()
    base = gamenight.load(args.game)
    expanded = base.variant({"modules": args.modules or list(base.modules)})
    for way in ("loop", "playout"):
        speed = median(
            choices_a_second(expanded, args.players, way)
            / choices_a_second(base, args.players, way)
            for _ in range(ROUNDS)
        )
        print(f"Random play ({way}) keeps {speed:.2f} of its choices a second.")
    options = dict(option.split("=", 1) for option in args.option)
    for game in (base, expanded):
        print(", ".join(game.switched_on) or "No modules")
        study(game, args.players, args.n, {k: v for k, v in options.items() if k in game.options})


if __name__ == "__main__":
    main()
