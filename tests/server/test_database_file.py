"""A host cannot lose a SQLite database by accident."""

import asyncio
import os
import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from unittest import mock

import pytest

from gamenight.core.errors import GameError
from gamenight.server.storage import backups
from gamenight.server.storage.database import Database
from tests.support.cli import output, refusal
from tests.support.server import Server, wait_for

TOKYO = "king-of-tokyo"


def move(table, picture):
    name = picture["moves"][0]["name"]
    return table.post(picture["seat"], "moves", prompt=picture["prompt"], move=name)


def test_a_second_server_is_refused_by_any_name_and_the_files_are_private(server, tmp_path):
    (tmp_path / "alias").symlink_to(server.db)
    assert "server is using" in refusal("--no-browser", "--port=0", "--db", tmp_path / "alias")
    assert {stat.S_IMODE(path.stat().st_mode) for path in server.db.parent.iterdir()} == {0o600}


def test_an_older_database_becomes_private(tmp_path):
    Database(str(tmp_path / "db")).close()
    (tmp_path / "db").chmod(0o644)
    Database(str(tmp_path / "db")).close()
    assert stat.S_IMODE((tmp_path / "db").stat().st_mode) == 0o600


@pytest.mark.parametrize("accident", ["deleted", "moved over", "copied over"])
def test_no_move_is_acknowledged_once_the_file_has_gone(tmp_path, accident):
    with Server(tmp_path / "db") as server:
        table = server.table(TOKYO, "Red", "Blue")
        backups.backup(str(server.db), tmp_path / "old")
        before = table.play(3)
        if accident == "deleted":
            server.db.unlink()
        else:
            (os.replace if accident == "moved over" else shutil.copyfile)(
                tmp_path / "old", server.db
            )
        refused = move(table, before)
        assert (refused.status_code, "deleted or replaced" in refused.text) == (503, True)
        if accident == "copied over":
            server.process.send_signal(signal.SIGINT)
            server.process.wait(60)
            assert server.db.read_bytes() == (tmp_path / "old").read_bytes()
        else:
            server.kill()
            backups.restore(str(server.db), *tmp_path.glob("db.rescued-*"))
            server.start()
            assert table.picture(before["seat"]) == before


@pytest.mark.parametrize("kept", [0, 50, 0.5, -10])
def test_a_file_that_is_cut_short_is_refused_and_left_alone(tmp_path, kept):
    path = tmp_path / "db"
    Database(str(path)).close()
    whole = path.read_bytes()
    path.write_bytes(cut := whole[: int(len(whole) * kept) if kept == 0.5 else kept])
    for _ in range(2):
        with pytest.raises(GameError, match=r"cut short.*gamenight restore"):
            Database(str(path))
    assert path.read_bytes() == cut


def test_a_backup_goes_back_after_a_crash_by_restore_or_by_hand(tmp_path):
    backup = tmp_path / "backup"
    with Server(tmp_path / "db") as server:
        table = server.table(TOKYO, "Red", "Blue")
        before = table.play(3)
        assert "1 table" in output("backup", backup, "--db", server.db)
        assert stat.S_IMODE(backup.stat().st_mode) == 0o600
        assert "Stop it" in refusal("restore", backup, "--db", server.db)
        for put_back in (
            lambda: output("restore", backup, "--db", server.db),
            lambda: shutil.copyfile(backup, server.db),
        ):
            later = server.table("kingsburg", "Red", "Blue")
            assert table.play(5) and later.play(5)
            server.kill()
            put_back()
            server.start()
            assert table.picture(before["seat"]) == before
            assert server.http.get(later.path).status_code == 404
    [replaced] = [path for path in tmp_path.glob("db.before-restore-*") if path.name[-1].isdigit()]
    with closing(sqlite3.connect(replaced)) as database:
        assert database.execute("SELECT count(*) FROM tables").fetchone() == (2,)


def test_an_earlier_backup_is_kept_unless_it_is_to_be_replaced(server, tmp_path):
    backup = ("backup", tmp_path / "friday", "--db", server.db)
    backups.backup(str(server.db), tmp_path / "friday")
    earlier = (tmp_path / "friday").read_bytes()
    server.table(TOKYO, "Red", "Blue")
    said = output(*backup)
    [kept] = tmp_path.glob("friday.*")
    assert str(kept) in said and kept.read_bytes() == earlier != (tmp_path / "friday").read_bytes()
    output(*backup, "--replace")
    assert list(tmp_path.glob("friday.*")) == [kept]


def test_a_write_that_finds_the_server_quiet_waits_for_no_other(tmp_path):
    async def scenario():
        database = Database(str(tmp_path / "db"))
        loop = asyncio.get_running_loop()
        with mock.patch.object(loop, "call_at", side_effect=AssertionError("it set a timer")):
            assert [await database.write(lambda _, n=n: n, n) for n in "abc"] == ["a", "b", "c"]
        database.close()

    asyncio.run(scenario())


def test_backup_and_restore_overwrite_nothing_by_mistake(tmp_path):
    db, diary = tmp_path / "db", tmp_path / "diary"
    Database(str(db)).close()
    diary.write_text("Dear diary, " * 99)
    before = db.read_bytes(), diary.read_bytes()
    for job, where, file, cause in (
        (backups.backup, db, db, "the database itself"),
        (backups.backup, db, diary, "not a backup"),
        (backups.backup, tmp_path / "typo", tmp_path / "out", "no database"),
        (backups.backup, db, tmp_path / "no" / "folder", "Cannot write"),
        (backups.restore, db, diary, "not a database"),
        (backups.restore, db, tmp_path / "typo", "no database"),
    ):
        with pytest.raises(GameError, match=cause):
            job(str(where), file)
    assert (db.read_bytes(), diary.read_bytes()) == before


def test_prune_deletes_only_old_tables_and_players_keep_their_figures(tmp_path):
    with Server(tmp_path / "db") as server:
        ann = server.player("Ann")
        finished, idle, fresh = (ann.host(TOKYO, {"bot": "easy"}) for _ in range(3))
        finished.post(0, "resign")
        idle.next_decision()
        with closing(sqlite3.connect(server.db)) as database, database:
            age = "UPDATE tables SET updated_at = updated_at - 31 * 86400 WHERE id != ?"
            database.execute(age, [fresh.id])
        prune = ("prune", "--older-than", 30, "--db", server.db)
        assert output(*prune, "--dry-run").startswith("2 tables")
        assert len(ann.tables()) == 3
        assert output(*prune).endswith("Deleted 2 tables.\n")
        wait_for(lambda: server.http.get(idle.path).status_code == 404)
        assert list(ann.tables()) == [fresh.id]
        assert ann.get("/stats")["games"][0]["played"] == 1
