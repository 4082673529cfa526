"""A table's history: a row for each change while it is played, and one archive when it is over.

Both keep every position, so that a game can be replayed after a rule has been corrected. The
rows give way to the archive oldest first, so whatever comes before the first row is in there.
"""

import heapq
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import Any

import sqlalchemy as sa
from msgspec import json

from gamenight.core.rules.events import Event
from gamenight.server.encoding import encode
from gamenight.server.storage import archive
from gamenight.server.storage.schema import archives, chat, journal
from gamenight.server.tables.model import Draft, Entry, chat_event

LOG_ENTRIES = 400
CHAT_LINES = 2000
_APPEND = journal.insert()


def append(connection: sa.Connection, draft: Draft) -> None:
    table_id = draft.table.id
    if draft.undone_from is not None:
        moves = sa.and_(journal.c.version >= draft.undone_from, journal.c.move.is_not(None))
        connection.execute(journal.update().where(_live(table_id), moves).values(undone=True))
    for seat, spared in draft.silenced.items():
        others = sa.func.coalesce(chat.c.player_id, "").not_in(spared)
        connection.execute(
            chat.delete().where(chat.c.table_id == table_id, chat.c.seat == seat, others)
        )
    if draft.unsaid is not None:
        connection.execute(
            chat.delete().where(chat.c.table_id == table_id, chat.c.version == draft.unsaid)
        )
    for entry in draft.entries:
        if entry.said:
            line = {"table_id": table_id, "version": entry.version, **entry.said._asdict()}
            connection.execute(chat.insert(), line)
        elif entry.events or entry.state:
            connection.execute(_APPEND, _row(table_id, entry))


def entries(connection: sa.Connection, table_id: str, since: int = 0) -> Iterator[Entry]:
    """All that stands from a version on. It is read at once, and unpacked one entry at a time."""
    query = journal.select().where(_live(table_id), journal.c.version >= since)
    rows = connection.execute(query.order_by(journal.c.version)).all()
    return chain(_archived(connection, table_id, rows), map(_entry, rows))


def positions(
    connection: sa.Connection, table_id: str, start: int, before: int = 1, most: int | None = None
) -> list[Entry]:
    """The set-up and the moves that stand from version `start` on, and so many `before` it."""
    stands = sa.and_(_live(table_id), journal.c.state.is_not(None), journal.c.version < start)
    earlier = sa.select(journal.c.version).where(stands).order_by(journal.c.version.desc())
    since = connection.scalar(earlier.offset(before - 1).limit(1)) or 0
    lead, rest = deque[Entry](maxlen=before), deque[Entry](maxlen=most)
    for entry in entries(connection, table_id, since):
        if entry.state:
            (lead if entry.version < start else rest).append(entry)
    return [*lead, *rest][-(most or 0) :]


def events(
    connection: sa.Connection, table_id: str, after: int, upto: int, chat_after: int = 0
) -> list[Event]:
    """What happened in a span of versions, oldest first: the latest entries, and all the chat."""

    def latest(table: sa.Table, limit: int, *columns: str) -> Sequence[Any]:
        query = sa.select(table.c.version, *(table.c[name] for name in columns))
        span = sa.and_(table.c.version > after, table.c.version <= upto)
        ours = _live(table_id) if table is journal else table.c.table_id == table_id
        query = query.where(ours, span).order_by(table.c.version.desc()).limit(limit)
        return connection.execute(query).all()[::-1]

    rows = latest(journal, LOG_ENTRIES, "events")
    packed = _archived(connection, table_id, rows)
    told = deque((e[:2] for e in packed if after < e.version <= upto), LOG_ENTRIES)
    told.extend((row.version, archive.events(json.decode(row.events))) for row in rows)
    said = [
        (row.version, [chat_event(row.seat, row.message)])
        for row in latest(chat, CHAT_LINES, "seat", "message")
        if row.version > chat_after
    ]
    merged = heapq.merge(told, said, key=lambda pair: pair[0])
    return [event for _, some in merged for event in some]


def messages(connection: sa.Connection, table_id: str) -> Sequence[Any]:
    """The latest of the chat, oldest first."""
    query = chat.select().where(chat.c.table_id == table_id).order_by(chat.c.version.desc())
    return connection.execute(query.limit(CHAT_LINES)).all()[::-1]


def was_said(connection: sa.Connection, table_id: str, seat: int, key: str) -> bool:
    same = sa.and_(chat.c.table_id == table_id, chat.c.seat == seat, chat.c.key == key)
    return connection.scalar(sa.select(chat.c.version).where(same)) is not None


def last_move(connection: sa.Connection, table_id: str, seat: int) -> int | None:
    """The version of the seat's latest answer that stands, in a game that goes on."""
    answered = journal.c.seat == seat, journal.c.prompt.is_not(None)
    query = sa.select(sa.func.max(journal.c.version)).where(_live(table_id), *answered)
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


def _archived(
    connection: sa.Connection, table_id: str, rows: Sequence[Any] = ()
) -> Iterator[Entry]:
    """What comes before the rows. Read it after them: a game may be packed in between."""
    packed = connection.scalar(sa.select(archives.c.entries).where(archives.c.table_id == table_id))
    return takewhile(
        lambda entry: not rows or entry.version < rows[0].version, archive.unpack(packed or b"")
    )


def _live(table_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(journal.c.table_id == table_id, sa.not_(journal.c.undone))


def _row(table_id: str, entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {
        "table_id": table_id,
        "events": encode(archive.plain(entry.events)).decode(),
        "state": _deflated(entry.state) if entry.state else None,
        "undone": False,
    }


def _deflated(save: str) -> bytes:
    """With small tables: setting up zlib's usual ones takes longer than a save does."""
    packer = zlib.compressobj(1, wbits=11, memLevel=4)
    return packer.compress(save.encode()) + packer.flush()


def _entry(row: Any) -> Entry:
    state = zlib.decompress(row.state).decode() if row.state else None
    told = archive.events(json.decode(row.events))
    return Entry(row.version, told, row.seat, row.move, row.prompt, row.reseed, state)
