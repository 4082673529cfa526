"""How King of Tokyo shows itself."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    text,
    view,
)
from gamenight.sdk import Fact, Presenter, clockwise


class TokyoPresenter(Presenter[Position]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": view.View,
        "Move": moves.Move,
        "Catalog": catalog.Catalog,
    }
    events = narration.EVENTS
    price_unit = "energy"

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

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def scores(self, state: Position) -> list[int]:
        return [monster.vp for monster in state.monsters]

    def eliminated(self, state: Position, seat: int) -> bool:
        return not state.monsters[seat].alive()

    def breakdown(self, state: Position, seat: int) -> dict[str, int]:
        m = state.monsters[seat]
        return {"dice": m.dice_vp, "tokyo": m.tokyo_vp, "cards": m.vp - m.dice_vp - m.tokyo_vp}

    def facts(self, state: Position, seat: int) -> list[Fact]:
        bought = sorted({state.content.cards[card].kind for card in state.monsters[seat].bought})
        return [Fact("card", kind, False) for kind in bought]

    def prices(self, s: Position) -> dict[Fact, int | None]:
        cards = s.content.cards if s.with_cards else []
        return {Fact("card", card.kind, False): card.cost for card in cards if card.in_deck}

    def choices(self, state: Position, seat: int) -> Mapping[Fact, Sequence[int]]:
        ways: dict[Fact, list[int]] = {}
        for card in state.content.cards:
            if card.in_deck and state.with_cards:
                ways.setdefault(Fact("card", card.kind, False), []).append(card.buy)
        return ways

    def turn_order(self, state: Position) -> list[int]:
        return clockwise(state.first, state.players)


PRESENTER = TokyoPresenter
