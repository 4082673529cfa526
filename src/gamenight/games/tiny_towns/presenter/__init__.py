"""How Tiny Towns shows itself."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from gamenight.core.presenting.presenter import Fact, Presenter, clockwise
from gamenight.core.rules.state import NOBODY
from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, MONUMENT
from gamenight.games.tiny_towns.engine.feeding import best_feeding
from gamenight.games.tiny_towns.engine.scoring import empty_points, points_of
from gamenight.games.tiny_towns.engine.state import TinyTownsState
from gamenight.games.tiny_towns.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    offers,
    scorer,
    text,
    view,
)


class TinyTownsPresenter(Presenter[TinyTownsState]):
    wire_types: ClassVar[Mapping[str, Any]] = {
        "View": view.View,
        "Move": moves.Move,
        "Catalog": catalog.Catalog,
        "Scored": scorer.Scored,
    }
    events = narration.EVENTS
    price_unit = "cubes"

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
    prices = staticmethod(offers.prices)
    offer = staticmethod(offers.offer)
    deals = staticmethod(offers.deals)
    deal = staticmethod(offers.deal)

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def scores(self, state: TinyTownsState) -> list[int]:
        return [state.total(seat, NOBODY) for seat in range(state.players)]

    def breakdown(self, state: TinyTownsState, seat: int) -> dict[str, int]:
        """By colour, so that games with different cards have the same columns."""
        town = state.towns[seat]
        given = best_feeding(town), state.rival_halls(seat), state.place(seat)
        points = {colour: points_of(town, n, *given) for n, colour in enumerate(COLOUR_IDS)}
        return points | {"empty_squares": empty_points(town)}

    def facts(self, state: TinyTownsState, seat: int) -> list[Fact]:
        town = state.towns[seat]
        facts = [Fact("monument dealt", card.id, True) for card in state.content.among(town.dealt)]
        if town.monument.id:
            facts.append(Fact("monument kept", town.monument.id, False))
        for colour in range(len(COLOUR_IDS)):
            if town.of(colour):
                kind = "monument built" if colour == MONUMENT else "building"
                facts.append(Fact(kind, town.card(colour).id, False))
        return facts

    def choices(self, state: TinyTownsState, seat: int) -> dict[Fact, Sequence[int]]:
        ways = {Fact("building", card.id, False): _builds(card.number) for card in state.cards}
        monuments = state.content.allowed(MONUMENT, state.players == 1)
        for card in monuments if state.options["monuments"] else []:
            ways[Fact("monument kept", card.id, False)] = [card.keep]
            ways[Fact("monument built", card.id, False)] = _builds(card.number)
        return ways

    def turn_order(self, state: TinyTownsState) -> list[int]:
        """From the first Master Builder. Without one, all play at once, and the seats stand in."""
        return clockwise(0 if state.builder == NOBODY else state.builder, state.players)

    def tools(self) -> Mapping[str, Callable[[str], Mapping[str, Any]]]:
        return {"score": partial(scorer.score_text, self.content)}


def _builds(card: int) -> Sequence[int]:
    return range(BUILD + card * AREAS_PER_CARD, BUILD + (card + 1) * AREAS_PER_CARD)


PRESENTER = TinyTownsPresenter
