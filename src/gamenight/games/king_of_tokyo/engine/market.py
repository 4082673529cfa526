"""Step 4: buying cards (KT-31 to KT-36), and what discard cards do (KT-7)."""

from bisect import insort
from typing import Final

from gamenight.core.rules.state import NOBODY
from gamenight.games.king_of_tokyo.engine.actions import BUY, DONE, PASS, RAPID_HEAL, SWEEP
from gamenight.games.king_of_tokyo.engine.cards import (
    ALIEN_ORIGIN,
    CARDS,
    DEATH_FROM_ABOVE,
    FRENZY,
    KEEP_CARDS,
    MADE_IN_A_LAB,
    MEDIA_FRIENDLY,
    NO_CARD,
    OPPORTUNIST,
    PARASITIC_TENTACLES,
    RAPID_HEALING,
    VAST_STORM,
)
from gamenight.games.king_of_tokyo.engine.damage import deal_damage
from gamenight.games.king_of_tokyo.engine.deck import draw, peek, refill
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, heal, reward, score
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.powers import (
    gain_card,
    give_up,
    owner,
    set_counters,
    starting_counters,
)
from gamenight.games.king_of_tokyo.engine.steps import BUYING, RESTOCK, SELLING, SNATCHING
from gamenight.games.king_of_tokyo.engine.tokyo import seize

SWEEP_PRICE: Final = 2
MAX_BUY_ACTIONS: Final = 100  # KT-83


def price(buyer: Monster, card: int) -> int:
    return max(0, CARDS[card].cost - buyer.bonus(ALIEN_ORIGIN))  # KT-32


def _add_if_affordable(moves: list[int], buyer: Monster, card: int) -> None:
    if price(buyer, card) <= buyer.energy:
        insort(moves, BUY + card)


def buy_moves(s: Position) -> list[int]:
    me = s.me()
    moves = [DONE]
    if s.buy_actions >= MAX_BUY_ACTIONS:
        return moves
    if me.energy >= SWEEP_PRICE:
        moves.append(SWEEP)
    if me.has(RAPID_HEALING) and me.energy >= CARDS[RAPID_HEALING].amount:
        moves += [RAPID_HEAL] if me.life < me.max_life() else []
    for card in s.market:
        _add_if_affordable(moves, me, card)
    if me.has(MADE_IN_A_LAB):  # KT-35
        _add_if_affordable(moves, me, s.top)
    if me.has(PARASITIC_TENTACLES):  # KT-36
        for other in s.monsters:
            if other is not me:
                for card in other.held():
                    _add_if_affordable(moves, me, card)
    return moves


def offer_to_buy(s: Position) -> None:
    me = s.me()
    if me.has(MADE_IN_A_LAB):
        peek(s, me.seat)
    moves = buy_moves(s)
    if len(moves) > 1 or me.has(MADE_IN_A_LAB):  # KT-54: a skip would betray the price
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
        _sweep(s, me)
    elif action == RAPID_HEAL:
        me.energy -= CARDS[RAPID_HEALING].amount
        heal(s, me, 1, RAPID_HEALING)
    else:
        _purchase(s, me, action - BUY)


def _sweep(s: Position, me: Monster) -> None:
    me.energy -= SWEEP_PRICE
    s.tell("sweep", me.seat)
    for slot in range(MARKET_SLOTS):
        insort(s.discards, s.market[slot])
        s.market[slot] = NO_CARD
    s.stack.append(RESTOCK)


def _purchase(s: Position, buyer: Monster, card: int) -> None:
    """KT-33."""
    paid = price(buyer, card)
    seller = owner(s, card) if card < KEEP_CARDS else None
    buyer.energy -= paid
    if card not in buyer.bought:
        buyer.bought = [*buyer.bought, card]
    s.tell("buy", buyer.seat, card, paid, NOBODY if seller is None else seller.seat)
    if seller is not None:
        gain_energy(s, seller, paid, PARASITIC_TENTACLES)
    reward(s, buyer, MEDIA_FRIENDLY)
    if seller is not None:
        give_up(s, seller, card)
    else:
        set_counters(s, card, starting_counters(card))
        if card == s.top:
            draw(s)
        else:
            s.market[s.market.index(card)] = NO_CARD
    s.stack.append(RESTOCK)
    if card < KEEP_CARDS:
        gain_card(s, buyer, card)
    else:
        _resolve(s, buyer, card)


def _resolve(s: Position, buyer: Monster, card: int) -> None:
    effect = CARDS[card]
    s.resolving = card
    score(s, buyer, effect.vp, card)
    gain_energy(s, buyer, effect.energy, card)
    heal(s, buyer, effect.heal, card)
    if card == DEATH_FROM_ABOVE:
        seize(s, buyer)
    elif card == FRENZY:  # KT-67
        s.extra_turns.append(buyer.seat)
    buyer.incoming = effect.hit_self
    for other in s.monsters:
        if other is not buyer and other.alive():
            _afflict(s, other, card)
    deal_damage(s, buyer.seat, card)


def _afflict(s: Position, rival: Monster, card: int) -> None:
    rival.incoming = CARDS[card].hit_others
    drained = min(rival.vp, CARDS[card].drain)
    if drained > 0:
        rival.vp -= drained
        s.tell("lose-vp", rival.seat, drained, card)
    if card == VAST_STORM:
        lost = rival.energy // 2
        rival.energy -= lost
        s.tell("lose-energy", rival.seat, lost, card)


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
            _add_if_affordable(moves, monster, s.market[slot])
    return moves


def offer_to_snatch(s: Position) -> None:
    """KT-34."""
    if s.me().alive() and s.buy_actions < MAX_BUY_ACTIONS:
        for places in range(1, s.players):
            monster = s.after(places)
            if monster.has(OPPORTUNIST) and not s.passed >> monster.seat & 1:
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
        _purchase(s, monster, action - BUY)
