"""How Tiny Epic Kingdoms shows itself."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gamenight.games.tiny_epic_kingdoms.engine.actions import SIDE, joining
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import PARTS, parts, points
from gamenight.games.tiny_epic_kingdoms.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    printing,
    rulebook,
    text,
    view,
)
from gamenight.sdk import NOBODY, Caption, Fact, Presenter, PrintedCard, RuleRow, clockwise


class KingdomsPresenter(Presenter[Position]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": view.View,
        "Move": moves.Move,
        "Catalog": catalog.Catalog,
    }
    events = narration.EVENTS

    view = staticmethod(view.view)
    name = staticmethod(notation.name)
    meaning = staticmethod(notation.meaning)
    describe = staticmethod(moves.describe)
    decision = staticmethod(moves.decision)
    why_not = staticmethod(moves.why_not)
    render = staticmethod(text.render)
    forecast = staticmethod(forecast.forecast)
    ending = staticmethod(narration.ending)

    def canonical(self, state: Position, text: str) -> str:
        return "flag" if text in ("bid 0", "bid flag") else text

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def rule_figures(self, data: Mapping[str, Any]) -> Mapping[str, object]:
        return rulebook.figures(self.content, data)

    def rule_tables(self, data: Mapping[str, Any]) -> Mapping[str, Sequence[RuleRow]]:
        return rulebook.tables(self.content, data)

    def cards(self) -> Sequence[PrintedCard]:
        return list(printing.cards(catalog.catalog(self.content)))

    def rounds(self, state: Position) -> int:
        return state.round

    def scores(self, state: Position) -> list[int]:
        return [points(state, k) for k in state.kingdoms]

    def breakdown(self, state: Position, seat: int) -> dict[str, int]:
        earned = dict(zip(PARTS, parts(state, state.kingdoms[seat]), strict=True))
        if state.players > 2:
            del earned["lost_kingdom"], earned["neutrals"]
        if not state.options["exploration"]:
            del earned["tokens"]
        if not any(each.extra_vp[state.players] for each in state.content.factions):
            del earned["handicap"]
        if not state.game.head_start:
            del earned["head_start"]
        return earned

    def facts(self, state: Position, seat: int) -> list[Fact]:
        home = state.content.maps[state.maps[seat]]
        dealt = state.options["factions"] == "random"
        return [
            Fact("faction", state.content.factions[state.kingdoms[seat].faction].id, dealt),
            Fact("territory", home.card, True),
            Fact("map", home.id, False),
        ]

    def caption(self, fact: Fact) -> Caption:
        """A map is known by its terrains."""
        if fact.kind == "map":
            known = catalog.catalog(self.content)
            regions = known["maps"][fact.value]["regions"] if fact.value in known["maps"] else []
            names = (known["terrains"][region["terrain"]]["name"] for region in regions)
            return Caption(super().caption(fact).name, ", ".join(names))
        if fact.kind == "territory" and fact.value[1:].isdigit():
            return Caption(f"Territory {fact.value[1:]}")
        return super().caption(fact)

    def choices(self, state: Position, seat: int) -> dict[Fact, list[int]]:
        c = state.content
        ways = {
            Fact("map", c.maps[n].id, False): [SIDE + side] if state.maps[seat] in sides else []
            for sides in c.cards.values()
            for side, n in enumerate(sides)
        }
        if state.options["factions"] == "pick":
            ways |= {Fact("faction", c.factions[n].id, False): [joining(n)] for n in c.playable}
        return ways

    def prices(self, state: Position) -> dict[Fact, int | None]:
        return {}

    def turn_order(self, state: Position) -> list[int] | None:
        """The first player is drawn once everybody has set up."""
        return None if state.active == NOBODY else clockwise(state.active, state.players)


PRESENTER = KingdomsPresenter
