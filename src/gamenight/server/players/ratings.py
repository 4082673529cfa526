"""Ratings: openskill's Plackett-Luce model, on a scale that the bots' levels pin down."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamenight.server.tables.model import Mark, Table


class Skill(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return round(1000 + 25 * (self.mu - Skill().mu))


BOTS = {
    level: Skill(Skill().mu + 8 * steps, 1.0)
    for level, steps in {"random": -2, "easy": -1, "normal": 0, "hard": 1}.items()
}
"""The scale's definition: `normal` is 1000, and 200 more means winning four games of five."""


def marks(table: Table) -> list[Mark]:
    """Why the game is unrated. Whoever holds two seats, or half of one, is not measured by it."""
    held = [player for seat in table.seats for player in seat.players]
    shared = len(held) > len(set(held)) or any(len(seat.players) > 1 for seat in table.seats)
    return [*table.marks, "shared"] if shared else table.marks


def after(table: Table, ranks: Sequence[int], known: Mapping[str, Skill]) -> dict[str, Skill]:
    """Each player's skill after a finished game; nobody's, if it is unrated."""
    if marks(table) or len(table.seats) < 2:
        return {}
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    before = [
        known.get(seat.players[0], Skill()) if seat.players else BOTS.get(seat.bot or "", Skill())
        for seat in table.seats
    ]
    rated = model.rate([[model.rating(*skill)] for skill in before], ranks=list(ranks))
    return {
        player: Skill(now.mu, now.sigma)
        for seat, [now] in zip(table.seats, rated, strict=True)
        for player in seat.players
    }
