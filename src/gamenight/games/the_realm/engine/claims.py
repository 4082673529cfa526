"""The claim step: resources and alliances (RM-42 to RM-53)."""

from __future__ import annotations

from gamenight.games.the_realm.engine.actions import CLAIM, attack
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import occupy
from gamenight.games.the_realm.engine.tables import (
    HOSTILE,
    KINDS,
    PASSIVE,
    SITES,
    VILLAGES,
    WORKED,
    Kind,
)


def on_offer(s: Position, p: Player) -> int:
    """The sites that the active player may try for, given the people."""
    return p.links & s.unclaimed & ~s.repelled


def can_pay(p: Player, kind: Kind) -> bool:
    return (
        p.hunters >= kind.hunters
        and p.engineers >= kind.engineers
        and p.villagers >= kind.villagers
    )


def promotions(p: Player, kind: Kind) -> int:
    """The promotions that paying for a site would take."""
    return max(0, kind.hunters - p.hunters) + max(0, kind.engineers - p.engineers)


def affordable(p: Player, kind: Kind) -> bool:
    """Whether the player could pay, after promoting."""
    needed = promotions(p, kind)
    return p.villagers >= kind.villagers + needed and (needed == 0 or p.village != NOWHERE)


def highest_stake(p: Player, kind: Kind) -> int:
    return min(p.hunters, kind.hunters - 1)


def claims(s: Position, p: Player) -> list[int]:
    sites = on_offer(s, p)
    moves: list[int] = []
    if sites == 0:
        return moves
    for site in range(SITES):
        if sites >> site & 1 and can_pay(p, KINDS[site]):
            moves.append(CLAIM + site)
    for site in range(VILLAGES):
        if sites >> site & 1:
            for stake in range(1, highest_stake(p, KINDS[site]) + 1):
                moves.append(attack(site, stake))
    return moves


def pay_for(s: Position, p: Player, site: int) -> None:
    """Claim a resource, or make a passive alliance."""
    kind = KINDS[site]
    p.hunters -= kind.hunters
    p.engineers -= kind.engineers
    p.villagers -= kind.villagers
    _take(s, p, site, PASSIVE if site < VILLAGES else WORKED, kind.points)
    s.tell("ally" if site < VILLAGES else "claim", p.seat, site)


def storm(s: Position, p: Player, village: int, stake: int) -> None:
    """Try for a hostile alliance."""
    kind = KINDS[village]
    roll = s.rng.die(kind.hunters)
    if roll <= stake:
        _take(s, p, village, HOSTILE, kind.hostile_points)
    else:
        p.hunters -= stake
        p.fallen += stake
        s.repelled |= 1 << village
    s.tell("conquer" if roll <= stake else "repel", p.seat, village, stake, roll)


def _take(s: Position, p: Player, site: int, how: int, points: int) -> None:
    p.score += points
    p.holdings = [*p.holdings, Holding(site, how, s.month)]
    occupy(s, p, site)


def inhabitants(village: int, holding: Holding | None) -> tuple[int, int]:
    """A village's population, and the hunters among it (RM-48, RM-51)."""
    kind = KINDS[village]
    if holding is None:
        return kind.population, kind.hunters
    if holding.how == PASSIVE:
        return kind.population + kind.hunters + holding.growth, 2 * kind.hunters
    return kind.population - (kind.hunters - 1), 1
