"""A server with a door, and its keeper."""

import json
from concurrent.futures import ThreadPoolExecutor

from typer.testing import CliRunner

from gamenight.cli.main import app
from tests.support.server import Player, Server

TOKYO = "king-of-tokyo"
OPEN, EASY = {"open": True}, {"bot": "easy"}


def admin(db, *arguments):
    """`gamenight admin`, in this process. Gives its JSON, or its words."""
    command = ["admin", *map(str, arguments), f"--db={db}"]
    with ThreadPoolExecutor(1) as own:  # Playwright keeps an event loop running on the test's
        result = own.submit(CliRunner().invoke, app, command, catch_exceptions=False).result()
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


class Club(Server):
    def __init__(self, db, flags=(), **limits):
        super().__init__(db, flags=["--door=members", *flags], **limits)

    def start(self):
        super().start()
        key = self.admin("invite", "--json")["key"]
        self.keeper = Player(self, **self.join(key, "Keeper").json())
        self.admin("keeper", self.keeper.id)
        return self

    __enter__ = start

    def admin(self, *arguments):
        return admin(self.db, *arguments)

    def join(self, key, name=None):
        return self.http.post("/api/players", json={"name": name, "invitation": key})

    def invite(self, **terms):
        return self.keeper.ask("POST", "/admin/invitations", **terms).raise_for_status().json()

    def player(self, name):
        return Player(self, **self.join(self.invite()["key"], name).raise_for_status().json())
