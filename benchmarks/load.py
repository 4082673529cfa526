"""Measures one server process: what a move costs, a finished game's size, and the home page.

    python benchmarks/load.py [--beside FOLDER] [--thinking 20] [--stored 10000 100000]
                              [--postgres URL]

It starts its own servers on loopback. `--beside` names a folder that holds another version of
the `gamenight` package (`pip install --no-deps --target FOLDER`), to measure in the same run.
`--postgres` names an empty database, which it fills, to measure moves on two processes as well.
The two people of each table then use different processes.

Each table has two people and a spectator, so three sockets, and the games take turns. Moves
are first sent on a fixed schedule, however slow the answers are, and then as fast as they are
answered. `--thinking` adds tables of `hard` bots. The home page is measured with each number of
`--stored` games, of which its player has 200.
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
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import aiohttp
import msgspec
import psutil
import sqlalchemy as sa

import gamenight
from gamenight.server.storage import connecting

RATES = ["requests_per_minute", "tables_per_minute", "sockets_per_address"]
AT_ONCE = 64
OWN_GAMES = 200
Headers = dict[str, str]


class Server(NamedTuple):
    http: aiohttp.ClientSession
    process: psutil.Process
    database: str
    has_players: bool

    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])

    async def post(self, path: str, body: object, headers: Headers | None = None) -> Any:
        async with self.http.post(f"/api{path}", json=body, headers=headers) as answer:
            answer.raise_for_status()
            return await answer.json()

    async def player(self) -> Headers:
        return bearer(await self.post("/players", {"name": "A"})) if self.has_players else {}

    async def finish(self, game: str) -> str:
        seats = [{"bot": "normal"}] * 2
        made: str = (await self.post("/tables", {"game": game, "seats": seats}))["id"]
        while (await (await self.http.get(f"/api/tables/{made}")).json())["status"] != "over":
            await asyncio.sleep(0.2)
        await asyncio.sleep(1)  # for it to be packed
        return made


def bearer(key: dict[str, str]) -> Headers:
    return {"Authorization": f"Bearer {key['token']}"}


@asynccontextmanager
async def serving(package: str | None, url: str | None = None) -> AsyncIterator[Server]:
    env = os.environ | ({"PYTHONPATH": package} if package else {})
    has_players = not package or Path(package, "gamenight/server/players").is_dir()
    lifted = [*RATES, "players_per_minute"] if has_players else RATES  # all have one address
    with TemporaryDirectory() as folder:
        database = url or str(Path(folder, "load.db"))
        flags = ["--no-browser", "--port=0", f"--db={database}"]
        flags += [f"--limit={name}=10000000" for name in lifted]
        command = [sys.executable, "-m", "gamenight", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
            try:
                assert process.stdout
                ours = next(word for word in process.stdout.readline().split() if "://" in word)
                unlimited = aiohttp.TCPConnector(limit=0)
                async with aiohttp.ClientSession(ours, connector=unlimited) as http:
                    yield Server(http, psutil.Process(process.pid), database, has_players)
            finally:
                process.kill()


class Move(msgspec.Struct):
    name: str


class Frame(msgspec.Struct):
    type: str
    version: int = 0
    prompt: str | None = None
    moves: list[Move] = []


class Table:
    def __init__(self, servers: list[Server], table_id: str, keys: list[Headers]) -> None:
        self.id, self.keys = table_id, keys
        self.http = [servers[viewer % len(servers)].http for viewer in range(3)]
        self.frames: dict[int, Frame] = {}
        self.sent: dict[int, float] = {}
        self.delays: list[float] = []
        self.acknowledged = 0

    @classmethod
    async def lay(cls, servers: list[Server], game: str) -> "Table":
        """Its people are players where the server has them, as they are in a browser."""
        server = servers[0]
        host, guest = await server.player(), await server.player()
        seats = [{"name": "A"}, {"open": True}]
        made = await server.post("/tables", {"game": game, "seats": seats}, host)
        joined = await server.post(f"/tables/{made['id']}/join", {"name": "B"}, guest)
        return cls(servers, made["id"], [host or bearer(made["seats"][0]), guest or bearer(joined)])

    async def follow(self, viewer: int) -> None:
        headers = self.keys[viewer] if viewer < len(self.keys) else {}
        async with self.http[viewer].ws_connect(
            f"/api/tables/{self.id}/live", headers=headers
        ) as socket:
            async for message in socket:
                arrived, frame = time.perf_counter(), msgspec.json.decode(message.data, type=Frame)
                if frame.type == "picture":
                    self.frames[viewer] = frame
                    if frame.version in self.sent:
                        self.delays.append(arrived - self.sent[frame.version])

    async def move(self) -> None:
        """There is none to make if the game is over, or the last one has not come back yet."""
        latest = max(self.sent, default=0)
        asked = [(n, f) for n, f in self.frames.items() if f.prompt and f.version >= latest]
        for seat, frame in asked[:1]:
            body = {"prompt": frame.prompt, "move": random.choice(frame.moves).name}
            self.sent[frame.version + 1] = time.perf_counter()
            path = f"/api/tables/{self.id}/moves"
            async with self.http[seat].post(path, json=body, headers=self.keys[seat]) as answer:
                await answer.read()
                answer.raise_for_status()
            self.acknowledged += 1


async def on_schedule(servers: list[Server], tables: list[Table], args: Any) -> dict[str, Any]:
    moves, started, cpu = [], time.perf_counter(), sum(map(Server.cpu, servers))
    for number in range(args.rate * args.seconds):
        await asyncio.sleep(started + number / args.rate - time.perf_counter())
        moves.append(asyncio.create_task(tables[number % len(tables)].move()))
    errors = [error for error in await asyncio.gather(*moves, return_exceptions=True) if error]
    cpu = sum(map(Server.cpu, servers)) - cpu
    await asyncio.sleep(1)
    delays = [1000 * delay for table in tables for delay in table.delays]
    acknowledged = sum(table.acknowledged for table in tables)
    processes = [p for server in servers for p in (server.process, *server.process.children())]
    return {
        "moves made": acknowledged,
        "errors": len(errors),
        "deliveries missed": 3 * acknowledged - len(delays),
        "median ms": round(statistics.median(delays), 1),
        "99th percentile ms": round(statistics.quantiles(delays, n=100)[98], 1),
        "server CPU ms a move": round(1000 * cpu / acknowledged, 2),
        "memory MB, with workers": round(sum(p.memory_info().rss for p in processes) / 2**20),
    }


async def flat_out(tables: list[Table], seconds: float) -> float:
    queue, started = deque(tables), time.perf_counter()
    before = sum(table.acknowledged for table in tables)

    async def keep_moving() -> None:
        while time.perf_counter() < started + seconds:
            await (table := queue.popleft()).move()
            queue.append(table)
            await asyncio.sleep(0)

    await asyncio.gather(*(keep_moving() for _ in range(min(AT_ONCE, len(tables) // 4))))
    made = sum(table.acknowledged for table in tables) - before
    return made / (time.perf_counter() - started)


async def moves(servers: list[Server], args: Any) -> dict[str, Any]:
    games, tables, sockets = gamenight.games(), [], []
    for number in range(args.tables):
        tables.append(table := await Table.lay(servers, games[number % len(games)]))
        sockets += [asyncio.create_task(table.follow(viewer)) for viewer in range(3)]
        while len(table.frames) < 3:
            await asyncio.sleep(0.001)
    for number in range(args.thinking):
        seats = [{"bot": "hard"}] * 2
        await servers[0].post("/tables", {"game": games[number % len(games)], "seats": seats})
    first = {table: table.frames[0].version for table in tables}
    gc.disable()  # a pause in this process is no part of a move
    await asyncio.sleep(3)
    figures = await on_schedule(servers, tables, args)
    figures["most moves a second"] = round(await flat_out(tables, args.seconds / 3))
    figures["sockets"] = sum(not socket.done() for socket in sockets)
    gc.enable()
    for socket in sockets:
        socket.cancel()
    for server in servers:
        server.process.kill()
    engine = connecting.make_engine(connecting.locate(servers[0].database))
    with engine.connect() as db:
        stored = {
            row.id: row.version for row in db.execute(sa.text("SELECT id, version FROM tables"))
        }
    engine.dispose()
    figures["moves lost"] = sum(first[t] + t.acknowledged - stored[t.id] for t in tables)
    return figures


async def sizes(server: Server, each: int) -> dict[str, Any]:
    def used() -> int:
        with closing(sqlite3.connect(server.database)) as db:
            pages, size = (db.execute(f"PRAGMA page_{n}").fetchone()[0] for n in ("count", "size"))
        return int(pages * size)

    grown = {}
    for game in gamenight.games():
        before = used()
        await asyncio.gather(*(server.finish(game) for _ in range(each)))
        grown[game] = round((used() - before) / each / 1000, 1)
    return {"KB a finished game": grown}


async def home_page(server: Server, counts: list[int]) -> dict[str, Any]:
    """The stored games are copies of one, each listed for a player."""
    mine, original, stored, cost = (
        await server.player(),
        await server.finish("king-of-tokyo"),
        0,
        {},
    )
    for count in sorted(counts):
        with closing(sqlite3.connect(server.database, timeout=60)) as db, db:
            [[me]] = db.execute("SELECT id FROM players WHERE name = 'A'")
            for number in range(stored, count):
                copy, other = f"{random.getrandbits(128):032x}", f"{number // OWN_GAMES:032x}"
                for kind, key, rest in (
                    ("tables", "id", "version, document, state, wake_at, updated_at"),
                    ("archives", "table_id", "entries"),
                ):
                    query = f"INSERT INTO {kind} SELECT ?, {rest} FROM {kind} WHERE {key} = ?"
                    db.execute(query, [copy, original])
                known = "INSERT OR IGNORE INTO players (id, name, secret_hash) VALUES (?, 'B', ?)"
                db.execute(known, [other, other])
                place = [copy, me if number < OWN_GAMES else other, number]
                db.execute("INSERT INTO places VALUES (?, ?, 0, 0, ?)", place)
        os.sync()
        stored, cpu, requests = count, server.cpu(), 1000
        for _ in range(requests):
            async with server.http.get("/api/me/tables", headers=mine) as answer:
                assert (await answer.json())["next"]
        cost[count] = round(1000 * (server.cpu() - cpu) / requests, 2)
    return {"home page CPU ms, by stored games": cost}


async def measure(package: str | None, args: Any) -> dict[str, Any]:
    async with serving(package) as server:
        figures = await moves([server], args)
    if args.finished:
        async with serving(package) as server:
            figures |= await sizes(server, args.finished)
    if server.has_players and args.stored:
        async with serving(package) as server:
            figures |= await home_page(server, args.stored)
    return figures


async def measure_two(args: Any) -> dict[str, Any]:
    """The CPU and the memory are the two servers', without PostgreSQL's own."""
    async with serving(None, args.postgres) as one, serving(None, args.postgres) as other:
        return await moves([one, other], args)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    defaults = {"tables": 1000, "rate": 200, "seconds": 45, "thinking": 0, "finished": 10}
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--stored", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--beside", metavar="FOLDER")
    parser.add_argument("--postgres", metavar="URL")
    args = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8 * args.tables + 1024), most))
    figures = {"this": asyncio.run(measure(None, args))}
    if args.beside:
        figures["beside"] = asyncio.run(measure(args.beside, args))
    if args.postgres:
        figures["postgres"] = asyncio.run(
            measure_two(args)
        )  # in place of the URL, and its password
    print(json.dumps(vars(args) | figures, indent=1))


if __name__ == "__main__":
    main()
