"""What the coach counts in play-outs."""

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.destiny import is_last_year
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import LOSS, NOTHING, WIN, WINTER
from gamenight.games.kingsburg.presenter.wording import thing_name
from gamenight.sdk import AMOUNT, Forecast, Measure


def _from_abilities(p: Province) -> int:
    return p.vp_embassy + p.vp_town_hall + p.vp_cathedral - p.vp_lost


def forecast(now: Position, seat: int) -> Forecast:
    """Up to the end of the next battle that is still to be fought."""
    years = now.year if is_last_year(now) else now.content.years
    year = min(now.year + (now.phase == WINTER), years)
    last = year == years
    winter = "this" if year == now.year else "next"
    end = "game" if last else winter

    def me(s: Position) -> Province:
        return s.provinces[seat]

    def having(b: Building) -> Measure:
        return Measure(
            say("measure-building", end=end, building=thing_name(b)),
            lambda s: me(s).built & b.bit != 0,
        )

    def best_rival(s: Position) -> int:
        return max(p.vp for p in s.provinces if p.seat != seat)

    measures = [
        Measure(say("measure-lose", winter=winter), lambda s: me(s).outcome == LOSS, good=False),
        Measure(say("measure-win", winter=winter), lambda s: me(s).outcome == WIN),
        Measure(say("measure-ruin", winter=winter), lambda s: me(s).ruin != NOTHING, False),
        Measure(say("measure-buildings", end=end, amount=AMOUNT), lambda s: me(s).buildings),
        *(
            having(b)
            for b in now.content.buildings
            if not (me(now).built | me(now).annex.barred) & b.bit
        ),
    ]
    if now.content.asks or now.content.takes_vp:
        text = say("measure-abilities", end=end, amount=AMOUNT)
        measures.append(Measure(text, lambda s: _from_abilities(me(s))))
    totals = [
        Measure(say("measure-vp", end=end, amount=AMOUNT), lambda s: me(s).vp),
        Measure(say("measure-rival", end=end, amount=AMOUNT), best_rival, good=False),
    ]
    if not last:
        totals.append(
            Measure(say("measure-goods", year=year + 1, amount=AMOUNT), lambda s: me(s).goods())
        )
    return Forecast(lambda s: s.year > year, measures, totals)
