"""How The Realm shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from gamenight.core.presenting.presenter import Decision, Fact, Presenter
from gamenight.core.rules.events import Event
from gamenight.games.the_realm import catalog, moves, narration, notation, reasons, text, view
from gamenight.games.the_realm.catalog import Catalog
from gamenight.games.the_realm.engine.actions import CLAIM, MAX_STAKE, attack
from gamenight.games.the_realm.engine.scoring import PARTS, parts
from gamenight.games.the_realm.engine.state import RealmState
from gamenight.games.the_realm.engine.tables import (
    CLAIM_IDS,
    ENDINGS,
    HOSTILE,
    KINDS,
    PASSIVE,
    VILLAGES,
    WORKED,
)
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
        facts = sorted({_claimed(h.site, h.how) for h in holdings})
        facts += [Fact("first_site", KINDS[h.site].id, False) for h in holdings[:1]]
        return [*facts, Fact("ending", ENDINGS[state.ending], False)]

    def choices(self, state: RealmState, seat: int) -> dict[Fact, list[int]]:
        ways: dict[Fact, list[int]] = {}
        for site in range(len(KINDS)):
            peacefully = _claimed(site, PASSIVE if site < VILLAGES else WORKED)
            ways.setdefault(peacefully, []).append(CLAIM + site)
        for village in range(VILLAGES):
            attacks = [attack(village, stake) for stake in range(1, MAX_STAKE + 1)]
            ways.setdefault(_claimed(village, HOSTILE), []).extend(attacks)
        return ways


def _claimed(site: int, how: int) -> Fact:
    if how == WORKED:
        return Fact("resource", KINDS[site].id, False)
    return Fact("alliance", f"{CLAIM_IDS[how]}-{KINDS[site].id}", False)
