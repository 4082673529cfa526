"""The claim step: resources and alliances (RM-42 to RM-53)."""

from mypy_extensions import i64

from gamenight.games.the_realm.engine.content import Kind
from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import occupy
from gamenight.games.the_realm.engine.terms import HOSTILE, PASSIVE, WORKED
from gamenight.sdk import lowest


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
    return p.villagers >= kind.villagers + needed and needed <= p.promotable()


def highest_stake(p: Player, kind: Kind) -> int:
    return min(p.hunters, kind.faces - 1)


def claims(s: Position, p: Player) -> list[int]:
    sites: i64 = on_offer(s, p)
    moves: list[int] = []
    while sites != 0:
        site = lowest(sites)
        kind, actions = s.content.kinds[site], s.content.actions[site]
        if can_pay(p, kind):
            moves.append(actions[0])
        for stake in range(1, highest_stake(p, kind) + 1):
            moves.append(actions[stake])
        sites &= sites - 1
    return moves


def pay_for(s: Position, p: Player, site: int) -> None:
    """Claim a resource, or make a passive alliance."""
    kind = s.content.kinds[site]
    p.hunters -= kind.hunters
    p.engineers -= kind.engineers
    p.villagers -= kind.villagers
    _take(s, p, site, PASSIVE if kind.faces else WORKED, kind.points)
    if s.listener and kind.faces:
        s.tell("ally", p.seat, site=site, cell=s.land.sites[site], pay=kind, points=kind.points)
    elif s.listener:
        s.tell("claim", p.seat, site=site, cell=s.land.sites[site], pay=kind, points=kind.points)


def storm(s: Position, p: Player, village: int, stake: int) -> None:
    """Try for a hostile alliance."""
    kind = s.content.kinds[village]
    roll = s.rng.die(kind.faces)
    if roll <= stake:
        _take(s, p, village, HOSTILE, kind.hostile_points)
    else:
        p.hunters -= stake
        p.fallen += stake
        s.repelled |= 1 << village
    if s.listener:
        cell, die = s.land.sites[village], (stake, roll, kind.faces)
        if roll <= stake:
            s.tell("conquer", p.seat, site=village, cell=cell, roll=die, points=kind.hostile_points)
        else:
            s.tell("repel", p.seat, site=village, cell=cell, roll=die)


def _take(s: Position, p: Player, site: int, how: int, points: int) -> None:
    p.score += points
    p.holdings = [*p.holdings, Holding(site, how, s.month)]
    occupy(s, p, site)


def inhabitants(kind: Kind, holding: Holding | None) -> tuple[int, int]:
    """A village's population, and the hunters among it (RM-48, RM-51)."""
    if holding is None:
        return kind.population, kind.faces
    if holding.how == PASSIVE:
        return kind.population + kind.people + holding.growth, kind.faces + kind.hunters
    return kind.population - (kind.faces - 1), 1
