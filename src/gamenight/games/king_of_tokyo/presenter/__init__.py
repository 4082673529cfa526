"""How King of Tokyo shows itself."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, ClassVar

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine.card import (
    COSTUME,
    EVOLUTION,
    MONSTERS,
    SIDES,
    TILE,
    Card,
)
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    printing,
    rulebook,
    text,
    view,
    windows,
)
from gamenight.sdk import Fact, Presenter, PrintedCard, RuleRow, clockwise


def _fact(card: Card) -> Fact:
    return Fact(catalog.SORTS[card.sort], card.kind, False)


def _on_offer(s: Position) -> list[Card]:
    """All that a monster can choose to have under these options."""
    sides = s.options.get("tile_sides")
    lowest = 0 if s.with_cards else COSTUME
    cards = [card for card in s.content.cards if card.present and lowest <= card.sort <= TILE]
    return [c for c in cards if c.sort != TILE or sides not in SIDES or SIDES[c.side] == sides]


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
    window = staticmethod(windows.window)
    why_not = staticmethod(moves.why_not)
    render = staticmethod(text.render)
    forecast = staticmethod(forecast.forecast)
    ending = staticmethod(narration.ending)

    @property
    def has_windows(self) -> bool:
        return windows.has_windows(self.content)

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def rule_figures(self, data: Mapping[str, Any]) -> Mapping[str, object]:
        return rulebook.figures(self.content, data)

    def rule_tables(self, data: Mapping[str, Any]) -> Mapping[str, Sequence[RuleRow]]:
        return rulebook.tables(self.content, data)

    def cards(self) -> Sequence[PrintedCard]:
        return list(printing.cards(catalog.catalog(self.content)))

    def rounds(self, state: Position) -> int:
        """A round is as many turns as there are seats, however many monsters are left."""
        return ceil(state.turn / state.players)

    def scores(self, state: Position) -> list[int]:
        return [monster.vp for monster in state.monsters]

    def eliminated(self, state: Position, seat: int) -> bool:
        return not state.monsters[seat].alive()

    def breakdown(self, state: Position, seat: int) -> dict[str, int]:
        m = state.monsters[seat]
        given = {"head_start": state.content.head_starts[seat]} if state.game.head_start else {}
        known = given | {"dice": m.dice_vp, "tokyo": m.tokyo_vp}
        return known | {"cards": m.vp - sum(known.values())}

    def facts(self, state: Position, seat: int) -> list[Fact]:
        had, facts = state.monsters[seat].bought, []
        if state.content.modules.hearts_to_evolve:
            gear = state.more().gear[seat]
            had, facts = had + gear.hand, [Fact("monster", MONSTERS[gear.kind], False)]
        return facts + sorted({_fact(state.content.cards[card]) for card in had})

    def prices(self, s: Position) -> dict[Fact, int | None]:
        return {_fact(card): card.cost if card.sort <= COSTUME else None for card in _on_offer(s)}

    def out_of_reach(self, fact: Fact) -> dict[str, Any]:
        return {f"cards.{fact.value}.cost": 99} if fact.kind == "card" else {}

    def choices(self, state: Position, seat: int) -> Mapping[Fact, Sequence[int]]:
        c = state.content
        ways: dict[Fact, list[int]] = {}
        for card in _on_offer(state):
            moves = [card.buy] if card.sort < EVOLUTION else []
            moves += [c.extra(actions.PICK, card.number)] if c.has_extras else []
            ways.setdefault(_fact(card), []).extend(moves)
        for kind, id in enumerate(MONSTERS if c.modules.hearts_to_evolve else ()):
            ways[Fact("monster", id, False)] = [c.extra(actions.CHOOSE, kind)]
        return ways

    def turn_order(self, state: Position) -> list[int]:
        return clockwise(state.first, state.players)


PRESENTER = TokyoPresenter
