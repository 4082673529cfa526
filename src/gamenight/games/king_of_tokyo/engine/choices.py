"""Abilities that are a choice: as further moves of a decision, or asked one by one (KT-98)."""

from gamenight.games.king_of_tokyo.engine import actions, deeds, evolving, owning, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import COMMON
from gamenight.games.king_of_tokyo.engine.dice import FACES, count, die
from gamenight.games.king_of_tokyo.engine.effects import (
    carry_out,
    deal_damage,
    settle,
    strike,
    targets,
)
from gamenight.games.king_of_tokyo.engine.gains import add_cultists, lose_vp
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import include
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.triggers import is_due, times_now
from gamenight.sdk import NOBODY, NONE, OWNER, value_of


def can_pay(s: Position, owner: Monster, power: Power, uses: int = 1) -> bool:
    for term in power.ability.pay:  # noqa: SIM110
        if _purse(s, owner, power, term.word) < uses * term.n:
            return False
    return True


def _purse(s: Position, owner: Monster, power: Power, resource: int) -> int:
    match resource:
        case v.ENERGY:
            return owner.energy
        case v.VP:
            return owner.vp
        case v.LIFE:
            return owner.life - 1  # KT-98
        case v.CULTISTS:
            return s.gear(owner).cultists
    return owner.cards.counters(power.carrier)


def pay(s: Position, owner: Monster, power: Power, uses: int = 1) -> None:
    for term in power.ability.pay:
        price = uses * term.n
        match term.word:
            case v.ENERGY:
                owner.energy -= price
                if s.listener:
                    s.tell("spend", owner.seat, change=price, card=power.card)
            case v.VP:
                lose_vp(s, owner, price, power.card)
            case v.LIFE:
                owner.life -= price
                if s.listener:
                    s.tell("lose-life", owner.seat, change=price, card=power.card)
            case v.CULTISTS:
                add_cultists(s, owner, -price, power.card)
            case _:
                owning.add_counters(owner, power.carrier, -price)


def offers(s: Position, owner: Monster, moment: int) -> list[Pending]:
    """The choices that it can make now, at a window or against a hit."""
    found: list[Pending] = []
    if not owner.listens(moment):
        return found
    for power in owner.cards.powers:
        if power.when == moment and power.is_choice:
            offer = offered(
                s, owner, power, s.attacker if moment == v.HIT else NOBODY, owner.incoming
            )
            if offer is not None:
                found.append(offer)
    return found


def offered(s: Position, owner: Monster, power: Power, rival: int, amount: int) -> Pending | None:
    if (len(s.tried) > 0 and power.key in s.tried) or not can_pay(s, owner, power):
        return None
    times = times_now(s, owner, power, amount)
    if times == NONE:
        return None
    offer = Pending(power, owner.seat, rival, times)
    return offer if power.when == v.DEADLY_HIT or not _is_idle(s, offer) else None


def _is_idle(s: Position, offer: Pending) -> bool:
    """KT-98: nobody is offered healing at full life, or a deed with nobody to do it to."""
    ability, owner = offer.power.ability, s.monsters[offer.seat]
    if s.extras is not None and ability.action != NONE and _is_futile(s, offer):
        return True
    if ability.who != OWNER:
        return len(targets(s, offer)) == 0 and value_of(ability.gain, v.COUNTERS) == 0
    if len(ability.gain) != 1 or len(ability.lose) > 0 or ability.action != NONE:
        return False
    return ability.gain[0].word == v.LIFE and owner.life >= owner.max_life()


def _is_futile(s: Position, offer: Pending) -> bool:
    for target in targets(s, offer):  # noqa: SIM110
        if not deeds.is_futile(s, offer, target):
            return False
    return True


def moves_of(s: Position, offer: Pending) -> list[int]:
    power = offer.power
    if power.copies:
        return owning.copy_moves(s, s.monsters[offer.seat], power)
    if not power.changes_a_die():
        return [power.move]
    moves: list[int] = []
    for face in range(FACES):
        if count(s.dice, face) == 0 or power.face not in (NONE, face) or not s.me().alive():
            continue
        if power.action == v.REROLL_DIE:
            moves.append(power.on_die(face, NONE))
            continue
        for to in range(FACES):
            if to != face and (power.to == NONE or to in (power.to, power.or_to)):  # KT-17
                moves.append(power.on_die(face, to))
    return moves


