"""How turns start and end (KT-12, KT-38, KT-39)."""

from gamenight.games.king_of_tokyo.engine import deeds, evolving, owning, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.actions import DONE, split
from gamenight.games.king_of_tokyo.engine.card import FOR_A_ROUND, FOR_A_TURN
from gamenight.games.king_of_tokyo.engine.conditions import allows
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import suffer_poison
from gamenight.games.king_of_tokyo.engine.dice import CLAW, FACES, MAX_DICE
from gamenight.games.king_of_tokyo.engine.effects import settle
from gamenight.games.king_of_tokyo.engine.gains import within_bounds
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.games.king_of_tokyo.engine.scoring import is_decided
from gamenight.games.king_of_tokyo.engine.tokyo import hold
from gamenight.games.king_of_tokyo.engine.triggers import (
    ROUND,
    TURN,
    renew,
    trigger,
    trigger_rivals,
)
from gamenight.sdk import NOBODY, NONE


def start_turn(s: Position, seat: int, extra: bool) -> None:
    s.turn += 1
    s.idle_turns += 1
    s.active = seat
    s.dice = s.kept = s.rolls_left = s.hearts_left = s.culls = s.added_claws = 0
    s.may_yield = s.yielded = s.buy_actions = 0
    s.did_harm = s.frozen = False
    for monster in s.monsters:
        monster.flying = False
        monster.shield = NO_CARD
    renew(s, TURN)
    if s.listener:
        s.tell("turn", seat, extra=extra, monster=seat)
    me = s.me()
    holds_tokyo = me.in_tokyo()
    s.stack.append(steps.FIRST_ROLL)
    if s.extras is not None:
        _begin_with_extras(s, me)
    trigger(s, me, v.TURN_START)
    trigger_rivals(s, me, v.RIVAL_TURN_START)
    settle(s)
    if holds_tokyo:  # KT-12
        hold(s, me)


def _begin_with_extras(s: Position, me: Monster) -> None:
    """KT-206, KT-220, KT-222, KT-223."""
    extras, gear = s.more(), s.gear(me)
    extras.begin_turn()
    for monster in s.monsters:
        evolving.expire(s, monster, FOR_A_TURN)
    evolving.expire(s, me, FOR_A_ROUND)
    if extras.ice != NONE and (extras.iced_by == me.seat or not s.monsters[extras.iced_by].alive()):
        extras.ice, extras.iced_by = NONE, NOBODY
    for card in gear.rented:
        face = s.rng.below(FACES)
        if s.listener:
            s.tell("trial", me.seat, card=card, rolled=[face])
        if face == CLAW:
            owning.use_up(s, me, card)
    if gear.numbed_by != NOBODY:
        deeds.set_task(s, Pending(s.content.power(gear.numbed_with), gear.numbed_by, me.seat, 1))


def sell_moves(s: Position) -> list[int]:
    return [DONE, *[s.content.cards[held.card].sell for held in s.me().cards.held]]


def offer_to_sell(s: Position) -> None:
    if allows(s, s.me(), v.SELL_CARDS) and len(s.me().cards.held) > 0:
        s.ask(s.me(), steps.SELLING, sell_moves(s))
    else:
        end_turn(s)


def sell(s: Position, me: Monster, action: int) -> None:
    if action == DONE:
        end_turn(s)
        return
    card = s.content.cards[split(action)[1]]
    me.energy += within_bounds(me.energy, card.cost)
    if s.listener:
        s.tell("sell", me.seat, card=card.number, price=card.cost)
    owning.discard(s, me, card.number)
    s.stack.append(steps.SELLING)


def end_turn(s: Position) -> None:
    """KT-38."""
    me = s.me()
    s.stack.append(steps.FREEZING)
    trigger(s, me, v.TURN_END)
    trigger_rivals(s, me, v.RIVAL_TURN_END)
    settle(s)
    if len(s.pending) > 0:
        s.stack.append(steps.POISON)
    else:
        suffer_poison(s, me)


def after_turn(s: Position) -> None:
    """KT-68."""
    trigger(s, s.me(), v.AFTER_TURN)
    if s.extras is not None:
        s.stack.append(steps.CLOSING)
    elif len(s.pending) > 0:
        s.stack.append(steps.NEXT_TURN)
    else:
        next_turn(s)


def close_turn(s: Position) -> None:
    """KT-226."""
    s.stack.append(steps.NEXT_TURN)
    if s.content.modules.hearts_to_evolve > 0:
        s.stack.append(steps.LAST_CALL)
    trigger(s, s.me(), v.ANY_TURN_END)
    trigger_rivals(s, s.me(), v.ANY_TURN_END)


def next_turn(s: Position) -> None:
    if is_decided(s):
        s.asked = steps.OVER
        s.frozen = False
        return
    s.asked = steps.TURN_END
    if s.listener:
        s.tell("turn-end", s.active, table=None)
    frozen = s.frozen and s.me().alive()
    s.freeze_penalty = min(s.freeze_penalty + 1, MAX_DICE) if frozen else 0
    if frozen:
        start_turn(s, s.active, True)
    elif s.extra_turns:  # KT-67
        start_turn(s, s.extra_turns.pop(0), True)
    else:
        seat = s.neighbour(s.regular, 1).seat
        if len(s.spent) > 0 and (seat - s.first) % s.players <= (s.regular - s.first) % s.players:
            renew(s, ROUND)
        s.regular = seat
        start_turn(s, seat, False)
