"""How Tiny Towns shows itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from gamenight.core.presenting.presenter import Decision, Fact, Presenter, clockwise
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY
from gamenight.games.tiny_towns import catalog, moves, narration, notation, scorer, text, view
from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD, KEEP
from gamenight.games.tiny_towns.engine.cards import (
    CARD_IDS,
    COLOUR_IDS,
    FIRST_MONUMENT,
    MONUMENT,
    NONE,
    colour_of,
)
from gamenight.games.tiny_towns.engine.grid import members
from gamenight.games.tiny_towns.engine.rounds import allowed
from gamenight.games.tiny_towns.engine.state import TinyTownsState


class TinyTownsPresenter(Presenter[TinyTownsState]):
    wire_types = MappingProxyType(
        {
            "View": view.View,
            "Move": moves.Move,
            "Catalog": catalog.Catalog,
            "EventData": narration.EventData,
            "Scored": scorer.Scored,
        }
    )

    def view(self, state: TinyTownsState, seat: int) -> Mapping[str, Any]:
        return view.view(state, seat)

    def name(self, state: TinyTownsState, action: int) -> str:
        return notation.name(action, state.cards)

    def canonical(self, state: TinyTownsState, text: str) -> str:
        return notation.canonical(text)

    def describe(self, state: TinyTownsState, seat: int, action: int) -> moves.Move:
        return moves.describe(state, seat, action)

    def decision(self, state: TinyTownsState, seat: int) -> Decision:
        return moves.decision(state, seat)

    def why_not(self, state: TinyTownsState, seat: int, action: int) -> str | None:
        return moves.why_not(state, seat, action)

    def narrate(
        self, state: TinyTownsState, kind: str, seat: int, a: int, b: int, c: int
    ) -> Iterable[Event]:
        return narration.narrate(state, kind, seat, a)

    def render(self, state: TinyTownsState, seat: int) -> str:
        return text.render(view.view(state, seat))

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog()

    def scores(self, state: TinyTownsState) -> list[int]:
        return [state.total(seat, NOBODY) for seat in range(state.players)]

    def ending(self, state: TinyTownsState) -> str:
        return narration.ending(state)

    def breakdown(self, state: TinyTownsState, seat: int) -> dict[str, int]:
        """By colour, so that games with different cards have the same columns."""
        *buildings, empty = view.score_lines(
            state.towns[seat], state.rival_halls(seat), state.place(seat)
        )
        points = dict.fromkeys(COLOUR_IDS, 0)
        for line in buildings:
            points[COLOUR_IDS[colour_of(CARD_IDS.index(line["id"]))]] = line["points"]
        return points | {"empty_squares": empty["points"]}

    def facts(self, state: TinyTownsState, seat: int) -> list[Fact]:
        town = state.towns[seat]
        dealt = [CARD_IDS[FIRST_MONUMENT + index] for index in members(town.dealt)]
        facts = [Fact("monument dealt", monument, True) for monument in dealt]
        if town.monument != NONE:
            facts.append(Fact("monument kept", CARD_IDS[town.monument], False))
        for colour in range(len(COLOUR_IDS)):
            if town.of(colour):
                kind = "monument built" if colour == MONUMENT else "building"
                facts.append(Fact(kind, CARD_IDS[town.card(colour)], False))
        return facts

    def choices(self, state: TinyTownsState, seat: int) -> dict[Fact, Sequence[int]]:
        ways = {Fact("building", CARD_IDS[card], False): _builds(card) for card in state.cards}
        for card in allowed(state, MONUMENT) if state.options["monuments"] else []:
            ways[Fact("monument kept", CARD_IDS[card], False)] = [KEEP + card - FIRST_MONUMENT]
            ways[Fact("monument built", CARD_IDS[card], False)] = _builds(card)
        return ways

    def turn_order(self, state: TinyTownsState) -> list[int]:
        """From the first Master Builder. Without one, all play at once, and the seats stand in."""
        return clockwise(0 if state.builder == NOBODY else state.builder, state.players)

    def tools(self) -> Mapping[str, Callable[[str], Mapping[str, Any]]]:
        return {"score": scorer.score_text}


def _builds(card: int) -> Sequence[int]:
    return range(BUILD + card * AREAS_PER_CARD, BUILD + (card + 1) * AREAS_PER_CARD)
