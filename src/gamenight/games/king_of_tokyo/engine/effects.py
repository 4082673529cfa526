"""What an ability does once it works, and the abilities in line that need no decision (KT-97)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, deck, deeds, owning, steps, tokyo
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import allows, is_target, times_on
from gamenight.games.king_of_tokyo.engine.dice import FACES
from gamenight.games.king_of_tokyo.engine.gains import (
    add_cultists,
    energy_gain,
    heal,
    lose_energy,
    lose_vp,
    score,
    take_energy,
    within_bounds,
)
from gamenight.games.king_of_tokyo.engine.limits import (
    MOST_BLOCKING_DICE,
    MOST_EXTRA_TURNS,
    MOST_ROLLS,
)
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.triggers import is_due
from gamenight.sdk import NO_LIMIT, NONE, OWNER, value_of

_NAMING_NO_CARD: Final = (
    *(v.SHIELD, v.EXTRA_TURN, v.SHORTER_TURN),
    *(v.SEIZE_TOKYO, v.ENTER_TOKYO, v.LEAVE_TOKYO),
    *(v.FLEE, v.SPARE, v.FORCE_YIELD, v.TAKE_PLACE, v.WAGER, v.END_TURN),
)
"""The actions whose own events, if they have any, do not say what caused them."""


def deal_damage(s: Position, attacker: int, cause: int) -> None:
    """Start the damage event whose hits are in each monster's `incoming`."""
    s.attacker = attacker
    s.cause = cause
    s.stack.append(steps.DAMAGE)


def settle(s: Position, smashing: bool = False) -> None:
    """Carry out all in line that need not wait. A smash takes its abilities' hits along (KT-25)."""
    if len(s.pending) == 0:
        return
    place = raised = 0
    last: Pending | None = None
    while place < len(s.pending):
        pending = s.pending[place]
        power = pending.power
        if power.asks or (power.waits and not (smashing and power.when == v.SMASH)):
            place += 1
            continue
        s.take_pending(place)
        if is_due(s, pending):
            together = last is not None and _together(last, pending)
            raised = carry_out(s, pending, raised if together else 0)
            last = pending


def strike(s: Position) -> None:
    """Carry out the first in line, and those that go with it. Their hits are one event (KT-40)."""
    first, cause, raised = s.pending[0], NONE, 0
    while len(s.pending) > 0 and not s.pending[0].power.asks and _together(first, s.pending[0]):
        pending = s.take_pending()
        if is_due(s, pending):
            raised = carry_out(s, pending, raised)
            if cause == NONE and pending.power.hit > 0:
                cause = pending.power.card
    if cause != NONE:
        deal_damage(s, first.seat, cause)


def _together(one: Pending, other: Pending) -> bool:
    return one.seat == other.seat and one.power.when == other.power.when


def carry_out(s: Position, pending: Pending, raised: int = 0) -> int:
    """All but its price, and the choice of a die or a card. Its hits are left in `incoming`.

    `raised`, which it returns, has the seats whose energy at this moment has had KT-57's bonus.
    """
    power, owner = pending.power, s.monsters[pending.seat]
    ability = power.ability
    if ability.limit != NO_LIMIT:
        s.spent = [*s.spent, power.key]
    stolen_vp = stolen_energy = 0
    for target in targets(s, pending):
        times = times_on(target, power, pending.times)
        for term in ability.gain:
            if term.word == v.ENERGY:
                raised = _gain_energy(s, target, term.n * times, power.card, raised)
            elif times > 0:
                _gain(s, pending, target, term.word, term.n * times)
        for term in ability.lose:
            _lose(s, power, target, term.word, term.n * times)
        for term in ability.steal:
            if term.word == v.VP:
                stolen_vp += lose_vp(s, target, term.n * times, power.card)
            else:
                stolen_energy += lose_energy(s, target, term.n * times, power.card)
        if power.action != NONE:
            _act(s, pending, target)
    score(s, owner, stolen_vp, power.card)
    raised = _gain_energy(s, owner, stolen_energy, power.card, raised)
    _wear(s, owner, power, pending.times)
    return raised


def targets(s: Position, pending: Pending) -> list[Monster]:
    """In seat order."""
    owner, power = s.monsters[pending.seat], pending.power
    if power.who == OWNER:
        return [owner]
    around = [s.after(places) for places in range(s.players)]
    return [m for m in around if is_target(s, owner, power, pending.rival, m)]


def _gain_energy(s: Position, monster: Monster, energy: int, card: int, raised: int) -> int:
    if energy == 0:
        return raised
    again = raised >> monster.seat & 1 == 1
    take_energy(s, monster, energy if again else energy_gain(s, monster, energy), card)
    return raised | 1 << monster.seat


