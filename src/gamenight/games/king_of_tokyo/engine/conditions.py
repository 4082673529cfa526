"""What an ability asks of the table: its conditions, targets and count, and the numbers that
lasting abilities change (KT-99, KT-100).

The dice are passed in as `hand`, so that bots and previews can ask about dice not yet rolled.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.dice import CLAW, FACES, count, die
from gamenight.games.king_of_tokyo.engine.limits import MOST_AMOUNT
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import ALWAYS, NOBODY, NONE, OWNER, Term, size, value_of

_VP: Final = v.MEASURES.index("vp")
_ENERGY: Final = v.MEASURES.index("energy")
_LIFE: Final = v.MEASURES.index("life")


def times_for(s: Position, owner: Monster, power: Power, hand: int, amount: int) -> int:
    """How often its amounts apply now; `NONE` if a condition fails.

    `amount` is the moment's own: the size of a hit, or 1 if the card bought is a keep card.
    """
    claws = claw_count(s, owner, hand) if power.needs_claws else 0
    return _times(s, owner, power, counting(s, hand), claws, amount)


def counting(s: Position, hand: int) -> int:
    """The active monster's dice with any frozen die, and without the numb face (KT-222, KT-223)."""
    extras = s.extras
    if extras is None or extras.settled:
        return hand
    if extras.ice != NONE:
        hand += die(extras.ice)
    return hand if extras.numb == NONE else hand - count(hand, extras.numb) * die(extras.numb)


def _times(s: Position, owner: Monster, power: Power, hand: int, claws: int, amount: int) -> int:
    ability = power.ability
    for condition in ability.conditions:
        if not _holds(s, owner, condition, hand, claws, amount):
            return NONE
    if ability.count == NONE or ability.count == v.PER_THEIR_ENERGY:
        return 1
    return ability.times(_counted(s, owner, power, hand, claws, amount))


def times_on(target: Monster, power: Power, times: int) -> int:
    """The same, for one target."""
    ability = power.ability
    return ability.times(target.energy) if ability.count == v.PER_THEIR_ENERGY else times


def _holds(s: Position, me: Monster, condition: Term, hand: int, claws: int, amount: int) -> bool:
    n = condition.n
    match condition.word:
        case v.IN_TOKYO:
            return me.in_tokyo() == (n == 1)
        case v.OWN_TURN:
            return (me.seat == s.active) == (n == 1)
        case v.FEWEST:
            return _stands_out(s, me, n, -1)
        case v.MOST:
            return _stands_out(s, me, n, 1)
        case v.VP_AT_LEAST:
            return me.vp >= n
        case v.VP_AT_MOST:
            return me.vp <= n
        case v.ENERGY_AT_LEAST:
            return me.energy >= n
        case v.ENERGY_AT_MOST:
            return me.energy <= n
        case v.LIFE_AT_LEAST:
            return me.life >= n
        case v.LIFE_AT_MOST:
            return me.life <= n
        case v.HARMLESS:  # KT-59
            return s.did_harm != (n == 1)
        case v.HIT_OF:
            return amount == n
        case v.HIT_AT_LEAST:
            return amount >= n
        case v.HIT_AT_MOST:
            return amount <= n
        case v.SMASHED:
            return s.smashed >> me.seat & 1 == n
        case v.KEEP_CARD:
            return amount == n
    if condition.word >= v.SHOWED:
        return _has_happened(s, me, condition)
    return _dice_show(condition, hand, claws)


def _has_happened(s: Position, me: Monster, condition: Term) -> bool:
    extras, wanted = s.more(), condition.n == 1
    match condition.word:
        case v.SHOWED:
            return condition.n & ~extras.showed == 0
        case v.THREATENED:
            return (in_reach(s, s.me(), me) and claw_count(s, s.me(), s.dice) > 0) == wanted
        case v.WAS_HURT:
            return (extras.gear[me.seat].lost > 0) == wanted
        case v.HARMED:
            return extras.harmers >> me.seat & 1 == condition.n
        case v.WOUNDED_TOKYO:
            return (extras.wounded_in_tokyo != 0) == wanted
    return (extras.left != 0) == wanted


def note_faces(s: Position) -> None:
    """KT-407."""
    extras = s.more()
    faces = _faces_with(counting(s, s.dice), claw_count(s, s.me(), s.dice), 1)
    if size(faces) > size(extras.showed):
        extras.showed = faces


def _dice_show(condition: Term, hand: int, claws: int) -> bool:
    n = condition.n
    match condition.word:
        case v.CLAWS_AT_LEAST:
            return claws >= n
        case v.TRIPLE:
            return _shown(hand, claws, n) >= 3
        case v.LACKS:
            return _shown(hand, claws, n) == 0
        case v.ALIKE:
            return _faces_with(hand, claws, n) != 0
    return n & ~_faces_with(hand, claws, 1) == 0


def _faces_with(hand: i64, claws: i64, least: i64) -> int:
    """A bit for each that so many dice show."""
    faces: i64 = 0
    for face in range(i64(FACES)):
        if (claws if face == CLAW else count(hand, face)) >= least:
            faces |= 1 << face
    return faces


def _shown(hand: int, claws: int, face: int) -> int:
    """KT-23: added claws are as good as rolled ones."""
    return claws if face == CLAW else int(count(hand, face))


