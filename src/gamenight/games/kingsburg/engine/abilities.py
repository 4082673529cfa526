"""Abilities at their moments (KB-130 to KB-137).

`Position.fire` queues a *trigger*: a moment that has come for a seat. Its abilities are taken up
one by one, and each becomes a list of *steps*, which are decided like any other task.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    DIE,
    LOSE,
    ONLY_PASS,
    PASS,
    TAKE,
    WITH_TOKEN,
)
from gamenight.games.kingsburg.engine.conditions import holds, targets, times
from gamenight.games.kingsburg.engine.construction import raze
from gamenight.games.kingsburg.engine.dice import SLOTS, face, replaced, total, twins
from gamenight.games.kingsburg.engine.goods import add_mixes, chosen
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Amounts, Power
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import roll_again
from gamenight.games.kingsburg.engine.secrets import peek
from gamenight.games.kingsburg.engine.steps import (
    ACTING,
    GAINING,
    LOSING,
    NOTHING,
    OFFERED,
    ROBBED,
    WIN,
    WINTER,
)
from gamenight.sdk import LIMITS, NO_LIMIT, NONE, has, value_of

MOST: Final = 15_000
"""No ability takes a stock, or one part of a score, beyond this (KB-137)."""
SEASONAL: Final = LIMITS.index("turn")
YEARLY: Final = LIMITS.index("round")


def take_up(s: Position) -> None:
    """Begin the first trigger's next ability that applies, or be done with that trigger."""
    trigger = s.triggers[0]
    moment, seat, figure, site = trigger[0], trigger[1], trigger[2], trigger[3]
    p, powers = s.provinces[seat], s.content.at[moment]
    if moment in (words.COMPLETED, words.DESTROYED):
        heard: i64 = s.content.sites[site].bit
    else:
        heard = p.built if site == NOTHING else p.built & ~s.content.sites[site].bit
    kind = s.content.enemies[s.fought[-1]].kind if s.phase == WINTER else ""
    while s.heard < len(powers):
        power = powers[s.heard]
        s.heard += 1
        ready = heard & power.bit != 0 and not _is_spent(p, power)
        if ready and power.suits(figure, kind) and holds(s, p, power):
            n = times(s, p, power)
            if power.is_income and power.gain.any == 0 and n > 0:  # the commonest needs no steps
                _spend(p, power)
                _give(s, p, p, power, power.gain.times(n))
                continue
            steps = _steps(s, p, power, n)
            if len(steps) > 0:
                s.ability, s.times = power.ability.number, n
                if power.ability.is_choice:
                    s.steps = [[OFFERED, seat], *steps]
                else:
                    s.steps = steps
                    _spend(p, power)
                return
    s.triggers = s.triggers[1:]
    s.heard = 0


def _steps(s: Position, owner: Province, power: Power, n: i64) -> list[list[int]]:
    steps: list[list[int]] = []
    seats = targets(s, owner, power, s.triggers[0][4])
    for seat in s.order:
        if has(seats, seat):
            if n * power.gain.size() > 0:
                steps.append([GAINING, seat])
            if n * power.lose.size() > 0:
                steps.append([LOSING, seat])
            if n * power.steal.size() > 0 and seat != owner.seat:
                steps.append([ROBBED, seat])
            if power.ability.action != NONE:
                steps.append([ACTING, seat])
    return steps


def _is_spent(p: Province, power: Power) -> bool:
    return len(p.spent) > 0 and power.ability.number in p.spent


def _spend(p: Province, power: Power) -> None:
    if power.ability.limit != NO_LIMIT:
        p.spent = sorted([*p.spent, power.ability.number])


def renew(s: Position, limit: int) -> None:
    """Abilities with this limit may be used again (KB-133)."""
    if len(s.content.limited) > 0:
        for p in s.provinces:
            p.spent = [n for n in p.spent if s.content.powers[n].ability.limit != limit]


def options(s: Position, p: Province) -> list[int]:
    power, step = s.power(), s.step_due()
    moves: list[int] = []
    if step == OFFERED:
        return _ways_to_pay(s, p, power)
    if step == GAINING:
        n = power.gain.any * s.times
        add_mixes(moves, TAKE, n, n, n, n)
    elif step != ACTING:
        loss = (power.lose if step == LOSING else power.steal).times(s.times)
        gold, wood = max(0, p.gold - loss.gold), max(0, p.wood - loss.wood)
        stone = max(0, p.stone - loss.stone)
        add_mixes(moves, LOSE, min(loss.any, gold + wood + stone), gold, wood, stone)
    elif power.picks_a_die():
        for slot in range(SLOTS):
            if face(p.dice, slot) != 0 and not has(twins(p.dice), slot):
                moves.append(s.content.first_use + DIE + slot)
    else:
        moves.append(PASS)
    return moves


def _ways_to_pay(s: Position, p: Province, power: Power) -> list[int]:
    price, use = power.pay, s.content.first_use
    gold, wood, stone = p.gold - price.gold, p.wood - price.wood, p.stone - price.stone
    if gold < 0 or wood < 0 or stone < 0 or p.tokens < price.tokens or p.soldiers < price.soldiers:
        return ONLY_PASS
    moves = [PASS]
    add_mixes(moves, use, 1 if power.takes_token else price.any, gold, wood, stone)
    if power.takes_token and p.tokens > price.tokens:
        moves.append(use + WITH_TOKEN)
    return moves


