"""Step b of a season: placing groups of dice on advisors."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    ADVISOR_COUNT,
    ONLY_PASS,
    PASS,
    placed,
    placement,
)
from gamenight.games.kingsburg.engine.conditions import change, decreed, enjoys
from gamenight.games.kingsburg.engine.dice import COLOURED, is_group, picked, total, twins
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import NOTHING, ROAMED, SHIFTED, STRETCHED, USUAL
from gamenight.sdk import NOBODY, bit, members, next_subset, size

TOKEN_PIPS: Final = 2
FARTHEST_ROAM: Final = 6
FARTHEST_HELP: Final = 5
"""No means takes a group higher than its dice by more."""


def may_boost(s: Position, p: Province) -> bool:
    """Whether a token may join the player's next group (KB-40, KB-121)."""
    return p.tokens > 0 and (not p.boosted or boosts_every_group(s, p))


def boosts_every_group(s: Position, p: Province) -> bool:
    return s.token_per_group or enjoys(s, p, s.content.more.token_per_group)


def may_shift(s: Position, p: Province) -> bool:
    """Whether the player's next group may be shifted (KB-41, KB-120)."""
    return change(s, p, s.content.shift) > 0 and (s.market_per_group or p.used & SHIFTED == 0)


def shift_of(p: Province, slots: i64, token: i64, advisor: i64) -> i64:
    return advisor - total(p.dice, slots) - TOKEN_PIPS * token


def closed_doors(s: Position) -> i64:
    """The advisors that the destiny card closes to everyone (KB-264)."""
    closed: i64 = 0
    if s.realm.destiny != NOTHING:
        for number in decreed(s, s.content.more.closed):
            closed |= bit(number)
    return closed & s.content.doors


def doors_of(s: Position, p: Province) -> i64:
    """The advisors that would see the player if they were free (KB-157, KB-244, KB-264)."""
    if not s.extended:
        return s.content.doors
    marked: i64 = 0
    for each in s.provinces:
        marked |= each.annex.marks
    doors = s.content.doors & ~closed_doors(s) & ~(marked & ~p.annex.marks)
    if p.annex.governor != NOTHING:
        doors |= s.content.governor(p.annex.governor).doors
    return doors


@final
class Reach:
    """The means by which a player's next group may come to an advisor of another number."""

    def __init__(self, s: Position, p: Province) -> None:
        self.p = p
        self.shift = i64(may_shift(s, p))
        self.stretches = enjoys(s, p, s.content.more.token_stretch)
        self.roams = not p.annex.roamed and enjoys(s, p, s.content.more.roaming_die)

    def way(self, slots: i64, token: i64, door: i64, number: i64) -> i64:
        """The one that spends least, or `NOTHING`."""
        gap = shift_of(self.p, slots, token, number)
        gap = max(gap, -gap)
        if token != 0 and self.stretches and 0 < gap <= 1 + self.shift:
            return STRETCHED
        if gap <= self.shift:
            return USUAL
        alone = token == 0 and size(slots) == 1
        return ROAMED if self.roams and alone and door <= FARTHEST_ROAM else NOTHING


def _unusual_placements(s: Position, p: Province, reach: Reach, open_doors: i64) -> list[int]:
    """Every group is tried on every advisor, which only a few players ever need."""
    moves, doors = [PASS], members(open_doors)
    most_tokens, twinned = i64(may_boost(s, p)), twins(p.dice)
    slots = next_subset(0, p.free)
    while slots != 0:
        if is_group(slots, p.free, twinned):
            pips = total(p.dice, slots)
            for door in doors:
                number = s.content.advisors[door].number
                if number > pips + FARTHEST_HELP or (number < pips - 1 and not reach.roams):
                    continue
                for token in range(most_tokens + 1):
                    if reach.way(slots, token, door, number) != NOTHING:
                        moves.append(placement(slots, token, door))
        slots = next_subset(slots, p.free)
    return sorted(moves)


def placements(s: Position, p: Province) -> list[int]:
    if p.free & COLOURED == 0:
        return ONLY_PASS
    moves = [PASS]
    open_doors = doors_of(s, p) if s.envoy == p.seat else doors_of(s, p) & ~s.occupied
    if s.extended:
        means = Reach(s, p)
        if means.stretches or means.roams or open_doors >> ADVISOR_COUNT + 1 != 0:
            return _unusual_placements(s, p, means, open_doors)
    most_tokens: i64 = 1 if may_boost(s, p) else 0
    reach: i64 = 1 if may_shift(s, p) else 0
    twinned = twins(p.dice)
    slots = next_subset(0, p.free)
    while slots != 0:
        if is_group(slots, p.free, twinned):
            pips = total(p.dice, slots)
            for token in range(most_tokens + 1):
                value = pips + TOKEN_PIPS * token
                first = placement(slots, token, 0)
                for advisor in range(value - reach, value + reach + 1):
                    if open_doors >> advisor & 1 != 0:
                        moves.append(first + advisor)
        slots = next_subset(slots, p.free)
    return moves


def influence(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        if p.free != 0 and s.listener:
            s.tell("pass", p.seat, dice=picked(p.dice, p.free))
        s.finish(p)
        return
    slots, token, advisor = placed(action)
    number, way = advisor, i64(USUAL)
    if s.extended:
        number = s.content.advisors[advisor].number
        way = Reach(s, p).way(slots, token, advisor, number)
    p.free &= ~slots
    if token != 0:
        p.tokens -= 1
        p.boosted = True
    shift = shift_of(p, slots, token, number)
    if way == ROAMED:
        p.annex.roamed = True
    elif market_shift(way, shift) != 0:
        p.used |= SHIFTED
    envoy = s.occupied & bit(advisor) != 0
    if envoy:
        s.envoy = NOBODY
    admit(s, Group(advisor, p.seat, slots, token, way))
    if s.listener:
        dice = picked(p.dice, slots)
        s.tell("place", p.seat, advisor=advisor, dice=dice, token=token, shift=shift, envoy=envoy)
    if s.realm.gifts & bit(advisor) != 0:
        _take_gift(s, p, advisor)
    s.fire(words.PLACED, p, number)
    s.fire_among(words.RIVAL_PLACED, ~bit(p.seat), number, p.seat)
    s.pass_on()


def market_shift(way: i64, shift: i64) -> i64:
    """The market's part in a group's shift."""
    if way == USUAL:
        return shift
    return shift - max(-1, min(1, shift)) if way == STRETCHED else 0


def admit(s: Position, group: Group) -> None:
    """Put a group on its advisor, in the order of payment (KB-46)."""
    s.occupied |= bit(group.advisor)
    at, its_rank = len(s.groups), rank(s, group)
    while at > 0 and rank(s, s.groups[at - 1]) > its_rank:
        at -= 1
    s.groups.insert(at, group)


def rank(s: Position, group: Group) -> i64:
    """A governor's own advisor pays right after the court's of that number (KB-244)."""
    door = group.advisor
    return 2 * door if door <= ADVISOR_COUNT else 2 * s.content.advisors[door].number + 1


def _take_gift(s: Position, p: Province, advisor: i64) -> None:
    """KB-265."""
    s.realm.gifts &= ~bit(advisor)
    goods, tokens = s.content.destiny(s.realm.destiny).gifts[advisor]
    p.gain(goods)
    p.tokens += tokens
    if s.listener:
        s.tell("gift", p.seat, advisor=advisor, gain=(goods, tokens, 0, 0))
