"""Kingsburg, first edition, without expansions."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.core.packaged import PackagedGame
from gamenight.core.rules.options import Option
from gamenight.core.rules.state import Setup
from gamenight.games.kingsburg.engine.state import KingsburgState


class Kingsburg(PackagedGame):
    id = "kingsburg"
    name = "Kingsburg"
    blurb = "Sway the king's advisors with your dice, build a province, and hold it each winter."
    designer = "A. Chiarvesio and L. Iennaco"
    players = range(2, 6)
    usual_players = 4
    minutes = 60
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


GAME = Kingsburg()
