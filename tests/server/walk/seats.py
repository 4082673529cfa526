"""Operations that leave a seat, or change who holds it."""

from hypothesis import strategies as st
from hypothesis.stateful import (
    rule,
)

from tests.server.walk.night import BRAWL, DAY, SET_UPS, Night, often, one_of, pick


class Seats(Night):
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
