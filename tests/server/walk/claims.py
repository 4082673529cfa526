"""What must hold after every step of a walk, and at its end."""

import io
import json
import zipfile
from collections import Counter

from hypothesis.stateful import (
    invariant,
)

from tests.server.walk.night import TOKYO, Night
from tests.support.server import dump

RESULT = ("scores", "ranks", "winners")


class Claims(Night):
    @invariant()
    def all_is_well(self):
        pictures = {table: self.see(table) for table in self.tables}
        news = {t: now for t, now in pictures.items() if self.checked.get(t.id) != now["version"]}
        for table, now in news.items():
            self.checked[table.id] = now["version"]
            (self.has_one_result if now["status"] == "over" else self.can_go_on)(table, now)
        concerned = {player.id for table in news for player, _ in self.sitters(table)}
        for player in self.players:
            if player.id in concerned:
                self.has_true_figures(player, news)
        stored = dump(self.server.db) if self.forgotten else ""
        assert [trace for trace in self.forgotten if trace in stored] == []

    def has_one_result(self, table, now):
        shown, is_new = now["result"], table.id not in self.outcomes
        assert self.outcomes.setdefault(table.id, shown) == shown
        record = json.loads(text := table.record())
        counts = shown["how"] in ("played", "resigned")
        assert record["result"] == ({key: shown[key] for key in RESULT} if counts else None)
        assert record["ending"]["text"] == shown["ending"]
        assert bool(record["house_rules"]) == ("rules" in now["marks"])
        if is_new:
            assert self.ask(None, "/replays", content=text)["result"] == shown
        gone = [n for n, seat in enumerate(now["seats"]) if seat["away"] == "resigned"]
        if counts:
            stayed = [rank for n, rank in enumerate(shown["ranks"]) if n not in gone]
            assert all(shown["ranks"][n] > max(stayed, default=0) for n in gone)

    def can_go_on(self, table, now):
        """The bots have done all that they can, so it waits for somebody who can still come."""
        held = {seat for _, seat in self.sitters(table)}
        seats = dict(enumerate(now["seats"]))
        people = {
            n for n, s in seats.items() if s["name"] and not s["bot"] and s["away"] != "resigned"
        }
        assert people <= held
        if now["status"] == "playing":
            awaited = people if now["resting"] else set(now["to_act"])
            assert awaited and awaited <= people
            if now["game"] == TOKYO and now["resting"]:
                assert sum(monster["life"] > 0 for monster in now["view"]["monsters"]) > 1
            if now["game"] == TOKYO and len(people) < len(
                [s for s in seats.values() if not s["bot"]]
            ):
                alive = [n for n, monster in enumerate(now["view"]["monsters"]) if monster["life"]]
                assert len([n for n in alive if seats[n]["away"] != "resigned"]) > 1

    def has_true_figures(self, player, news):
        home = player.get("/tables?limit=200")["tables"]
        listed = {t["id"]: t for t in home + player.get("/tables?hidden=true&limit=200")["tables"]}
        counted, resigned = self.counted[player.id], set()
        for table, now in news.items():
            seats = [seat for sitter, seat in self.sitters(table) if sitter is player]
            assert (listed[table.id]["yours"] if table.id in listed else []) == seats
            result = now["result"]
            if seats and result and result["how"] != "abandoned" and "branch" not in now["marks"]:
                won = listed[table.id]["won"]
                assert won in [seat in result["winners"] for seat in seats]
                if table.id not in counted and set(seats) <= set(result["resigned"]):
                    resigned.add(now["game"])
                counted[table.id] = won
        figures = player.get("/stats")["games"]
        assert sum(game["played"] for game in figures) == len(counted)
        assert sum(game["won"] for game in figures) == sum(counted.values())
        for game in figures:
            was = self.ratings.get((player.id, game["game"]), 1000)
            self.ratings[player.id, game["game"]] = rating = game["rating"] or 1000
            assert rating <= was or game["game"] not in resigned or len(news) > 1
            rivals = Counter(rival["id"] for rival in game["rivals"])
            assert player.id not in rivals and set(rivals.values()) <= {1}

    def teardown(self):
        """Whatever has happened, every game can be ended, and exports agree with the tables."""
        for table in self.tables:
            for player, seat in self.sitters(table):
                self.at(table, player, "resign", seat)
            assert self.see(table)["status"] != "playing"
        self.all_is_well()
        for player in self.players[:1]:
            answer = self.server.http.get("/api/me/export", headers=player.headers)
            export = zipfile.ZipFile(io.BytesIO(answer.content))
            for name in set(export.namelist()) - {"player.json"}:
                told = json.loads(export.read(name))["ending"]["text"]
                assert told == self.outcomes[name[-37:-5]]["ending"]
