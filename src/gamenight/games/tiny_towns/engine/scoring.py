"""What a town scores (TT-10 to TT-49, TT-105 to TT-107).

Two things lie outside the town: `rival_halls`, the right neighbour's feast halls, and
`place`, the town's finishing place.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import (
    ABBEY,
    ALMSHOUSE,
    ALMSHOUSE_POINTS,
    ARCHIVE,
    BAKERY,
    BANK,
    BLACK,
    BLUE,
    CASTLE,
    CATHEDRAL,
    CHAPEL,
    CLOISTER,
    COMMON_COLOURS,
    COTTAGE,
    FEAST_HALL,
    FORT,
    FORUM,
    FOUNTAIN,
    GREEN,
    GUILD,
    INN,
    MARKET,
    MILLSTONE,
    MONUMENT,
    PALACE,
    RED,
    SHED,
    SHRINE,
    SHRINE_POINTS,
    SKY_BATHS,
    STARLOOM,
    STARLOOM_POINTS,
    TAILOR,
    TAVERN,
    TAVERN_POINTS,
    TEMPLE,
    THEATER,
    TRADING_POST,
    UNIVERSITY,
    WAREHOUSE,
    WELL,
    YELLOW,
)
from gamenight.games.tiny_towns.engine.feeding import (
    best_feeding,
    castle,
    castle_points,
    cottage_points,
    cottages_among,
    worship_points,
)
from gamenight.games.tiny_towns.engine.grid import (
    CENTRE,
    CORNERS,
    SQUARES,
    beside,
    bit,
    column,
    count,
    first,
    first_group,
    lines,
    number_at,
    row,
)
from gamenight.games.tiny_towns.engine.town import Town

UNBEATEN: Final = SQUARES
"""For `rival_halls` when there is no neighbour to outdo (TT-8, TT-126)."""


def score(town: Town, rival_halls: i64, place: i64) -> i64:
    return score_when_fed(town, best_feeding(town), rival_halls, place)


def score_when_fed(town: Town, fed: i64, rival_halls: i64, place: i64) -> i64:
    total = empty_points(town) + monument_points(town, fed, place)
    for colour in range(i64(COMMON_COLOURS)):
        total += common_points(town, colour, fed, rival_halls)
    return total


def empty_squares(town: Town) -> i64:
    return SQUARES - count(town.built)


def empty_points(town: Town) -> i64:
    """TT-106."""
    return 0 if town.has(CATHEDRAL) else -empty_squares(town)


def common_points(town: Town, colour: i64, fed: i64, rival_halls: i64) -> i64:
    """The points of all the buildings of one common colour."""
    ours = town.of(colour)
    if ours == 0:
        return 0
    card = town.cards[colour]
    n = count(ours)
    if card == COTTAGE:
        return cottage_points(town, fed)
    if card in (CHAPEL, TEMPLE):
        return worship_points(town, fed)
    if card == FOUNTAIN:
        return 2 * count(ours & beside(ours))
    if card == MILLSTONE:
        return 2 * count(ours & beside(town.of(RED) | town.of(YELLOW)))
    if card == ABBEY:
        return 3 * count(ours & ~beside(town.of(GREEN) | town.of(YELLOW) | town.of(BLACK)))
    if card == CLOISTER:
        return n * count(ours & CORNERS)
    if card == TAVERN:
        return _by_count(TAVERN_POINTS, n)
    if card == ALMSHOUSE:
        return _by_count(ALMSHOUSE_POINTS, n)
    if card == FEAST_HALL:
        return n * (3 if n > rival_halls else 2)
    if card == BAKERY:
        return 3 * count(ours & beside(town.of(RED) | town.of(BLACK)))
    if card == TAILOR:
        return n * (1 + count(ours & CENTRE))
    if card == BANK:
        return 4 * n
    if card in (SHED, TRADING_POST):
        return n
    points: i64 = 0
    rest = ours if colour != RED else 0
    while rest:
        points += _points_at(town, card, ours, first(rest))
        rest &= rest - 1
    return points


def _points_at(town: Town, card: int, ours: i64, square: i64) -> i64:
    """For the cards whose buildings each look at their own surroundings."""
    if card == WELL:
        return cottages_among(town, beside(bit(square)))
    if card == INN:
        return 3 if count(ours & lines(square)) == 1 else 0
    if card == THEATER:
        return count(colours_among(town, lines(square)) & ~bit(YELLOW))
    if card == MARKET:
        return max(count(ours & row(square)), count(ours & column(square)))
    if card == WAREHOUSE:
        return -len(town.held[square])
    return 0


def monument_points(town: Town, fed: i64, place: i64) -> i64:
    site = town.of(MONUMENT)
    if site == 0:
        return 0
    card = town.monument
    if card == GUILD:
        return 1
    if card == ARCHIVE:
        return count(colours_among(town, ~site))
    if card == CASTLE:
        return castle_points(town, fed)
    if card == CATHEDRAL:
        return 2
    if card == FORT:
        return 7
    if card == UNIVERSITY:
        return 3
    if card == PALACE:
        return 2 * count(colours_among(town, beside(site)))
    if card == SHRINE:
        return _by_count(SHRINE_POINTS, town.shrine)
    if card == FORUM:
        return 1 + _largest_group(town)
    if card == SKY_BATHS:
        return 2 * (COMMON_COLOURS - count(colours_among(town, ~site)))
    if card == STARLOOM:
        return _by_count(STARLOOM_POINTS, place)
    return 0


def colours_among(town: Town, squares: i64) -> i64:
    """A bit for each colour on these squares. The castle is blue (TT-103)."""
    colours = bit(BLUE) if castle(town) & squares else 0
    rest = town.built & squares & ~castle(town)
    while rest:
        colours |= bit(number_at(town.colours, first(rest)))
        rest &= rest - 1
    return colours


def _largest_group(town: Town) -> i64:
    """TT-105."""
    largest: i64 = 1
    for colour in range(COMMON_COLOURS):
        rest = town.of(colour)
        while rest:
            group = first_group(rest)
            largest = max(largest, count(group))
            rest &= ~group
    return largest


def _by_count(points: list[int], n: int) -> i64:
    return points[min(n, len(points) - 1)]
