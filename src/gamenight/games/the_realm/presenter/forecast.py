"""What the coach counts in play-outs."""

from functools import partial

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked
from gamenight.games.the_realm.presenter.catalog import the_kind
from gamenight.games.the_realm.presenter.notation import xy
from gamenight.sdk import AMOUNT, Forecast, Measure, members

MONTHS = 6


def forecast(now: Position, seat: int) -> Forecast:
    clause = partial(say, months=MONTHS)
    amount = partial(clause, amount=AMOUNT)

    def me(s: Position) -> Player:
        return s.seats[seat]

    def rival(s: Position) -> Player:
        return s.seats[1 - seat]

    def races(site: int) -> list[Measure]:
        where = {"site": the_kind(now.content.kinds[site]), "cell": xy(now.land.sites[site])}
        return [
            Measure(clause("measure-take", **where), lambda s: _holds(me(s), site)),
            Measure(
                clause("measure-rival-takes", **where), lambda s: _holds(rival(s), site), False
            ),
        ]

    measures = [
        *(measure for site in members(now.unclaimed) for measure in races(site)),
        Measure(clause("measure-won"), lambda s: s.is_over and seat in s.result().winners),
        Measure(clause("measure-blocked"), lambda s: is_blocked(me(s)), good=False),
        Measure(clause("measure-rival-blocked"), lambda s: is_blocked(rival(s))),
    ]
    totals = [
        Measure(amount("measure-points"), lambda s: me(s).score),
        Measure(amount("measure-rival-points"), lambda s: rival(s).score, good=False),
        Measure(amount("measure-sites"), lambda s: len(me(s).holdings)),
        Measure(amount("measure-people"), lambda s: me(s).population()),
    ]
    return Forecast(lambda s: s.month >= now.month + MONTHS, measures, totals)


def _holds(p: Player, site: int) -> bool:
    return any(holding.site == site for holding in p.holdings)
