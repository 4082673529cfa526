"""How Kingsburg shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from gamenight.core.presenting.presenter import Decision, Fact, Presenter
from gamenight.core.rules.events import Event
from gamenight.games.kingsburg import catalog, moves, narration, notation, text, view
from gamenight.games.kingsburg.catalog import Catalog
from gamenight.games.kingsburg.engine.actions import ERECT
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, COLUMNS, ROWS, row_length
from gamenight.games.kingsburg.engine.scoring import parts
from gamenight.games.kingsburg.engine.state import KingsburgState
from gamenight.games.kingsburg.engine.tables import OUTCOMES
from gamenight.games.kingsburg.moves import Move
from gamenight.games.kingsburg.narration import EventData
from gamenight.games.kingsburg.view import View


class KingsburgPresenter(Presenter[KingsburgState]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": View,
        "Move": Move,
        "Catalog": Catalog,
        "EventData": EventData,
    }

    def view(self, state: KingsburgState, seat: int) -> View:
        return view.view(state, seat)

    def name(self, state: KingsburgState, action: int) -> str:
        return notation.name(state, action)

    def canonical(self, state: KingsburgState, text: str) -> str:
        return notation.canonical(text)

    def describe(self, state: KingsburgState, seat: int, action: int) -> Move:
        return moves.describe(state, state.provinces[seat], action)

    def decision(self, state: KingsburgState, seat: int) -> Decision:
        return moves.decision(state, state.provinces[seat])

    def why_not(self, state: KingsburgState, seat: int, action: int) -> str | None:
        return moves.why_not(state, state.provinces[seat], action)

    def narrate(
        self, state: KingsburgState, kind: str, seat: int, a: int, b: int, c: int
    ) -> Iterable[Event]:
        return narration.narrate(state, kind, seat, a, b)

    def render(self, state: KingsburgState, seat: int) -> str:
        return text.render(view.view(state, seat), seat)

    def catalog(self) -> Catalog:
        return catalog.catalog()

    def scores(self, state: KingsburgState) -> list[int]:
        return [p.vp for p in state.provinces]

    def ending(self, state: KingsburgState) -> str:
        return narration.ending(state)

    def breakdown(self, state: KingsburgState, seat: int) -> dict[str, int]:
        return parts(state.provinces[seat])

    def facts(self, state: KingsburgState, seat: int) -> list[Fact]:
        p = state.provinces[seat]
        owned = [b.id for site, b in enumerate(BUILDINGS) if p.built >> site & 1]
        ends = [COLUMNS * row + COLUMNS - 1 for row in range(ROWS) if row_length(p.built, row) == 4]
        return [
            *(Fact("building", name, False) for name in owned),
            Fact("finished_rows", " + ".join(BUILDINGS[end].id for end in ends) or "none", False),
            Fact("last_battle", OUTCOMES[p.outcome], False),
        ]

    def choices(self, state: KingsburgState, seat: int) -> dict[Fact, list[int]]:
        return {Fact("building", b.id, False): [ERECT + site] for site, b in enumerate(BUILDINGS)}

    def turn_order(self, state: KingsburgState) -> list[int]:
        """The order that is drawn at the start. From then on the dice set it, each season."""
        return list(state.order)
