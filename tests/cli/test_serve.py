import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from gamenight.server.storage.database import open_database
from gamenight.server.storage.schema import metadata
from tests.support.cli import refusal

SERVE = ("serve", "--no-browser", "--port=0", "--db")


def test_a_port_in_use(server, tmp_path):
    said = refusal("--no-browser", "--port", server.port, "--db", tmp_path / "db")
    assert f"Port {server.port} is already in use" in said
    assert not list(tmp_path.iterdir())


def test_a_database_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the database" in refusal(*SERVE, tmp_path / "file" / "db")
    assert "Cannot use the database" in refusal(*SERVE, tmp_path)
    assert "postgresql://" in refusal(*SERVE, "mysql://127.0.0.1/games")


def newer(path):
    open_database(str(path)).dispose()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")


def foreign(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer gamenight"),
        (foreign, "another program's data"),
        (lambda path: path.write_text("Dear diary, " * 99), "not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_alone(tmp_path, make, cause):
    make(tmp_path / "db")
    before = (tmp_path / "db").read_bytes()
    assert cause in refusal(*SERVE, tmp_path / "db")
    assert (tmp_path / "db").read_bytes() == before


def test_the_migrations_build_the_schema_and_commits_reach_the_disk(tmp_path):
    engine = open_database(str(tmp_path / "db"))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()
