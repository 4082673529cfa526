"""What a town scores (TT-106, TT-107). `points.py` explains `rivals` and `place`."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.coins import coin_worth
from gamenight.games.tiny_towns.engine.feeding import best_feeding, coins_paid
from gamenight.games.tiny_towns.engine.grid import SQUARES, count
from gamenight.games.tiny_towns.engine.points import points_for
from gamenight.games.tiny_towns.engine.powers import has
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.vocabulary import WAIVES_EMPTY


def score(town: Town, rivals: i64, place: i64) -> i64:
    return score_when_fed(town, best_feeding(town, rivals, place), rivals, place)


def score_when_fed(town: Town, fed: i64, rivals: i64, place: i64) -> i64:
    total = empty_points(town)
    if town.content.expanded:
        total += coin_points(town, fed) + tree_points(town)
    for colour in range(i64(MONUMENT + 1)):
        total += points_of(town, colour, fed, rivals, place)
    return total


def empty_squares(town: Town) -> i64:
    return SQUARES - count(town.built)


def empty_points(town: Town) -> i64:
    """TT-106."""
    if has(town, WAIVES_EMPTY) or town.has_tree():
        return 0
    return town.content.empty_square * empty_squares(town)


def coin_points(town: Town, feeding: i64) -> i64:
    """TT-205."""
    return (town.coins() - coins_paid(feeding)) * coin_worth(town)


def tree_points(town: Town) -> i64:
    """TT-303."""
    return town.content.tree if town.has_tree() else i64(0)


def points_of(town: Town, colour: i64, fed: i64, rivals: i64, place: i64) -> i64:
    """The points of all the buildings of one colour, with what they earned in play (TT-148)."""
    points = i64(town.earned[colour]) if town.content.earns else i64(0)
    ours = town.of(colour)
    if ours:
        for effect in town.card(colour).scoring:
            points += points_for(town, effect, ours, fed, rivals, place)
    return points
