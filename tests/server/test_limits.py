import asyncio
import json
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import gamenight
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.live.presence import Presence
from gamenight.server.storage.database import Database
from gamenight.server.tables import seating
from gamenight.server.tables.model import Seat
from tests.support.server import Server, next_frame, wait_for

TOKYO = "king-of-tokyo"
NEW = {"game": TOKYO, "seats": [{"name": "A"}, {"name": "B"}]}


def test_large_and_deep_bodies_are_refused(server):
    def post(content):
        headers = {"Content-Type": "application/json"}
        return server.http.post("/api/tables", content=content, headers=headers)

    assert post(b" " * 20_000).status_code == 413
    assert post(iter([b" " * 9000] * 2)).status_code == 413  # with no Content-Length
    assert "nested" in post(b"[" * 5000).json()["detail"]
    assert [post(junk).status_code for junk in (b"{", b"\xff\xfe\x00", b"", b'"' * 9999)] == [
        422
    ] * 4
    table = server.table(TOKYO, "A", "B")
    assert table.post(0, "chat", text="[" * 500).status_code == 204
    assert table.post(0, "chat", text="x" * 501).status_code == 422


def admitted(sockets, table):
    with suppress(InvalidStatus):
        return sockets.enter_context(table.socket())


def test_rates_and_sockets_are_limited_and_onlookers_keep_no_seat_out(tmp_path):
    limits = {"tables_per_minute": 2, "chats_per_minute": 2, "hints_per_minute": 1}
    limits |= {"sockets_per_table": 2, "sockets_per_address": 3, "requests_per_minute": 60}
    limits |= {"players_per_minute": 1}
    with Server(tmp_path / "db", **limits) as server, ExitStack() as sockets:
        table, other = server.table(TOKYO, "A", "B"), server.table(TOKYO, "A", "B")
        assert server.http.post("/api/tables", json=NEW).status_code == 429
        assert [table.post(0, "chat", text="hi").status_code for _ in range(3)] == [204, 204, 429]
        assert table.post(1, "chat", text="hi").status_code == 204
        mine = table.next_decision()
        hints = [table.post(mine["seat"], "hint", prompt=mine["prompt"]) for _ in range(2)]
        assert [hint.status_code for hint in hints] == [200, 429]
        for _ in range(2):
            next_frame(sockets.enter_context(table.socket()))
        with pytest.raises(ConnectionClosed, match="4429"), table.socket() as one_too_many:
            next_frame(one_too_many)
        late = wait_for(lambda: admitted(sockets, table))
        late.send(json.dumps({"token": table.tokens[1]}))
        assert next_frame(late)["seat"] == 1
        with pytest.raises(InvalidStatus, match="429"):
            sockets.enter_context(other.socket())
        assert next_frame(sockets.enter_context(table.socket(0)))["seat"] == 0
        assert [server.http.post("/api/players", json={"name": "A"}).status_code for _ in "ab"] == [
            201,
            429,
        ]
        assert 429 in [server.http.get("/api/health").status_code for _ in range(150)]


def test_tables_of_bots_alone_fill_only_their_own_queue(tmp_path):
    def status(*seats):
        return server.http.post("/api/tables", json=NEW | {"seats": seats}).status_code

    with Server(tmp_path / "db", bot_queue=1, bot_seconds=5) as server:
        server.table("tiny-towns", *[{"bot": "hard"}] * 6)
        assert status({"bot": "easy"}, {"bot": "easy"}) == 429
        assert server.table(TOKYO, "A", {"bot": "easy"}).next_decision()
        server.table("tiny-towns", "A", *[{"bot": "hard"}] * 5)
        assert status({"name": "A"}, {"bot": "easy"}) == 429
        assert status({"name": "A"}, {"name": "B"}) == 201


def test_a_socket_checks_its_origin_and_its_token(server):
    table = server.table(TOKYO, "A", "B")
    with table.socket(origin=server.url) as socket:
        socket.send('{"token": "guess"}')
        with pytest.raises(ConnectionClosed, match="4403"):
            next_frame(socket, seat=0)
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), table.socket(origin=origin):
            pass


def test_every_answer_carries_a_strict_policy(server):
    for path in ("/", "/api/health", "/nothing"):
        policy = server.http.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_idle_tables_leave_memory_and_come_back(tmp_path):
    async def scenario():
        tables = OpenTables(Database(str(tmp_path / "db")), Presence(1), time.time)
        draft = seating.lay_table(
            gamenight.load(TOKYO), {}, [Seat(name="A"), Seat(name="B")], time.time()
        )
        await tables.create(draft)
        tables.drop_idle(60)
        assert list(tables.by_id) == [draft.table.id]
        tables.drop_idle(-1)
        assert not tables.by_id
        assert (await tables.open(draft.table.id)).state.to_json() == draft.state.to_json()
        tables.database.close()

    asyncio.run(scenario())


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path):
    """The fuzzer is a player with a seat, so it stays off the routes that would end that."""
    rates = {f"{rate}_per_minute": 10**6 for rate in ("chats", "replays", "exports")}
    with Server(tmp_path / "db", **rates) as server:
        table = server.player("A").host(TOKYO, server.player("B"))
        settings = (
            f'[parameters]\ntable_id = "{table.id}"\ngame_id = "tiny-towns"\ntool = "score"\n'
        )
        (tmp_path / "schemathesis.toml").write_text(settings)
        run = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
                *("--checks=not_a_server_error", "--phases=coverage,fuzzing", "--seed=1"),
                *("--max-examples=12", f"--header=Authorization: Bearer {table.tokens[0]}"),
                *("--suppress-health-check=all", "--exclude-method=DELETE"),
                "--exclude-path-regex=/(secret|resign)$",
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert run.returncode == 0, run.stdout + run.stderr
        assert table.picture()["version"] > 2, "the fuzzer never got in"
        assert "Traceback" not in server.log
