"""Sends each step, decision and answer to its rule."""

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.actions import COPY, FREEZE
from gamenight.games.king_of_tokyo.engine.damage import (
    FLY_OR_NOT,
    SURVIVE_OR_NOT,
    answer_jets,
    answer_rescue,
    answer_wings,
    burrow,
    resolve_hits,
)
from gamenight.games.king_of_tokyo.engine.market import (
    buy_moves,
    offer_to_buy,
    restock,
    shop,
    snatch,
    snatch_moves,
)
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.powers import (
    copy_card,
    copy_moves,
    move_mimic,
    move_mimic_moves,
)
from gamenight.games.king_of_tokyo.engine.resolving import (
    ORDERS,
    assign_heart,
    heart_moves,
    offer_hearts,
    plan_the_rest,
    score_dice,
    smash,
)
from gamenight.games.king_of_tokyo.engine.rolling import (
    first_roll,
    modify,
    modify_moves,
    probe,
    probe_moves,
    roll_moves,
    roll_on,
)
from gamenight.games.king_of_tokyo.engine.tokyo import (
    STAY_OR_YIELD,
    enter_if_vacant,
    offer_to_yield,
    stay_or_yield,
)
from gamenight.games.king_of_tokyo.engine.turns import (
    FREEZE_OR_NOT,
    end_turn,
    next_turn,
    offer_to_freeze,
    offer_to_sell,
    sell,
    sell_moves,
)


def advance(s: Position) -> None:
    """Run steps until someone must decide. The stack runs out only when the game ends."""
    while s.movers == 0 and s.stack:
        run(s, s.stack.pop())


def run(s: Position, step: int) -> None:
    match step:
        case steps.FIRST_ROLL:
            first_roll(s)
        case steps.SCORE_DICE:
            score_dice(s)
        case steps.HEALING:
            offer_hearts(s)
        case steps.SMASH:
            smash(s)
        case steps.DAMAGE:
            resolve_hits(s)
        case steps.YIELDING:
            offer_to_yield(s)
        case steps.ENTER:
            enter_if_vacant(s)
        case steps.BURROW:
            burrow(s)
        case steps.BUYING:
            offer_to_buy(s)
        case steps.RESTOCK:
            restock(s)
        case steps.SELLING:
            offer_to_sell(s)
        case steps.TURN_END:
            end_turn(s)
        case steps.FREEZING:
            offer_to_freeze(s)
        case steps.NEXT_TURN:
            next_turn(s, False)


def options(s: Position, monster: Monster) -> list[int]:
    match s.asked:
        case steps.ROLLING:
            return roll_moves(s)
        case steps.BUYING:
            return buy_moves(s)
        case steps.YIELDING | steps.JETTING:
            return STAY_OR_YIELD
        case steps.HEALING:
            return heart_moves(s)
        case steps.MOVE_MIMIC:
            return move_mimic_moves(s)
        case steps.PROBING:
            return probe_moves(s)
        case steps.MODIFYING:
            return modify_moves(s)
        case steps.ORDERING:
            return ORDERS
        case steps.FLYING:
            return FLY_OR_NOT
        case steps.SURVIVING:
            return SURVIVE_OR_NOT
        case steps.SNATCHING:
            return snatch_moves(s, monster)
        case steps.COPYING:
            return copy_moves(s, monster)
        case steps.SELLING:
            return sell_moves(s)
        case steps.FREEZING:
            return FREEZE_OR_NOT
    return []


def answer(s: Position, monster: Monster, action: int) -> None:
    s.movers = 0
    match s.asked:
        case steps.ROLLING:
            roll_on(s, monster, action)
        case steps.BUYING:
            shop(s, monster, action)
        case steps.YIELDING:
            stay_or_yield(s, monster, action)
        case steps.HEALING:
            assign_heart(s, monster, action)
        case steps.MOVE_MIMIC:
            move_mimic(s, monster, action)
        case steps.PROBING:
            probe(s, monster, action)
        case steps.MODIFYING:
            modify(s, monster, action)
        case steps.ORDERING:
            plan_the_rest(s, action)
        case steps.JETTING:
            answer_jets(s, monster, action)
        case steps.FLYING:
            answer_wings(s, monster, action)
        case steps.SURVIVING:
            answer_rescue(s, monster, action)
        case steps.SNATCHING:
            snatch(s, monster, action)
        case steps.COPYING:
            copy_card(s, monster, action - COPY)
        case steps.SELLING:
            sell(s, monster, action)
        case steps.FREEZING:
            next_turn(s, action == FREEZE)
