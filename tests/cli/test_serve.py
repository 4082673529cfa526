import socket
import sqlite3
import sys
from contextlib import closing

import ifaddr
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from gamenight.server.network import bind, lan_addresses
from gamenight.server.storage.database import Database
from gamenight.server.storage.schema import metadata
from tests.support.cli import refusal
from tests.support.server import Server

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
    Database(str(path)).close()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")


def foreign(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


def foreign_with_alembic(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE alembic_version AS SELECT 'ae1027a6' AS version_num")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer gamenight"),
        (foreign, "another program's data"),
        (foreign_with_alembic, "another program's data"),
        (lambda path: path.write_text("Dear diary, " * 99), "not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_alone(tmp_path, make, cause):
    make(tmp_path / "db")
    before = (tmp_path / "db").read_bytes()
    assert cause in refusal(*SERVE, tmp_path / "db")
    assert (tmp_path / "db").read_bytes() == before


def test_the_migrations_build_the_schema_and_commits_reach_the_disk(tmp_path):
    database = Database(str(tmp_path / "db"))
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    database.close()


def test_the_link_for_friends_is_on_a_real_network():
    def adapter(name, address):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])

    virtual = [
        adapter("lo", "127.0.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.10"),
        adapter("vEthernet (WSL)", "172.20.0.5"),
        adapter("docker0", "172.17.0.1"),
        adapter("tailscale0", "100.64.0.3"),
        adapter("Ethernet 3", "192.168.99.1"),
    ]
    assert lan_addresses([*virtual, adapter("wlan0", "10.0.0.23")])[0] == "10.0.0.23"


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with bind("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1]), 5).close()


def test_it_serves_under_a_path_with_the_right_types_whatever_the_system_says(tmp_path):
    web = tmp_path / "web"
    (web / "assets").mkdir(parents=True)
    (web / "index.html").write_text('<base href="/" />')
    (web / "assets" / "app.js").touch()
    misled = "import mimetypes; mimetypes.add_type('text/plain', '.js'); import gamenight.__main__"
    start = (sys.executable, "-c", f"{misled}; gamenight.__main__.main()")
    with Server(
        tmp_path / "db", {"GAMENIGHT_WEB": str(web)}, start, ["--base-path=a/b/"]
    ) as server:
        assert server.url.endswith("/a/b")
        table = server.player("Ann").host("king-of-tokyo", "Bo")
        assert server.http.get(f"/t/{table.id}").text == '<base href="/a/b/" />'
        assert "text/javascript" in server.http.get("/assets/app.js").headers["content-type"]
        invitation = server.http.get(f"{table.path}/invitation").json()
        assert invitation["url"] == f"{server.url}/t/{table.id}"
        assert table.play(2) and table.log()
    assert "--base-path" in refusal(*SERVE, tmp_path / "db", "--base-path", '/"><script>')
