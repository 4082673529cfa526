"""What a town scores (TT-10 to TT-49, TT-105 to TT-107).

Two things lie outside the town: `rival_halls`, the right neighbour's feast halls, and
`place`, the town's finishing place.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import grid
from gamenight.games.tiny_towns.engine.content import Card, by_count
from gamenight.games.tiny_towns.engine.feeding import (
    best_feeding,
    castle,
    cottages_among,
    fed_tally,
)
from gamenight.games.tiny_towns.engine.grid import beside, count, first, first_group, number_at
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit

UNBEATEN: Final = grid.SQUARES
"""For `rival_halls` when there is no neighbour to outdo (TT-8, TT-126)."""


def score(town: Town, rival_halls: i64, place: i64) -> i64:
    return score_when_fed(town, best_feeding(town), rival_halls, place)


def score_when_fed(town: Town, fed: i64, rival_halls: i64, place: i64) -> i64:
    total = empty_points(town)
    for colour in range(i64(c.MONUMENT + 1)):
        total += points_of(town, colour, fed, rival_halls, place)
    return total


def empty_squares(town: Town) -> i64:
    return grid.SQUARES - count(town.built)


def empty_points(town: Town) -> i64:
    """TT-106."""
    return i64(0) if town.has(c.WAIVES_EMPTY) else town.content.empty_square * empty_squares(town)


def points_of(town: Town, colour: i64, fed: i64, rival_halls: i64, place: i64) -> i64:
    """The points of all the buildings of one colour."""
    ours = town.of(colour)
    if ours == 0:
        return 0
    card = town.card(colour)
    n = count(ours)
    points = card.each * n + by_count(card.points, n)
    if card.rule != c.NONE:
        return points + card.bonus * tally(town, card, ours, fed, rival_halls)
    return points + by_count(card.by_order, town.shrine) + by_count(card.by_place, place)


def tally(town: Town, card: Card, ours: i64, fed: i64, rival_halls: i64) -> i64:
    """How often these buildings earn their card's bonus."""
    rule = card.rule
    n = count(ours)
    if rule <= c.PER_FED_COTTAGE:
        return fed_tally(town, card, ours, fed)
    if rule == c.IF_BESIDE:
        return count(ours & near(town, card.neighbours))
    if rule == c.UNLESS_BESIDE:
        return count(ours & ~near(town, card.neighbours))
    if rule == c.IF_MORE_THAN_NEIGHBOUR:
        return n if n > rival_halls else i64(0)
    if rule == c.PER_ALIKE_IN_CORNER:
        return n * count(ours & grid.CORNERS)
    if rule == c.PER_ALIKE_IN_CENTRE:
        return n * count(ours & grid.CENTRE)
    if rule == c.PER_COLOUR_IN_TOWN:
        return n * count(colours_among(town, ~ours))
    if rule == c.PER_COLOUR_MISSING:
        return n * (c.COMMON_COLOURS - count(colours_among(town, ~town.of(c.MONUMENT))))
    if rule == c.PER_LARGEST_GROUP:
        return n * _largest_group(town)
    total: i64 = 0
    rest = ours
    while rest:
        total += _tally_at(town, rule, ours, first(rest))
        rest &= rest - 1
    return total


def _tally_at(town: Town, rule: i64, ours: i64, square: i64) -> i64:
    """For the rules by which each building looks at its own surroundings."""
    if rule == c.IF_ALONE_IN_LINES:
        return i64(count(ours & grid.lines(square)) == 1)
    if rule == c.PER_ALIKE_IN_LINE:
        return max(count(ours & grid.row(square)), count(ours & grid.column(square)))
    if rule == c.PER_COTTAGE_BESIDE:
        return cottages_among(town, beside(bit(square)))
    if rule == c.PER_COLOUR_BESIDE:
        return count(colours_among(town, beside(bit(square))))
    if rule == c.PER_COLOUR_IN_LINES:
        return count(colours_among(town, grid.lines(square) & ~ours))
    return len(town.held[square])


def near(town: Town, colours: i64) -> i64:
    """The squares next to a building of one of these colours."""
    squares = castle(town) if colours >> c.BLUE & 1 else i64(0)
    while colours:
        squares |= town.of(first(colours))
        colours &= colours - 1
    return beside(squares)


def colours_among(town: Town, squares: i64) -> i64:
    """A bit for each colour on these squares. The castle is blue (TT-103)."""
    colours = bit(c.BLUE) if castle(town) & squares else 0
    rest = town.built & squares & ~castle(town)
    while rest:
        colours |= bit(number_at(town.colours, first(rest)))
        rest &= rest - 1
    return colours


def _largest_group(town: Town) -> i64:
    """TT-105."""
    largest: i64 = 1
    for colour in range(i64(c.COMMON_COLOURS)):
        rest = town.of(colour)
        while rest:
            group = first_group(rest)
            largest = max(largest, count(group))
            rest &= ~group
    return largest
