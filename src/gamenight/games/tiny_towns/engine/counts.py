"""Places in a town, the conditions on what stands there, and what `per` counts (TT-141 to 143)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import grid
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import BLUE, COMMON_COLOURS, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.effects import Effect
from gamenight.games.tiny_towns.engine.grid import ALL, beside, count, first, first_group, number_at
from gamenight.games.tiny_towns.engine.town import Town


def area(place: i64, square: i64) -> i64:
    """The squares of a place, seen from a square; the whole town for `NONE`."""
    if place == NONE:
        return ALL
    if place == v.BESIDE:
        return beside(i64(1) << square)
    if place == v.AROUND:
        return grid.around(i64(1) << square) & ~(i64(1) << square)
    if place == v.ROW:
        return grid.row(square)
    if place == v.COLUMN:
        return grid.column(square)
    if place == v.CORNER:
        return grid.CORNERS
    if place == v.CENTRE:
        return grid.CENTRE
    if place == v.EDGE:
        return ALL & ~grid.CENTRE
    return grid.lines(square)


def areas(place: i64, squares: i64) -> i64:
    """The squares of a place, seen from any of these."""
    reached: i64 = 0
    while squares:
        reached |= area(place, first(squares))
        squares &= squares - 1
    return reached


def coloured(town: Town, colours: i64) -> i64:
    """The buildings of these colours. What counts as cottages is blue too (TT-103)."""
    squares = town.bearing(v.COTTAGES) if colours >> BLUE & 1 else i64(0)
    while colours:
        squares |= town.of(first(colours))
        colours &= colours - 1
    return squares


def cottages_among(town: Town, squares: i64) -> i64:
    """TT-103."""
    others = town.bearing(v.COTTAGES) & squares
    total = count(town.of(BLUE) & squares & ~others)
    while others:
        total += town.card_at(first(others)).cottages
        others &= others - 1
    return total


def colours_among(town: Town, squares: i64) -> i64:
    """How many colours are on these squares. What counts as cottages is blue (TT-103)."""
    homely = town.bearing(v.COTTAGES) & squares
    colours = i64(1) << BLUE if homely else i64(0)
    rest = town.built & squares & ~homely
    while rest:
        colours |= i64(1) << number_at(town.colours, first(rest))
        rest &= rest - 1
    return count(colours)


def meeting(town: Town, effect: Effect, squares: i64) -> i64:
    """Those of these buildings that meet the conditions on what stands where."""
    if not effect.conditional:
        return squares
    for test in effect.tests:
        squares &= _passing(town, test.word, test.n, town.of(effect.colour))
    return squares


def _passing(town: Town, word: i64, n: i64, ours: i64) -> i64:
    if word == v.IF_BESIDE:
        return beside(coloured(town, n))
    if word == v.IF_NOT_BESIDE:
        return ~beside(coloured(town, n))
    if word == v.IF_NONE_ALIKE:
        return ~_accompanied(ours, n)
    if word == v.IF_ALIKE:
        return _accompanied(ours, n)
    if word == v.IF_WHERE:
        return area(n, 0)
    if word == v.IF_IN_LINES:
        return areas(v.LINES, coloured(town, n))
    if word == v.IF_NOT_IN_LINES:
        return ~areas(v.LINES, coloured(town, n))
    if word == v.IF_AT_LEAST:
        holds = count(ours) >= n
    elif word == v.IF_COINS:
        holds = town.coins() == n
    elif word == v.IF_COINS_UNLIKE:
        holds = town.coins() != count(coloured(town, n))
    elif word == v.IF_AT_MOST:
        holds = count(ours) <= n
    else:
        holds = (coloured(town, n) != 0) == (word == v.IF_IN_TOWN)
    return ours if holds else i64(0)


def _accompanied(ours: i64, place: i64) -> i64:
    """Those that have another of them in this place."""
    found: i64 = 0
    rest = ours
    while rest:
        one = rest & -rest
        if ours & ~one & area(place, first(one)):
            found |= one
        rest ^= one
    return found


def times(town: Town, effect: Effect, squares: i64, fed: i64) -> i64:
    """How often these buildings get an ability's amounts, all told."""
    if effect.count == NONE or squares == 0:
        return count(squares)
    alike = effect.count != v.PER_STORED and effect.count != v.PER_KIND
    if effect.where < v.BESIDE and alike:  # the same for all of them
        return count(squares) * effect.times(_counted(town, effect, area(effect.where, 0), fed))
    total: i64 = 0
    while squares:
        total += effect.times(_counted_from(town, effect, first(squares), fed))
        squares &= squares - 1
    return total


def _counted_from(town: Town, effect: Effect, square: i64, fed: i64) -> i64:
    if effect.count == v.PER_STORED:
        return len(town.held[square])
    among = ~(i64(1) << square) if effect.count == v.PER_KIND else i64(ALL)  # TT-219
    if effect.where == v.BEST_LINE:
        in_row = _counted(town, effect, grid.row(square) & among, fed)
        return max(in_row, _counted(town, effect, grid.column(square) & among, fed))
    return _counted(town, effect, area(effect.where, square) & among, fed)


def _counted(town: Town, effect: Effect, squares: i64, fed: i64) -> i64:
    what = effect.count
    if what == v.PER_COTTAGE:
        return cottages_among(town, squares)
    if what == v.PER_FED:
        return cottages_among(town, squares & fed)
    if what == v.PER_ALIKE:
        return count(squares & town.of(effect.colour))
    if what == v.PER_OTHER_COLOUR:
        return colours_among(town, squares & ~town.of(effect.colour))
    if what == v.PER_COLOUR or what == v.PER_KIND:
        return colours_among(town, squares)
    if what == v.PER_MISSING_COLOUR:
        return COMMON_COLOURS - colours_among(town, squares & ~town.of(MONUMENT))
    if what == v.PER_UNFED:
        return cottages_among(town, squares & ~fed)
    if what == v.PER_EMPTY:
        return count(squares & ~town.built)
    if what == v.PER_BUILDING:
        wanted = effect.counted_colours
        return count(squares & (coloured(town, wanted) if wanted else town.built))
    if what == v.PER_SET:
        return _sets(town, effect.set_size)
    return _largest_group(town) if what == v.PER_LARGEST_GROUP else _commonest(town, squares)


def _largest_group(town: Town) -> i64:
    """TT-105."""
    largest: i64 = 1
    for colour in range(i64(COMMON_COLOURS)):
        rest = town.of(colour)
        while rest:
            group = first_group(rest)
            largest = max(largest, count(group))
            rest &= ~group
    return largest


def _commonest(town: Town, squares: i64) -> i64:
    most: i64 = 0
    for colour in range(i64(MONUMENT + 1)):
        most = max(most, count(town.of(colour) & squares))
    return most


def _sets(town: Town, size: i64) -> i64:
    """The colours of which the town has at least so many (TT-213)."""
    sets: i64 = 0
    for colour in range(i64(MONUMENT + 1)):
        if count(town.of(colour)) >= size:
            sets += 1
    return sets
