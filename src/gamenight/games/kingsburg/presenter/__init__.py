"""How Kingsburg shows itself."""

from collections.abc import Mapping
from typing import Any, ClassVar

from gamenight.games.kingsburg.engine import scoring
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import OUTCOMES
from gamenight.games.kingsburg.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    text,
    view,
)
from gamenight.sdk import Fact, Presenter


class KingsburgPresenter(Presenter[Position]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": view.View,
        "Move": moves.Move,
        "Catalog": catalog.Catalog,
    }
    events = narration.EVENTS
    price_unit = "goods"

    view = staticmethod(view.view)
    name = staticmethod(notation.name)
    meaning = staticmethod(notation.meaning)
    canonical = staticmethod(notation.canonical)
    describe = staticmethod(moves.describe)
    decision = staticmethod(moves.decision)
    why_not = staticmethod(moves.why_not)
    render = staticmethod(text.render)
    forecast = staticmethod(forecast.forecast)
    ending = staticmethod(narration.ending)
    breakdown = staticmethod(scoring.parts)

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def scores(self, state: Position) -> list[int]:
        return [p.vp for p in state.provinces]

    def facts(self, state: Position, seat: int) -> list[Fact]:
        p, c = state.provinces[seat], state.content
        ends = [row[-1].id for row in c.rows if p.built & row[-1].bit]
        return [
            *(Fact("building", b.id, False) for b in c.buildings if p.built & b.bit),
            Fact("finished_rows", " + ".join(ends) or "none", False),
            Fact("last_battle", OUTCOMES[p.outcome], False),
        ]

    def prices(self, s: Position) -> dict[Fact, int | None]:
        return {
            Fact("building", b.id, False): b.gold + b.wood + b.stone for b in s.content.buildings
        }

    def choices(self, state: Position, seat: int) -> dict[Fact, list[int]]:
        return {Fact("building", b.id, False): [b.action] for b in state.content.buildings}

    def turn_order(self, state: Position) -> list[int]:
        """The order that is drawn at the start. From then on the dice set it, each season."""
        return list(state.order)


PRESENTER = KingsburgPresenter
