"""King of Tokyo, by Richard Garfield."""

from collections.abc import Mapping
from typing import Any

from gamenight.games.king_of_tokyo.engine.state import TokyoState
from gamenight.games.king_of_tokyo.engine.vocabulary import VOCABULARY
from gamenight.sdk import Messages, Option, PackagedGame, Setup

say = Messages("king-of-tokyo", __file__)

OPTIONS = {
    "power_cards": Option(
        say.later("option-power-cards"), say.later("option-power-cards.help"), True
    ),
    "two_player_variant": Option(
        say.later("option-two-player-variant"),
        say.later("option-two-player-variant.help"),
        False,
        players=range(2, 3),
    ),
}


def _fault(ability: Mapping[str, Any]) -> str | None:
    from gamenight.games.king_of_tokyo.shape import fault

    return fault(ability)


VOCABULARY.rules.append(_fault)


class KingOfTokyo(PackagedGame):
    id = "king-of-tokyo"
    name = "King of Tokyo"
    messages = say
    designer = "Richard Garfield"
    players = range(2, 7)
    usual_players = 4
    minutes = 20
    options = OPTIONS
    vocabulary = VOCABULARY

    def make_state(self, setup: Setup) -> TokyoState:
        return TokyoState(setup)


GAME = KingOfTokyo()
