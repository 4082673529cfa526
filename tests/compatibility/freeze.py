"""Writes a new set of fixtures with today's formats. Existing sets are never rewritten.

python -m tests.compatibility.freeze NAME
"""

import gzip
import json
import sqlite3
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import gamenight
from gamenight.conformance import variants
from tests.support.club import admin
from tests.support.server import Server, Table, wait_for

TOKYO, PLAIN = "king-of-tokyo", {"power_cards": False}
EASY, NORMAL = {"bot": "easy"}, {"bot": "normal"}


def main(name):
    folder = Path(__file__).with_name(name)
    folder.mkdir()
    tables = {}

    def keep(file, data):
        (folder / f"{file}.gz").write_bytes(gzip.compress(data, mtime=0))

    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "db"), lone_recovery_seconds=0.1) as server,
    ):
        for game in gamenight.games():
            options = dict(variants(gamenight.load(game)))[2]
            options.pop("power_cards", None)
            rules = {"variant": {"goal.vp": 12}} if game == TOKYO else {}
            running = server.table(game, "Zoë", "Bo", options=options, **rules)
            running.play(12)
            running.post(1, "chat", text="Good luck!")
            running.post(0, "undo")
            finished = server.table(game, "Zoë", NORMAL, **rules)
            finished.play(3)
            finished.post(0, "undo")
            finished.play()
            record = gamenight.Record.from_json(finished.record())
            keep(f"{game}.record.json", finished.record().encode())
            keep(f"{game}.save.json", record.steps[len(record.steps) // 2].state.to_json().encode())
            for table in (running, finished):
                tables[table.id] = {"token": table.tokens[0], "picture": table.picture(0)}
        waiting = server.table(game, "Zoë", {"open": True})
        tables[waiting.id] = {"token": waiting.tokens[0], "picture": waiting.picture(0)}
        keep("players.json", json.dumps(histories(server)).encode())
        keep("club.json", json.dumps(club(server)).encode())
        sqlite3.connect(server.db).execute("VACUUM INTO ?", [str(Path(scratch, "copy"))])
        keep("database.sqlite", Path(scratch, "copy").read_bytes())
    keep("tables.json", json.dumps(tables).encode())


def club(server):
    """A keeper's token, what some routes gave them, and a link for watching."""
    keeper, rival, pest = map(server.player, ("Keeper", "Rival", "Pest"))
    admin(server.db, "keeper", keeper.id)
    keeper.post("/blocks", player=pest.id)
    admin(server.db, "ban", pest.id)
    made = keeper.ask("POST", "/club/leagues", name="Cup", games=[{"game": TOKYO}], rounds=1)
    league = f"/club/leagues/{made.json()['id']}"
    rival.ask("POST", f"{league}/join")
    [table] = keeper.ask("POST", f"{league}/rounds").json()["played"][0]["tables"]
    rival.ask("POST", f"/tables/{table['id']}/resign")
    following = keeper.ask("POST", f"/tables/{table['id']}/rematch", game="kingsburg").json()["id"]
    watch = keeper.ask("GET", f"/tables/{following}/watch-link").json()["url"].rpartition("/")[2]
    routes = [league, "/me/blocks", "/admin/log", "/admin/members?search=pest", f"/tables/{watch}"]
    return {"token": keeper.token, "answers": {r: keeper.ask("GET", r).json() for r in routes}}


def histories(server):
    """Players who are each called after what happened to them, and the tables where it did."""
    players, tables = {}, {}

    def game(*seats, options=PLAIN):
        for name in seats:
            if isinstance(name, str) and name not in players:
                players[name] = server.player(name)
        host, *others = (players[s] if isinstance(s, str) else s for s in seats)
        tables[seats[0]] = table = host.host(TOKYO, *others, options=options)
        return table

    def delete(table):
        server.http.delete(table.path, headers=table.headers(0)).raise_for_status()

    five = game("stayed 1", "stayed 2", "resigned 1", "resigned 2", "resigned 3")
    for seat in (2, 3, 4):
        five.post(seat, "resign")
        del five.tokens[seat]
    five.play()

    hinted = game("hinted", "beat a hint")
    hinted.post(0, "hint", prompt=hinted.play(until=lambda now: now["seat"] == 0)["prompt"])
    hinted.post(0, "resign")

    while True:
        players.pop("minded", None)
        minded = game("minded", "met a stand-in")
        minded.post(0, "away", away=True)
        del minded.tokens[0]
        minded.play()
        if minded.picture()["result"]["winners"] == [0]:
            break

    for name in ("kept", "deleted"):
        for bots in ([EASY], [NORMAL] * 3):
            game(name, *bots).post(0, "resign")
            if name == "deleted":
                delete(tables.pop(name))

    first = game("rematched", EASY)
    first.post(0, "resign")
    again = Table(server, first.post(0, "rematch").json()["id"], first.tokens)
    again.post(0, "resign")
    delete(again)
    tables["rematched"] = Table(server, first.post(0, "rematch").json()["id"], first.tokens)

    game("witness", "lost").post(1, "resign")
    found, players["back"] = game("witness", "lost"), server.player("lost")
    key = found.post(0, "recovery", seat=1).json()["url"].partition("#recover=")[2]
    found.tokens[1] = players["back"].token
    wait_for(lambda: found.post(1, "recovery/open", key=key).is_success)
    found.post(1, "resign")
    return {
        "players": {name: [player.id, player.token] for name, player in players.items()},
        "tables": {name: [t.id, t.picture()["result"]] for name, t in tables.items()},
    }


if __name__ == "__main__":
    main(sys.argv[1])
