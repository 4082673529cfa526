"""Operations on a game: its lobby, moves, undos and hints, and the games that come of it."""

import json

from hypothesis import strategies as st
from hypothesis.stateful import (
    rule,
)

import gamenight
from tests.server.walk.night import DAY, EVOLVING, SET_UPS, TABLES, Night, often, one_of, pick
from tests.support.server import Table


class Playing(Night):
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

    @rule()
    def let_a_night_pass(self):
        self.server.pack()
        self.server.service.tables.drop_idle(-1)
        self.server.pass_time(DAY / 2)
        self.checked = {}
