"""The end of the game."""

from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import OVER
from gamenight.sdk import Result, members, ranked


def end_game(s: Position) -> None:
    s.task = OVER
    s.cursor = 0
    if s.listener:
        s.tell("end")


def parts(s: Position, seat: int) -> dict[str, int]:
    """Where a player's VP have come from (KB-112)."""
    p = s.provinces[seat]
    points: dict[str, int] = {
        "buildings": sum([s.content.sites[site].vp for site in members(p.built)])
        - p.annex.vp_waived,
        "advisors": p.vp_advisors,
        "kings_reward": p.vp_king,
        "embassy": p.vp_embassy,
        "town_hall": p.vp_town_hall,
        "battles": p.vp_battles,
        "cathedral": p.vp_cathedral,
    }
    if len(s.content.governors) > 0:
        points["governor"] = p.annex.vp_governor
    if len(s.content.destinies) > 0:
        points["destiny"] = p.annex.vp_destiny
    if len(s.content.soldier_tokens) > 0:
        points["soldier_token"] = p.annex.vp_reserves
    if s.content.takes_vp:
        points["lost"] = -p.vp_lost
    if s.content.has_head_start:
        points["head_start"] = s.content.head_starts[seat]
    return points


def standing(p: Province) -> tuple[int, ...]:
    """VP, then the tie-breaks (KB-102)."""
    return p.vp, p.goods(), p.buildings


def result(s: Position) -> Result:
    scores: list[int] = [p.vp for p in s.provinces]
    return ranked(scores, [standing(p) for p in s.provinces])
