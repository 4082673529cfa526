"""Step a of a season: blocking dice, the roll, rerolls and the new turn order."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    ONLY_PASS,
    PASS,
    REROLL_ALL,
    REROLL_COLOURED,
    REROLL_WHITE,
)
from gamenight.games.kingsburg.engine.conditions import change, enjoys
from gamenight.games.kingsburg.engine.dice import (
    FIRST_WHITE,
    SLOTS,
    all_alike,
    face,
    filled,
    first_slot,
    pack,
    replaced,
    total,
)
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import (
    AGAIN,
    NOTHING,
    REROLL,
    REROLLED_ALL,
    REROLLED_DIE,
)
from gamenight.sdk import NOBODY, bit

NEUTRAL_DICE: Final = 5
HIGHEST_LOW: Final = 4


def blocks(neutral: list[int]) -> list[int]:
    """The advisor that each neutral die stands on (KB-70 to KB-72)."""
    if len(neutral) == 0:
        return []
    first = neutral[0] + neutral[1] + neutral[2]
    second = neutral[3] + neutral[4]
    if first == second:
        return [first, first, first, neutral[3], neutral[4]]
    return [first, first, first, second, second]


def occupancy(s: Position) -> i64:
    """A bit for each advisor that carries dice (KB-42)."""
    occupied: i64 = 0
    for advisor in blocks(s.neutral):
        occupied |= bit(advisor)
    for group in s.groups:
        occupied |= bit(group.advisor)
    return occupied


def open_season(s: Position) -> None:
    if s.players == 2:
        s.neutral = [s.rng.die() for _ in range(NEUTRAL_DICE)]
        s.occupied = occupancy(s)
        if s.listener:
            s.tell("block", dice=s.neutral, advisors=s.occupied & s.content.doors)
    if s.realm.destiny != NOTHING:
        _roll_omen(s)
    s.fire_among(words.SEASON_START, s.everyone())


def _roll_omen(s: Position) -> None:
    """One die for the whole table, if the destiny card reads it (KB-263)."""
    powers = s.content.things[s.realm.destiny].powers
    if any(term.word == words.OMEN_FROM for power in powers for term in power.tests):
        s.realm.omen = s.rng.die()
        if s.listener:
            s.tell("omen", card=s.realm.destiny, die=s.realm.omen)


def roll(s: Position) -> None:
    for p in s.provinces:
        _roll_coloured(s, p, enjoys(s, p, s.content.more.lost_die))
    for p in s.provinces:
        _roll_white(s, p)
        if s.listener:
            s.tell("roll", p.seat, dice=p.dice, total=total(p.dice))
    s.fire_among(words.ROLLED, s.everyone())
    s.begin(REROLL, s.everyone())


def roll_die(s: Position, p: Province) -> i64:
    pips: i64 = s.rng.die()
    if s.extended and pips > HIGHEST_LOW:  # KB-156
        pips -= min(HIGHEST_LOW, change(s, p, s.content.more.high_dice))
    return pips


def _roll_coloured(s: Position, p: Province, only_two: bool) -> None:
    p.dice = pack(roll_die(s, p), roll_die(s, p), i64(0) if only_two else roll_die(s, p), 0, 0)


def white_dice(s: Position, p: Province) -> i64:
    """How many the player rolls, without one that is lent (KB-32, KB-155)."""
    dice = i64(change(s, p, s.content.white_die) > 0) + i64(s.aided == p.seat)
    return min(dice + 1, SLOTS - FIRST_WHITE) if enjoys(s, p, s.content.more.extra_die) else dice


def _roll_white(s: Position, p: Province) -> None:
    dice = white_dice(s, p)
    if dice > 0 or p.annex.lent != 0:
        p.dice = replaced(p.dice, FIRST_WHITE, roll_die(s, p))
    if dice > 1:
        p.dice = replaced(p.dice, FIRST_WHITE + 1, roll_die(s, p))
    p.free = filled(p.dice)


def roll_again(s: Position, p: Province) -> None:
    old = p.dice
    _roll_coloured(s, p, first_slot(old) != 0)
    for slot in range(FIRST_WHITE, SLOTS):
        if face(old, slot) != 0:
            p.dice = replaced(p.dice, slot, roll_die(s, p))


def rerolls(s: Position, p: Province) -> list[int]:
    deals = s.content.deals
    if p.built & (deals.reroll_all.sites | deals.reroll_die.sites) == 0:
        return ONLY_PASS
    every = p.used & REROLLED_ALL == 0 and total(p.dice) <= deals.reroll_all.best(p.built)
    one = p.used & REROLLED_DIE == 0 and deals.reroll_die.held(p.built) and all_alike(p.dice)
    if not every and not one:
        return ONLY_PASS
    moves = [PASS]
    if every:
        moves.append(REROLL_ALL)
    if one:
        moves.append(REROLL_COLOURED)
        if face(p.dice, FIRST_WHITE) != 0:
            moves.append(REROLL_WHITE)
    return moves


def reroll(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        s.finish(p)
        return
    old = p.dice
    if action == REROLL_ALL:
        p.used |= REROLLED_ALL
        roll_again(s, p)
    else:
        p.used |= REROLLED_DIE
        slot = i64(FIRST_WHITE) if action == REROLL_WHITE else first_slot(old)
        p.dice = replaced(p.dice, slot, roll_die(s, p))
    if s.extended:
        p.annex.worsened = NOTHING
        s.queue(words.ROLLED, p.seat, 0, AGAIN, NOBODY)  # KB-243
    if s.listener:
        deals = s.content.deals
        site = (deals.reroll_all if action == REROLL_ALL else deals.reroll_die).source(p.built)
        s.tell("reroll", p.seat, building=site, old=old, dice=p.dice, total=total(p.dice))


def set_order(s: Position) -> None:
    """Lowest total first; an insertion sort, so that ties keep their old order (KB-36)."""
    order = s.order.copy()
    for i in range(i64(1), i64(len(order))):
        seat = order[i]
        pips = total(s.provinces[seat].dice)
        at = i
        while at > 0 and total(s.provinces[order[at - 1]].dice) > pips:
            order[at] = order[at - 1]
            at -= 1
        order[at] = seat
    s.order = order
    if s.listener:
        s.tell("order", order=order)
    s.fire_among(words.DICE_KEPT, s.everyone())
