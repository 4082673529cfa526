"""The end of the game."""

from __future__ import annotations

from gamenight.core.rules.result import Result, ranked
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, CATHEDRAL, SITES
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.tables import OVER


def end_game(s: Position) -> None:
    s.task = OVER
    s.cursor = 0
    for p in s.provinces:
        if p.owns(CATHEDRAL):
            p.vp_cathedral = p.goods() // 2
            p.vp += p.vp_cathedral
            s.tell("cathedral", p.seat)
    s.tell("end")


def parts(p: Province) -> dict[str, int]:
    """Where a player's VP have come from (KB-112)."""
    return {
        "buildings": sum([BUILDINGS[site].vp for site in range(SITES) if p.built >> site & 1]),
        "advisors": p.vp_advisors,
        "kings_reward": p.vp_king,
        "embassy": p.vp_embassy,
        "town_hall": p.vp_town_hall,
        "battles": p.vp_battles,
        "cathedral": p.vp_cathedral,
    }


def standing(p: Province) -> tuple[int, ...]:
    """VP, then the tie-breaks (KB-102)."""
    return p.vp, p.goods(), p.buildings


def result(s: Position) -> Result:
    scores: list[int] = [p.vp for p in s.provinces]
    return ranked(scores, [standing(p) for p in s.provinces])
