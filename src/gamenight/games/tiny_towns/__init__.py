"""Tiny Towns, by Peter McPherson."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from gamenight.core.errors import GameError
from gamenight.core.packaged import PackagedGame
from gamenight.core.rules.options import Option, Options
from gamenight.core.rules.state import Setup
from gamenight.games.tiny_towns.engine.cards import COMMON_COLOURS
from gamenight.games.tiny_towns.engine.state import TinyTownsState


class TinyTowns(PackagedGame):
    id = "tiny-towns"
    name = "Tiny Towns"
    blurb = "Lay cubes in patterns to raise a town on sixteen squares, before you run out of room."
    designer = "Peter McPherson"
    players = range(1, 7)
    usual_players = 3
    minutes = 30
    first_game: ClassVar[Options] = {"buildings": "first-play", "monuments": False, "cavern": True}

    @cached_property
    def options(self) -> Mapping[str, Option]:  # type: ignore[override]
        from gamenight.core.presenting.words import ordinal

        c = self.compiled
        colours = [c.allowed(colour, False) for colour in range(COMMON_COLOURS)]
        times = {1: "Once", 2: "Twice"}.get(c.cavern, f"{c.cavern} times")
        return {
            "mode": Option(
                "Mode",
                "In Town Hall, cards name the resources and every "
                f"{ordinal(c.free_round_every)} round is a free choice.",
                "standard",
                choices=("standard", "town-hall"),
                players=range(2, 7),
                otherwise="solo",
            ),
            "buildings": Option(
                "Buildings",
                "The seven cards in play: drawn at random, the set for a first game, "
                "or your own pick.",
                "random",
                choices=("random", "first-play"),
                groups=tuple(tuple(card.id for card in cards) for cards in colours),
            ),
            "monuments": Option(
                "Monuments", "Each player has a secret building of their own.", True
            ),
            "cavern": Option(
                "Cavern", f"{times} a game, you may set aside a cube that you did not name.", False
            ),
        }

    def make_state(self, setup: Setup) -> TinyTownsState:
        return TinyTownsState(setup)

    def check_options(self, players: int, options: Options) -> None:
        if players == 1 and isinstance(chosen := options["buildings"], list):
            for card in self.compiled.cards:
                if card.id in chosen and not card.solo:  # TT-123
                    raise GameError(f"The {card.id} is not used in a solo game; pick another.")


GAME = TinyTowns()
