"""King of Tokyo, by Richard Garfield."""

from gamenight.core.packaged import PackagedGame
from gamenight.core.rules.options import Option
from gamenight.core.rules.state import Setup
from gamenight.games.king_of_tokyo.engine.state import TokyoState

OPTIONS = {
    "power_cards": Option(
        "Power cards", "Spend energy on cards. Without them it is a pure dice duel.", True
    ),
    "two_player_variant": Option(
        "Two-player variant",
        "Entering and holding Tokyo give 1 energy instead of victory points.",
        False,
        players=range(2, 3),
    ),
}


class KingOfTokyo(PackagedGame):
    id = "king-of-tokyo"
    name = "King of Tokyo"
    blurb = "Roll the dice, smash your rivals and hold the city for as long as you dare."
    designer = "Richard Garfield"
    players = range(2, 7)
    usual_players = 4
    minutes = 20
    options = OPTIONS

    def make_state(self, setup: Setup) -> TokyoState:
        return TokyoState(setup)


GAME = KingOfTokyo()
