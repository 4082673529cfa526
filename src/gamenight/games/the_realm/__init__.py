"""The Realm: a race of roads, resources and alliances around the village of Mira."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gamenight.core.game import Game
from gamenight.core.rules.options import Option
from gamenight.games.the_realm.engine.actions import NUM_ACTIONS
from gamenight.games.the_realm.engine.state import RealmState

if TYPE_CHECKING:
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.rules.state import Setup
    from gamenight.core.strategy import Strategy


class TheRealm(Game):
    id = "the-realm"
    name = "The Realm"
    blurb = "Race your roads out of Mira, claim the land, and win its villages by gift or by force."
    players = range(2, 3)
    usual_players = 2
    minutes = 30
    num_actions = NUM_ACTIONS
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

    def make_presenter(self) -> Presenter[Any]:
        from gamenight.games.the_realm.presenter import RealmPresenter

        return RealmPresenter()

    def make_schema(self) -> Schema:
        from gamenight.games.the_realm.schema import SCHEMA

        return SCHEMA

    def make_strategy(self, weights: Weights) -> Strategy:
        from gamenight.games.the_realm.strategy.strategy import RealmStrategy

        return RealmStrategy(weights)

    def check(self, state: RealmState, before: RealmState | None) -> None:
        from gamenight.games.the_realm.invariants import check

        check(state, before)


GAME = TheRealm()
