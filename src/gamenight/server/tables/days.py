"""The days of the daily deal, which begin at midnight in the server's time zone."""

from datetime import date, datetime, time, timedelta

from gamenight.server.tables.model import Table


def today() -> date:
    return date.today()


def ends_at(day: date) -> float:
    return datetime.combine(day + timedelta(1), time()).timestamp()


def is_sealed(table: Table) -> bool:
    """Whether others may still play its deal. Only its player sees it, and nobody its record."""
    return table.daily is not None and table.daily >= today()
