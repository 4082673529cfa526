"""A real server process on loopback, and tables to play on it through the HTTP contract."""

import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from tempfile import NamedTemporaryFile

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.forking import CAN_FORK, Forked

FIXED_DEALS = (sys.executable, "-m", "tests.support.deals")
RATES = ("requests", "tables", "players", "changes", "records", "trials")
UNLIMITED = {f"{rate}_per_minute": 10**7 for rate in RATES} | {"bot_seconds": 0.05}


def wait_for(condition, seconds=60):
    """Poll until the condition gives something true, and return that."""
    started = time.monotonic()
    while not (found := condition()):
        waited = time.monotonic() - started
        assert waited < seconds, "waited in vain"
        time.sleep(min(0.2, 0.005 + waited / 4))
    return found


class Server:
    def __init__(self, db, env=None, command=FIXED_DEALS, flags=(), **limits):
        self.db, self.env, self.command, self.flags = db, env or {}, command, flags
        self.limits = UNLIMITED | limits
        self.port = 0
        self._errors = NamedTemporaryFile("a+b")  # noqa: SIM115 - it lives as long as the server

    def start(self):
        flags = [f"--limit={name}={value}" for name, value in self.limits.items()]
        arguments = ["serve", "--no-browser", f"--port={self.port}", f"--db={self.db}"]
        arguments += [*flags, *self.flags]
        if CAN_FORK and self.command == FIXED_DEALS and not self.env:
            self.process = Forked(arguments, dict(os.environ), self._errors.name)
        else:
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                stdout=subprocess.PIPE,
                stderr=self._errors,
                text=True,
                env=os.environ | self.env,
            )
        announced = re.search(r"http://127\.0\.0\.1:(\d+)\S*", self.process.stdout.readline())
        assert announced, self.log
        self.url, self.port = announced[0], int(announced[1])
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False, verify=False)
        self.http.get("/api/health").raise_for_status()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def log(self):
        return os.pread(self._errors.fileno(), 10**7, 0).decode()

    def player(self, name):
        made = self.http.post("/api/players", json={"name": name})
        assert made.status_code == 201, made.text
        return Player(self, **made.json())

    def table(self, game, *seats, headers=None, **extras):
        """A seat is a person's name, or the contract's object."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        body = {"game": game, "seats": seats, **extras}
        made = self.http.post("/api/tables", json=body, headers=headers)
        assert made.status_code == 201, made.text
        keys = made.json()["seats"]
        return Table(self, made.json()["id"], {k["seat"]: k["token"] for k in keys if "token" in k})


class Player:
    def __init__(self, server, id, token):
        self.server, self.id, self.token = server, id, token

    def at(self, server):
        return Player(server, self.id, self.token)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, route=""):
        answer = self.server.http.get(f"/api/me{route}", headers=self.headers)
        return answer.raise_for_status().json()

    def post(self, route, **body):
        return self.server.http.post(f"/api/me{route}", json=body, headers=self.headers)

    def ask(self, method, route, /, **body):
        """Any route of the API."""
        sent = body if method == "POST" else None
        return self.server.http.request(method, f"/api{route}", json=sent, headers=self.headers)

    def tables(self):
        return {table["id"]: table for table in self.get("/tables")["tables"]}

    def host(self, game, *others, **extras):
        """A table with this player in seat 0. Other players join it, and play by their tokens."""
        seats = [{"open": True} if isinstance(other, Player) else other for other in others]
        table = self.server.table(game, self.get()["name"], *seats, headers=self.headers, **extras)
        table.tokens[0] = self.token
        for other in others:
            if isinstance(other, Player):
                other.join(table)
        return table

    def join(self, table):
        joined = self.server.http.post(f"{table.path}/join", json={}, headers=self.headers)
        table.tokens[joined.raise_for_status().json()["seat"]] = self.token

    def socket(self):
        url = f"{self.server.url.replace('http', 'ws')}/api/me/live"
        return connect(url, additional_headers=self.headers, proxy=None)


class Table:
    def __init__(self, server, table_id, tokens):
        self.server, self.id, self.tokens = server, table_id, tokens
        self.path = f"/api/tables/{table_id}"

    def at(self, server):
        """The same table through another server."""
        return Table(server, self.id, self.tokens)

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def picture(self, seat=None):
        return self.server.http.get(self.path, headers=self.headers(seat)).raise_for_status().json()

    def post(self, seat, route, /, **body):
        return self.server.http.post(f"{self.path}/{route}", json=body, headers=self.headers(seat))

    def record(self):
        return self.server.http.get(f"{self.path}/record").raise_for_status().text

    def log(self, seat=None):
        with self.socket(seat) as socket:
            return next_frame(socket)["log"]

    def move(self, seat, name):
        prompt = self.picture(seat)["prompt"]
        return self.post(seat, "moves", prompt=prompt, move=name).raise_for_status().json()

    def next_decision(self):
        """The picture of a person who is to act, once the bots have moved; None at the end."""

        def ready():
            picture = self.picture()
            people = [seat for seat in picture["to_act"] if seat in self.tokens]
            return [people] if people or picture["status"] == "over" else None

        [people] = wait_for(ready)
        return self.picture(people[0]) if people else None

    def play(self, moves=10**6, seed=0, until=lambda picture: False):
        """Make random moves for the people. Gives the decision that it stopped at, if any."""
        rng = random.Random(seed)
        while (picture := self.next_decision()) and moves and not until(picture):
            name = rng.choice(picture["moves"])["name"]
            answer = self.post(picture["seat"], "moves", prompt=picture["prompt"], move=name)
            answer.raise_for_status()
            moves -= 1
        return picture

    @contextmanager
    def socket(self, seat=None, **settings):
        url = f"{self.server.url.replace('http', 'ws')}{self.path}/live"
        settings = {"proxy": None, "max_queue": None, "max_size": None} | settings
        with connect(url, additional_headers=self.headers(seat), **settings) as socket:
            yield socket


def assert_closes(socket):
    with pytest.raises(ConnectionClosed):
        while True:
            socket.recv(timeout=60)


def dump(db):
    """All that a SQLite database holds, as text."""
    with closing(sqlite3.connect(db)) as database:
        return "".join(database.iterdump())


def next_frame(socket, kind="picture", **wanted):
    """The socket's next frame of a kind that has these values."""
    while True:
        frame = json.loads(socket.recv(timeout=60))
        if frame["type"] == kind and all(frame[key] == value for key, value in wanted.items()):
            return frame


def play_through_faults(call):
    """Repeat a request until a server answers it."""

    def attempt():
        with suppress(httpx.TransportError):
            return [call()]

    return wait_for(attempt, 120)[0]
