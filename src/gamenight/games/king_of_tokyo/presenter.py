"""How King of Tokyo shows itself."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from gamenight.core.presenting.presenter import Decision, Fact, Presenter, clockwise
from gamenight.core.presenting.words import listed, who
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY
from gamenight.games.king_of_tokyo import moves, narration, notation, text
from gamenight.games.king_of_tokyo.catalog import Catalog, catalog
from gamenight.games.king_of_tokyo.engine.actions import BUY
from gamenight.games.king_of_tokyo.engine.cards import CARDS
from gamenight.games.king_of_tokyo.engine.scoring import MAX_TURNS, WINNING_VP, champion
from gamenight.games.king_of_tokyo.engine.state import TokyoState
from gamenight.games.king_of_tokyo.view import View, view

_PURCHASES = {
    Fact("card", card.kind, False): [BUY + n for n, c in enumerate(CARDS) if c.kind == card.kind]
    for card in CARDS
}


class TokyoPresenter(Presenter[TokyoState]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": View,
        "Move": moves.Move,
        "Catalog": Catalog,
        "EventData": narration.EventData,
    }

    def view(self, state: TokyoState, seat: int) -> View:
        return view(state, seat)

    def name(self, state: TokyoState, action: int) -> str:
        return notation.name(action)

    def canonical(self, state: TokyoState, text: str) -> str:
        legal = [notation.name(action) for seat in state.to_act for action in state.legal(seat)]
        return notation.canonical(text, legal, state.dice)

    def describe(self, state: TokyoState, seat: int, action: int) -> moves.Move:
        return moves.describe(state, seat, action)

    def decision(self, state: TokyoState, seat: int) -> Decision:
        return moves.decision(state, seat)

    def why_not(self, state: TokyoState, seat: int, action: int) -> str | None:
        return moves.why_not(state, seat, action)

    def narrate(
        self, state: TokyoState, kind: str, seat: int, a: int, b: int, c: int
    ) -> Iterable[Event]:
        return narration.narrate(state, kind, seat, a, b, c)

    def render(self, state: TokyoState, seat: int) -> str:
        return text.render(view(state, seat))

    def catalog(self) -> Catalog:
        return catalog()

    def scores(self, state: TokyoState) -> list[int]:
        return [monster.vp for monster in state.monsters]

    def eliminated(self, state: TokyoState, seat: int) -> bool:
        return not state.monsters[seat].alive()

    def ending(self, state: TokyoState) -> str:
        winners = listed(who(seat) for seat in state.result().winners)
        if state.living() == 0:
            return "No monster is left standing, so nobody wins."
        if state.living() == 1:
            return f"{winners} is the last monster standing."
        best = champion(state)
        if best == NOBODY:
            return f"Play stops after {MAX_TURNS} turns: the most VP, then life, go to {winners}."
        reached = f"{winners} rules Tokyo with {state.monsters[best].vp} victory points."
        if sum(m.alive() and m.vp >= WINNING_VP for m in state.monsters) == 1:
            return reached
        rule = "the active one" if best == state.active else "the most VP, then seat order,"
        return f"{reached} Among monsters on {WINNING_VP} or more, {rule} wins."

    def breakdown(self, state: TokyoState, seat: int) -> dict[str, int]:
        m = state.monsters[seat]
        return {"dice": m.dice_vp, "tokyo": m.tokyo_vp, "cards": m.vp - m.dice_vp - m.tokyo_vp}

    def facts(self, state: TokyoState, seat: int) -> list[Fact]:
        bought = sorted({CARDS[card].kind for card in state.monsters[seat].bought})
        return [Fact("card", kind, False) for kind in bought]

    def choices(self, state: TokyoState, seat: int) -> Mapping[Fact, Sequence[int]]:
        return _PURCHASES if state.with_cards else {}

    def turn_order(self, state: TokyoState) -> list[int]:
        return clockwise(state.first, state.players)
