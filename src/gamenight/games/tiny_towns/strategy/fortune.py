"""What coins and a seed may yet bring a town, in points."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import NONE
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.coins import capacity, coin_worth
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, first
from gamenight.games.tiny_towns.engine.powers import has
from gamenight.games.tiny_towns.engine.town import Town

CHOICE: Final = 1.5
"""What a coin is worth beyond its points, while there is room, as it can buy a better cube."""
RELIEF: Final = 1.0
"""And a cube that need not be placed."""
KNACK: Final = 2.0
"""And a power that helps in many rounds."""
LIKELY: Final = 0.6
"""The share that counts of something that is not in hand."""
LAST_SQUARES: Final = 4
"""With so few unbuilt, a seed may hope to be a tree."""


def prospects(town: Town, hope: float) -> float:
    points, chest = 0.0, town.chest
    if town.seed != NONE and SQUARES - count(town.built) <= LAST_SQUARES:
        spared = town.built >> town.seed & 1 == 0 and not town.has_tree()
        points += float(spared) * LIKELY * LIKELY * float(town.content.tree)
    if chest is None:
        return points
    worth = float(coin_worth(town))
    due = min(chest.due, capacity(town) - chest.coins)
    points += worth * float(due) - LIKELY * float(chest.owed)
    points += hope * CHOICE * float(chest.coins + due)
    outside = float(count(chest.laid | chest.buried))
    rest = town.bearing(v.SELLS) | town.bearing(v.OFFERS)
    while rest:
        square = first(rest)
        rest &= rest - 1
        card, held = town.card_at(square), len(town.held[square])
        unsold = card.sells if square == chest.stocking else i64(held if card.sells else 0)
        outside += float(unsold)
        points += hope * RELIEF * float(unsold + (2 * card.offers - held if card.offers else 0))
    points += LIKELY * (worth + hope * CHOICE) * outside * min(1.0, 3 * hope)
    knacks = int(has(town, v.SECOND_CUBE)) + int(has(town, v.SHARES_CUBES))
    return points + hope * KNACK * float(knacks + int(has(town, v.COIN_POINTS)))


def summary(town: Town) -> i64:
    """All that the modules add to a layout's worth, as one number."""
    key, chest = i64(town.seed + 1), town.chest
    if chest is None:
        return key
    key = key << 16 | chest.buried
    key = (key << 5 | count(chest.laid)) << 4 | chest.coins
    return ((key << 4 | chest.owed) << 1 | chest.due) << 1 | int(chest.solo)


def held_for_trade(town: Town) -> int:
    """The cubes on the buildings that sell them, and those on the ones that offer them."""
    total = 0
    rest = town.bearing(v.SELLS) | town.bearing(v.OFFERS)
    while rest:
        square = first(rest)
        rest &= rest - 1
        total += len(town.held[square]) << (6 if town.card_at(square).sells else 0)
    return total


def meals_for_coins(town: Town, chest: Chest) -> i64:
    """How many more homes a coin that is to spare could feed."""
    if has(town, v.COIN_FEEDS_LINE) or has(town, v.COIN_FEEDS):
        return min(i64(4), 1 + 2 * chest.coins)
    return 0
