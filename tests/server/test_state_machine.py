"""Seeded walks over every operation on tables and players, with the same claims after each step.

A new route that changes anything needs a rule here: the test fails until one has succeeded.
"""

import inspect
import io
import itertools
import json
import os
import random
import re
import zipfile
from collections import Counter
from datetime import date, timedelta
from unittest import mock

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

import gamenight
from gamenight.bots import coach
from gamenight.server.players.accounts import Player
from gamenight.server.tables import days
from gamenight.server.workers import jobs
from tests.support.in_process import InProcess
from tests.support.push import Browser
from tests.support.server import Table, dump

TOKYO, PLAIN = "king-of-tokyo", {"options": {"power_cards": False}}
BRAWL = (TOKYO, {"variant": {"monster.life": 2}, **PLAIN})
EVOLVING = (TOKYO, {"variant": {"modules": ["power-up"]}, **PLAIN})
AHEAD = (TOKYO, {"variant": {"head_start": {"seat": 1, "points": 15}}, **PLAIN})
SET_UPS = [
    *[(TOKYO, PLAIN)] * 4,
    EVOLVING,
    BRAWL,
    AHEAD,
    (TOKYO, {"clock": 60, **PLAIN}),
    *((game, {}) for game in gamenight.games()),
]
RESULT = ("scores", "ranks", "winners")
OPERATIONS = re.compile(r"(POST|DELETE) /api/(tables|me|players|branches|club|admin)")
DAY = 86_400
PLAYERS, TABLES = 4, 4
"""Few, so that operations meet."""

pick, often = st.integers(0, 59), st.sampled_from([True, True, True, False])
succeeded = set()


def one_of(things, number):
    things = list(things)
    return things[number % len(things)]


