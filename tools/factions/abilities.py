"""Chooses among each faction's candidates the abilities whose worth the bots most agree on."""

import json
from collections.abc import Iterator
from itertools import product

import numpy as np

from gamenight.lab.runs.workers import WorkerPool
from tools.factions.games import (
    DUEL_BAND,
    FACTIONS,
    NO_HANDICAPS,
    TABLE_BAND,
    Batch,
    Cell,
    Figures,
    Model,
    batches_for,
    play,
    show,
)

CANDIDATES = {
    "centaurs.level3": ["on patrol any 3", "on patrol any 2"],
    "centaurs.level4": ["war plains 3", "war plains 4"],
    "dark-elves.level1": ["war forest 2", "war forest 1"],
    "dark-elves.level4": ["on win any 4", "on win any 2", "grant ore 3"],
    "dark-elves.level5": ["score forest", "score forest/2"],
    "dwarves.level2": ["cheap build 1", "on build mana 1", "yield ore mountain"],
    "dwarves.level4": ["grant ore 2", "grant ore 1", "grant mana 2"],
    "dwarves.level5": ["score tower", "score meeples/2", "score kinds"],
    "elves.level1": ["on trade mana 2", "on build mana 1", "on clear mana 1"],
    "elves.level2": ["on research ore 1", "on research ore 2"],
    "goblins.level2": ["on expand any 3", "on expand any 2", "on expand food 2"],
    "goblins.level3": ["on patrol ore 3", "on patrol ore 1", "yield ore mountain"],
    "goblins.level5": ["score pairs", "score meeples/2"],
    "halflings.level1": ["cheap retreat 3", "cheap retreat 1"],
    "halflings.level4": ["grant food 4", "grant food 6", "grant ore 3"],
    "humans.level2": ["war defend 2", "war defend 3"],
    "humans.level3": ["yield food capital", "yield food home", "on clear ore 1"],
    "humans.level5": ["score kinds", "score meeples/2"],
    "lizardfolk.level2": ["on quest food 2", "on quest food 1"],
    "lizardfolk.level3": ["war abroad 3", "war abroad 2"],
    "merfolk.level4": ["cheap expand 2", "cheap expand 1"],
    "orcs.level3": ["on win any 4", "on win any 2"],
    "orcs.level4": ["worth food 2", "worth food 1"],
    "satyrs.level4": ["grant any 2", "grant any 1", "grant mana 2"],
    "satyrs.level5": ["score sets", "score meeples/2", "score regions/2"],
    "undead.level1": ["on lose mana 3", "on lose mana 2"],
    "undead.level2": ["on research food 1", "on research food 2", "on build food 2"],
    "valkyries.level4": ["grant any 2", "grant any 1", "grant mana 2"],
    "valkyries.level5": ["score mountain", "score regions/2"],
}
"""The first of each is that of release 0.2.0."""
OPTIONS = [(path, ability) for path, abilities in CANDIDATES.items() for ability in abilities]
HEATS = (1e9, 0.5, 0.1)
"""A pass tries a faction's choices e times less for each so much that they seem to be worse."""
IN_A_DUEL, AT_A_TABLE = (DUEL_BAND - 0.03, 0.36), (TABLE_BAND, 0.09)
"""How far the bots may differ either way, and how much of the rest a handicap should take up."""
A_CHANGE = 0.02
"""What a new ability must take off a faction's fault, to be worth relearning."""


def columns(chosen: dict[str, str]) -> Figures:
    """For each faction, a 1 for itself and for each of its options that is chosen."""
    had = [
        [chosen.get(path) == ability and path.startswith(f"{f}.") for path, ability in OPTIONS]
        for f in FACTIONS
    ]
    return np.hstack([np.eye(len(FACTIONS)), had])


def choices(faction: str) -> Iterator[dict[str, str]]:
    own = {path: each for path, each in CANDIDATES.items() if path.startswith(f"{faction}.")}
    return (dict(zip(own, picks, strict=True)) for picks in product(*own.values()))


def faults(model: Model, chosen: dict[str, str]) -> Figures:
    """By faction."""
    leads, sizes = model.leads(columns(chosen)), np.array([players for _, players in model.cells])
    found = np.zeros(len(FACTIONS))
    for players in set(sizes.tolist()):
        some = leads[:, sizes == players]
        agreed = (some.max(axis=1) + some.min(axis=1)) / 2
        band, largest = IN_A_DUEL if players == 2 else AT_A_TABLE
        found += ((some.max(axis=1) - agreed) / band) ** 4 + (agreed / largest) ** 4
    return found / len(set(sizes.tolist()))


def ranked(
    model: Model, chosen: dict[str, str], faction: str
) -> list[tuple[float, dict[str, str]]]:
    """The faction's choices, each after its fault, the least first."""
    at, found = FACTIONS.index(faction), []
    for own in choices(faction):
        new = sum(ability != CANDIDATES[path][0] for path, ability in own.items())
        found.append((float(faults(model, chosen | own)[at]) + A_CHANGE * new, own))
    return sorted(found, key=lambda pair: pair[0])


def abilities(pool: WorkerPool, cells: list[Cell], n: int) -> None:
    model = Model(cells, np.full(len(FACTIONS) + len(OPTIONS), 100.0))
    best, rng = {path: each[0] for path, each in CANDIDATES.items()}, np.random.default_rng(0)
    for heat in HEATS:
        rankings = [ranked(model, best, faction) for faction in FACTIONS]
        tried: list[dict[str, str]] = []
        batches: list[Batch] = []
        for cell in cells:
            for _ in range(batches_for(cell, n)):
                drawn = [min(r, key=lambda pair: pair[0] - heat * rng.gumbel()) for r in rankings]
                tried.append({path: each for _, own in drawn for path, each in own.items()})
                changes = {f"factions.{path}": each for path, each in tried[-1].items()}
                batches.append(Batch(cell, NO_HANDICAPS | changes, f"{heat}/{len(batches)}"))
        for batch, chosen, games in zip(batches, tried, play(pool, batches), strict=True):
            model.tell(batch.cell, columns(chosen), games)
        model.fit()
        for faction in 3 * FACTIONS:
            best |= ranked(model, best, faction)[0][1]
    show(cells, FACTIONS, model.leads(columns(best)))
    print(*(f"factions.{path} = {json.dumps(each)}" for path, each in best.items()), sep="\n")
