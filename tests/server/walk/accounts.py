"""Operations on a player's own account."""

from hypothesis.stateful import (
    rule,
)

from tests.server.walk.night import Night, one_of, pick
from tests.support.push import Browser


class Accounts(Night):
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
        self.ask(player, "/me/language", language="en")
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
