"""What a town's coins are worth, and what they can pay for (TT-202 to TT-207)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import COMMON_COLOURS, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.powers import total
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit


def capacity(town: Town) -> i64:
    """TT-202."""
    return min(i64(v.MOST_COINS), town.content.coins.chest + total(town, v.CHEST))


def coin_worth(town: Town) -> i64:
    """TT-205."""
    return town.content.coins.points + total(town, v.COIN_POINTS)


def too_dear(town: Town, chest: Chest, coins: i64) -> i64:
    """The colours that so many coins cannot pay for (TT-207, TT-208)."""
    colours: i64 = 0
    for colour in range(i64(MONUMENT + 1)):
        card = town.card(colour)
        if coins < card.price + int(chest.solo and card.begs):
            colours |= bit(colour)
    return colours


def stand_ins(town: Town, colours: i64) -> i64:
    """The colours that go up in place of these, if they are not paid for (TT-214)."""
    found: i64 = 0
    for colour in range(i64(COMMON_COLOURS)):
        if colours >> colour & 1 and town.cards[colour].stand_in != NONE:
            found |= bit(town.cards[colour].stand_in)
    return found


def stood_in_for(town: Town, colours: i64) -> i64:
    """The reverse: those in whose place one of these goes up."""
    found: i64 = 0
    for colour in range(i64(COMMON_COLOURS)):
        stand_in = town.cards[colour].stand_in
        if stand_in != NONE and colours >> stand_in & 1:
            found |= bit(colour)
    return found
