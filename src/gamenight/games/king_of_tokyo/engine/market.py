"""Step 4: buying cards (KT-31 to KT-36), and what discard cards do (KT-7)."""

from bisect import insort

from gamenight.games.king_of_tokyo.engine import effects, powers
from gamenight.games.king_of_tokyo.engine.actions import DONE, PASS, RAPID_HEAL, SWEEP, split
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Card
from gamenight.games.king_of_tokyo.engine.damage import deal_damage
from gamenight.games.king_of_tokyo.engine.deck import draw, peek, refill
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, heal, pay_for, reward, score
from gamenight.games.king_of_tokyo.engine.limits import MOST_BUY_ACTIONS, MOST_EXTRA_TURNS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.steps import BUYING, RESTOCK, SELLING, SNATCHING
from gamenight.games.king_of_tokyo.engine.tokyo import seize
from gamenight.sdk import NOBODY


def _is_open(s: Position) -> bool:
    """KT-83, KT-92."""
    return s.buy_actions < MOST_BUY_ACTIONS and not s.out_of_moves()


def price(buyer: Monster, card: int) -> int:
    return max(0, buyer.content.cards[card].cost - buyer.bonus(effects.ALIEN_ORIGIN))  # KT-32


def _add_if_affordable(moves: list[int], buyer: Monster, card: int) -> None:
    if price(buyer, card) <= buyer.energy:
        insort(moves, buyer.content.cards[card].buy)


def buy_moves(s: Position) -> list[int]:
    me = s.me()
    moves = [DONE]
    if not _is_open(s):
        return moves
    if me.energy >= s.content.sweep_price:
        moves.append(SWEEP)
    if me.affords(effects.RAPID_HEALING) and me.life < me.max_life():
        moves.append(RAPID_HEAL)
    for card in s.market:
        _add_if_affordable(moves, me, card)
    if me.has(effects.MADE_IN_A_LAB):  # KT-35
        _add_if_affordable(moves, me, s.top)
    if me.has(effects.PARASITIC_TENTACLES):  # KT-36
        for other in s.monsters:
            if other is not me:
                for held in other.held():
                    _add_if_affordable(moves, me, held.number)
    return moves


def offer_to_buy(s: Position) -> None:
    me = s.me()
    if me.has(effects.MADE_IN_A_LAB):
        peek(s, me.seat)
    moves = buy_moves(s)
    if len(moves) > 1 or me.has(effects.MADE_IN_A_LAB):  # KT-54: a skip would betray the price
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
        pay_for(s, me, effects.RAPID_HEALING)
        heal(s, me, 1, me.source(effects.RAPID_HEALING))
    else:
        _purchase(s, me, split(action)[1])


def _sweep(s: Position, me: Monster) -> None:
    me.energy -= s.content.sweep_price
    if s.listener:
        s.tell("sweep", me.seat, cards=s.market, price=s.content.sweep_price)
    for slot in range(MARKET_SLOTS):
        insort(s.discards, s.market[slot])
        s.market[slot] = NO_CARD
    s.stack.append(RESTOCK)


def _purchase(s: Position, buyer: Monster, card: int) -> None:
    """KT-33."""
    paid = price(buyer, card)
    seller = powers.owner(s, card)
    buyer.energy -= paid
    if card not in buyer.bought:
        buyer.bought = [*buyer.bought, card]
    if s.listener:
        rival = NOBODY if seller is None else seller.seat
        slot = s.market.index(card) if card in s.market else None
        s.tell("buy", buyer.seat, card=card, price=paid, seller=rival, slot=slot)
    if seller is not None:
        gain_energy(s, seller, paid, buyer.source(effects.PARASITIC_TENTACLES))
    reward(s, buyer, effects.MEDIA_FRIENDLY)
    if seller is not None:
        powers.give_up(s, seller, card)
    else:
        powers.set_counters(s, card, s.content.cards[card].counters())
        if card == s.top:
            draw(s)
        else:
            s.market[s.market.index(card)] = NO_CARD
    s.stack.append(RESTOCK)
    if s.content.cards[card].keep:
        powers.gain_card(s, buyer, card)
    else:
        _resolve(s, buyer, card)


def _resolve(s: Position, buyer: Monster, card: int) -> None:
    effect = s.content.cards[card]
    s.resolving = card
    score(s, buyer, effect.vp, card)
    gain_energy(s, buyer, effect.energy, card)
    heal(s, buyer, effect.heal, card)
    if effect.seize:
        seize(s, buyer)
    if effect.extra_turn and len(s.extra_turns) < MOST_EXTRA_TURNS:  # KT-67, KT-94
        s.extra_turns.append(buyer.seat)
    buyer.incoming = effect.hit_self
    for other in s.monsters:
        if other is not buyer and other.alive():
            _afflict(s, other, effect)
    deal_damage(s, buyer.seat, card)


def _afflict(s: Position, rival: Monster, card: Card) -> None:
    rival.incoming = card.hit_others
    drained = min(rival.vp, card.drain)
    if drained > 0:
        rival.vp -= drained
        if s.listener:
            s.tell("lose-vp", rival.seat, change=drained, card=card.number)
    if card.storm:
        lost = rival.energy // 2
        rival.energy -= lost
        if lost > 0 and s.listener:
            s.tell("lose-energy", rival.seat, change=lost, card=card.number)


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
    if s.me().alive() and _is_open(s):
        for places in range(1, s.players):
            monster = s.after(places)
            if monster.has(effects.OPPORTUNIST) and not s.passed >> monster.seat & 1:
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
        _purchase(s, monster, split(action)[1])
