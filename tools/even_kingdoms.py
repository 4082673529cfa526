"""Evens out factions or maps of Tiny Epic Kingdoms that the bots find too strong or too weak.

    python -m tools.even_kingdoms OUT.toml goblins undead [-n N] [--jobs N]
    python -m tools.even_kingdoms OUT.toml t7a t8a

`balance` tries other abilities for a faction, and for a map the terrains that differ in one region.
It keeps those that win a fair share of four-player games. Copy its result into content.toml.
"""

import argparse
from pathlib import Path
from typing import Any

import gamenight
from gamenight import lab
from gamenight.games.tiny_epic_kingdoms.engine.tables import TERRAINS

ABILITIES: dict[str, dict[str, Any]] = {
    "centaurs": {"level3": range(1, 5)},
    "dark-elves": {"level1": range(2, 5), "level4": range(3, 6)},
    "dwarves": {"level4": range(1, 5)},
    "elves": {"level1": range(1, 3), "level5": ["score mana", "score mana/2"]},
    "goblins": {
        "level2": ["on expand food 2", "on expand any 2", "on expand any 3"],
        "level3": ["on patrol ore 1", "on patrol ore 2", "on patrol ore 3"],
    },
    "halflings": {"level4": range(1, 7)},
    "humans": {
        "level3": ["yield food wet", "yield food capital", "on quest food 1"],
        "level5": ["score kinds", "score kinds/2"],
    },
    "lizardfolk": {
        "level2": ["on quest any 1", "on quest food 2", "on quest ore 2", "on quest any 2"]
    },
    "merfolk": {"level4": ["cheap expand 2", "cheap expand 3", "cheap build 1"]},
    "orcs": {"level1": range(1, 3), "level3": range(1, 5)},
    "satyrs": {"level4": range(1, 5)},
    "undead": {"level1": range(1, 4), "level4": range(1, 4)},
    "valkyries": {"level4": range(1, 5)},
}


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
    parser.add_argument("things", nargs="+", choices=[*ABILITIES, *maps])
    parser.add_argument("-n", type=int, default=700)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    vary: dict[str, Any] = {}
    for thing in args.things:
        if (thing in maps) != (args.things[0] in maps):
            parser.error("give factions or maps, not both")
        if thing in maps:
            vary[f"maps.{thing}.terrains"] = nearest(maps[thing]["terrains"])
        else:
            vary |= {f"factions.{thing}.{level}": v for level, v in ABILITIES[thing].items()}
    kind = "map" if args.things[0] in maps else "faction"
    result = lab.balance(
        game, n=args.n, vary=vary, even=kind, trials=12, jobs=args.jobs, out=args.out
    )
    print(*result["summary"], sep="\n")


if __name__ == "__main__":
    main()
