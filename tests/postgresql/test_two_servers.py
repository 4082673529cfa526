"""Two server processes on one real PostgreSQL, which this file starts on loopback."""

import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

import psycopg
import pytest

from gamenight.core.formats.records import Record
from tests.support.server import Server, next_frame, wait_for
from tools.programs import find_postgresql

TOKYO = "king-of-tokyo"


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
        yield f"postgresql://test@127.0.0.1:{port}/postgres"
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture(scope="module")
def servers(database):
    pair = Server(database), Server(database)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Server.start, pair))  # both migrate the empty database at once
    yield pair
    for server in pair:
        server.kill()
        assert "Traceback" not in server.log, server.log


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


def test_a_game_outlives_the_server_that_was_moving_its_bots(servers, database):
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
    with psycopg.connect(database) as connection:
        query = "SELECT count(move), count(DISTINCT prompt) FROM journal WHERE table_id = %s"
        assert connection.execute(query, [table.id]).fetchone() == (len(record.steps) - 1,) * 2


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
