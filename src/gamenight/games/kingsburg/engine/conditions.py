"""What an ability reads from the position: its conditions, its count and whom it affects."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.dice import FIRST_WHITE, SLOTS, all_alike, face, total
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import SIEVE, Modifier, Power
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import AUTUMN, SPRING, SUMMER
from gamenight.sdk import NOBODY, NONE, OWNER, Term, bit, has, value_of

LARGEST_CHANGE: Final = 999  # KB-137


def holds(s: Position, owner: Province, power: Power) -> bool:
    for term in power.tests:
        if term.word >= words.FIRST_CONDITION:
            if not _passes_extended(s, owner, power, term):
                return False
        elif term.word == words.SEASON and owner.built & power.year_round != 0:  # KB-151
            continue
        elif not _passes(s, owner, term):
            return False
    return True


def _passes_extended(s: Position, p: Province, power: Power, term: Term) -> bool:
    word = term.word
    n: i64 = term.n
    if word == words.GOLD_HELD:
        return p.gold == n
    if word == words.WOOD_HELD:
        return p.wood == n
    if word == words.STONE_HELD:
        return p.stone == n
    if word in (words.HAS, words.LACKS):
        return (p.built & s.content.traits[n] != 0) == (word == words.HAS)
    if word == words.COLOURED_SHOWS:
        return face(p.dice, 0) == n or face(p.dice, 1) == n or face(p.dice, 2) == n
    if word == words.WORSENED:
        return (p.annex.worsened == power.site) == (n != 0)
    if word == words.ANYONE_IDLE:
        return any(each.annex.erected == 0 for each in s.provinces) == (n != 0)
    if word == words.ARMY_FROM:
        return p.army >= n
    return s.realm.omen >= n


def _passes(s: Position, p: Province, term: Term) -> bool:
    word = term.word
    n: i64 = term.n
    if word == words.SEASON:
        return s.phase in (SPRING, SUMMER, AUTUMN) and has(n, s.phase >> 1)
    if word == words.YEAR:
        return int(s.year) in term.numbers
    if word == words.DICE_FROM:
        return total(p.dice) >= n
    if word == words.DICE_UP_TO:
        return total(p.dice) <= n
    if word == words.DICE_ALIKE:
        return all_alike(p.dice) == (n != 0)
    if word == words.DIE_SHOWS:
        return int(n) in [int(face(p.dice, slot)) for slot in range(SLOTS)]
    if word == words.GROUPS_FROM:
        return _groups(s, p) >= n
    if word == words.GOODS_FROM:
        return p.goods() >= n
    if word == words.GOODS_UP_TO:
        return p.goods() <= n
    if word == words.SOLDIERS_FROM:
        return p.soldiers >= n
    if word == words.SOLDIERS_UP_TO:
        return p.soldiers <= n
    if word == words.BUILDINGS_FROM:
        return p.buildings >= n
    if word == words.BUILDINGS_UP_TO:
        return p.buildings <= n
    standings = [_standing(each, n) for each in s.provinces]
    if word == words.TRAILING:
        return standings[p.seat] == min(standings)
    return (standings[p.seat] == max(standings)) == (word == words.LEADING)


def _standing(p: Province, which: i64) -> int:
    """In the order of `STANDINGS`."""
    standings: list[int] = [p.vp, p.goods(), p.soldiers, p.buildings]
    return standings[which]


def _groups(s: Position, p: Province) -> i64:
    """A governor's own advisors do not count (KB-244)."""
    return len([g for g in s.groups if g.seat == p.seat and g.advisor <= ADVISOR_COUNT])


def times(s: Position, owner: Province, power: Power) -> i64:
    """How often its amounts apply."""
    ability = power.ability
    if ability.count == words.PER_WHITE_DIE:
        most: i64 = value_of(ability.count_details, words.FACE)
        low = [slot for slot in range(FIRST_WHITE, SLOTS) if 0 < face(owner.dice, slot) <= most]
        return ability.times(len(low))
    return 1 if ability.count == NONE else ability.times(_count(s, owner, ability.count))


def _count(s: Position, p: Province, word: int) -> i64:
    if word == words.PER_GOOD:
        return p.goods()
    if word == words.PER_GOLD:
        return p.gold
    if word == words.PER_WOOD:
        return p.wood
    if word == words.PER_STONE:
        return p.stone
    if word == words.PER_TOKEN:
        return p.tokens
    if word == words.PER_SOLDIER:
        return p.soldiers
    if word == words.PER_BUILDING:
        return p.buildings
    if word == words.PER_FULL_ROW:
        return len([row for row in s.content.row_sites if p.built & row == row])
    return _groups(s, p)


def targets(s: Position, owner: Province, power: Power, rival: i64) -> i64:
    """The seats that it affects. `rival` is the one whose move set it off."""
    who = power.ability.who
    if who == OWNER:
        return bit(owner.seat)
    if who == words.THAT_RIVAL:
        return bit(rival)
    if who == words.EVERYONE:
        return s.everyone()
    rivals = s.everyone() & ~bit(owner.seat)
    if who == words.LEADER:
        most = max([int(p.vp) for p in s.provinces if p.seat != owner.seat])
        for p in s.provinces:
            if p.vp < most:
                rivals &= ~bit(p.seat)
    return rivals


def change(s: Position, p: Province, modifier: Modifier) -> i64:
    """What lasting abilities add to one of a player's numbers just now (KB-135)."""
    if p.built & modifier.sites == 0:
        cards = modifier.cards
        if cards == 0:
            return 0
        if (
            cards >> (p.annex.governor & SIEVE - 1) | cards >> (s.realm.destiny & SIEVE - 1)
        ) & 1 == 0:
            return 0
    amount = modifier.fixed.total(p.built)
    if modifier.varies:
        amount += varying_change(s, p, modifier)
    return max(-LARGEST_CHANGE, min(LARGEST_CHANGE, amount))


def varying_change(s: Position, p: Province, modifier: Modifier) -> i64:
    amount: i64 = 0
    for power in modifier.varying:
        if power.is_own:
            if _is_active(s, p, power):
                amount += times(s, p, power) * value_of(power.ability.changes, modifier.word)
            continue
        for holder in s.provinces:
            owner = p if holder.seat == p.seat else holder  # `p` may be a copy, to try a move on
            if _is_active(s, owner, power) and has(targets(s, owner, power, NOBODY), p.seat):
                amount += times(s, owner, power) * value_of(power.ability.changes, modifier.word)
    return amount


def _is_active(s: Position, p: Province, power: Power) -> bool:
    if power.bit != 0:
        return p.built & power.bit != 0 and holds(s, p, power)
    held = power.site == p.annex.governor or power.site == s.realm.destiny
    return held and holds(s, p, power)


def enjoys(s: Position, p: Province, modifier: Modifier) -> bool:
    """Whether a switch of extended content is on for the player."""
    return s.extended and change(s, p, modifier) > 0


def decreed(s: Position, modifier: Modifier) -> list[int]:
    """The values that the destiny card gives to a number of the whole table."""
    return [
        value_of(power.ability.changes, modifier.word)
        for power in modifier.varying
        if _is_active(s, s.provinces[0], power)
    ]


def amended(s: Position, usual: i64, modifier: Modifier) -> i64:
    """A number of the whole table, with the destiny card's changes."""
    return max(0, usual + change(s, s.provinces[0], modifier)) if s.extended else usual
