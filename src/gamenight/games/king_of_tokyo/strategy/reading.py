"""What an invented ability is worth in a usual game, in VP, from its words alone."""

from math import exp
from typing import Final

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import PERMANENT, Card
from gamenight.games.king_of_tokyo.engine.dice import CLAW
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import ALWAYS, LIMITS, NO_LIMIT, NONE, OWNER, Term, value_of

TURNS: Final = 6.0
"""Those that a monster has after an early purchase."""
MOST_WORTH: Final = 40.0
DECISIVE: Final = 20.0
"""No one use is worth more, and one that is worth so much is needed only once."""

RESOURCES: Final = {
    v.VP: 1.0,
    v.ENERGY: 0.55,
    v.LIFE: 0.8,
    v.POISON: -1.6,
    v.SHRINK: -1.4,
    v.ROLLS: 0.9,
    v.CLAWS: 0.8,
    v.COUNTERS: 0.0,
    v.THIS_CARD: 0.0,
    v.CULTISTS: 1.1,
}
ACTIONS: Final = {
    v.REROLL_DIE: 0.5,
    v.TURN_DIE: 1.4,
    v.BLOCK: 1.6,
    v.ROLL_TO_BLOCK: 0.3,
    v.SHIELD: 1.0,
    v.REVIVE: 12.0,
    v.SEIZE_TOKYO: 1.0,
    v.ENTER_TOKYO: 0.4,
    v.LEAVE_TOKYO: -0.3,
    v.EXTRA_TURN: 4.0,
    v.SHORTER_TURN: 3.0,
    v.SWEEP_MARKET: 0.2,
    v.DRAW_ENERGY: 1.0,
    v.COPY_CARD: 1.0,
    v.TURN_DICE: 3.0,
    v.ABSORB: 1.2,
    v.FLEE: 2.0,
    v.SPARE: 1.6,
    v.ROLL_TO_HIT: -0.6,
    v.TARGET: -0.2,
    v.NUMB: -2.0,
    v.FORCE_YIELD: -0.8,
    v.TAKE_PLACE: 1.0,
    v.WAGER: 1.4,
    v.END_TURN: -3.0,
    v.FORFEIT: -8.0,
    v.START_OVER: 60.0,
    v.WIN: 40.0,
    v.PLAY: 0.0,
    v.COPY_EVOLUTION: 3.0,
    v.FIND_CARD: 3.0,
    v.PICK_CARD: 4.5,
    v.RENT_CARD: 0.15,
    v.SALVAGE: 0.4,
    v.TRIBUTE: -2.0,
    v.FREEZE_DIE: 0.9,
}
_NUMBERS: Final = {
    v.MORE_DICE: 6.5,
    v.MORE_ROLLS: 4.5,
    v.MORE_CLAWS: 6.0,
    v.DISCOUNT: 1.5,
    v.ENERGY_GAIN: 2.5,
    v.HEALING: 2.0,
    v.LIFE_LIMIT: 0.7,
    v.REACH_ALL: 4.0,
    v.ESCAPE: 4.0,
    v.STORE: 0.0,
    v.KEPT: 0.0,
    v.GOAL: -1.0,
    v.SINGLE_ROLL: -9.0,
    v.DOUBLE_DICE: 20.0,
    v.DOUBLE_CLAWS: 10.0,
    v.ENERGY_DICE: 4.0,
    v.HEART_DICE: 3.0,
    v.PINNED: -3.0,
    v.UNDYING: 4.0,
    v.ANY_DAMAGE: 5.5,
    v.SMASH_DAMAGE: 5.0,
    v.HEAVY_DAMAGE: 3.0,
    v.TARGET_DAMAGE: 3.0,
}
_OFTEN: Final = {
    v.RIVAL_TURN_START: 2.5,
    v.RIVAL_ROLLED: 2.5,
    v.RIVAL_TURN_END: 2.5,
    v.SMASH: 0.75,
    v.WOUND: 1.0,
    v.HIT: 0.9,
    v.HURT: 0.8,
    v.HEAL: 0.35,
    v.DEADLY_HIT: 0.15,
    v.FALL: 0.07,
    v.RIVAL_FALL: 0.15,
    v.STAY: 0.2,
    v.YIELD: 0.3,
    v.REPLACED: 0.3,
    v.ENTER: 0.35,
    v.RIVAL_ENTER: 0.8,
    v.BUY: 0.3,
    v.RIVAL_BUY: 0.8,
    v.SWEEP: 0.1,
    v.AIM: 0.5,
    v.WOUND_TOKYO: 0.5,
    v.HARM_TOKYO: 0.5,
    v.LEAVE: 0.3,
    v.VACANCY: 0.4,
    v.ANY_TURN_END: 3.0,
}
"""How often a moment comes in a round, where that is not once."""
_OFTEN_IN_A_DUEL: Final = _OFTEN | {
    v.RIVAL_TURN_START: 1.0,
    v.RIVAL_ROLLED: 1.0,
    v.RIVAL_TURN_END: 1.0,
    v.ANY_TURN_END: 2.0,
    v.RIVAL_ENTER: 0.35,
    v.RIVAL_BUY: 0.3,
    v.RIVAL_FALL: 0.0,
    v.VACANCY: 0.0,
}
_IN_A_DUEL: Final = RESOURCES | {v.VP: 0.5, v.LIFE: 1.3, v.CLAWS: 1.3, v.POISON: -2.6}
"""Most duels end in a knock-out."""
_RIVALS_TURN: Final = (
    *(v.RIVAL_TURN_START, v.RIVAL_ROLLED, v.RIVAL_ENTER, v.RIVAL_BUY, v.RIVAL_TURN_END),
    *(v.HIT, v.DEADLY_HIT, v.HURT, v.FALL, v.STAY, v.YIELD, v.REPLACED, v.LEAVE, v.VACANCY),
)
"""The moments that come on a rival's turn, as a rule. All but a few others come on one's own."""
_PLACES: Final = {v.STAY: 1, v.ENTER: 1, v.REPLACED: 0, v.VACANCY: 0, v.AIM: 0, v.WOUND_TOKYO: 0}
"""The moments at which the owner is sure to be in Tokyo, or out of it."""
_MORE_CLAWS: Final = (v.MORE_DICE, v.MORE_ROLLS, v.MORE_CLAWS, v.DOUBLE_CLAWS)
_COUNTS: Final = {v.PER_ENERGY: 4, v.PER_THEIR_ENERGY: 4, v.PER_VP: 8, v.PER_MISSING_LIFE: 3}


