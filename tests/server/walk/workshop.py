"""A designer's operations: sets of house rules, games with a thing at hand, and experiments."""

from hypothesis.stateful import rule

from tests.server.walk.night import TOKYO, Night, one_of, pick


class Workshop(Night):
    def invention(self, player):
        return {"cards.tank.name": self.word(player), "cards.tank.cost": 1}

    @rule(who=pick, other=pick)
    def keep_and_share_a_set(self, who, other):
        owner, friend = one_of(self.players, who), one_of(self.players, other)
        kept = self.ask(owner, "/me/rule-sets", game=TOKYO, name=self.word(owner), variant={})
        ids, route = {"set_id": kept["id"]}, "/me/rule-sets/{set_id}"
        variant = self.invention(owner)
        self.ask(owner, route, ids=ids, variant=variant)
        assert self.ask(friend, "/rule-sets/{set_id}", None, "GET", ids=ids)["variant"] == variant
        if other % 2:
            deleted = self.ask(friend, route, None, "DELETE", ids=ids)
            assert (deleted is not None) == (friend is owner)
            self.ask(owner, route, None, "DELETE", ids=ids)

    @rule(who=pick)
    def play_with_a_thing_at_hand(self, who):
        player = one_of(self.players, who)
        self.follow(
            self.ask(player, "/tryouts", game=TOKYO, path="cards.tank", players=2 + who % 2)
        )

    @rule(who=pick, other=pick)
    def measure_a_thing(self, who, other):
        player = one_of(self.players, who)
        plan = {"game": TOKYO, "path": "cards.tank", "title": self.word(player)}
        trial = self.ask(player, "/me/trials", variant=self.invention(player), **plan)
        if other % 3 == 0:
            self.server.run_a_trial()
        elif trial and other % 3 == 1:
            stopped = self.ask(player, "/me/trials/{trial_id}/stop", ids={"trial_id": trial["id"]})
            assert stopped["status"] == "stopped"
        states = [each["status"] for each in player.get("/trials")["trials"]]
        assert states.count("waiting") <= 1 and not {"running", "failed"} & set(states)
