"""The Realm: a race of roads, resources and alliances around the village of Mira."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.games.the_realm.engine.state import RealmState
from gamenight.sdk import Messages, Option, PackagedGame, Setup

say = Messages("the-realm", __file__)


class TheRealm(PackagedGame):
    id = "the-realm"
    name = "The Realm"
    messages = say
    players = range(2, 3)
    usual_players = 2
    minutes = 30
    usual_head_start = 20
    options: ClassVar[Mapping[str, Option]] = {
        "map": Option(
            say.later("option-map"),
            say.later("option-map.help"),
            "standard",
            ("standard", "random"),
        ),
        "build_from_sites": Option(
            say.later("option-build-from-sites"),
            say.later("option-build-from-sites.help"),
            True,
        ),
    }

    def make_state(self, setup: Setup) -> RealmState:
        return RealmState(setup)


GAME = TheRealm()
