"""Abilities at their moments (KB-130 to KB-137).

`Position.fire` queues a *trigger*: a moment that has come for a seat. Its abilities are taken up
one by one, and each becomes a list of *steps*, which are decided like any other task.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import deeds
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    LOSE,
    ONLY_PASS,
    PASS,
    TAKE,
    WITH_TOKEN,
)
from gamenight.games.kingsburg.engine.conditions import holds, targets, times
from gamenight.games.kingsburg.engine.goods import add_mixes, chosen
from gamenight.games.kingsburg.engine.governors import dismiss
from gamenight.games.kingsburg.engine.incomes import MOST, give, receive
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Amounts, Power
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import (
    ACTING,
    AGAIN,
    DESTINED,
    GAINING,
    LOSING,
    NOTHING,
    OFFERED,
    ROBBED,
    WINTER,
)
from gamenight.sdk import LIMITS, NO_LIMIT, NONE, has

SEASONAL: Final = LIMITS.index("turn")
YEARLY: Final = LIMITS.index("round")


def take_up(s: Position) -> None:
    """Begin the first trigger's next ability that applies, or be done with that trigger."""
    trigger = s.triggers[0]
    moment, seat, figure, site = trigger[0], trigger[1], trigger[2], trigger[3]
    p, powers = s.provinces[seat], s.content.at[moment]
    card = p.annex.governor
    heard: i64 = 0
    if site == DESTINED:
        card = s.realm.destiny
    elif moment in (words.COMPLETED, words.DESTROYED):
        heard = s.content.sites[site].bit
    elif site != AGAIN:
        heard = p.built if site == NOTHING else p.built & ~s.content.sites[site].bit
    kind = s.content.enemies[s.fought[-1]].kind if s.phase == WINTER else ""
    while s.heard < len(powers):
        power = powers[s.heard]
        s.heard += 1
        if heard & power.bit == 0 and power.site != card:
            continue
        ready = not _is_spent(p, power) and (site != AGAIN or _comes_again(power))
        if ready and power.suits(figure, kind) and holds(s, p, power):
            n = times(s, p, power)
            if power.is_income and power.gain.any == 0 and n > 0:  # the commonest needs no steps
                if power.site == p.annex.governor:
                    _give_together(s, p, power, figure, kind)
                else:
                    _spend(p, power)
                    give(s, p, p, power, power.gain.times(n))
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


def _comes_again(power: Power) -> bool:
    """Whether a governor's offer is made again after a reroll (KB-243)."""
    return power.ability.is_choice and power.ability.limit != NO_LIMIT and power.changes_dice()


def _give_together(s: Position, p: Province, first: Power, figure: i64, kind: str) -> None:
    """A governor's plain gains in a run are all tested before any is made (KB-242)."""
    powers, due = s.content.at[first.ability.when], [(first, times(s, p, first))]
    while s.heard < len(powers):
        power = powers[s.heard]
        if power.site != first.site or not power.is_income or power.gain.any != 0:
            break
        s.heard += 1
        if not _is_spent(p, power) and power.suits(figure, kind) and holds(s, p, power):
            due.append((power, times(s, p, power)))
    for power, n in due:
        if n > 0:
            _spend(p, power)
            give(s, p, p, power, power.gain.times(n))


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
                for _ in range(deeds.count(s, s.provinces[seat], power)):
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
    else:
        return deeds.options(s, p, power)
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
        deeds.act(s, p, power, action)
        declined = action == PASS and power.ability.action == words.FOUND
    elif not declined:
        _move_things(s, p, power, at_stake(s, p, action))
    elif power.bit == 0:
        _skip_repeats(s, power)
    s.steps = [] if declined else s.steps[1:]
    if len(s.steps) == 0:
        s.ability, s.times = NOTHING, 0


def _skip_repeats(s: Position, power: Power) -> None:
    """To decline a card's offer is to decline the same one straight after it (KB-164)."""
    for later in s.content.at[power.ability.when][s.heard :]:
        if later.site != power.site or later.ability.written != power.ability.written:
            return
        s.heard += 1


def _move_things(s: Position, p: Province, power: Power, things: Amounts) -> None:
    step, owner = s.step_due(), s.owner()
    if step == GAINING:
        give(s, p, owner, power, things)
        return
    things.vp = min(things.vp, MOST - p.vp_lost)
    p.add(things, -1)
    p.vp_lost += things.vp
    if step == OFFERED:
        _spend(p, power)
        if s.extended and power.sells_points():
            s.fire(words.POINTS_BOUGHT, p)
    elif step == ROBBED:
        receive(s, owner, power, things.times(1), True)
    if s.listener:
        if step == OFFERED:
            s.tell("use", p.seat, building=power.site, pay=things)
        elif step == LOSING and things.size() > 0:
            s.tell("loss", p.seat, building=power.site, owner=owner.seat, things=things)
        elif things.size() > 0:
            s.tell("theft", p.seat, building=power.site, owner=owner.seat, things=things)
    if step == OFFERED and power.discards:
        dismiss(s, p)
