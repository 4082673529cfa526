"""The abilities that happen in play: points are earned at once, and actions wait (TT-148, 149)."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import MONUMENT, NONE
from gamenight.games.tiny_towns.engine.counts import meeting, times
from gamenight.games.tiny_towns.engine.effects import Effect, by_count
from gamenight.games.tiny_towns.engine.grid import ALL, count
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit, members

MOST_EARNED: Final = 9999
"""By one card in one town, either way."""


def arrive(town: Town, colour: i64, square: i64, replacing: bool = False) -> None:
    """Put up a building, and set off its abilities and those that watch for it."""
    town.put_building(colour, square)
    card = town.card(colour)
    if colour == MONUMENT and card.by_order:
        town.shrine = count(town.built)
    for effect in card.at[v.BUILT]:
        if meeting(town, effect, bit(square)):
            _earn(town, effect, bit(square))
            if effect.action != NONE and not (replacing and effect.action == v.REPLACE):
                town.waiting = [*town.waiting, [colour, card.actions.index(effect), square]]
    if town.content.listens(v.OTHER_BUILT):
        happen(town, v.OTHER_BUILT, bit(colour), ALL & ~bit(square))


def happen(town: Town, moment: int, new: i64, among: i64 = ALL) -> None:
    """Set off these buildings' abilities. `new` has the colours that were constructed."""
    for colour in range(i64(MONUMENT + 1)):
        for effect in town.card(colour).at[moment]:
            if effect.new == 0 or effect.new & new:
                squares = meeting(town, effect, town.of(colour) & among)
                _earn(town, effect, _hearing(town, effect, squares))


def _hearing(town: Town, effect: Effect, squares: i64) -> i64:
    """Those of these buildings that meet the conditions on the round's resource."""
    if effect.resources and not effect.resources >> town.cube & 1:
        return 0
    if effect.foreign != NONE and town.foreign != (effect.foreign == 1):
        return 0
    if effect.held != NONE:
        for square in members(squares):
            if (town.cube in town.held[square]) != (effect.held == 1):
                squares &= ~bit(square)
    return squares


def _earn(town: Town, effect: Effect, squares: i64) -> None:
    points = effect.points * times(town, effect, squares, 0)
    points += by_count(effect.series, count(town.built))
    if points:
        points += town.earned[effect.colour]
        town.earned = town.earned.copy()
        town.earned[effect.colour] = max(-MOST_EARNED, min(MOST_EARNED, int(points)))
