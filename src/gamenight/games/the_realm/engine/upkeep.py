"""The calendar, and what happens by itself at the start of a month (RM-16 to RM-24)."""

from __future__ import annotations

from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.tables import BOOST_THRESHOLD, KINDS, PASSIVE, WORKED, YEAR


def date(month: int) -> tuple[int, int]:
    """The year, and the month within it."""
    return (month - 1) // YEAR + 1, (month - 1) % YEAR + 1


def months_to_new_year(month: int) -> int:
    return YEAR - (month - 1) % YEAR


def months_to_anniversary(holding: Holding, month: int) -> int:
    return YEAR - (month - holding.month) % YEAR


def boost(p: Player) -> int:
    """The Villagers that a new year would bring now."""
    return (3 * p.population() + 20) // 40 if p.villagers >= BOOST_THRESHOLD else 0


def begin_month(s: Position) -> None:
    s.month += 1
    if s.month % YEAR == 1:
        s.tell("new-year")
        for p in s.seats:
            newcomers = boost(p)
            p.villagers += newcomers
            p.boosted += newcomers
            s.tell("boost" if newcomers > 0 else "no-boost", p.seat, newcomers)
    for p in s.seats:
        for holding in p.holdings:
            if holding.how == WORKED and _is_due(s, holding):
                p.villagers += KINDS[holding.site].yearly
                s.tell("harvest", p.seat, holding.site)
    for p in s.seats:
        for at in range(len(p.holdings)):
            if p.holdings[at].how == PASSIVE and _is_due(s, p.holdings[at]):
                _honour(s, p, at)


def _is_due(s: Position, holding: Holding) -> bool:
    return (s.month - holding.month) % YEAR == 0


def _honour(s: Position, p: Player, at: int) -> None:
    ally = p.holdings[at]
    rise = 1 + p.resources()
    p.score += KINDS[ally.site].yearly
    p.holdings = p.holdings.copy()
    p.holdings[at] = Holding(ally.site, PASSIVE, ally.month, ally.growth + rise)
    s.tell("anniversary", p.seat, ally.site, rise)
