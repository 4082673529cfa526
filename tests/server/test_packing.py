"""A finished game is packed as a stream, and reads the same at every stage of that."""

import sqlite3
import tracemalloc
from contextlib import closing, suppress

import pytest

from gamenight.server.errors import Unavailable
from gamenight.server.storage import archive, journal, packer
from gamenight.server.tables.model import Entry
from tests.support.in_process import InProcess
from tests.support.server import dump


def test_packing_and_unpacking_hold_one_position_at_a_time():
    entries = (Entry(version, [], state=f"{version:9}" * 3000) for version in range(1000))
    tracemalloc.start()
    total = sum(len(entry.state) for entry in archive.unpack(archive.pack(entries)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < total / 10 == 2_700_000


def test_a_game_reads_the_same_however_far_its_packing_got(tmp_path, monkeypatch):
    drop_rows, steps = packer._drop_rows, iter([True, False] * 1000)

    def every_other_time(connection, **which):
        if not next(steps):
            raise Unavailable("As if the server had been killed.")
        return drop_rows(connection, **which)

    monkeypatch.setattr(packer, "ROWS_AT_ONCE", 7)
    monkeypatch.setattr(packer, "_drop_rows", every_other_time)
    with InProcess(tmp_path / "db") as server:
        table = server.table("king-of-tokyo", "Red", {"bot": "easy"})
        table.play(8)
        table.post(0, "undo")
        table.play(8)
        table.post(0, "resign")

        def seen():
            log = server.service.database.read(lambda db: journal.events(db, table.id, 0, 10**6))
            missed = server.http.get(f"{table.path}/missed", headers=table.headers(0))
            return table.record(), missed.text, server.run(log)

        before = seen()
        with pytest.raises(Unavailable):
            server.pack()
        while 'INSERT INTO "packing"' in dump(server.db):
            assert seen() == before
            with suppress(Unavailable):
                server.pack()
        assert seen() == before
        assert 'INSERT INTO "journal"' not in dump(server.db)


def test_a_damaged_game_keeps_its_rows_and_holds_up_no_other(tmp_path):
    with InProcess(tmp_path / "db") as server, closing(sqlite3.connect(server.db)) as database:
        damaged, sound = (server.table("king-of-tokyo", "Red", "Blue") for _ in range(2))
        for table in (damaged, sound):
            table.post(0, "resign")
        with database:
            database.execute("UPDATE journal SET state = x'00' WHERE table_id = ?", [damaged.id])
        server.pack()
        assert database.execute("SELECT DISTINCT table_id FROM journal").fetchall() == [
            (damaged.id,)
        ]
        assert database.execute("SELECT table_id FROM archives").fetchall() == [(sound.id,)]
