"""What the coach counts in play-outs."""

from gamenight.core.presenting.forecast import Forecast, Measure
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import BATTLE, LOSS, NOTHING, WIN


def forecast(now: Position, seat: int) -> Forecast:
    """Up to the end of the next battle that is still to be fought."""
    year = min(now.year + (now.task == BATTLE), now.content.years)
    last = year == now.content.years
    end = "the game" if last else "the year" if year == now.year else "next year"
    battle = "this winter's battle" if year == now.year else "next winter's battle"

    def me(s: Position) -> Province:
        return s.provinces[seat]

    def having(b: Building) -> Measure:
        return Measure(f"you end {end} with the {b.name}", lambda s: me(s).built & b.bit != 0)

    def best_rival(s: Position) -> int:
        return max(p.vp for p in s.provinces if p.seat != seat)

    measures = [
        Measure(f"you lose {battle}", lambda s: me(s).outcome == LOSS, good=False),
        Measure(f"you win {battle}", lambda s: me(s).outcome == WIN),
        Measure(f"{battle} destroys a building of yours", lambda s: me(s).ruin != NOTHING, False),
        Measure(f"you end {end} with # buildings", lambda s: me(s).buildings),
        *(having(b) for b in now.content.buildings if not me(now).built & b.bit),
    ]
    totals = [
        Measure(f"you end {end} with # VP", lambda s: me(s).vp),
        Measure(f"the leading rival ends {end} with # VP", best_rival, good=False),
    ]
    if not last:
        totals.append(Measure(f"you start year {year + 1} with # goods", lambda s: me(s).goods()))
    return Forecast(lambda s: s.year > year, measures, totals)