def thing_worth(card: Card) -> float:
    """Of all that an evolution or a tile does, however long it lasts."""
    if len(card.ways) > 0 and not card.keep:
        return max(
            [_one_use(way) * (_OFTEN[v.FALL] if way.when == v.FALL else 1) for way in card.ways]
        )
    lasting = lasting_worth(card.powers, card.counters, False)
    return worth_at_once(card) + lasting / (1 if card.lasts == PERMANENT else TURNS)


def worth_at_once(card: Card) -> float:
    return sum([_one_use(power) for power in card.powers if power.when == v.BOUGHT], 0.0)


def is_a_weapon(card: Card) -> bool:
    """It helps to knock a rival out, which counts for more in a duel."""
    for power in card.powers:
        if power.to == CLAW or (power.hit > 0 and power.who != OWNER):
            return True
        for change in power.ability.changes:
            if change.word >= v.ANY_DAMAGE or change.word in _MORE_CLAWS:
                return power.who == OWNER
    return False


def lasting_worth(powers: list[Power], counters: int, duel: bool) -> float:
    """Of those that outlast the purchase, with the whole game to play."""
    life = 1.0
    for power in powers:
        if not power.is_choice and value_of(power.ability.lose, v.THIS_CARD):
            life = min(life, 1 / max(1.0, _occasions(power, duel)))
    total = sum([_worth(power, counters, life, duel) for power in powers], 0.0)
    return max(-MOST_WORTH, min(total, MOST_WORTH))


def _worth(power: Power, counters: int, life: float, duel: bool) -> float:
    """On a card that lasts for this share of the game."""
    if power.when == ALWAYS:
        return life * _chance(power) * _times(power) * _share(power) * _changes(power)
    uses, each = _uses(power, counters, life, duel), _one_use(power, duel)
    return each * (1 - exp(-uses) if abs(each) == DECISIVE else uses)


def _changes(power: Power) -> float:
    total = 0.0
    for change in power.ability.changes:
        total += _NUMBERS.get(change.word, 1.5) * (1 if change.word == v.HEART_FEE else change.n)
    return total


