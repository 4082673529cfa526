"""What a player's own pages show: their tables, and their record."""

from itertools import groupby

import sqlalchemy as sa

from gamenight.bots import ratings as bots
from gamenight.core.errors import GameError
from gamenight.server import pictures, wire
from gamenight.server.players import ratings
from gamenight.server.players.standing import Urgency, standing
from gamenight.server.storage import places, results
from gamenight.server.storage.places import Cursor
from gamenight.server.storage.tables import parse
from gamenight.server.tables import forgetting

HISTORY_POINTS = 200


def tables(
    connection: sa.Connection, player: str, hidden: bool, after: Cursor | None, size: int
) -> tuple[list[wire.ListedTable], Cursor | None]:
    """A page, the most urgent first and then the latest; and where the next one starts."""
    rows = places.page(connection, player, hidden, after, size + 1)
    finished = results.of_tables(connection, player, [row.table_id for row in rows])
    listed: list[wire.ListedTable] = []
    for row in rows[:size]:
        try:
            table = parse(row.document)
        except GameError:  # its own page says that it is damaged
            continue
        urgency, calls = standing(table, player)
        listed.append(
            {
                "id": table.id,
                "game": table.game,
                "status": table.status,
                "your_turn": "turn" in calls,
                "invited": urgency == Urgency.INVITED,
                "asks": sorted(calls),
                "seats": [pictures.seat_info(seat) for seat in table.seats],
                "yours": table.seats_of(player),
                "to_act": [number for number, seat in enumerate(table.seats) if seat.prompt],
                "host": table.host,
                "won": finished[table.id].won if table.id in finished else None,
                "only_yours": forgetting.is_only_theirs(table, player),
                "marks": ratings.marks(table, table.seats_of(player)),
                "updated_at": row.updated_at,
            }
        )
    return listed, Cursor(*rows[size - 1][:3]) if len(rows) > size else None


def stats(connection: sa.Connection, player: str) -> wire.Stats:
    rivalries = results.head_to_head(connection, player)
    games: list[wire.GameStats] = []
    for game, group in groupby(results.history(connection, player), lambda row: row.game):
        played = list(group)
        rated = [row for row in played if row.rating is not None]
        history: list[wire.RatingPoint] = [
            {"at": row.finished_at, "rating": round(row.rating)} for row in rated
        ]
        games.append(
            {
                "game": game,
                "played": len(played),
                "won": sum(row.won for row in played),
                "rated": len(history),
                "best_score": max((r.score for r in played if r.score is not None), default=None),
                "rating": history[-1]["rating"] if history else None,
                "deviation": round(rated[-1].deviation) if rated else None,
                "provisional": not rated or rated[-1].deviation > ratings.PROVISIONAL,
                "bots": bots.levels(game),
                "history": history[-HISTORY_POINTS:],
                "rivals": [
                    {"id": id_, "name": name, "played": both, "ahead": ahead, "behind": behind}
                    for of, id_, name, both, ahead, behind in rivalries
                    if of == game
                ],
            }
        )
    return {"games": games}