def _gain(s: Position, pending: Pending, target: Monster, resource: int, n: int) -> None:
    card = pending.power.card
    match resource:
        case v.VP:
            score(s, target, n, card)
        case v.LIFE:
            heal(s, target, n, card)
        case v.POISON | v.SHRINK:
            poison = within_bounds(target.poison, n) if resource == v.POISON else 0
            shrink = within_bounds(target.shrink, n) if resource == v.SHRINK else 0
            target.poison += poison
            target.shrink += shrink
            if poison + shrink > 0 and s.listener:
                giver = pending.seat
                s.tell("tokens", target.seat, poison=poison, shrink=shrink, source=giver, card=card)
        case v.CULTISTS:
            add_cultists(s, target, n, card)
        case v.ROLLS if not allows(s, target, v.SINGLE_ROLL):  # KT-216
            s.rolls_left = min(s.rolls_left + n, MOST_ROLLS)
            if s.listener:
                s.tell("extra-roll", target.seat, card=card, count=n)
        case v.CLAWS:
            s.added_claws += within_bounds(s.added_claws, n)
            if s.listener:
                s.tell("claws", target.seat, change=n, card=card)


def _lose(s: Position, power: Power, target: Monster, resource: int, n: int) -> None:
    match resource:
        case v.VP:
            lose_vp(s, target, n, power.card)
        case v.ENERGY:
            lose_energy(s, target, n, power.card)
        case v.LIFE:
            target.incoming += within_bounds(target.incoming, n)
        case v.CULTISTS:
            add_cultists(s, target, -n, power.card)
        case v.POISON | v.SHRINK:
            poison = min(target.poison, n) if resource == v.POISON else 0
            shrink = min(target.shrink, n) if resource == v.SHRINK else 0
            target.poison -= poison
            target.shrink -= shrink
            if poison + shrink > 0 and s.listener:
                s.tell("cure", target.seat, poison=poison, shrink=shrink, card=power.card)


def _act(s: Position, pending: Pending, target: Monster) -> None:
    power = pending.power
    card = s.content.cards[power.card]
    if s.listener and power.action in _NAMING_NO_CARD and card.keep and not power.asks:
        s.tell("use", target.seat, card=power.card)
    match power.action:
        case v.BLOCK:
            block(s, target, power.amount or target.incoming, power.card)
        case v.ABSORB:
            block(s, target, 1, power.card)
        case v.ROLL_TO_BLOCK:
            _roll_to_block(s, target, power)
        case v.SHIELD:  # KT-44
            target.flying = True
            if power.move != actions.SHIELD:
                target.shield = power.card
        case v.SEIZE_TOKYO:
            tokyo.seize(s, target)
        case v.ENTER_TOKYO:
            tokyo.enter_if_vacant(s, target)
        case v.LEAVE_TOKYO:
            tokyo.leave(s, target)
        case v.EXTRA_TURN:
            if len(s.extra_turns) < MOST_EXTRA_TURNS:  # KT-67, KT-94
                s.extra_turns.append(target.seat)
        case v.SHORTER_TURN:
            s.frozen = True
        case v.SWEEP_MARKET:
            deck.sweep(s, 0)
        case v.DRAW_ENERGY:
            drawn = -owning.add_counters(target, power.carrier, -power.amount)
            take_energy(s, target, drawn, power.card)
        case _ if power.action > v.ABSORB:
            deeds.act(s, pending, target)


def block(s: Position, target: Monster, damage: int, card: int) -> None:
    blocked = min(damage, target.incoming)
    target.incoming -= blocked
    if s.listener:
        s.tell("block", target.seat, damage=blocked, card=card)


def _roll_to_block(s: Position, target: Monster, power: Power) -> None:
    """KT-43, KT-95."""
    free = _free_rerolls(target) & ~(1 << power.face)
    faces: list[int] = []
    for _ in range(min(target.incoming, MOST_BLOCKING_DICE)):
        face = s.rng.below(FACES)
        while free >> face & 1:
            face = s.rng.below(FACES)
        faces.append(face)
    blocked = faces.count(power.face)
    target.incoming -= blocked
    if s.listener:
        s.tell("camouflage", target.seat, card=power.card, rolled=sorted(faces), cancelled=blocked)


def _free_rerolls(monster: Monster) -> int:
    """The faces that it may always reroll, with nothing else to it."""
    faces = 0
    for power in monster.cards.powers:
        if power.when == v.ROLLING and power.action == v.REROLL_DIE and power.face != NONE:
            plain = len(power.ability.written) == 4 and len(power.ability.details) == 1
            faces |= 1 << power.face if plain and len(power.ability.pay) == 0 else 0
    return faces


def _wear(s: Position, owner: Monster, power: Power, times: int) -> None:
    """What the ability does to its own card (KT-64, KT-104)."""
    ability = power.ability
    more = value_of(ability.gain, v.COUNTERS) - value_of(ability.lose, v.COUNTERS)
    if more != 0:
        change = owning.add_counters(owner, power.carrier, more * times)
        if change != 0 and s.listener:
            left = owner.cards.counters(power.carrier)
            s.tell("counters", owner.seat, card=power.carrier, count=left)
    run_out = s.content.cards[power.card].counters > 0 and owner.cards.counters(power.carrier) == 0
    if run_out or value_of(ability.lose, v.THIS_CARD) == 1:
        owning.use_up(s, owner, power.carrier)
