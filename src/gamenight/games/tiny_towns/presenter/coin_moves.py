"""The modules' decisions and moves, in words."""

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine.constructing import affordable
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES
from gamenight.games.tiny_towns.engine.taking import exchanges, is_bought, may_buy, open_squares
from gamenight.games.tiny_towns.engine.tasks import under_way
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import chest_of
from gamenight.games.tiny_towns.presenter import names, notation
from gamenight.games.tiny_towns.presenter.catalog import offer
from gamenight.games.tiny_towns.presenter.names import noun, one
from gamenight.games.tiny_towns.presenter.notation import Parts
from gamenight.sdk import Message, who


def order(town: Town) -> Message | None:
    """What the owner is asked, if a module has a hand in it."""
    source = names.short(town.card(town.source))
    match town.step:
        case steps.SOWING:
            return say("decide-sow")
        case steps.SPROUTING:
            return say("decide-sprout")
        case steps.DOUBLING:
            return say("decide-second-cube", resource=names.resource(town.cube))
        case steps.STOCKING:
            square = chest_of(town).stocking
            card = town.card_at(square)
            return say("decide-stock", card=noun(card), left=card.sells - len(town.held[square]))
        case steps.LAYING:
            return say("decide-lay", card=source, left=chest_of(town).left)
        case steps.PAYING if town.pending >= 0:
            card = town.card(town.pending)
            other = one(town.cards[card.stand_in])
            return say("decide-pay", count=card.price, card=noun(card), other=other)
        case steps.PAYING:
            return say("decide-accept", card=source)
        case steps.GAINING if under_way(town).price:
            return say("decide-buy-building", card=source, count=under_way(town).price)
        case steps.GAINING if under_way(town).is_choice:
            return say("decide-take-building", card=source)
        case steps.TAKING if town.foreign and town.chest and town.chest.laid:
            cube, price = names.resource(town.cube), town.content.coins.resource_price
            if may_buy(town) and not exchanges(town):
                return say("decide-take.on-a-coin-or-buy", resource=cube, count=price)
            return say("decide-take.on-a-coin", resource=cube)
    return None


def label(town: Town, move: Parts) -> Message | None:
    """A move's, if a module has a hand in it."""
    where = [SQUARE_NAMES[square] for square in move.squares]
    resource = names.resource(move.resource) if move.resource >= 0 else None
    match move.kind:
        case a.PLACE if is_bought(town, move.resource):
            price = town.content.coins.resource_price
            return say("move-buy", count=price, resource=resource, square=where)
        case a.BUILD if not affordable(town) >> move.card.colour & 1:
            other = one(town.cards[move.card.stand_in])
            return say("move-build-unpaid", other=other, card=one(move.card), squares=where)
        case notation.SOW:
            return say("move-sow", square=where)
        case notation.LAY:
            return say("move-lay", square=where)
        case notation.STOCK:
            museum = noun(town.card_at(chest_of(town).stocking))
            return say("move-stock", resource=resource, card=museum)
        case notation.SELL:
            cube, museum = names.resource(town.cube), noun(town.card_at(move.squares[0]))
            return say("move-sell", resource=cube, card=museum, square=where)
        case notation.FETCH:
            return say("move-fetch", resource=resource, rival=who(move.seat), square=where)
        case notation.PAY if town.pending >= 0:
            card = town.card(town.pending)
            return say("move-pay", count=card.price, card=noun(card))
        case notation.PAY:
            return offer(town.card(town.source), under_way(town))
        case a.DONE:
            return _declining(town)
    return None


def _declining(town: Town) -> Message | None:
    if town.step == steps.PAYING and town.pending >= 0:
        return say("move-unpaid", other=one(town.cards[town.card(town.pending).stand_in]))
    if town.step in (steps.SPROUTING, steps.DOUBLING):
        return say("move-no-cube")
    if town.step == steps.GAINING:
        return say("move-no-building", more=bool(chest_of(town).given))
    return say("move-decline") if town.step == steps.PAYING else None


def why_not(town: Town, move: Parts) -> Message | None:
    if move.kind == notation.FETCH:
        return say("refuse-fetch")
    if not town.chest or town.step != steps.TAKING:
        return None
    if move.kind == a.PLACE and (town.empty() & ~open_squares(town)) >> move.squares[0] & 1:
        return say("refuse-off-coin" if town.foreign else "refuse-on-coin")
    if town.foreign and town.chest.laid and move.kind in (a.STORE, a.SWAP, a.CAVERN, notation.SELL):
        return say("refuse-off-coin")
    return say("refuse-sell") if move.kind == notation.SELL else None


def why_not_build(town: Town, card: Card) -> Message | None:
    if town.chest and card.stand_in < 0 and not affordable(town) >> card.colour & 1:
        return say("refuse-price", card=names.name(card))
    return None
