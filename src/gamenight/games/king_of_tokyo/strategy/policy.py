"""A quick, sensible move for every kind of decision."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, dice, effects, steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import in_reach
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.shopping import best_purchase
from gamenight.games.king_of_tokyo.strategy.wishes import Wishes, progress

LIFE_UNIT: Final = 4.0
"""The yield knobs count life in fours, so that all knobs are of a size."""
TWIST_WORTH: Final = 2.0
PROBE_RISK: Final = 0.3
NO_BETTER_TWICE: Final = """
    armor_plating even_bigger rapid_healing wings background_dweller camouflage freeze_time
    herd_culler it_has_a_child jets made_in_a_lab metamorph nova_breath opportunist
    parasitic_tentacles plot_twist psychic_probe
"""
"""The powers that are not worth a mimic of one's own card."""


def choose(s: Position, seat: int, k: Knobs) -> int:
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
            return _copy(monster, moves, k)
        case steps.FLYING:
            worthwhile = monster.incoming >= 2 or monster.life <= 3
            return actions.FLY if worthwhile else actions.PASS
        case steps.SELLING:
            return _sell(s, monster)
    return moves[-1]  # survive, freeze time, claws first


def keep_action(hand: int, kept: int) -> int:
    return actions.STOP if kept == hand else actions.KEEP + dice.HAND_INDEX[kept]


def _roll(s: Position, moves: list[int], k: Knobs) -> int:
    kept = Wishes(s, k).keepers(s.dice, max(1, s.rolls_left))
    if moves[0] == actions.DWELL and dice.count(kept, dice.THREE) == 0:
        return actions.DWELL
    if s.rolls_left > 0:
        return keep_action(s.dice, kept)
    if dice.size(s.dice - kept) >= 2 and actions.SMOKE in moves:
        return actions.SMOKE
    if dice.size(s.dice - kept) >= 3 and actions.DRINK in moves:
        return actions.DRINK
    return actions.STOP


def _dares_to_stay(s: Position, monster: Monster, k: Knobs) -> bool:
    life = monster.life - monster.incoming
    attackers = 0
    for places in range(1, (monster.seat - s.active) % s.players):
        attackers += int(s.after(places).alive() and in_reach(s.after(places), monster))
    if life <= 0:
        return False
    if not s.variant:
        if s.me().vp + s.content.entry_vp == s.content.winning_vp:
            return True
        if monster.vp + s.content.holding_vp >= s.content.winning_vp:
            return life > attackers
    danger = k.duel_yield if s.living() == 2 else k.crowd_yield
    danger += attackers * k.yield_per_attacker - k.late_courage * progress(monster)
    return monster.life - 2 * monster.incoming > LIFE_UNIT * danger + monster.poison


def _rerolled(wishes: Wishes, hand: int, face: int) -> float:
    total = 0.0
    for to in range(dice.FACES):
        total += wishes.worth(hand - dice.die(face) + dice.die(to))
    return total / dice.FACES


def _modify(s: Position, moves: list[int], k: Knobs) -> int:
    wishes = Wishes(s, k)
    best = actions.DONE
    most = wishes.worth(s.dice) + 0.01
    for action in moves:
        block, n = actions.split(action)
        if block == actions.DONE:
            continue
        if block == actions.DWELL:
            worth = _rerolled(wishes, s.dice, dice.THREE)
        elif block == actions.CULL:
            worth = wishes.worth(s.dice - dice.die(n) + dice.die(dice.ONE))
        else:
            worth = wishes.worth(s.dice - dice.die(n // dice.FACES) + dice.die(n % dice.FACES))
            twist = block == actions.TWIST
            worth -= TWIST_WORTH if twist else s.me().price(effects.STRETCHY) * wishes.energy
        if worth > most:
            best = action
            most = worth
    return best


def _probe(s: Position, moves: list[int], k: Knobs) -> int:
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
    if me.has(effects.HEALING_RAY) and (me.in_tokyo() or me.life + me.hearts >= me.max_life()):
        fee = me.price(effects.HEALING_RAY)
        for patient in s.monsters:
            pays = patient.energy >= fee * (patient.hearts + 1)
            if pays and patient.life > 4 and actions.RAY + patient.seat in moves:
                return actions.RAY + patient.seat
    return actions.HEAL_SELF


def _copy(me: Monster, moves: list[int], k: Knobs) -> int:
    best = moves[0]
    most = 0.0 if me.copying == NO_CARD else k.keep_worths[me.copying] + 1
    for action in moves:
        if action == actions.PASS:
            continue
        card = actions.split(action)[1]
        single = me.content.cards[card].figures.keys() <= set(NO_BETTER_TWICE.split())
        worth = 0.1 if single and me.holds(card) else k.keep_worths[card]
        if worth > most:
            best = action
            most = worth
    return best


def _sell(s: Position, me: Monster) -> int:
    """Cash in a card with counters just before it runs out."""
    c = s.content
    if me.holds(c.smoke) and s.smoke_counters == 1:
        return c.cards[c.smoke].sell
    if me.holds(c.battery) and s.battery_counters <= c.battery_draw:
        return c.cards[c.battery].sell
    return actions.DONE
