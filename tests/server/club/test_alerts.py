"""Alerts, sent through Apprise to mocks on loopback."""

import json
import re
import sqlite3
import string
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gamenight.server.club.alerts import inert
from tests.support.cli import refusal
from tests.support.club import EASY, OPEN, TOKYO
from tests.support.server import Server, dump, next_frame, wait_for


class Hooks(ThreadingHTTPServer):
    """Keeps what is posted to each path. `/down` fails while it is `broken`, and `/stuck` hangs."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.posts, self.broken, self.released = [], True, threading.Event()
        self.place = f"127.0.0.1:{self.server_port}"

    def at(self, path):
        return [message for where, message in self.posts if where == path]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/stuck":
            self.server.released.wait()
        failing = self.path == "/down" and self.server.broken
        self.server.posts.append(("failed" if failing else self.path, body["message"]))
        self.send_response(500 if failing else 200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hooks():
    with Hooks() as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.released.set()
        running.shutdown()


def test_open_tables_results_and_turns_of_those_who_ask_are_told_and_nothing_else(tmp_path, hooks):
    flags = [
        f"--alert=json://{hooks.place}/all",
        f"--alert=results=ntfy://{hooks.place}/club?mode=private",
    ]
    with Server(
        tmp_path / "db", flags=[*flags, "--url=https://club.example"], turn_alert_seconds=0.01
    ) as server:
        ada, bo = server.player("@everyone"), server.player("Bo")
        assert ada.ask("GET", "/club").json()["turn_alerts"]
        ada.post("/alerts", wanted=True).raise_for_status()
        ada.host("tiny-towns", EASY)
        ada.host(TOKYO, OPEN)
        private = ada.host("tiny-towns", bo)
        listed = ada.host(TOKYO, OPEN, OPEN, listed=True)
        wait_for(lambda: len(hooks.at("/all")) == 2)
        private.post(0, "resign")
        listed.post(0, "start")
        listed.post(0, "resign")
        wait_for(lambda: len(hooks.at("/all")) == 3 and hooks.at("/"))
        wait_for(lambda: 'INTO "alerts"' not in dump(server.db))
    name = "\N{FULLWIDTH COMMERCIAL AT}everyone"
    *first, result = hooks.at("/all")
    assert sorted(first) == [
        f"{name} has 2 open seats at King of Tokyo: https://club.example/t/{listed.id}",
        f"{name}, it is your turn in Tiny Towns: https://club.example/",
    ]
    assert re.fullmatch(rf"King of Tokyo is over: 1\. .*, 3\. {name} \(resigned\)\.", result)
    assert hooks.at("/") == [result]


def test_a_failing_destination_holds_up_nothing_and_is_tried_again(tmp_path, hooks):
    flags = [f"--alert=json://user:hush@{hooks.place}/{path}" for path in ("stuck", "down", "up")]
    with Server(tmp_path / "db", flags=flags) as server:
        server.table(TOKYO, "Ada", OPEN, listed=True)
        wait_for(lambda: hooks.at("/up") and hooks.at("failed"))
        table = server.table(TOKYO, "Ada", "Bo")
        with table.socket() as socket:
            assert table.play(3) and next_frame(socket)
        assert not hooks.at("/stuck")
        wait_for(lambda: "Alert destination 2 (JSON) fails" in server.log)
        hooks.broken = False
        server.restart()
        with closing(sqlite3.connect(server.db)) as db, db:
            db.execute("UPDATE alerts SET due_at = strftime('%s', 'now')")
        assert wait_for(lambda: hooks.at("/down")) == hooks.at("/up")
        assert "hush" not in server.log + dump(server.db)


@pytest.mark.parametrize(
    "name",
    ["@here", "<@123>", "<!channel>", "[a](//b.c)", "evil.example", "**x**", ":x:", "\ufe6bhere"],
)
def test_a_name_holds_no_sign_that_a_chat_acts_on(name):
    assert not set(inert(name)) & set(string.punctuation + "\ufe6b")
    assert inert("Zoë O'Neil-Ray") == "Zoë O'Neil-Ray"


@pytest.mark.parametrize(
    ("given", "cause"), [("pigeon://hush", "cannot read"), ("gossip=json://hush", "results")]
)
def test_a_bad_destination_is_refused_without_being_repeated(tmp_path, given, cause):
    said = refusal("serve", "--no-browser", "--port=0", "--db", tmp_path / "db", "--alert", given)
    assert cause in said and "hush" not in said