def with_offers(s: Position, moves: list[int], more: list[Pending]) -> list[int]:
    """A sorted list of moves, with those of the offers among them."""
    if len(more) == 0:
        return moves
    every = moves.copy()
    for offer in more:
        for move in moves_of(s, offer):
            include(every, move)
    return every


def chosen(among: list[Pending], action: int) -> Pending:
    """KT-98: of the offers that share a move, the cheapest is taken."""
    best: Pending | None = None
    for offer in among:
        power = offer.power
        fits = power.move <= action < power.move + power.width()
        if fits and (best is None or power.price < best.power.price):
            best = offer
    assert best is not None
    return best


def use(s: Position, offer: Pending, action: int) -> None:
    power, owner = offer.power, s.monsters[offer.seat]
    if power.from_hand:
        evolving.play(s, owner, s.content.cards[power.card])
    elif s.listener and action >= s.content.first_use and not _speaks_for_itself(s, power):
        s.tell("use", owner.seat, card=power.card)
    pay(s, owner, power)
    lost = power.changes_a_die() and _change_die(s, owner, power, action)
    if power.copies and action != NONE:
        owning.copy_card(s, owner, power.carrier, actions.split(action)[1])
    carry_out(s, offer)
    if lost:
        owning.use_up(s, owner, power.carrier)
    if power.hit > 0:
        deal_damage(s, owner.seat, power.card)


def _speaks_for_itself(s: Position, power: Power) -> bool:
    """A changed die is told, and so is a spent cultist."""
    return power.changes_a_die() or s.content.cards[power.card].sort == COMMON


def _change_die(s: Position, by: Monster, power: Power, action: int) -> bool:
    """True if it lands on the face that costs the card (KT-16)."""
    face, to = power.faces_of(action)
    luck = to == NONE
    if luck:
        to = s.rng.below(FACES)
    staying: int = 0 if power.action == v.TURN_DICE else count(s.dice, face) - 1
    s.kept -= max(0, int(count(s.kept, face)) - staying) * int(die(face))
    s.dice = changed(s.dice, power, face, to)
    if power.move == actions.CULL:
        s.culls += 1
    if s.listener:
        s.tell("die", by.seat, card=power.card, face=face, to=to, by_chance=luck,
               kept=s.kept, rolled=s.dice - s.kept, rolls_left=s.rolls_left)  # fmt: skip
    return to == value_of(power.ability.details, v.DISCARD_ON, NONE)


def changed(hand: int, power: Power, face: int, to: int) -> int:
    dice: int = count(hand, face) if power.action == v.TURN_DICE else 1
    return hand + dice * int(die(to) - die(face))


def take_next(s: Position) -> None:
    """Get on with the line (KT-97)."""
    settle(s)
    if len(s.pending) == 0 or s.pending[0].power.opens_hand:
        return
    first = s.pending[0]
    if not first.power.asks:
        strike(s)
        return
    owner = s.monsters[first.seat]
    if not is_due(s, first) or not can_pay(s, owner, first.power) or _is_idle(s, first):
        s.take_pending()
        return
    moves = pending_moves(s)
    if len(moves) > 1:
        s.ask(owner, _decision(first.power), moves)
    else:
        answer_pending(s, moves[0] if moves else NONE)


def _decision(power: Power) -> int:
    match power.move:
        case actions.PROBE:
            return steps.PROBING
        case actions.COPY:
            return steps.RECOPYING if power.is_choice else steps.COPYING
        case actions.FREEZE:
            return steps.FREEZING
    return steps.USING


def pending_moves(s: Position) -> list[int]:
    first = s.pending[0]
    moves = moves_of(s, first)
    return [actions.PASS, *moves] if first.power.is_choice else moves


def answer_pending(s: Position, action: int) -> None:
    first = s.take_pending()
    if action != actions.PASS:
        use(s, first, action)
    if s.frozen:  # KT-56: there is only one such turn
        s.pending = [each for each in s.pending if each.power.action != v.SHORTER_TURN]
    elif first.power.move == actions.FREEZE:
        s.pending = [each for each in s.pending if each.power.move != actions.FREEZE]
