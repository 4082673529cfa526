"""The actions that abilities `do`: whether they can be done, their choices, and doing them."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    DIE,
    MARK,
    ONLY_PASS,
    PASS,
    SET_DICE,
    TAKE,
    TAKE_TOKEN,
    erected,
)
from gamenight.games.kingsburg.engine.construction import raze
from gamenight.games.kingsburg.engine.dice import (
    FIRST_WHITE,
    SLOTS,
    face,
    first_slot,
    pack,
    replaced,
    total,
    twins,
)
from gamenight.games.kingsburg.engine.goods import add_mixes, amounts, chosen
from gamenight.games.kingsburg.engine.incomes import give
from gamenight.games.kingsburg.engine.influence import admit, doors_of
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.powers import Amounts, Power
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import occupancy, roll_again, roll_die, white_dice
from gamenight.games.kingsburg.engine.secrets import has_more_to_see, is_fogged, peek
from gamenight.games.kingsburg.engine.steps import MOVED, NOTHING
from gamenight.sdk import bit, has, members

A_POINT: Final = 1
A_GOOD: Final = 2
"""What comes `instead` of a white die, as bits."""


def count(s: Position, p: Province, power: Power) -> i64:
    """How often the player does it; 0 if it cannot be done."""
    deed = power.ability.action
    if deed == words.FOUND:
        return power.detail(words.AMOUNT) if len(_foundations(s, p)) > 0 else i64(0)
    if deed == words.MOVE_GROUP:
        vacant = has(doors_of(s, p) & ~s.occupied, power.detail(words.ADVISOR))
        return i64(vacant and highest_group(s, p) != NOTHING)
    if deed == words.ESCAPE:
        return i64(not p.annex.spared)
    return 1


def options(s: Position, p: Province, power: Power) -> list[int]:
    deed = power.ability.action
    moves: list[int] = []
    if power.picks_a_die():
        for slot in range(SLOTS):
            if face(p.dice, slot) != 0 and not has(twins(p.dice), slot):
                moves.append(s.content.first_use + DIE + slot)
    elif deed == words.SET_DICE and first_slot(p.dice) != 0:
        moves = [SET_DICE + pips - 1 for pips in sorted(set(_faces(power)))]
    elif deed == words.LEND_DIE and (white_dice(s, p) > 0 or p.annex.lent != 0):
        instead = bit(power.detail(words.INSTEAD)) | p.annex.lent
        if instead & A_POINT != 0:
            moves.append(TAKE)
        if instead & A_GOOD != 0:
            add_mixes(moves, TAKE, 1, 1, 1, 1)
    elif deed == words.MARK:
        moves = [MARK + number - 1 for number in members(s.content.doors & ~p.annex.marks)]
    elif deed == words.FOUND:
        moves = [PASS, *_foundations(s, p)]
    elif deed == words.DRAW_STORE:
        moves = _in_store(p)
    return moves if len(moves) > 0 else ONLY_PASS


def _foundations(s: Position, p: Province) -> list[int]:
    taken = p.built | p.annex.barred
    return [b.action for b in s.content.buildings if b.after == 0 and b.is_next(taken)]


def _in_store(p: Province) -> list[int]:
    """An empty store gives a VP, which is a `TAKE` of no goods (KB-246)."""
    if p.annex.store == 0 and p.annex.store_tokens == 0:
        return [TAKE]
    moves = [PASS]
    gold, wood, stone = amounts(p.annex.store)
    add_mixes(moves, TAKE, 1, gold, wood, stone)
    if p.annex.store_tokens > 0:
        moves.append(TAKE_TOKEN)
    return moves


def taken(action: i64) -> Amounts:
    """What a move takes from a store, or in place of a white die."""
    things = Amounts()
    if action == TAKE_TOKEN:
        things.tokens = 1
    elif action == TAKE:
        things.vp = 1
    else:
        things.choose(chosen(action - TAKE))
    return things


def _faces(power: Power) -> list[int]:
    return power.ability.details[0].numbers


def dice_set(p: Province, power: Power, action: i64) -> i64:
    """With only two coloured dice, the move names the face that is left out (KB-156)."""
    faces = _faces(power).copy()
    if action >= SET_DICE:
        faces[faces.index(action - SET_DICE + 1)] = 0
    white, other = face(p.dice, FIRST_WHITE), face(p.dice, FIRST_WHITE + 1)
    return pack(faces[0], faces[1], faces[2], white, other)


def highest_group(s: Position, p: Province) -> i64:
    """The place in `groups` of the player's last one."""
    places = [at for at in range(len(s.groups)) if s.groups[at].seat == p.seat]
    return places[-1] if len(places) > 0 else NOTHING


