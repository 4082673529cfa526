"""Whether `price` puts cards of a known order in that order, and how far its answers scatter.

    python benchmarks/prices.py [--players 4] [--seeds 8] [--first 1000]

The cards of King of Tokyo give 1 to 4 VP when bought. Each is priced on several seeds, with a
listed cost of 1 on half of them and of 8 on the rest, which should make no difference.
"""

import argparse
import time
from statistics import fmean, stdev

import gamenight
from gamenight import lab

POINTS = (1, 2, 3, 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"players": 4, "seeds": 8, "first": 1000}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    game, bots, by_card = gamenight.load("king-of-tokyo"), ["normal"] * args.players, []
    for points in POINTS:
        started, results = time.perf_counter(), []
        for seed in range(args.first, args.first + args.seeds):
            card = {
                "cost": (1, 8)[seed % 2],
                "abilities": [{"when": "bought", "gain": {"vp": points}}],
            }
            variant = game.variant({"cards.prize": card})
            results.append(lab.price(variant, "prize", bots, seed=seed, jobs=args.jobs))
        by_card.append(values := [result["cost"]["value"] for result in results])
        mean = fmean(values)
        held = sum(r["cost"]["low"] <= mean <= r["cost"]["high"] for r in results)
        print(
            f"{points} VP: {mean:.1f} (sd {stdev(values):.2f}; {fmean(values[::2]):.1f} and "
            f"{fmean(values[1::2]):.1f} by listed cost), {held} intervals hold that, "
            f"{sum(r['close'] for r in results)} are within a unit, "
            f"{fmean(r['games'] for r in results):.0f} games and "
            f"{(time.perf_counter() - started) / args.seeds:.0f} s each"
        )
    ordered = sum(list(values) == sorted(set(values)) for values in zip(*by_card, strict=True))
    print(f"In order on {ordered} of {args.seeds} seeds.")


if __name__ == "__main__":
    main()
