"""Evens out Tiny Epic Kingdoms' factions at every size of table, for several bots at once.

    python -m tools.factions abilities --bots normal,normal=OTHER.json,easy
    python -m tools.factions handicaps [--bots normal,easy] [--players N]
    python -m tools.factions check --bots hard@20 --players 2 -n 200

Copy what `abilities` prints into content.toml, train the bot, and then do the same with
`handicaps`, until it changes little. `check` gives the shipped win rates, on seeds that neither
uses. `-n` is the games of each faction for each bot and size of table, in each pass.
"""

import argparse

from gamenight.lab.runs.workers import start_workers
from tools.factions.abilities import abilities
from tools.factions.games import GAME, check
from tools.factions.handicaps import handicaps

JOBS = {"abilities": abilities, "handicaps": handicaps, "check": check}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("--bots", default="normal,easy")
    parser.add_argument("--players", type=int, action="append")
    parser.add_argument("-n", type=int, default=1500)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    cells = [(bot, n) for n in args.players or GAME.players for bot in args.bots.split(",")]
    with start_workers(args.jobs, None) as pool:
        JOBS[args.job](pool, cells, args.n)
