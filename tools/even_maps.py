"""Evens out the maps of Tiny Epic Kingdoms, and then the factions that the new maps upset.

    python -m tools.even_maps FOLDER [--jobs N]

It starts from release 0.1.0, and keeps the maps' shapes and rivers. For each map it lists the
nearest terrains with which `normal` likes both sides of the card equally, so that both get chosen.
`balance` then finds those that win a fair share of four-player games. The shipped content is its
result, so the last file that it writes, factions.toml, holds no change.
"""

import argparse
import random
from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import Any

import gamenight
from gamenight import lab
from gamenight.core.game import Game
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, Territory
from gamenight.games.tiny_epic_kingdoms.engine.tables import TERRAINS
from gamenight.games.tiny_epic_kingdoms.strategy.appeal import home_appeal

CANDIDATES = 12
ABILITIES = {
    "factions.elves.level2": ["on research mana 1", "on research ore 1"],
    "factions.elves.level5": ["score mana", "score mana/2"],
    "factions.orcs.level1": range(1, 3),
    "factions.orcs.level3": range(1, 4),
    "factions.dark-elves.level1": range(2, 5),
    "factions.dark-elves.level4": range(3, 6),
    "factions.halflings.level4": range(3, 8),
    "factions.undead.level2": range(1, 3),
    "factions.undead.level4": range(1, 4),
    "factions.valkyries.level2": range(2, 4),
    "factions.valkyries.level4": range(2, 6),
}
Terrains = dict[str, str]


def candidates(name: str, plan: dict[str, Any]) -> dict[float, list[tuple[int, Terrains]]]:
    """By their appeal, the nearest terrains, each after the number of regions that it changes.

    A map has all three resources, and a capital or ruins once at most.
    """
    found = defaultdict[float, list[tuple[int, Terrains]]](list)
    every = list(product(TERRAINS, repeat=len(LETTERS)))
    random.Random(name).shuffle(every)
    for kinds in every:
        if {*TERRAINS[:3]} <= {*kinds} and all(kinds.count(rare) <= 1 for rare in TERRAINS[3:]):
            terrains = dict(zip(LETTERS, kinds, strict=True))
            appeal = round(home_appeal(Territory(name, plan | {"terrains": terrains})), 3)
            found[appeal].append((len(terrains.items() - plan["terrains"].items()), terrains))
    return {key: sorted(each, key=lambda c: c[0])[:CANDIDATES] for key, each in found.items()}


def choices(maps: dict[str, dict[str, Any]]) -> dict[str, list[Terrains]]:
    """For each card, the appeal that both sides reach with the fewest changes."""
    vary = {}
    for card in dict.fromkeys(plan["card"] for plan in maps.values()):
        sides = {n: candidates(n, plan) for n, plan in maps.items() if plan["card"] == card}
        _, appeal = min(
            (sum(changed for side in sides.values() for changed, _ in side[appeal]), appeal)
            for appeal in next(iter(sides.values()))
            if all(len(side.get(appeal, [])) == CANDIDATES for side in sides.values())
        )
        for name, side in sides.items():
            vary[f"maps.{name}.terrains"] = [terrains for _, terrains in side[appeal]]
    return vary


def even(game: Game, kind: str, folder: Path, jobs: int | None) -> Game:
    vary: dict[str, Any] = choices(game.content()["maps"]) if kind == "map" else ABILITIES
    n, trials = (2500, 16) if kind == "map" else (1500, 12)
    out = folder / f"{kind}s.toml"
    result = lab.balance(game, n=n, vary=vary, even=kind, trials=trials, jobs=jobs, out=out)
    print(*result["summary"], sep="\n")
    return gamenight.load(game.id).variant(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    game = gamenight.load("tiny-epic-kingdoms").variant({"base": "v1"})
    for kind in ("map", "faction"):
        game = even(game, kind, args.folder, args.jobs)


if __name__ == "__main__":
    main()
