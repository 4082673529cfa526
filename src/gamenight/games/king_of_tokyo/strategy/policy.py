"""A quick, sensible move for every kind of decision."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, cards, steps
from gamenight.games.king_of_tokyo.engine.cards import CARDS
from gamenight.games.king_of_tokyo.engine.dice import (
    FACES,
    HAND_INDEX,
    ONE,
    THREE,
    count,
    die,
    size,
)
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import in_reach
from gamenight.games.king_of_tokyo.engine.scoring import WINNING_VP
from gamenight.games.king_of_tokyo.engine.tokyo import ENTRY_VP, HOLDING_VP
from gamenight.games.king_of_tokyo.strategy import knobs
from gamenight.games.king_of_tokyo.strategy.shopping import KEEP_WORTH, best_purchase
from gamenight.games.king_of_tokyo.strategy.wishes import Wishes, progress

LIFE_UNIT: Final = 4.0
"""The yield knobs count life in fours, so that all knobs are of a size."""
TWIST_WORTH: Final = 2.0
PROBE_RISK: Final = 0.3
NO_BETTER_TWICE: Final = [cards.ARMOR_PLATING, cards.EVEN_BIGGER, cards.RAPID_HEALING, cards.WINGS]
"""Cards with a figure that a second copy does not double."""


def choose(s: Position, seat: int, k: list[float]) -> int:
    monster = s.monsters[seat]
    moves = s.moves(seat)
    match s.asked:
        case steps.ROLLING:
            return _roll(s, moves, k)
        case steps.BUYING | steps.SNATCHING:
            return best_purchase(s, monster, moves, k)
        case steps.YIELDING | steps.JETTING:
            return actions.STAY if _dares_to_stay(s, monster, k) else actions.YIELD
        case steps.MODIFYING:
            return _modify(s, moves, k)
        case steps.PROBING:
            return _probe(s, moves, k)
        case steps.HEALING:
            return _heart(s, monster, moves)
        case steps.MOVE_MIMIC | steps.COPYING:
            return _copy(monster, moves)
        case steps.FLYING:
            worthwhile = monster.incoming >= 2 or monster.life <= 3
            return actions.FLY if worthwhile else actions.PASS
        case steps.SELLING:
            return _sell(s, monster)
    return moves[-1]  # survive, freeze time, claws first


def keep_action(hand: int, kept: int) -> int:
    return actions.STOP if kept == hand else actions.KEEP + HAND_INDEX[kept]


def _roll(s: Position, moves: list[int], k: list[float]) -> int:
    kept = Wishes(s, k).keepers(s.dice, max(1, s.rolls_left))
    if moves[0] == actions.DWELL and count(kept, THREE) == 0:
        return actions.DWELL
    if s.rolls_left > 0:
        return keep_action(s.dice, kept)
    if size(s.dice - kept) >= 2 and actions.SMOKE in moves:
        return actions.SMOKE
    if size(s.dice - kept) >= 3 and actions.DRINK in moves:
        return actions.DRINK
    return actions.STOP


def _dares_to_stay(s: Position, monster: Monster, k: list[float]) -> bool:
    life = monster.life - monster.incoming
    attackers = 0
    for places in range(1, (monster.seat - s.active) % s.players):
        attackers += int(s.after(places).alive() and in_reach(s.after(places), monster))
    if life <= 0:
        return False
    if not s.variant:
        if s.me().vp + ENTRY_VP == WINNING_VP:
            return True
        if monster.vp + HOLDING_VP >= WINNING_VP:
            return life > attackers
    danger = k[knobs.DUEL_YIELD if s.living() == 2 else knobs.CROWD_YIELD]
    danger += attackers * k[knobs.YIELD_PER_ATTACKER] - k[knobs.LATE_COURAGE] * progress(monster)
    return monster.life - 2 * monster.incoming > LIFE_UNIT * danger + monster.poison


def _rerolled(wishes: Wishes, hand: int, face: int) -> float:
    total = 0.0
    for to in range(FACES):
        total += wishes.worth(hand - die(face) + die(to))
    return total / FACES


def _modify(s: Position, moves: list[int], k: list[float]) -> int:
    wishes = Wishes(s, k)
    best = actions.DONE
    most = wishes.worth(s.dice) + 0.01
    for action in moves:
        block, n = actions.split(action)
        if block == actions.DONE:
            continue
        if block == actions.DWELL:
            worth = _rerolled(wishes, s.dice, THREE)
        elif block == actions.CULL:
            worth = wishes.worth(s.dice - die(n) + die(ONE))
        else:
            worth = wishes.worth(s.dice - die(n // FACES) + die(n % FACES))
            stretch = CARDS[cards.STRETCHY].amount * wishes.energy
            worth -= TWIST_WORTH if block == actions.TWIST else stretch
        if worth > most:
            best = action
            most = worth
    return best


def _probe(s: Position, moves: list[int], k: list[float]) -> int:
    wishes = Wishes(s, k)
    best = actions.PASS
    least = wishes.worth(s.dice) - PROBE_RISK
    for action in moves[1:]:
        worth = _rerolled(wishes, s.dice, action - actions.PROBE)
        if worth < least:
            best = action
            least = worth
    return best


def _heart(s: Position, me: Monster, moves: list[int]) -> int:
    if actions.CURE_POISON in moves:
        return actions.CURE_POISON
    if actions.CURE_SHRINK in moves and me.life + me.hearts > 3:
        return actions.CURE_SHRINK
    if me.in_tokyo() or me.life + me.hearts >= me.max_life():
        fee = CARDS[cards.HEALING_RAY].amount
        for patient in s.monsters:
            pays = patient.energy >= fee * (patient.hearts + 1)
            if pays and patient.life > 4 and actions.RAY + patient.seat in moves:
                return actions.RAY + patient.seat
    return actions.HEAL_SELF


def _copy(me: Monster, moves: list[int]) -> int:
    best = moves[0]
    most = 0.0 if me.copying == cards.NO_CARD else KEEP_WORTH[me.copying] + 1
    for action in moves:
        if action == actions.PASS:
            continue
        card = action - actions.COPY
        adds_nothing = me.holds(card) and (CARDS[card].amount == 0 or card in NO_BETTER_TWICE)
        worth = 0.1 if adds_nothing else KEEP_WORTH[card]
        if worth > most:
            best = action
            most = worth
    return best


def _sell(s: Position, me: Monster) -> int:
    """Cash in a card with counters just before it runs out."""
    if me.holds(cards.SMOKE_CLOUD) and s.smoke_counters == 1:
        return actions.SELL + cards.SMOKE_CLOUD
    if me.holds(cards.BATTERY_MONSTER) and s.battery_counters == cards.BATTERY_DRAW:
        return actions.SELL + cards.BATTERY_MONSTER
    return actions.DONE
