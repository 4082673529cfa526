"""The daily deal: one game, one seed and one bot for everyone, once."""

import hmac
from datetime import date

import sqlalchemy as sa

from gamenight.core.game import Game, load
from gamenight.core.installed import built_in_ids
from gamenight.server.club import wire
from gamenight.server.players.accounts import Player
from gamenight.server.storage import dailies, tables
from gamenight.server.tables import days, points, seating
from gamenight.server.tables.model import Draft, Seat

RIVAL = "normal"
"""It does not think by the clock, so a busy server gives the same game as an idle one."""


def game_of(day: date) -> Game:
    ids = built_in_ids()
    return load(ids[day.toordinal() % len(ids)])


def lay_table(day: date, secret: str, player: Player, now: float) -> Draft:
    """Solo where the game has that, and else a duel."""
    game = game_of(day)
    seats = [Seat(player.name, players=[player.id])]
    seats += [Seat(bot=RIVAL) for _ in range(game.players[0] - 1)]
    seed = int.from_bytes(hmac.digest(secret.encode(), f"deal {day}".encode(), "sha256")[:16])
    return seating.lay_table(game, {}, seats, now, seed=str(seed), hints=False, daily=day)


def page(connection: sa.Connection, day: date, player: str) -> wire.Daily:
    game, rows = game_of(day), dailies.results(connection, day)
    tried = dailies.of(connection, day, player)
    stored = tables.fetch(connection, tried.table_id) if tried else None
    ranks = points.ranks([(row.won, row.margin, row.score) for row in rows])
    return {
        "day": day.isoformat(),
        "game": game.id,
        "solo": game.players[0] == 1,
        "ends_at": days.ends_at(day),
        "tried": tried is not None,
        "table": tried.table_id if stored else None,
        "finished": bool(tried) and (not stored or tables.parse(stored.document).status == "over"),
        "streak": dailies.streak(connection, days.today(), player),
        "results": [
            {
                "id": row.player_id,
                "name": row.name,
                "rank": rank,
                "won": row.won,
                "margin": row.margin,
                "score": row.score,
                "streak": row.streak,
            }
            for row, rank in zip(rows, ranks, strict=True)
        ],
    }
