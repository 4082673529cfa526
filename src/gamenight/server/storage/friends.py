"""Who has played with whom. Only those whose seats they were count, so each person shows once."""

from collections.abc import Iterable
from itertools import permutations

import sqlalchemy as sa

from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import friends, players
from gamenight.server.tables.model import Table
from gamenight.server.tables.names import as_seen


def follow(connection: sa.Connection, table: Table, before: Table | None) -> None:
    met, had_met = _playing_together(table), _playing_together(before)
    for lost, back in sorted(came_back(table) - came_back(before)):
        _recognise(connection, met - {lost, back}, lost, back)
    ended = table.status == "over" and before and before.status != "over"
    if met <= had_met and not ended:  # at the end too: a friend goes with the one that they became
        return
    for one, other in permutations(sorted(names(connection, met)), 2):
        add_for(connection, friends, one, {"friend_id": other})
    if not had_met:  # whoever was thought lost is still about
        theirs = sa.and_(friends.c.player_id.in_(met), friends.c.friend_id.in_(met))
        connection.execute(friends.update().where(theirs).values(became=None))


def of(connection: sa.Connection, player: str) -> dict[str, str]:
    """The name of everyone whom the player has played with, by id."""
    query = sa.select(players.c.id, players.c.name).join(
        friends, sa.and_(friends.c.friend_id == players.c.id, friends.c.player_id == player)
    )
    present = query.where(friends.c.became.is_(None), sa.not_(players.c.banned))
    rows = connection.execute(present.order_by(players.c.name))
    return {row.id: row.name for row in rows}


def names(connection: sa.Connection, ids: Iterable[str]) -> dict[str, str]:
    query = sa.select(players.c.id, players.c.name).where(players.c.id.in_(ids))
    return {row.id: row.name for row in connection.execute(query)}


def came_back(table: Table | None) -> set[tuple[str, str]]:
    """Each player who lost a seat, with the one that they came back as."""
    return {
        (seat.lost[0], seat.players[0])
        for number, seat in enumerate(table.seats if table else [])
        if table and seat.lost and seat.holders and table.seats_of(seat.lost[0])[0] == number
    }


def _recognise(connection: sa.Connection, witnesses: set[str], lost: str, back: str) -> None:
    """To those who gave the seat back the two are one, unless they know the second as another."""
    called = names(connection, [lost, back])
    if len(called) < 2:
        return
    for witness in sorted(witnesses):
        if as_seen(called[lost]) == as_seen(called[back]) or back not in of(connection, witness):
            was = sa.or_(friends.c.friend_id == lost, friends.c.became == lost)
            now = sa.case((friends.c.friend_id != back, back))
            theirs = friends.update().where(friends.c.player_id == witness, was)
            connection.execute(theirs.values(became=now))


def _playing_together(table: Table | None) -> set[str]:
    """Somebody who only passed through a lobby has not become a friend."""
    seats = table.seats if table and table.status != "waiting" else []
    return {seat.owner for seat in seats if seat.owner}
