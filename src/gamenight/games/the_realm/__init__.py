"""The Realm: a race of roads, resources and alliances around the village of Mira."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.core.packaged import PackagedGame
from gamenight.core.rules.options import Option
from gamenight.core.rules.state import Setup
from gamenight.games.the_realm.engine.state import RealmState


class TheRealm(PackagedGame):
    id = "the-realm"
    name = "The Realm"
    blurb = "Race your roads out of Mira, claim the land, and win its villages by gift or by force."
    players = range(2, 3)
    usual_players = 2
    minutes = 30
    options: ClassVar[Mapping[str, Option]] = {
        "map": Option(
            "Map",
            "A random map moves the villages and resources, and is as fair to both players.",
            "standard",
            ("standard", "random"),
        ),
        "build_from_sites": Option(
            "Build from sites",
            "Your road may go on from any side of a site that you claim. Without it, games are "
            "much longer.",
            True,
        ),
    }

    def make_state(self, setup: Setup) -> RealmState:
        return RealmState(setup)


GAME = TheRealm()
