"""How often the first bot wins against the others, with seats rotated and a 95% interval.

    python benchmarks/strength.py GAME hard@20ms normal -n 200 [--option k=v] [--seed S]

Each seed is played once in every rotation. The published figures use seeds from 1,000,000,
which nothing was tuned on; tune on lower ones. `openspiel@50ms` is OpenSpiel's own IS-MCTS.
"""

import argparse
import time
import zlib

import gamenight
from gamenight.bots.guests import Player
from gamenight.bots.levels import bot_from_spec
from gamenight.lab import stats


def make(spec: str, state: gamenight.State, seed: str) -> Player:
    if spec.startswith("openspiel@") and spec.endswith("ms"):
        from openspiel_bot import OpenSpielBot

        return OpenSpielBot(state, float(spec[10:-2]) / 1000, zlib.crc32(seed.encode()) >> 1)
    return bot_from_spec(spec, seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bots", nargs="+")
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--option", action="append", default=[])
    args = parser.parse_args()
    game = gamenight.load(args.game)
    options = dict(option.split("=", 1) for option in args.option)
    players = len(args.bots)
    wins = 0.0
    scores = []
    started = time.perf_counter()
    for number in range(args.n):
        seed, ours = args.seed + number // players, number % players
        state = game.new(players, seed, options)
        bots = [
            make(args.bots[(seat - ours) % players], state, f"{seed}/{ours}/{seat}")
            for seat in range(players)
        ]
        while not state.is_over:
            seat = state.to_act[0]
            state.apply(seat, bots[seat].choose(state, seat))
        result = state.result()
        wins += 1 / len(result.winners) if ours in result.winners else 0
        scores.append(result.scores[ours])
    score = stats.mean(sum(scores), sum(score * score for score in scores), args.n)
    print(
        f"{game.id}: {' v '.join(args.bots)}, {args.n} games in "
        f"{time.perf_counter() - started:.0f} s: wins {stats.rate(wins, args.n).percent()}, "
        f"score {score}"
    )


if __name__ == "__main__":
    main()
