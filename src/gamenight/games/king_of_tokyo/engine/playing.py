"""When evolutions are played, and what may be done at any time (KT-205 to KT-210).

Whether a monster is asked rests on `could_play`, which knows only what everyone knows. Its
moves then come from its real hand.
"""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.choices import can_pay, moves_of, offered
from gamenight.games.king_of_tokyo.engine.effects import settle
from gamenight.games.king_of_tokyo.engine.harm import is_deadly
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.scoring import champion
from gamenight.games.king_of_tokyo.engine.triggers import may_hold
from gamenight.sdk import NOBODY, NONE, OWNER, value_of

ONLY_PASS: Final = [actions.PASS]


def allows_plays(decision: int) -> bool:
    own_turn = decision in (steps.ROLLING, steps.MODIFYING, steps.BUYING)
    return own_turn or decision in (steps.YIELDING, steps.DEFENDING, steps.PLAYING)


def _fits(s: Position, m: Monster, power: Power, decision: int) -> bool:
    """KT-207, KT-209, KT-210."""
    when = power.when
    match decision:
        case steps.ROLLING:
            out = when == v.OUT_OF_ROLLS and s.rolls_left == 0
            return out or when in (v.ANY_TIME, v.ROLLING)
        case steps.MODIFYING:
            return when == v.ROLLED
        case steps.BUYING:
            return when in (v.ANY_TIME, v.BUYING)
        case steps.YIELDING:
            return when == v.ANY_TIME
        case steps.DEFENDING:
            return when == v.HIT or (when == v.ANY_TIME and _heals(power) and is_deadly(s, m))
    return when == s.pending[0].power.when and (when != v.ANY_TIME or power.who != OWNER)


def _heals(power: Power) -> bool:
    harmless = power.who == OWNER and power.action == NONE and power.hit == 0
    return harmless and value_of(power.ability.gain, v.LIFE) > 0


def _plays(s: Position, m: Monster, cards: list[int], decision: int) -> list[Pending]:
    found: list[Pending] = []
    rival, amount = s.attacker if decision == steps.DEFENDING else NOBODY, m.incoming
    if decision == steps.PLAYING:
        rival, amount = s.pending[0].rival, s.pending[0].times
    for card in cards:
        for way in s.content.cards[card].ways:
            if _fits(s, m, way, decision):
                offer = offered(s, m, way, rival, amount)
                if offer is not None and (not way.changes_a_die() or len(moves_of(s, offer)) > 0):
                    found.append(offer)
    return found


def could_play(s: Position, m: Monster, decision: int) -> bool:
    """KT-208."""
    gear = s.gear(m)
    if len(gear.hand) == 0 or s.out_of_moves():
        return False
    return len(_plays(s, m, gear.hand, decision)) > 0 or len(_plays(s, m, gear.deck, decision)) > 0


def open_offers(s: Position, m: Monster, decision: int) -> list[Pending]:
    """What lies face up and may be used at any time, if that includes this decision."""
    found: list[Pending] = []
    if decision not in (steps.PLAYING, steps.MODIFYING) and not s.out_of_moves():
        for power in m.cards.at_any_time:
            if can_pay(s, m, power) and _fits(s, m, power, decision):
                offer = offered(s, m, power, NOBODY, 0)
                if offer is not None:
                    found.append(offer)
    return found


def has_a_say(s: Position, m: Monster, decision: int) -> bool:
    """Whether it must be asked, though the decision has no other choice to it."""
    return could_play(s, m, decision) or len(open_offers(s, m, decision)) > 0


def further_offers(s: Position, m: Monster) -> list[Pending]:
    """Those that the present decision has besides its own."""
    if not allows_plays(s.asked) or s.out_of_moves():
        return []
    found, hand = open_offers(s, m, s.asked), s.gear(m).hand
    return found if len(hand) == 0 else found + _plays(s, m, hand, s.asked)


def open_window(s: Position) -> None:
    """The first in line stands for a hand. It stays there until its owner passes."""
    settle(s)
    owner = s.monsters[s.pending[0].seat]
    too_late = s.pending[0].power.when == v.ANY_TIME and champion(s) in (NOBODY, owner.seat)
    if not too_late and could_play(s, owner, steps.PLAYING):
        s.ask(owner, steps.PLAYING, ONLY_PASS)
    else:
        s.take_pending()


def last_call(s: Position) -> None:
    """KT-210."""
    leader = champion(s)
    if leader == NOBODY or s.more().winner != NOBODY:
        return
    for places in range(s.players):
        monster = s.after(places)
        if monster.seat != leader and may_hold(s, monster, v.ANY_TIME):
            call = s.content.cards[-1].powers[0]
            s.pending = [*s.pending, Pending(call, monster.seat, NOBODY, 0)]
