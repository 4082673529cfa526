"""The abilities that hold all the time, as they stand in a town now (TT-146)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import BLUE
from gamenight.games.tiny_towns.engine.counts import areas, meeting, times
from gamenight.games.tiny_towns.engine.grid import ALL, first
from gamenight.games.tiny_towns.engine.town import Town


def having(town: Town, power: i64) -> i64:
    """The buildings whose power is in force."""
    squares: i64 = 0
    colours = town.colours_with(power)
    while colours:
        for effect in town.card(first(colours)).lasting:
            if effect.powers >> power & 1:
                squares |= meeting(town, effect, town.of(effect.colour))
        colours &= colours - 1
    return squares


def has(town: Town, power: i64) -> bool:
    return town.powers >> power & 1 != 0 and having(town, power) != 0


def total(town: Town, power: i64, among: i64 = ALL) -> i64:
    """A power's amount, summed over these buildings."""
    amount: i64 = 0
    colours = town.colours_with(power)
    while colours:
        for effect in town.card(first(colours)).lasting:
            if effect.powers >> power & 1:
                squares = meeting(town, effect, town.of(effect.colour) & among)
                amount += effect.value(power) * times(town, effect, squares, 0)
        colours &= colours - 1
    return amount


def greatest(town: Town, power: i64) -> i64:
    """A power's highest amount on any one building."""
    amount: i64 = 0
    colours = town.colours_with(power)
    while colours:
        for effect in town.card(first(colours)).lasting:
            if effect.value(power) > amount and meeting(town, effect, town.of(effect.colour)):
                amount = effect.value(power)
        colours &= colours - 1
    return amount


def reach(town: Town) -> i64:
    """The squares on which any home is fed (TT-101)."""
    reached: i64 = 0
    colours = town.colours_with(v.FEEDS_WHERE)
    while colours:
        for effect in town.card(first(colours)).lasting:
            if effect.powers >> v.FEEDS_WHERE & 1:
                feeders = meeting(town, effect, town.of(effect.colour))
                reached |= areas(effect.value(v.FEEDS_WHERE), feeders)
        colours &= colours - 1
    return reached


def shelters(town: Town) -> i64:
    """The cottages that can hold a cube more than their card says (TT-79, TT-147)."""
    return town.of(BLUE) if has(town, v.SHELTERS) and town.cards[BLUE].shelters else i64(0)
