"""How The Realm shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from gamenight.core.presenter import Decision, Event, Fact, Presenter
from gamenight.games.the_realm import catalog, moves, narration, notation, reasons, text, view
from gamenight.games.the_realm.catalog import Catalog
from gamenight.games.the_realm.engine.scoring import PARTS, parts
from gamenight.games.the_realm.engine.state import RealmState
from gamenight.games.the_realm.engine.tables import CLAIM_IDS, ENDINGS, KINDS, WORKED
from gamenight.games.the_realm.moves import Move
from gamenight.games.the_realm.narration import EventData
from gamenight.games.the_realm.view import View


class RealmPresenter(Presenter[RealmState]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": View,
        "Move": Move,
        "Catalog": Catalog,
        "EventData": EventData,
    }

    def view(self, state: RealmState, seat: int) -> View:
        return view.view(state)

    def name(self, state: RealmState, action: int) -> str:
        return notation.name(action)

    def canonical(self, state: RealmState, text: str) -> str:
        return notation.canonical(state, text)

    def describe(self, state: RealmState, seat: int, action: int) -> Move:
        return moves.describe(state, state.seats[seat], action)

    def decision(self, state: RealmState, seat: int) -> Decision:
        return moves.decision(state, state.seats[seat])

    def why_not(self, state: RealmState, seat: int, action: int) -> str | None:
        return reasons.why_not(state, state.seats[seat], action)

    def narrate(
        self, state: RealmState, kind: str, seat: int, a: int, b: int, c: int
    ) -> Iterable[Event]:
        return [narration.narrate(state, kind, seat, a, b, c)]

    def render(self, state: RealmState, seat: int) -> str:
        return text.render(state)

    def catalog(self) -> Catalog:
        return catalog.catalog()

    def scores(self, state: RealmState) -> list[int]:
        return [p.score for p in state.seats]

    def ending(self, state: RealmState) -> str:
        return narration.ending(state)

    def breakdown(self, state: RealmState, seat: int) -> dict[str, int]:
        return dict(zip(PARTS, parts(state, state.seats[seat]), strict=True))

    def facts(self, state: RealmState, seat: int) -> list[Fact]:
        holdings = state.seats[seat].holdings
        claimed = {
            ("resource", KINDS[h.site].id)
            if h.how == WORKED
            else ("alliance", f"{CLAIM_IDS[h.how]}-{KINDS[h.site].id}")
            for h in holdings
        }
        facts = [Fact(kind, value, False) for kind, value in sorted(claimed)]
        facts += [Fact("first_site", KINDS[h.site].id, False) for h in holdings[:1]]
        return [*facts, Fact("ending", ENDINGS[state.ending], False)]
