"""Nothing is lost: not to kill -9, a full disk, a locked database or a broken bot."""

import os
import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import cycle, islice

import psutil
import pytest

import gamenight
from gamenight.core.formats.records import Record
from tests.support.games import plug_in
from tests.support.server import Server, play_through_faults, wait_for

TOKYO = "king-of-tokyo"
KILLS = int(os.environ.get("KILLS", "5"))


@pytest.mark.timeout(1800)
@pytest.mark.slow(but="one")
@pytest.mark.parametrize("games", [[TOKYO], gamenight.games()], ids=["one", "all"])
def test_every_acknowledged_move_survives_kill_9(tmp_path, games):
    rng, calm = random.Random(0), threading.Event()
    moved = {game: threading.Event() for game in games}

    def keep_playing(game):
        finished = []
        while not finished or not calm.is_set():
            table = play_through_faults(lambda: server.table(game, "Red", {"bot": "normal"}))
            acknowledged = []
            while decision := play_through_faults(table.next_decision):
                move = {"prompt": decision["prompt"], "move": rng.choice(decision["moves"])["name"]}
                answer = play_through_faults(lambda t=table, m=move: t.post(0, "moves", **m))
                assert answer.status_code == 200, answer.text
                acknowledged.append(move["move"])
                moved[game].set()
            finished.append((table, acknowledged))
        return finished

    with Server(tmp_path / "db") as server, ThreadPoolExecutor(5) as pool:
        players = [pool.submit(keep_playing, game) for game in games]
        try:
            for game in islice(cycle(moved), KILLS):  # so that no game sits the kills out
                moved[game].clear()
                assert moved[game].wait(120)
                time.sleep(rng.uniform(0, 0.6))
                server.restart()
        finally:
            calm.set()
        for table, acknowledged in (game for player in players for game in player.result()):
            record = Record.from_json(table.record())
            assert [step.move for step in record.steps if step.seat == 0] == acknowledged
            assert list(record.replay())[-1].is_over


def test_bots_resume_unasked_and_their_workers_die_with_the_server(tmp_path):
    def versions():
        with sqlite3.connect(server.db) as database:
            return database.execute("SELECT version, wake_at FROM tables").fetchone()

    with Server(tmp_path / "db") as server:
        server.table(TOKYO, *[{"bot": "hard"}] * 3)
        wait_for(lambda: versions()[0] > 4)
        workers = psutil.Process(server.process.pid).children()
        server.restart()
        assert versions()[1] is not None
        wait_for(lambda: versions()[1] is None, 180)
    assert workers
    assert not [w for w in workers if w.is_running() and w.status() != psutil.STATUS_ZOMBIE]


def assert_refused_then_sound(table, before, cause, mend):
    move = {"prompt": before["prompt"], "move": before["moves"][0]["name"]}
    refused = table.post(before["seat"], "moves", **move)
    assert refused.status_code == 503
    assert cause in refused.json()["detail"]
    assert table.picture(before["seat"]) == before
    mend()
    assert table.post(before["seat"], "moves", **move).json()["version"] == before["version"] + 1
    table.play()
    assert list(Record.from_json(table.record()).replay())[-1].is_over


def test_a_locked_database_refuses_the_move_and_keeps_the_table_sound(tmp_path):
    with Server(tmp_path / "db") as server:
        table = server.table(TOKYO, "Red", "Blue")
        other = sqlite3.connect(server.db)
        other.execute("BEGIN IMMEDIATE")
        assert_refused_then_sound(table, table.next_decision(), "locked", other.close)


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_refuses_the_move_and_keeps_the_table_sound(tmp_path):
    with Server(tmp_path / "db") as server:
        table = server.table(TOKYO, "Red", "Blue")
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "db-wal").stat().st_size + 99, usual[1]))
        assert_refused_then_sound(
            table, table.next_decision(), "disk", lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual)
        )


BROKEN = """
import os, time
from gamenight.sdk import Strategy
from plain_bid import PlainBid

class Broken(Strategy):
    def specialist(self, *_): time.sleep(600)
    def normal(self, *_): raise RuntimeError("planted fault")
    def easy(self, *_): os._exit(1)

class Game(PlainBid):
    id = "broken"
    def make_strategy(self, weights): return Broken(weights, {}, {})

GAME = Game()
"""


def test_a_bot_that_hangs_or_crashes_is_logged_and_replaced(tmp_path):
    plug_in(tmp_path, BROKEN, broken="GAME")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path / "db", {"PYTHONPATH": path}, bot_timeout_seconds=6) as server:
        table = server.table("broken", "Red", {"bot": "hard"})
        table.play()
        assert table.picture()["seats"][1]["bot"] == "random"
        for cause in ("no answer in 6 seconds", "planted fault", "process died"):
            assert cause in server.log


def test_a_worker_that_is_killed_or_signalled_costs_a_bot_nothing(tmp_path):
    with Server(tmp_path / "db", bot_seconds=0.3) as server:
        table, process = (
            server.table(TOKYO, *[{"bot": "hard"}] * 2),
            psutil.Process(server.process.pid),
        )
        for _ in range(2):
            version = table.picture()["version"]
            wait_for(lambda was=version: table.picture()["version"] > was)
            for worker in wait_for(process.children):
                worker.kill()
        for member in [*wait_for(process.children), process]:  # as a signal to its group does
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        server.process.wait(60)
        server.restart()
        assert [seat["bot"] for seat in table.picture()["seats"]] == ["hard", "hard"]


ENDLESS = """
import os, time
from gamenight.sdk import Strategy
from plain_bid import PlainBid

class Endless(Strategy):
    def mixed(self, *_):
        with open(os.environ["REVIEWER"], "w") as file:
            file.write(str(os.getpid()))
        time.sleep(600)

class Game(PlainBid):
    id = "endless"
    def make_strategy(self, weights): return Endless(weights, {}, {})

GAME = Game()
"""


def test_a_long_review_holds_up_no_other_and_stops_when_it_is_abandoned(tmp_path):
    plug_in(tmp_path, ENDLESS, endless="GAME")
    path, reviewer = (
        os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]),
        tmp_path / "pid",
    )
    with Server(tmp_path / "db", {"PYTHONPATH": path, "REVIEWER": str(reviewer)}) as server:
        table = server.table("endless", "Red", "Blue")
        table.play()
        with closing(HTTPConnection("127.0.0.1", server.port)) as impatient:
            impatient.request("POST", "/api/reviews", table.record() + " " * 3_000_000)
            worker = int(wait_for(lambda: reviewer.exists() and reviewer.read_text()))
            short = Record.start(gamenight.load(TOKYO), [{"name": "A"}, {"name": "B"}]).to_json()
            assert server.http.post("/api/reviews", content=short).json() == {"mistakes": []}
        wait_for(lambda: not psutil.pid_exists(worker))


def test_a_damaged_table_gets_a_sentence_and_is_not_overwritten(tmp_path):
    with Server(tmp_path / "db") as server:
        damaged, sound = server.table(TOKYO, "A", "B"), server.table(TOKYO, "C", "D")
        with sqlite3.connect(server.db) as database:
            database.execute("UPDATE tables SET state = '{' WHERE id = ?", [damaged.id])
        server.restart()
        answer = damaged.post(0, "chat", text="hello")
        assert (answer.status_code, answer.json()["detail"][:20]) == (409, "This save is damaged")
        assert database.execute("SELECT count(*) FROM tables WHERE state = '{'").fetchone() == (1,)
        assert sound.play(2)
