"""What the coach counts in play-outs."""

from gamenight.core.presenting.forecast import Forecast, Measure
from gamenight.core.rules.bits import members
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked
from gamenight.games.the_realm.presenter.notation import xy

MONTHS = 6


def forecast(now: Position, seat: int) -> Forecast:
    when, then = f"within {MONTHS} months", f"in {MONTHS} months"

    def me(s: Position) -> Player:
        return s.seats[seat]

    def rival(s: Position) -> Player:
        return s.seats[1 - seat]

    def races(site: int) -> list[Measure]:
        name = f"the {now.content.kinds[site].name} ({xy(now.land.sites[site])})"
        return [
            Measure(f"{when} you take {name}", lambda s: _holds(me(s), site)),
            Measure(f"{when} your rival takes {name}", lambda s: _holds(rival(s), site), False),
        ]

    measures = [
        *(measure for site in members(now.unclaimed) for measure in races(site)),
        Measure(f"{when} you have won", lambda s: s.is_over and seat in s.result().winners),
        Measure(f"{then} your road is blocked", lambda s: is_blocked(me(s)), good=False),
        Measure(f"{then} your rival's road is blocked", lambda s: is_blocked(rival(s))),
    ]
    totals = [
        Measure(f"{then} you have # points", lambda s: me(s).score),
        Measure(f"{then} your rival has # points", lambda s: rival(s).score, good=False),
        Measure(f"{then} you hold # sites", lambda s: len(me(s).holdings)),
        Measure(f"{then} you have # people", lambda s: me(s).population()),
    ]
    return Forecast(lambda s: s.month >= now.month + MONTHS, measures, totals)


def _holds(p: Player, site: int) -> bool:
    return any(holding.site == site for holding in p.holdings)
