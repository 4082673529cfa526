"""Holds many live tables on one server process, and times each move to its delivery.

    python benchmarks/load.py [--thinking 20] [--stored 10000]

It starts its own server on loopback. Each table has two people and a spectator, so three
sockets, and the games take turns. Moves are sent on a fixed schedule, however slow the
answers are. `--thinking` adds tables of `hard` bots; `--stored` first fills the database
with copies of a finished game.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import psutil

import gamenight

LIMITS = ["requests_per_minute", "tables_per_minute", "sockets_per_address"]


class Table:
    def __init__(self, http: aiohttp.ClientSession, made: dict[str, Any]) -> None:
        self.http = http
        self.id: str = made["id"]
        self.keys = [{"Authorization": f"Bearer {seat['token']}"} for seat in made["seats"]]
        self.frames: dict[int, dict[str, Any]] = {}
        self.sent: dict[int, float] = {}
        self.delays: list[float] = []
        self.acknowledged = 0

    async def follow(self, viewer: int) -> None:
        headers = self.keys[viewer] if viewer < len(self.keys) else {}
        async with self.http.ws_connect(f"/api/tables/{self.id}/live", headers=headers) as socket:
            async for message in socket:
                arrived, frame = time.perf_counter(), json.loads(message.data)
                if frame["type"] == "picture":
                    moves = [move["name"] for move in frame["moves"]]
                    self.frames[viewer] = {"moves": moves, "prompt": frame["prompt"]}
                    self.version = frame["version"]
                    if self.version in self.sent:
                        self.delays.append(arrived - self.sent[self.version])

    async def move(self, due: float) -> None:
        seat, frame = next((s, frame) for s, frame in self.frames.items() if frame["prompt"])
        body = {"prompt": frame["prompt"], "move": random.choice(frame["moves"])}
        self.sent[self.version + 1] = due
        path = f"/api/tables/{self.id}/moves"
        async with self.http.post(path, json=body, headers=self.keys[seat]) as answer:
            await answer.read()
            answer.raise_for_status()
        self.acknowledged += 1


async def create(http: aiohttp.ClientSession, game: str, seat: dict[str, str]) -> Any:
    async with http.post("/api/tables", json={"game": game, "seats": [seat, seat]}) as answer:
        answer.raise_for_status()
        return await answer.json()


async def store_games(http: aiohttp.ClientSession, database: Path, count: int) -> None:
    original = (await create(http, "king-of-tokyo", {"bot": "normal"}))["id"]
    while (await (await http.get(f"/api/tables/{original}")).json())["status"] != "over":
        await asyncio.sleep(0.2)
    with closing(sqlite3.connect(database)) as db, db:
        for table, key in (("tables", "id"), ("journal", "table_id")):
            rows = db.execute(f"SELECT * FROM {table} WHERE {key} = ?", [original]).fetchall()
            ids = random.Random(0)
            for _ in range(count - 1):
                copy = f"{ids.getrandbits(128):032x}"
                insert = f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})"
                db.executemany(insert, [(copy, *row[1:]) for row in rows])


async def measure(url: str, database: Path, server: psutil.Process, args: Any) -> dict[str, Any]:
    games = gamenight.games()
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        await store_games(http, database, args.stored)
        tables, sockets = [], []
        for number in range(args.tables):
            table = Table(http, await create(http, games[number % len(games)], {"name": "A"}))
            tables.append(table)
            sockets += [asyncio.create_task(table.follow(viewer)) for viewer in range(3)]
            while len(table.frames) < 3:
                await asyncio.sleep(0.001)
        for number in range(args.thinking):
            await create(http, games[number % len(games)], {"bot": "hard"})
        os.sync()  # writing the stored games out is no part of a move
        gc.disable()  # nor is a pause in this process
        await asyncio.sleep(3)
        moves, started, cpu = [], time.perf_counter(), sum(server.cpu_times()[:2])
        for number in range(args.rate * args.seconds):
            await asyncio.sleep(started + number / args.rate - time.perf_counter())
            table = tables[number % len(tables)]
            moves.append(asyncio.create_task(table.move(time.perf_counter())))
        errors = [error for error in await asyncio.gather(*moves, return_exceptions=True) if error]
        elapsed, cpu = time.perf_counter() - started, sum(server.cpu_times()[:2]) - cpu
        await asyncio.sleep(1)
        memory = sum(each.memory_info().rss for each in [server, *server.children()])
        live = sum(not socket.done() for socket in sockets)
        for socket in sockets:
            socket.cancel()
    with closing(sqlite3.connect(database)) as db:
        count = "SELECT count(move) FROM journal WHERE table_id = ?"
        lost = sum(t.acknowledged - db.execute(count, [t.id]).fetchone()[0] for t in tables)
    delays = [1000 * delay for table in tables for delay in table.delays]
    acknowledged = sum(table.acknowledged for table in tables)
    return {
        "sockets": live,
        "moves a second": round(acknowledged / elapsed, 1),
        "errors": len(errors),
        "moves lost": lost,
        "deliveries missed": 3 * acknowledged - len(delays),
        "median ms": round(statistics.median(delays), 1),
        "99th percentile ms": round(statistics.quantiles(delays, n=100)[98], 1),
        "server CPU ms a move": round(1000 * cpu / acknowledged, 2),
        "memory MB, with workers": round(memory / 2**20),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    defaults = {"tables": 1000, "rate": 200, "seconds": 60, "thinking": 0, "stored": 1000}
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * args.tables + 1024), most))
    with TemporaryDirectory() as folder:
        database = Path(folder, "load.db")
        command = [
            sys.executable,
            "-m",
            "gamenight",
            "--no-browser",
            "--port=0",
            f"--db={database}",
        ]
        command += [f"--limit={name}=1000000" for name in LIMITS]  # all come from one address
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                url = next(word for word in server.stdout.readline().split() if "://" in word)
                figures = asyncio.run(measure(url, database, psutil.Process(server.pid), args))
            finally:
                server.kill()
    print(json.dumps(vars(args) | figures, indent=1))


if __name__ == "__main__":
    main()
