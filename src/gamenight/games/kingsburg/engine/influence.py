"""Step b of a season: placing groups of dice on advisors."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ONLY_PASS, PASS, placed, placement
from gamenight.games.kingsburg.engine.conditions import change
from gamenight.games.kingsburg.engine.dice import COLOURED, is_group, picked, total, twins
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import SHIFTED
from gamenight.sdk import NOBODY, bit, has, next_subset

TOKEN_PIPS: Final = 2


def may_boost(s: Position, p: Province) -> bool:
    """Whether a token may join the player's next group (KB-40, KB-121)."""
    return p.tokens > 0 and (s.token_per_group or not p.boosted)


def may_shift(s: Position, p: Province) -> bool:
    """Whether the player's next group may be shifted (KB-41, KB-120)."""
    return change(s, p, s.content.shift) > 0 and (s.market_per_group or p.used & SHIFTED == 0)


def shift_of(p: Province, slots: i64, token: i64, advisor: i64) -> i64:
    return advisor - total(p.dice, slots) - TOKEN_PIPS * token


def placements(s: Position, p: Province) -> list[int]:
    if p.free & COLOURED == 0:
        return ONLY_PASS
    moves = [PASS]
    open_doors: i64 = s.content.doors if s.envoy == p.seat else s.content.doors & ~s.occupied
    most_tokens: i64 = 1 if may_boost(s, p) else 0
    reach: i64 = 1 if may_shift(s, p) else 0
    twinned = twins(p.dice)
    slots = next_subset(0, p.free)
    while slots != 0:
        if is_group(slots, p.free, twinned):
            pips = total(p.dice, slots)
            for token in range(most_tokens + 1):
                value = pips + TOKEN_PIPS * token
                for advisor in range(value - reach, value + reach + 1):
                    if open_doors >> advisor & 1 != 0:
                        moves.append(placement(slots, token, advisor))
        slots = next_subset(slots, p.free)
    return moves


def influence(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        if p.free != 0 and s.listener:
            s.tell("pass", p.seat, dice=picked(p.dice, p.free))
        s.finish(p)
        return
    slots, token, advisor = placed(action)
    p.free &= ~slots
    if token != 0:
        p.tokens -= 1
        p.boosted = True
    shift = shift_of(p, slots, token, advisor)
    if shift != 0:
        p.used |= SHIFTED
    if s.listener:
        dice, envoy = picked(p.dice, slots), has(s.occupied, advisor)
        s.tell("place", p.seat, advisor=advisor, dice=dice, token=token, shift=shift, envoy=envoy)
    if s.occupied & bit(advisor) != 0:
        s.envoy = NOBODY
    s.occupied |= bit(advisor)
    at = len(s.groups)
    while at > 0 and s.groups[at - 1].advisor > advisor:
        at -= 1
    s.groups.insert(at, Group(advisor, p.seat, slots, token))
    s.fire(words.PLACED, p, advisor)
    s.fire_among(words.RIVAL_PLACED, ~bit(p.seat), advisor, p.seat)
    s.pass_on()