def _occasions(power: Power, duel: bool) -> float:
    often = (_OFTEN_IN_A_DUEL if duel else _OFTEN).get(power.when, 1.0)
    return 0.0 if power.when == v.BOUGHT else TURNS * often * _chance(power)


def _uses(power: Power, counters: int, life: float, duel: bool) -> float:
    ability, uses = power.ability, life * _occasions(power, duel)
    if power.when in v.WINDOWS and ability.limit == NO_LIMIT:
        uses *= 1.5 if len(ability.pay) > 0 else 4.0
    if ability.limit != NO_LIMIT and LIMITS[ability.limit] != "turn":
        uses = min(uses, TURNS if LIMITS[ability.limit] == "round" else 1.0)
    if power.price > 0:
        uses = min(uses, 1.5 * TURNS / power.price)
    drawn = power.amount if power.action == v.DRAW_ENERGY else 0
    spent = drawn + value_of(ability.pay, v.COUNTERS) + value_of(ability.lose, v.COUNTERS)
    if spent > 0 and counters > 0:
        uses = min(uses, counters / spent)
    return min(uses, 1.0) if value_of(ability.lose, v.THIS_CARD) else uses


def _one_use(power: Power, duel: bool = False) -> float:
    ability = power.ability
    loot = _sum(ability.steal, duel)
    amounts = _sum(ability.gain, duel) - _sum(ability.lose, duel) - loot
    deed = 0.0 if power.action == NONE else ACTIONS[power.action]
    worth = _share(power) * (_times(power) * amounts + deed)
    worth += _times(power) * loot * (1.0 if duel or power.who >= v.ATTACKER else 1.8)
    worth = max(0.0, worth - _sum(ability.pay, duel)) if power.is_choice else worth
    return max(-DECISIVE, min(worth, DECISIVE))


def _sum(terms: list[Term], duel: bool) -> float:
    return sum([(_IN_A_DUEL if duel else RESOURCES)[term.word] * term.n for term in terms], 0.0)


def _share(power: Power) -> float:
    """Of what befalls its targets, how much is to the owner's good."""
    if power.who == OWNER:
        return 1.0
    return 0.0 if power.who == v.EVERYONE else -1.0 if power.who == v.RIVALS else -0.6


def _times(power: Power) -> float:
    ability = power.ability
    if ability.count == NONE:
        return 1.0
    times = _COUNTS.get(ability.count, 2) / ability.every
    return times if ability.most == NONE else min(times, float(ability.most))


def _chance(power: Power) -> float:
    chance = 1.0
    for condition in power.ability.conditions:
        if condition.word == v.OWN_TURN and power.when not in (ALWAYS, v.ANY_TIME, v.ANY_TURN_END):
            chance *= float(condition.n != (power.when in _RIVALS_TURN))
        elif condition.word == v.IN_TOKYO and power.when in _PLACES:
            chance *= float(condition.n == _PLACES[power.when])
        elif condition.word != v.OWN_TURN or not _is_about_own_hits(power):
            chance *= _likelihood(condition)
    return chance


def _is_about_own_hits(power: Power) -> bool:
    """Those come on its own turn anyway."""
    return any(change.word >= v.ANY_DAMAGE for change in power.ability.changes)


def _likelihood(condition: Term) -> float:
    n = condition.n
    match condition.word:
        case v.IN_TOKYO:
            return 0.3 if n else 0.7
        case v.FEWEST | v.MOST | v.TRIPLE | v.HIT_OF:
            return 0.25
        case v.WAS_HURT | v.HARMED:
            return 0.25 if n else 0.75
        case v.SHOWED:
            return 0.5 ** n.bit_count()
        case v.SHOWS:
            return 0.8 if n == 1 << CLAW else 0.65 ** n.bit_count()
        case v.ALIKE | v.CLAWS_AT_LEAST | v.HIT_AT_LEAST:
            return max(0.02, 1.1 - 0.25 * n)
        case v.VP_AT_LEAST:
            return max(0.02, 1 - n / 20)
        case v.ENERGY_AT_LEAST | v.LIFE_AT_LEAST:
            return max(0.02, 1 - n / 11)
        case v.VP_AT_MOST:
            return min(1.0, (n + 1) / 20)
        case v.ENERGY_AT_MOST | v.LIFE_AT_MOST:
            return min(1.0, (n + 1) / 11)
    return 0.5
