"""The abilities that wait their turn, as they ask something of their owner (TT-149, TT-240)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.coins import stand_ins, stood_in_for
from gamenight.games.tiny_towns.engine.constructing import affordable
from gamenight.games.tiny_towns.engine.counts import area
from gamenight.games.tiny_towns.engine.effects import Effect
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.moments import earn, gain_coins
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit


def under_way(town: Town) -> Effect:
    """The ability whose action the owner is carrying out."""
    return town.card(town.source).actions[town.task]


def takes_free_cube(town: Town) -> bool:
    """Whether the cube to take is an ability's. The round's own comes before any building."""
    return town.step == steps.TAKING and town.raised != 0


def left_to_reserve(town: Town) -> i64:
    effect = under_way(town)
    wanted = effect.amount + town.reserved_before - count(town.reserved)
    return min(wanted, count(effect.choices & ~town.reserved))


def start_next(town: Town) -> bool:
    """Take the first that waits, and say whether it leaves anything to decide."""
    town.source, town.task, square = town.waiting[0]
    town.waiting = town.waiting[1:]
    effect, chest = under_way(town), town.chest
    if chest is not None:
        chest.square = square
        if effect.action == v.GIVE:  # any price is paid with each building, TT-234
            chest.given = 0
            chest.left = max(i64(1), effect.amount)
            if effect.price:
                chest.left = min(chest.left, chest.coins // effect.price)
            return gives_more(town, chest)
        if effect.is_choice:
            town.step = steps.PAYING
            return chest.coins >= effect.price
    return carry_out(town, effect, square)


def accept(town: Town, chest: Chest) -> None:
    """Pay for the choice under way, and take its amounts (TT-240)."""
    effect = under_way(town)
    if effect.is_choice:
        chest.spend(effect.price)
        earn(town, effect, bit(chest.square))


def carry_out(town: Town, effect: Effect, square: int) -> bool:
    """Begin its action, and say whether that leaves anything to decide."""
    if effect.action == v.REPLACE:  # TT-80
        town.step = steps.REPLACING
        town.sites = town.built & ~town.of(MONUMENT) & ~bit(square)
        town.changes = effect.amount if town.sites else 0
        return town.sites != 0
    if effect.action == v.RESERVE:  # TT-82
        town.step = steps.RESERVING
        town.reserved_before = count(town.reserved)
        return left_to_reserve(town) > 0
    if effect.action == v.GIVE_CUBE:
        town.step = steps.TAKING
        return town.empty() != 0 and town.may_name() != 0
    if effect.action == v.GIVE:  # TT-81
        town.step = steps.GAINING
        return town.empty() != 0 and on_offer(town) != 0
    chest = town.chest
    return chest is not None and _put_out_coins(town, chest, effect, square)


def _put_out_coins(town: Town, chest: Chest, effect: Effect, square: int) -> bool:
    if effect.action == v.BURY:  # TT-230
        squares = area(effect.place, square)
        chest.buried |= squares & ~town.built
        gain_coins(town, chest, count(squares & town.built))
    elif effect.action == v.LAY:  # TT-235
        if count(town.empty() & ~chest.laid) > effect.amount:
            chest.left = effect.amount
            town.step = steps.LAYING
            return True
        chest.laid = town.empty()
    return False


def gives_more(town: Town, chest: Chest) -> bool:
    """Whether the ability under way has another building to give (TT-234)."""
    town.step = steps.GAINING
    if chest.left > 0 and town.empty() != 0 and on_offer(town) != 0:
        return True
    chest.left = 0
    return False


def _promised(town: Town) -> i64:
    """The colours that are due, or else those of the ability under way."""
    if town.step == steps.RECEIVING:
        return town.due
    chest, colours = town.chest, under_way(town).choices
    return colours & ~chest.given if chest is not None and town.step == steps.GAINING else colours


def on_offer(town: Town) -> i64:
    """The colours that may go up for no cubes now. Any may be one that stands in (TT-214)."""
    colours = _promised(town)
    if town.chest is None:
        return colours & affordable(town)
    price = under_way(town).price if town.step == steps.GAINING else i64(0)
    return (colours | stand_ins(town, colours)) & affordable(town, price)


def promise_met_by(town: Town, colour: i64) -> i64:
    """As a mask: that colour, or else one that it stands in for."""
    colours = _promised(town)
    colours &= bit(colour) if colours >> colour & 1 else stood_in_for(town, bit(colour))
    return colours & -colours
