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
from tests.support.server import Server


def main(name):
    folder = Path(__file__).with_name(name)
    folder.mkdir()
    tables = {}

    def keep(file, data):
        (folder / f"{file}.gz").write_bytes(gzip.compress(data, mtime=0))

    with TemporaryDirectory() as scratch, Server(Path(scratch, "db")) as server:
        for game in gamenight.games():
            options = dict(variants(gamenight.load(game)))[2]
            options.pop("power_cards", None)
            running = server.table(game, "Zoë", "Bo", options=options)
            running.play(25)
            running.post(1, "chat", text="Good luck!")
            running.post(0, "undo")
            finished = server.table(game, "Zoë", {"bot": "normal"})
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
        sqlite3.connect(server.db).execute("VACUUM INTO ?", [str(Path(scratch, "copy"))])
        keep("database.sqlite", Path(scratch, "copy").read_bytes())
    keep("tables.json", json.dumps(tables).encode())


if __name__ == "__main__":
    main(sys.argv[1])
