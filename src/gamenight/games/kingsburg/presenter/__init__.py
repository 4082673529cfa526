"""How Kingsburg shows itself."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gamenight.games.kingsburg.engine import governors, scoring
from gamenight.games.kingsburg.engine.actions import LAY
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import OUTCOMES
from gamenight.games.kingsburg.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    printing,
    refusals,
    rulebook,
    text,
    view,
)
from gamenight.sdk import Caption, Fact, Presenter, PrintedCard, RuleRow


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
    why_not = staticmethod(refusals.why_not)
    render = staticmethod(text.render)
    forecast = staticmethod(forecast.forecast)
    ending = staticmethod(narration.ending)
    breakdown = staticmethod(scoring.parts)

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def rule_figures(self, data: Mapping[str, Any]) -> Mapping[str, object]:
        return rulebook.figures(self.content, data)

    def rule_tables(self, data: Mapping[str, Any]) -> Mapping[str, Sequence[RuleRow]]:
        return rulebook.tables(self.content, data)

    def cards(self) -> Sequence[PrintedCard]:
        return list(printing.cards(catalog.catalog(self.content)))

    def rounds(self, state: Position) -> int:
        """A round is a year."""
        return state.year

    def scores(self, state: Position) -> list[int]:
        return [p.vp for p in state.provinces]

    def facts(self, state: Position, seat: int) -> list[Fact]:
        p, c = state.provinces[seat], state.content
        ends = [row[-1].id for row in c.rows_in_play if p.built & row[-1].bit]
        served = p.annex.governor, p.annex.dismissed
        return [
            *(Fact("building", b.id, False) for b in c.buildings if p.built & b.bit),
            *(
                Fact("strip", row[0].id, False)
                for row in c.strips
                if not p.annex.barred & row[0].bit
            ),
            *(Fact("governor", g.id, False) for g in c.governors if g.site in served),
            *(
                Fact("destiny", card.id, True)
                for card in c.destinies
                if card.site in state.realm.turned
            ),
            Fact("finished_rows", " + ".join(ends) or "none", False),
            Fact("last_battle", OUTCOMES[p.outcome], False),
        ]

    def caption(self, fact: Fact) -> Caption:
        if fact.kind == "strip":
            ids = [b.id for row in self.content.strips if row[0].id == fact.value for b in row]
            names = [self.caption(Fact("building", id, False)).name for id in ids]
            return Caption(super().caption(fact).name, ", ".join(names))
        if fact.kind != "finished_rows":
            return super().caption(fact)
        ends = (self.caption(Fact("building", id, False)) for id in fact.value.split(" + "))
        return Caption(" + ".join(end.name for end in ends))

    def prices(self, s: Position) -> dict[Fact, int | None]:
        costs = {b.id: b.gold + b.wood + b.stone for b in s.content.buildings}
        return {f: costs[f.value] if f.kind == "building" else None for f in self.choices(s, 0)}

    def out_of_reach(self, fact: Fact) -> dict[str, Any]:
        dearest = {"gold": 20, "wood": 20, "stone": 20}
        return {f"buildings.{fact.value}.cost": dearest} if fact.kind == "building" else {}

    def choices(self, state: Position, seat: int) -> dict[Fact, list[int]]:
        c = state.content
        return {
            **{Fact("building", b.id, False): [b.action] for b in c.buildings},
            **{Fact("strip", row[0].id, False): [LAY + row[0].row] for row in c.strips},
            **{
                Fact("governor", c.things[card].id, False): [governors.keeping(state, card)]
                for card in governors.eligible(state)
            },
        }

    def turn_order(self, state: Position) -> list[int]:
        """The order that is drawn at the start. From then on the dice set it, each season."""
        return list(state.order)


PRESENTER = KingsburgPresenter
