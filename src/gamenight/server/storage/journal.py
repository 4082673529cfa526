"""A table's history: a row for each change while it is played, and one archive when it is over.

Both keep every position, so that a game can be replayed after a rule has been corrected. One
position is nearly the last, and so they compress to a twelfth when packed together.
"""

import heapq
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa
from msgspec import json

from gamenight.core.rules.events import Event
from gamenight.server.storage.prepared import Prepared
from gamenight.server.storage.schema import archives, chat, journal
from gamenight.server.tables.model import Draft, Entry, chat_event

LOG_ENTRIES = 400
CHAT_LINES = 2000
_APPEND = Prepared(journal.insert(), *journal.c.keys())


def append(connection: sa.Connection, draft: Draft) -> None:
    table_id = draft.table.id
    if draft.undone_from is not None:
        moves = sa.and_(journal.c.version >= draft.undone_from, journal.c.move.is_not(None))
        connection.execute(journal.update().where(_live(table_id), moves).values(undone=True))
    if draft.silenced:
        theirs = sa.and_(chat.c.table_id == table_id, chat.c.seat.in_(draft.silenced))
        connection.execute(chat.delete().where(theirs))
    for entry in draft.entries:
        if entry.events and entry.events[0].kind == "table-chat":
            line = {"seat": entry.events[0].seat, "message": entry.events[0].data["message"]}
            connection.execute(chat.insert(), {"table_id": table_id, "version": entry[0], **line})
        elif entry.events or entry.state:
            _APPEND.run(connection, _row(table_id, entry))


def pack(connection: sa.Connection, table_id: str) -> None:
    """Turn a finished game's rows into its archive. Moves that were taken back are dropped."""
    entries = [_entry(row) for row in connection.execute(_select(table_id))]
    lines = [(e.version, _plain(e.events), *e[2:]) for e in entries]
    packed = zlib.compress(json.encode(lines), 9)
    connection.execute(archives.insert(), {"table_id": table_id, "entries": packed})
    connection.execute(journal.delete().where(journal.c.table_id == table_id))


def positions(connection: sa.Connection, table_id: str, start: int = 0) -> list[Entry]:
    """The set-up and the moves that stand, from the last one before version `start`."""
    stands = sa.and_(_live(table_id), journal.c.state.is_not(None))
    first = sa.select(sa.func.max(journal.c.version)).where(stands, journal.c.version < start)
    since = sa.func.coalesce(first.correlate(None).scalar_subquery(), 0)
    query = _select(table_id).where(stands, journal.c.version >= since)
    if rows := connection.execute(query).all():
        return [_entry(row) for row in rows]
    packed = [entry for entry in _archived(connection, table_id) if entry.state]
    return packed[max(0, sum(entry.version < start for entry in packed) - 1) :]


def events(connection: sa.Connection, table_id: str, after: int, upto: int) -> list[Event]:
    """What happened in a span of versions, oldest first: the latest entries, and all the chat."""

    def latest(table: sa.Table, limit: int, *columns: str) -> Sequence[Any]:
        query = sa.select(table.c.version, *(table.c[name] for name in columns))
        span = sa.and_(table.c.version > after, table.c.version <= upto)
        ours = _live(table_id) if table is journal else table.c.table_id == table_id
        query = query.where(ours, span).order_by(table.c.version.desc()).limit(limit)
        return connection.execute(query).all()[::-1]

    told = [
        (row.version, _events(json.decode(row.events)))
        for row in latest(journal, LOG_ENTRIES, "events")
    ]
    first = told[0][0] if told else upto + 1
    packed = [e[:2] for e in _archived(connection, table_id) if after < e.version < first]
    said = [
        (row.version, [chat_event(row.seat, row.message)])
        for row in latest(chat, CHAT_LINES, "seat", "message")
    ]
    merged = heapq.merge([*packed, *told][-LOG_ENTRIES:], said, key=lambda pair: pair[0])
    return [event for _, some in merged for event in some]


def last_move(connection: sa.Connection, table_id: str, seat: int) -> int | None:
    """The version of the seat's latest move that stands, in a game that goes on."""
    query = sa.select(sa.func.max(journal.c.version)).where(_live(table_id), journal.c.seat == seat)
    version: int | None = connection.scalar(query)
    return version


def recent(connection: sa.Connection, table_id: str, seat: int, upto: int) -> int:
    """How many events the seat has been told with its latest move and since."""
    moved = last_move(connection, table_id, seat) or 0
    return sum(event.visible_to(seat) for event in events(connection, table_id, moved - 1, upto))


def answer_to(connection: sa.Connection, table_id: str, prompt: str) -> tuple[int | None, str]:
    """The seat that answered a prompt, if one did, and its move."""
    query = sa.select(journal.c.seat, journal.c.move, journal.c.prompt).where(
        journal.c.table_id == table_id, journal.c.prompt == prompt
    )
    found = connection.execute(query).all() or _archived(connection, table_id)
    return next(((e.seat, e.move or "") for e in found if e.prompt == prompt), (None, ""))


def _archived(connection: sa.Connection, table_id: str) -> list[Entry]:
    """Read after the rows: if the game ends in between, its entries are then here."""
    packed = connection.scalar(sa.select(archives.c.entries).where(archives.c.table_id == table_id))
    lines = json.decode(zlib.decompress(packed)) if packed else []
    return [Entry(version, _events(told), *rest) for version, told, *rest in lines]


def _live(table_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(journal.c.table_id == table_id, sa.not_(journal.c.undone))


def _select(table_id: str) -> sa.Select[Any]:
    return journal.select().where(_live(table_id)).order_by(journal.c.version)


def _row(table_id: str, entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {
        "table_id": table_id,
        "events": json.encode(_plain(entry.events)).decode(),
        "state": _deflated(entry.state) if entry.state else None,
        "undone": False,
    }


def _deflated(save: str) -> bytes:
    """With small tables: setting up zlib's usual ones takes longer than a save does."""
    packer = zlib.compressobj(1, wbits=11, memLevel=4)
    return packer.compress(save.encode()) + packer.flush()


def _entry(row: Any) -> Entry:
    state = zlib.decompress(row.state).decode() if row.state else None
    told = _events(json.decode(row.events))
    return Entry(row.version, told, row.seat, row.move, row.prompt, row.reseed, state)


def _plain(told: Iterable[Event]) -> list[dict[str, Any]]:
    return [event._asdict() for event in told]


def _events(told: Iterable[dict[str, Any]]) -> list[Event]:
    return [Event(**event) for event in told]
