"""Packs finished games, away from the writer and in short transactions, so that no table waits."""

import asyncio
import logging
import zlib
from functools import partial

import sqlalchemy as sa
from msgspec import DecodeError

from gamenight.server.storage import archive, journal, schema
from gamenight.server.storage.database import Database, insert
from gamenight.server.storage.schema import archives, packing

ROWS_AT_ONCE = 200

log = logging.getLogger(__name__)


async def pack_finished_games(database: Database) -> None:
    """A game stays in `packing` until its last row is gone, so any server can finish the job."""
    for table_id, upto in await database.rows(packing.select()):
        entries = await database.read(partial(journal.entries, table_id=table_id))
        try:
            packed = await asyncio.to_thread(
                archive.pack, (e for e in entries if e.version <= upto)
            )
        except (zlib.error, DecodeError):  # its rows stay, and the games after it get their turn
            log.error("The journal of table %s is damaged, so it is not packed.", table_id)
            await database.execute(packing.delete().where(packing.c.table_id == table_id))
            continue
        await database.write(partial(_keep, table_id=table_id, packed=packed), table_id)
        while await database.write(partial(_drop_rows, table_id=table_id, upto=upto), table_id):
            pass


def _keep(connection: sa.Connection, table_id: str, packed: bytes) -> None:
    """Unless the table has been deleted, or another server came first."""
    source = sa.select(packing.c.table_id, sa.literal(packed, sa.LargeBinary))
    source = source.where(packing.c.table_id == table_id)
    statement = insert(connection, archives).from_select(["table_id", "entries"], source)
    connection.execute(statement.on_conflict_do_nothing())


def _drop_rows(connection: sa.Connection, table_id: str, upto: int) -> bool:
    """The oldest. False when none is left."""
    rows = schema.journal
    ours = sa.and_(rows.c.table_id == table_id, rows.c.version <= upto)
    oldest = sa.select(rows.c.version).where(ours).order_by(rows.c.version).limit(ROWS_AT_ONCE)
    versions = connection.scalars(oldest).all()
    if versions:
        connection.execute(rows.delete().where(ours, rows.c.version <= versions[-1]))
    if len(versions) < ROWS_AT_ONCE:
        connection.execute(packing.delete().where(packing.c.table_id == table_id))
    return len(versions) == ROWS_AT_ONCE
