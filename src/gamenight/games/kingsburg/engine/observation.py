"""What a seat sees, as the bytes that `layout.py` names."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.dice import SLOTS, face
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import NEUTRAL_DICE
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.sdk import Seen, size

ZERO: Final = 64
"""What stands for 0 in a value that may be negative."""
MAX_GROUPS: Final = 3


def observe(s: Position, viewer: i64) -> bytearray:
    seen = Seen()
    seen.add(viewer + 1, s.movers, s.year, s.phase, s.task, s.cursor)
    seen.add(s.waiting, s.aided + 1, s.envoy + 1, int(s.market_per_group), int(s.token_per_group))
    seen.add(s.peeked, known_enemy(s, viewer) + 1, s.kings_die)
    fought = seen.zeros(s.content.years)
    for year, enemy in enumerate(s.fought):
        seen.put(fought + year, enemy + 1)
    for die in range(NEUTRAL_DICE):
        seen.add(s.neutral[die] if len(s.neutral) > 0 else 0)
    for seat in s.order:
        seen.add(seat)
    for p in s.provinces:
        _add_holdings(seen, s, p)
        _add_dice(seen, s, p)
        seen.add(p.army, p.combat, p.outcome + 1, ZERO + p.glory, p.ruin + 1)
        gold, wood, stone = amounts(p.spoils)
        seen.add(gold, wood, stone)
    return seen.done()


def _add_holdings(seen: Seen, s: Position, p: Province) -> None:
    seen.add(p.gold, p.wood, p.stone, p.tokens, p.soldiers)
    seen.add(ZERO + p.vp, ZERO + p.vp_advisors, ZERO + p.vp_battles)
    seen.add(p.vp_king, p.vp_embassy, p.vp_town_hall, p.vp_cathedral)
    for row in s.content.rows:
        seen.add(size(p.built & (row[-1].after | row[-1].bit)))


def _add_dice(seen: Seen, s: Position, p: Province) -> None:
    for slot in range(SLOTS):
        seen.add(face(p.dice, slot))
    seen.add(p.free, p.used, int(p.boosted))
    unused: i64 = MAX_GROUPS
    for place, group in enumerate(s.groups):
        if group.seat == p.seat:
            seen.add(group.advisor, group.slots, group.token, place)
            unused -= 1
    seen.zeros(4 * unused)
