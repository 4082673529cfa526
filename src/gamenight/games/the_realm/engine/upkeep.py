"""The calendar, and what happens by itself at the start of a month (RM-16 to RM-24)."""

from typing import Final

from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import PASSIVE, WORKED

MOST_NEWCOMERS: Final = 1000  # RM-84


def date(s: Position) -> tuple[int, int]:
    """The year, and the month within it."""
    return (s.month - 1) // s.content.year + 1, (s.month - 1) % s.content.year + 1


def months_to_new_year(s: Position) -> int:
    return s.content.year - (s.month - 1) % s.content.year


def months_to_anniversary(s: Position, holding: Holding) -> int:
    return s.content.year - (s.month - holding.month) % s.content.year


def boost(s: Position, p: Player) -> int:
    """The Villagers that a new year would bring now."""
    c = s.content
    if p.villagers < c.boost_threshold:
        return 0
    return min(MOST_NEWCOMERS, (c.boost_per_thousand * p.population() + 500) // 1000)


def begin_month(s: Position) -> None:
    s.month += 1
    if s.month % s.content.year == 1:
        if s.listener:
            s.tell("new-year", year=date(s)[0])
        for p in s.seats:
            newcomers = boost(s, p)
            p.villagers += newcomers
            p.boosted += newcomers
            if s.listener and p.villagers < s.content.boost_threshold:
                s.tell("no-boost", p.seat, threshold=s.content.boost_threshold)
            elif s.listener:
                s.tell("boost", p.seat, villagers=newcomers)
    for p in s.seats:
        for holding in p.holdings:
            if holding.how == WORKED and _is_due(s, holding):
                site, gain = holding.site, s.content.kinds[holding.site].yearly
                p.villagers += gain
                if s.listener:
                    s.tell("harvest", p.seat, site=site, cell=s.land.sites[site], villagers=gain)
    for p in s.seats:
        for at in range(len(p.holdings)):
            if p.holdings[at].how == PASSIVE and _is_due(s, p.holdings[at]):
                _honour(s, p, at)


def _is_due(s: Position, holding: Holding) -> bool:
    return (s.month - holding.month) % s.content.year == 0


def _honour(s: Position, p: Player, at: int) -> None:
    ally = p.holdings[at]
    rise, points = s.content.rise(p.resources()), s.content.kinds[ally.site].yearly
    p.score += points
    p.holdings = p.holdings.copy()
    p.holdings[at] = Holding(ally.site, PASSIVE, ally.month, ally.growth + rise)
    if s.listener:
        cell = s.land.sites[ally.site]
        s.tell("anniversary", p.seat, site=ally.site, cell=cell, growth=rise, points=points)
