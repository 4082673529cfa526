"""Players' ratings: Glicko, with a game taken as a duel against each rival.

So a better place always gains more, and those who share one are treated alike.
"""

from collections.abc import Mapping, Sequence
from math import exp, pi, sqrt
from typing import NamedTuple

from gamenight.bots import ratings as bots
from gamenight.bots.ratings import ELO
from gamenight.core.presenting.ending import Ending
from gamenight.server.tables.model import Mark, Seat, Table

PROVISIONAL = 110
"""A rating is provisional while its deviation is above this."""
DRIFT = 25
"""What each game adds to a deviation, as people get better."""
BOT_DEVIATION = 50
STAND_IN_SHARE = 0.25
"""A game is not a person's own if a bot made more than this share of their moves."""


class Skill(NamedTuple):
    rating: float = bots.START
    deviation: float = 350


class Duel(NamedTuple):
    """Against the rival in `seat`: a `score` of 1, a half or 0, or None if it is void."""

    seat: int
    score: float | None
    bot: str | None = None
    simulations: float | None = None


def marks(table: Table, seats: Sequence[int] = ()) -> list[Mark]:
    """Why the game cannot raise the rating of whoever holds the seats; with none, anybody's."""
    people = [seat for seat in table.seats if not seat.bot]
    helped = [_help(seat) for seat in [table.seats[n] for n in seats] or people]
    own = [mark for some in helped for mark in some] if all(helped) else []
    return list(dict.fromkeys([*_unrated(table), *own]))


def score(rank: int, rival: int) -> float:
    return 0.5 if rank == rival else float(rank < rival)


def duels(table: Table, ending: Ending, number: int) -> list[Duel]:
    """A finished game, as it counts for one seat; empty if that is not at all.

    Whoever resigns loses to everyone. Help voids what its seat won and all that seat's duels with
    bots, but no defeat by a person: or else a loser could void the game. For the same reason,
    a defeat by a seat counts for a host who has removed its player.
    """
    if ending.result is None or _unrated(table):
        return []
    ranks, helped, found = ending.result.ranks, _help(table.seats[number]), []
    for other, rival in enumerate(table.seats):
        own = 0.0 if number in ending.resigned else score(ranks[number], ranks[other])
        bot = None if "replaced" in rival.marks else rival.bot
        removed = "removal" in helped and "replaced" in rival.marks
        void = (helped and (own > 0 or bot)) or (own < 1 and _help(rival) and not removed)
        if other != number:
            found.append(Duel(other, None if void else own, bot, rival.simulations))
    return found if any(duel.score is not None for duel in found) else []


def after(skill: Skill, game: str, played: Sequence[Duel], people: Mapping[int, Skill]) -> Skill:
    """`people` has the rivals' skills before the game, by seat. Anyone unknown is a newcomer."""
    surprise = information = 0.0
    for duel in played:
        measured = bots.rating(game, duel.bot, duel.simulations) if duel.bot else None
        known = people.get(duel.seat, Skill())
        rival = known if measured is None else Skill(measured, BOT_DEVIATION)
        trust = 1 / sqrt(1 + 3 * (rival.deviation / ELO / pi) ** 2)
        expected = 1 / (1 + exp(trust * (rival.rating - skill.rating) / ELO))
        # A void duel goes as expected. Left out, it would change the size of the step.
        surprise += 0 if duel.score is None else trust * (duel.score - expected) / ELO
        information += trust**2 * expected * (1 - expected) / ELO**2
    weight = bots.pair_weight(len(played) + 1)
    doubt = min(skill.deviation**2 + DRIFT**2, Skill().deviation ** 2)
    variance = 1 / (1 / doubt + weight * information)
    return Skill(skill.rating + variance * weight * surprise, sqrt(variance))


def _unrated(table: Table) -> list[Mark]:
    """Whoever holds two seats is not measured by the game, and measures nobody."""
    held = [player for seat in table.seats for player in seat.players]
    return [*table.marks, "shared"] if len(held) > len(set(held)) else table.marks


def _help(seat: Seat) -> list[Mark]:
    minded = seat.stand_in_moves > STAND_IN_SHARE * seat.moves
    return [*seat.marks, "stand-in"] if minded else seat.marks
