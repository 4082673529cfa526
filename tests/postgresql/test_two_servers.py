"""Two server processes on one real PostgreSQL, which this file starts on loopback."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from urllib.parse import quote

import psycopg
import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from gamenight.core.formats.records import Record
from gamenight.server.errors import Unavailable
from gamenight.server.storage.connecting import locate, migrate
from gamenight.server.storage.database import Database
from tests.compatibility.test_stored_data import HERE, assert_ratings_are_worked_out_again, read
from tests.support.cli import output, refusal
from tests.support.club import admin
from tests.support.push import PushService
from tests.support.server import Server, Table, assert_closes, dump, next_frame, wait_for
from tools.programs import find_postgresql

TOKYO = "king-of-tokyo"
PASSWORD = "open sesame"


@pytest.fixture(scope="module")
def database():
    programs = find_postgresql()
    owner = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses root
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder:
        if owner:
            shutil.chown(folder, owner)

        def run(program, *arguments):
            command = [programs / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=owner, check=True, stdout=subprocess.DEVNULL)

        run(
            "initdb",
            "--auth=trust",
            "--username=test",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        run("pg_ctl", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "-l", "log", "start")
        with psycopg.connect(f"postgresql://test@127.0.0.1:{port}/postgres") as connection:
            connection.execute("CREATE SCHEMA ours")
        options = "options=-csearch_path%3Dours"
        yield f"postgresql://test:{quote(PASSWORD)}@127.0.0.1:{port}/postgres?{options}"
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture(scope="module")
def push():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def servers(database, push):
    pair = Server(database, flags=push.flags), Server(database, flags=push.flags)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Server.start, pair))  # both migrate the empty database at once
    yield pair
    for server in pair:
        server.kill()
        assert "Traceback" not in server.log, server.log
        assert "sesame" not in server.log


def test_moves_chat_and_presence_cross_between_servers(servers):
    here = servers[0].table(TOKYO, "Red", "Blue")
    there, seat = here.at(servers[1]), here.next_decision()["seat"]
    with there.socket(1 - seat) as far, here.socket(seat) as near:
        next_frame(far, "presence", connected=[0, 1])
        next_frame(near, "presence", connected=[0, 1])
        version = here.move(seat, "stop")["version"]
        assert next_frame(far, version=version)["events"]
        there.post(1 - seat, "chat", text="héllo")
        assert next_frame(near, version=version + 1)["events"][0]["data"] == {"message": "héllo"}


def test_a_trial_and_a_set_belong_to_both_servers_and_racing_ones_count_once(servers):
    ada = servers[0].player("Ada")
    here, there = ada, ada.at(servers[1])
    plan = {"game": TOKYO, "path": "cards.extra-head", "players": 6}
    named = {"game": TOKYO, "name": "Quick", "variant": {}}
    with ThreadPoolExecutor(2) as pool:
        for route, body in (("/rule-sets", named), ("/trials", plan)):
            posts = [pool.submit(each.post, route, **body) for each in (here, there)]
            assert sorted(post.result().status_code for post in posts) == [201, 409]
    [trial] = wait_for(lambda: [t for t in there.get("/trials")["trials"] if t["progress"]])
    assert here.post(f"/trials/{trial['id']}/stop").json()["status"] == "stopped"


def test_two_racing_moves_cannot_both_win(servers):
    table = servers[0].table(TOKYO, "Red", "Blue", "Green")
    with ThreadPoolExecutor(2) as pool:
        for _ in range(15):
            mine = table.play(until=lambda picture: len(picture["moves"]) > 1)
            races = [
                pool.submit(
                    table.at(s).post, mine["seat"], "moves", prompt=mine["prompt"], move=m["name"]
                )
                for s, m in zip(servers, mine["moves"], strict=False)
            ]
            assert sorted(race.result().status_code for race in races) == [200, 409]
            assert table.picture()["version"] == mine["version"] + 1


def test_a_game_outlives_the_server_that_was_moving_its_bots(servers):
    doomed, survivor = servers
    table = doomed.table(TOKYO, *[{"bot": "hard"}] * 3)
    with table.at(survivor).socket() as watching:
        wait_for(lambda: table.picture()["version"] > 8)
        doomed.kill()
        assert table.at(survivor).picture()["status"] == "playing"
        next_frame(watching, status="over")
    doomed.start()
    record = Record.from_json(table.record())
    assert [s.to_json() for s in record.replay()] == [step.state.to_json() for step in record.steps]
    assert table.picture()["version"] == len(record.steps) + 1  # so no move was stored twice


def test_undo_works_through_either_server(servers):
    table = servers[0].table(TOKYO, "Red", {"bot": "easy"})
    before = table.next_decision()
    table.move(0, "stop")
    table.next_decision()
    assert table.at(servers[1]).post(0, "undo").json()["view"] == before["view"]
    assert table.picture(0)["view"] == before["view"]


def test_live_updates_recover_when_the_database_drops_its_connections(servers, database):
    table = servers[0].table(TOKYO, "Red", "Blue")
    with table.at(servers[1]).socket() as far, psycopg.connect(database) as connection:
        version = next_frame(far)["version"]
        connection.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE backend_type = 'client backend' AND pid != pg_backend_pid()"
        )
        wait_for(lambda: table.post(0, "chat", text="still here").is_success)
        assert next_frame(far)["version"] == version + 1


def test_the_urls_options_hold_and_another_programs_schema_is_named(servers, database):
    with psycopg.connect(database) as connection:
        assert connection.execute("SELECT count(*) FROM ours.site").fetchone() == (1,)
        connection.execute("CREATE SCHEMA theirs")
        connection.execute("CREATE TABLE theirs.alembic_version AS SELECT 'ae10' AS version_num")
    said = refusal("--no-browser", "--port=0", "--db", database.replace("ours", "theirs"))
    assert "another program's data" in said
    assert "sesame" not in said


def upgraded(database, folder, version):
    """A server on a schema that holds what a release stored."""
    (folder / "old").write_bytes(read(HERE / f"v{version}/database.sqlite.gz"))
    where, old = database.replace("ours", f"version{version}"), sa.MetaData()
    with sa.create_engine(f"sqlite:///{folder / 'old'}").connect() as source:
        old.reflect(source)
        with (engine := sa.create_engine(locate(where))).begin() as target:
            target.exec_driver_sql(f"CREATE SCHEMA version{version}")
        migrate(engine, version)
        with engine.begin() as target:
            for table in old.sorted_tables:
                target.execute(table.delete())
                if rows := source.execute(table.select()).mappings().all():
                    target.execute(table.insert(), rows)
    return Server(where, {"XDG_DATA_HOME": str(folder), "HOME": str(folder)})


def test_a_database_of_version_2_is_copied_and_its_ratings_are_worked_out_again(database, tmp_path):
    server = upgraded(database, tmp_path, "2")
    with ThreadPoolExecutor(2) as pool, ExitStack() as running:  # two start at once
        list(pool.map(running.enter_context, [server, Server(server.db, server.env)]))
        assert_ratings_are_worked_out_again(server)
    [kept] = tmp_path.rglob("*.before-upgrade-*")
    assert sorted(dump(kept).split(";")) == sorted(dump(tmp_path / "old").split(";"))


def test_a_database_of_version_1_migrates_with_its_games_and_chat(database, tmp_path):
    with upgraded(database, tmp_path, "1") as server:
        for table_id, known in json.loads(read(HERE / "v1/tables.json.gz")).items():
            table = Table(server, table_id, {0: known["token"]})
            assert table.picture(0)["prompt"] == known["picture"]["prompt"]
            chatted = "Good luck!" in json.dumps(table.log(0))
            assert chatted == (known["picture"]["status"] == "playing")


def test_games_of_one_player_that_end_at_once_each_build_on_the_last(servers):
    def ratings(ending):
        ann = servers[0].player("Ann")
        tables = [ann.at(servers[n % 2]).host(TOKYO, {"bot": "random"}) for n in range(6)]
        assert all(done.is_success for done in ending(lambda t: t.post(0, "resign"), tables))
        return [point["rating"] for point in ann.get("/stats")["games"][0]["history"]]

    one_by_one = ratings(map)
    with ThreadPoolExecutor(6) as pool:
        assert [ratings(pool.map) for _ in range(5)] == [one_by_one] * 5


def test_a_frozen_server_does_not_keep_a_table_locked(servers, database):
    table, thaw = servers[0].table(TOKYO, "Red", "Blue"), threading.Event()

    async def scenario():
        ours, locked = Database(database), threading.Event()

        def freeze(connection):
            connection.exec_driver_sql(f"UPDATE tables SET wake_at = NULL WHERE id = '{table.id}'")
            locked.set()
            thaw.wait()

        writing = ours.write(freeze)
        locked.wait()
        try:
            wait_for(lambda: table.post(0, "chat", text="Anybody there?").is_success, 30)
        finally:
            thaw.set()
        with pytest.raises(Unavailable):
            await writing
        ours.close()

    asyncio.run(scenario())


def test_a_commit_whose_answer_is_lost_is_not_called_unchanged(servers, database):
    async def scenario():
        ours = Database(database)

        @sa.event.listens_for(ours.engine, "commit")
        def cut(connection):
            pid = connection.connection.driver_connection.info.backend_pid
            with psycopg.connect(database) as other:
                other.execute("SELECT pg_terminate_backend(%s, 5000)", [pid])

        with pytest.raises(Unavailable, match="cannot tell whether"):
            await ours.write(lambda connection: connection.exec_driver_sql("SELECT 1"))
        ours.close()

    asyncio.run(scenario())


def test_players_their_homes_and_their_notifications_cross_between_servers(servers, push):
    ann, bo = servers[0].player("Ann"), servers[1].player("Bo")
    phone = push.subscribe(bo)
    with bo.socket() as home:
        next_frame(home, "tables")
        table = ann.host(TOKYO, bo.at(servers[0]), options={"power_cards": False})
        next_frame(home, "tables")
        table.play(until=lambda picture: picture["seat"] == 1)
        assert bo.tables()[table.id]["your_turn"]
        assert wait_for(lambda: phone.messages)[0]["table"] == table.id
        table.play()
        [figures] = bo.get("/stats")["games"]
        assert (figures["rated"], figures["rivals"][0]["name"]) == (1, "Ann")
        assert servers[0].http.delete("/api/me", headers=bo.headers).status_code == 204
        with pytest.raises(ConnectionClosed):
            next_frame(home, "never")
    assert servers[1].http.get("/api/me", headers=bo.headers).status_code == 401
    assert Record.from_json(table.record()).names == ["Ann", "Former player"]


def test_a_backup_is_a_file_that_restores_and_pruning_reaches_every_server(
    servers, database, tmp_path
):
    ann = servers[0].player("Ann")
    table = ann.host(TOKYO, "Bo")
    before = table.picture(1)
    output("backup", tmp_path / "backup", "--db", database)
    assert "Stop it" in refusal("restore", tmp_path / "backup", "--db", database)
    output("prune", "--older-than", 0, "--db", database)
    assert [server.http.get(table.path).status_code for server in servers] == [404, 404]
    for server in servers:
        server.kill()
    output("restore", tmp_path / "backup", "--db", database)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Server.start, servers))
    assert table.picture(1) == before
    assert list(ann.tables()) == [table.id]


def test_a_ban_from_the_command_line_holds_on_every_server_at_once(servers, database):
    troll, ada = servers[0].player("Troll"), servers[1].player("Ada")
    table = servers[0].table(TOKYO, "Troll", {"open": True}, headers=troll.headers)
    ada.join(table.at(servers[1]))
    with table.socket(0) as by_seat, troll.at(servers[1]).socket() as at_home:
        next_frame(by_seat)
        admin(database, "ban", troll.id)
        for server in servers:
            assert troll.at(server).ask("GET", "/me").status_code == 403
            assert table.at(server).post(0, "chat", text="hello").status_code == 403
        assert_closes(by_seat)
        assert_closes(at_home)
    with table.at(servers[1]).socket(1) as socket:
        admin(database, "end", table.id)
        assert next_frame(socket, status="over")
    assert [m["banned"] for m in admin(database, "members", "troll", "--json")] == [True]
    assert [t["id"] for t in admin(database, "tables", ada.id, "--json")] == [table.id]
    assert [each["action"] for each in admin(database, "log", "--json")] == ["end", "ban"]


def test_two_servers_make_one_daily_table_and_one_round(servers):
    ada, bo = servers[0].player("Ada"), servers[0].player("Bo")
    league = ada.ask("POST", "/club/leagues", name="Cup", games=[{"game": TOKYO}], listed=True)
    path = f"/club/leagues/{league.json()['id']}"
    bo.ask("POST", f"{path}/join")
    with ThreadPoolExecutor(2) as pool:
        dailies = pool.map(lambda s: ada.at(s).ask("POST", "/club/daily").json()["id"], servers)
        assert len(set(dailies)) == 1
        rounds = pool.map(lambda s: ada.at(s).ask("POST", f"{path}/rounds", round=1), servers)
        assert sorted(answer.status_code for answer in rounds) == [200, 409]
    assert len(ada.tables()) == 2 and bo.ask("GET", "/club/tables").json()["playing"]
    standings = bo.at(servers[1]).ask("POST", f"{path}/leave").json()["standings"]
    assert [(place["name"], place["points"]) for place in standings] == [("Ada", 12), ("Bo", 0)]
    assert (
        bo.post("/blocks", player=ada.id).is_success and bo.ask("GET", "/club/leagues").is_success
    )
    assert bo.post("/puzzles/reviews").json()["unreviewed"] == 0
