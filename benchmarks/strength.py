"""How often the first bot wins against the others, with seats rotated and a 95% interval.

    python benchmarks/strength.py GAME hard@20ms normal -n 200 [--option k=v] [--with ID] [--seed S]

Each seed is played once in every rotation. The published figures use seeds from 1,000,000,
which nothing was tuned on; tune on lower ones. `openspiel@50ms` is OpenSpiel's own IS-MCTS.

Rivals such as `released:hard@20ms` are the bots of release 0.2.0, which then also referees and
hands its saves to the first bot. It is compiled into build/released, or $GAMENIGHT_RELEASED.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gamenight
from gamenight.bots.guests import Player
from gamenight.bots.levels import bot_from_spec
from gamenight.lab import stats
from gamenight.lab.editions import edition

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "56b0e48"
RELEASED = "released:"

Deal = tuple[int, int, list[str]]
"""The seed, the first bot's seat, and each seat's bot."""
Ending = tuple[Sequence[int], Sequence[float]]
"""The winners and the scores."""


@dataclass
class Cost:
    seconds: float = 0.0
    moves: int = 0

    def choose(self, bot: Player, state: gamenight.State, seat: int) -> int:
        started = time.process_time()
        action = bot.choose(state, seat)
        self.seconds += time.process_time() - started
        self.moves += len(state.legal(seat)) > 1
        return action

    def __str__(self) -> str:
        return f"{1000 * self.seconds / max(1, self.moves):.3f} ms"


def make(spec: str, state: gamenight.State, seed: str) -> Player:
    if spec.startswith("openspiel@") and spec.endswith("ms"):
        from openspiel_bot import OpenSpielBot

        return OpenSpielBot(state, float(spec[10:-2]) / 1000, zlib.crc32(seed.encode()) >> 1)
    return bot_from_spec(spec, seed)


def play_here(
    game: gamenight.Game, options: dict[str, str], deals: list[Deal], costs: list[Cost]
) -> Iterator[Ending]:
    for seed, ours, specs in deals:
        state = game.new(len(specs), seed, options)
        bots = [make(spec, state, f"{seed}/{ours}/{seat}") for seat, spec in enumerate(specs)]
        while not state.is_over:
            seat = state.to_act[0]
            state.apply(seat, costs[seat != ours].choose(bots[seat], state, seat))
        yield state.result().winners, state.result().scores


def play_under_the_release(
    game: gamenight.Game, options: dict[str, str], deals: list[Deal], costs: list[Cost]
) -> Iterator[Ending]:
    game = edition(f"{game.id}-v0")
    command = [sys.executable, str(ROOT / "benchmarks" / "referee.py")]
    env = os.environ | {"PYTHONPATH": str(install_release())}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, text=True) as referee:

        def ask(message: object) -> dict[str, Any]:
            assert referee.stdin
            assert referee.stdout
            print(json.dumps(message), file=referee.stdin, flush=True)
            return dict(json.loads(referee.stdout.readline()))

        for seed, ours, specs in deals:
            bot = bot_from_spec(specs[ours], f"{seed}/{ours}/{ours}")
            theirs = [spec.removeprefix(RELEASED) if RELEASED in spec else "easy" for spec in specs]
            answer = ask([game.id, seed, options, ours, theirs])
            while "save" in answer:
                answer = ask(costs[0].choose(bot, game.from_json(answer["save"]), ours))
            winners, scores, seconds, moves = answer["end"]
            costs[1].seconds += seconds
            costs[1].moves += moves
            yield winners, scores


def install_release() -> Path:
    folder = Path(os.environ.get("GAMENIGHT_RELEASED", ROOT / "build" / "released"))
    if not (folder / "compiled").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        subprocess.run([sys.executable, "tools/compile.py"], cwd=folder, check=True)
        (folder / "build" / "compiled").rename(folder / "compiled")
    return folder / "compiled"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bots", nargs="+")
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--with", action="append", default=[], dest="modules", help="or `all`")
    args = parser.parse_args()
    released = {spec.startswith(RELEASED) for spec in args.bots[1:]}
    if len(released) > 1 or args.bots[0].startswith(RELEASED):
        parser.error("the release plays all seats but the first bot's, or none")
    game = gamenight.load(args.game)
    if args.modules:
        if True in released:
            parser.error("the release has no modules")
        game = game.variant({"modules": [*game.modules] if "all" in args.modules else args.modules})
    options = dict(option.split("=", 1) for option in args.option)
    players = len(args.bots)
    deals = [
        (args.seed + lap, ours, [args.bots[(seat - ours) % players] for seat in range(players)])
        for lap, ours in (divmod(number, players) for number in range(args.n))
    ]
    play = play_under_the_release if True in released else play_here
    wins, scores, costs = 0.0, [], [Cost(), Cost()]
    started = time.perf_counter()
    for (_, ours, _), ending in zip(deals, play(game, options, deals, costs), strict=True):
        wins += 1 / len(ending[0]) if ours in ending[0] else 0
        scores.append(ending[1][ours])
        if len(scores) == 1 and args.n > 1:  # a bot's first game pays for its tables
            costs[:] = Cost(), Cost()
    score = stats.mean(sum(scores), sum(score * score for score in scores), args.n)
    print(
        f"{game.id}: {' v '.join(args.bots)}, {args.n} games in "
        f"{time.perf_counter() - started:.0f} s: wins {stats.rate(wins, args.n).percent()}, "
        f"score {score}, CPU a move {costs[0]} v {costs[1]}"
    )


if __name__ == "__main__":
    main()
