"""What a seat sees, as the bytes that `layout.py` names."""

from typing import Final

from mypy_extensions import i64

from gamenight.core.rules.bits import size
from gamenight.games.kingsburg.engine.dice import SLOTS, face
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import NEUTRAL_DICE
from gamenight.games.kingsburg.engine.secrets import known_enemy

ZERO: Final = 64
"""What stands for 0 in a value that may be negative."""
MAX_GROUPS: Final = 3


def observe(s: Position, viewer: i64) -> list[int]:
    seen: list[int] = [viewer + 1, s.movers, s.year, s.phase, s.task, s.cursor, s.waiting]
    seen += [s.aided + 1, s.envoy + 1, int(s.market_per_group), int(s.token_per_group)]
    seen += [s.peeked, known_enemy(s, viewer) + 1, s.kings_die]
    for year in range(s.content.years):
        seen.append(s.fought[year] + 1 if year < len(s.fought) else 0)
    for die in range(NEUTRAL_DICE):
        seen.append(s.neutral[die] if len(s.neutral) > 0 else 0)
    seen += s.order
    for p in s.provinces:
        _add_holdings(seen, s, p)
        _add_dice(seen, s, p)
        _add_battle(seen, p)
    return seen


def _byte(n: i64) -> int:
    return min(max(n, 0), 255)


def _add_holdings(seen: list[int], s: Position, p: Province) -> None:
    seen += [_byte(p.gold), _byte(p.wood), _byte(p.stone), _byte(p.tokens), _byte(p.soldiers)]
    seen += [_byte(ZERO + p.vp), _byte(ZERO + p.vp_advisors), _byte(ZERO + p.vp_battles)]
    seen += [p.vp_king, _byte(p.vp_embassy), _byte(p.vp_town_hall), _byte(p.vp_cathedral)]
    for row in s.content.rows:
        seen.append(size(p.built & (row[-1].after | row[-1].bit)))


def _add_dice(seen: list[int], s: Position, p: Province) -> None:
    for slot in range(SLOTS):
        seen.append(face(p.dice, slot))
    seen += [p.free, p.used, int(p.boosted)]
    end = len(seen) + 4 * MAX_GROUPS
    for place, group in enumerate(s.groups):
        if group.seat == p.seat:
            seen += [group.advisor, group.slots, group.token, place]
    while len(seen) < end:
        seen.append(0)


def _add_battle(seen: list[int], p: Province) -> None:
    gold, wood, stone = amounts(p.spoils)
    seen += [_byte(p.army), _byte(p.combat), p.outcome + 1, _byte(ZERO + p.glory), p.ruin + 1]
    seen += [gold, wood, stone]
