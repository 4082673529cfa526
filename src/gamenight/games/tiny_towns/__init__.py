"""Tiny Towns, by Peter McPherson."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.rules.options import Option, Options
from gamenight.games.tiny_towns.engine.actions import NUM_ACTIONS
from gamenight.games.tiny_towns.engine.cards import CARD_IDS, COMMON_COLOURS, NOT_IN_SOLO, cards_of
from gamenight.games.tiny_towns.engine.state import TinyTownsState

if TYPE_CHECKING:
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.rules.state import Setup
    from gamenight.core.strategy import Strategy

OPTIONS = {
    "mode": Option(
        "Mode",
        "In Town Hall, cards name the resources and every third round is a free choice.",
        "standard",
        choices=("standard", "town-hall"),
        players=range(2, 7),
        otherwise="solo",
    ),
    "buildings": Option(
        "Buildings",
        "The seven cards in play: drawn at random, the set for a first game, or your own pick.",
        "random",
        choices=("random", "first-play"),
        groups=tuple(
            tuple(CARD_IDS[card] for card in cards_of(colour)) for colour in range(COMMON_COLOURS)
        ),
    ),
    "monuments": Option("Monuments", "Each player has a secret building of their own.", True),
    "cavern": Option(
        "Cavern", "Twice a game, you may set aside a cube that you did not name.", False
    ),
}
FIRST_GAME = {"buildings": "first-play", "monuments": False, "cavern": True}


class TinyTowns(Game):
    id = "tiny-towns"
    name = "Tiny Towns"
    blurb = "Lay cubes in patterns to raise a town on sixteen squares, before you run out of room."
    designer = "Peter McPherson"
    players = range(1, 7)
    usual_players = 3
    minutes = 30
    num_actions = NUM_ACTIONS
    options = OPTIONS
    first_game = FIRST_GAME

    def make_state(self, setup: Setup) -> TinyTownsState:
        return TinyTownsState(setup)

    def make_presenter(self) -> Presenter[Any]:
        from gamenight.games.tiny_towns.presenter import TinyTownsPresenter

        return TinyTownsPresenter()

    def make_schema(self) -> Schema:
        from gamenight.games.tiny_towns.schema import SCHEMA

        return SCHEMA

    def make_strategy(self, weights: Weights) -> Strategy:
        from gamenight.games.tiny_towns.strategy.mayor import Mayor

        return Mayor(weights)

    def check_options(self, players: int, options: Options) -> None:
        chosen = options["buildings"]
        for card in NOT_IN_SOLO:  # TT-123
            if players == 1 and isinstance(chosen, list) and CARD_IDS[card] in chosen:
                raise GameError(f"The {CARD_IDS[card]} is not used in a solo game; pick another.")

    def check(self, state: TinyTownsState, before: TinyTownsState | None) -> None:
        from gamenight.games.tiny_towns.invariants import check

        check(state, before)


GAME = TinyTowns()
