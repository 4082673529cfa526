"""Works every rating out again, from the results and their tables, by today's rules for ratings."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import exp, sqrt
from typing import Any

import sqlalchemy as sa
from alembic import op

from gamenight.core.errors import GameError
from gamenight.core.game import load
from gamenight.server.players import ratings
from gamenight.server.players.ratings import Duel, Skill
from gamenight.server.storage.results import figures
from gamenight.server.storage.tables import parse
from gamenight.server.tables import ending
from gamenight.server.tables.model import new_id

revision = "4"
down_revision = "3"

Row = dict[str, Any]
Old = tuple[float, float]
"""A skill as release 0.2.0 had it: Plackett-Luce's mu and sigma."""
_NEWCOMER: Old = (25, 25 / 3)
_RIVALS: dict[str | None, Old] = {
    "random": (9, 1),
    "easy": (17, 1),
    "normal": (25, 1),
    "hard": (33, 1),
    None: _NEWCOMER,
}
_MOST_SEATS = 6


def upgrade() -> None:
    op.execute("ALTER TABLE results RENAME COLUMN mu TO rating")
    op.execute("ALTER TABLE results RENAME COLUMN sigma TO deviation")
    op.execute("ALTER TABLE results ADD COLUMN duels TEXT")
    connection, stored = op.get_bind(), defaultdict[str, list[Row]](list)
    results = sa.Table("results", sa.MetaData(), autoload_with=connection)
    for row in connection.execute(results.select()).mappings():
        stored[row["table_id"]].append(dict(row))
    games = [game for rows in stored.values() for game in _with_duels(connection, rows)]
    _rate(sorted(games, key=lambda rows: min(row["finished_at"] for row in rows)))
    connection.execute(results.delete())
    for rows in games:
        kept = [{column.name: row.get(column.name) for column in results.c} for row in rows]
        connection.execute(results.insert(), kept)


def _with_duels(connection: sa.Connection, rows: list[Row]) -> Iterator[list[Row]]:
    """One table's rows as one game; or as two, if a rematch took the id of a deleted one."""
    query = sa.text("SELECT document, state, updated_at FROM tables WHERE id = :id")
    found = connection.execute(query, {"id": rows[0]["table_id"]}).first()
    try:
        table = parse(found.document) if found else None
        over = found and table and table.status == "over"
        end = ending.of(table, load(table.game).from_json(found.state)) if over else None  # type: ignore[arg-type, union-attr]
    except GameError:  # it is damaged, or its game is not installed
        table = None
    if found is None or table is None:
        yield rows
        return
    result = end.result if end else None
    if not result or any(
        row["rank"] != result.ranks[row["seat"]]
        or row["score"] not in (None, result.scores[row["seat"]])
        for row in rows
    ):
        deleted = new_id()
        yield [row | {"table_id": deleted} for row in rows]
        again = {"finished_at": found.updated_at, "score": None, "rating": None, "uncounted": True}
        rows = [
            row | again | figures(table, end, row["player_id"])
            for row in rows
            if end and result and row["player_id"] in table.players()
        ]
    if end and rows:
        had_help = any(seat.marks for seat in table.seats)
        for row in rows:
            # With no rating and no cause for that, the seat was adopted after the game.
            rated = row["owner"] and (row["rating"] is not None or had_help or "uncounted" in row)
            row["against"] = ratings.duels(table, end, row["seat"]) if rated else []
        yield rows


def _rate(games: Sequence[list[Row]]) -> None:
    skills, old = defaultdict[tuple[str, str], Skill](Skill), dict[tuple[str, str], Old]()
    for rows in games:
        keys = [(row["player_id"], row["game"]) for row in rows]
        if "against" not in rows[0] and (rated := [r for r in rows if r["rating"] is not None]):
            _infer(rated, [old.get((r["player_id"], r["game"]), _NEWCOMER) for r in rated])
        if "against" not in rows[0]:  # a seat with several players counts once, for the newest
            newest_last = sorted(rows, key=lambda r: (r["player_id"], r["game"]) not in skills)
            owners = {row["seat"]: row for row in newest_last}
            for row in rows:
                row["owner"] = owners[row["seat"]] is row
        people = {r["seat"]: skills[key] for r, key in zip(rows, keys, strict=True) if r["owner"]}
        for row, key in zip(rows, keys, strict=True):
            if row["rating"] is not None:
                old[key] = row["rating"], row["deviation"]
            row |= {"rating": None, "deviation": None}
            if duels := row.get("against"):
                skills[key] = ratings.after(skills[key], row["game"], duels, people)
                row |= {**skills[key]._asdict(), "duels": json.dumps(duels)}


def _infer(rows: list[Row], before: list[Old]) -> None:
    """With the table gone, the other seats are those that best explain the old ratings."""
    known, seats = [row["rank"] for row in rows], [row["seat"] for row in rows]
    taken = {rank + tied for rank in known for tied in range(known.count(rank))}
    fewest = max(2, *taken, max(seats) + 1)

    def others(count: int, tied: bool) -> list[int]:
        free = [place for place in range(1, count + 1) if place not in taken]
        return [1 if tied and place < min(known) else place for place in free]

    def misfit(guess: tuple[int, str | None, bool]) -> float:
        count, level, tied = guess
        ranks = [*known, *others(count, tied)]
        skills = [*before, *[_RIVALS[level]] * (len(ranks) - len(before))]
        after = (_plackett_luce(skills, ranks, at) for at in range(len(rows)))
        return sum(
            abs(mu - row["rating"]) + abs(sigma - row["deviation"])
            for (mu, sigma), row in zip(after, rows, strict=True)
        )

    counts = range(fewest, max(fewest, _MOST_SEATS) + 1)
    count, level, tied = min(product(counts, _RIVALS, (False, True)), key=misfit)
    empty = [seat for seat in range(count) if seat not in seats]
    field = list(zip([*seats, *empty], [*known, *others(count, tied)], strict=False))
    for row in rows:
        own = row["rank"]
        resigned = row["score"] is None and own > 1
        row["against"] = [
            Duel(
                seat, 0 if resigned else ratings.score(own, rank), level if seat in empty else None
            )
            for seat, rank in field
            if seat != row["seat"]
        ]


def _plackett_luce(skills: Sequence[Old], ranks: Sequence[int], at: int) -> Old:
    """Weng and Lin's update for one seat, with the constants of release 0.2.0."""
    variances = [sigma**2 + (25 / 300) ** 2 for _, sigma in skills]
    scale = sqrt(sum(variances) + len(skills) * (25 / 6) ** 2)
    odds = [exp(mu / scale) for mu, _ in skills]
    move = shrink = 0.0
    for seat, rank in enumerate(ranks):
        if rank <= ranks[at]:
            share = odds[at] / sum(o for o, r in zip(odds, ranks, strict=True) if r >= rank)
            move += ((seat == at) - share) / ranks.count(rank)
            shrink += share * (1 - share) / ranks.count(rank)
    own = variances[at]
    kept = max(1 - shrink * (sqrt(own) / scale) ** 3, 0.0001)
    return skills[at][0] + move * own / scale, sqrt(own * kept)
