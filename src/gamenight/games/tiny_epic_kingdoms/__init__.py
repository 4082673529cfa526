"""Tiny Epic Kingdoms, 2nd edition, with maps, abilities and exploration effects of our own."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.games.tiny_epic_kingdoms.engine.state import KingdomsState
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import VOCABULARY
from gamenight.sdk import Messages, Option, PackagedGame, Setup

say = Messages("tiny-epic-kingdoms", __file__)


class TinyEpicKingdoms(PackagedGame):
    id = "tiny-epic-kingdoms"
    name = "Tiny Epic Kingdoms"
    messages = say
    vocabulary = VOCABULARY
    designer = "Scott Almes"
    players = range(2, 6)
    usual_players = 4
    minutes = 30
    usual_head_start = 2
    first_game: ClassVar[Mapping[str, object]] = {"quick_start": True}
    options: ClassVar[Mapping[str, Option]] = {
        "factions": Option(
            say.later("option-factions"),
            say.later("option-factions.help"),
            "random",
            ("random", "pick"),
        ),
        "quick_start": Option(
            say.later("option-quick-start"), say.later("option-quick-start.help"), False
        ),
        "exploration": Option(
            say.later("option-exploration"), say.later("option-exploration.help"), False
        ),
        "lost_kingdom_tokens": Option(
            say.later("option-lost-kingdom-tokens"),
            say.later("option-lost-kingdom-tokens.help"),
            False,
            players=range(2, 3),
        ),
    }

    def make_state(self, setup: Setup) -> KingdomsState:
        return KingdomsState(setup)


GAME = TinyEpicKingdoms()
