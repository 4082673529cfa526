"""What a player's dice could roughly bring."""

from typing import final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.dice import COLOURED, total
from gamenight.games.kingsburg.engine.influence import TOKEN_PIPS, doors_of, may_boost
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.strategy.evaluation import Evaluation
from gamenight.sdk import bit, next_subset


@final
class BestSplit:
    """The best split of a player's free dice, with perhaps a token but no other help."""

    def __init__(self, evaluation: Evaluation, s: Position, p: Province) -> None:
        self.p = p
        self._evaluation = evaluation
        vacant: i64 = doors_of(s, p) & s.content.doors & ~s.occupied
        self.worth, self.advisors = self._best(p.free, vacant, may_boost(s, p))

    def _best(self, free: i64, vacant: i64, token: bool) -> tuple[float, i64]:
        most = 0.0
        best: i64 = 0
        if free & COLOURED == 0:
            return most, best
        lowest = free & -free
        others = free & ~lowest
        if vacant >> total(self.p.dice, lowest) & 1 == 0:
            most, best = self._best(others, vacant, token)
        company: i64 = 0
        while True:
            pips = total(self.p.dice, lowest | company)
            for spent in range(i64(2) if token else i64(1)):
                advisor = pips + TOKEN_PIPS * spent
                if vacant >> advisor & 1 != 0:
                    left = vacant & ~bit(advisor)
                    worth, advisors = self._best(others & ~company, left, token and spent == 0)
                    worth += self._evaluation.gift(advisor) - self._evaluation.token * float(spent)
                    if worth > most:
                        most, best = worth, advisors | bit(advisor)
            company = next_subset(company, others)
            if company == 0:
                return most, best
