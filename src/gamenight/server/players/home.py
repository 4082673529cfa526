"""What a player's own pages show: their tables, and their record."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from math import inf

import sqlalchemy as sa
from msgspec import json

from gamenight.bots import ratings as bots
from gamenight.bots.ladder import HARD, LADDER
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
                "match": bots.match(game, history[-1]["rating"] if history else None),
                "levels": _by_level(game, (row.duels for row in rated)),
                "history": history[-HISTORY_POINTS:],
                "rivals": [
                    {"id": id_, "name": name, "played": both, "ahead": ahead, "behind": behind}
                    for of, id_, name, both, ahead, behind in rivalries
                    if of == game
                ],
            }
        )
    return {"games": games}


def _by_level(game: str, stored: Iterable[str]) -> list[wire.LevelTally]:
    """The weakest first. Against several bots of one level, a game goes by most of them."""
    leads = defaultdict[str, list[float]](list)
    for duels in stored:
        lead = defaultdict[str, float](float)
        for duel in json.decode(duels, type=list[ratings.Duel]):
            if duel.bot and duel.score is not None:
                lead[LADDER[-1] if duel.bot in HARD else duel.bot] += duel.score - 0.5
        for bot, margin in lead.items():
            leads[bot].append(margin)
    rated = bots.levels(game)
    return [
        {
            "bot": bot,
            "played": len(leads[bot]),
            "ahead": sum(margin > 0 for margin in leads[bot]),
            "behind": sum(margin < 0 for margin in leads[bot]),
        }
        for bot in sorted(leads, key=lambda bot: (rated.get(bot, inf), bot))
    ]
