"""Whether to use an invented ability now, by what it would do to this table, in VP."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, choices, flow, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import claw_total, in_reach, times_on
from gamenight.games.king_of_tokyo.engine.dice import FACES, ONE, TWO, count, die
from gamenight.games.king_of_tokyo.engine.effects import targets
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.harm import full_hit, is_deadly
from gamenight.games.king_of_tokyo.engine.limits import MOST_COUNTERS, MOST_EXTRA_TURNS
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.tokyo import vacancy
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.priors import WIN, Priors, life_worth, vp_worth
from gamenight.games.king_of_tokyo.strategy.reading import ACTIONS, RESOURCES, thing_worth
from gamenight.sdk import NONE, value_of

WORTHWHILE: Final = 0.05
PLENTY: Final = 30
"""More energy, claws or tokens than this are worth nothing, so that a free ability is let go."""
A_CARD: Final = 1.5
A_COUNTER: Final = 0.3


def best_use(s: Position, me: Monster, k: Knobs) -> int:
    """The best move of an invented ability, or `NONE` if none is worth making."""
    best, most = NONE, WORTHWHILE
    for offer in flow.offers(s, me):
        if offer.power.move < s.content.first_use:
            continue
        worth = use_worth(s, offer, k)
        for action in choices.moves_of(s, offer):
            total = worth + _die_worth(s, me, offer.power, action, k)
            if total > most:
                best, most = action, total
    return best


def rerolled(priors: Priors, hand: int, face: int) -> float:
    total = 0.0
    for to in range(FACES):
        total += priors.worth(hand - die(face) + die(to))
    return total / FACES


def _die_worth(s: Position, me: Monster, power: Power, action: int, k: Knobs) -> float:
    if not power.changes_a_die():
        return 0.0
    priors = Priors(s, k)
    face, to = power.faces_of(action)
    if to == NONE:
        gain = rerolled(priors, s.dice, face) - priors.worth(s.dice)
    else:
        gain = priors.worth(choices.changed(s.dice, power, face, to)) - priors.worth(s.dice)
    return gain if me.seat == s.active else -gain


def use_worth(s: Position, offer: Pending, k: Knobs) -> float:
    """Less its price, and apart from any change to a die."""
    me, power = s.monsters[offer.seat], offer.power
    ability = power.ability
    total = -A_CARD * value_of(ability.lose, v.THIS_CARD)
    if power.from_hand and power.action != v.PLAY:
        total -= k.better_day
    for term in ability.pay:
        total += (
            A_COUNTER * -term.n if term.word == v.COUNTERS else _worth(s, me, term.word, -term.n, k)
        )
    if me.cards.counters(power.carrier) < MOST_COUNTERS // 2:
        more = value_of(ability.gain, v.COUNTERS) - value_of(ability.lose, v.COUNTERS)
        total += A_COUNTER * more * offer.times
    for target in targets(s, offer):
        times, theirs = times_on(target, power, offer.times), _deed(s, target, power, k)
        for term in ability.gain:
            gained = _worth(s, target, term.word, term.n * times, k)
            at_others = term.word == v.CLAWS and target is not me and not in_reach(s, target, me)
            theirs += -gained * min(1, Priors(s, k).targets) if at_others else gained
        for term in ability.lose:
            safe = term.word == v.LIFE and target.flying
            theirs += 0.0 if safe else _worth(s, target, term.word, -term.n * times, k)
        for term in ability.steal:
            taken = min(term.n * times, target.vp if term.word == v.VP else target.energy)
            theirs += _worth(s, target, term.word, -taken, k)
            total += _worth(s, me, term.word, taken, k)
        total += theirs if target is me else -theirs / max(1, s.living() - 1)
    return total


def _worth(s: Position, m: Monster, resource: int, n: int, k: Knobs) -> float:
    """To a monster, of so many more, or fewer."""
    match resource:
        case v.VP:
            goal = s.content.winning_vp
            change = min(max(0, m.vp + n), goal) - min(m.vp, goal)
            crowned = int(m.vp + n >= goal) - int(m.vp >= goal)
            return change * vp_worth(m, k) + WIN * crowned
        case v.ENERGY:
            return RESOURCES[resource] * _within_plenty(m.energy, n)
        case v.LIFE:
            return _life(s, m, n, k)
        case v.POISON | v.SHRINK:
            tokens = m.poison if resource == v.POISON else m.shrink
            return RESOURCES[resource] * _within_plenty(tokens, n)
        case v.CLAWS:
            return max(0.1, Priors(s, k).claw) * _within_plenty(claw_total(s, m, s.dice), n)
        case v.CULTISTS:
            return k.cultist * _within_plenty(s.gear(m).cultists, n)
        case v.ROLLS:
            return min(n, 2) * _another_roll(s, k)
    return 0.0


def _within_plenty(has: int, n: int) -> int:
    return min(max(0, has + n), PLENTY) - min(has, PLENTY)


def _life(s: Position, m: Monster, n: int, k: Knobs) -> float:
    if n > 0 and m.incoming > 0 and s.extras is not None and is_deadly(s, m):
        return WIN  # there is nothing left to save up for
    if n > 0:
        return sum([life_worth(m.life + each, k) for each in range(life_gain(s, m, n))], 0.0)
    if -n >= m.life - m.incoming:
        return -WIN if n < 0 else 0.0
    return -sum([life_worth(m.life - each - 1, k) for each in range(-n)], 0.0)


def _another_roll(s: Position, k: Knobs) -> float:
    """It is worth more the poorer the dice are."""
    usual = RESOURCES[v.ROLLS]
    if s.asked != steps.ROLLING:
        return usual
    lacking = 6 * k.reroll - Priors(s, k).worth(s.dice)
    return max(usual, lacking / 2) if s.rolls_left == 0 and lacking > 0 else 0.0


def _deed(s: Position, m: Monster, power: Power, k: Knobs) -> float:
    weak = m.life <= 4
    match power.action:
        case v.BLOCK | v.SHIELD | v.ROLL_TO_BLOCK:
            if m.incoming == 0:
                return 0.0 if m.flying or m.seat == s.active else life_worth(m.life - 1, k)
            share = 1 / FACES if power.action == v.ROLL_TO_BLOCK else 1.0
            return share * _relief(s, m, min(power.amount or m.incoming, m.incoming), k)
        case v.SEIZE_TOKYO | v.ENTER_TOKYO:
            if power.action == v.ENTER_TOKYO and vacancy(s) == OUTSIDE:
                return 0.0
            if power.when == v.VACANCY and m.life > 7:
                return float(s.content.entry_vp + s.content.holding_vp) / 1.5
            return 0.0 if m.in_tokyo() else -1.0 if weak else ACTIONS[v.SEIZE_TOKYO]
        case v.LEAVE_TOKYO:
            return 0.0 if not m.in_tokyo() else 2.0 if weak else -1.0
        case v.EXTRA_TURN:
            return k.extra_turn if len(s.extra_turns) < MOST_EXTRA_TURNS else 0.0
        case v.SHORTER_TURN:
            return ACTIONS[power.action] * (1 - s.freeze_penalty / 4.0)
        case v.SWEEP_MARKET:
            return ACTIONS[power.action] if s.buy_actions == 0 and m.energy > 4 else 0.0
        case v.DRAW_ENERGY:
            return _worth(s, m, v.ENERGY, min(power.amount, m.cards.counters(power.carrier)), k)
    return _extra_deed(s, m, power, k) if power.action >= v.TURN_DICE else 0.0


def _extra_deed(s: Position, m: Monster, power: Power, k: Knobs) -> float:
    usual = ACTIONS[power.action]
    match power.action:
        case v.TURN_DICE:
            return 0.0
        case v.ABSORB:
            return life_worth(max(0, m.life - m.incoming), k)
        case v.FLEE:
            return _relief(s, m, m.incoming, k) - (0.0 if m.life <= 6 else 1.0)
        case v.SPARE:
            return _relief_from(m.life - claw_total(s, s.me(), s.dice), power.amount, k)
        case v.FORCE_YIELD:
            return usual if s.me().life > 5 else -usual
        case v.TAKE_PLACE:
            return usual if m.life > 6 else -usual
        case v.WAGER:
            return usual if m.life > 6 and Priors(s, k).targets > 0 else 0.0
        case v.FORFEIT:
            return _worth(s, m, v.VP, -m.vp, k)
        case v.RENT_CARD:
            return usual if s.buy_actions < 2 else 0.0
        case v.FREEZE_DIE:
            return usual if count(s.dice, ONE) + count(s.dice, TWO) > 0 else 0.0
        case v.PLAY:
            return _play(s, m, power, k)
    return usual


def _play(s: Position, m: Monster, power: Power, k: Knobs) -> float:
    """Of laying an evolution face up now."""
    card = s.content.cards[power.card]
    for each in card.powers:
        if each.action == v.FORFEIT and m.life < 4 + m.vp:
            return 0.0
        if value_of(each.ability.changes, v.SMASH_DAMAGE) > 0 and power.when == v.FINAL_DICE:
            return thing_worth(card) * Priors(s, k).targets
    return thing_worth(card)


def _relief(s: Position, m: Monster, blocked: int, k: Knobs) -> float:
    return _relief_from(m.life - full_hit(s, m), blocked, k)


def _relief_from(left: int, blocked: int, k: Knobs) -> float:
    if left <= 0:
        return WIN if left + blocked > 0 else float(blocked)
    return sum([life_worth(left + each, k) for each in range(blocked)], 0.0)


def usual_moves(s: Position, seat: int) -> list[int]:
    """Those that are not an invented ability's."""
    moves = s.moves(seat)
    if moves[-1] < s.content.first_use:
        return moves
    return [action for action in moves if action < s.content.first_use]


def price_of(monster: Monster, move: int) -> int:
    """The lowest, in energy, of one of the usual moves; 0 if it has no such ability."""
    power = monster.cards.cheapest(move)
    return 0 if power is None else power.price


def has_reserve(monster: Monster) -> bool:
    """It can spend energy on staying alive."""
    return price_of(monster, actions.SHIELD) + price_of(monster, actions.SURVIVE) > 0
