"""The club's operations: the keeper's, leagues, the daily deal and puzzles."""

from datetime import timedelta

from hypothesis.stateful import (
    rule,
)

from gamenight.server.tables import days
from tests.server.walk.night import BRAWL, PLAYERS, TOKYO, Night, often, one_of, pick
from tests.support.server import Table


class Club(Night):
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