class GameNight(RuleBasedStateMachine):
    """Rules take plain numbers, so that a walk is the same whatever the server answers."""

    def __init__(self, server):
        super().__init__()
        self.server = server
        server.start_afresh()
        self.words = (f"Zq{number}x" for number in itertools.count())
        self.players, self.tables = [], []
        self.traces = {}
        """What each player has typed, by their id."""
        self.forgotten = []
        self.outcomes, self.checked = {}, {}
        self.counted = {}
        """For each player, whether they won each finished table."""
        self.ratings = {}
        self.keeper = server.player("Keeper")
        server.run(server.service.accounts.update(Player(self.keeper.id, ""), keeper=True))

    def ask(self, player, route, /, at=None, method="POST", content=None, query="", ids=(), **body):
        """The answer, or None for a refusal."""
        path = route.format(table_id=at and at.id, game_id=TOKYO, **dict(ids))
        sent = {"content": content} if content else {"json": body}
        answer = self.server.http.request(
            method, f"/api{path}{query}", headers=player and player.headers, **sent
        )
        assert answer.status_code < 500, answer.text
        if not answer.is_success:
            return None
        succeeded.add(f"{method} /api{route}")
        return answer.json() if answer.content else {}

    def at(self, table, player, route, which=None, /, **body):
        query = "" if which is None else f"?seat={which}"
        return self.ask(player, f"/tables/{{table_id}}/{route}", table, query=query, **body)

    def see(self, table, player=None, seat=None):
        query = "" if seat is None else f"?seat={seat}"
        return self.ask(player, "/tables/{table_id}", table, "GET", query=query)

    def word(self, player):
        self.traces[player.id].append(word := next(self.words))
        return word

    def newcomer(self):
        player = self.server.player(name := next(self.words))
        succeeded.add("POST /api/players")
        self.traces[player.id], self.counted[player.id] = [player.id, name], {}
        self.players.append(player)
        return player

    def follow(self, made):
        if made and made["id"] not in [table.id for table in self.tables]:
            self.tables.append(Table(self.server, made["id"], {}))
        return self.tables[-1] if made else None

    def sitters(self, table):
        """Each player at the table, with a seat of theirs."""
        stored = self.server.run(self.server.service.tables.open(table.id)).table
        return [(player, seat) for player in self.players for seat in stored.seats_of(player.id)]

    def choose(self, table, who):
        """One of the latest tables, somebody who sits there, and their seat."""
        while not (held := [(t, s) for t in self.tables[-TABLES:] if (s := self.sitters(t))]):
            self.lay_table(table, who, [1], True)
        unfinished = [pair for pair in held if pair[0].id not in self.outcomes]
        chosen, sitters = one_of(unfinished if unfinished and table % 5 else held, table // 5)
        return chosen, *one_of(sitters, who)

    def all_answer(self, table, route, agree):
        for player, seat in self.sitters(table):
            self.at(table, player, route, seat, agree=agree)

    @initialize()
    def meet(self):
        for _ in range(PLAYERS):
            self.newcomer()

    @rule(set_up=pick, who=pick, kinds=st.lists(pick, min_size=1, max_size=3), fill=often)
    def lay_table(self, set_up, who, kinds, fill):
        (game, extras), host = one_of(SET_UPS, set_up), one_of(self.players[-PLAYERS:], who)
        friends = [{"player": friend["id"]} for friend in host.get("/friends")["friends"]]
        seats = [{"name": self.word(host)}]
        for kind in kinds[: gamenight.load(game).players[-1] - 1]:
            choices = [{"bot": "match"}, *[{"open": True}] * 4, {"name": "Kid"}]
            seats.append(one_of(choices + [f for f in friends[:1] if f not in seats], kind))
        table = self.follow(self.ask(host, "/tables", game=game, seats=seats, **extras))
        for player in self.players[-PLAYERS:] if fill else ():
            if player is not host:
                self.at(table, player, "join")

    @rule(table=pick, who=pick, what=pick)
    def in_the_lobby(self, table, who, what):
        self.lay_table(table, who, [1, 2], False)
        table, [(host, _), *_] = self.tables[-1], self.sitters(self.tables[-1])
        guest = one_of([player for player in self.players if player is not host], what)
        if not self.at(table, host, "invite", player=guest.id):
            self.at(table, guest, "join", name=self.word(guest))
        self.at(table, guest, "chat", text=self.word(guest))
        if what % 4 == 0:
            self.at(table, guest, "leave")
        elif what % 4 == 1:
            self.at(table, host, "remove", seat=1)
        self.at(table, host, "start", bot=one_of(["match", "easy", "level-8"], who))

    @rule(table=pick, moves=st.sampled_from([1, 3, 12, 40, 150]))
    def play(self, table, moves):
        self.play_at(self.choose(table, 0)[0], moves)

    def play_at(self, table, moves):
        holder = {seat: player for player, seat in self.sitters(table)}
        now = self.see(table)
        for count in range(moves if now["game"] == TOKYO else min(moves, 12)):
            seat = next((seat for seat in now["to_act"] if seat in holder), None)
            mine = seat is not None and self.see(table, holder[seat], seat)
            if not mine or not mine["prompt"]:
                break
            name = one_of(mine["moves"], count * 7)["name"]
            stop = count % 3 and any(move["name"] == "stop" for move in mine["moves"])
            move = {"prompt": mine["prompt"], "move": "stop" if stop else name}
            assert self.at(table, holder[seat], "moves", **move) is not None
            if (now := self.see(table))["status"] != "over":
                self.can_go_on(table, now)

    @rule(table=pick, who=pick, agree=often)
    def undo(self, table, who, agree):
        self.play(table, 2)
        table, player, seat = self.choose(table, who)
        self.at(table, player, "undo", seat)
        if who % 4:
            self.all_answer(table, "undo/answer", agree)

    @rule(table=pick)
    def take_hints(self, table):
        table, *_ = self.choose(table, 0)
        for player, seat in self.sitters(table):
            self.at(table, player, "hint", prompt=self.see(table, player, seat)["prompt"] or "")

    @rule(table=pick, who=pick, what=pick)
    def small_things(self, table, who, what):
        table, player, seat = self.choose(table, who)
        self.at(table, player, "chat", seat, text=self.word(player), key=str(what))
        self.at(table, player, "name", seat, name=self.word(player))
        self.at(table, player, "settings", seat, paused=what % 3 == 0)
        self.at(table, player, "settings", seat, listed=what % 2 == 0, open_chat=what % 5 == 0)
        if link := self.at(table, player, "watch-link", seat):
            watched = self.see(Table(self.server, link["url"].rpartition("/")[2], {}))
            assert (
                table.id not in json.dumps(watched) and watched["view"] == self.see(table)["view"]
            )
        self.ask(player, "/me/tables/{table_id}/hide", table, hidden=what % 2 == 0)

    @rule(who=pick, asking=st.sampled_from(["playable", "urgent"]))
    def be_asked_less(self, who, asking):
        self.lay_table(SET_UPS.index(EVOLVING), who, [1, 0], True)
        for player, seat in self.sitters(table := self.tables[-1]):
            self.at(table, player, "asking", seat, asking=asking)
        self.play_at(table, 20)
        player, seat = one_of(self.sitters(table), who)
        self.at(table, player, "undo", seat)
        self.all_answer(table, "undo/answer", True)

    @rule(table=pick, who=pick, away=often)
    def step_away(self, table, who, away):
        table, player, seat = self.choose(table, who)
        self.at(table, player, "away", seat, away=away)

    @rule(table=pick, who=pick)
    def stop_waiting(self, table, who):
        table, player, seat = self.choose(table, who)
        self.server.pass_time(600)
        for absent in self.see(table)["to_act"]:
            self.at(table, player, "stand-in", seat, seat=absent)

    @rule(table=pick, who=pick)
    def resign(self, table, who):
        table, player, seat = self.choose(table, who)
        self.at(table, player, "resign", seat)

    @rule(who=pick)
    def resign_from_a_brawl(self, who):
        self.lay_table(SET_UPS.index(BRAWL), who, [1, 1, 1], True)
        table = self.tables[-1]
        player, seat = one_of(self.sitters(table), who)
        self.at(table, player, "resign", seat)
        self.play_at(table, 60)

    @rule(table=pick, who=pick, agree=often)
    def abandon(self, table, who, agree):
        table, player, seat = self.choose(table, who)
        self.at(table, player, "abandon", seat, agree=True)
        if who % 2:
            self.all_answer(table, "abandon", agree)

    @rule(table=pick, who=pick, agree=often, leaves=st.booleans())
    def give_a_seat_back(self, table, who, agree, leaves):
        table, player, seat = self.choose(table, who)
        lost = (seat + 1) % len(self.see(table)["seats"])
        if link := self.at(table, player, "recovery", seat, seat=lost):
            assert self.at(table, player, "recovery", seat, seat=lost) == link
            self.all_answer(table, "recovery/answer", agree)
            self.server.pass_time(DAY)
            back = self.newcomer()
            if self.at(table, back, "recovery/open", key=link["url"].partition("=")[2]):
                self.at(table, back, "chat", text=self.word(back))
                if leaves:
                    self.forget(len(self.players) - 1)
                    now = self.see(table)
                    assert now["status"] == "over" or now["seats"][lost]["bot"]

    @rule(table=pick, who=pick, other=pick, leaves=st.booleans())
    def share_a_seat(self, table, who, other, leaves):
        table, player, seat = self.choose(table, who)
        token = self.at(table, player, "link", seat)["url"].partition("=")[2]
        self.ask(one_of(self.players, other), "/me/seats", table=table.id, token=token)
        if leaves:
            self.forget(self.players.index(player))

    @rule(table=pick, who=pick, come=often)
    def rematch(self, table, who, come):
        table, player, seat = self.choose(table * 5, who)
        other_game = {"game": one_of(gamenight.games(), who)} if who % 2 else {}
        if made := self.at(table, player, "rematch", seat, **other_game):
            again = self.follow(made)
            for other, _ in self.sitters(again) if come else ():
                self.at(again, other, "join")

    @rule(table=pick, who=pick, move=pick)
    def play_from_here(self, table, who, move):
        table, player, seat = self.choose(table * 5, who)
        if table.id in self.outcomes:
            query = f"?move={move % 3}&seat={seat}"
            self.follow(self.ask(player, "/branches", content=table.record(), query=query))

    @rule(who=pick)
    def delete_own_tables(self, who):
        for table in self.tables[-TABLES:]:
            self.ask(one_of(self.players, who), "/tables/{table_id}", table, "DELETE")
        self.drop_deleted()

    @rule(who=pick)
    def tend_account(self, who):
        player = one_of(self.players, who)
        self.ask(player, "/me/name", name=self.word(player))
        self.ask(player, "/me/house-rules/{game_id}", variant={"note": self.word(player)})
        for device in range(2):
            phone = Browser(f"https://web.push.apple.com/{self.word(player)}").subscription
            self.ask(player, "/me/push", **phone)
            if device:
                self.ask(player, "/me/push/stop", endpoint=phone["endpoint"])
        self.ask(player, "/me/alerts", wanted=who % 2 == 0)
        player.token = self.ask(player, "/me/secret")["token"]
        assert player.token in self.ask(player, "/me/link")["url"]
        assert self.ask(player, "/me/device")["id"] == player.id

    @rule(table=pick, who=pick, other=pick)
    def fall_out(self, table, who, other):
        table, player, seat = self.choose(table, who)
        rival = (seat + 1) % len(self.see(table)["seats"])
        self.at(table, player, "block", seat, seat=rival)
        self.at(table, player, "remove", seat, seat=rival)
        self.ask(player, "/me/blocks", player=one_of(self.players, other).id)
        for blocked in player.get("/blocks")["blocked"][: other % 3]:
            self.ask(
                player, "/me/blocks/{player_id}", None, "DELETE", ids={"player_id": blocked["id"]}
            )

    @rule(table=pick, who=pick, what=pick)
    def keep_order(self, table, who, what):
        table, player, seat = self.choose(table, who)
        self.at(table, player, "chat", seat, text=self.word(player))
        said = self.ask(self.keeper, "/admin/tables/{table_id}/chat", table, "GET")[-1]
        self.ask(self.keeper, "/admin/tables/{table_id}/chat/{number}", table, "DELETE", ids=said)
        theirs = {"player_id": player.id}
        if what % 3 == 0:
            self.ask(self.keeper, "/admin/members/{player_id}/ban", ids=theirs)
            assert self.see(table, player) is None
            self.ask(self.keeper, "/admin/members/{player_id}/ban", ids=theirs, banned=False)
        elif what % 3 == 1:
            self.ask(self.keeper, "/admin/tables/{table_id}/end", table)
            key = self.ask(self.keeper, "/admin/members/{player_id}/link", ids=theirs)["key"]
            assert self.ask(None, "/club/invitation", key=key)["name"]
            player.token = self.ask(None, "/players", invitation=key)["token"]
        else:
            self.ask(self.keeper, "/admin/tables/{table_id}", table, "DELETE")
            made = {"invitation_id": self.ask(self.keeper, "/admin/invitations")["id"]}
            self.ask(self.keeper, "/admin/invitations/{invitation_id}", None, "DELETE", ids=made)
        self.drop_deleted()

    @rule(who=pick, closes=often)
    def run_a_league(self, who, closes):
        organiser, terms = (
            one_of(self.players, who),
            {"size": 2 + who % 2, "rounds": 2, "name": "Cup"},
        )
        made = self.ask(
            organiser,
            "/club/leagues",
            games=[{"game": TOKYO, "variant": BRAWL[1]["variant"]}],
            **terms,
        )

        def league(player, route, method="POST"):
            return self.ask(
                player,
                f"/club/leagues/{{league_id}}{route}",
                None,
                method,
                ids={"league_id": made["id"]},
            )

        for player in self.players[-PLAYERS:]:
            league(player, "/join")
        league(organiser, "/rounds")
        for player in self.players:
            for table in league(player, "", "GET")["played"][0]["tables"]:
                self.follow(table if table["id"] else None)
        league(one_of(self.players, who + 1), "/leave")
        if closes:
            assert league(organiser, "/close")["status"] == "over"
            league(organiser, "", "DELETE")

    @rule(who=pick)
    def play_the_daily_deal(self, who):
        player = one_of(self.players, who)
        table = Table(self.server, self.ask(player, "/club/daily")["id"], {0: player.token})
        mine = table.picture(0)
        assert self.at(table, player, "moves", prompt=mine["prompt"], move=mine["moves"][0]["name"])
        assert self.see(table) is None
        days.today.return_value += timedelta(1)
        self.follow({"id": table.id})

    @rule(who=pick)
    def try_a_puzzle(self, who):
        self.lay_table(0, who, [0], True)
        [(player, seat)] = self.sitters(table := self.tables[-1])
        self.play_at(table, 2)
        self.at(table, player, "resign", seat)
        self.all_is_well()
        for puzzle in self.ask(player, "/me/puzzles/reviews")["puzzles"][:1]:
            source = Table(self.server, puzzle["table"], {})
            self.follow(
                self.ask(
                    player, "/me/puzzles/{table_id}/{move}", source, ids={"move": puzzle["move"]}
                )
            )
        self.drop_deleted()

    @rule(who=pick)
    def forget(self, who):
        self.players.remove(gone := one_of(self.players, who))
        by, route = (gone, "/me") if who % 3 else (self.keeper, "/admin/members/{player_id}")
        assert self.ask(by, route, method="DELETE", ids={"player_id": gone.id}) is not None
        self.forgotten += self.traces[gone.id]
        on_disk = b"".join(path.read_bytes() for path in self.server.db.parent.glob("db-wal"))
        assert [trace for trace in self.traces[gone.id] if trace.encode() in on_disk] == []
        self.drop_deleted()
        self.newcomer()

    @rule()
    def let_a_night_pass(self):
        self.server.pack()
        self.server.service.tables.drop_idle(-1)
        self.server.pass_time(DAY / 2)
        self.checked = {}

    def drop_deleted(self):
        self.tables = [table for table in self.tables if self.see(table)]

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


async def study(job, record, messages, **arguments):
    """In this process, and without charts and reviews, which take far longer than a step."""
    if job == "review":  # it blames the seat's first move
        steps, seat = enumerate(gamenight.Record.from_json(record).steps), arguments["seat"]
        mistakes = [
            {
                "move": n,
                "seat": seat,
                "played": {"chance": 0},
                "better": {"name": s.move, "chance": 1},
            }
            for n, s in steps
            if s.seat == seat
        ]
        return json.dumps({"mistakes": mistakes[:1]})
    with mock.patch.object(coach, "chances", lambda record: [[] for _ in record.steps]):
        return json.dumps(jobs.JOBS[job](record, **arguments))


def take_every_rule(night, rng):
    """Hypothesis leaves some rules out of each walk, and so may leave one out of all."""
    fixed = {"kinds": [1, 2], "moves": 12, "asking": "urgent"}
    flags = ("fill", "agree", "away", "leaves", "come", "closes")
    rules = [each for each in vars(GameNight).values() if hasattr(each, "hypothesis_stateful_rule")]
    for each in rng.sample(rules, len(rules)):
        _, *names = inspect.signature(each).parameters
        drawn = {
            name: rng.random() < 0.75 if name in flags else rng.randrange(60) for name in names
        }
        each(night, **{name: fixed.get(name, value) for name, value in drawn.items()})
        night.all_is_well()


def test_whatever_players_do_tables_records_and_figures_agree(tmp_path, monkeypatch):
    monkeypatch.setattr(days, "today", mock.Mock(return_value=date(2030, 1, 1)))
    walks = settings(
        max_examples=int(os.environ.get("WALKS", "10")),
        stateful_step_count=40,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    with InProcess(tmp_path / "db", exports_per_minute=10**6, replays_per_minute=10**6) as server:
        server.service.lanes.study = study
        machine = seed(os.environ.get("DEAL", ""))(lambda: GameNight(server))
        run_state_machine_as_test(machine, settings=walks)
        paths = server.http.get("/openapi.json").json()["paths"]
        routes = {f"{verb.upper()} {path}" for path, verbs in paths.items() for verb in verbs}
        operations, night = set(filter(OPERATIONS.match, routes)), GameNight(server)
        night.meet()
        for number in range(12):
            if number < 2 or operations - succeeded:
                take_every_rule(night, random.Random(f"{os.environ.get('DEAL')} {number}"))
        night.teardown()
    assert operations - succeeded == set()
