"""Whether `normal` judges things well that were invented at random, and that training never met.

    python benchmarks/inventions.py GAME [--variants 4] [-n 1000] [--share 0.1] [--bot normal]

Each variant's new things are appraised in duels. A *blind spot* is one that the bot mostly takes at
a cost of 5 points of winning chance, or mostly shuns at such a gain.
"""

import argparse
from typing import Any

import gamenight
from gamenight import lab
from gamenight.conformance import invented

LIMIT = 0.05
FEWEST_CHANCES = 30
"""A thing that came up less often by itself says little of what the bot does."""


def appraised(game: gamenight.Game, bot: str, n: int, jobs: int | None) -> list[dict[str, Any]]:
    ids = {path.split(".")[1]: value for path, value in game.house_rules().items()}
    rows = lab.appraise(game, [bot] * 2, n, only=list(ids), jobs=jobs)["things"] if ids else []
    met = [row for row in rows if row["trials"] - row["arranged"] >= FEWEST_CHANCES]
    return [row | {"abilities": ids[row["name"]]} for row in met if row["chosen"] is not None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--variants", type=int, default=4)
    parser.add_argument("--first", type=int, default=0, help="the first variant's number")
    parser.add_argument("-n", type=int, default=1000)
    parser.add_argument("--share", type=float, default=0.1)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    base, things, seeming, shown = gamenight.load(args.game), 0, 0, 0
    for number in range(args.first, args.first + args.variants):
        game = invented(base, f"unseen/{number}", args.share)  # training's seeds are numbers
        for row in appraised(game, args.bot, args.n, args.jobs):
            sign, wins = -1 if row["chosen"] > 0.5 else 1, row["wins"]
            things += 1
            if sign * wins["value"] >= LIMIT:
                ends = [sign * (wins[end] or 0) for end in ("low", "high")]
                seeming, shown = seeming + 1, shown + (min(ends) > 0)
                figure = (
                    f"{wins['value']:+.0%} ({wins['low'] or 0:+.0%} to {wins['high'] or 0:+.0%})"
                )
                print(f"{number}, {row['name']}: taken {row['chosen']:.0%}, {figure}")
                print("   ", row["abilities"])
    print(
        f"Of {things} things, {seeming} seem blind spots, and {shown} have an interval clear of 0."
    )


if __name__ == "__main__":
    main()
