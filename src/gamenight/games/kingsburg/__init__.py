"""Kingsburg, first edition, with To Forge a Realm as five modules."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.games.kingsburg.engine.state import KingsburgState
from gamenight.games.kingsburg.engine.vocabulary import VOCABULARY
from gamenight.sdk import Messages, Module, Option, PackagedGame, Setup

say = Messages("kingsburg", __file__)


class Kingsburg(PackagedGame):
    id = "kingsburg"
    name = "Kingsburg"
    messages = say
    vocabulary = VOCABULARY
    designer = "A. Chiarvesio & L. Iennaco"
    players = range(2, 6)
    usual_players = 4
    minutes = 60
    usual_head_start = 5
    options: ClassVar[Mapping[str, Option]] = {
        "market_limit": Option(
            say.later("option-market-limit"),
            say.later("option-market-limit.help"),
            "per-season",
            ("per-season", "per-group"),
        ),
        "token_limit": Option(
            say.later("option-token-limit"),
            say.later("option-token-limit.help"),
            "per-group",
            ("per-group", "per-season"),
        ),
    }
    modules: ClassVar[Mapping[str, Module]] = {
        id: Module(say.later(f"module-{id}"), say.later(f"module-{id}.help"))
        for id in ("extra-rows", "alternative-rows", "governors", "destiny", "soldier-tokens")
    }

    def make_state(self, setup: Setup) -> KingsburgState:
        return KingsburgState(setup)


GAME = Kingsburg()
