"""How The Realm shows itself."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.content import Kind
from gamenight.games.the_realm.engine.scoring import named_parts
from gamenight.games.the_realm.engine.state import RealmState
from gamenight.games.the_realm.engine.terms import CLAIM_IDS, ENDINGS, HOSTILE, PASSIVE, WORKED
from gamenight.games.the_realm.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    printing,
    reasons,
    rulebook,
    text,
    view,
)
from gamenight.sdk import Caption, Fact, Presenter, PrintedCard, RuleRow


class RealmPresenter(Presenter[RealmState]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": view.View,
        "Move": moves.Move,
        "Catalog": catalog.Catalog,
    }
    events = narration.EVENTS
    price_unit = "people"

    view = staticmethod(view.view)
    name = staticmethod(notation.name)
    meaning = staticmethod(notation.meaning)
    canonical = staticmethod(notation.canonical)
    describe = staticmethod(moves.describe)
    decision = staticmethod(moves.decision)
    why_not = staticmethod(reasons.why_not)
    render = staticmethod(text.render)
    forecast = staticmethod(forecast.forecast)
    ending = staticmethod(narration.ending)

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def rule_figures(self, data: Mapping[str, Any]) -> Mapping[str, object]:
        return rulebook.figures(self.content, data)

    def rule_tables(self, data: Mapping[str, Any]) -> Mapping[str, Sequence[RuleRow]]:
        return rulebook.tables(self.content, data)

    def cards(self) -> Sequence[PrintedCard]:
        return list(printing.cards(catalog.catalog(self.content)))

    def rounds(self, state: RealmState) -> int:
        """A round is a month."""
        return state.month

    def scores(self, state: RealmState) -> list[int]:
        return [p.score for p in state.seats]

    def breakdown(self, state: RealmState, seat: int) -> dict[str, int]:
        return named_parts(state, state.seats[seat])

    def facts(self, state: RealmState, seat: int) -> list[Fact]:
        holdings, kinds = state.seats[seat].holdings, state.content.kinds
        facts = sorted({claimed(kinds[h.site], h.how) for h in holdings})
        facts += [Fact("first_site", kinds[h.site].id, False) for h in holdings[:1]]
        return [*facts, Fact("ending", ENDINGS[state.ending], False)]

    def caption(self, fact: Fact) -> Caption:
        if fact.kind != "alliance":
            return super().caption(fact)
        how, _, id = fact.value.partition("-")
        site = catalog.catalog(self.content)["sites"].get(id)
        if site is None:
            return super().caption(fact)
        terms = site["raid"] if how == CLAIM_IDS[HOSTILE] and site["raid"] else site["terms"]
        return Caption(say("player-holding", how=how, name=site["name"]), terms["text"])

    def out_of_reach(self, fact: Fact) -> dict[str, Any]:
        """A village is worth a road whichever way to claim it is closed, so it stays in reach."""
        dearest = {"hunters": 200, "engineers": 200}
        return {f"sites.{fact.value}.cost": dearest} if fact.kind == "resource" else {}

    def choices(self, state: RealmState, seat: int) -> dict[Fact, list[int]]:
        ways: dict[Fact, list[int]] = {}
        for kind, actions in zip(state.content.kinds, state.content.actions, strict=True):
            for stake, action in enumerate(actions):
                how = HOSTILE if stake else PASSIVE if kind.faces else WORKED
                ways.setdefault(claimed(kind, how), []).append(action)
        return ways

    def prices(self, state: RealmState) -> dict[Fact, int | None]:
        """An attack has no price: its stake is chosen, and may come back."""
        peaceful = {claimed(k, PASSIVE if k.faces else WORKED): k for k in state.content.kinds}
        return {f: peaceful[f].people if f in peaceful else None for f in self.choices(state, 0)}


def claimed(kind: Kind, how: int) -> Fact:
    if how == WORKED:
        return Fact("resource", kind.id, False)
    return Fact("alliance", f"{CLAIM_IDS[how]}-{kind.id}", False)


PRESENTER = RealmPresenter
