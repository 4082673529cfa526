"""How Tiny Epic Kingdoms shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from gamenight.core.presenting.presenter import Decision, Fact, Presenter, clockwise
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY
from gamenight.games.tiny_epic_kingdoms import catalog, moves, narration, notation, text, view
from gamenight.games.tiny_epic_kingdoms.catalog import Catalog
from gamenight.games.tiny_epic_kingdoms.engine.actions import FACTION, SIDE
from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTION_IDS
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS
from gamenight.games.tiny_epic_kingdoms.engine.scoring import PARTS, parts, points
from gamenight.games.tiny_epic_kingdoms.engine.state import KingdomsState
from gamenight.games.tiny_epic_kingdoms.moves import Move
from gamenight.games.tiny_epic_kingdoms.narration import EventData
from gamenight.games.tiny_epic_kingdoms.view import View


class KingdomsPresenter(Presenter[KingdomsState]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": View,
        "Move": Move,
        "Catalog": Catalog,
        "EventData": EventData,
    }

    def view(self, state: KingdomsState, seat: int) -> View:
        return view.view(state, seat)

    def name(self, state: KingdomsState, action: int) -> str:
        return notation.name(state, action)

    def canonical(self, state: KingdomsState, text: str) -> str:
        return "flag" if text in ("bid 0", "bid flag") else text

    def describe(self, state: KingdomsState, seat: int, action: int) -> Move:
        return moves.describe(state, seat, action)

    def decision(self, state: KingdomsState, seat: int) -> Decision:
        return moves.decision(state, seat)

    def why_not(self, state: KingdomsState, seat: int, action: int) -> str | None:
        return moves.why_not(state, seat, action)

    def narrate(
        self, state: KingdomsState, kind: str, seat: int, a: int, b: int, c: int
    ) -> Iterable[Event]:
        return [narration.narrate(state, kind, seat, a, b, c)]

    def render(self, state: KingdomsState, seat: int) -> str:
        return text.render(state, seat)

    def catalog(self) -> Catalog:
        return catalog.catalog()

    def scores(self, state: KingdomsState) -> list[int]:
        return [points(state, k) for k in state.kingdoms]

    def ending(self, state: KingdomsState) -> str:
        return narration.ending(state)

    def breakdown(self, state: KingdomsState, seat: int) -> dict[str, int]:
        earned = dict(zip(PARTS, parts(state, state.kingdoms[seat]), strict=True))
        if state.players > 2:
            del earned["lost_kingdom"], earned["neutrals"]
        if not state.options["exploration"]:
            del earned["tokens"]
        return earned

    def facts(self, state: KingdomsState, seat: int) -> list[Fact]:
        home = MAP_IDS[state.maps[seat]]
        dealt = state.options["factions"] == "random"
        return [
            Fact("faction", FACTION_IDS[state.kingdoms[seat].faction], dealt),
            Fact("territory", home[:-1], True),
            Fact("map", home, False),
        ]

    def choices(self, state: KingdomsState, seat: int) -> dict[Fact, list[int]]:
        card = state.maps[seat] // 2
        ways = {
            Fact("map", name, False): [SIDE + n % 2] if n // 2 == card else []
            for n, name in enumerate(MAP_IDS)
        }
        if state.options["factions"] == "pick":
            ways |= {Fact("faction", f, False): [FACTION + n] for n, f in enumerate(FACTION_IDS)}
        return ways

    def turn_order(self, state: KingdomsState) -> list[int] | None:
        """The first player is drawn once everybody has set up."""
        return None if state.active == NOBODY else clockwise(state.active, state.players)
