"""Tiny Epic Kingdoms, 2nd edition, with maps, abilities and exploration effects of our own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gamenight.core.game import Game
from gamenight.core.rules.options import Option
from gamenight.games.tiny_epic_kingdoms.engine.actions import NUM_ACTIONS
from gamenight.games.tiny_epic_kingdoms.engine.state import KingdomsState

if TYPE_CHECKING:
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.rules.state import Setup
    from gamenight.core.strategy import Strategy


class TinyEpicKingdoms(Game):
    id = "tiny-epic-kingdoms"
    name = "Tiny Epic Kingdoms"
    blurb = "Grow a pocket realm by magic, masonry or war, and follow your rivals' every move."
    designer = "Scott Almes"
    players = range(2, 6)
    usual_players = 4
    minutes = 30
    num_actions = NUM_ACTIONS
    first_game: ClassVar[Mapping[str, object]] = {"quick_start": True}
    options: ClassVar[Mapping[str, Option]] = {
        "factions": Option(
            "Factions", "Deal them at random, or pick in seat order.", "random", ("random", "pick")
        ),
        "quick_start": Option(
            "Quick start", "Everyone begins with 1 ore, 2 mana and 3 food.", False
        ),
        "exploration": Option(
            "Exploration", "Empty regions hide treasure, forts, bandits and dragons.", False
        ),
        "lost_kingdom_tokens": Option(
            "Tokens in the Lost Kingdom",
            "With exploration, the neutral meeples' regions hide tokens too.",
            False,
            players=range(2, 3),
        ),
    }

    def make_state(self, setup: Setup) -> KingdomsState:
        return KingdomsState(setup)

    def make_presenter(self) -> Presenter[Any]:
        from gamenight.games.tiny_epic_kingdoms.presenter import KingdomsPresenter

        return KingdomsPresenter()

    def make_schema(self) -> Schema:
        from gamenight.games.tiny_epic_kingdoms.schema import SCHEMA

        return SCHEMA

    def make_strategy(self, weights: Weights) -> Strategy:
        from gamenight.games.tiny_epic_kingdoms.strategy.strategy import KingdomsStrategy

        return KingdomsStrategy(weights)

    def check(self, state: KingdomsState, before: KingdomsState | None) -> None:
        from gamenight.games.tiny_epic_kingdoms.invariants import check

        check(state, before)


GAME = TinyEpicKingdoms()
