"""The decisions that only the modules have: by what `reading.py` makes of each choice."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, steps, tasks
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import price
from gamenight.games.king_of_tokyo.engine.deeds import fee
from gamenight.games.king_of_tokyo.engine.dice import CLAW, THREE
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.rolling import has_wild
from gamenight.games.king_of_tokyo.engine.scoring import goal
from gamenight.games.king_of_tokyo.strategy.reading import thing_worth
from gamenight.games.king_of_tokyo.strategy.shopping import Shopper
from gamenight.games.king_of_tokyo.strategy.standing import Standing
from gamenight.sdk import Rng

PICKS: Final = (steps.CHOOSING, steps.DRESSING, steps.EVOLVING, steps.CLAIMING, steps.PICKING)
DOUBT: Final = 5.0
"""In VP. A reading is rough, so choices that are closer than this are sometimes made either way."""


def pick(s: Position, seat: int, shopper: Shopper, rng: Rng | None) -> int:
    best, most = actions.PASS, -1e9
    for action in s.moves(seat):
        worth = 0.0
        if action != actions.PASS:
            worth = _worth(s, s.monsters[seat], s.content.split(action)[1], shopper)
            if rng is not None and s.asked != steps.PICKING:
                worth += DOUBT * rng.below(100) / 100
        if worth > most:
            best, most = action, worth
    return best


def _worth(s: Position, me: Monster, n: int, shopper: Shopper) -> float:
    if s.asked == steps.CHOOSING:
        return 0.0
    if s.asked != steps.PICKING:
        return thing_worth(s.content.cards[n])
    at = Standing(s, me)
    saved = price(s, me, n) - fee(s, me, tasks.current(s).power, n)
    return shopper.profit(s, me, n, at) + saved * shopper.thrift(at)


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
