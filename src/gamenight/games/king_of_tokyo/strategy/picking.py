"""The decisions that only the modules have: by what `reading.py` makes of each choice."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, steps, tasks
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import Card
from gamenight.games.king_of_tokyo.engine.conditions import price
from gamenight.games.king_of_tokyo.engine.deeds import fee
from gamenight.games.king_of_tokyo.engine.dice import CLAW, THREE
from gamenight.games.king_of_tokyo.engine.flow import offers
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.rolling import has_wild
from gamenight.games.king_of_tokyo.engine.scoring import goal
from gamenight.games.king_of_tokyo.strategy.reading import is_a_weapon, thing_worth, worth_at_once
from gamenight.games.king_of_tokyo.strategy.shopping import Shopper
from gamenight.games.king_of_tokyo.strategy.standing import Standing
from gamenight.games.king_of_tokyo.strategy.using import use_worth
from gamenight.sdk import OWNER, Rng, value_of

IN_A_DUEL: Final = 2.0
BARGAIN: Final = 1.0
"""The profit for which a card is worth spending an ability on."""
PICKS: Final = (steps.CHOOSING, steps.DRESSING, steps.EVOLVING, steps.CLAIMING, steps.PICKING)


def pick(s: Position, seat: int, shopper: Shopper, rng: Rng | None) -> int:
    best, most = actions.PASS, -1e9
    for action in s.moves(seat):
        worth = 0.0
        if action != actions.PASS:
            worth = _worth(s, s.monsters[seat], s.content.split(action)[1], shopper)
            if rng is not None and s.asked != steps.PICKING:
                worth += 10 / (1 + rng.below(100))  # seldom much
        if worth > most:
            best, most = action, worth
    return best


def _worth(s: Position, me: Monster, n: int, shopper: Shopper) -> float:
    if s.asked == steps.CHOOSING:
        own = [
            _read(s, card, shopper) for card in s.content.modules.evolutions if card.monster == n
        ]
        return sum(own, 0.0) / max(1, len(own))
    if s.asked != steps.PICKING:
        return _read(s, s.content.cards[n], shopper)
    at = Standing(s, me)
    saved = price(s, me, n) - fee(s, me, tasks.current(s).power, n)
    return shopper.profit(s, me, n, at) + saved * shopper.thrift(at)


def _read(s: Position, card: Card, shopper: Shopper) -> float:
    if card.keep:
        return worth_at_once(card) + shopper.worths.of(card.number, s.living() - 1)
    return thing_worth(card) * (IN_A_DUEL if s.living() == 2 and is_a_weapon(card) else 1.0)


def before_leaving(s: Position, action: int, shopper: Shopper) -> int:
    """In place of ending step 4 or paying for a sweep: an ability that makes more of the market."""
    me, at = s.me(), Standing(s, s.me())
    for offer in offers(s, me):
        power = offer.power
        if power.move < s.content.first_use or power.price > 0:
            continue
        if power.action == v.SWEEP_MARKET and s.buy_actions < 3 and me.energy > 3:
            return power.move
        more = value_of(power.ability.gain, v.ENERGY) * offer.times if power.who == OWNER else 0
        for card in s.market:
            if me.energy < price(s, me, card) <= me.energy + more:
                worth = shopper.profit(s, me, card, at) + use_worth(s, offer, shopper.knobs)
                if worth > BARGAIN:
                    return power.move
    return action


def name_or_give(s: Position, moves: list[int]) -> int:
    """Numb the face that a rival needs most; freeze or give what is worth least."""
    if tasks.current(s).power.action != v.NUMB:
        return moves[0]
    return moves[THREE if s.me().vp + 4 >= goal(s, s.me()) else CLAW]


def with_wild(s: Position, action: int) -> int:
    """A keep or a stop, with the berserk die kept only if it shows more than is usual for it."""
    if not has_wild(s) or s.rolls_left == 0:
        return action
    m = s.content.modules
    worths = [m.wild_claws[n] + m.wild_energy[n] - 2 * m.wild_skulls[n] for n in range(6)]
    good = 6 * worths[s.more().wild] >= sum(worths)
    if action == actions.STOP and not good:
        return s.content.extra(actions.ROLL_WILD)
    is_keep = actions.KEEP <= action < actions.NUM_ACTIONS
    return s.content.extra(actions.HOLD, action - actions.KEEP) if is_keep and good else action
