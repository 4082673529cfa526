"""Damage events (KT-40 to KT-51).

Each hit passes through its target's defences in a fixed order. A defence that needs a
decision stops the chain, and the answer takes it up at the next link.
"""

from gamenight.games.king_of_tokyo.engine import actions, falling, harm, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.choices import (
    can_pay,
    chosen,
    offers,
    pay,
    use,
    with_offers,
)
from gamenight.games.king_of_tokyo.engine.conditions import allows, number
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.effects import block, carry_out, deal_damage, settle
from gamenight.games.king_of_tokyo.engine.gains import add_life
from gamenight.games.king_of_tokyo.engine.harm import is_smashed
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.owning import use_up
from gamenight.games.king_of_tokyo.engine.playing import ONLY_PASS, has_a_say
from gamenight.games.king_of_tokyo.engine.position import NO_KEYS, Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.tokyo import STAY_OR_YIELD, is_pinned, stay_or_yield
from gamenight.games.king_of_tokyo.engine.triggers import times_now, trigger
from gamenight.sdk import NO_LIMIT, NOBODY, NONE, value_of


def resolve_hits(s: Position) -> None:
    for places in range(s.players):
        target = s.after(places)
        if target.incoming > 0:
            _face(s, target)
            if s.movers != 0:
                s.stack.append(steps.DAMAGE)
                return
    s.smashed = 0
    falling.fall_if_down(s)


def source(s: Position, monster: Monster, word: int) -> int:
    """The card that changes one of its numbers: its own, or else anyone's."""
    for owner in [monster, *s.monsters]:
        for power in owner.cards.powers:
            if value_of(power.ability.changes, word) != 0:
                return power.card
    return NO_CARD


def _face(s: Position, target: Monster) -> None:
    escapes = target.in_tokyo() and is_smashed(s, target) and allows(s, target, v.ESCAPE)
    if escapes and not is_pinned(s, target):  # KT-41
        s.ask(target, steps.ESCAPING, STAY_OR_YIELD)
    else:
        _soften(s, target)


def answer_escape(s: Position, target: Monster, action: int) -> None:
    stay_or_yield(s, target, action)
    if action == actions.YIELD:
        block(s, target, target.incoming, source(s, target, v.ESCAPE))
    settle(s)
    if action == actions.STAY:
        _soften(s, target)


def _soften(s: Position, target: Monster) -> None:
    """KT-42, KT-43: dice are rolled after the other defences, which then get another look."""
    if target.listens(v.HIT):
        done: list[Power] = []
        _defend(s, target, False, done)
        _defend(s, target, True, done)
        _defend(s, target, False, done)
    _offer_defences(s, target)


def _defend(s: Position, target: Monster, by_dice: bool, done: list[Power]) -> None:
    for power in target.cards.powers:
        if target.incoming == 0 or target.flying:
            return
        if power.when != v.HIT or power.is_choice or (power.action == v.ROLL_TO_BLOCK) != by_dice:
            continue
        times = times_now(s, target, power, target.incoming)
        if times != NONE and power not in done and power in target.cards.powers:
            done.append(power)
            carry_out(s, Pending(power, target.seat, s.attacker, times))


def defence_moves(s: Position, target: Monster) -> list[int]:
    return with_offers(s, ONLY_PASS, offers(s, target, v.HIT))


def _offer_defences(s: Position, target: Monster) -> None:
    """KT-44."""
    if target.flying and target.incoming > 0:
        block(s, target, target.incoming, _shield(target))
    if target.incoming == 0:
        s.tried = NO_KEYS
        return
    moves = defence_moves(s, target) if target.listens(v.HIT) else ONLY_PASS
    if len(moves) > 1 or (s.extras is not None and has_a_say(s, target, steps.DEFENDING)):
        s.ask(target, steps.DEFENDING, moves)
    else:
        _last_chance(s, target)


def _shield(target: Monster) -> int:
    if target.shield != NO_CARD:
        return target.shield
    for powers in [target.cards.powers, target.content.powers]:  # it may have changed hands
        for power in powers:
            if power.move == actions.SHIELD:
                return power.card
    return NO_CARD


def answer_defence(s: Position, target: Monster, action: int) -> None:
    if action == actions.PASS:
        _last_chance(s, target)
        return
    offer = chosen(offers(s, target, v.HIT), action)
    defend_with(s, offer, action)


def defend_with(s: Position, offer: Pending, action: int) -> None:
    if offer.power.when == v.HIT and offer.power.action != v.ABSORB:  # KT-98, KT-405
        s.tried = [*s.tried, offer.power.key]
    use(s, offer, action)
    _offer_defences(s, s.monsters[offer.seat])


def rescue(s: Position, offer: Pending) -> tuple[int, int]:
    """KT-45: the uses that it takes to outlive a deadly hit, and the life that they give."""
    target = s.monsters[offer.seat]
    each = offer.times * value_of(offer.power.ability.gain, v.LIFE) + number(s, target, v.HEALING)
    uses = (target.incoming - target.life) // each + 1
    return uses, min(uses * each, target.max_life() + target.incoming - target.life)


def rescues(s: Position, target: Monster) -> list[Pending]:
    found: list[Pending] = []
    for offer in offers(s, target, v.DEADLY_HIT):
        uses = rescue(s, offer)[0]
        allowed = uses == 1 or offer.power.ability.limit == NO_LIMIT
        if allowed and can_pay(s, target, offer.power, uses):
            found.append(offer)
    return found


def rescue_moves(s: Position, target: Monster) -> list[int]:
    return with_offers(s, ONLY_PASS, rescues(s, target))


def _last_chance(s: Position, target: Monster) -> None:
    s.tried = NO_KEYS
    if s.extras is not None:
        target.incoming = harm.full_hit(s, target)
    if target.incoming >= target.life and target.listens(v.DEADLY_HIT) and not target.cards.undying:
        moves = rescue_moves(s, target)
        if len(moves) > 1:
            s.ask(target, steps.SURVIVING, moves)
            return
    _wound(s, target)


def answer_rescue(s: Position, target: Monster, action: int) -> None:
    if action == actions.PASS:
        _wound(s, target)
        return
    offer = chosen(rescues(s, target), action)
    power = offer.power
    uses, life = rescue(s, offer)
    pay(s, target, power, uses)
    if power.ability.limit != NO_LIMIT:
        s.spent = [*s.spent, power.key]
    add_life(s, target, life, power.card)
    _wound(s, target)
    if s.content.cards[power.card].counters > 0 and target.cards.counters(power.carrier) == 0:
        use_up(s, target, power.carrier)


def _wound(s: Position, target: Monster) -> None:
    """KT-46."""
    hit = target.incoming
    target.incoming = 0
    lost = min(hit, target.life)
    target.life -= lost
    if s.listener:
        s.tell("hit", target.seat, change=hit, source=s.attacker, life=target.life)
    if s.attacker == s.active:
        s.did_harm = True
    if is_smashed(s, target):
        trigger(s, s.me(), v.WOUND, target.seat, hit)
        if target.in_tokyo() and not allows(s, target, v.ESCAPE):
            s.may_yield |= 1 << target.seat
    if s.extras is not None:
        harm.note(s, target, hit, lost)
    if target.stands():
        trigger(s, target, v.HURT, s.attacker, hit)
    settle(s)


def suffer_poison(s: Position, me: Monster) -> None:
    if me.poison > 0:
        me.incoming = me.poison
        deal_damage(s, NOBODY, steps.BY_POISON)