def _measure(monster: Monster, measure: int) -> int:
    if measure == _VP:
        return monster.vp
    if measure == _ENERGY:
        return monster.energy
    return monster.life if measure == _LIFE else len(monster.cards.held)


def _stands_out(s: Position, me: Monster, measure: int, sign: int) -> bool:
    mine = sign * _measure(me, measure)
    for other in s.monsters:
        if other is not me and other.alive() and sign * _measure(other, measure) >= mine:
            return False
    return True


def _counted(s: Position, me: Monster, power: Power, hand: int, claws: int, amount: int) -> int:
    match power.ability.count:
        case v.PER_ENERGY:
            return me.energy
        case v.PER_VP:
            return me.vp
        case v.PER_MISSING_LIFE:
            return max(0, me.max_life() - me.life)
        case v.PER_CARD:
            return len(me.cards.held)
        case v.PER_COUNTER:
            return me.cards.counters(power.carrier)
        case v.PER_RIVAL:
            return s.living() - 1
        case v.PER_DIE:
            return count(hand, value_of(power.ability.count_details, v.FACE))
        case v.PER_LIFE_LOST:
            return s.gear(me).lost
        case v.PER_SET:
            return size(_faces_with(hand, claws, value_of(power.ability.count_details, v.AMOUNT)))
    return amount


def is_target(s: Position, owner: Monster, power: Power, rival: int, m: Monster) -> bool:
    """`rival` is the seat that the moment is about."""
    if not m.alive():
        return False
    if m is owner or power.who == OWNER:
        return m is owner and power.who in (OWNER, v.EVERYONE)
    match power.who:
        case v.NEIGHBOURS:
            return m is s.neighbour(owner.seat, 1) or m is s.neighbour(owner.seat, -1)
        case v.RIVALS_IN_TOKYO:
            return m.in_tokyo()
        case v.RIVALS_OUTSIDE:
            return not m.in_tokyo()
        case v.RIVALS_AHEAD:
            return m.vp > owner.vp
        case v.ATTACKER | v.THAT_RIVAL:
            return m.seat == rival
        case v.THAT_RIVAL_AHEAD:
            return m.seat == rival and m.vp > owner.vp
    return True


def may_differ(m: Monster, word: i64) -> bool:
    """False if no card can be changing this number for the monster."""
    return (m.cards.numbers | m.content.shared_numbers) >> word & 1 == 1


def number(s: Position, m: Monster, word: i64) -> int:
    """The sum of the changes to one of its numbers."""
    return _changed(s, m, word, 0, NONE) if may_differ(m, word) else 0


def allows(s: Position, m: Monster, switch: i64) -> bool:
    return may_differ(m, switch) and _changed(s, m, switch, 0, NONE) > 0


def price(s: Position, buyer: Monster, card: int) -> int:
    return max(0, s.content.cards[card].cost - number(s, buyer, v.DISCOUNT))  # KT-32


def in_reach(s: Position, me: Monster, other: Monster) -> bool:
    """KT-24: whether the monster's smash targets the other."""
    if other is me or not other.alive():
        return False
    return me.in_tokyo() != other.in_tokyo() or allows(s, me, v.REACH_ALL)


def claw_total(s: Position, me: Monster, hand: int) -> int:
    """What they smash for (KT-216, KT-306)."""
    claws = claw_count(s, me, hand)
    if s.extras is not None:
        claws *= 2 if allows(s, me, v.DOUBLE_CLAWS) else 1
        claws *= 2 if allows(s, me, v.DOUBLE_DICE) else 1
    return claws


def claw_count(s: Position, me: Monster, hand: int) -> int:
    """KT-23: the abilities that ask about claws see those that all the others have added."""
    claws = 0
    if me.seat == s.active:
        claws = s.added_claws
        extras = s.extras
        if extras is not None:
            hand = counting(s, hand)
            claws += 0 if extras.wild == NONE else s.content.modules.wild_claws[extras.wild]
    claws += int(count(hand, CLAW))
    if not may_differ(me, v.MORE_CLAWS):
        return claws
    claws = max(0, claws + _changed(s, me, v.MORE_CLAWS, hand, NONE))
    return max(0, claws + _changed(s, me, v.MORE_CLAWS, hand, claws))


def _changed(s: Position, m: Monster, word: i64, hand: int, claws: int) -> int:
    """By the abilities that ask about claws if `claws` is given, and else by the others."""
    total = 0
    owners = s.monsters if m.content.shared_numbers >> word & 1 else [m]
    for owner in owners:
        if owner.cards.anyones_numbers >> word & 1 == 0:
            continue
        for power in owner.cards.powers:
            if power.when != ALWAYS or power.needs_claws != (claws != NONE):
                continue
            n = value_of(power.ability.changes, word)
            if n == 0 or not is_target(s, owner, power, NOBODY, m):
                continue
            times = _times(s, owner, power, hand, claws, 0)
            n *= 0 if times == NONE else times_on(m, power, times)
            if word != v.HEART_FEE:
                total += n
            elif n > 0:
                total = n if total == 0 else min(total, n)
    return max(-MOST_AMOUNT, min(total, MOST_AMOUNT))
