"""Tiny Epic Kingdoms, 2nd edition, with maps, abilities and exploration effects of our own."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.core.packaged import PackagedGame
from gamenight.core.rules.options import Option
from gamenight.core.rules.state import Setup
from gamenight.games.tiny_epic_kingdoms.engine.state import KingdomsState


class TinyEpicKingdoms(PackagedGame):
    id = "tiny-epic-kingdoms"
    name = "Tiny Epic Kingdoms"
    blurb = "Grow a pocket realm by magic, masonry or war, and follow your rivals' every move."
    designer = "Scott Almes"
    players = range(2, 6)
    usual_players = 4
    minutes = 30
    first_game: ClassVar[Mapping[str, object]] = {"quick_start": True}
    options: ClassVar[Mapping[str, Option]] = {
        "factions": Option(
            "Factions", "Deal them at random, or pick in seat order.", "random", ("random", "pick")
        ),
        "quick_start": Option(
            "Quick start", "Everyone begins with the same resources, without choosing.", False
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


GAME = TinyEpicKingdoms()