def act(s: Position, p: Province, power: Power, action: i64) -> None:
    deed, owner = power.ability.action, s.owner().seat
    if deed == words.PEEK:
        if s.listener and has_more_to_see(s, p) and not is_fogged(s, p):
            s.tell("lookout", p.seat, building=power.site, owner=owner)
        peek(s, p)
    elif deed == words.DESTROY:
        ruin = raze(s, p)
        if s.listener and ruin != NOTHING:
            s.tell("ruin", p.seat, building=power.site, owner=owner, ruin=ruin)
    elif power.changes_dice():
        _change_dice(s, p, power, action)
    elif deed == words.LEND_DIE:
        _lend_die(s, p, power, action)
    elif deed == words.MOVE_GROUP:
        _move_group(s, p, power)
    elif deed == words.RALLY:
        p.annex.rally += power.detail(words.AMOUNT)
        if s.listener:
            s.tell("rally", p.seat, building=power.site, bonus=power.detail(words.AMOUNT))
    elif deed == words.ESCAPE:
        p.annex.spared = True
        if s.listener:
            s.tell("escape", p.seat, building=power.site)
    elif deed == words.TAKE_ENVOY:
        previous, s.envoy = s.envoy, p.seat
        if s.listener:
            s.tell("envoy", p.seat, previous=previous)
    elif action != PASS:
        _act_as_chosen(s, p, power, action)


def _act_as_chosen(s: Position, p: Province, power: Power, action: i64) -> None:
    if power.ability.action == words.MARK:
        p.annex.marks |= bit(action - MARK + 1)
        if s.listener:
            s.tell("mark", p.seat, advisor=action - MARK + 1)
    elif power.ability.action == words.FOUND:  # KB-165
        b = s.content.sites[erected(action)]
        p.built |= b.bit
        p.buildings += 1
        p.annex.vp_waived += b.vp
        if s.listener:
            s.tell("found", p.seat, building=b.site, source=power.site)
    else:
        if action == TAKE_TOKEN:
            p.annex.store_tokens -= 1
        else:
            p.annex.store -= chosen(action - TAKE)
        give(s, p, p, power, taken(action))


def _change_dice(s: Position, p: Province, power: Power, action: i64) -> None:
    deed, old = power.ability.action, p.dice
    if deed == words.REROLL_DICE:
        roll_again(s, p)
    elif deed == words.SET_DICE:
        p.dice = dice_set(p, power, action)
    else:
        pips = power.detail(words.FACE) if deed == words.SET_DIE else roll_die(s, p)
        p.dice = replaced(p.dice, action - s.content.first_use - DIE, pips)
    if s.extended:
        p.annex.worsened = power.site if total(p.dice) < total(old) else i64(NOTHING)
    if s.listener:
        site, dice = power.site, p.dice
        if deed == words.SET_DICE:
            s.tell("set-dice", p.seat, building=site, old=old, dice=dice, total=total(dice))
        elif deed == words.SET_DIE:
            s.tell("turn-die", p.seat, building=site, old=old, dice=dice, total=total(dice))
        else:
            s.tell("reroll", p.seat, building=site, old=old, dice=dice, total=total(dice))


def _lend_die(s: Position, p: Province, power: Power, action: i64) -> None:
    """KB-155."""
    if action == PASS:
        p.annex.lent = bit(power.detail(words.INSTEAD))
        if s.listener:
            s.tell("lend", p.seat, building=power.site, owner=s.owner().seat)
    else:
        give(s, p, s.owner(), power, taken(action))


def _move_group(s: Position, p: Province, power: Power) -> None:
    """KB-154."""
    old, advisor = s.groups.pop(highest_group(s, p)), power.detail(words.ADVISOR)
    s.occupied = occupancy(s)
    admit(s, Group(advisor, p.seat, old.slots, old.token, MOVED))
    if s.listener:
        s.tell("move-group", p.seat, building=power.site, left=old.advisor, advisor=advisor)
