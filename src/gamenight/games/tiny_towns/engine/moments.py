"""The abilities that happen in play: points are earned at once, and actions wait (TT-148, 149)."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import MONUMENT, NONE
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.coins import capacity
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
    if town.chest is not None:
        _arrive_among_coins(town, town.chest, square)
    for effect in card.at[v.BUILT]:
        if meeting(town, effect, bit(square)):
            if not effect.is_choice:
                earn(town, effect, bit(square))
            if effect.waits and not (replacing and effect.action == v.REPLACE):
                _queue(town, effect, square)
    if town.content.listens(v.OTHER_BUILT):
        happen(town, v.OTHER_BUILT, bit(colour), ALL & ~bit(square))


def _arrive_among_coins(town: Town, chest: Chest, square: i64) -> None:
    card = town.card_at(square)
    chest.spend(card.price)  # TT-207
    chest.laid &= ~bit(square)  # TT-235
    if chest.buried >> square & 1:  # TT-230
        chest.buried &= ~bit(square)
        gain_coins(town, chest, 1)
    if card.sells:  # TT-220
        chest.stocking = square


def _queue(town: Town, effect: Effect, square: i64) -> None:
    task = town.card(effect.colour).actions.index(effect)
    town.waiting = [*town.waiting, [effect.colour, task, square]]


def gain_coins(town: Town, chest: Chest, coins: i64) -> None:
    if chest.add(coins, capacity(town)):  # TT-239
        happen(town, v.CHEST_FILLED, 0)


def happen(town: Town, moment: int, new: i64, among: i64 = ALL) -> None:
    """Set off these buildings' abilities. `new` has the colours that were constructed."""
    for colour in range(i64(MONUMENT + 1)):
        for effect in town.card(colour).at[moment]:
            if effect.new == 0 or effect.new & new:
                squares = _hearing(town, effect, meeting(town, effect, town.of(colour) & among))
                if not effect.is_choice:
                    earn(town, effect, squares)
                if effect.waits:
                    for square in members(squares):
                        _queue(town, effect, square)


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


def earn(town: Town, effect: Effect, squares: i64) -> None:
    """Take an ability's amounts for these buildings."""
    often, chest = times(town, effect, squares, 0), town.chest
    points = effect.points * often + by_count(effect.series, count(town.built))
    if points:
        points += town.earned[effect.colour]
        town.earned = town.earned.copy()
        town.earned[effect.colour] = max(-MOST_EARNED, min(MOST_EARNED, int(points)))
    if chest is None:
        return
    if effect.to_rivals:  # TT-218
        chest.owed = min(i64(v.MOST_COINS), chest.owed + effect.coins * often)
    elif effect.coins > 0:
        gain_coins(town, chest, effect.coins * often)
    else:
        chest.spend(-effect.coins * often)
