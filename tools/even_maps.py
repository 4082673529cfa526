"""Evens out maps of Tiny Epic Kingdoms that the bots find too strong or too weak.

    python -m tools.even_maps OUT.toml t7a t8a [-n N] [--jobs N]

`balance` tries the terrains that differ in one region, and keeps those that win a fair share of
four-player games. Copy its result into content.toml.
"""

import argparse
from pathlib import Path

import gamenight
from gamenight import lab
from gamenight.games.tiny_epic_kingdoms.engine.tables import TERRAINS


def nearest(terrains: dict[str, str]) -> list[dict[str, str]]:
    """A map keeps all three resources, and has a capital or ruins once at most."""
    found = [terrains]
    for region, old in terrains.items():
        for other in ({**terrains, region: new} for new in TERRAINS if new != old):
            kinds = list(other.values())
            if {*TERRAINS[:3]} <= {*kinds} and all(kinds.count(rare) <= 1 for rare in TERRAINS[3:]):
                found.append(other)
    return found


def main() -> None:
    game = gamenight.load("tiny-epic-kingdoms")
    maps = game.content()["maps"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("maps", nargs="+", choices=maps)
    parser.add_argument("-n", type=int, default=700)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    vary = {f"maps.{id}.terrains": nearest(maps[id]["terrains"]) for id in args.maps}
    result = lab.balance(
        game, n=args.n, vary=vary, even="map", trials=12, jobs=args.jobs, out=args.out
    )
    print(*result["summary"], sep="\n")


if __name__ == "__main__":
    main()
