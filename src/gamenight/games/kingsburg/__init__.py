"""Kingsburg, first edition, without expansions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gamenight.core.game import Game
from gamenight.core.rules.options import Option
from gamenight.games.kingsburg.engine.actions import NUM_ACTIONS
from gamenight.games.kingsburg.engine.state import KingsburgState

if TYPE_CHECKING:
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.rules.state import Setup
    from gamenight.core.strategy import Strategy


class Kingsburg(Game):
    id = "kingsburg"
    name = "Kingsburg"
    blurb = "Sway the king's advisors with your dice, build a province, and hold it each winter."
    designer = "A. Chiarvesio and L. Iennaco"
    players = range(2, 6)
    usual_players = 4
    minutes = 60
    num_actions = NUM_ACTIONS
    options: ClassVar[Mapping[str, Option]] = {
        "market_limit": Option(
            "Market",
            "It shifts one group of dice each season, or every group.",
            "per-season",
            ("per-season", "per-group"),
        ),
        "token_limit": Option(
            "+2 tokens",
            "One may join every group of dice, or only one group each season.",
            "per-group",
            ("per-group", "per-season"),
        ),
    }

    def make_state(self, setup: Setup) -> KingsburgState:
        return KingsburgState(setup)

    def make_presenter(self) -> Presenter[Any]:
        from gamenight.games.kingsburg.presenter import KingsburgPresenter

        return KingsburgPresenter()

    def make_schema(self) -> Schema:
        from gamenight.games.kingsburg.schema import SCHEMA

        return SCHEMA

    def make_strategy(self, weights: Weights) -> Strategy:
        from gamenight.games.kingsburg.strategy.strategy import KingsburgStrategy

        return KingsburgStrategy(weights)

    def check(self, state: KingsburgState, before: KingsburgState | None) -> None:
        from gamenight.games.kingsburg.invariants import check

        check(state, before)


GAME = Kingsburg()