def at_stake(s: Position, p: Province, action: i64) -> Amounts:
    """What the player pays, gains or loses by this move, in the step that is due."""
    power, step = s.power(), s.step_due()
    if step == OFFERED:
        things = power.pay.times(1)
        if action == s.content.first_use + WITH_TOKEN:
            things.tokens += 1
        else:
            things.choose(chosen(action - s.content.first_use))
    elif step == GAINING:
        things = power.gain.times(s.times)
        things.choose(chosen(action - TAKE))
    else:
        things = (power.lose if step == LOSING else power.steal).times(s.times)
        things.choose(chosen(action - LOSE))
        things.limit_to(p.gold, p.wood, p.stone, p.tokens, p.soldiers)
    return things


def decide(s: Position, p: Province, action: i64) -> None:
    power, step = s.power(), s.step_due()
    declined = step == OFFERED and action == PASS
    if step == ACTING:
        _act(s, p, power, action)
    elif not declined:
        _move_things(s, p, power, at_stake(s, p, action))
    s.steps = [] if declined else s.steps[1:]
    if len(s.steps) == 0:
        s.ability, s.times = NOTHING, 0


def _move_things(s: Position, p: Province, power: Power, things: Amounts) -> None:
    step, owner = s.step_due(), s.owner()
    if step == GAINING:
        _give(s, p, owner, power, things)
        return
    things.vp = min(things.vp, MOST - p.vp_lost)
    p.add(things, -1)
    p.vp_lost += things.vp
    if step == OFFERED:
        _spend(p, power)
    elif step == ROBBED:
        _receive(owner, power, things.times(1), True)
    if s.listener:
        if step == OFFERED:
            s.tell("use", p.seat, building=power.site, pay=things)
        elif step == LOSING and things.size() > 0:
            s.tell("loss", p.seat, building=power.site, owner=owner.seat, things=things)
        elif things.size() > 0:
            s.tell("theft", p.seat, building=power.site, owner=owner.seat, things=things)


def _give(s: Position, p: Province, owner: Province, power: Power, things: Amounts) -> None:
    """The commonest incomes have kinds of event of their own."""
    _receive(p, power, things, p is owner)
    if s.listener and things.size() > 0:
        when, size = power.ability.when if p is owner else NONE, things.size()
        if when == words.SEASON_START and things.gold == size:
            s.tell("guild", p.seat, buildings=power.bit, gold=size)
        elif when == words.SEASON_END and things.tokens == size:
            s.tell("inn", p.seat, buildings=power.bit, tokens=size)
        elif when == words.SEASON_END and things.vp == size:
            s.tell("embassy", p.seat, buildings=power.bit, vp=size)
        elif when == words.GAME_END and things.vp == size:
            s.tell("cathedral", p.seat, buildings=power.bit, vp=size)
        else:
            s.tell("gain", p.seat, building=power.site, owner=owner.seat, things=things)


def _receive(p: Province, power: Power, things: Amounts, own: bool) -> None:
    things.gold, things.wood = _fitting(things.gold, p.gold), _fitting(things.wood, p.wood)
    things.stone, things.tokens = _fitting(things.stone, p.stone), _fitting(things.tokens, p.tokens)
    things.soldiers = _fitting(things.soldiers, p.soldiers)
    if things.vp > 0:
        _file_points(p, power, things, own)
    p.add(things, 1)


def _file_points(p: Province, power: Power, things: Amounts, own: bool) -> None:
    """In the part of the score for that kind of ability (KB-138)."""
    if power.ability.when in words.IN_BATTLE:
        things.vp = _fitting(things.vp, p.vp_battles)
        p.vp_battles += things.vp
        if own and p.outcome == WIN:
            p.glory += things.vp
    elif power.ability.when == words.GAME_END:
        things.vp = _fitting(things.vp, p.vp_cathedral)
        p.vp_cathedral += things.vp
    elif own and len(power.ability.pay) > 0:
        things.vp = _fitting(things.vp, p.vp_town_hall)
        p.vp_town_hall += things.vp
    else:
        things.vp = _fitting(things.vp, p.vp_embassy)
        p.vp_embassy += things.vp


def _fitting(amount: i64, held: i64) -> i64:
    return max(0, min(amount, MOST - held))


def _act(s: Position, p: Province, power: Power, action: i64) -> None:
    deed, old, owner = power.ability.action, p.dice, s.owner().seat
    if deed == words.PEEK:
        if s.listener and not has(s.peeked, p.seat):
            s.tell("lookout", p.seat, building=power.site, owner=owner)
        peek(s, p)
    elif deed == words.DESTROY:
        ruin = raze(s, p)
        if s.listener and ruin != NOTHING:
            s.tell("ruin", p.seat, building=power.site, owner=owner, ruin=ruin)
    else:
        if deed == words.REROLL_DICE:
            roll_again(s, p)
        else:
            pips = value_of(power.ability.details, words.FACE) or s.rng.die()
            p.dice = replaced(p.dice, action - s.content.first_use - DIE, pips)
        if s.listener:
            site, dice = power.site, p.dice
            if deed == words.SET_DIE:
                s.tell("turn-die", p.seat, building=site, old=old, dice=dice, total=total(dice))
            else:
                s.tell("reroll", p.seat, building=site, old=old, dice=dice, total=total(dice))
