"""King of Tokyo's bots.

`easy` and `normal` follow rules of thumb. `hard` plans its rerolls, and whether to yield in a
duel, by expectimax; its other decisions go to the general search.
"""

from math import exp
from typing import Final, cast, final

from gamenight.core.formats.weights import Weights
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Advice, Budget, Dial, Strategy
from gamenight.games.king_of_tokyo.engine import actions, effects, steps
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.dice import FACES, count, die
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.features import FEATURES, Tally, assess
from gamenight.games.king_of_tokyo.strategy.knobs import BEGINNER, Knobs
from gamenight.games.king_of_tokyo.strategy.planner import PASS_COST, Planner
from gamenight.games.king_of_tokyo.strategy.policy import choose, keep_action
from gamenight.games.king_of_tokyo.strategy.shopping import is_suicide, keep_worth
from gamenight.games.king_of_tokyo.strategy.wishes import Wishes


@final
class TokyoStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial, worths = Dial(tuned), [keep_worth(card) for card in content.cards]
        self._seasoned = Knobs(dial, worths)
        self._beginner = Knobs(Dial(Weights({}, BEGINNER)), worths)
        cards = {card.id + "_card" * (card.id in FEATURES): 0.0 for card in content.keeps}
        super().__init__(tuned, FEATURES | cards, dial.starts)
        self.expand_after = 0  # the dice scatter play-outs too widely for a tree to fill

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self._beginner)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self._seasoned)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self._seasoned)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        m = s.monsters[seat]
        favourite = choose(s, seat, self._seasoned)
        moves = s.moves(seat)
        second_life = m.has(effects.IT_HAS_A_CHILD)
        if m.incoming >= m.life and not second_life and s.asked != steps.JETTING:
            return [favourite]
        if (
            s.asked == steps.BUYING
            and (m.vp >= s.content.winning_vp or s.living() == 1)
            and m.poison == 0
        ):
            return [favourite]
        if s.asked == steps.ROLLING and s.rolls_left > 0:
            moves = self._near_keeps(s)
        elif s.asked in (steps.BUYING, steps.SNATCHING) and not second_life:
            moves = [a for a in moves if a < actions.BUY or not is_suicide(m, actions.split(a)[1])]
        return [favourite, *[action for action in moves if action != favourite]]

    def _near_keeps(self, s: Position) -> list[int]:
        """Stopping, and the policy's dice with its mind changed about one face."""
        kept = Wishes(s, self._seasoned).keepers(s.dice, s.rolls_left)
        near = {actions.STOP}
        for face in range(FACES):
            change = -count(kept, face) if count(kept, face) > 0 else count(s.dice, face)
            near.add(keep_action(s.dice, kept + change * die(face)))
        return sorted(near)

    def stage(self, state: State) -> int:
        return cast(Position, state).turn

    def horizon(self, state: State) -> int:
        return cast(Position, state).living() + 1

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        tally = Tally(self.weights, self._seasoned.keep_worths, True)
        assess(s, s.monsters[seat], tally)
        return tally.items

    def evaluate(self, state: State) -> list[float]:
        """The usual softmax, without listing the many features that are 0."""
        s = cast(Position, state)
        odds: list[float] = []
        total = 1e-30
        for monster in s.monsters:
            tally = Tally(self.weights, self._seasoned.keep_worths, False)
            assess(s, monster, tally)
            share = exp(min(tally.total, 200.0)) if monster.alive() else 0.0
            odds.append(share)
            total += share
        return [share / total for share in odds]

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        if 0 < budget.simulations < PASS_COST:
            return None
        if s.asked == steps.ROLLING and s.rolls_left > 0:
            return Planner(self, self._seasoned, budget, rng).rerolls(s)
        if s.asked in (steps.YIELDING, steps.JETTING) and s.living() == 2:
            return Planner(self, self._seasoned, budget, rng).duel_choice(s, seat)
        return None


STRATEGY: Final = TokyoStrategy
