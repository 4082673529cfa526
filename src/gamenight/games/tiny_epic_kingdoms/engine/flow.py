"""Runs the stack of steps: what each one offers, and what each one does."""

from gamenight.games.tiny_epic_kingdoms.engine import (
    actions,
    economy,
    exploration,
    magic,
    opening,
    steps,
    turns,
    war,
)
from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.movement import marches
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import Step
from gamenight.games.tiny_epic_kingdoms.engine.strength import debt_payments
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    BUILD,
    EXPAND,
    HARVEST,
    PATROL,
    RESEARCH,
)
from gamenight.sdk import bit


def advance(s: Position) -> None:
    """Run on until someone has a real choice or a bid to make (TEK-53), or the game ends."""
    while len(s.stack) > 0:
        step = s.stack[-1]
        if step.op >= steps.FIRST_AUTOMATIC:
            s.stack.pop()
            _run(s, step)
        elif step.op == steps.SET_DIE:
            s.movers = bit(s.responder) | bit(s.defender)
            return
        else:
            moves = options(s, step.seat)
            if len(moves) > 1:
                s.offer(step.seat, moves)
                return
            s.stack.pop()
            if len(moves) == 1:
                _decide(s, step, moves[0])
    s.movers = 0


def play(s: Position, seat: int, action: int) -> None:
    step = s.stack[-1]
    if step.op == steps.SET_DIE:
        war.set_die(s, seat, action - actions.BID)
        s.movers &= ~bit(seat)
        if s.movers != 0:
            return
    s.stack.pop()
    _decide(s, step, action)
    advance(s)


def options(s: Position, seat: int) -> list[int]:
    step = s.stack[-1]
    op = step.op
    k = s.kingdoms[seat]
    if op == steps.RESPOND:
        return turns.responses(s, k)
    if op == steps.PICK_ACTION:
        return turns.open_actions(s)
    if op == steps.PAY_COST:
        return economy.cost_payments(k, step.a)
    if op == steps.PICK_GAIN:
        return economy.free_choices(step.b)
    if op == steps.SET_DIE:
        return war.bids(s, seat)
    if op == steps.PAY_WAR:
        return debt_payments(k, step.a)
    if op == steps.LEAVE:
        return war.exits(s, k)
    if op == steps.PATROL_AGAIN:
        return [actions.PASS, *marches(s, k, PATROL)]
    if op == steps.BE_ROBBED:
        return exploration.losses(k, s.content.tokens[step.a])
    if op == steps.FACE_DRAGON:
        return exploration.dragon_options(k, s.content.tokens[step.a])
    if op == steps.USE_MAGIC:
        return magic.uses(s, k, k.powers.abilities[step.b])
    if op == steps.PICK_SIDE:
        return [actions.SIDE, actions.SIDE + 1][: len(s.content.sides(s.maps[seat]))]
    if op == steps.PICK_FACTION:
        return opening.free_factions(s)
    if op == steps.PICK_START:
        return actions.block(actions.START, card_regions(seat))
    return opening.starting_stocks(s, s.kingdoms[seat])


def _decide(s: Position, step: Step, action: int) -> None:
    op = step.op
    k = s.kingdoms[step.seat]
    if op == steps.RESPOND:
        turns.respond(s, k, action)
    elif op == steps.PICK_ACTION:
        turns.select(s, action - actions.SELECT)
    elif op == steps.PAY_COST:
        _buy(s, k, step, action - actions.PAY)
    elif op == steps.PICK_GAIN:
        economy.take(s, k, action - actions.TAKE, step.a)
    elif op == steps.SET_DIE:
        war.reveal(s)
    elif op in (steps.PAY_WAR, steps.BE_ROBBED):
        k.pay(action - actions.PAY)
        if s.listener and op == steps.PAY_WAR:
            s.tell("pay", k.seat, paid=action - actions.PAY)
        elif s.listener:
            s.tell("robbed", k.seat, paid=action - actions.PAY, token=step.a)
    elif op == steps.LEAVE:
        war.leave(s, k, action)
    elif op == steps.PATROL_AGAIN:
        if action != actions.PASS:
            turns.travel(s, k, action)
    elif op == steps.FACE_DRAGON:
        exploration.face_dragon(s, k, step.a, action)
    elif op == steps.USE_MAGIC:
        magic.decide(s, k, k.powers.abilities[step.b], action)
    elif op == steps.PICK_SIDE:
        opening.pick_side(s, k.seat, action - actions.SIDE)
    elif op == steps.PICK_FACTION:
        opening.join(s, k, actions.joined(action))
    elif op == steps.PICK_START:
        opening.settle(s, k, action - actions.START)
    else:
        economy.take(s, k, action - actions.TAKE, HARVEST)


def _buy(s: Position, k: Kingdom, step: Step, payment: int) -> None:
    k.pay(payment)
    if step.a == BUILD:
        economy.build(s, k, payment)
    elif step.a == RESEARCH:
        economy.research(s, k, payment)
    elif step.a == EXPAND:
        economy.expand(s, k, payment, step.b)
    else:
        origin, target = actions.ends(step.b)
        war.retreat(s, k, payment, origin, target)


def _run(s: Position, step: Step) -> None:
    op = step.op
    k = s.kingdoms[step.seat]
    if op == steps.NEXT_RESPONSE:
        turns.next_response(s)
    elif op == steps.REWARD:
        economy.reward(s, k, step.a)
    elif op == steps.BEGIN_TURN:
        turns.begin_turn(s)
    elif op == steps.DECIDE_WAR:
        war.decide_war(s)
    elif op == steps.END_WAR:
        war.end_war(s, k)
    elif op == steps.CAPTURE:
        war.capture(s, k, step.a)
    elif op == steps.DEAL_FACTIONS:
        opening.deal_factions(s)
    else:
        opening.open_play(s)
