"""What every family of operations shares: the players, their tables, and ways to ask the server."""

import itertools

from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
)

import gamenight
from gamenight.server.players.accounts import Player
from tests.support.server import Table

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
DAY = 86_400
PLAYERS, TABLES = 4, 4
"""Few, so that operations meet."""

pick, often = st.integers(0, 59), st.sampled_from([True, True, True, False])
succeeded = set()


def one_of(things, number):
    things = list(things)
    return things[number % len(things)]


class Night(RuleBasedStateMachine):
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

    def drop_deleted(self):
        self.tables = [table for table in self.tables if self.see(table)]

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
