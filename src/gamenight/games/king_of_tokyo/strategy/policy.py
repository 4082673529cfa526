"""A quick move for every kind of decision: by a network, but for a few small ones."""

from typing import final

from gamenight.games.king_of_tokyo.engine import actions, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import number
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy import picking
from gamenight.games.king_of_tokyo.strategy.defending import Shielder, Yielder
from gamenight.games.king_of_tokyo.strategy.keeping import Keeper
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.owning import Copier, Seller
from gamenight.games.king_of_tokyo.strategy.priors import Priors
from gamenight.games.king_of_tokyo.strategy.profiles import Worths
from gamenight.games.king_of_tokyo.strategy.shopping import Shopper
from gamenight.games.king_of_tokyo.strategy.using import best_use, rerolled, use_worth, usual_moves
from gamenight.sdk import NONE, Choice, Dial, Rng


@final
class Policy:
    """Untrained, it follows the rules of thumb alone."""

    def __init__(self, dial: Dial, worths: Worths) -> None:
        self.knobs = Knobs(dial, worths.content)
        self.shopper = Shopper(dial.network("buy"), self.knobs, worths)
        self.keeper = Keeper(dial.network("keep"), self.knobs, self.shopper)
        self.yielder = Yielder(dial.network("yield"), self.knobs, worths)
        self.shielder = Shielder(dial.network("fly"), worths)
        self.copier = Copier(dial.network("mimic"), worths)
        self.seller = Seller(dial.network("sell"), worths)

    def choose(self, s: Position, seat: int, rng: Rng) -> int:
        if s.extras is not None and s.asked in picking.PICKS:
            return picking.pick(s, seat, self.shopper, rng)
        choice = self.weigh(s, seat)
        action = self.by_rule(s, seat) if choice is None else choice.pick(rng)
        return action if s.extras is None else self.with_extras(s, action)

    def with_extras(self, s: Position, action: int) -> int:
        """The networks know neither the berserk die nor what else can be done in step 4."""
        if s.asked == steps.BUYING and action in (actions.DONE, actions.SWEEP):
            return picking.before_leaving(s, action, self.shopper)
        return picking.with_wild(s, action) if s.asked == steps.ROLLING else action

    def by_rule(self, s: Position, seat: int) -> int:
        moves = s.moves(seat)
        if s.asked == steps.SURVIVING:
            return moves[1]
        invented = self.invented(s, seat)
        if invented != NONE:
            return invented
        if s.asked in (steps.USING, steps.DEFENDING, steps.PLAYING):
            return actions.PASS
        if s.asked in picking.PICKS:
            return picking.pick(s, seat, self.shopper, None)
        if s.asked in (steps.NAMING, steps.GIVING):
            return picking.name_or_give(s, moves)
        if s.asked == steps.PROBING:
            return _probe(s, moves, self.knobs)
        if s.asked == steps.HEALING:
            return _heart(s, s.monsters[seat], moves)
        return moves[-1]  # another turn, claws first

    def invented(self, s: Position, seat: int) -> int:
        """The move of an invented ability that comes before any other, or `NONE`."""
        if s.moves(seat)[-1] < s.content.first_use:
            return NONE
        return best_use(s, s.monsters[seat], self.knobs)

    def weigh(self, s: Position, seat: int) -> Choice | None:
        """The moves worth making, scored, if a network decides this."""
        monster = s.monsters[seat]
        if self.invented(s, seat) != NONE:
            return None
        moves = usual_moves(s, seat)
        match s.asked:
            case steps.ROLLING:
                return self.keeper.rolls(s, moves)
            case steps.BUYING | steps.SNATCHING:
                return self.shopper.weigh(s, monster, moves)
            case steps.YIELDING | steps.ESCAPING:
                return self.yielder.weigh(s, monster)
            case steps.MODIFYING:
                return self.keeper.changes(s, moves)
            case steps.RECOPYING | steps.COPYING:
                return self.copier.weigh(s, monster, moves)
            case steps.DEFENDING if actions.SHIELD in moves:
                return self.shielder.weigh(s, monster)
            case steps.SELLING:
                return self.seller.weigh(s, monster, moves)
        return None


def _probe(s: Position, moves: list[int], k: Knobs) -> int:
    priors = Priors(s, k)
    best = actions.PASS
    least = priors.worth(s.dice) - k.probe_risk
    if s.pending[0].power.is_novel:
        least += use_worth(s, s.pending[0], k)
    for action in moves[1:]:
        worth = rerolled(priors, s.dice, action - actions.PROBE)
        if worth < least:
            best = action
            least = worth
    return best


def _heart(s: Position, me: Monster, moves: list[int]) -> int:
    if actions.CURE_POISON in moves:
        return actions.CURE_POISON
    if actions.CURE_SHRINK in moves and me.life + me.hearts > 3:
        return actions.CURE_SHRINK
    fee = number(s, me, v.HEART_FEE)
    if fee > 0 and (me.in_tokyo() or me.life + me.hearts >= me.max_life()):
        for patient in s.monsters:
            pays = patient.energy >= fee * (patient.hearts + 1)
            if pays and patient.life > 4 and actions.RAY + patient.seat in moves:
                return actions.RAY + patient.seat
    return actions.HEAL_SELF
