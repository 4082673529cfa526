"""Tiny Towns, by Peter McPherson."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from gamenight.games.tiny_towns.engine.cards import COMMON_COLOURS
from gamenight.games.tiny_towns.engine.state import TinyTownsState
from gamenight.games.tiny_towns.engine.vocabulary import VOCABULARY
from gamenight.sdk import GameError, Messages, Module, Option, Options, PackagedGame, Setup

if TYPE_CHECKING:
    from gamenight.sdk import Presenter

say = Messages("tiny-towns", __file__)


class TinyTowns(PackagedGame):
    id = "tiny-towns"
    name = "Tiny Towns"
    messages = say
    vocabulary = VOCABULARY
    designer = "Peter McPherson"
    players = range(1, 7)
    usual_players = 3
    minutes = 30
    usual_head_start = 5
    first_game: ClassVar[Options] = {"buildings": "first-play", "monuments": False, "cavern": True}
    modules: ClassVar[Mapping[str, Module]] = {
        "fortune": Module(say.later("module-fortune"), say.later("module-fortune.help")),
        "tiny-trees": Module(say.later("module-tiny-trees"), say.later("module-tiny-trees.help")),
    }

    @cached_property
    def options(self) -> Mapping[str, Option]:  # type: ignore[override]
        c = self.compiled
        colours = [c.allowed(colour, False) for colour in range(COMMON_COLOURS)]
        return {
            "mode": Option(
                say.later("option-mode"),
                say.later("option-mode.help", place=c.free_round_every),
                "standard",
                choices=("standard", "town-hall"),
                players=range(2, 7),
                otherwise="solo",
            ),
            "buildings": Option(
                say.later("option-buildings"),
                say.later("option-buildings.help"),
                "random",
                choices=("random", "first-play"),
                groups=tuple(tuple(card.id for card in cards) for cards in colours),
            ),
            "monuments": Option(
                say.later("option-monuments"), say.later("option-monuments.help"), True
            ),
            "cavern": Option(
                say.later("option-cavern"), say.later("option-cavern.help", count=c.cavern), False
            ),
        }

    def make_state(self, setup: Setup) -> TinyTownsState:
        return TinyTownsState(setup)

    def make_presenter(self) -> "Presenter[Any]":
        from gamenight.games.tiny_towns.presenter import TinyTownsPresenter

        def content_with(modules: list[str]) -> Any:
            game = self.variant({"modules": [*self.switched_on, *modules]}) if modules else self
            return game.compiled

        return TinyTownsPresenter(self.compiled, content_with)

    def check_options(self, players: int, options: Options) -> None:
        if players == 1 and isinstance(chosen := options["buildings"], list):
            for card in self.compiled.cards:
                if card.id in chosen and not card.solo:  # TT-123
                    from gamenight.games.tiny_towns.presenter.names import noun

                    raise GameError(say("refuse-in-solo", card=noun(card)))


GAME = TinyTowns()
