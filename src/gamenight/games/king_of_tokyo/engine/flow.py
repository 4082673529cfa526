"""Sends each step, decision and answer to its rule."""

from gamenight.games.king_of_tokyo.engine import (
    damage,
    market,
    powers,
    resolving,
    rolling,
    steps,
    tokyo,
    turns,
)
from gamenight.games.king_of_tokyo.engine.actions import FREEZE
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position


def advance(s: Position) -> None:
    """Run steps until someone must decide. The stack runs out only when the game ends."""
    while s.movers == 0 and s.stack:
        run(s, s.stack.pop())


def run(s: Position, step: int) -> None:
    match step:
        case steps.FIRST_ROLL:
            rolling.first_roll(s)
        case steps.SCORE_DICE:
            resolving.score_dice(s)
        case steps.HEALING:
            resolving.offer_hearts(s)
        case steps.SMASH:
            resolving.smash(s)
        case steps.DAMAGE:
            damage.resolve_hits(s)
        case steps.YIELDING:
            tokyo.offer_to_yield(s)
        case steps.ENTER:
            tokyo.enter_if_vacant(s)
        case steps.BURROW:
            damage.burrow(s)
        case steps.BUYING:
            market.offer_to_buy(s)
        case steps.RESTOCK:
            market.restock(s)
        case steps.SELLING:
            turns.offer_to_sell(s)
        case steps.TURN_END:
            turns.end_turn(s)
        case steps.FREEZING:
            turns.offer_to_freeze(s)
        case steps.NEXT_TURN:
            turns.next_turn(s, False)


def options(s: Position, monster: Monster) -> list[int]:
    match s.asked:
        case steps.ROLLING:
            return rolling.roll_moves(s)
        case steps.BUYING:
            return market.buy_moves(s)
        case steps.YIELDING | steps.JETTING:
            return tokyo.STAY_OR_YIELD
        case steps.HEALING:
            return resolving.heart_moves(s)
        case steps.MOVE_MIMIC:
            return powers.move_mimic_moves(s)
        case steps.PROBING:
            return rolling.probe_moves(s)
        case steps.MODIFYING:
            return rolling.modify_moves(s)
        case steps.ORDERING:
            return resolving.ORDERS
        case steps.FLYING:
            return damage.FLY_OR_NOT
        case steps.SURVIVING:
            return damage.SURVIVE_OR_NOT
        case steps.SNATCHING:
            return market.snatch_moves(s, monster)
        case steps.COPYING:
            return powers.copy_moves(s, monster)
        case steps.SELLING:
            return turns.sell_moves(s)
        case steps.FREEZING:
            return turns.FREEZE_OR_NOT
    return []


def answer(s: Position, monster: Monster, action: int) -> None:
    s.movers = s.idle_turns = 0
    s.moves_made += 1
    match s.asked:
        case steps.ROLLING:
            rolling.roll_on(s, monster, action)
        case steps.BUYING:
            market.shop(s, monster, action)
        case steps.YIELDING:
            tokyo.stay_or_yield(s, monster, action)
        case steps.HEALING:
            resolving.assign_heart(s, monster, action)
        case steps.MOVE_MIMIC:
            powers.move_mimic(s, monster, action)
        case steps.PROBING:
            rolling.probe(s, monster, action)
        case steps.MODIFYING:
            rolling.modify(s, monster, action)
        case steps.ORDERING:
            resolving.plan_the_rest(s, action)
        case steps.JETTING:
            damage.answer_jets(s, monster, action)
        case steps.FLYING:
            damage.answer_wings(s, monster, action)
        case steps.SURVIVING:
            damage.answer_rescue(s, monster, action)
        case steps.SNATCHING:
            market.snatch(s, monster, action)
        case steps.COPYING:
            powers.copy_card(s, monster, action)
        case steps.SELLING:
            turns.sell(s, monster, action)
        case steps.FREEZING:
            turns.next_turn(s, action == FREEZE)
