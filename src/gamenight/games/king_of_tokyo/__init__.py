"""King of Tokyo, by Richard Garfield."""

from collections.abc import Mapping
from typing import Any, ClassVar

from gamenight.games.king_of_tokyo.engine.state import TokyoState
from gamenight.games.king_of_tokyo.engine.vocabulary import VOCABULARY
from gamenight.sdk import Messages, Module, Option, PackagedGame, Setup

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
_TILE_SIDES = Option(
    say.later("option-tile-sides"),
    say.later("option-tile-sides.help"),
    "orange",
    ("orange", "green", "mixed"),
)
MODULES = {
    id: Module(say.later(f"module-{id}"), say.later(f"module-{id}.help"))
    for id in ("power-up", "wickedness", "costumes", "cultists", "tower", "berserk")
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
    usual_head_start = 3
    modules: ClassVar = MODULES
    vocabulary = VOCABULARY

    @property
    def options(self) -> Mapping[str, Option]:  # type: ignore[override]
        """A game without the gauge has no option for it, in its saves either."""
        gauge = "wickedness" in self.switched_on
        return OPTIONS | {"tile_sides": _TILE_SIDES} if gauge else OPTIONS

    def make_state(self, setup: Setup) -> TokyoState:
        return TokyoState(setup)


GAME = KingOfTokyo()
