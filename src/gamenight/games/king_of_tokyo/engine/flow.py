"""Sends each step, decision and answer to its rule."""

from gamenight.games.king_of_tokyo.engine import (
    choices,
    damage,
    market,
    resolving,
    rolling,
    steps,
    tokyo,
    triggers,
    turns,
)
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending


def advance(s: Position) -> None:
    """Run steps until someone must decide. The stack runs out only when the game ends."""
    while s.movers == 0 and s.stack:
        if len(s.pending) > 0 and s.stack[-1] != steps.DAMAGE:  # KT-97
            choices.take_next(s)
        else:
            run(s, s.stack.pop())
    if len(s.set_off) > 0:
        triggers.close_chain(s)


def run(s: Position, step: int) -> None:
    match step:
        case steps.FIRST_ROLL:
            rolling.first_roll(s)
        case steps.SCORE_DICE:
            resolving.score_dice(s)
        case steps.MODIFYING:
            rolling.offer_to_modify(s)
        case steps.HEALING:
            resolving.offer_hearts(s)
        case steps.SMASH:
            resolving.smash(s)
        case steps.DAMAGE:
            damage.resolve_hits(s)
        case steps.YIELDING:
            tokyo.offer_to_yield(s)
        case steps.ENTER:
            tokyo.must_enter(s)
        case steps.REPLACING:
            tokyo.replace(s)
        case steps.BUYING:
            market.offer_to_buy(s)
        case steps.RESTOCK:
            market.restock(s)
        case steps.SELLING:
            turns.offer_to_sell(s)
        case steps.TURN_END:
            turns.end_turn(s)
        case steps.FREEZING:
            turns.after_turn(s)
        case steps.NEXT_TURN:
            turns.next_turn(s)
        case steps.ROLLING:
            rolling.offer_to_roll(s)
        case steps.PLAN:
            resolving.offer_orders(s)
        case steps.POISON:
            damage.suffer_poison(s, s.me())


def options(s: Position, monster: Monster) -> list[int]:
    match s.asked:
        case steps.ROLLING:
            return rolling.roll_moves(s)
        case steps.BUYING:
            return market.buy_moves(s)
        case steps.YIELDING | steps.ESCAPING:
            return tokyo.STAY_OR_YIELD
        case steps.HEALING:
            return resolving.heart_moves(s)
        case steps.MODIFYING:
            return rolling.modify_moves(s)
        case steps.ORDERING:
            return resolving.ORDERS
        case steps.DEFENDING:
            return damage.defence_moves(s, monster)
        case steps.SURVIVING:
            return damage.rescue_moves(s, monster)
        case steps.SNATCHING:
            return market.snatch_moves(s, monster)
        case steps.SELLING:
            return turns.sell_moves(s)
    return choices.pending_moves(s)


def offers(s: Position, m: Monster) -> list[Pending]:
    """The abilities among the moves of the decision."""
    match s.asked:
        case steps.ROLLING:
            return rolling.roll_offers(s)
        case steps.MODIFYING:
            return rolling.modify_offers(s)
        case steps.BUYING:
            return choices.offers(s, m, v.BUYING)
        case steps.DEFENDING:
            return choices.offers(s, m, v.HIT)
        case steps.SURVIVING:
            return damage.rescues(s, m)
    return s.pending[:1] if s.asked in steps.IN_LINE else []


def answer(s: Position, monster: Monster, action: int) -> None:
    s.movers = s.idle_turns = 0
    s.moves_made += 1
    match s.asked:
        case steps.ROLLING:
            rolling.roll_on(s, action)
        case steps.BUYING:
            market.shop(s, monster, action)
        case steps.YIELDING:
            tokyo.stay_or_yield(s, monster, action)
        case steps.HEALING:
            resolving.assign_heart(s, monster, action)
        case steps.MODIFYING:
            rolling.modify(s, action)
        case steps.ORDERING:
            resolving.plan_the_rest(s, action)
        case steps.ESCAPING:
            damage.answer_escape(s, monster, action)
        case steps.DEFENDING:
            damage.answer_defence(s, monster, action)
        case steps.SURVIVING:
            damage.answer_rescue(s, monster, action)
        case steps.SNATCHING:
            market.snatch(s, monster, action)
        case steps.SELLING:
            turns.sell(s, monster, action)
        case _:
            choices.answer_pending(s, action)
