"""Step 4: buying cards (KT-31 to KT-36)."""

from gamenight.games.king_of_tokyo.engine import owning
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.actions import BUY, DONE, PASS, SWEEP, split
from gamenight.games.king_of_tokyo.engine.card import COSTUME, Card
from gamenight.games.king_of_tokyo.engine.choices import chosen, offers, use, with_offers
from gamenight.games.king_of_tokyo.engine.conditions import allows, number, price
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import source
from gamenight.games.king_of_tokyo.engine.deck import draw, peek, refill, sees_top, sweep
from gamenight.games.king_of_tokyo.engine.effects import settle
from gamenight.games.king_of_tokyo.engine.gains import gain_energy
from gamenight.games.king_of_tokyo.engine.limits import MOST_BUY_ACTIONS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import insort
from gamenight.games.king_of_tokyo.engine.playing import has_a_say
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.steps import BUYING, RESTOCK, SELLING, SNATCHING
from gamenight.games.king_of_tokyo.engine.triggers import line_up, trigger, trigger_rivals
from gamenight.sdk import NOBODY


def _is_open(s: Position) -> bool:
    """KT-83, KT-92."""
    return s.buy_actions < MOST_BUY_ACTIONS and not s.out_of_moves()


def _add_if_affordable(s: Position, moves: list[int], purse: int, card: int) -> None:
    offered = s.content.cards[card]
    if offered.cost <= purse:
        insort(moves, offered.buy)


def _purse(s: Position, buyer: Monster) -> int:
    """The highest cost that it can afford."""
    return buyer.energy + number(s, buyer, v.DISCOUNT)


def buy_moves(s: Position) -> list[int]:
    me = s.me()
    moves = [DONE]
    if not _is_open(s):
        return moves
    if me.energy >= s.content.sweep_price and s.with_cards:
        moves.append(SWEEP)
    purse = _purse(s, me)
    for card in s.market:
        _add_if_affordable(s, moves, purse, card)
    if sees_top(s, me.seat) and allows(s, me, v.BUY_TOP):  # KT-35
        _add_if_affordable(s, moves, purse, s.top)
    if allows(s, me, v.BUY_HELD):  # KT-36
        for other in s.monsters:
            if other is not me:
                for held in other.cards.held:
                    _add_if_affordable(s, moves, purse, held.card)
    elif s.extras is not None and s.extras.robbed != 0:
        for card in loot(s):
            _add_if_affordable(s, moves, purse, card)
    return with_offers(s, moves, offers(s, me, v.BUYING)) if me.listens(v.BUYING) else moves


def loot(s: Position) -> list[int]:
    """KT-404: the costumes that the active monster may steal."""
    found: list[int] = []
    for other in s.monsters:
        if s.more().robbed >> other.seat & 1:
            found += [e.card for e in other.cards.held if s.content.cards[e.card].sort == COSTUME]
    return found


def offer_to_buy(s: Position) -> None:
    me = s.me()
    peeks = allows(s, me, v.BUY_TOP) and s.with_cards
    if peeks:
        peek(s, me.seat)
    moves = buy_moves(s)
    # KT-54, KT-208: a skip would betray the price, or the hand.
    if len(moves) > 1 or peeks or (s.extras is not None and has_a_say(s, me, BUYING)):
        s.ask(me, BUYING, moves)
    else:
        s.stack.append(SELLING)


def shop(s: Position, me: Monster, action: int) -> None:
    if action == DONE:
        s.stack.append(SELLING)
        return
    s.stack.append(BUYING)
    s.buy_actions += 1
    if action == SWEEP:
        sweep(s, s.content.sweep_price)
    elif BUY <= action < s.content.first_use:
        _buy(s, me, action)
    else:
        use(s, chosen(offers(s, me, v.BUYING), action), action)


def _buy(s: Position, buyer: Monster, action: int) -> None:
    card = split(action)[1]
    purchase(s, buyer, s.content.cards[card], price(s, buyer, card))


def purchase(s: Position, buyer: Monster, card: Card, paid: int) -> None:
    """KT-33."""
    seller = owning.holder(s, card.number)
    buyer.energy -= paid
    if s.listener:
        rival = NOBODY if seller is None else seller.seat
        slot = s.market.index(card.number) if card.number in s.market else None
        s.tell("buy", buyer.seat, card=card.number, price=paid, seller=rival, slot=slot)
    if seller is not None:
        cause = source(s, buyer, v.BUY_HELD) if allows(s, buyer, v.BUY_HELD) else card.number
        gain_energy(s, seller, paid, cause)
    trigger(s, buyer, v.BUY, NOBODY, int(card.keep))
    counters = _take(s, card, seller)
    trigger_rivals(s, buyer, v.RIVAL_BUY, int(card.keep))
    receive(s, buyer, card, counters)


def receive(s: Position, buyer: Monster, card: Card, counters: int) -> None:
    owning.note(buyer, card.number)
    s.stack.append(RESTOCK)
    if card.keep:
        owning.lay(buyer, card.number, counters)
    else:
        s.resolving = s.cause = card.number
        s.attacker = buyer.seat
    settle(s)
    line_up(s, buyer, card.powers, v.BOUGHT, NOBODY, 0)


def _take(s: Position, card: Card, seller: Monster | None) -> int:
    """From wherever it lies. Gives the counters that come with it (KT-36, KT-61)."""
    if seller is not None:
        counters = 0 if card.copies_cards else seller.cards.counters(card.number)
        owning.give_up(s, seller, card.number)
        return counters
    if card.number == s.top:
        draw(s)
    elif card.number in s.market:
        s.market[s.market.index(card.number)] = NO_CARD
    else:  # KT-221
        s.discards.remove(card.number)
    return card.counters


def restock(s: Position) -> None:
    """Finish a purchase or a sweep."""
    if s.resolving != NO_CARD:
        insort(s.discards, s.resolving)
        s.resolving = NO_CARD
    refill(s)
    s.passed = 0
    offer_to_snatch(s)


def snatch_moves(s: Position, monster: Monster) -> list[int]:
    moves = [PASS]
    for slot in range(MARKET_SLOTS):
        if s.fresh >> slot & 1:
            _add_if_affordable(s, moves, _purse(s, monster), s.market[slot])
    return moves


def offer_to_snatch(s: Position) -> None:
    """KT-34."""
    if s.me().alive() and _is_open(s):
        for places in range(1, s.players):
            monster = s.after(places)
            if (
                allows(s, monster, v.BUY_FRESH)
                and monster.alive()
                and not s.passed >> monster.seat & 1
            ):
                moves = snatch_moves(s, monster)
                if len(moves) > 1:
                    s.ask(monster, SNATCHING, moves)
                    return
    s.fresh = s.passed = 0


def snatch(s: Position, monster: Monster, action: int) -> None:
    if action == PASS:
        s.passed |= 1 << monster.seat
        offer_to_snatch(s)
    else:
        s.buy_actions += 1
        _buy(s, monster, action)
