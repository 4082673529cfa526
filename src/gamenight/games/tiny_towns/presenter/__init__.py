"""How Tiny Towns shows itself."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from gamenight.games.tiny_towns.arranger import KEPT, monuments_in_play
from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, COMMON_COLOURS, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.content import Content
from gamenight.games.tiny_towns.engine.feeding import best_feeding
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.scoring import (
    coin_points,
    empty_points,
    points_of,
    tree_points,
)
from gamenight.games.tiny_towns.engine.state import TinyTownsState
from gamenight.games.tiny_towns.presenter import (
    catalog,
    forecast,
    moves,
    narration,
    notation,
    printing,
    rulebook,
    scorer,
    text,
    view,
)
from gamenight.sdk import NOBODY, Fact, Presenter, PrintedCard, RuleRow, clockwise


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

    def __init__(self, content: Content, content_with: scorer.Expanding) -> None:
        super().__init__(content)
        self._content_with = content_with

    def catalog(self) -> Mapping[str, Any]:
        return catalog.catalog(self.content)

    def rule_figures(self, data: Mapping[str, Any]) -> Mapping[str, object]:
        return rulebook.figures(self.content, data)

    def rule_tables(self, data: Mapping[str, Any]) -> Mapping[str, Sequence[RuleRow]]:
        return rulebook.tables(self.content, data)

    def cards(self) -> Sequence[PrintedCard]:
        return list(printing.cards(catalog.catalog(self.content)))

    def rounds(self, state: TinyTownsState) -> int:
        return state.round

    def scores(self, state: TinyTownsState) -> list[int]:
        return [state.total(seat, NOBODY) for seat in range(state.players)]

    def breakdown(self, state: TinyTownsState, seat: int) -> dict[str, int]:
        """By colour, so that games with different cards have the same columns."""
        town = state.towns[seat]
        rivals, place = state.rivals(seat), state.place(seat)
        given = best_feeding(town, rivals, place), rivals, place
        points = {colour: points_of(town, n, *given) for n, colour in enumerate(COLOUR_IDS)}
        if state.content.has_coins:
            points["coins"] = coin_points(town, given[0])
        if state.content.has_seeds:
            points["tree"] = tree_points(town)
        if state.game.head_start:
            points["head_start"] = state.content.head_starts[seat]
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
        if state.content.has_seeds:
            fate = "tree" if town.has_tree() else "built on" if town.seed == NONE else "unused"
            facts.append(Fact("seed", fate, False))
        return facts

    def prices(self, s: Position) -> dict[Fact, int | None]:
        every = [c for n in range(COMMON_COLOURS) for c in s.content.allowed(n, s.players == 1)]
        buildings = every if s.options["buildings"] == "random" else s.cards
        return {
            Fact(kind, card.id, False): sum(map(str.isalpha, card.shape))
            for kind, cards in (("building", buildings), (KEPT, monuments_in_play(s)))
            for card in cards
        }

    def out_of_reach(self, fact: Fact) -> dict[str, Any]:
        """A pattern that takes the whole town, and that a building in any corner spoils."""
        hopeless = "G--G/-G--/--G-/G--G"
        return {f"buildings.{fact.value}.pattern": hopeless} if fact.kind == "building" else {}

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
        return {"score": partial(scorer.score_text, self._content_with)}


def _builds(card: int) -> Sequence[int]:
    return range(BUILD + card * AREAS_PER_CARD, BUILD + (card + 1) * AREAS_PER_CARD)


PRESENTER = TinyTownsPresenter
