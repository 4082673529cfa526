"""A quick move for every kind of decision: by a network, but for a few small ones."""

from typing import final

from gamenight.games.king_of_tokyo.engine import actions, dice, effects, steps
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.cards import Worths
from gamenight.games.king_of_tokyo.strategy.defending import Flyer, Yielder
from gamenight.games.king_of_tokyo.strategy.keeping import Keeper
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.owning import Mimic, Seller
from gamenight.games.king_of_tokyo.strategy.shopping import Shopper
from gamenight.games.king_of_tokyo.strategy.wishes import Wishes
from gamenight.sdk import Choice, Dial, Rng


@final
class Policy:
    """Untrained, it follows the rules of thumb alone."""

    def __init__(self, dial: Dial, worths: Worths) -> None:
        self.knobs = Knobs(dial)
        self.shopper = Shopper(dial.network("buy"), self.knobs, worths)
        self.keeper = Keeper(dial.network("keep"), self.knobs, self.shopper)
        self.yielder = Yielder(dial.network("yield"), self.knobs)
        self.flyer = Flyer(dial.network("fly"))
        self.mimic = Mimic(dial.network("mimic"), worths)
        self.seller = Seller(dial.network("sell"), worths)

    def choose(self, s: Position, seat: int, rng: Rng) -> int:
        choice = self.weigh(s, seat)
        return self.by_rule(s, seat) if choice is None else choice.pick(rng)

    def by_rule(self, s: Position, seat: int) -> int:
        moves = s.moves(seat)
        if s.asked == steps.PROBING:
            return _probe(s, moves, self.knobs)
        if s.asked == steps.HEALING:
            return _heart(s, s.monsters[seat], moves)
        return moves[-1]  # survive, freeze time, claws first

    def weigh(self, s: Position, seat: int) -> Choice | None:
        """The moves worth making, scored, if a network decides this."""
        monster = s.monsters[seat]
        moves = s.moves(seat)
        match s.asked:
            case steps.ROLLING:
                return self.keeper.rolls(s, moves)
            case steps.BUYING | steps.SNATCHING:
                return self.shopper.weigh(s, monster, moves)
            case steps.YIELDING | steps.JETTING:
                return self.yielder.weigh(s, monster)
            case steps.MODIFYING:
                return self.keeper.changes(s, moves)
            case steps.MOVE_MIMIC | steps.COPYING:
                return self.mimic.weigh(s, monster, moves)
            case steps.FLYING:
                return self.flyer.weigh(s, monster)
            case steps.SELLING:
                return self.seller.weigh(s, monster, moves)
        return None


def _rerolled(wishes: Wishes, hand: int, face: int) -> float:
    total = 0.0
    for to in range(dice.FACES):
        total += wishes.worth(hand - dice.die(face) + dice.die(to))
    return total / dice.FACES


def _probe(s: Position, moves: list[int], k: Knobs) -> int:
    wishes = Wishes(s, k)
    best = actions.PASS
    least = wishes.worth(s.dice) - k.probe_risk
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
