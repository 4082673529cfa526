"""King of Tokyo, by Richard Garfield."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.game import Game
from gamenight.core.rules.options import Option
from gamenight.games.king_of_tokyo.engine.actions import NUM_ACTIONS
from gamenight.games.king_of_tokyo.engine.state import TokyoState

if TYPE_CHECKING:
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.rules.state import Setup
    from gamenight.core.strategy import Strategy
    from gamenight.games.king_of_tokyo.presenter import TokyoPresenter

OPTIONS = {
    "power_cards": Option(
        "Power cards", "Spend energy on 66 cards. Without them it is a pure dice duel.", True
    ),
    "two_player_variant": Option(
        "Two-player variant",
        "Entering and holding Tokyo give 1 energy instead of victory points.",
        False,
        players=range(2, 3),
    ),
}


class KingOfTokyo(Game):
    id = "king-of-tokyo"
    name = "King of Tokyo"
    blurb = "Roll the dice, smash your rivals and hold the city for as long as you dare."
    designer = "Richard Garfield"
    players = range(2, 7)
    usual_players = 4
    minutes = 20
    num_actions = NUM_ACTIONS
    options = OPTIONS

    def make_state(self, setup: Setup) -> TokyoState:
        return TokyoState(setup)

    def make_presenter(self) -> TokyoPresenter:
        from gamenight.games.king_of_tokyo.presenter import TokyoPresenter

        return TokyoPresenter()

    def make_schema(self) -> Schema:
        from gamenight.games.king_of_tokyo.schema import SCHEMA

        return SCHEMA

    def make_strategy(self, weights: Weights) -> Strategy:
        from gamenight.games.king_of_tokyo.strategy.strategy import TokyoStrategy

        return TokyoStrategy(weights)

    def check(self, state: TokyoState, before: TokyoState | None) -> None:
        from gamenight.games.king_of_tokyo.invariants import check

        check(state, before)


GAME = KingOfTokyo()
